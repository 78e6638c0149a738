//! The data from which a table is drawn.

use std::sync::Arc;

use omg_model::{BySeat, CardSet, Entry, Table};
use omg_session_actor::Held;

use super::seating::Seating;

/// A table as far as it has been shown, in a game or on the analysis board.
#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub(crate) seating: &'a Seating,
    pub(crate) cards: &'a Arc<CardSet>,
    pub(crate) table: &'a Table,
    pub(crate) log: &'a [Entry],
    /// Both players' secret cards. Only the analysis board has them.
    pub(crate) held: Option<&'a BySeat<Held>>,
}
