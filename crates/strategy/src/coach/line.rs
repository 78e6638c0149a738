//! Where a choice usually leads: it and another are played on, over the same cards.

use omg_model::{Phase, View};
use omg_reasons::{Goal, Line, When};

use super::prospect::Prospect;
use super::{Coach, consult, gap, outline};
use crate::Cancel;
use crate::choice::Choice;
use crate::learned::planner::{Acquired, Future};

/// For each of the two choices. It is about a fifth of a second's work.
const ROUNDS_PLANNED: usize = 72;
const MOST_PURCHASES: usize = 3;
/// The shares of the futures that count as "usually" and as "seldom".
const USUALLY: f32 = 0.6;
const SELDOM: f32 = 0.25;

/// That of the `better` of two legal answers to the pending question.
pub fn line(view: &View, better: &Choice, worse: &Choice, cancel: &Cancel) -> Option<Line> {
    consult(view, cancel, |coach| {
        let (better, worse) = (coach.answer(better)?, coach.answer(worse)?);
        Some(coach.line(&better, &worse))
    })
}

impl Coach<'_> {
    /// There is none in the final round, nor for a swap, which may leave any cards.
    fn line(&mut self, better: &Prospect, worse: &Prospect) -> Line {
        let view = self.planner.view;
        if view.table.is_final_round() || view.table.phase < Phase::Planning {
            return Line::default();
        }
        let [own, other] = self.planner.futures([&better.endings, &worse.endings], ROUNDS_PLANNED);
        let mut goals = Vec::new();
        for goal in own.iter().flat_map(|it| &it.purchases).filter_map(|&it| goal(&view, it?)) {
            if !goals.contains(&goal) && share(&view, &own, goal) >= USUALLY {
                goals.push(goal);
            }
        }
        let mut dated = Vec::from_iter(goals.iter().map(|&goal| (date(&view, &own, goal), goal)));
        dated.sort_by(|a, b| a.0.0.total_cmp(&b.0.0));
        dated.truncate(MOST_PURCHASES);
        // Of two that are as good, what one lacks would be only half of the story.
        let is_better = gap(better.lead, worse.lead) > 0.0;
        // One assistant in place of another is no loss.
        let hires_as_many = hires(&own) - hires(&other) < USUALLY - SELDOM;
        let is_missed = |&goal: &Goal| {
            is_better
                && share(&view, &other, goal) <= SELDOM
                && !(hires_as_many && matches!(goal, Goal::Assistant(_)))
        };
        Line {
            gains: dated
                .iter()
                .filter(|it| it.0.1 != When::Now)
                .map(|it| it.1)
                .filter(is_missed)
                .collect(),
            purchases: dated.into_iter().map(|((_, when), goal)| (goal, when)).collect(),
            last_round: more_at_last(&own, &other).filter(|_| is_better),
        }
    }
}

/// `None` for a card that has yet to be drawn.
fn goal(view: &View, acquired: Acquired) -> Option<Goal> {
    match acquired {
        Acquired::Card(card) => (view.own.hand.contains(card) || view.own.slot == Some(card))
            .then(|| Goal::Card((&view.cards[card]).into())),
        Acquired::Assistant(hire) => outline::helper(view, hire.assistant).map(Goal::Assistant),
    }
}

/// For each future that reaches the goal, in how many rounds, and whether that is its last.
fn reached(view: &View, futures: &[Future], wanted: Goal) -> Vec<(usize, bool)> {
    let each = futures.iter().filter_map(|Future { purchases, .. }| {
        let wait =
            purchases.iter().position(|it| it.and_then(|it| goal(view, it)) == Some(wanted))?;
        Some((wait, wait + 1 == purchases.len()))
    });
    each.collect()
}

fn share(view: &View, futures: &[Future], goal: Goal) -> f32 {
    reached(view, futures, goal).len() as f32 / futures.len() as f32
}

/// How many assistants are hired, on average.
fn hires(futures: &[Future]) -> f32 {
    let purchases = futures.iter().flat_map(|it| it.purchases.iter().flatten());
    purchases.filter(|it| it.card().is_none()).count() as f32 / futures.len() as f32
}

/// The mean wait for a goal, and when it is mostly reached.
fn date(view: &View, futures: &[Future], goal: Goal) -> (f32, When) {
    let times = reached(view, futures, goal);
    let mostly =
        |holds: fn(&&(usize, bool)) -> bool| 2 * times.iter().filter(holds).count() > futures.len();
    let when = match () {
        () if mostly(|it| it.0 == 0) => When::Now,
        () if mostly(|it| it.0 == 1) => When::Next,
        () if mostly(|it| it.1) => When::Last,
        () => When::Later,
    };
    (times.iter().map(|it| it.0 as f32).sum::<f32>() / times.len() as f32, when)
}

/// So few futures are noisy, so the difference must be three of its standard errors.
fn more_at_last(own: &[Future], other: &[Future]) -> Option<u32> {
    let more = || own.iter().zip(other).map(|(a, b)| a.last_gain as f32 - b.last_gain as f32);
    let count = own.len() as f32;
    let mean = more().sum::<f32>() / count;
    let variance = more().map(|it| (it - mean).powi(2)).sum::<f32>() / (count - 1.0);
    (mean >= 2.0 && mean > 3.0 * (variance / count).sqrt()).then(|| mean.round() as u32)
}
