use std::collections::HashMap;
use std::ffi::OsString;
use std::fs::{self, Metadata};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use chrono::{DateTime, Utc};
use omg_model::{BySeat, Player, RuleSet, Setup, Verdict};

use crate::disk::{self, Lock};
use crate::{Error, Journal, Record, format};

/// Names one game in a [`Library`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameId(OsString);

impl GameId {
    /// The name comes from the clock, since the seed is a secret.
    pub(crate) fn started_at(time: DateTime<Utc>, attempt: u32) -> Self {
        let time = time.format("%Y-%m-%d-%H%M%S");
        Self(format!("{time}-{attempt:02}.{}", Record::EXTENSION).into())
    }
}

/// One file among the saved games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub id: GameId,
    pub file_name: String,
    /// The game, or why it cannot be opened, in words for the player.
    pub game: Result<Overview, String>,
}

/// What anybody may know of a saved game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overview {
    pub players: BySeat<Player>,
    pub rule_set: RuleSet,
    /// When it was last played.
    pub played: DateTime<Utc>,
    pub round: u16,
    pub last_round: Option<u16>,
    /// The verdict and the VP, or `None` while unfinished.
    pub result: Option<(Verdict, BySeat<u32>)>,
}

/// A data directory: the saved games and the settings.
#[derive(Debug)]
pub struct Library {
    root: PathBuf,
    /// The last listing, so that only the files that have changed are replayed for the next.
    listed: HashMap<GameId, (Stamp, Overview)>,
}

/// When a file last changed, and its length.
type Stamp = (SystemTime, u64);

fn stamp(file: &Metadata) -> Stamp {
    (file.modified().unwrap_or(SystemTime::UNIX_EPOCH), file.len())
}

impl Library {
    /// Nothing is read or written yet.
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into(), listed: HashMap::new() }
    }

    /// The platform's place for this program's data, unless the user has no home directory.
    pub fn of_user() -> Option<Self> {
        directories::ProjectDirs::from("", "", "oh-my-goods").map(|dirs| Self::new(dirs.data_dir()))
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Where a game's record is.
    pub fn path(&self, id: &GameId) -> PathBuf {
        self.games().join(&id.0)
    }

    /// Makes the folders, if they are not there.
    ///
    /// # Errors
    /// If they cannot be made.
    pub fn prepare(&self) -> Result<(), Error> {
        disk::make_folder(&self.root)?;
        Ok(disk::make_folder(&self.games())?)
    }

    /// The journal of a new game. Its first [save](Journal::save) makes its file.
    pub fn begin(&self, setup: &Setup, players: &BySeat<Player>) -> Journal {
        Journal::new(Self::new(&self.root), format::write_opening(setup, players))
    }

    /// A saved game, and the journal in which to go on with it.
    ///
    /// # Errors
    /// If another journal has it open, or as [`Library::load`].
    pub fn resume(&self, id: &GameId) -> Result<(Record, Journal), Error> {
        let lock = self.lock(id)?;
        let found = disk::read_found(&self.path(id))?;
        let record = Record::parse(&found)?;
        let journal = Journal::new(Self::new(&self.root), record.lines.clone());
        Ok((record, journal.in_file(id.clone(), lock, found)))
    }

    /// # Errors
    /// As [`Record::load`].
    pub fn load(&self, id: &GameId) -> Result<Record, Error> {
        Record::parse(&disk::read_found(&self.path(id))?)
    }

    /// # Errors
    /// If a journal has the game open, or the disk refuses.
    pub fn delete(&self, id: &GameId) -> Result<(), Error> {
        let lock = self.lock(id)?;
        fs::remove_file(self.path(id))?;
        self.discard_lock(id, lock);
        Ok(())
    }

    /// Every file among the games, readable or not, the last played first.
    ///
    /// # Errors
    /// Only if the folder itself cannot be read.
    pub fn list(&mut self) -> Result<Vec<Listing>, Error> {
        let entries = match fs::read_dir(self.games()) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let mut files: Vec<_> = entries
            .flatten()
            .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
            .filter_map(|entry| {
                let file = fs::metadata(entry.path()).or_else(|_| entry.metadata()).ok()?;
                (!file.is_dir()).then(|| (stamp(&file), entry.file_name()))
            })
            .collect();
        files.sort_by(|((a_time, _), a), ((b_time, _), b)| (b_time, b).cmp(&(a_time, a)));

        let mut known = std::mem::take(&mut self.listed);
        let listings = files.into_iter().map(|(stamp, name)| {
            let (file_name, id) = (name.to_string_lossy().into_owned(), GameId(name));
            let game = match known.remove(&id) {
                Some((then, overview)) if then == stamp => Ok(overview),
                _ => self.load(&id).map(|record| Overview::new(&record, stamp.0)),
            };
            if let Ok(overview) = &game {
                self.listed.insert(id.clone(), (stamp, overview.clone()));
            }
            Listing { id, file_name, game: game.map_err(|error| error.to_string()) }
        });
        Ok(listings.collect())
    }

    pub(crate) fn lock(&self, id: &GameId) -> Result<Lock, Error> {
        Lock::take(&self.lock_path(id))
    }

    /// Tidies up after a game that has no file.
    pub(crate) fn discard_lock(&self, id: &GameId, lock: Lock) {
        drop(lock);
        // It is empty, so one that stays does no harm.
        let _ = fs::remove_file(self.lock_path(id));
    }

    fn lock_path(&self, id: &GameId) -> PathBuf {
        self.root.join("locks").join(&id.0).with_added_extension("lock")
    }

    fn games(&self) -> PathBuf {
        self.root.join("games")
    }
}

impl Overview {
    fn new(record: &Record, played: SystemTime) -> Self {
        let table = record.table();
        // chrono's own conversion panics on a file with an absurd date.
        let since_1970 = played.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        let seconds = since_1970.as_secs().try_into().ok();
        Self {
            players: record.players().clone(),
            rule_set: table.rule_set,
            played: seconds.and_then(DateTime::from_timestamp_secs).unwrap_or_default(),
            round: table.round,
            last_round: table.last_round,
            result: record.results().map(|results| {
                (results.verdict, BySeat::from_fn(|seat| results.standings[seat].score.total()))
            }),
        }
    }
}
