//! Every sentence that a player reads can be translated, and has been.

#![cfg(test)]

mod catalogues;
mod sources;

use std::path::{Path, PathBuf};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The text between the placeholders, and the placeholders.
fn parts(format: &str) -> (String, Vec<&str>) {
    let pieces = || format.split(['{', '}']);
    (pieces().step_by(2).collect(), pieces().skip(1).step_by(2).collect())
}
