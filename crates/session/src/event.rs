use std::sync::Arc;

use omg_model::{BySeat, CardSet, Entry, Player, Table};
use omg_record::FileId;
use omg_record::study::{Observed, Terms};
use tokio::sync::broadcast;
use tracing::{Span, debug, debug_span};

use crate::error::{DiskError, Error, Warning};

/// What every subscriber is told. None holds a secret.
#[derive(Clone, Debug)]
pub enum SessionEvent {
    Began(Began),
    /// A decision has been to the disk, and this came of it.
    Advanced {
        entries: Vec<Entry>,
        table: Box<Table>,
        saving: Saving,
    },
    /// An analysis has reached this `round` of so many.
    Analysing {
        round: u16,
        rounds: u16,
    },
    Warned(Warning),
    /// The game has been left, since it cannot go on.
    Broke(Error),
}

/// A game is under way. `entries` is its whole log so far.
#[derive(Clone, Debug)]
pub struct Began {
    pub players: BySeat<Player>,
    /// What is in the box, which says nothing of where any card is.
    pub cards: Arc<CardSet>,
    /// What traces call the game.
    pub number: u32,
    pub terms: Terms,
    pub resumed: bool,
    /// The disk has at least its beginning.
    pub has_file: bool,
    /// Who has seen its cards further than it has come, so that it does not count for them.
    pub knows_cards: BySeat<bool>,
    /// The time and the help that had gone into the pending decision when the game was left.
    pub observed: Observed,
    pub entries: Arc<Vec<Entry>>,
    pub table: Box<Table>,
    pub saving: Saving,
}

/// Whether the disk has the whole game.
#[derive(Clone, Debug)]
pub enum Saving {
    Saved(FileId),
    /// Each decision tries again, and the first save that works makes good the loss.
    Failing(DiskError),
    /// It is not meant to be saved.
    Off,
}

impl Saving {
    pub fn failure(&self) -> Option<&DiskError> {
        if let Self::Failing(cause) = self { Some(cause) } else { None }
    }
}

impl SessionEvent {
    pub(crate) fn publish(self, to: &broadcast::Sender<(Self, Span)>) {
        match &self {
            Self::Warned(warning) => tracing::warn!("{warning}"),
            Self::Broke(error) => tracing::error!("{error}"),
            Self::Began(Began { entries, resumed, .. }) => {
                debug!(entries = entries.len(), resumed, "published")
            }
            Self::Advanced { entries, .. } => debug!(entries = entries.len(), "published"),
            Self::Analysing { round, rounds } => debug!(reached = round, rounds, "analysing"),
        }
        // A game may be played with nobody watching.
        let _ = to.send((self, debug_span!("event")));
    }
}
