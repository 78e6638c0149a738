//! Exercises, in which a person makes a decision with the answer hidden. An exercise is either one
//! of the person's own mistakes or a puzzle.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use chrono::NaiveDate;
use omg_model::{BySeat, Command, Entry, Level, Player, Seat, Setup};
use omg_reasons::Skill;
use omg_record::{FileId, PersonId};
use omg_session_actor::{Error, Finished, Source, think};
use omg_strategy::Choice;
use omg_strategy::coach::{self, Analysis, Judged};
use omg_strategy::puzzles::{Puzzle, puzzle};
use omg_turn::Game;

use crate::Trainer;
use crate::notebook::{Change, Standing};
use crate::profile::Due;
use crate::review::{MistakeId, Review, choice_at};

#[derive(Clone, Debug)]
pub struct Exercise {
    pub origin: Origin,
    pub players: BySeat<Player>,
    /// The game's log up to this decision.
    pub log: Vec<Entry>,
    /// The original mistake, or a puzzle's obvious plan, judged against the best choice.
    pub judged: Judged,
}

#[derive(Clone, Copy, Debug)]
pub enum Origin {
    Mistake(MistakeId),
    Puzzle { skill: Skill, level: usize, number: u32 },
}

/// A series of exercises for one person. It holds the exercises that are still to come.
#[derive(Clone, Debug)]
pub struct Course {
    pub person: Player,
    /// How many exercises the course began with. `None` for puzzles, which never run out.
    pub length: Option<usize>,
    left: Left,
}

#[derive(Clone, Debug)]
enum Left {
    Ready(VecDeque<Exercise>),
    Due(VecDeque<Due>),
    Puzzles(Puzzles),
}

#[derive(Clone, Debug)]
struct Puzzles {
    /// The kind of puzzle to give, or `None` for each kind in turn.
    kind: Option<Skill>,
    /// The number of the next puzzle, for each kind given so far. The notebook's count is not
    /// enough, because the next puzzle is fetched before the current one is tried.
    numbers: BTreeMap<Skill, u32>,
    last: Option<Skill>,
}

impl Course {
    /// A course of one seat's mistakes in a game that has just been analysed. For a saved game,
    /// this also returns the game's review, which the caller should [keep](Trainer::keep_review).
    pub fn of_game(
        game: &Finished,
        analysis: &Analysis,
        seat: Seat,
    ) -> (Self, Option<(FileId, Review)>) {
        let exercises =
            analysis.mistakes(seat).filter_map(|it| Exercise::of_mistake(game, it.clone()));
        let exercises = VecDeque::from_iter(exercises);
        let person = game.players[seat].clone();
        let course = Self { person, length: Some(exercises.len()), left: Left::Ready(exercises) };
        (course, game.id.clone().map(|file| (file, Review::of(game, analysis))))
    }

    pub fn of_due(person: Player, due: Vec<Due>) -> Self {
        Self { person, length: Some(due.len()), left: Left::Due(due.into()) }
    }

    /// An endless course of puzzles of one `kind`, or of mixed kinds if `kind` is `None`.
    pub fn of_puzzles(person: Player, kind: Option<Skill>) -> Self {
        let puzzles = Puzzles { kind, numbers: BTreeMap::new(), last: None };
        Self { person, length: None, left: Left::Puzzles(puzzles) }
    }

    pub fn is_mixed(&self) -> bool {
        matches!(self.left, Left::Puzzles(Puzzles { kind: None, .. }))
    }

    /// The next exercise, if it need not be [fetched](Trainer::next).
    pub fn take_ready(&mut self) -> Option<Exercise> {
        if let Left::Ready(exercises) = &mut self.left { exercises.pop_front() } else { None }
    }
}

impl Exercise {
    fn of_mistake(game: &Finished, judged: Judged) -> Option<Self> {
        let (_, log) = replay(&game.setup, game.decisions.get(..judged.place)?)?;
        let origin = Origin::Mistake(MistakeId::of(game, judged.place));
        Some(Self { origin, players: game.players.clone(), log, judged })
    }
}

impl Trainer {
    /// Fetches a course's next exercise, and returns it with the rest of the course. Returns `None`
    /// at the end of the course.
    pub async fn next(&self, mut course: Course) -> Result<Option<(Exercise, Course)>, Error> {
        let exercise = match &mut course.left {
            Left::Ready(exercises) => exercises.pop_front(),
            Left::Due(due) => self.next_mistake(&course.person, due).await?,
            Left::Puzzles(puzzles) => self.next_puzzle(&course.person, puzzles).await?,
        };
        Ok(exercise.map(|exercise| (exercise, course)))
    }

