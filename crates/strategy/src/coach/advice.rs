//! The choices to offer, and how a player's own compares.

use omg_model::{Orders, Question, View};
use omg_reasons::Outline;

use super::rated_choice::RatedChoice;
use super::{Coach, consult, gap, outline};
use crate::Cancel;
use crate::choice::Choice;
use crate::odds::possibilities::committed;

/// One answer to the pending question, beside the best.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub choice: Choice,
    pub outline: Outline,
    /// A plan's own, or what is best held back when it is carried out by hand.
    pub orders: Orders,
    /// The coins that it makes within those, on average.
    pub coins: f32,
    /// The VP by which it is behind the best.
    pub gap: f32,
}

/// A player's own choice beside the best one, each by the lead in VP that it gives.
#[derive(Clone, Debug, PartialEq)]
pub struct Rated {
    pub outline: Outline,
    own: f32,
    best: f32,
}

impl Rated {
    pub fn gap(&self) -> f32 {
        gap(self.best, self.own)
    }
}

/// The best choices that really differ, best first: for a plan, a hand swap or a production by hand,
/// if that is the player's to decide now.
pub fn advise(view: &View, cancel: &Cancel) -> Option<Vec<Candidate>> {
    consult(view, cancel, |coach| {
        let mut leading = coach.leading()?;
        let best = leading[0].lead;
        if view.table.prompt?.question == Question::Plan && view.own.slot.is_some() {
            leading = coach.leading_with_slot()?;
        }
        cancel.check()?;
        coach.candidates(&leading, best)
    })
}

/// `None` unless the `choice` is legal. The best is looked for only if no `earlier` choice has been
/// rated at this decision.
pub fn rate(
    view: &View,
    choice: &Choice,
    earlier: Option<&Rated>,
    cancel: &Cancel,
) -> Option<Rated> {
    check_plan(view, choice)?;
    consult(view, cancel, |coach| {
        let best = earlier.map(|it| it.best).or_else(|| Some(coach.leading()?[0].lead))?;
        let own = coach.answer(choice)?;
        Some(Rated { outline: outline::of(&coach.planner.view, &own)?, own: own.lead, best })
    })
}

/// `None` if the choice is a plan that is not legal.
pub(super) fn check_plan(view: &View, choice: &Choice) -> Option<()> {
    if let Some(plan) = choice.plan() {
        let (own, plan) = committed(view, plan, choice.build)?;
        crate::odds::preview(&View { own: &own, ..*view }, &plan)?;
    }
    Some(())
}

impl Coach<'_> {
    pub(super) fn candidates(&self, leading: &[RatedChoice], best: f32) -> Option<Vec<Candidate>> {
        leading.iter().map(|own| self.candidate(own, best)).collect()
    }

    pub(super) fn candidate(&self, own: &RatedChoice, best: f32) -> Option<Candidate> {
        Some(Candidate {
            choice: own.choice.clone(),
            outline: outline::of(&self.planner.view, own)?,
            orders: own.orders,
            coins: own.mean(|ending| ending.gain),
            gap: gap(best, own.lead),
        })
    }
}
