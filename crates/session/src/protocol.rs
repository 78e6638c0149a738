//! What a front end and its session say to each other.

use omg_model::{
    Answer, BySeat, Command, Entry, Plan, Player, Query, Refusal, Seat, Setup, Snapshot, Table,
};
use omg_record::{GameId, Listing, Settings};
use omg_session_actor::Replay;
use omg_strategy::{Advice, PlanOdds, Review};

/// Something that the front end wants. Requests are taken in order.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Request {
    /// Leaves any game in progress and starts another. A lesson is not `saved`.
    NewGame {
        setup: Setup,
        players: BySeat<Player>,
        saved: bool,
    },
    /// Starts a new game with the set-up and players of a finished one.
    Rematch(GameId),
    Resume(GameId),
    /// Stops the actors and any thinking. The record stays.
    Leave,
    Play(Command),
    /// `ticket` comes back with the answer, so that an outdated one can be told apart.
    Consult {
        ticket: u64,
        decision: u32,
        query: Query,
    },
    /// A person's secrets. A computer's are never given.
    View(Seat),
    Odds {
        ticket: u64,
        decision: u32,
        plan: Plan,
    },
    Advise {
        ticket: u64,
        decision: u32,
    },
    ListGames,
    Delete(GameId),
    /// A finished game, for the viewer.
    Watch(GameId),
    /// A finished game's review: a saved one, or else the game just played.
    Review(Option<GameId>),
    SaveSettings(Settings),
}

/// Something that the front end should know.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Update {
    /// A game is under way. `entries` is its whole log so far.
    Began {
        id: Option<GameId>,
        players: BySeat<Player>,
        resumed: bool,
        entries: Vec<Entry>,
        table: Box<Table>,
    },
    /// A decision, a person's or the computer's, is on disk, and this came of it.
    Advanced {
        entries: Vec<Entry>,
        table: Box<Table>,
    },
    /// A [`Request::Play`] was refused.
    Refused(Refusal),
    Answered {
        ticket: u64,
        answer: Result<Answer, Refusal>,
    },
    View(Box<Snapshot>),
    Odds {
        ticket: u64,
        odds: PlanOdds,
    },
    Advice {
        ticket: u64,
        advice: Vec<Advice>,
    },
    /// Newest first. Also sent after a [`Request::Delete`].
    Games(Vec<Listing>),
    Replay(Box<Replay>),
    Review(Box<Review>),
    /// Something failed, in words for the player, and play goes on.
    Warning(String),
    /// The game cannot go on, or could not be opened, in words for the player. Its record is kept.
    Failed(String),
}
