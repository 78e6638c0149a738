//! The deck: the standard card sets, the draw pile, the discards and the stack of assistants.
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

/// The standard cards of a rule set. Only the digital deck depends on the seed.
pub fn standard_cards(rule_set: RuleSet, seed: u64) -> Arc<CardSet> {
    match rule_set {
        RuleSet::Tabletop => printed::card_set(),
        _ => Arc::new(generated::card_set(seed)),
    }
}

/// The set-up of a game that uses its rule set's standard cards.
pub fn standard_setup(rule_set: RuleSet, rounds: u8, seed: u64) -> Setup {
    Setup::new(rule_set, rounds, seed, standard_cards(rule_set, seed))
}
