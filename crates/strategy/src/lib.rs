//! The odds, the coach's advice and analysis, and the computer players.
//!
//! Odds, advice and computer players all work from one player's [`View`](omg_model::View), so they
//! cannot use a secret. `docs/evaluator.md` explains how each part works, and how accurate it is.
//!
//! ```
//! use omg_model::{Level, Mode, Plan, RuleSet, Spot, Worker};
//! use omg_strategy::{Cancel, Possibilities, decide};
//! use omg_turn::Game;
//!
//! let mut game = Game::new(&omg_deck::standard_setup(RuleSet::Digital, 8, 1234));
//!
//! let worker = Some(Worker { spot: Spot::CHARBURNER, mode: Mode::Sloppy });
//! let plan = Plan { worker, ..Plan::default() };
//! let possible = Possibilities::of(&game.view(game.table().first), &plan, None).unwrap();
//! assert!(possible.chance(|case| case.starts(Spot::CHARBURNER)) > 0.0);
//!
//! while let Some(prompt) = game.prompt() {
//!     let action = decide(Level::Normal, &game.view(prompt.seat), 0, &Cancel::default()).unwrap();
//!     game.play(&prompt.answer(action))?;
//! }
//! assert!(game.results().is_some());
//! # Ok::<(), omg_model::Refusal>(())
//! ```

mod cancel;
mod choice;
pub mod coach;
mod estimates;
mod hindsight;
mod learned;
mod odds;
mod players;
pub mod puzzles;
mod rules_of_thumb;
mod standing;

pub use cancel::Cancel;
pub use choice::Choice;
pub use hindsight::{Hindsight, Unchained};
#[cfg(feature = "training")]
pub use learned::training;
pub use odds::forecast::Forecast;
pub use odds::jobs::{Job, Jobs};
pub use odds::last_purchase::SurePoints;
pub use odds::possibilities::{Contest, Possibilities, Possibility};
pub use odds::{StartOdds, position_odds};
pub use players::{Computer, decide, quick_choice};
