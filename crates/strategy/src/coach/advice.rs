//! Advice during a game: the best choices, and how the player's own choice compares with them.

use omg_model::{Orders, Question, View};
use omg_reasons::Outline;

use super::rated_choice::RatedChoice;
use super::{Coach, consult, gap, outline};
use crate::Cancel;
use crate::choice::Choice;
use crate::odds::possibilities::committed;

/// One answer to the pending question, and how it compares with the best answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub choice: Choice,
    pub outline: Outline,
    /// The plan's orders. If production is by hand, these stand for what is best held back.
    pub orders: Orders,
    /// The mean coins that the choice produces under `orders`.
    pub coins: f32,
    /// The VP by which this choice is behind the best choice.
    pub gap: f32,
}

/// The rating of a player's own choice and of the best choice, each as an expected lead in VP.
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

/// The best few choices that really differ from each other, best first. Returns `None` unless the
/// player is being asked to plan, to swap their hand or to produce by hand.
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

/// Rates the player's `choice`, or returns `None` if the choice is not legal. Passing an `earlier`
/// rating from the same decision saves searching for the best choice again.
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

/// Returns `None` if the choice is an illegal plan.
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
