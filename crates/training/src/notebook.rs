//! What training remembers, in `training.json`.

use std::collections::BTreeMap;

use chrono::{DateTime, NaiveDate, Utc};
use omg_model::Seat;
use omg_reasons::Skill;
use omg_record::{Overview, PersonId};
use omg_strategy::puzzles::LEVELS;
use serde::{Deserialize, Deserializer, Serialize};

use crate::review::MistakeId;

pub(crate) const VERSION: u64 = 2;

/// How many puzzles of one kind a person must solve to go up a level.
const SOLVED_A_LEVEL: usize = 3;

type Puzzles = BTreeMap<Skill, Progress>;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Notebook {
    /// The state of each mistake that each person has retried. Untried mistakes are not listed.
    mistakes: BTreeMap<PersonId, BTreeMap<MistakeId, Standing>>,
    #[serde(deserialize_with = "puzzles_by_person")]
    puzzles: BTreeMap<PersonId, Puzzles>,
    /// The changes of name, earliest first.
    renames: Vec<Rename>,
    /// The entries from version 1 of the file whose games have not been found yet.
    #[serde(rename = "games", skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) first_version_games: FirstVersionGames,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Standing {
    #[default]
    New,
    /// The person failed the exercise on this day. The mistake comes back on the next day.
    Missed(NaiveDate),
    Solved,
}

/// How far a person has come with one kind of puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub tried: u32,
    /// How many puzzles were solved at the first try.
    pub solved: u32,
}

/// A change of name. The games begun under the name `from` up to the time `at` belong to `to`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Rename {
    pub(crate) from: PersonId,
    pub(crate) to: PersonId,
    pub(crate) at: DateTime<Utc>,
}

/// The mistakes as version 1 stored them, by the game's file name. The value is `None` for a game
/// whose cards the coach cannot judge.
type FirstVersionGames = BTreeMap<String, Option<Vec<FirstVersionMistake>>>;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct FirstVersionMistake {
    pub(crate) seat: Seat,
    pub(crate) place: usize,
    pub(crate) loss: f32,
    pub(crate) skill: Option<Skill>,
    pub(crate) standing: Standing,
}

/// One change to the notebook.
#[derive(Clone, Debug)]
pub(crate) enum Change {
    TriedMistake {
        person: PersonId,
        mistake: MistakeId,
        is_solved: bool,
        today: NaiveDate,
    },
    TriedPuzzle {
        person: PersonId,
        skill: Skill,
        number: u32,
        is_solved: bool,
    },
    Renamed(Rename),
    /// The game of a version 1 entry has been found, so the entry is converted.
    Found {
        file_name: String,
        tried: Vec<(PersonId, MistakeId, Standing)>,
    },
}

impl Notebook {
    pub(crate) fn standing(&self, person: &PersonId, mistake: MistakeId) -> Standing {
        self.mistakes.get(person).and_then(|own| own.get(&mistake)).copied().unwrap_or_default()
    }

    /// Everybody's missed mistakes that are due again today.
    pub(crate) fn missed_before(&self, today: NaiveDate) -> impl Iterator<Item = MistakeId> {
        let all = self.mistakes.values().flatten();
        all.filter(move |(_, standing)| standing.is_back(today)).map(|(&mistake, _)| mistake)
    }

    pub(crate) fn puzzles(&self, person: &PersonId) -> Puzzles {
        self.puzzles.get(person).cloned().unwrap_or_default()
    }

    /// Who sat in a seat, by the name that they have now. `None` for a computer.
    pub(crate) fn person_at(&self, game: &Overview, seat: Seat) -> Option<PersonId> {
        let later = self.renames.iter().filter(|rename| game.terms.started <= Some(rename.at));
        let follow = |person, rename: &Rename| {
            if person == rename.from { rename.to.clone() } else { person }
        };
        Some(later.fold(PersonId::of(&game.players[seat])?, follow))
    }

    pub(crate) fn seat_of(&self, person: &PersonId, game: &Overview) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.person_at(game, seat).as_ref() == Some(person))
    }

    /// Applies one change. Only the first try at a puzzle counts, and only the day's first try at a
    /// mistake, wherever the exercise was started from.
    pub(crate) fn apply(&mut self, change: Change) {
        match change {
            Change::TriedMistake { person, mistake, is_solved, today } => {
                let standing = self.mistakes.entry(person).or_default().entry(mistake).or_default();
                if *standing == Standing::New || standing.is_back(today) {
                    *standing = if is_solved { Standing::Solved } else { Standing::Missed(today) };
                }
            }
            Change::TriedPuzzle { person, skill, number, is_solved } => {
                let progress = self.puzzles.entry(person).or_default().entry(skill).or_default();
                if number >= progress.tried {
                    progress.tried = number.saturating_add(1);
                    progress.solved = progress.solved.saturating_add(is_solved.into());
                }
            }
            Change::Renamed(rename) => {
                let mistakes = self.mistakes.remove(&rename.from).unwrap_or_default();
                self.mistakes.entry(rename.to.clone()).or_default().extend(mistakes);
                let puzzles = self.puzzles.remove(&rename.from).unwrap_or_default();
                add_puzzles(self.puzzles.entry(rename.to.clone()).or_default(), puzzles);
                self.renames.push(rename);
            }
            Change::Found { file_name, tried } => {
                self.first_version_games.remove(&file_name);
                for (person, mistake, standing) in tried {
                    self.mistakes.entry(person).or_default().entry(mistake).or_insert(standing);
                }
            }
        }
    }
}

impl Standing {
    /// Whether a missed mistake is due again. Any other day counts, even an earlier one, because
    /// the clock can go back.
    pub(crate) fn is_back(self, today: NaiveDate) -> bool {
        matches!(self, Self::Missed(day) if day != today)
    }
}

impl Progress {
    /// The level of the next puzzle, counting from 1.
    pub fn level(self) -> usize {
        (1 + self.solved as usize / SOLVED_A_LEVEL).min(LEVELS)
    }
}

/// Reads the puzzle counts, and merges entries for the same person. Version 1 could list one person
/// under two Unicode encodings of their name.
fn puzzles_by_person<'de, D: Deserializer<'de>>(
    json: D,
) -> Result<BTreeMap<PersonId, Puzzles>, D::Error> {
    let mut people = BTreeMap::new();
    for (name, puzzles) in BTreeMap::<String, Puzzles>::deserialize(json)? {
        add_puzzles(people.entry(PersonId::named(&name)).or_default(), puzzles);
    }
    Ok(people)
}

fn add_puzzles(all: &mut Puzzles, more: Puzzles) {
    for (skill, more) in more {
        let own = all.entry(skill).or_default();
        own.tried = own.tried.saturating_add(more.tried);
        own.solved = own.solved.saturating_add(more.solved);
    }
}
