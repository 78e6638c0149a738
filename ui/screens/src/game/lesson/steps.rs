//! What the teacher asks for next, and the control that does it.

use omg_model::{Card, Good, Input, Mode, Spot, Staff, View, Worker};
use omg_words::{name, tr};

use super::Pupil;
use crate::game::plan::Selection;

pub(crate) type Step = (String, Hint);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Hint {
    Select(Selection),
    Work(Mode),
    Build,
    Offer,
    Hire,
    Advice,
    Answer,
}

impl Pupil<'_> {
    pub(crate) fn next_step(&self) -> Option<Step> {
        let view = &self.view;
        if view.table.is_final_round() && self.intention.plan.worker.is_none() {
            return Some((tr!("This round is yours to plan. Try the advice."), Hint::Advice));
        }
        let purchase = || match view.table.round {
            1 => self.build(self.workshop()?),
            3 => self.hire(),
            4 => self.build(customer(view)?.0),
            _ => None,
        };
        let finalise = || (tr!("Your plan is ready. Press Finalise plan."), Hint::Answer);
        Some(self.work().or_else(purchase).unwrap_or_else(finalise))
    }

    /// The hand card that the teacher would build: one whose chain takes a single card from the hand.
    pub(super) fn workshop(&self) -> Option<Card> {
        let view = &self.view;
        let takes_cards = |card: &&Card| {
            card.producer().is_some_and(|producer| matches!(producer.chain(), [Input::Hand(_)]))
        };
        // In the first round the worker makes coal, at a coin each.
        let coal = self.intention.plan.worker.map_or(0, |worker| Staff::from(worker.mode).output());
        let affordable =
            |card: &&Card| u32::from(card.cost) <= view.site().coins() + u32::from(coal);
        view.cards
            .faces(view.own.hand)
            .filter(takes_cards)
            .filter(affordable)
            .max_by_key(|card| card.cost)
            .copied()
    }

    /// The worker at the newest building that is free.
    pub(super) fn best_worker(&self) -> Option<Worker> {
        let spot = self.view.site().vacancies(&self.intention.plan.moves).iter().last()?;
        self.forecast?.best_job(spot)
    }

    fn work(&self) -> Option<Step> {
        if self.intention.has_job() {
            return None;
        }
        let Worker { spot, mode } = self.best_worker()?;
        Some(match mode {
            _ if self.selection != Selection::Building(spot) => self.tap(spot),
            Mode::Efficient => {
                (tr!("Efficient is likely to bring more here, so press it."), Hint::Work(mode))
            }
            Mode::Sloppy => {
                (tr!("Sloppy is likely to bring more here, so press it."), Hint::Work(mode))
            }
        })
    }

    fn build(&self, card: Card) -> Option<Step> {
        self.view.own.slot.is_none().then(|| {
            if self.selection == Selection::Card(card.id) {
                (tr!("Press Build to commit the {}.", name::card(&card)), Hint::Build)
            } else {
                let text =
                    tr!("Tap the {} in your hand, or drag it to the slot.", name::card(&card));
                (text, Hint::Select(Selection::Card(card.id)))
            }
        })
    }

    fn hire(&self) -> Option<Step> {
        let view = &self.view;
        let is_free = view.own.slot.is_none() && self.intention.plan.hire.is_none();
        let mut offer = view.table.offer.iter().map(|assistant| assistant.id).filter(|_| is_free);
        let assistant = offer.find(|&id| omg_turn::may_employ(view, id).is_ok())?;
        Some(if self.is_placing {
            self.tap(Spot::CHARBURNER)
        } else if self.selection == Selection::Assistant(assistant) {
            (tr!("Press Hire them."), Hint::Hire)
        } else if !self.sees_offer {
            (tr!("Open the assistants, at the top right."), Hint::Offer)
        } else {
            let text = tr!("Tap the assistant who asks for a building that you own.");
            (text, Hint::Select(Selection::Assistant(assistant)))
        })
    }

    fn tap(&self, spot: Spot) -> Step {
        let text = tr!("Tap your {}.", name::card(&self.view.site()[spot].card));
        (text, Hint::Select(Selection::Building(spot)))
    }
}

/// A hand card within the pupil's means whose chain takes just one kind of their goods, and that good.
pub(super) fn customer(view: &View) -> Option<(Card, Good)> {
    let hand = view.cards.faces(view.own.hand);
    hand.filter(|card| u32::from(card.cost) <= view.site().coins()).find_map(|&card| {
        let &[Input::Stock(good)] = card.producer()?.chain() else { return None };
        (!view.site().makers(good).is_empty()).then_some((card, good))
    })
}
