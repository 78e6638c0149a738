//! The data directory: listing, loading, copying and deleting the saved games.

mod journal;
mod migration;
mod recent;
mod seen;

use std::collections::{HashMap, HashSet};
use std::ffi::{OsStr, OsString};
use std::fs::{self, Metadata};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use chrono::{DateTime, NaiveDateTime, Utc};
use omg_model::{BySeat, Player, Setup};

pub use self::journal::Journal;
pub use self::seen::Witness;
use crate::disk::{self, Lock};
use crate::study::Terms;
use crate::{Error, Overview, Record, format};

const LOCKS: &str = "locks";
const NAME_FORMAT: &str = "%Y-%m-%d-%H%M%S";

/// The name of one file among the games of a [`Library`]. The game in the file is identified
/// separately, by its [`GameId`](crate::GameId).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FileId(OsString);

impl FileId {
    /// The file name for a game begun at `time`. The name does not use the seed, which is a secret.
    pub(crate) fn started_at(time: DateTime<Utc>, attempt: u32) -> Self {
        let time = time.format(NAME_FORMAT);
        Self(format!("{time}-{attempt:02}.{}", Record::EXTENSION).into())
    }

    fn name(&self) -> String {
        self.0.to_string_lossy().into_owned()
    }

    /// When a game began, if its file still has the name that it was given.
    pub fn time_in(name: &OsStr) -> Option<DateTime<Utc>> {
        Some(NaiveDateTime::parse_and_remainder(name.to_str()?, NAME_FORMAT).ok()?.0.and_utc())
    }

    fn start(&self) -> Option<SystemTime> {
        let seconds = Self::time_in(&self.0)?.timestamp().try_into().ok()?;
        SystemTime::UNIX_EPOCH.checked_add(Duration::from_secs(seconds))
    }
}

/// A data directory: the saved games and the settings.
#[derive(Debug)]
pub struct Library {
    root: PathBuf,
    /// A cache of the files' overviews, so that a file is replayed again only if it has changed.
    listed: HashMap<FileId, (SavedFile, Overview)>,
}

/// A file among the games, not yet opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedFile {
    pub id: FileId,
    /// Whether the game was begun or resumed in this library, rather than only copied in.
    pub played_here: bool,
    played: SystemTime,
    changed: SystemTime,
    length: u64,
}

impl SavedFile {
    /// For a file that was copied in, the date in its name is the best guess at when it was played.
    /// Its modification time is only the time of the copying.
    fn new(id: FileId, file: &Metadata, played_here: bool) -> Self {
        let changed = file.modified().unwrap_or(SystemTime::UNIX_EPOCH);
        let played = if played_here { changed } else { id.start().unwrap_or(changed) };
        Self { id, played_here, played, changed, length: file.len() }
    }

    pub fn name(&self) -> String {
        self.id.name()
    }
}

