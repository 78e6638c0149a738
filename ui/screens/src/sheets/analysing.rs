//! The wait for an analysis, which can be long with unfamiliar cards. Closing its sheet cancels it.

use omg_record::GameId;
use omg_words::tr;

use crate::effect::{Effect, PATIENCE, Timer};
use crate::question::{Question, Topic};
use crate::{App, Sheet};

shared_with_slint! {
    analysing;

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub text: String,
        /// From 0 to 1.
        pub done: f32,
    }
}

/// The round that it has reached, of so many. Both are 0 until it begins.
#[derive(Default)]
pub(crate) struct State {
    pub(crate) round: u16,
    pub(crate) rounds: u16,
}

pub(crate) fn view(app: &App) -> View {
    match app.analysing {
        Some(State { round: round @ 1.., rounds }) => View {
            text: tr!("Round {} of {}…", round, rounds),
            done: f32::from(round - 1) / f32::from(rounds),
        },
        _ => View::default(),
    }
}

impl App {
    /// With no `id`, it is of the game just played.
    pub(crate) fn ask_for_analysis(&mut self, id: Option<GameId>) {
        self.analysing = Some(State::default());
        self.effects.ask(Question::Analyse(id, self.language()));
        self.effects.push(Effect::Start(Timer::Search, PATIENCE));
    }

    pub(crate) fn stop_analysing(&mut self) {
        self.analysing = None;
        self.effects.withdraw([Topic::Analysis]);
        self.sheets.retain(|sheet| !matches!(sheet, Sheet::Analysing));
    }
}
