use std::fs::File;
use std::io::{ErrorKind, Seek, SeekFrom, Write};
use std::path::Path;

use chrono::Utc;
use omg_model::{Action, BySeat, Player, Seat, Setup};
use omg_turn::Decision;

use crate::disk::{self, Lock};
use crate::lines::Lines;
use crate::study::{Observed, Terms};
use crate::{Error, GameId, Library, Unconfirmed, format};

/// The record of a game in progress. While it lives, no other journal can open that game.
///
/// It remembers the whole record, so the first save after a failed one makes good the loss.
#[derive(Debug)]
pub struct Journal {
    library: Library,
    lines: Lines,
    /// `None` until a new game's first successful save.
    file: Option<(GameId, Lock)>,
    /// The file as it was when the game was resumed, perhaps with half a line at its end.
    found: Vec<u8>,
    /// The file has moves that have been taken back.
    is_rewound: bool,
}

impl Journal {
    pub(crate) fn new(library: Library, lines: Lines) -> Self {
        Self { library, lines, file: None, found: Vec::new(), is_rewound: false }
    }

    pub(crate) fn in_file(self, id: GameId, lock: Lock, found: Vec<u8>) -> Self {
        Self { file: Some((id, lock)), found, ..self }
    }

    /// `None` until a new game has been saved.
    pub fn id(&self) -> Option<&GameId> {
        self.file.as_ref().map(|(id, _)| id)
    }

    /// Adds decisions, if any, and returns once the whole record is on the disk. What was `observed`
    /// is of the first.
    ///
    /// If something else has changed the file, that is left alone and the game gets a new one.
    ///
    /// # Errors
    /// If the disk refuses. Do not pass the same decisions again: the journal has them.
    pub fn save(
        &mut self,
        decisions: &[Decision],
        observed: Option<Observed>,
    ) -> Result<(), Error> {
        format::write_decisions(&mut self.lines, decisions, observed);
        disk::check_size(self.lines.bytes())?;
        match self.id().map(|id| self.library.path(id)) {
            Some(path) if self.is_rewound => disk::replace(&path, self.lines.bytes())?,
            Some(path) if self.catch_up(&path)? => {}
            _ => drop(self.start_file()?),
        }
        let is_confirmed = std::mem::take(&mut self.is_rewound)
            || decisions.iter().any(|it| !matches!(it.command.action, Action::Commit(_)));
        if let Some(id) = self.id() {
            self.library.note_playing(id);
            if is_confirmed {
                self.library.forget_unconfirmed(id);
            }
        }
        Ok(())
    }

    /// Begins the record again. Its next save replaces the whole file at once.
    pub fn rewind(&mut self, setup: &Setup, players: &BySeat<Player>, terms: Terms) {
        (self.lines, self.is_rewound) = (format::write_opening(setup, players, terms), true);
    }

    /// Keeps the decision that is being made, in place of any earlier state of it.
    ///
    /// # Errors
    /// If the disk refuses.
    pub fn keep_unconfirmed(&self, unconfirmed: &Unconfirmed) -> Result<(), Error> {
        let Some(id) = self.id() else { return Ok(()) };
        let json = serde_json::to_vec(unconfirmed).map_err(std::io::Error::from)?;
        Ok(disk::replace(&self.library.unconfirmed_path(id), &json)?)
    }

    /// The last one that was kept, which may no longer be [due](Unconfirmed::is_due).
    pub fn unconfirmed(&self) -> Option<Unconfirmed> {
        let json = disk::read_found(&self.library.unconfirmed_path(self.id()?)).ok()?;
        serde_json::from_slice(&json).ok()
    }

    /// Ends the record, at its next save.
    pub fn resign(&mut self, seat: Seat) {
        format::write_resignation(&mut self.lines, seat);
    }

    /// Appends what the file lacks, or returns `false` if it holds anything that is not ours.
    fn catch_up(&self, path: &Path) -> Result<bool, Error> {
        let wanted = self.lines.bytes();
        let mut file = match File::options().read(true).write(true).open(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                disk::create(path, wanted)?;
                return Ok(true);
            }
            opened => opened?,
        };
        let held = disk::read(&file)?;
        let agreed = held.iter().zip(wanted).take_while(|(held, wanted)| held == wanted).count();
        if agreed < held.len() && held != self.found {
            return Ok(false);
        }
        if agreed < wanted.len() {
            if agreed < held.len() {
                file.set_len(agreed as u64)?;
            }
            file.seek(SeekFrom::Start(agreed as u64))?;
            file.write_all(&wanted[agreed..])?;
        }
        file.sync_data()?;
        Ok(true)
    }

    pub(super) fn start_file(&mut self) -> Result<GameId, Error> {
        self.library.prepare()?;
        let now = Utc::now();
        let mut attempt = 0;
        loop {
            attempt += 1;
            let id = GameId::started_at(now, attempt);
            let path = self.library.path(&id);
            // Looking first spares the other game's lock, which somebody may be about to want.
            if path.symlink_metadata().is_ok() {
                continue;
            }
            let Ok(lock) = self.library.lock(&id) else { continue };
            match disk::create(&path, self.lines.bytes()) {
                Err(_) if path.symlink_metadata().is_ok() => {}
                Err(error) => {
                    self.library.discard_lock(&id, lock);
                    return Err(error.into());
                }
                Ok(()) => {
                    self.file = Some((id.clone(), lock));
                    return Ok(id);
                }
            }
        }
    }
}
