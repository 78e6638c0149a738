//! The mistakes that people made in one game.

use omg_model::{Action, Command, Seat};
use omg_reasons::Skill;
use omg_record::DealId;
use omg_session_actor::Finished;
use omg_strategy::coach::{self, Analysis, Judged};
use omg_strategy::{Cancel, Choice};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

pub(crate) const VERSION: u64 = 1;

/// The mistakes found in one game. A review is stored only to avoid analysing the game again.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Review {
    /// The mistakes of the human players, or `None` if the coach cannot judge the game's cards.
    pub(crate) mistakes: Option<Vec<Mistake>>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Mistake {
    pub(crate) id: MistakeId,
    pub(crate) seat: Seat,
    /// The index of the mistake among the game's decisions.
    pub(crate) place: usize,
    /// The VP that the mistake lost.
    pub(crate) loss: f32,
    pub(crate) skill: Option<Skill>,
}

/// A hash of a position and the choice made in it. A practice game therefore shares the ids of its
/// earlier mistakes with the game that it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MistakeId(u64);

impl Review {
    pub(crate) fn of(game: &Finished, analysis: &Analysis) -> Self {
        Self::of_decisions(game, analysis.decisions())
    }

    /// Reviews a game that has no analysis yet. Returns `None` if that is cancelled.
    pub(crate) fn work_out(game: &Finished, cancel: &Cancel) -> Option<Self> {
        let people = Vec::from_iter(Seat::ALL.into_iter().filter(|&it| is_person(game, it)));
        let grades = coach::grades(&game.setup, &game.decisions, &people, cancel)?;
        Some(Self::of_decisions(game, grades.decisions.iter()))
    }

    fn of_decisions<'a>(game: &Finished, all: impl Iterator<Item = &'a Judged>) -> Self {
        let mut mistakes =
            Vec::from_iter(all.filter(|it| it.is_mistake() && is_person(game, it.seat)));
        mistakes.sort_by_key(|it| it.seat.index());
        let mistakes = mistakes.into_iter().map(|judged| Mistake {
            id: MistakeId::of(game, judged.place),
            seat: judged.seat,
            place: judged.place,
            loss: judged.loss(),
            skill: judged.skill,
        });
        Self { mistakes: coach::is_familiar(&game.setup.cards).then(|| mistakes.collect()) }
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = &Mistake> {
        self.mistakes.iter().flatten()
    }
}

fn is_person(game: &Finished, seat: Seat) -> bool {
    game.players[seat].computer.is_none()
}

impl MistakeId {
    /// `training.json` stores this id, so the way that it is computed must never change.
    pub(crate) fn of(game: &Finished, place: usize) -> Self {
        let before = game.decisions.iter().take(place).map(|command| command.action.clone());
        let chosen = choice_at(game, place).into_iter().flat_map(Choice::steps);
        let actions = Vec::from_iter(before.chain(chosen));
        let position = (DealId::of(&game.setup).to_string(), game.setup.rounds, actions);
        Self(xxh3_64(&serde_json::to_vec(&position).unwrap_or_default()))
    }
}

/// The choice that begins at index `place` of the game's decisions. A committed card and the plan
/// after it are one choice.
pub(crate) fn choice_at(game: &Finished, place: usize) -> Option<Choice> {
    Some(match game.decisions.get(place..)? {
        [Command { action: Action::Commit(card), .. }, plan, ..] => {
            Choice { build: Some(*card), action: plan.action.clone() }
        }
        later => later.first()?.action.clone().into(),
    })
}
