//! The deck manager: the standard card sets, the draw pile, the discards and the assistants' stack.
//!
//! [`Deck`] is the plain state, and [`DeckActor`] is the same state behind a mailbox.
//!
//! ```
//! use omg_deck::{Deck, Purpose, standard_setup};
//! use omg_model::RuleSet;
//!
//! let mut deck = Deck::new(&standard_setup(RuleSet::Digital, 8, 1234));
//! // Two hands of five and two heaps of seven coal leave 70 of the 94 cards.
//! assert_eq!(deck.open().piles.draw, 70);
//! assert_eq!(deck.draw(Purpose::Good).piles.draw, 69);
//! ```

mod actor;
mod assistants;
mod deck;
mod generated;
mod keys;
mod pile;
mod printed;

use std::sync::Arc;

pub use actor::DeckActor;
pub use deck::{Deck, Draw, Opening, Purpose};
use omg_model::{CardSet, RuleSet, Setup};

/// The cards that a rule set comes with. Only the digital deck depends on the seed.
pub fn standard_cards(rule_set: RuleSet, seed: u64) -> Arc<CardSet> {
    match rule_set {
        RuleSet::Tabletop => printed::card_set(),
        _ => Arc::new(generated::card_set(seed)),
    }
}

/// A game with its rule set's own cards.
pub fn standard_setup(rule_set: RuleSet, rounds: u8, seed: u64) -> Setup {
    Setup::new(rule_set, rounds, seed, standard_cards(rule_set, seed))
}
