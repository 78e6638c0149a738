use omg_model::{CardId, Plan, View};

use crate::Cancel;

/// A whole plan, and what speaks for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The card to put in the construction slot first. `None` if the slot is already filled.
    pub commit: Option<CardId>,
    pub plan: Plan,
    /// Such as "Sloppy at Mill, build Bakery for 9".
    pub title: String,
    /// What sets it apart from the next.
    pub reason: String,
}

/// The three best plans, best first, or as many different ones as there are.
///
/// There are none if it is not the player's turn to plan, or the search is cancelled.
pub fn advise(view: &View, cancel: &Cancel) -> Vec<Advice> {
    crate::coach::counsel(view, cancel).into_iter().map(|counsel| counsel.advice).collect()
}
