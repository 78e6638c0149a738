//! The data types of Oh My Goods!: cards, plans, commands, events and views. This crate does no IO,
//! and does not use tokio.
//!
//! Everything that both players may see is a [`Table`] or an [`Event`]; neither has a field that
//! could hold a secret. What only one player may see is their [`Private`].
//!
//! ```
//! use omg_model::{Good, Goods, Producer, Recipe, Resource::*, Resources};
//!
//! let recipe = Recipe::Exactly(Resources::from_iter([Grain, Grain, Grain, Wool]));
//! let market = Resources::from_iter([Grain, Grain, Wool, Stone]);
//! assert_eq!(recipe.missing(market).total(), 1);
//!
//! // Goods are the only money.
//! let mut goods = Goods::default();
//! goods[Producer::Mill.good()] = 3;
//! goods[Good::Coal] = 1;
//! assert_eq!(goods.coins(), 7);
//! ```

mod account;
mod assistant;
mod card;
mod card_set;
mod cards;
mod command;
mod dice;
mod event;
mod good;
mod packed_bytes;
mod plan;
mod player;
mod position;
mod preview;
mod producer;
mod production;
mod query;
mod recipe;
mod refusal;
mod resource;
mod results;
mod rules;
mod seat;
mod setup;
mod site;
mod spot;
mod table;
mod tally;
mod view;

pub use account::{Account, Idle, Outcome, Summary, Work};
pub use assistant::{Assistant, AssistantId};
pub use card::{Blueprint, Card, CardId, CardName, Gives};
pub use card_set::{CardSet, CardSetError};
pub use cards::Cards;
pub use command::{Action, Command, Prompt, Question};
pub use dice::{Destination, Dice, Key, Stream};
pub use event::{Entry, Event};
pub use good::{Good, GoodKinds, Goods};
pub use plan::{Hire, Mode, Move, Orders, Plan, Staff, Worker};
pub use player::{Level, Player};
pub use position::{Position, Survey, Workplace};
pub use preview::{Outlook, Preview};
pub use producer::{Input, Producer};
pub use production::{Buy, Production, Purchase, Step, Steps};
pub use query::{Answer, Draft, Edit, Query};
pub use recipe::Recipe;
pub use refusal::Refusal;
pub use resource::{Resource, Resources};
pub use results::{Results, Score, Standing, Verdict};
pub use rules::{RuleSet, Rules, RulesVersion};
pub use seat::{BySeat, Seat};
pub use setup::Setup;
pub use site::{Building, Site};
pub use spot::{Spot, Spots};
pub use table::{Area, MarketCard, Phase, Piles, Progress, Row, Stage, Table};
pub use view::{Private, Snapshot, View};
