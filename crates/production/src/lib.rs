//! The production resolver, which finds the best line of production, works out what any line does,
//! and chooses payments.
//!
//! The functions here are the whole resolver, which keeps no state; [`ResolverActor`] puts them
//! behind a mailbox.
//!
//! ```
//! use omg_model::{Blueprint, Position, Producer, Recipe, Resource::*, Resources, Staff, Workplace};
//!
//! let market = Resources::from_iter([Grain, Grain, Grain, Wool]);
//! let mut position = Position::new(market, Resources::of(Grain, 3));
//! position.buildings.push(Workplace {
//!     blueprint: Blueprint::Producer(Producer::Mill, Recipe::Exactly(market)),
//!     goods: 0,
//!     staff: Some(Staff::Efficient),
//!     chain: true,
//! });
//!
//! // Two flour from the worker, and one for each grain card.
//! let line = omg_production::resolve(&position);
//! assert_eq!(line.account.coins_after, 10);
//!
//! // No change is given.
//! let payment = omg_production::pay(&line.account.goods, 7, Default::default()).unwrap();
//! assert_eq!(payment.coins(), 8);
//! ```

mod actor;
mod candidate;
mod ceiling;
mod chains;
mod effort;
mod ledger;
mod payment;
mod reasons;
mod search;
mod wanted;

pub use actor::ResolverActor;
pub use chains::Chains;
pub use ledger::account;
pub use payment::{Spare, pay};
pub use search::{Line, resolve, resolve_into};
pub use wanted::{cards_to_discard, cards_to_spend};
