//! Plays many games between two computer players, on all cores, and computes their statistics.
//!
//! Games are played in pairs, on one seed with the seats swapped. The [`Summary`] depends neither
//! on the number of threads nor on whether the games go through the actors.
//!
//! ```
//! use omg_model::{Level, RuleSet};
//! use omg_simulation::Simulation;
//! use omg_strategy::Computer;
//!
//! let simulation = Simulation::new([Level::Greedy, Level::Random].map(Computer::new), 200);
//! let deal = |seed| omg_deck::standard_setup(RuleSet::Digital, 8, seed);
//! let summary = simulation.run(deal, |_games_finished| {})?;
//! assert!(summary.wins[0] > summary.wins[1]);
//! # Ok::<(), omg_simulation::Error>(())
//! ```

mod error;
pub mod export;
pub mod means;
pub mod outputs;
mod played;
mod rate;
mod rows;
mod simulation;
mod statistics;
mod summary;

pub use error::Error;
pub use rate::Rate;
pub use simulation::{Simulation, comparison, edits};
pub use statistics::Estimate;
pub use summary::{AssistantUse, BuildingUse, Summary};
