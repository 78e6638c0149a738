//! Folders of saved games, gone through one finished game at a time.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use omg_record::{GameId, Record};
use omg_simulation::export::{self, Line};
use omg_strategy::{Cancel, coach};
use rayon::prelude::*;
use walkdir::WalkDir;

use crate::output;

/// No more games than this are in memory at once.
const BATCH: usize = 32;

pub(crate) struct Archive<'a> {
    named: &'a [PathBuf],
    files: Vec<PathBuf>,
}

impl<'a> Archive<'a> {
    /// A folder's files are in the order of their names.
    pub(crate) fn find(named: &'a [PathBuf]) -> anyhow::Result<Self> {
        let (mut files, mut seen) = (Vec::new(), std::collections::HashSet::new());
        for path in named {
            path.metadata().with_context(|| format!("cannot read {}", path.display()))?;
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
        Ok(Self { named, files })
    }

    /// Gives each game to `take` once and in order, and warns of each file that is passed over.
    /// Reviews run on all cores.
    pub(crate) fn each_game(
        &self,
        reviews: bool,
        mut take: impl FnMut(&Record, Vec<Line>) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let (bar, mut first_copies) =
            (output::progress(self.files.len() as u64, "files")?, HashMap::new());
        for batch in self.files.chunks(BATCH) {
            let mut games = Vec::new();
            for path in batch {
                match admit(path, &mut first_copies) {
                    Ok(record) => games.push((first_copies.len() as u64 - 1, path, record)),
                    Err(error) if is_clutter(path, &error) && !self.named.contains(path) => {}
                    Err(error) => bar.suspend(|| warn(&format!("passed over {path:?}: {error}"))),
                }
            }
            let lines = games.par_iter().map(|(number, path, record)| {
                let review = || {
                    coach::analyse(record.setup(), record.decisions(), &Cancel::default(), |_| {})
                };
                let (analysis, named) =
                    (reviews.then(review).flatten(), path.file_name().and_then(GameId::time_in));
                export::lines(*number, record, named, analysis.as_ref())
                    .with_context(|| format!("cannot replay {path:?}"))
            });
            for ((.., record), lines) in games.iter().zip(lines.collect::<Vec<_>>()) {
                take(record, lines?)?;
            }
            bar.inc(batch.len() as u64);
        }
        bar.finish_and_clear();
        if first_copies.is_empty() {
            warn("found no finished game");
        }
        Ok(())
    }
}

fn admit<'a>(path: &'a Path, first_copies: &mut HashMap<u64, &'a Path>) -> anyhow::Result<Record> {
    let record = Record::load(path)?;
    ensure!(record.results().is_some(), "the game is unfinished, so its plans are still secret");
    ensure!(!record.terms().practice, "the game is practice, which repeats part of another");
    let has_produced =
        record.decisions().iter().any(|it| matches!(it.action, omg_model::Action::Produce(_)));
    ensure!(has_produced, "the game was resigned in round 1, so it has no round to give");
    if let Some(first) = first_copies.get(&record.identity()) {
        bail!("it is a copy of {first:?}");
    }
    first_copies.insert(record.identity(), path);
    Ok(record)
}

/// A file that neither is a record nor is named like one, such as the settings or an export.
fn is_clutter(path: &Path, error: &anyhow::Error) -> bool {
    use omg_record::Error::{Empty, Foreign, TooLarge};
    matches!(error.downcast_ref(), Some(Empty | Foreign | TooLarge))
        && path.extension().is_none_or(|ending| !ending.eq_ignore_ascii_case(Record::EXTENSION))
}

fn warn(text: &str) {
    // The rows are still wanted if nobody is listening.
    let _ = writeln!(io::stderr(), "warning: {text}");
}
