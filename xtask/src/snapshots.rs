//! Runs the tests, and finds the snapshots that none of them uses.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use walkdir::WalkDir;
use xshell::{Shell, cmd};

use crate::workspace::root;

/// A snapshot that has changed, is missing or is unused fails, and no file is touched.
pub(crate) fn check(sh: &Shell) -> anyhow::Result<()> {
    let unused = test(sh, "no")?;
    ensure!(unused.is_empty(), "no test uses {unused:#?}; `cargo xtask snapshots` deletes them");
    Ok(())
}

/// Writes what the tests now give, for `git diff` to show.
pub(crate) fn update(sh: &Shell) -> anyhow::Result<()> {
    Ok(test(sh, "always")?.iter().try_for_each(fs::remove_file)?)
}

/// Runs every test, and returns the snapshot files that none of them used.
fn test(sh: &Shell, update: &str) -> anyhow::Result<Vec<PathBuf>> {
    let used = tempfile::NamedTempFile::new()?;
    cmd!(sh, "cargo test --workspace --locked --no-fail-fast")
        .env("INSTA_UPDATE", update)
        // A snapshot's header, which describes its position, must be up to date too.
        .env("INSTA_REQUIRE_FULL_MATCH", "1")
        .env("INSTA_SNAPSHOT_REFERENCES_FILE", used.path())
        .run()?;
    let used = fs::read_to_string(used)?;
    let used: HashSet<_> =
        used.lines().filter_map(|path| Path::new(path).canonicalize().ok()).collect();

    let sources = WalkDir::new(root().canonicalize()?)
        .into_iter()
        .filter_entry(|entry| entry.file_name() != "target");
    let files = sources.map(|entry| Ok(entry?.into_path())).collect::<anyhow::Result<Vec<_>>>()?;
    let is_unused = |path: &PathBuf| {
        path.extension().is_some_and(|ending| ending == "snap") && !used.contains(path)
    };
    Ok(files.into_iter().filter(is_unused).collect())
}
