//! Reads card set files, which have one CSV row for each kind of card and for each assistant.

mod export;
mod row;
mod spreadsheet;

use std::path::Path;

use omg_model::Resource::{Clay, Grain, Stone, Wood, Wool};
use omg_model::{Blueprint, Card, CardSet, CardSetError, Producer, Recipe, Resources, RuleSet};

pub use self::export::{CardRow, card_rows, write_card_set};
use self::row::Face;
use self::spreadsheet::{Column, Spreadsheet};
use crate::{Fault, FileError, text};

/// Reads a card set to be played under `rule_set`.
///
/// # Errors
/// If the file cannot be read, or as [`parse_card_set`].
pub fn read_card_set(path: impl AsRef<Path>, rule_set: RuleSet) -> Result<CardSet, FileError> {
    text::read(path.as_ref(), |bytes| parse_card_set(bytes, rule_set))
}

/// Reads the contents of a card set. Its cards are numbered in the order of its rows.
///
/// # Errors
/// If a cell is ambiguous or beyond a limit, or no game of `rule_set` could be dealt from the set.
pub fn parse_card_set(bytes: &[u8], rule_set: RuleSet) -> Result<CardSet, Fault> {
    let spreadsheet = Spreadsheet::read(&text::decode(bytes, "CSV")?)?;
    let mut cards = Vec::new();
    let mut assistants = Vec::new();
    let mut printed = printed_charburners();
    for row in spreadsheet.rows() {
        let Some(entry) = row::read(&row)? else { continue };
        for copy in 0..entry.copies {
            match entry.face {
                Face::Card(card) => cards.push(Card { sun: copy < entry.suns, ..card }),
                Face::PrintedCharburner { cost, vp } => {
                    cards.extend(printed.next().map(|blueprint| Card::new(blueprint, cost, vp)));
                }
                Face::Assistant(assistant) => assistants.push(assistant),
            }
        }
        if cards.len() > CardSet::MAX_CARDS {
            return Err(row.fault(Column::Copies, CardSetError::TooManyCards(cards.len())));
        }
        if assistants.len() > CardSet::MAX_ASSISTANTS {
            let cause = CardSetError::TooManyAssistants(assistants.len());
            return Err(row.fault(Column::Copies, cause));
        }
    }
    let set =
        CardSet::new(cards, assistants).and_then(|set| set.check_fits(rule_set).map(|()| set));
    set.map_err(|cause| {
        let column = match cause {
            CardSetError::TooFewSuns(_) => Column::Suns,
            CardSetError::TooFewCharburners(_) | CardSetError::TooFewProducers(_) => Column::Card,
            _ => Column::Copies,
        };
        spreadsheet.fault(column, cause)
    })
}

/// The four printed Charburners, repeated endlessly.
fn printed_charburners() -> impl Iterator<Item = Blueprint> {
    [Stone, Clay, Grain, Wool].into_iter().cycle().map(|other| {
        let needs = Resources::from_iter([Wood, other, other]);
        Blueprint::Producer(Producer::Charburner, Recipe::Exactly(needs))
    })
}

/// The file extensions that spreadsheet programs use for a table saved as text.
pub const CARD_SET_ENDINGS: [&str; 3] = ["csv", "tsv", "txt"];

/// Whether a file has one of the [`CARD_SET_ENDINGS`], in any letter case.
pub fn is_named_like_a_card_set(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    CARD_SET_ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known))
}
