//! The rules of play: the phases, whose turn it is, what is legal, and the game's events.
//!
//! The turn flow is written once, and reaches the deck, the market, the resolver and the scorer in
//! one of two ways. [`TurnActor`] runs the flow and those four as tokio actors, for the window.
//! [`Game`] calls the same state directly, for searches and simulations.
//!
//! ```
//! use omg_model::{Action, Plan, RuleSet};
//! use omg_turn::Game;
//!
//! let mut game = Game::new(&omg_deck::standard_setup(RuleSet::Digital, 4, 1234));
//! while let Some(prompt) = game.prompt() {
//!     let rest = prompt.answer(Action::Finalise(Plan::default()));
//!     game.play(&rest)?;
//!     assert!(game.play(&rest).is_err(), "a decision is made only once");
//! }
//! assert_eq!(game.results().map(|results| results.history.len()), Some(4));
//! # Ok::<(), omg_model::Refusal>(())
//! ```

mod actor;
mod collaborators;
mod flow;
mod game;
mod legality;
mod redeal;
mod report;
mod trace;
mod wiring;

pub use actor::TurnActor;
pub use game::Game;
pub use legality::{may_be_outbid, may_commit, may_employ};
pub use report::{Decision, Report};
