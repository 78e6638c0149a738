//! The choices to offer, and how a player's own compares.

use omg_model::{Orders, Question, View};
use omg_reasons::{Outline, Reason};

use super::prospect::Prospect;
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
    /// What the first candidate has that it lacks. The first has none.
    pub reasons: Vec<Reason>,
}

/// A player's own choice beside the best one, each by the lead in VP that it gives.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rated {
    own: f32,
    best: f32,
}

impl Rated {
    pub fn gap(self) -> f32 {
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
    earlier: Option<Rated>,
    cancel: &Cancel,
) -> Option<Rated> {
    if let Some(plan) = choice.plan() {
        let (own, plan) = committed(view, plan, choice.commit)?;
        crate::odds::preview(&View { own: &own, ..*view }, &plan)?;
    }
    consult(view, cancel, |coach| {
        let best = earlier.map(|it| it.best).or_else(|| Some(coach.leading()?[0].lead))?;
        Some(Rated { own: coach.answer(choice)?.lead, best })
    })
}

impl Coach<'_> {
    pub(super) fn candidates(&mut self, leading: &[Prospect], best: f32) -> Option<Vec<Candidate>> {
        let each = leading.iter().enumerate().map(|(rank, own)| {
            let reasons = (rank > 0).then(|| self.reasons(&leading[0], own));
            self.candidate(own, best, reasons.unwrap_or_default())
        });
        each.collect()
    }

    pub(super) fn candidate(
        &self,
        own: &Prospect,
        best: f32,
        reasons: Vec<Reason>,
    ) -> Option<Candidate> {
        Some(Candidate {
            choice: own.choice.clone(),
            outline: outline::of(&self.planner.view, own)?,
            orders: own.orders,
            coins: own.mean(|ending| ending.gain),
            gap: gap(best, own.lead),
            reasons,
        })
    }
}
