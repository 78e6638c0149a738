//! The diagram of the production chains, drawn from the buildings themselves.

use omg_model::{Input, Producer};
use omg_slint::{Lane, Link};

use super::kit::Kit;
use crate::art;

/// A lane for each good that no chain takes further, back to where it starts.
pub(super) fn lanes(kit: &Kit) -> Vec<Lane> {
    let is_last = |&producer: &Producer| {
        Producer::ALL.into_iter().all(|next| supplier(next) != Some(producer))
    };
    let lane = |last: Producer| {
        let mut line: Vec<_> = std::iter::successors(Some(last), |&next| supplier(next)).collect();
        line.reverse();
        let (start, start_name) = match line[0].chain().first() {
            Some(&Input::Hand(resource)) => (art::resource(resource), resource.name()),
            _ => ("resources/any".into(), "no chain"),
        };
        Lane {
            start,
            start_name: start_name.into(),
            links: kit.list(line.into_iter().map(link).collect()),
        }
    };
    Producer::ALL.into_iter().filter(is_last).map(lane).collect()
}

/// The building whose good is the first input of this one's chain.
fn supplier(producer: Producer) -> Option<Producer> {
    let &Input::Stock(good) = producer.chain().first()? else { return None };
    Producer::ALL.into_iter().find(|supplier| supplier.good() == good)
}

fn link(producer: Producer) -> Link {
    Link {
        building: producer.name().into(),
        extra: producer.chain().get(1).copied().map(art::input).unwrap_or_default(),
        good: art::good(producer.good()),
        good_name: producer.good().name().into(),
        value: producer.good().value().into(),
    }
}
