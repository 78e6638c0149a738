//! Explains a gain in a later round by what the best choice leaves the player with after this
//! round.

use omg_model::{Blueprint, CardName, Gives, Good, Input, Producer, Recipe, Site, View};
use omg_reasons::{Cause, Store};

use super::ledger::whole;
use crate::Possibilities;
use crate::coach::rated_choice::RatedChoice;

/// An outcome sets the best choice apart only if its chance is at least this much higher than with
/// the player's own choice.
const MORE_OFTEN: f32 = 0.3;
/// The best choice must leave at least this many more hand cards, or coins, for the number alone to
/// count as a cause.
const MORE_CARDS: u32 = 2;
const MORE_COINS: u32 = 2;
/// A purchase counts as passed up if it is affordable but not made at least this often.
const PASSED_UP: f32 = 0.05;

/// Compares what the best choice and the player's own choice leave after this round.
pub(super) struct Differences<'a> {
    pub(super) view: View<'a>,
    pub(super) best: &'a RatedChoice,
    pub(super) own: &'a RatedChoice,
}

impl Differences<'_> {
    /// Why a building earns more later with the best choice. `by_chain` says that the building's
    /// chain runs more often.
    pub(super) fn cause_of_earning(
        &self,
        producer: Producer,
        by_chain: bool,
        is_built_sooner: bool,
    ) -> Option<Cause> {
        let hand = self.view.own.hand | self.view.own.slot.into_iter().collect();
        let is_in_town = self.view.site().has(producer);
        let mut held =
            self.view.cards.faces(hand).filter(|it| it.producer() == Some(producer)).peekable();
        // The player could not have planned for a card that has not been drawn yet.
        if !is_in_town {
            held.peek()?;
        }
        let inputs = || producer.chain().iter().filter(|_| by_chain);
        let fed = inputs().find_map(|input| match *input {
            Input::Stock(good) => self.makes_more(good).then_some(Cause::Feeds(good)),
            Input::Hand(_) => None,
        });
        let stored = inputs().find_map(|input| {
            self.leaves(match *input {
                Input::Stock(good) => Store::Good(good),
                Input::Hand(resource) => Store::Resource(resource),
            })
        });
        let saved = held.filter(|_| !is_in_town).find_map(|card| self.saves(card.into()));
        (self.builds(producer).then_some(Cause::Built))
            .or(saved)
            .or_else(|| self.leaves(Store::Coins).filter(|_| is_built_sooner))
            .or(fed)
            // If the building is not built yet, leftover goods are more likely to pay for it than
            // to feed its chain.
            .or(stored.filter(|_| is_in_town))
            .or(self.staffs(producer).then_some(Cause::Staffed))
            .or(self.frees(producer).then_some(Cause::Frees))
            .or_else(|| self.supplies(producer))
    }

    /// Why the best choice leads to buying `card` later. A `card` of `None` means an assistant.
    pub(super) fn cause_of_buying(&self, card: Option<CardName>) -> Option<Cause> {
        let is_open = |site: &Site| {
            self.view.table.offer.iter().filter(|it| site.colours().covers(it.requires)).count()
        };
        let unlocks = self.more_often(|site| is_open(site) > is_open(self.view.site()));
        match card {
            Some(card) => self.saves(card),
            None => unlocks.then_some(Cause::Unlocks),
        }
        .or_else(|| self.leaves(Store::Coins))
    }

    /// Every outcome of the player's plan if nothing is held back. `None` unless the plan is under
    /// the tabletop rules, where the coach may go without coins in order to save cards or goods.
    pub(super) fn without_holding_back(&self) -> Option<Possibilities> {
        let own = &self.own.choice;
        let plan = own.plan().filter(|_| !self.view.table.rules().automatic)?;
        Possibilities::of(&self.view, plan, own.build)
    }

    /// Whether the coach would sometimes not make the purchase of the player's plan, although the
    /// player could afford it. Only the tabletop rules leave that choice open.
    pub(super) fn passes_up_purchase(&self) -> bool {
        if self.view.table.rules().automatic {
            return false;
        }
        let Some((purchase, _)) = self.own.purchase() else { return self.own.planned.is_some() };
        let cost = purchase.cost_and_vp(&self.view).map_or(0, |(cost, _)| u32::from(cost));
        let affordable =
            self.own.chance(|ending| ending.left.goods.coins() + ending.paid() >= cost);
        affordable >= self.own.chance_of_buying(purchase) + PASSED_UP
    }

    /// Where the worker goes under the best plan, and under the player's own.
    pub(super) fn workplaces(&self) -> [Option<Producer>; 2] {
        [self.best, self.own]
            .map(|it| self.view.site()[it.choice.plan()?.worker?.spot].card.producer())
    }

    /// Returns the cause `Leaves` if the best choice leaves notably more of `store`.
    pub(super) fn leaves(&self, store: Store) -> Option<Cause> {
        let least = match store {
            Store::Good(_) | Store::Resource(_) => 1,
            Store::Cards => MORE_CARDS,
            Store::Coins => MORE_COINS,
        };
        let [best, own] = [self.best, self.own].map(|it| self.count(store, it));
        (best - own >= 0.5 && whole(best) >= whole(own) + least).then_some(Cause::Leaves(store))
    }

    pub(super) fn count(&self, store: Store, choice: &RatedChoice) -> f32 {
        choice.mean(|ending| match store {
            Store::Good(good) => ending.left.goods[good].into(),
            Store::Resource(kind) => self.view.cards.resources(ending.left.hand)[kind].into(),
            Store::Cards => ending.left.hand.len() as u32,
            Store::Coins => ending.left.goods.coins(),
        })
    }

    /// The chance that the named card is still in the hand, or has been built, after this round.
    pub(super) fn chance_of_having(&self, name: CardName, choice: &RatedChoice) -> f32 {
        choice.chance(|ending| {
            let built = ending.acquired.and_then(|it| it.card());
            let cards = self.view.cards.faces(ending.left.hand | built.into_iter().collect());
            cards.into_iter().any(|card| name == card.into())
        })
    }

    fn saves(&self, name: CardName) -> Option<Cause> {
        let [best, own] = [self.best, self.own].map(|it| self.chance_of_having(name, it));
        (best >= own + MORE_OFTEN).then_some(Cause::Saves(name))
    }

    fn builds(&self, producer: Producer) -> bool {
        let count = |site: &Site| site.producers().filter(|&it| it == producer).count();
        self.more_often(|site| count(site) > count(self.view.site()))
    }

    fn staffs(&self, producer: Producer) -> bool {
        self.more_often(|site| is_staffed(site, producer))
    }

    fn frees(&self, producer: Producer) -> bool {
        self.view.site().has(producer) && self.more_often(|site| !is_staffed(site, producer))
    }

    fn makes_more(&self, good: Good) -> bool {
        Producer::ALL
            .into_iter()
            .any(|it| it.good() == good && (self.builds(it) || self.staffs(it)))
    }

    fn supplies(&self, producer: Producer) -> Option<Cause> {
        let office = self.view.cards[self.best.usual_purchase()?.card()?].blueprint;
        let Blueprint::Office(Gives::Resource(kind)) = office else { return None };
        let is_new = self.more_often(|site| {
            site.office_resources()[kind] > self.view.site().office_resources()[kind]
        });
        let needs_it = self.view.site().buildings().iter().any(|it| {
            matches!(it.card.blueprint, Blueprint::Producer(own, Recipe::Exactly(needs)) if own == producer && needs[kind] > 0)
        });
        (is_new && needs_it).then_some(Cause::Supplies(kind))
    }

    fn more_often(&self, holds: impl Fn(&Site) -> bool) -> bool {
        let chance = |choice: &RatedChoice| choice.chance(|ending| holds(&ending.left.site));
        chance(self.best) >= chance(self.own) + MORE_OFTEN
    }
}

fn is_staffed(site: &Site, producer: Producer) -> bool {
    site.assistants().any(|(spot, _)| site[spot].card.producer() == Some(producer))
}
