//! Reads folders of saved games, and passes on each finished game with its export rows.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use chrono::{DateTime, Utc};
use omg_model::{BySeat, Seat};
use omg_record::study::Terms;
use omg_record::{DealId, DealProgress, FileId, GameId, Glance, PersonId, Record};
use omg_simulation::export::{self, Circumstances, ExportRow};
use omg_strategy::{Cancel, coach};
use rayon::prelude::*;
use walkdir::WalkDir;

use crate::output;

/// The most games that are in memory at once.
const BATCH: usize = 32;

pub(crate) struct Archive<'a> {
    named: &'a [PathBuf],
    files: Vec<PathBuf>,
    /// The games in which each named person played each deal, including unfinished games.
    meetings: HashMap<(PersonId, DealId), Vec<Meeting>>,
}

struct Meeting {
    started: DateTime<Utc>,
    /// The game's index in `Archive::files`.
    file: usize,
    seat: Seat,
}

impl<'a> Archive<'a> {
    /// Finds the `named` files, and all the files in the `named` folders. A folder's files are
    /// sorted by name.
    pub(crate) fn find(named: &'a [PathBuf]) -> anyhow::Result<Self> {
        let mut files = Vec::new();
        let mut seen = std::collections::HashSet::new();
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
        Ok(Self { named, meetings: meetings(&files), files })
    }

    /// Works out when a game started, and whether its players had seen the deal before. A record is
    /// marked as a rematch only of games in its own data folder, so other rematches are found here.
    fn circumstances(&self, number: u64, path: &Path, record: &Record) -> Circumstances {
        let deal = DealId::of(record.setup());
        let started = start_of(path, record.terms());
        let had_seen_deal = BySeat::from_fn(|seat| {
            let person = PersonId::among_strangers(&record.players()[seat]);
            let meetings = person.and_then(|person| self.meetings.get(&(person, deal)));
            let mut earlier =
                meetings.into_iter().flatten().filter(|it| Some(it.started) < started);
            earlier.any(|meeting| self.showed_cards(meeting))
        });
        Circumstances { number, started, had_seen_deal }
    }

    /// Whether an earlier game showed the deal's cards to the person. A game that was abandoned at
    /// once did not. A game that is itself marked as a rematch does not count either, because it
    /// may have been started first but played second.
    fn showed_cards(&self, meeting: &Meeting) -> bool {
        Record::load(&self.files[meeting.file]).is_ok_and(|game| {
            DealProgress::of(game.table()) > DealProgress::FIRST_DECISION
                && !game.knew_cards(meeting.seat)
        })
    }

    /// Calls `take` once for each finished game, in order, and warns about each file that is
    /// skipped. If `reviews` is set, the games are also analysed, on all cores. Fails if there is
    /// no finished game.
    pub(crate) fn each_game(
        &self,
        reviews: bool,
        mut take: impl FnMut(&Record, Vec<ExportRow>) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let bar = output::progress(self.files.len() as u64, "files")?;
        let mut first_copies = HashMap::new();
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
                    coach::grades(
                        record.setup(),
                        record.decisions(),
                        &Seat::ALL,
                        &Cancel::default(),
                    )
                };
                let grades = reviews.then(review).flatten();
                export::lines(record, &self.circumstances(*number, path, record), grades.as_ref())
                    .with_context(|| format!("cannot replay {path:?}"))
            });
            for ((.., record), lines) in games.iter().zip(lines.collect::<Vec<_>>()) {
                take(record, lines?)?;
            }
            bar.inc(batch.len() as u64);
        }
        bar.finish_and_clear();
        ensure!(!first_copies.is_empty(), "found no finished game");
        Ok(())
    }
}

fn meetings(files: &[PathBuf]) -> HashMap<(PersonId, DealId), Vec<Meeting>> {
    let mut meetings = HashMap::<_, Vec<_>>::new();
    for (file, path) in files.iter().enumerate() {
        let Some(Glance { deal, players, terms, .. }) = Glance::at(path) else { continue };
        let Some(started) = start_of(path, terms) else { continue };
        for seat in Seat::ALL {
            if let Some(person) = PersonId::among_strangers(&players[seat]) {
                meetings.entry((person, deal)).or_default().push(Meeting { started, file, seat });
            }
        }
    }
    meetings
}

/// When a game started. An older record has the start time only in its file name.
fn start_of(path: &Path, terms: Terms) -> Option<DateTime<Utc>> {
    terms.started.or_else(|| FileId::time_in(path.file_name()?))
}

fn admit<'a>(
    path: &'a Path,
    first_copies: &mut HashMap<GameId, &'a Path>,
) -> anyhow::Result<Record> {
    let record = Record::load(path)?;
    ensure!(record.results().is_some(), "the game is unfinished, so its plans are still secret");
    ensure!(!record.terms().practice, "the game is practice, which repeats part of another");
    let has_produced =
        record.decisions().iter().any(|it| matches!(it.action, omg_model::Action::Produce(_)));
    ensure!(has_produced, "the game was resigned in round 1, so it has no round to give");
    if let Some(first) = first_copies.get(&record.game_id()) {
        bail!("it is a copy of {first:?}");
    }
    first_copies.insert(record.game_id(), path);
    Ok(record)
}

/// Whether a file is neither a record nor named like one, such as the settings or an export.
fn is_clutter(path: &Path, error: &anyhow::Error) -> bool {
    use omg_record::Error::{Empty, Foreign, TooLarge};
    matches!(error.downcast_ref(), Some(Empty | Foreign | TooLarge))
        && path.extension().is_none_or(|ending| !ending.eq_ignore_ascii_case(Record::EXTENSION))
}

fn warn(text: &str) {
    output::remark(&format!("warning: {text}"));
}
