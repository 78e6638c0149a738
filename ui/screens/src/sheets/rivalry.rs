//! The record between two names: wins, best scores, and how their play has come on.

use omg_model::{BySeat, Player, Seat};
use omg_session_actor::{Error, Rivalry};
use omg_words::tr;

use crate::effect::{Effects, Pending};
use crate::game::seating::Seating;
use crate::parts::chart::chart;
use crate::parts::{Chart, Item, Tone, art};
use crate::sheets::Sheet;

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
    pub(crate) rivalry: Option<Reply>,
    _asking: Pending,
}

pub(crate) type Reply = Result<Rivalry, Error>;

impl State {
    pub(crate) fn new(pair: BySeat<Player>, effects: &mut Effects<Reply>) -> Self {
        let seating = Seating::new(pair.clone());
        let _asking = effects.ask(async move |session| session.rivalry(pair).await, |reply| reply);
        Self { seating, rivalry: None, _asking }
    }
}

pub(crate) fn view(top: Option<&Sheet>) -> View {
    let Some(Sheet::Rivalry(State { seating, rivalry, .. })) = top else { return View::default() };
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
        vec![chart(&seating.names, tr!("VP lost by mistakes in each game, the latest last"), lost)];
    View { players: Seat::ALL.map(player).into(), charts, ..view }
}
