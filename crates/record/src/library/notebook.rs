//! What training remembers: each game's mistakes, and how far the puzzles have come.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use chrono::NaiveDate;
use omg_model::{Seat, Skill};
use serde::{Deserialize, Serialize};

use super::{GameId, Library};
use crate::Error;
use crate::disk::{self, Lock};
use crate::versioned::{self, Versioned};

const VERSION: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notebook {
    /// By the name of the game's file. One with cards that the coach cannot judge has `None`.
    games: BTreeMap<String, Option<Vec<Mistake>>>,
    /// By [`omg_words::name_key`].
    puzzles: BTreeMap<String, BTreeMap<Skill, Progress>>,
}

/// One that a person made.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    pub seat: Seat,
    /// How many decisions came before it.
    pub place: usize,
    /// In VP.
    pub loss: f32,
    pub skill: Option<Skill>,
    pub standing: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    New,
    /// It comes back after this day.
    Missed(NaiveDate),
    Solved,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub tried: u32,
    /// At the first try.
    pub solved: u32,
}

/// One change. Each is made to the file as it then is, so that another window's changes stay.
#[derive(Clone, Debug)]
pub enum Note {
    /// It is passed over if the game is known already.
    Reviewed(GameId, Option<Vec<Mistake>>),
    Mistake {
        game: GameId,
        place: usize,
        standing: Standing,
    },
    Puzzle {
        name: String,
        skill: Skill,
        is_solved: bool,
    },
    /// By the name of its file.
    Forgotten(String),
}

impl Notebook {
    pub fn has_reviewed(&self, game: &GameId) -> bool {
        self.games.contains_key(&game.name())
    }

    /// `None` unless the game has been reviewed, and could be judged.
    pub fn mistakes(&self, game: &GameId) -> Option<&[Mistake]> {
        self.games.get(&game.name())?.as_deref()
    }

    /// The names of their files.
    pub fn games(&self) -> impl Iterator<Item = &str> {
        self.games.keys().map(String::as_str)
    }

    /// How many mistakes, of anybody's, have come back.
    pub fn missed_before(&self, today: NaiveDate) -> usize {
        let is_back = |it: &&Mistake| matches!(it.standing, Standing::Missed(day) if day != today);
        self.games.values().flatten().flatten().filter(is_back).count()
    }

    pub fn puzzles(&self, name: &str) -> BTreeMap<Skill, Progress> {
        self.puzzles.get(&omg_words::name_key(name)).cloned().unwrap_or_default()
    }

    pub fn take(&mut self, note: Note) {
        match note {
            Note::Reviewed(game, mistakes) => _ = self.games.entry(game.name()).or_insert(mistakes),
            Note::Mistake { game, place, standing } => {
                let all = self.games.get_mut(&game.name()).into_iter().flatten().flatten();
                all.filter(|it| it.place == place).for_each(|it| it.standing = standing);
            }
            Note::Puzzle { name, skill, is_solved } => {
                let own = self.puzzles.entry(omg_words::name_key(&name)).or_default();
                own.entry(skill).or_default().count(is_solved);
            }
            Note::Forgotten(file) => _ = self.games.remove(&file),
        }
    }
}

impl Progress {
    fn count(&mut self, is_solved: bool) {
        self.tried = self.tried.wrapping_add(1);
        self.solved = self.solved.saturating_add(is_solved.into());
    }
}

impl Library {
    /// It is empty if there is no file.
    ///
    /// # Errors
    /// If the file cannot be used. It is then moved aside, where no later save will replace it.
    pub fn notebook(&self) -> Result<Notebook, Error> {
        versioned::or_set_aside(&self.notebook_path(), read)
    }

    /// Gives the notebook as it then is.
    ///
    /// # Errors
    /// As [`Library::notebook`], or if the disk refuses. None of the notes is then taken.
    pub fn take_notes(&self, notes: &[Note]) -> Result<Notebook, Error> {
        let _lock = Lock::wait_for(&self.notebook_path().with_extension("lock"));
        let mut contents = self.notebook()?;
        let before = contents.clone();
        notes.iter().for_each(|note| contents.take(note.clone()));
        if contents != before {
            let json = serde_json::to_vec(&Versioned { version: VERSION, contents: &contents });
            disk::replace(&self.notebook_path(), &json.map_err(std::io::Error::from)?)?;
        }
        Ok(contents)
    }

    pub(super) fn has_noted(&self, game: &GameId) -> bool {
        read(&self.notebook_path()).is_ok_and(|notebook| notebook.has_reviewed(game))
    }

    fn notebook_path(&self) -> PathBuf {
        self.root().join("training.json")
    }
}

/// It grows with the games, so it has no limit of size.
fn read(path: &Path) -> Result<Notebook, Error> {
    versioned::parse(&disk::read_whole(path)?, VERSION)
}