impl Library {
    /// The library in the folder `root`. This does not touch the disk.
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into(), listed: HashMap::new() }
    }

    /// The library in the platform's default data directory. `None` if the user has no home
    /// directory.
    pub fn of_user() -> Option<Self> {
        directories::ProjectDirs::from("", "", "oh-my-goods").map(|dirs| Self::new(dirs.data_dir()))
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Where a game's record is.
    pub fn path(&self, id: &FileId) -> PathBuf {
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

    /// Starts the journal of a new game. The first [save](Journal::save) creates the file.
    pub fn begin(&self, setup: &Setup, players: &BySeat<Player>, terms: Terms) -> Journal {
        Journal::new(Self::new(&self.root), format::write_opening(setup, players, terms))
    }

    /// Loads a saved game, and opens a journal for continuing it.
    ///
    /// # Errors
    /// If another journal has the game open, or as for [`Library::load`].
    pub fn resume(&self, id: &FileId) -> Result<(Record, Journal), Error> {
        let lock = self.lock(id)?;
        let found = disk::read_found(&self.path(id))?;
        let record = Record::parse(&found)?;
        let journal = Journal::new(Self::new(&self.root), record.lines.clone());
        Ok((record, journal.in_file(id.clone(), lock, found)))
    }

    /// # Errors
    /// As [`Record::load`].
    pub fn load(&self, id: &FileId) -> Result<Record, Error> {
        Record::parse(&disk::read_found(&self.path(id))?)
    }

    /// Copies the record at `path` into the library, unless an identical file is already there.
    /// Returns the id of the library's file, so that playing on leaves the original unchanged.
    ///
    /// # Errors
    /// As for [`Record::load`], or if the copy cannot be written.
    pub fn import(&mut self, path: &Path) -> Result<FileId, Error> {
        let bytes = disk::read_found(path)?;
        Record::parse(&bytes)?;
        let mut twins = self.files()?;
        twins.retain(|file| {
            file.length == bytes.len() as u64
                && disk::read_found(&self.path(&file.id)).is_ok_and(|own| own == bytes)
        });
        match twins.into_iter().min_by_key(|file| Some(&*file.id.0) != path.file_name()) {
            Some(file) => Ok(file.id),
            None => Ok(self.create_file(&bytes)?.0),
        }
    }

    /// Saves a copy of a game in the `copies` folder, and returns its path. No file is overwritten.
    ///
    /// # Errors
    /// If the copy cannot be written.
    pub fn save_copy(&self, id: &FileId, record: &Record) -> Result<PathBuf, Error> {
        let first = std::path::absolute(self.root.join("copies").join(&id.0))?;
        let stem = first.file_stem().unwrap_or_default().display();
        let numbered =
            |number: u32| first.with_file_name(format!("{stem}-{number}.{}", Record::EXTENSION));
        let mut paths = [first.clone()].into_iter().chain((2..).map(numbered));
        let path = paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default();
        disk::create(&path, record.lines.bytes())?;
        Ok(path)
    }

    /// The folder for card sets, and the files in it.
    pub fn card_sets(&self) -> (PathBuf, Vec<PathBuf>) {
        let folder = std::path::absolute(&self.root).unwrap_or(self.root.clone()).join("cards");
        let entries = fs::read_dir(&folder).into_iter().flatten().flatten();
        let mut sets =
            Vec::from_iter(entries.map(|entry| entry.path()).filter(|path| path.is_file()));
        sets.sort();
        (folder, sets)
    }

    /// # Errors
    /// If a journal has the game open, or the file cannot be deleted.
    pub fn delete(&self, id: &FileId) -> Result<(), Error> {
        let lock = self.lock(id)?;
        if let Ok(record) = self.load(id) {
            self.note_players_of(&record);
        }
        fs::remove_file(self.path(id))?;
        self.forget_unconfirmed(id);
        self.discard_lock(id, lock);
        Ok(())
    }

    /// Lists every file among the games, readable or not, with the most recently played first. No
    /// record is opened.
    ///
    /// # Errors
    /// Only if the folder itself cannot be read.
    pub fn files(&mut self) -> Result<Vec<SavedFile>, Error> {
        let entries = match fs::read_dir(self.games()) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let locks = fs::read_dir(self.root.join(LOCKS)).into_iter().flatten().flatten();
        let locks: HashSet<_> = locks.map(|lock| lock.path()).collect();
        let mut files: Vec<_> = entries
            .flatten()
            .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
            .filter_map(|entry| {
                let file = fs::metadata(entry.path()).or_else(|_| entry.metadata()).ok()?;
                let id = FileId(entry.file_name());
                let played_here = locks.contains(&self.lock_path(&id));
                (!file.is_dir()).then(|| SavedFile::new(id, &file, played_here))
            })
            .collect();
        self.sort(&mut files);
        let present: HashSet<_> = files.iter().map(|file| &file.id).collect();
        self.listed.retain(|id, _| present.contains(id));
        Ok(files)
    }

    /// The overview of a file's game. The file is replayed only if it has changed since the last
    /// call.
    pub fn describe(&mut self, file: &SavedFile) -> Result<Overview, Error> {
        if let Some((_, game)) = self.listed.get(&file.id).filter(|(then, _)| then == file) {
            return Ok(game.clone());
        }
        let record = self.load(&file.id)?;
        let game = Overview::new(&record, file.played);
        self.listed.insert(file.id.clone(), (file.clone(), game.clone()));
        Ok(game)
    }

    /// Adds a file to the games, under a name that no other has.
    fn create_file(&self, bytes: &[u8]) -> Result<(FileId, Lock), Error> {
        self.prepare()?;
        let now = Utc::now();
        let mut attempt = 0;
        loop {
            attempt += 1;
            let id = FileId::started_at(now, attempt);
            let path = self.path(&id);
            // Check the name before locking. Otherwise this would briefly hold the lock of an
            // existing game, which somebody may be about to open.
            if path.symlink_metadata().is_ok() {
                continue;
            }
            let Ok(lock) = self.lock(&id) else { continue };
            match disk::create(&path, bytes) {
                Ok(()) => return Ok((id, lock)),
                Err(_) if path.symlink_metadata().is_ok() => {}
                Err(error) => {
                    self.discard_lock(&id, lock);
                    return Err(error.into());
                }
            }
        }
    }

    pub(crate) fn lock(&self, id: &FileId) -> Result<Lock, Error> {
        Lock::take(&self.lock_path(id))
    }

    /// Releases and deletes the lock of a game that has no file.
    pub(crate) fn discard_lock(&self, id: &FileId, lock: Lock) {
        drop(lock);
        // The lock file is empty, so failing to delete it does no harm.
        let _ = fs::remove_file(self.lock_path(id));
    }

    fn unconfirmed_path(&self, id: &FileId) -> PathBuf {
        self.root.join("unconfirmed").join(&id.0).with_added_extension("json")
    }

    fn forget_unconfirmed(&self, id: &FileId) {
        // If deleting fails, the old draft is no longer due, and so is ignored.
        let _ = fs::remove_file(self.unconfirmed_path(id));
    }

    fn lock_path(&self, id: &FileId) -> PathBuf {
        self.root.join(LOCKS).join(&id.0).with_added_extension("lock")
    }

    fn games(&self) -> PathBuf {
        self.root.join("games")
    }
}
