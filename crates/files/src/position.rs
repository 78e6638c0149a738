//! Reads position files, which give one player's buildings, market and hand.

mod document;
mod resolution;
mod write;

use std::path::Path;

use omg_model::{
    Blueprint, CardSet, Position, Producer, Recipe, Resource, Resources, RuleSet, Staff, Workplace,
};

use self::document::{Document, Node, Table};
pub use self::resolution::Resolution;
pub use self::write::write_position;
use crate::{Fault, FileError, text, words};

/// The most cards in the market, and in `unseen`.
const MAX_CARDS: u8 = CardSet::MAX_CARDS as u8;
/// The limits on the hand and the staff, because the resolver's search grows steeply with both. A
/// real game has at most 5 staff.
const MAX_HAND: u8 = 60;
const MAX_STAFF: usize = 9;
/// The most goods in a position. Even with a full hand, every count of goods or runs fits in a
/// byte.
const MAX_GOODS: u8 = 160;
const MAX_COST: u8 = 250;
const MAX_RECIPE: u8 = CardSet::MAX_RECIPE as u8;

/// All that a position file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PositionFile {
    pub position: Position,
    /// A purchase to pay for after production.
    pub cost: Option<u8>,
    /// The cards that the sunset may bring.
    pub unseen: Option<Resources>,
    /// The building that `cost` buys. The payment spares the goods that this building's chain
    /// takes.
    pub building: Option<Producer>,
}

impl PositionFile {
    pub fn new(position: Position, cost: Option<u8>, building: Option<Producer>) -> Self {
        Self { position, cost, unseen: None, building }
    }
}

/// Reads a position file.
///
/// # Errors
/// If the file cannot be read, or as [`parse_position`].
pub fn read_position(path: impl AsRef<Path>) -> Result<PositionFile, FileError> {
    text::read(path.as_ref(), parse_position)
}

/// Reads the contents of a position file.
///
/// # Errors
/// If the contents are not a position, or exceed a limit.
pub fn parse_position(bytes: &[u8]) -> Result<PositionFile, Fault> {
    let document = Document::new(&text::decode(bytes, "TOML")?);
    let root = document.parse()?;
    let keys =
        ["market", "hand", "final_round", "rules", "piles", "cost", "buys", "unseen", "building"];
    let top = document.node(&root).table("a key of a position", &keys)?;

    // Read the buildings first. A top-level key that was written below a building is then reported
    // as misplaced, which is more helpful than reporting it as missing.
    let mut buildings = Vec::new();
    let mut goods = 0;
    let mut staff = 0;
    for node in top.get("building").map(Node::list).transpose()?.unwrap_or_default() {
        let building = workplace(node)?;
        goods += u16::from(building.goods);
        staff += usize::from(building.staff.is_some());
        if buildings.len() == Position::CAPACITY {
            return Err(node.fault(format!("the limit is {} buildings", Position::CAPACITY)));
        }
        if goods > MAX_GOODS.into() {
            return Err(node.fault(format!("the limit is {MAX_GOODS} goods in all")));
        }
        if staff > MAX_STAFF {
            return Err(node.fault(format!("the limit is {MAX_STAFF} buildings with staff")));
        }
        buildings.push(building);
    }

    let mut position =
        Position::new(cards(&top, "market", MAX_CARDS)?, cards(&top, "hand", MAX_HAND)?);
    position.buildings.extend(buildings);
    position.final_round = top.get("final_round").map_or(Ok(false), Node::switch)?;
    position.supply = top.get("piles").map_or(Ok(u8::MAX), |piles| piles.number(MAX_CARDS))?;
    let rules = top.get("rules").map_or(Ok(RuleSet::Digital), |node| node.word(rule_set))?;
    position.chain_follows_start = rules.rules().chain_follows_start;
    let building = top.get("buys").map_or(Ok(None), |node| node.word(building))?;
    let cost = top.get("cost").map(|cost| cost.number(MAX_COST)).transpose()?;
    let unseen = top.get("unseen").map(unseen).transpose()?;
    Ok(PositionFile { position, cost, unseen, building })
}

