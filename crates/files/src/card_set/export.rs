//! Writes a card set as CSV. Every cell is a number or one of the game's own names, so a
//! spreadsheet never takes a cell for a formula.

use omg_model::{Assistant, Blueprint, Card, CardSet, Gives, Recipe, Resource, Resources};
use serde::Serialize;

use crate::words;

/// One row of a card set. It serialises with a field for each column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct CardRow {
    card: &'static str,
    copies: usize,
    suns: usize,
    cost: u8,
    vp: u8,
    wood: Option<u8>,
    stone: Option<u8>,
    clay: Option<u8>,
    grain: Option<u8>,
    wool: Option<u8>,
    any: Option<u8>,
    gives: Option<&'static str>,
}

/// The rows of a set. Equal cards share a row only if they are next to each other, so that the
/// cards load in the same order again and deal the same games.
pub fn card_rows(set: &CardSet) -> Vec<CardRow> {
    let same_row = |a: &Card, b: &Card| card(a) == card(b) && (a.sun || !b.sun);
    let cards = set.cards().chunk_by(same_row).map(|copies| {
        let suns = copies.iter().filter(|copy| copy.sun).count();
        CardRow { copies: copies.len(), suns, ..card(&copies[0]) }
    });
    let assistants = set.assistants().chunk_by(|a, b| assistant(a) == assistant(b));
    cards
        .chain(assistants.map(|copies| CardRow { copies: copies.len(), ..assistant(&copies[0]) }))
        .collect()
}

/// A set as CSV, with a header.
pub fn write_card_set(set: &CardSet) -> String {
    let mut bytes = Vec::new();
    let mut writer = csv::Writer::from_writer(&mut bytes);
    for row in card_rows(set) {
        writer.serialize(row).expect("a flat row can be written to memory");
    }
    drop(writer);
    String::from_utf8_lossy(&bytes).into_owned()
}

fn card(card: &Card) -> CardRow {
    let row = CardRow { card: card.name(), cost: card.cost, vp: card.vp, ..CardRow::default() };
    match card.blueprint {
        Blueprint::Producer(_, Recipe::Exactly(needs)) => with_resources(row, needs),
        Blueprint::Producer(_, Recipe::Any(count)) => CardRow { any: Some(count), ..row },
        Blueprint::Office(Gives::Resource(given)) => CardRow { gives: Some(given.name()), ..row },
        Blueprint::Office(Gives::Draw) => CardRow { gives: Some(words::DRAW), ..row },
    }
}

fn assistant(assistant: &Assistant) -> CardRow {
    let Assistant { cost, vp, requires, .. } = *assistant;
    with_resources(CardRow { card: words::ASSISTANT, cost, vp, ..CardRow::default() }, requires)
}

fn with_resources(row: CardRow, resources: Resources) -> CardRow {
    let [wood, stone, clay, grain, wool] =
        Resource::ALL.map(|resource| Some(resources[resource]).filter(|&count| count > 0));
    CardRow { wood, stone, clay, grain, wool, ..row }
}
