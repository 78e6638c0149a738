//! Compares one decision with the best choice, using only what the player knew.

use std::sync::Arc;

use omg_model::{Action, Prompt};
use omg_turn::Game;

use super::{Judged, Kind};
use crate::Cancel;
use crate::choice::Choice;
use crate::coach::rated_choice::RatedChoice;
use crate::coach::{consult, gap, is_mistake};

pub(super) struct Graded {
    pub(super) judged: Judged,
    /// The best choice. This is the player's own choice if that lost nothing.
    pub(super) best: RatedChoice,
    pub(super) chosen: RatedChoice,
}

/// Grades a legal `choice` as the analysis would if the choice had been played.
pub fn judge(game: &Arc<Game>, choice: &Choice, cancel: &Cancel) -> Option<Judged> {
    grade(game, choice, cancel).map(|graded| graded.judged)
}

pub(super) fn grade(game: &Arc<Game>, choice: &Choice, cancel: &Cancel) -> Option<Graded> {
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
        Some(Graded { judged, best: best.clone(), chosen })
    })
}
