//! Odds, advice, computer players and the review.
//!
//! All of it works from one player's [`View`](omg_model::View), so none of it can know a secret.
//! `docs/strategy.md` says how each part works and how well.
//!
//! ```
//! use omg_model::{Level, Mode, Plan, RuleSet, Spot, Worker};
//! use omg_strategy::{Cancel, decide, plan_odds};
//! use omg_turn::Game;
//!
//! let mut game = Game::new(&omg_deck::standard_setup(RuleSet::Digital, 8, 1234));
//!
//! let worker = Some(Worker { spot: Spot::CHARBURNER, mode: Mode::Sloppy });
//! let odds = plan_odds(&game.view(game.table().first), &Plan { worker, ..Plan::default() });
//! let charburner = odds.buildings[0].unwrap();
//! assert!(charburner.sloppy >= charburner.efficient);
//!
//! while let Some(prompt) = game.prompt() {
//!     let action = decide(Level::Normal, &game.view(prompt.seat), 0, &Cancel::default()).unwrap();
//!     game.play(&prompt.answer(action))?;
//! }
//! assert!(game.results().is_some());
//! # Ok::<(), omg_model::Refusal>(())
//! ```

mod advice;
mod cancel;
mod choice;
#[doc(hidden)]
pub mod coach;
mod evaluator;
mod hindsight;
mod judgement;
mod odds;
mod planner;
mod players;
mod playout;
mod review;
mod search;
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training;

/// For the window; not part of the stable API.
#[doc(hidden)]
pub mod forecast {
    pub use crate::hindsight::{Hindsight, Unchained};
    pub use crate::odds::last_purchase::SurePoints;
    pub use crate::odds::prospect::{Contest, Evening, Prospect, Prospects};
}

pub use advice::{Advice, advise};
pub use cancel::Cancel;
pub use odds::{PlanOdds, StartOdds, plan_odds, position_odds};
pub use players::{Computer, decide};
pub use review::{Review, RoundReview, review};
