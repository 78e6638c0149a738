//! Reads one row of a card set.

use omg_model::{
    Assistant, Blueprint, Card, CardSet, Producer, Recipe, Resource, Resources, Rules,
};

use super::spreadsheet::{Column, Row};
use crate::{Fault, number, words};

const MAX_COPIES: u8 = CardSet::MAX_CARDS as u8;
const MAX_RECIPE: u8 = CardSet::MAX_RECIPE as u8;
/// The most buildings that an assistant may require. No player who can still hire owns more.
const MAX_REQUIREMENT: u8 = Rules::BUILDINGS_TO_END as u8;

/// The contents of one row: some copies of one face. The first `suns` copies have a half sun.
pub(super) struct Entry {
    pub(super) face: Face,
    pub(super) copies: u8,
    pub(super) suns: u8,
}

#[derive(Clone, Copy)]
pub(super) enum Face {
    Card(Card),
    /// A Charburner whose row lists no resources, and which therefore gets a printed recipe.
    PrintedCharburner {
        cost: u8,
        vp: u8,
    },
    Assistant(Assistant),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Producer(Producer),
    Office,
    Assistant,
}

/// Reads a row. Returns `None` if the row is blank, a note, a total or a repeat of the header.
pub(super) fn read(row: &Row) -> Result<Option<Entry>, Fault> {
    let name = row.cell(Column::Card);
    if row.is_comment() || matches!(words::fold(name).as_str(), "card" | "total" | "totals") {
        return Ok(None);
    }
    let filled = || Column::ALL.into_iter().filter(|&column| !row.cell(column).is_empty());
    if filled().next().is_none() {
        return Ok(None);
    }
    let kind = match kind(name) {
        // A row with nothing but a translated building name is a heading.
        Ok(_) if filled().count() == 1 && words::fold(name) != words::letters(name) => {
            return Ok(None);
        }
        Ok(kind) => kind,
        Err(_) if filled().count() == 1 && !is_unsplit(name) => return Ok(None),
        Err(cause) => return Err(row.fault(Column::Card, cause)),
    };

    let copies = required(row, Column::Copies, MAX_COPIES)?;
    let suns = optional(row, Column::Suns, MAX_COPIES)?;
    let is_charburner = kind == Kind::Producer(Producer::Charburner);
    if is_charburner || kind == Kind::Assistant {
        unused(row, [Column::Suns], "only the cards of the deck carry half suns")?;
    }
    if suns > copies && copies > 0 {
        return Err(
            row.fault(Column::Suns, format!("{suns} is more than the row's {copies} in copies"))
        );
    }
    let figure = if is_charburner { optional } else { required };
    let cost = figure(row, Column::Cost, CardSet::MAX_COST as u8)?;
    let vp = figure(row, Column::Vp, CardSet::MAX_VP as u8)?;

    if kind != Kind::Office {
        unused(row, [Column::Gives], "only a Market Office gives something")?;
    }
    let face = match kind {
        Kind::Producer(producer) => match recipe(row)? {
            Some(recipe) => Face::Card(Card::new(Blueprint::Producer(producer, recipe), cost, vp)),
            None if is_charburner => Face::PrintedCharburner { cost, vp },
            None => {
                let cause =
                    "a building needs at least one resource, in the columns from wood to any";
                return Err(row.fault(Column::Needs(Resource::Wood), cause));
            }
        },
        Kind::Office => Face::Card(Card::new(office(row)?, cost, vp)),
        Kind::Assistant => {
            unused(row, [Column::Any], "an assistant asks for buildings by colour")?;
            Face::Assistant(Assistant::new(cost, vp, resources(row, MAX_REQUIREMENT)?))
        }
    };
    Ok(Some(Entry { face, copies, suns }))
}

/// Whether a single cell holds a card's whole row, because the row uses a different delimiter from
/// the header.
fn is_unsplit(cell: &str) -> bool {
    cell.contains(|letter: char| letter.is_ascii_digit())
        && kinds().any(|(name, _)| words::mentions(cell, name))
}

fn kinds() -> impl Iterator<Item = (&'static str, Kind)> {
    let kind =
        |(name, producer): (_, Option<_>)| (name, producer.map_or(Kind::Office, Kind::Producer));
    words::buildings().map(kind).chain([(words::ASSISTANT, Kind::Assistant)])
}

fn kind(name: &str) -> Result<Kind, String> {
    if name.is_empty() {
        return Err("the row has figures but no name".into());
    }
    words::choose(name, "a building", &kinds().collect::<Vec<_>>())
}

fn recipe(row: &Row) -> Result<Option<Recipe>, Fault> {
    match (resources(row, MAX_RECIPE)?, optional(row, Column::Any, MAX_RECIPE)?) {
        (Resources::NONE, 0) => Ok(None),
        (Resources::NONE, any) => Ok(Some(Recipe::Any(any))),
        (needs, 0) => Ok(Some(Recipe::Exactly(needs))),
        _ => {
            Err(row.fault(Column::Any, "a building needs either named resources or any, not both"))
        }
    }
}

fn office(row: &Row) -> Result<Blueprint, Fault> {
    let recipe = Resource::ALL.map(Column::Needs).into_iter().chain([Column::Any]);
    unused(row, recipe, "a Market Office needs nothing")?;
    let gives = match row.cell(Column::Gives) {
        "" => Err("a Market Office gives a resource, or draw".into()),
        gives => words::gives(gives),
    };
    gives.map(Blueprint::Office).map_err(|cause| row.fault(Column::Gives, cause))
}

fn resources(row: &Row, max: u8) -> Result<Resources, Fault> {
    let mut resources = Resources::NONE;
    for resource in Resource::ALL {
        let column = Column::Needs(resource);
        resources[resource] = optional(row, column, max)?;
        let total = resources.total();
        if total > max.into() {
            let cause = format!("the resources come to {total}, and the limit is {max}");
            return Err(row.fault(column, cause));
        }
    }
    Ok(resources)
}

fn required(row: &Row, column: Column, max: u8) -> Result<u8, Fault> {
    match row.cell(column) {
        "" => Err(row.fault(column, "the cell is empty, and needs a number")),
        _ => optional(row, column, max),
    }
}

fn optional(row: &Row, column: Column, max: u8) -> Result<u8, Fault> {
    match row.cell(column) {
        "" => Ok(0),
        text => number::whole(text, max).map_err(|cause| row.fault(column, cause)),
    }
}

/// Refuses a number in any of `columns`, which do not apply to this row. Such a number was probably
/// typed in the wrong column, so it should not be ignored.
fn unused(row: &Row, columns: impl IntoIterator<Item = Column>, cause: &str) -> Result<(), Fault> {
    let mut filled = columns.into_iter().filter(|&column| optional(row, column, 0).is_err());
    filled.next().map_or(Ok(()), |column| Err(row.fault(column, cause)))
}
