//! Lends each screen what it shows.

use super::{App, shell};
use crate::game::{beat, stage};
use crate::screens::tab::{self, actions, advice, confirm, forecast, hand, map, payment, purse};
use crate::screens::table::{banner, header, log, market, site};
use crate::screens::{analysis, results, start, training};
use crate::sheets::train::{self, profile};
use crate::sheets::{
    Sheet, analysing, card_sets, code, gallery, game_menu, games, name, notice, offer, rules,
    settings, summary, unsaved,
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
    shell, start, name, settings, rules, game_menu, games, card_sets, offer, train, profile, code,
    training, analysing, summary, gallery, notice, unsaved, header, market, site, banner, beat,
    log, analysis, results, stage, tab, hand, purse, actions, map, forecast, advice, payment,
    confirm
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
        let (training, may_train) = (self.training.as_ref(), help.may_train());
        let board = self.board.as_ref().filter(|_| self.sitting().is_none());
        let train = if let Some(Sheet::Train(train)) = top { Some(train) } else { None };
        let open = open.or_else(|| training?.open(help, compact)).or_else(|| {
            let board = board?;
            tab::Open::on_the_board(board.trial.as_ref()?, &board.seating, compact)
        });
        let (open, beat) = (open.as_ref(), game.and_then(|game| game.playback.beat.as_ref()));
        Views {
            shell: shell::view(self),
            start: start::view(&self.start, &self.options, &self.settings, may_train),
            analysis: analysis::view(board, may_train),
            training: training::view(training, top),
            results: results::view(
                table.and_then(|it| Some((&it.game, it.results()?))),
                self.deal.as_ref(),
            ),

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
            settings: settings::view(&self.settings, &self.options, help),
            rules: rules::view(top),
            game_menu: game_menu::view(game, help),
            games: games::view(top, &self.games, compact, may_train),
            card_sets: card_sets::view(top, &self.options, &self.settings),
            offer: offer::view(top, may_train),
            train: train::view(train, training.is_some()),
            profile: profile::view(train),
            code: code::view(top),
            analysing: analysing::view(self.analysing.as_ref()),
            summary: summary::view(top, scene),
            gallery: gallery::view(top, scene),
            notice: notice::view(top),
            unsaved: unsaved::view(top, self.table.as_ref().map(|table| &table.game)),
        }
    }
}
