//! The rule book's diagram of the production chains, which is computed from the buildings' data.

use omg_model::{Input, Producer};
use omg_words::{name, tr};

use super::Behaviour;
use crate::context::{Beneath, Context};
use crate::parts::Art;
use crate::parts::art;

shared_with_slint! {
    rules;

    #[derive(Debug)]
    pub enum Message {}

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub chains: Vec<Chain>,
    }

    /// One row of the diagram, from a hand card to a good that no chain takes further.
    #[derive(Debug, PartialEq)]
    pub struct Chain {
        pub start: Art,
        pub start_name: String,
        pub links: Vec<ChainStep>,
    }

    #[derive(Debug, PartialEq)]
    pub struct ChainStep {
        pub building: String,
        pub extra: Art,
        pub good: Art,
        pub good_name: String,
        pub value: u16,
    }
}

pub(crate) struct State;

impl Behaviour for State {
    type Message = Message;
    type Reply = ();
    type View = View;

    fn view(&self, _: Context, _: Beneath) -> View {
        let is_last = |&producer: &Producer| {
            Producer::ALL.into_iter().all(|next| supplier(next) != Some(producer))
        };
        View { chains: Producer::ALL.into_iter().filter(is_last).map(chain).collect() }
    }
}

fn chain(last: Producer) -> Chain {
    let mut producers: Vec<_> = std::iter::successors(Some(last), |&next| supplier(next)).collect();
    producers.reverse();
    let (start, start_name) = match producers[0].chain().first() {
        Some(&Input::Hand(resource)) => (art::resource(resource), name::resource(resource)),
        _ => (Art::ResourcesAny, tr!("no chain")),
    };
    Chain { start, start_name, links: producers.into_iter().map(link).collect() }
}

/// The producer whose good is the first input of the chain of `producer`.
fn supplier(producer: Producer) -> Option<Producer> {
    let &Input::Stock(good) = producer.chain().first()? else { return None };
    Producer::ALL.into_iter().find(|supplier| supplier.good() == good)
}

fn link(producer: Producer) -> ChainStep {
    ChainStep {
        building: name::producer(producer),
        extra: producer.chain().get(1).copied().map(art::input).unwrap_or_default(),
        good: art::good(producer.good()),
        good_name: name::good(producer.good()),
        value: producer.good().value(),
    }
}
