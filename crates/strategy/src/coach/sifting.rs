//! A quicker look and a longer one, for sifting many positions for puzzles.

use omg_model::View;
use omg_reasons::Skill;

use super::shortlist::gist;
use super::skill::skill;
use super::{Judged, consult, consult_with};
use crate::Cancel;
use crate::choice::Choice;
use crate::learned::planner::{Effort, WholePlan};

/// The next rounds that a second opinion plans.
const DEALS: usize = 48;

/// A plan that is made from the best one, and the skill that it lacks. `None` unless it and every
/// other idea seem so many VP `behind`. It is many times as fast as a grade, and far less sure.
pub(crate) fn glimpse(
    view: &View,
    from_best: impl FnOnce(&WholePlan) -> WholePlan,
    behind: f32,
) -> Option<(Choice, Skill)> {
    consult_with(&Effort::QUICK, view, |coach| {
        let plans = coach.planner.plans();
        let (best, other) = (&plans[0].0, from_best(&plans[0].0));
        let (_, next) =
            plans.iter().find(|it| gist(view, &it.0, false) != gist(view, best, false))?;
        if plans[0].1.worth - next.worth.max(coach.planner.rate(&other).worth) < behind {
            return None;
        }
        let [best, other] = [best, &other].map(|it| coach.planner.choice(it));
        let both = [coach.prospect(&best)?, coach.prospect(&other)?];
        let lacked = skill(&best, &other, coach.reasons(&both[0], &both[1])[0])?;
        Some((other, lacked))
    })
}

/// The VP by which the best of a mistake's candidates leads the others and what was chosen, once the
/// next round has been planned after each.
pub(crate) fn second_opinion(mistake: &Judged, cancel: &Cancel) -> Option<f32> {
    consult(&mistake.game.view(mistake.seat), cancel, |coach| {
        let all = mistake.candidates.iter().chain([&mistake.chosen]);
        let prospects: Vec<_> = all.map(|it| coach.prospect(&it.choice)).collect::<Option<_>>()?;
        let (leads, endings): (Vec<_>, _) =
            prospects.into_iter().map(|it| (it.lead, it.endings)).unzip();
        let mut leads =
            leads.into_iter().zip(coach.planner.surprises(endings, DEALS)).map(|(a, b)| a + b);
        Some(leads.next()? - leads.reduce(f32::max)?)
    })
}
