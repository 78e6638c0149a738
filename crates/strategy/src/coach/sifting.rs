//! A quick rating and a thorough rating, which the search for puzzles uses to filter positions.

use omg_model::View;
use omg_reasons::Skill;

use super::shortlist::gist;
use super::{Judged, consult, consult_with};
use crate::Cancel;
use crate::choice::Choice;
use crate::learned::planner::Effort;

/// How many deals of the next round a second opinion plans.
const DEALS: usize = 48;

/// The skill that would improve `plan`. Returns `None` unless both `plan` and the second-best idea
/// seem to be at least `behind` VP worse than the best plan.
///
/// This is many times as fast as a full grade, and far less reliable.
pub(crate) fn skill_lacking(view: &View, plan: &Choice, behind: f32) -> Option<Skill> {
    consult_with(&Effort::QUICK, view, |coach| {
        let plans = coach.planner.plans();
        let (best, rating) = &plans[0];
        let (_, next) =
            plans.iter().find(|it| gist(view, &it.0, false) != gist(view, best, false))?;
        let own = coach.rate_choice(plan)?;
        if rating.worth - next.worth.max(own.lead) < behind {
            return None;
        }
        let best = coach.planner.choice(best);
        let best = coach.rate_choice(&best)?;
        let change = coach.weightiest_change(&best, &own)?;
        Some(coach.skill(&change, &best, &own))
    })
}

/// The VP by which a mistake's best candidate leads both the other candidates and the player's
/// choice, after looking one round further ahead for each of them.
pub(crate) fn second_opinion(mistake: &Judged, cancel: &Cancel) -> Option<f32> {
    consult(&mistake.game.view(mistake.seat), cancel, |coach| {
        let all = mistake.candidates.iter().chain([&mistake.chosen]);
        let rated: Vec<_> = all.map(|it| coach.rate_choice(&it.choice)).collect::<Option<_>>()?;
        let (leads, endings): (Vec<_>, _) =
            rated.into_iter().map(|it| (it.lead, it.endings)).unzip();
        let mut leads =
            leads.into_iter().zip(coach.planner.surprises(endings, DEALS)).map(|(a, b)| a + b);
        Some(leads.next()? - leads.reduce(f32::max)?)
    })
}
