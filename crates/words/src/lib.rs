//! The text of the game's names, events, refusals and summaries, in each language.
//!
//! All text that a player reads is written with [`tr!`] in Rust and `@tr` in Slint. Both take the
//! same gettext format strings. Each sentence is translated whole, with placeholders for amounts
//! and names.
//!
//! ```
//! use omg_words::tr;
//!
//! let name = "Ada";
//! let line = tr!("{name} drew {n} card." | "{name} drew {n} cards." % 2, name);
//! assert_eq!(line, "Ada drew 2 cards.");
//! ```

mod amounts;
mod descriptions;
pub mod language;
mod log;
pub mod name;
mod players;
mod production;
mod refusals;
mod summary;

pub use ::tr::runtime_format;
pub use amounts::{
    buildings, cards, chain_inputs, coins, decimal, good, goods, percent, recipe, resources,
};
pub use descriptions::{assistant, card};
pub use language::Language;
pub use log::{ending, event, log_line, verdict};
pub use players::{computer_name, plain_name, player};
pub use production::{Line, Subject, idle, payment};
pub use refusals::refusal;
pub use summary::{Column, Purse, RoundSummary, production, summary};
