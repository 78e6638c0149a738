//! The record between two names: wins, best scores, and how their play has come on.

use omg_model::{BySeat, Player, Seat};
use omg_session_actor::{Error, Rivalry};
use omg_words::tr;

use crate::parts::{Item, Tone};
use crate::question::Question;
use crate::results::{Chart, chart};
use crate::seating::Seating;
use crate::{App, Sheet, art};

shared_with_slint! {
    rivalry;

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub title: String,
        pub text: String,
        pub players: Vec<Item>,
        pub charts: Vec<Chart>,
    }
}

pub(crate) struct State {
    seating: Seating,
    /// `None` while it is being worked out.
    rivalry: Option<Result<Rivalry, Error>>,
}

impl App {
    pub(crate) fn open_rivalry(&mut self, pair: BySeat<Player>) {
        self.effects.ask(Question::Rivalry(pair.clone()));
        self.open(Sheet::Rivalry(State { seating: Seating::new(pair), rivalry: None }));
    }

    pub(crate) fn take_rivalry(&mut self, rivalry: Result<Rivalry, Error>) {
        if let Some(Sheet::Rivalry(state)) =
            self.sheets.iter_mut().rfind(|sheet| matches!(sheet, Sheet::Rivalry(_)))
        {
            state.rivalry = Some(rivalry);
        }
    }
}

pub(crate) fn view(app: &App) -> View {
    let Some(Sheet::Rivalry(State { seating, rivalry })) = app.sheets.last() else {
        return View::default();
    };
    let view = View { title: seating.both(), ..View::default() };
    let rivalry = match rivalry {
        None => return View { text: tr!("Going through their games…"), ..view },
        Some(Err(error)) => return View { text: error.to_string(), ..view },
        Some(Ok(rivalry)) => rivalry,
    };
    let games = rivalry.wins[Seat::A] + rivalry.wins[Seat::B] + rivalry.shared;
    let player = |seat: Seat| Item {
        art: art::crest(seat),
        title: seating.names[seat].clone(),
        text: tr!(
            "Won {} of {}. Best score: {} VP.",
            rivalry.wins[seat],
            games,
            rivalry.best_vp[seat]
        ),
        tone: Tone::Plain,
    };
    let lost =
        Seat::ALL.map(|seat| rivalry.lost.iter().map(|game| game[seat].round() as u32).collect());
    let charts =
        vec![chart(seating, tr!("VP lost by mistakes in each game, the latest last"), lost)];
    View { players: Seat::ALL.map(player).into(), charts, ..view }
}
