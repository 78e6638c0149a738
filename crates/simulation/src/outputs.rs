//! How a simulation's files are named, and told from others.

use std::path::{Path, PathBuf};

use omg_model::{BySeat, Level, Player};
use omg_record::Record;
use serde::{Deserialize, Serialize};

use crate::rows::Row;
pub use crate::rows::first_foreign_row;

/// The record of a game, by its `number` from 1.
pub fn record_path(folder: &Path, number: u64) -> PathBuf {
    folder.join(format!("game-{number:06}.{}", Record::EXTENSION))
}

/// Whether a file that starts so has a simulation's columns, and no others.
pub fn is_table(start: &str) -> bool {
    header(Row::default()).is_ok_and(|header| {
        start.lines().next().map(str::as_bytes) == Some(header.trim_ascii_end())
    })
}

/// Whether a file that starts so is the record of a game between a simulation's two players.
pub fn is_record(start: &str) -> bool {
    #[derive(Deserialize)]
    struct Heading {
        players: BySeat<Player>,
    }
    let is_simulated = |found: &Player| {
        found.computer.is_some_and(|level| (0..2).any(|index| *found == player(level, index)))
    };
    serde_json::from_str(start.lines().next().unwrap_or_default())
        .is_ok_and(|Heading { players }| players.0.iter().all(is_simulated))
}

/// The first or second player, by `index` from 0, as a record names them.
pub(crate) fn player(level: Level, index: usize) -> Player {
    Player { name: format!("{} {}", level.name(), index + 1), computer: Some(level) }
}

/// The line of CSV that heads such rows.
pub(crate) fn header(row: impl Serialize) -> csv::Result<Vec<u8>> {
    let mut text = Vec::new();
    csv::Writer::from_writer(&mut text).serialize(row)?;
    Ok(text.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default().into())
}
