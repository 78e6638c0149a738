//! Computes the views of the visible parts of the window, and of no other parts.

use super::App;
use super::shell::{self, ScreenKind};
use crate::game::plan::TurnStep;
use crate::game::scene::Scene;
use crate::game::{beat, stage};
use crate::screens::tab::{self, advice, buy, commands, explain, forecast, map, payment, work};
use crate::screens::table::{banner, header, log, market, site};
use crate::screens::{Screen, analysis, results, start};
use crate::sheets::{Behaviour, Sheet, SheetKind};

macro_rules! declare_views {
    ($($name:ident: $sheet:ident),*; $($_others:tt)*) => {
        declare_views!(
            @all shell, sheets, start, analysis, results, header, market, site, banner, log, beat,
            stage, tab, work, buy, commands, explain, map, forecast, futures, payment, $($sheet),*
        );

        impl App {
            fn show_sheet(&self, views: &mut Views) {
                let context = self.context();
                let beneath = self.navigation.screens.beneath_the_sheets();
                match self.navigation.sheets.on_show() {
                    $(Some(Sheet::$name(sheet)) => views.$sheet = Some(sheet.view(context, beneath)),)*
                    _ => {}
                }
            }
        }
    };
    (@all $($part:ident),*) => {
        /// What each part of the window shows. A part that is out of sight has `None`.
        #[derive(Debug, Default, PartialEq)]
        pub struct Views {
            $(pub $part: Option<crate::$part::View>),*
        }

        /// Calls a macro with the name of every part that has a view.
        #[macro_export]
        macro_rules! every_view {
            ($with:ident) => { $with!($($part),*); };
        }
    };
}

crate::every_sheet!(declare_views);

impl App {
    pub fn view(&self) -> Views {
        self.language().speak(|| {
            let mut views = Views {
                shell: Some(shell::view(self)),
                sheets: Some(crate::sheets::View { top: self.sheet_kind() }),
                ..Views::default()
            };
            self.show_screen(&mut views);
            self.show_sheet(&mut views);
            views
        })
    }

    fn show_screen(&self, views: &mut Views) {
        let screen = self.screen();
        let context = self.context();
        match screen {
            Screen::Start(start) => views.start = Some(start::view(start, context)),
            Screen::Table(table) => views.results = results::view(table, context),
            Screen::Board(board) => {
                views.analysis = Some(analysis::view(board, context));
                views.futures = analysis::futures(board);
            }
            Screen::Training(_) => {}
        }
        let open = screen.tab_on_show(context);
        if let Some(open) = &open {
            self.show_tab(open, views);
        }
        let Some(scene) = screen.scene() else { return };
        // A tab hides the table once it has slid up. The slide is over before the moment in which
        // taps are ignored (`ignores_answers`) ends.
        let is_hidden = open.is_some() && !context.ignores_answers;
        let has_table = self.screen_kind() == ScreenKind::Table;
        views.header = has_table.then(|| header::view(scene));
        if has_table && !is_hidden {
            self.show_table(scene, views);
        }
        // On a large screen, the log stays visible beside the tab.
        if has_table && !(is_hidden && context.compact) || self.sheet_kind() == SheetKind::Log {
            views.log = Some(log::view(&self.navigation.screens.top().log, scene));
        }
        let playback = screen.game().map(|game| &game.playback);
        views.beat = playback.and_then(|playback| playback.beat.as_ref()).map(beat::view);
        views.stage = playback.filter(|_| open.is_none()).and_then(|it| stage::view(scene, it));
    }

    fn show_table(&self, scene: Scene, views: &mut Views) {
        let game = self.screen().game();
        let beat = game.and_then(|game| game.playback.beat.as_ref());
        views.market = Some(market::view(scene, beat.and_then(|beat| beat.arriving)));
        views.site = Some(site::view(scene, game.and_then(|game| Some(game.prompt()?.seat))));
        views.banner = self.screen().table().map(banner::view);
    }

    fn show_tab(&self, open: &tab::Open, views: &mut Views) {
        views.tab = Some(tab::view(open));
        views.work = open.shows(TurnStep::Work).then(|| work::view(open));
        views.buy = open.shows(TurnStep::Buy).then(|| buy::view(open));
        views.commands = Some(commands::view(open));
        views.explain = Some(explain::view(open));
        views.forecast = Some(forecast::view(open));
        views.futures = advice::view(open);
        match self.sheet_kind() {
            SheetKind::Map => views.map = Some(map::view(open)),
            SheetKind::Payment => views.payment = Some(payment::view(open)),
            _ => {}
        }
    }
}
