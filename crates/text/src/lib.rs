//! Events, summaries and refusals in words.
//!
//! Every sentence stands whole in one format string, with amounts and names as its placeholders, so
//! that it can be translated. The window and the command line both speak through this crate.
//!
//! ```
//! use omg_model::{Producer, Spot, Work};
//!
//! let work = Work::Chained { spot: Spot(1), producer: Producer::IronSmelter, runs: 1 };
//! assert_eq!(omg_text::work(&work), "Iron Smelter chain: 1 stone + 1 coal → 2 iron");
//! ```

mod amounts;
mod faces;
mod log;
mod names;
mod production;
mod refusals;

pub use amounts::{cards, coins, good, goods, percent, recipe, resources};
pub use faces::{assistant, card};
pub use log::{event, log_line, verdict};
pub use names::{phase, plain_name, player, staff};
pub use production::{idle, outcome, payment, summary, work};
pub use refusals::refusal;
