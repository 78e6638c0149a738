//! The lesson's instructions: the control that the teacher points at in the guided rounds, and the
//! goals of the later rounds.

use omg_model::{Assistant, Card, CardId, Good, Input, Mode, Producer, Spot, Staff, Worker};
use omg_words::{name, tr};

use super::{GUIDED_ROUNDS, Pupil};
use crate::game::plan;
use crate::parts::town;

pub(crate) enum Instruction {
    Point(String, Hint),
    Goal { text: String, is_met: bool },
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Hint {
    Building(Spot),
    Card(CardId),
    Keep(CardId),
    Go(plan::TurnStep),
    Work(Mode),
    Answer,
}

impl Pupil<'_> {
    pub(crate) fn next_step(&self) -> Instruction {
        if self.view.table.round > GUIDED_ROUNDS {
            return self.goal();
        }
        let keep = self.keep().filter(|_| self.only != Some(plan::TurnStep::Buy));
        match (self.work().or(keep), self.only) {
            (Some(_), Some(plan::TurnStep::Buy)) => Instruction::Point(
                tr!("Your worker has no building yet. Press 1. Work."),
                Hint::Go(plan::TurnStep::Work),
            ),
            (Some(work), _) => work,
            (None, Some(plan::TurnStep::Work)) => Instruction::Point(
                tr!("The work is planned. Now you may buy one thing. Press Next: Buy."),
                Hint::Go(plan::TurnStep::Buy),
            ),
            (None, _) => self.build().unwrap_or_else(|| self.finalise()),
        }
    }

    fn work(&self) -> Option<Instruction> {
        let newest = self.view.site().vacancies(&[]).iter().last();
        let spot = newest.filter(|_| !self.plan_draft.has_job())?;
        let Worker { mode, .. } = self.forecast?.jobs.best(spot)?;
        let job = self.forecast?.jobs.get(spot, Mode::Efficient)?;
        let is_short = job.outlook?.missing.total() > 0;
        if self.selected != Some(spot) {
            let building = name::card(&self.view.site()[spot].card);
            let text = if is_short {
                tr!(
                    "What is missing may still come with the sunset, and the % is the chance of that. Tap your {}.",
                    building
                )
            } else {
                tr!(
                    "A building needs the resources under its name. They come from the market, or from your hand. Tap your {}.",
                    building
                )
            };
            return Some(Instruction::Point(text, Hint::Building(spot)));
        }
        let text = match mode {
            Mode::Efficient => {
                tr!(
                    "An efficient worker makes 2 goods, but only if nothing is missing. A sloppy one makes 1, and may lack one resource. Press Efficient."
                )
            }
            Mode::Sloppy => tr!(
                "A sloppy worker makes only 1 good, but may lack one resource. That is much safer here. Press Sloppy."
            ),
        };
        Some(Instruction::Point(text, Hint::Work(mode)))
    }

    /// In the last guided round, points at a card to keep: one that is worth building later, and
    /// that the work can do without. The first choice is a card whose chain takes a good that the
    /// town makes, and the second is a card that the work might otherwise spend.
    fn keep(&self) -> Option<Instruction> {
        let view = self.view;
        let cases = &self.forecast?.plan.all;
        let risk = |card: &Card| cases.iter().filter(|it| it.spent_cards.contains(card.id)).count();
        let is_spare =
            |card: &&Card| self.plan_draft.build != Some(card.id) && risk(card) < cases.len();
        let spare = view.cards.faces(view.own.hand).filter(is_spare);
        let card = spare.max_by_key(|card| (self.link(card).is_some(), risk(card) > 0, card.vp))?;
        let text = tr!(
            "Your work spends hand cards when it needs them, but never one that you keep. To save the {} for building, tick Keep under it.",
            name::card(card)
        );
        (view.table.round == GUIDED_ROUNDS && self.plan_draft.plan.orders.keep.is_empty())
            .then_some(Instruction::Point(text, Hint::Keep(card.id)))
    }

