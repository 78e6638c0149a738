//! The real program, and games for it to read.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use tempfile::TempDir;

pub(crate) const RULES: [&str; 2] = ["digital", "tabletop"];

pub(crate) fn program() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_oh-my-goods"));
    command.env_remove("RUST_LOG");
    command
}

pub(crate) fn fixture(rules: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../record/tests/fixtures/v1-{rules}.jsonl"))
}

/// A copy of a fixture, as it stood after some `decisions`.
pub(crate) fn unfinished(folder: &TempDir, rules: &str, decisions: usize) -> PathBuf {
    let text = fs::read_to_string(fixture(rules)).unwrap();
    let path = folder.path().join("game");
    fs::write(&path, text.split_inclusive('\n').take(2 + decisions).collect::<String>()).unwrap();
    path
}
