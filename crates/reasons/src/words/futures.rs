//! The text in the coach's picture of the two futures.

use omg_words::{chain_inputs, coins, good, name, percent, tr};

use crate::{Earner, Left, Period, Purchase, Store, When};

/// The text for one period of one future.
#[derive(Debug, PartialEq)]
pub struct PeriodWords {
    pub heading: String,
    pub lines: Vec<String>,
}

pub fn period(period: &Period) -> PeriodWords {
    let when = match period.when {
        When::ThisRound => tr!("This round"),
        When::NextRound => tr!("Next round"),
        When::Later => tr!("Later rounds"),
        When::FinalRound => tr!("Final round"),
    };
    let heading = match period.coins {
        0 => tr!("{}: no coins", when),
        earned => tr!("{}: about {}", when, coins(earned)),
    };
    let left = period.left.map(|it| match it.is_dealt {
        true => tr!("Begins with {}", store(it)),
        false => tr!("Leaves {}", store(it)),
    });
    let lines = period
        .earner
        .map(|it| earner(it, period.coins))
        .into_iter()
        .chain([purchases(period)])
        .chain(left);
    PeriodWords { heading, lines: lines.collect() }
}

pub(super) fn store(Left { store, count, .. }: Left) -> String {
    match store {
        Store::Good(kind) => good(kind, count),
        Store::Resource(kind) => {
            tr!("{n} {kind} card" | "{n} {kind} cards" % count, kind = name::resource(kind))
        }
        Store::Cards => tr!("{n} hand card" | "{n} hand cards" % count),
        Store::Coins => coins(count),
    }
}

fn earner(it: Earner, in_all: u32) -> String {
    let building = match it.coins {
        0 => tr!("None from the {}", name::producer(it.producer)),
        all if all >= in_all => tr!("All from the {}", name::producer(it.producer)),
        some => tr!("{} of them from the {}", some, name::producer(it.producer)),
    };
    let chance = it.chance.map(|chance| tr!("which starts {} of the time", percent(chance)));
    let made = u32::from(it.chain_runs) * it.producer.chain().len() as u32;
    let chain = (made > 0).then(|| {
        format!("{} → {}", chain_inputs(it.producer, it.chain_runs), good(it.producer.good(), made))
    });
    Vec::from_iter([building].into_iter().chain(chance).chain(chain)).join(", ")
}

fn purchases(period: &Period) -> String {
    let named = period.purchases.iter().map(|it| {
        let name = it.card.map_or_else(name::assistant, name::card_in_full);
        let price = price(it);
        let price = match it.paid.saturating_sub(it.cost) {
            0 => price,
            lost => tr!("{}, overpaid by {}", price, lost),
        };
        match it.chance {
            Some(chance) => tr!("{} ({}, {} of the time)", name, price, percent(chance)),
            None => format!("{} ({price})", name),
        }
    });
    let named = Vec::from_iter(named).join(", ");
    match period.other_purchases {
        0 if named.is_empty() => tr!("Buys nothing"),
        0 => tr!("Buys: {}", named),
        more if named.is_empty() => tr!("Makes {n} purchase" | "Makes {n} purchases" % more),
        more => tr!("Buys: {}, and {} more", named, more),
    }
}

pub(super) fn price(purchase: &Purchase) -> String {
    tr!("{} VP for {}", purchase.vp, coins(purchase.paid))
}
