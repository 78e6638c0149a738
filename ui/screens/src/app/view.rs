//! Lends each screen what it shows.

use super::{App, shell};
use crate::game::{beat, stage};
use crate::screens::tab::{self, actions, advice, confirm, forecast, hand, map, payment, purse};
use crate::screens::table::{banner, header, log, market, site};
use crate::screens::{analysis, results, start};
use crate::sheets::{
    analysing, gallery, game_menu, games, name, notice, rivalry, rules, settings, summary, unsaved,
};

macro_rules! views {
    ($($screen:ident),*) => {
        /// What every screen shows. One that is out of sight is empty.
        #[derive(Debug, PartialEq)]
        pub struct Views {
            $(pub $screen: $screen::View),*
        }

        /// Calls a macro with the name of every screen.
        #[macro_export]
        macro_rules! every_screen {
            ($with:ident) => { $with!($($screen),*); };
        }
    };
}

views!(
    shell, start, name, settings, rules, game_menu, games, rivalry, analysing, summary, gallery,
    notice, unsaved, header, market, site, banner, beat, log, analysis, results, stage, tab, hand,
    purse, actions, map, forecast, advice, payment, confirm
);

impl App {
    pub fn view(&self) -> Views {
        self.language().speak(|| self.views())
    }

    fn views(&self) -> Views {
        let (table, game, scene, top) =
            (self.table(), self.game(), self.scene(), self.sheets.last());
        let (help, compact) = (self.help(), self.shell.compact);
        let open = table.and_then(|it| tab::Open::new(it.open_tab()?, &it.game, help, compact));
        let open = open.or_else(|| {
            let board = self.board.as_ref()?;
            tab::Open::on_the_board(board.trial.as_ref()?, &board.seating, compact)
        });
        let (open, beat) = (open.as_ref(), game.and_then(|game| game.playback.beat.as_ref()));
        Views {
            shell: shell::view(self),
            start: start::view(&self.start, &self.settings),
            analysis: analysis::view(self.board.as_ref()),
            results: results::view(table.and_then(|it| Some((&it.game, it.results()?)))),

            header: header::view(scene),
            market: market::view(scene, beat.and_then(|beat| beat.arriving)),
            site: site::view(scene, game.and_then(|game| Some(game.prompt()?.seat))),
            log: log::view(&self.log, scene),
            banner: banner::view(table),
            beat: beat::view(beat),
            stage: stage::view(scene, game, summary::round(top), help.odds).unwrap_or_default(),

            tab: tab::view(open),
            hand: hand::view(open),
            purse: purse::view(open),
            actions: actions::view(open),
            map: map::view(open),
            forecast: forecast::view(open),
            advice: advice::view(open),
            payment: payment::view(open),
            confirm: confirm::view(open),

            name: name::view(top, &self.settings),
            settings: settings::view(&self.settings, self.options.language, help),
            rules: rules::view(top),
            game_menu: game_menu::view(game, help),
            games: games::view(top, &self.games, compact),
            rivalry: rivalry::view(top),
            analysing: analysing::view(self.analysing.as_ref()),
            summary: summary::view(top, scene, help.odds),
            gallery: gallery::view(top, scene),
            notice: notice::view(top),
            unsaved: unsaved::view(top, self.table.as_ref().map(|table| &table.game)),
        }
    }
}