    /// In the first round, points at the most expensive affordable card whose chain takes a single
    /// hand card.
    fn build(&self) -> Option<Instruction> {
        let view = self.view;
        // In the first round the worker makes coal, which is worth one coin each.
        let coal =
            self.plan_draft.plan.worker.map_or(0, |worker| Staff::from(worker.mode).output());
        let suits = |card: &&Card| {
            u32::from(card.cost) <= view.site().coins() + u32::from(coal)
                && card.producer().is_some_and(|it| matches!(it.chain(), [Input::Hand(_)]))
        };
        let card = view.cards.faces(view.own.hand).filter(suits).max_by_key(|card| card.cost)?;
        let text = tr!(
            "You may buy only one thing in each round. A building scores VP, and makes dearer goods. Tap the {}.",
            name::card(card)
        );
        (view.table.round == 1 && view.own.slot.is_none() && self.plan_draft.build != Some(card.id))
            .then_some(Instruction::Point(text, Hint::Card(card.id)))
    }

    fn finalise(&self) -> Instruction {
        let is_sure =
            self.forecast.is_some_and(|it| it.plan.is_sure(|case| case.payment.is_some()));
        let text = if self.purchase().is_some() && !is_sure {
            tr!(
                "You pay with your goods after your work, if you have enough. You get no change. Press End Turn."
            )
        } else if self.purchase().is_some() {
            tr!("You pay with your goods after your work, and you get no change. Press End Turn.")
        } else {
            tr!("Tap a card to build it, or save your coins for a better one. Then press End Turn.")
        };
        Instruction::Point(text, Hint::Answer)
    }

    fn goal(&self) -> Instruction {
        let view = self.view;
        let site = self.view.site();
        let plan = self.forecast.map(|forecast| &forecast.plan);
        let pays = plan.is_some_and(|plan| plan.all.iter().any(|case| case.payment.is_some()));
        let goal =
            |text, is_met| Instruction::Goal { text, is_met: is_met && self.plan_draft.has_job() };
        // With two learners, do not send the second after an assistant whom the first may hire.
        let is_free = |it: &Assistant| {
            omg_turn::may_employ(&view, it.id).is_ok()
                && !(self.is_one_of_two && omg_turn::may_be_outbid(&view, it))
        };
        let may_hire = view.table.offer.iter().any(is_free);
        if may_hire && site.assistants().count() == 0 && !view.table.is_final_round() {
            let text = tr!("Goal: hire an assistant, to work a second building every round.");
            return goal(text, pays && self.plan_draft.plan.hire.is_some());
        }
        let mut built = site.iter().filter_map(|(spot, it)| Some((spot, self.link(&it.card)?)));
        if let Some((spot, (customer, good))) = built.next() {
            let made = name::good(customer.good());
            let taken = name::good(good);
            return goal(tr!("Goal: make {} from your own {}.", made, taken), self.may_chain(spot));
        }
        let affordable =
            view.cards.faces(view.own.hand).filter(|it| u32::from(it.cost) <= site.coins());
        match affordable.filter_map(|card| self.link(card)).next() {
            Some((_, good)) if !view.table.is_final_round() => goal(
                tr!("Goal: build something whose chain takes your {}.", name::good(good)),
                pays && self.purchase().is_some_and(|card| self.link(&card).is_some()),
            ),
            _ => goal(tr!("Goal: build something that you can pay for."), pays),
        }
    }

    fn purchase(&self) -> Option<Card> {
        self.plan_draft.build.or(self.view.own.slot).map(|card| self.view.cards[card])
    }

    fn may_chain(&self, spot: Spot) -> bool {
        let mut cases = self.forecast.iter().flat_map(|forecast| &forecast.plan.all);
        cases.any(|case| town::has_chained(&case.account.work, spot))
    }

    /// The card's producer and the good that its chain takes, if the chain takes only one good and
    /// the learner's town makes that good.
    fn link(&self, card: &Card) -> Option<(Producer, Good)> {
        let &[Input::Stock(good)] = card.producer()?.chain() else { return None };
        (!self.view.site().makers(good).is_empty()).then_some((card.producer()?, good))
    }
}
