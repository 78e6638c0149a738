//! How a simulation's files and players are named.

use std::path::{Path, PathBuf};

use omg_model::{Level, Player};
use omg_record::Record;
use serde::Serialize;

/// The record of a game, by its `number` from 1.
pub(crate) fn record_path(folder: &Path, number: u64) -> PathBuf {
    folder.join(format!("game-{number:06}.{}", Record::EXTENSION))
}

/// Whether a simulation gives its games such names. Some disks ignore letter case.
pub fn is_record_name(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let number = name.strip_prefix("game-").and_then(|rest| rest.split('.').next()?.parse().ok());
    number.is_some_and(|number| record_path(Path::new(""), number) == Path::new(&name))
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