    /// Grades an answer to an exercise.
    pub async fn judge(&self, game: Arc<Game>, choice: Choice) -> Result<Judged, Error> {
        let judged = think("advice", move |cancel| coach::judge(&game, &choice, cancel));
        judged.await.ok_or(Error::NoAdvice)
    }

    /// Records a try at an exercise, and returns whether the exercise now counts as solved at the
    /// first try.
    pub async fn note_try(
        &self,
        name: &str,
        origin: Origin,
        is_solved: bool,
        today: NaiveDate,
    ) -> Result<bool, Error> {
        let person = PersonId::named(name);
        match origin {
            Origin::Mistake(mistake) => {
                let change =
                    Change::TriedMistake { person: person.clone(), mistake, is_solved, today };
                let notebook = self.keeper.change(vec![change]).await?;
                Ok(notebook.standing(&person, mistake) == Standing::Solved)
            }
            Origin::Puzzle { skill, number, .. } => {
                let before = self.keeper.notebook().await?.puzzles(&person).remove(&skill);
                self.keeper
                    .change(vec![Change::TriedPuzzle { person, skill, number, is_solved }])
                    .await?;
                Ok(is_solved && number >= before.unwrap_or_default().tried)
            }
        }
    }

    /// The next due mistake as an exercise. A mistake whose game cannot be loaded is skipped, and
    /// stays due.
    async fn next_mistake(
        &self,
        person: &Player,
        left: &mut VecDeque<Due>,
    ) -> Result<Option<Exercise>, Error> {
        while let Some(Due { file, place, mistake, today }) = left.pop_front() {
            let Ok(game) = self.session.finished(Source::Saved(file)).await else { continue };
            if MistakeId::of(&game, place) != mistake {
                continue;
            }
            let exercise = think("review", move |cancel| {
                let (before, _) = replay(&game.setup, game.decisions.get(..place)?)?;
                let judged = choice_at(&game, place)
                    .and_then(|it| coach::judge(&Arc::new(before), &it, cancel));
                Some(
                    judged
                        .filter(Judged::is_mistake)
                        .and_then(|it| Exercise::of_mistake(&game, it)),
                )
            });
            match exercise.await.ok_or(Error::NoReview)? {
                Some(exercise) => return Ok(Some(exercise)),
                // The coach has changed since the review and no longer sees a mistake, so mark it
                // solved.
                None => {
                    _ = self.note_try(&person.name, Origin::Mistake(mistake), true, today).await?
                }
            }
        }
        Ok(None)
    }

    async fn next_puzzle(
        &self,
        person: &Player,
        Puzzles { kind, numbers, last }: &mut Puzzles,
    ) -> Result<Option<Exercise>, Error> {
        let mut done = self.keeper.notebook().await?.puzzles(&PersonId::named(&person.name));
        let tried: usize = done.values().map(|progress| progress.tried as usize).sum();
        let turn = last.map_or(tried, |last| last as usize + 1);
        let skill = *last.insert(kind.unwrap_or(Skill::ALL[turn % Skill::ALL.len()]));
        let progress = done.remove(&skill).unwrap_or_default();
        let next = numbers.entry(skill).or_default();
        let level = progress.level();
        let number = progress.tried.max(*next);
        *next = number.saturating_add(1);
        let person = person.clone();
        let exercise = think("advice", move |cancel| {
            let Puzzle { setup, decisions, obvious } = puzzle(skill, level, number, cancel)?;
            let mut players = BySeat::from_fn(|_| Player::rival(Level::Normal));
            players[obvious.seat] = person;
            let (_, log) = replay(&setup, &decisions)?;
            Some(Exercise {
                origin: Origin::Puzzle { skill, level, number },
                players,
                log,
                judged: obvious,
            })
        });
        Ok(exercise.await)
    }
}

fn replay(setup: &Setup, decisions: &[Command]) -> Option<(Game, Vec<Entry>)> {
    let mut game = Game::for_replay(setup);
    decisions.iter().try_for_each(|command| game.replay(command)).ok()?;
    let log = game.take_report().entries;
    Some((game, log))
}
