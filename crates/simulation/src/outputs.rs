//! The names of a simulation's files and players, and the header of its CSV file.

use std::path::{Path, PathBuf};

use omg_model::{Level, Player};
use omg_record::Record;
use serde::Serialize;

/// The path of a game's record. `number` counts from 1.
pub(crate) fn record_path(folder: &Path, number: u64) -> PathBuf {
    folder.join(format!("game-{number:06}.{}", Record::EXTENSION))
}

/// Whether `name` is a file name that a simulation gives to a game's record. Letter case is
/// ignored, because some file systems ignore it.
pub fn is_record_name(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let number = name.strip_prefix("game-").and_then(|rest| rest.split('.').next()?.parse().ok());
    number.is_some_and(|number| record_path(Path::new(""), number) == Path::new(&name))
}

/// The first or second player as a record names them. `index` counts from 0.
pub(crate) fn player(level: Level, index: usize) -> Player {
    Player { name: format!("{} {}", level.name(), index + 1), computer: Some(level) }
}

/// The CSV header line for rows of the same type as `row`.
pub(crate) fn header(row: impl Serialize) -> csv::Result<Vec<u8>> {
    let mut text = Vec::new();
    csv::Writer::from_writer(&mut text).serialize(row)?;
    Ok(text.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default().into())
}