fn cards(top: &Table, key: &str, max: u8) -> Result<Resources, Fault> {
    let node =
        top.require(key, &format!(r#"write {key} = ["wood", "clay"], or [] for no cards"#))?;
    let cards = node.list()?;
    if cards.len() > max.into() {
        return Err(node.fault(format!("{key} has {} cards, and the limit is {max}", cards.len())));
    }
    cards.into_iter().map(|card| card.word(words::resource)).collect()
}

fn unseen(node: Node) -> Result<Resources, Fault> {
    counts(node, &node.table("a resource", &Resource::ALL.map(Resource::name))?, MAX_CARDS)
}

fn counts(node: Node, table: &Table, max: u8) -> Result<Resources, Fault> {
    let mut counts = Resources::NONE;
    for resource in Resource::ALL {
        counts[resource] = table.get(resource.name()).map_or(Ok(0), |count| count.number(max))?;
    }
    match counts.total() {
        total if total > max.into() => {
            Err(node.fault(format!("these come to {total}, and the limit is {max}")))
        }
        _ => Ok(counts),
    }
}

fn workplace(node: Node) -> Result<Workplace, Fault> {
    let keys = ["name", "needs", "gives", "goods", "staff", "chain"];
    let table = node.table("a key of a building", &keys)?;
    let name = table.require("name", r#"write name = "Mill", for example"#)?;
    let producer = name.word(building)?;
    let goods = table.get("goods").map_or(Ok(0), |goods| goods.number(MAX_GOODS))?;
    let staff = table.get("staff").map_or(Ok(None), |node| node.word(staff))?;
    let chain = table.get("chain").map_or(Ok(true), Node::switch)?;

    let forbid = |key, cause| table.get(key).map_or(Ok(()), |node| Err(node.fault(cause)));
    let blueprint = if let Some(producer) = producer {
        forbid("gives", "only a Market Office gives something")?;
        let needs = table.require("needs", "write needs = { grain = 3, wool = 1 }, for example")?;
        Blueprint::Producer(producer, recipe(needs)?)
    } else {
        forbid("needs", "a Market Office needs nothing")?;
        if goods > 0 {
            forbid("goods", "a Market Office holds no goods")?;
        }
        if staff.is_some() {
            forbid("staff", "nobody works in a Market Office")?;
        }
        let gives = table.require("gives", r#"write gives = "wood" or "draw", for example"#)?;
        Blueprint::Office(gives.word(words::gives)?)
    };
    Ok(Workplace { blueprint, goods, staff, chain })
}

fn recipe(node: Node) -> Result<Recipe, Fault> {
    let keys = [&Resource::ALL.map(Resource::name)[..], &["any"]].concat();
    let table = node.table("a resource", &keys)?;
    let any = table.get("any").map_or(Ok(0), |any| any.number(MAX_RECIPE))?;
    match (counts(node, &table, MAX_RECIPE)?, any) {
        (Resources::NONE, 0) => Err(node.fault("a building needs at least one resource")),
        (Resources::NONE, any) => Ok(Recipe::Any(any)),
        (needs, 0) => Ok(Recipe::Exactly(needs)),
        _ => Err(node.fault("a building needs either named resources or any, not both")),
    }
}

/// The production building with this name, or `None` for an office.
fn building(name: &str) -> Result<Option<Producer>, String> {
    words::choose(name, "a building", &words::buildings().collect::<Vec<_>>())
}

fn rule_set(name: &str) -> Result<RuleSet, String> {
    words::choose(
        name,
        "a rule set",
        &[RuleSet::Digital, RuleSet::Tabletop].map(|set| (set.name(), set)),
    )
}

fn staff(text: &str) -> Result<Option<Staff>, String> {
    let choices = [
        ("efficient", Some(Staff::Efficient)),
        ("sloppy", Some(Staff::Sloppy)),
        ("assistant", Some(Staff::Assistant)),
        ("nobody", None),
    ];
    words::choose(text, "a kind of staff", &choices)
}
