//! Where the exercises come from, and what is remembered of them.

use std::collections::{BTreeMap, VecDeque};

use chrono::NaiveDate;
use omg_model::{Player, Skill};
use omg_record::GameId;
use omg_record::notebook::{Note, Standing};
use omg_session_actor::{Exercise, Origin, SessionActor};

use super::{Effects, Next, Reply};

pub(crate) struct Course {
    source: Source,
    /// How many exercises it has, if it has an end.
    pub(super) length: Option<usize>,
    /// The VP that the mistakes so far had cost.
    costs: BTreeMap<Skill, f32>,
}

enum Source {
    /// Those of an analysed game, which the notebook may not know yet.
    Game(VecDeque<Exercise>, Option<Note>),
    Due(VecDeque<(GameId, usize)>),
    Puzzles(Skill),
}

impl Course {
    pub(crate) fn of_game(mistakes: Vec<Exercise>, review: Option<Note>) -> Self {
        Self::new(Some(mistakes.len()), Source::Game(mistakes.into(), review))
    }

    pub(crate) fn due(mistakes: Vec<(GameId, usize)>) -> Self {
        Self::new(Some(mistakes.len()), Source::Due(mistakes.into()))
    }

    pub(crate) fn puzzles(skill: Skill) -> Self {
        Self::new(None, Source::Puzzles(skill))
    }

    fn new(length: Option<usize>, source: Source) -> Self {
        Self { source, length, costs: BTreeMap::new() }
    }

    pub(super) fn costliest(&self) -> Option<Skill> {
        self.costs.iter().max_by(|a, b| a.1.total_cmp(b.1)).map(|(&skill, _)| skill)
    }

    /// The one after the `latest`.
    pub(super) fn next(
        &mut self,
        latest: Option<&Origin>,
        person: &Player,
        effects: &mut Effects,
    ) -> Next {
        let _asking = match &mut self.source {
            Source::Game(left, _) => {
                return left.pop_front().map_or(Next::None, |it| Next::Ready(it.into()));
            }
            Source::Due(left) => {
                let Some((game, place)) = left.pop_front() else { return Next::None };
                let ask = async move |session: SessionActor| session.mistake(game, place).await;
                effects.ask(ask, |found| Reply::Exercise(found.map(|it| it.map(Box::new))))
            }
            &mut Source::Puzzles(skill) => {
                let name = person.name.clone();
                let number = match latest {
                    Some(Origin::Puzzle { number, .. }) => Some(number.wrapping_add(1)),
                    _ => None,
                };
                let ask =
                    async move |session: SessionActor| session.puzzle(name, skill, number).await;
                effects.ask(ask, |found| Reply::Exercise(found.map(|it| Some(it.into()))))
            }
        };
        Next::Coming { _asking }
    }

    /// What the notebook is told of a first try.
    pub(super) fn note(
        &mut self,
        Exercise { origin, judged, .. }: &Exercise,
        is_solved: bool,
        person: &Player,
        today: NaiveDate,
    ) -> Vec<Note> {
        if let Some(skill) = judged.skill() {
            *self.costs.entry(skill).or_default() += judged.loss();
        }
        let standing = if is_solved { Standing::Solved } else { Standing::Missed(today) };
        let note = match origin.clone() {
            Origin::Mistake(game) => {
                game.map(|game| Note::Mistake { game, place: judged.place, standing })
            }
            Origin::Puzzle { skill, .. } => {
                Some(Note::Puzzle { name: person.name.clone(), skill, is_solved })
            }
        };
        let review =
            if let Source::Game(_, review) = &mut self.source { review.take() } else { None };
        review.into_iter().chain(note).collect()
    }
}
