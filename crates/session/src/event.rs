//! The events that the session publishes to its subscribers.

use std::sync::Arc;

use omg_model::{BySeat, CardSet, Entry, Player, Table};
use omg_record::FileId;
use omg_record::study::{Observed, Terms};
use tokio::sync::broadcast;
use tracing::{Span, debug, debug_span};

use crate::error::{DiskError, Error, Warning};

/// An event that every subscriber receives. No event holds a secret.
#[derive(Clone, Debug)]
pub enum SessionEvent {
    Began(Began),
    /// A decision was made, and the session has tried to save it. `entries` is what happened next.
    Advanced {
        entries: Vec<Entry>,
        table: Box<Table>,
        saving: Saving,
    },
    /// An analysis has reached `round`, out of `rounds`.
    Analysing {
        round: u16,
        rounds: u16,
    },
    Warned(Warning),
    /// The game cannot go on, so the session has left it.
    Broke(Error),
}

/// A game has been started or resumed. `entries` is the game's whole log so far.
#[derive(Clone, Debug)]
pub struct Began {
    pub players: BySeat<Player>,
    /// The game's card set, which reveals nothing about where any card is.
    pub cards: Arc<CardSet>,
    /// The number that identifies this game in the tracing log.
    pub number: u32,
    pub terms: Terms,
    pub resumed: bool,
    /// Whether the game already had a file when it began, as a resumed game does.
    pub has_file: bool,
    /// Which players have already seen later cards of this deal. The game does not count for them.
    pub knows_cards: BySeat<bool>,
    /// The time spent and the help shown on the pending decision before the game was last left.
    pub observed: Observed,
    pub entries: Arc<Vec<Entry>>,
    pub table: Box<Table>,
    pub saving: Saving,
}

/// Whether the disk has the whole game.
#[derive(Clone, Debug)]
pub enum Saving {
    Saved(FileId),
    /// Saving has failed. Each decision tries again, and the first save that works also writes the
    /// moves that were missed.
    Failing(DiskError),
    /// This game is not meant to be saved.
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
        // Sending fails only if there are no subscribers, which is allowed.
        let _ = to.send((self, debug_span!("event")));
    }
}
