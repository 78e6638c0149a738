//! The lines of a record: a heading, the card set, one line for each decision, and any resignation.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::sync::Arc;

use omg_model::{Action, BySeat, CardSet, Command, Player, RuleSet, RulesVersion, Seat, Setup};
use omg_turn::Decision;
use serde::{Deserialize, Serialize};

use crate::disk::without_bom;
use crate::error::check_version;
use crate::lines::{Lines, Reader};
use crate::study::{Observed, Terms};
use crate::{DealId, Error};

const FORMAT: &str = "oh-my-goods record";
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Heading {
    format: String,
    version: u64,
    rules: RuleSet,
    rules_version: u64,
    rounds: u8,
    seed: u64,
    players: BySeat<Player>,
    #[serde(flatten)]
    terms: Terms,
}

/// The part of the heading that every version has.
#[derive(Deserialize)]
struct Versions {
    version: u64,
    #[serde(default)]
    rules_version: u64,
}

#[derive(Serialize, Deserialize)]
struct DecisionLine {
    decision: u32,
    seat: Seat,
    action: Action,
    fingerprint: u32,
    #[serde(flatten)]
    notes: Notes,
}

#[derive(Serialize, Deserialize)]
struct ResignationLine {
    resigned: Seat,
    #[serde(flatten)]
    notes: Notes,
}

/// What a record says about the circumstances in which a move was made.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Notes {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) observed: Option<Observed>,
    /// Whether the player had already seen later cards of this deal.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) knew_cards: bool,
}

/// A line that may follow the card set.
pub(crate) enum Move {
    Decision(Decision, Notes),
    Resignation(Seat, Notes),
}

pub(crate) fn write_opening(setup: &Setup, players: &BySeat<Player>, terms: Terms) -> Lines {
    let mut lines = Lines::default();
    lines.push(&Heading {
        format: FORMAT.into(),
        version: VERSION,
        rules: setup.rule_set,
        rules_version: setup.rules_version as u64,
        rounds: setup.rounds,
        seed: setup.seed,
        players: players.clone(),
        terms,
    });
    lines.push(&setup.cards);
    lines
}

pub(crate) fn write_move(lines: &mut Lines, next: Move) {
    match next {
        Move::Decision(Decision { command, fingerprint }, notes) => {
            let Command { decision, seat, action } = command;
            lines.push(&DecisionLine { decision, seat, action, fingerprint, notes });
        }
        Move::Resignation(resigned, notes) => lines.push(&ResignationLine { resigned, notes }),
    }
}

/// Rewrites the record in `bytes` with different `terms`.
pub(crate) fn with_terms(bytes: &[u8], terms: Terms) -> Result<Lines, Error> {
    let mut reader = Reader::new(bytes);
    let (setup, players, _) = read_opening(&mut reader)?;
    let mut lines = write_opening(&setup, &players, terms);
    while let Some(next) = read_move(&mut reader)? {
        write_move(&mut lines, next);
    }
    Ok(lines)
}

/// The facts in a record's first line. They have not been checked against the rest of the record.
pub struct Glance {
    pub deal: DealId,
    pub rounds: u8,
    pub players: BySeat<Player>,
    pub terms: Terms,
}

impl Glance {
    /// Reads only the first line of a file. Returns `None` unless that line is a record's heading.
    pub fn at(path: &Path) -> Option<Self> {
        const LONGEST_HEADING: u64 = 4096;
        // Opening a named pipe would block for ever.
        let file = File::open(Some(path).filter(|path| path.is_file())?).ok()?;
        let line = BufReader::new(file.take(LONGEST_HEADING)).lines().next()?.ok()?;
        let Heading { rules, rules_version, rounds, seed, players, terms, .. } =
            serde_json::from_slice(without_bom(line.as_bytes())).ok()?;
        Some(Self { deal: DealId::new(rules, rules_version, seed), rounds, players, terms })
    }
}

/// Refuses a file that is not a record, or that is from a newer release. This runs before the
/// checksums are tested, which would wrongly report such a file as damaged.
pub(crate) fn recognise(bytes: &[u8]) -> Result<(), Error> {
    if let [0xFF, 0xFE, b'{', 0, ..] | [0xFE, 0xFF, 0, b'{', ..] = bytes {
        return Err(Error::Utf16);
    }
    let text = without_bom(bytes).trim_ascii();
    if text.is_empty() {
        return Err(Error::Empty);
    }
    let opening = format!(r#"{{"format":"{FORMAT}""#);
    let is_named = text.windows(FORMAT.len()).any(|window| window == FORMAT.as_bytes());
    if !(text.starts_with(b"{") && is_named || opening.as_bytes().starts_with(text)) {
        return Err(Error::Foreign);
    }
    if let Some(Ok(found)) =
        serde_json::Deserializer::from_slice(text).into_iter::<Versions>().next()
    {
        check_version("format", found.version, VERSION)?;
        check_version("rules", found.rules_version, RulesVersion::ALL.len() as u64)?;
    }
    Ok(())
}

pub(crate) fn read_opening(reader: &mut Reader) -> Result<(Setup, BySeat<Player>, Terms), Error> {
    let truncated = |reader: &Reader| Error::Truncated { line: reader.line() + 1 };
    let invalid = |reader: &Reader, cause| Error::Invalid { line: reader.line(), cause };

    let heading: Heading = reader.next()?.ok_or_else(|| truncated(reader))?;
    if !Setup::ROUNDS.contains(&heading.rounds) {
        return Err(invalid(reader, format!("a game cannot have {} rounds", heading.rounds)));
    }
    let version = heading.rules_version;
    let Some(version) = heading.rules.version(version) else {
        return Err(invalid(reader, format!("the rules have no version {version}")));
    };
    let cards: Arc<CardSet> = reader.next()?.ok_or_else(|| truncated(reader))?;
    cards.check_fits(heading.rules).map_err(|error| invalid(reader, error.to_string()))?;
    let setup = Setup::new(heading.rules, heading.rounds, heading.seed, cards).in_version(version);
    Ok((setup, heading.players, heading.terms))
}

pub(crate) fn read_move(reader: &mut Reader) -> Result<Option<Move>, Error> {
    if reader.next_starts_with(br#"{"resigned":"#) {
        let line = reader.next::<ResignationLine>()?;
        return Ok(line.map(|line| Move::Resignation(line.resigned, line.notes)));
    }
    Ok(reader.next()?.map(|DecisionLine { decision, seat, action, fingerprint, notes }| {
        Move::Decision(Decision { command: Command { decision, seat, action }, fingerprint }, notes)
    }))
}
