//! The scorer, which keeps the scores secret during the game and gives the results at the end.
//!
//! [`Scorer`] is the plain state, and [`ScorerActor`] is the same state behind a mailbox.
//!
//! ```
//! use omg_model::{BySeat, Blueprint, Card, Gives, Seat, Site, Verdict};
//! use omg_scorer::Scorer;
//!
//! let mut sites = BySeat::<Site>::default();
//! sites[Seat::B].build(Card::new(Blueprint::Office(Gives::Draw), 6, 2));
//!
//! let mut scorer = Scorer::default();
//! scorer.tally(BySeat::from_fn(|seat| &sites[seat]), BySeat([0, 0]));
//! assert_eq!(scorer.results().verdict, Verdict::Won(Seat::B));
//! ```

mod actor;
mod scorer;

pub use actor::ScorerActor;
pub use scorer::{Scorer, score, verdict};
