//! How a card's chain joins up with the player's own buildings.

use omg_model::{Card, Good, Input, Producer, Site};
use omg_words::{name, tr};

/// What it takes from them and what it feeds among them, in sentences.
pub(super) fn links(card: &Card, site: &Site) -> Vec<String> {
    let takes = suppliers(card, site).map(|good| tr!("Takes your {}.", name::good(good)));
    takes
        .chain(customers(card, site).map(|fed| tr!("Feeds your {}.", name::producer(fed))))
        .collect()
}

/// Everybody has coal, so taking only that is no link worth a mark.
pub(super) fn is_linked(card: &Card, site: &Site) -> bool {
    suppliers(card, site).any(|good| good != Good::Coal) || customers(card, site).next().is_some()
}

fn suppliers(card: &Card, site: &Site) -> impl Iterator<Item = Good> {
    card.producer().into_iter().flat_map(Producer::chain).filter_map(|input| match *input {
        Input::Stock(good) => (!site.makers(good).is_empty()).then_some(good),
        Input::Hand(_) => None,
    })
}

fn customers(card: &Card, site: &Site) -> impl Iterator<Item = Producer> {
    let good = card.producer().map(Producer::good);
    let takes_it = move |own: &Producer| good.is_some_and(|good| own.chain_goods().contains(good));
    Producer::ALL.into_iter().filter(takes_it).filter(|&own| site.has(own))
}
