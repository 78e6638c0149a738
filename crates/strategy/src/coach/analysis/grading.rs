//! Compares a decision with the best choice, using only what the player knew.

use std::sync::Arc;

use omg_model::{Action, Command, Prompt, Resources, Seat, Setup};
use omg_turn::Game;

use super::history::History;
use super::{Judged, Kind, PlanIncome};
use crate::Cancel;
use crate::choice::Choice;
use crate::coach::rated_choice::RatedChoice;
use crate::coach::{consult, gap, is_familiar, is_mistake};

pub(super) struct Graded {
    pub(super) judged: Judged,
    /// The best choice. This is the player's own choice if that lost nothing.
    pub(super) best: RatedChoice,
    pub(super) chosen: RatedChoice,
    /// The player's own plan, rated again with the sunset known, if a sunset was given.
    pub(super) after_sunset: Option<RatedChoice>,
}

/// The part of an analysis that an export and a player's training need.
#[derive(Clone, Debug)]
pub struct Grades {
    /// The judged decisions, in the order in which they were made.
    pub decisions: Vec<Judged>,
    pub incomes: Vec<PlanIncome>,
}

/// Judges the decisions of some `seats` exactly as [`analyse`](super::analyse) does. It is quicker,
/// because it does not measure luck or the chance of winning.
pub fn grades(
    setup: &Setup,
    decisions: &[Command],
    seats: &[Seat],
    cancel: &Cancel,
) -> Option<Grades> {
    let History { rounds, incomes, .. } = History::of(setup, decisions)?;
    let rounds = if is_familiar(&setup.cards) { &rounds[..] } else { &[] };
    let turns =
        rounds.iter().flat_map(|it| it.swaps.iter().chain(&it.plans).chain(&it.productions));
    let turns = turns.filter(|turn| seats.contains(&turn.seat));
    let decisions = turns.map(|it| judge(&it.game, &it.choice, cancel)).collect::<Option<_>>()?;
    Some(Grades { decisions, incomes })
}

/// Grades a legal `choice` as the analysis would if the choice had been played.
pub fn judge(game: &Arc<Game>, choice: &Choice, cancel: &Cancel) -> Option<Judged> {
    grade(game, choice, None, cancel).map(|graded| graded.judged)
}

pub(super) fn grade(
    game: &Arc<Game>,
    choice: &Choice,
    sunset: Option<Resources>,
    cancel: &Cancel,
) -> Option<Graded> {
    let Prompt { seat, decision, .. } = game.prompt()?;
    consult(&game.view(seat), cancel, |coach| {
        let leading = coach.leading()?;
        let chosen = coach.rate_choice(choice)?;
        let is_behind = |a: &RatedChoice, b: &RatedChoice| gap(b.lead, a.lead) > 0.0;
        let best = if is_behind(&chosen, &leading[0]) { &leading[0] } else { &chosen };
        let is_mistake = is_mistake(gap(best.lead, chosen.lead), game.table().rules());
        let change = is_mistake.then(|| coach.weightiest_change(best, &chosen)).flatten();
        let kind = match choice.action {
            Action::SwapHand(_) => Kind::Swap,
            Action::Produce(_) if best.usual_purchase() == chosen.usual_purchase() => {
                Kind::Production
            }
            Action::Produce(_) => Kind::Purchase,
            _ => Kind::Plan,
        };
        let judged = Judged {
            round: game.table().round,
            seat,
            kind,
            chosen: coach.candidate(&chosen, leading[0].lead)?,
            skill: change.as_ref().map(|change| coach.skill(change, best, &chosen)),
            change,
            candidates: coach.candidates(&leading, leading[0].lead)?,
            game: game.clone(),
            place: decision as usize,
        };
        let after_sunset = sunset.and_then(|sunset| {
            coach.planner.reveal(sunset);
            coach.rate_choice(choice)
        });
        Some(Graded { judged, best: best.clone(), chosen, after_sunset })
    })
}
