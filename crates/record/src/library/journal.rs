//! Saves a game in progress, by appending each decision to its record.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::Path;

use omg_model::{Action, BySeat, Player, Seat, Setup};
use omg_turn::Decision;

use crate::disk::{self, Lock};
use crate::format::{Move, Notes};
use crate::lines::Lines;
use crate::study::{Observed, Terms};
use crate::{Error, FileId, Library, SavedDraft, format};

/// The record of a game in progress. While a journal exists, no other journal can open that game.
///
/// The journal keeps the whole record in memory, so the next save that works also writes whatever a
/// failed save missed.
#[derive(Debug)]
pub struct Journal {
    library: Library,
    lines: Lines,
    /// The game's file and its lock. `None` until a new game's first successful save.
    file: Option<(FileId, Lock)>,
    /// Earlier contents that the file may still hold instead of `lines`, and that may be
    /// overwritten: moves that were taken back, or a record that ended in half a line when the game
    /// was resumed.
    outdated: Vec<Vec<u8>>,
    /// Whether a move has been taken back since the last save.
    is_rewound: bool,
    knows_cards: BySeat<bool>,
}

impl Journal {
    pub(crate) fn new(library: Library, lines: Lines) -> Self {
        Self {
            library,
            lines,
            file: None,
            outdated: Vec::new(),
            is_rewound: false,
            knows_cards: BySeat::default(),
        }
    }

    pub(crate) fn in_file(self, id: FileId, lock: Lock, found: Vec<u8>) -> Self {
        Self { file: Some((id, lock)), outdated: vec![found], ..self }
    }

    /// The game's file, or `None` until a new game has been saved.
    pub fn id(&self) -> Option<&FileId> {
        self.file.as_ref().map(|(id, _)| id)
    }

    /// Appends any `decisions`, and returns once the whole record is on the disk. `observed`
    /// belongs to the first of the decisions.
    ///
    /// If another program has changed the file, that file is left alone and the game gets a new
    /// one.
    ///
    /// # Errors
    /// If the file cannot be written. Do not pass the same decisions again: the journal keeps them.
    pub fn save(
        &mut self,
        decisions: &[Decision],
        mut observed: Option<Observed>,
    ) -> Result<(), Error> {
        for decision in decisions.iter().cloned() {
            let notes = self.notes(decision.command.seat, observed.take());
            format::write_move(&mut self.lines, Move::Decision(decision, notes));
        }
        disk::check_size(self.lines.bytes())?;
        match self.id().map(|id| self.library.path(id)) {
            Some(path) if self.catch_up(&path)? => {}
            _ => self.move_to_new_file()?,
        }
        self.outdated.clear();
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

    /// Restarts the record, for a take-back. The next save replaces the whole file atomically.
    pub fn rewind(&mut self, setup: &Setup, players: &BySeat<Player>, terms: Terms) {
        let opening = format::write_opening(setup, players, terms);
        self.outdated.push(std::mem::replace(&mut self.lines, opening).bytes().into());
        self.is_rewound = true;
    }

    /// Saves the half-made decision, replacing any draft that was saved before.
    ///
    /// # Errors
    /// If the draft cannot be written.
    pub fn save_draft(&self, saved_draft: &SavedDraft) -> Result<(), Error> {
        let Some(id) = self.id() else { return Ok(()) };
        let json = serde_json::to_vec(saved_draft).map_err(std::io::Error::from)?;
        Ok(disk::replace(&self.library.unconfirmed_path(id), &json)?)
    }

    /// The draft that was last saved, which may no longer be [due](SavedDraft::is_due).
    pub fn saved_draft(&self) -> Option<SavedDraft> {
        let json = disk::read_found(&self.library.unconfirmed_path(self.id()?)).ok()?;
        serde_json::from_slice(&json).ok()
    }

    /// Adds a resignation, which the next save writes. `observed` belongs to the decision that was
    /// pending when the player resigned.
    pub fn resign(&mut self, seat: Seat, observed: Option<Observed>) {
        let notes = self.notes(seat, observed);
        format::write_move(&mut self.lines, Move::Resignation(seat, notes));
    }

    /// Sets which players have seen later cards of the deal. Their moves are marked from now on.
    pub fn set_who_knows_the_cards(&mut self, knows_cards: BySeat<bool>) {
        self.knows_cards = knows_cards;
    }

    fn notes(&self, seat: Seat, observed: Option<Observed>) -> Notes {
        Notes { observed, knew_cards: self.knows_cards[seat] }
    }

    /// Brings the file up to date. Returns `false`, and leaves the file alone, if the file holds
    /// anything that this game never wrote.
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
        if let Some(lacking) = wanted.strip_prefix(&held[..]) {
            file.write_all(lacking)?;
            file.sync_data()?;
        } else if self.outdated.iter().any(|earlier| earlier.starts_with(&held)) {
            // Some of Windows' file systems refuse to replace a file that is open.
            drop(file);
            disk::replace(path, wanted)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn move_to_new_file(&mut self) -> Result<(), Error> {
        let file = self.library.create_file(self.lines.bytes())?;
        if let Some((left, _lock)) = self.file.replace(file) {
            // Delete the old file's draft, which does not belong to whatever that file now holds.
            self.library.forget_unconfirmed(&left);
        }
        Ok(())
    }
}
