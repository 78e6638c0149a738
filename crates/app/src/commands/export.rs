//! People's games as CSV.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use omg_record::Record;
use omg_simulation::export;
use walkdir::WalkDir;

use crate::output;

/// Write finished games as CSV, with a row for each player and round
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Example:\n  oh-my-goods export ~/.local/share/oh-my-goods/games > study.csv"
)]
pub(crate) struct ExportArgs {
    /// Saved games, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
}

pub(crate) fn run(args: &ExportArgs) -> anyhow::Result<()> {
    let files = files(&args.paths)?;
    let (bar, mut games) = (output::progress(files.len() as u64, "files")?, 0);
    output::write(&export::header()?)?;
    for path in bar.wrap_iter(files.iter()) {
        match rows(games, path) {
            Ok(rows) => {
                output::write(&rows)?;
                games += 1;
            }
            Err(error) if is_clutter(path, &error) && !args.paths.contains(path) => {}
            Err(error) => bar.suspend(|| warn(&format!("passed over {path:?}: {error}"))),
        }
    }
    bar.finish_and_clear();
    if games == 0 {
        warn("found no finished game");
    }
    Ok(())
}

/// Each once, with a folder's in the order of their names.
fn files(paths: &[PathBuf]) -> anyhow::Result<Vec<PathBuf>> {
    let (mut files, mut seen) = (Vec::new(), HashSet::new());
    for path in paths {
        path.metadata().with_context(|| format!("cannot export {}", path.display()))?;
        for entry in WalkDir::new(path).follow_links(true).sort_by_file_name() {
            match entry {
                Ok(entry)
                    if entry.file_type().is_file()
                        || (entry.depth() == 0 && !entry.file_type().is_dir()) =>
                {
                    let identity =
                        entry.path().canonicalize().unwrap_or_else(|_| entry.path().into());
                    files.extend(seen.insert(identity).then(|| entry.into_path()));
                }
                Ok(_) => {}
                Err(error) => warn(&omg_words::plain_name(&error.to_string())),
            }
        }
    }
    Ok(files)
}

fn rows(game: u64, path: &Path) -> anyhow::Result<Vec<u8>> {
    let record = Record::load(path)?;
    ensure!(record.results().is_some(), "the game is unfinished, so its plans are still secret");
    ensure!(!record.terms().practice, "the game is practice, which repeats part of another");
    let mut csv = csv::WriterBuilder::new().has_headers(false).from_writer(Vec::new());
    export::rows(game, &record)?.iter().try_for_each(|row| csv.serialize(row))?;
    Ok(csv.into_inner()?)
}

/// A file that neither is a record nor is named like one, such as the settings.
fn is_clutter(path: &Path, error: &anyhow::Error) -> bool {
    use omg_record::Error::{Empty, Foreign};
    matches!(error.downcast_ref(), Some(Empty | Foreign))
        && path.extension().is_none_or(|ending| !ending.eq_ignore_ascii_case(Record::EXTENSION))
}

fn warn(text: &str) {
    // The rows are still wanted if nobody is listening.
    let _ = writeln!(io::stderr(), "warning: {text}");
}
