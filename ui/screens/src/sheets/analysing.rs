//! The wait for an analysis, which can be long with unfamiliar cards. Closing its sheet cancels it.

use omg_session_actor::{Analysed, Error, Source};
use omg_words::tr;

use crate::effect::{Effect, Effects, PATIENCE, Pending, Timer};

shared_with_slint! {
    analysing;

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub text: String,
        /// From 0 to 1.
        pub done: f32,
    }
}

pub(crate) struct State {
    /// The round that it has reached and how many there are, once it has begun.
    pub(crate) progress: Option<(u16, u16)>,
    pub(crate) leads_to_practice: bool,
    _asking: Pending,
}

pub(crate) type Reply = Result<Box<Analysed>, Error>;

impl State {
    pub(crate) fn new(source: Source, effects: &mut Effects<Reply>) -> Self {
        let _asking =
            effects.ask(async move |session| session.analyse(source).await, |it| it.map(Box::new));
        effects.push(Effect::Start(Timer::Search, PATIENCE));
        Self { progress: None, leads_to_practice: false, _asking }
    }
}

pub(crate) fn view(state: Option<&State>) -> View {
    let Some((round @ 1.., rounds)) = state.and_then(|state| state.progress) else {
        return View::default();
    };
    View {
        text: tr!("Round {} of {}…", round, rounds),
        done: f32::from(round - 1) / f32::from(rounds),
    }
}
