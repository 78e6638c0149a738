//! A decision to be made with the answer hidden: a mistake of one's own, or a puzzle.

use std::sync::Arc;

use omg_model::{Action, BySeat, Command, Entry, Level, Player, Setup, Skill};
use omg_record::GameId;
use omg_record::notebook::{Note, Progress, Standing};
use omg_strategy::Choice;
use omg_strategy::coach::{self, Judged};
use omg_strategy::puzzles::{LEVELS, Puzzle, puzzle};
use omg_turn::Game;

use crate::thinking::think;
use crate::{Error, Finished, SessionActor};

/// So many solved puzzles of a kind make the next ones harder.
const SOLVED_A_LEVEL: usize = 3;

#[derive(Clone, Debug)]
pub struct Exercise {
    pub origin: Origin,
    pub players: BySeat<Player>,
    /// The game's, so far.
    pub log: Vec<Entry>,
    /// What was played, or the obvious plan, against the answer.
    pub judged: Judged,
}

#[derive(Clone, Debug)]
pub enum Origin {
    /// `None` if its game has no file.
    Mistake(Option<GameId>),
    Puzzle {
        skill: Skill,
        level: usize,
        number: u32,
    },
}

/// How hard a person's puzzles are, from 1.
pub fn level(progress: Progress) -> usize {
    (1 + progress.solved as usize / SOLVED_A_LEVEL).min(LEVELS)
}

impl Finished {
    pub fn exercise(&self, judged: Judged) -> Option<Exercise> {
        let (_, log) = replay(&self.setup, self.decisions.get(..judged.place)?)?;
        let (origin, players) = (Origin::Mistake(self.id.clone()), self.players.clone());
        Some(Exercise { origin, players, log, judged })
    }

    /// The whole choice that begins at that `place`.
    fn choice(&self, place: usize) -> Option<Choice> {
        Some(match self.decisions.get(place..)? {
            [Command { action: Action::Commit(card), .. }, plan, ..] => {
                Choice { commit: Some(*card), action: plan.action.clone() }
            }
            later => later.first()?.action.clone().into(),
        })
    }
}

impl SessionActor {
    /// `None` if it is a mistake no longer, as when the coach has changed. It then counts as solved.
    pub async fn mistake(&self, id: GameId, place: usize) -> Result<Option<Exercise>, Error> {
        let game = Finished::recorded(Some(id.clone()), &self.finished(id.clone()).await?);
        let exercise = think("review", move |cancel| {
            let graded = || {
                let (before, _) = replay(&game.setup, game.decisions.get(..place)?)?;
                coach::judge(&Arc::new(before), &game.choice(place)?, cancel)
            };
            Some(graded().filter(Judged::is_mistake).and_then(|judged| game.exercise(judged)))
        });
        let exercise = exercise.await.ok_or(Error::NoReview)?;
        if exercise.is_none() {
            let standing = Standing::Solved;
            self.take_notes(vec![Note::Mistake { game: id, place, standing }]).await?;
        }
        Ok(exercise)
    }

    /// One at the level of the person of that `name`. With no `number`, it is the first that they have not tried.
    pub async fn puzzle(
        &self,
        name: String,
        skill: Skill,
        number: Option<u32>,
    ) -> Result<Exercise, Error> {
        let done =
            self.take_notes(Vec::new()).await?.puzzles(&name).remove(&skill).unwrap_or_default();
        let (level, number) = (level(done), number.unwrap_or(done.tried));
        let exercise = think("advice", move |cancel| {
            let Puzzle { setup, decisions, obvious } = puzzle(skill, level, number, cancel)?;
            let mut players = BySeat::from_fn(|_| Player::rival(Level::Normal));
            players[obvious.seat] = Player { name, computer: None };
            let (_, log) = replay(&setup, &decisions)?;
            Some(Exercise {
                origin: Origin::Puzzle { skill, level, number },
                players,
                log,
                judged: obvious,
            })
        });
        exercise.await.ok_or(Error::NoPuzzle)
    }

    /// Grades an answer to an exercise.
    pub async fn judge(&self, game: Arc<Game>, choice: Choice) -> Result<Judged, Error> {
        let judged = think("advice", move |cancel| coach::judge(&game, &choice, cancel));
        judged.await.ok_or(Error::NoAdvice)
    }
}

fn replay(setup: &Setup, decisions: &[Command]) -> Option<(Game, Vec<Entry>)> {
    let mut game = Game::for_replay(setup);
    decisions.iter().try_for_each(|command| game.replay(command)).ok()?;
    let log = game.take_report().entries;
    Some((game, log))
}
