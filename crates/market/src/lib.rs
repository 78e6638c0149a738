//! The market: the cards on display, and the half suns that end sunrise and sunset.
//!
//! [`Market`] is the plain state, and [`MarketActor`] is the same state behind a mailbox.
//!
//! ```
//! use omg_market::Market;
//! use omg_model::{Blueprint, Card, Gives, Row, RuleSet};
//!
//! let sunny = Card { sun: true, ..Card::new(Blueprint::Office(Gives::Draw), 6, 2) };
//! let mut market = Market::new(RuleSet::Tabletop.rules(), 1234, &[]);
//! assert!(!market.reveal(sunny, Row::Sunrise).closes_row);
//! assert!(market.reveal(sunny, Row::Sunrise).closes_row);
//! ```

mod actor;
mod market;

pub use actor::MarketActor;
pub use market::{Market, Reveal};
