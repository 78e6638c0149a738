//! A quick rating and a thorough rating, which the search for puzzles uses to filter positions.

use omg_model::{Mode, View};
use omg_reasons::Skill;

use super::rated_choice::RatedChoice;
use super::shortlist::gist;
use super::{Coach, Judged, consult, consult_with};
use crate::Cancel;
use crate::choice::Choice;
use crate::learned::planner::{Effort, PlanAndCard};

/// How many deals of the next round a second opinion plans.
const DEALS: usize = 48;
/// A change that gains fewer VP than this by itself is unlikely to be what a position is about.
const PROMISING: f32 = 0.25;

/// Whether a `plan` seems to fall short for lack of a `skill`, with the plan and every other idea at
/// least so many VP `behind` the best. This is many times as fast as a grade, and far less sure.
pub(crate) fn seems_to_lack(skill: Skill, view: &View, plan: &Choice, behind: f32) -> bool {
    let lacking = consult_with(&Effort::QUICK, view, |coach| {
        let own = coach.rate_choice(plan)?;
        if gain_of_obvious_mend(skill, coach, &own).is_some_and(|gain| gain < PROMISING) {
            return None;
        }
        let plans = coach.planner.plans();
        let (best, rating) = &plans[0];
        let (_, next) =
            plans.iter().find(|it| gist(view, &it.0, false) != gist(view, best, false))?;
        if rating.worth - next.worth.max(own.lead) < behind {
            return None;
        }
        let best = coach.planner.choice(best);
        let best = coach.rate_choice(&best)?;
        let change = coach.weightiest_change(&best, &own)?;
        Some(coach.skill(&change, &best, &own))
    });
    lacking == Some(skill)
}

/// The VP that a plan gains by the one change that a `skill` stands for. Trying that change is much
/// quicker than finding the best plan. `None` for a skill that stands for many changes.
fn gain_of_obvious_mend(skill: Skill, coach: &mut Coach, own: &RatedChoice) -> Option<f32> {
    let mut mended = PlanAndCard { plan: own.choice.plan()?.clone(), build: own.choice.build };
    match skill {
        Skill::Mode => {
            let mode = &mut mended.plan.worker.as_mut()?.mode;
            *mode = if *mode == Mode::Sloppy { Mode::Efficient } else { Mode::Sloppy };
        }
        Skill::Keeping => mended = coach.planner.with_best_orders(mended),
        _ => return None,
    }
    Some(coach.planner.rate(&mended).worth - own.lead)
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
