//! The rules of thumb, one of the two engines: formulas that value every choice in coins, and the
//! search that `hard` runs on top of them.
//!
//! The formulas guide `easy` and `normal`, pick the choices that are worth searching, and make
//! every move in the search's play-outs. They therefore have to be fast.

mod plans;
mod playout;
mod production;
mod purchases;
pub(crate) mod search;
mod staffing;
#[cfg(test)]
mod tuning;
mod weights;

use omg_model::{Action, Blueprint, Good, Goods, Producer, Question, Recipe, Resources};
use omg_model::{Rules, Site, View};

pub(crate) use self::weights::Weights;
use crate::choice::Choice;
use crate::estimates::{chains::Chain, chances};

/// A choice, and its value according to the rules of thumb.
pub(crate) struct Shortlisted {
    pub(crate) choice: Choice,
    pub(crate) worth: f32,
}

/// Values one player's choices, from a summary of their position.
pub(crate) struct Judge<'a> {
    view: View<'a>,
    weights: &'a Weights,
    site: &'a Site,
    /// The rounds after this one that are worth planning for. It is 0 only in the final round.
    rounds_left: f32,
    /// What a hand card is worth.
    card: f32,
    hand: Resources,
    goods: Goods,
    /// For each good, the most coins that any chain in the town gains from one unit of that good.
    onward: [u8; Good::ALL.len()],
    /// For each resource, the most coins that any chain in the town gains from a hand card of that
    /// resource. The Charburner's chain is not counted.
    fodder: Resources,
    /// For each spot, the coins that the building makes in a typical round with the worker.
    incomes: [f32; Site::CAPACITY],
}

impl<'a> Judge<'a> {
    pub(crate) fn new(view: &View<'a>, weights: &'a Weights) -> Self {
        let site = view.site();
        let rounds_left = rounds_left(view, weights);
        let hand = view.cards.resources(view.own.hand);
        let cards = f32::from(hand.total() + u16::from(view.own.slot.is_some())).max(1.0);
        let card = weights.card + weights.card_a_round * rounds_left + weights.last_card / cards;
        let mut judge = Self {
            view: *view,
            weights,
            site,
            rounds_left,
            card: if view.table.is_final_round() { 0.0 } else { card },
            hand,
            goods: site.goods(),
            onward: Default::default(),
            fodder: Resources::NONE,
            incomes: Default::default(),
        };
        for producer in site.buildings().iter().filter_map(|building| building.card.producer()) {
            let chain = Chain::of(producer);
            if let Some(card) = chain.card.filter(|_| producer != Producer::Charburner) {
                judge.fodder[card] = judge.fodder[card].max(producer.chain_gain() as u8);
            }
            for good in [chain.good, chain.second].into_iter().flatten() {
                judge.onward[good as usize] = judge.onward[good as usize].max(chain.gain_an_input);
            }
        }
        for (spot, building) in site.iter() {
            if let Blueprint::Producer(producer, recipe) = building.card.blueprint {
                judge.incomes[spot.index()] = judge.income(producer, recipe);
            }
        }
        judge
    }

    /// The choice that looks best. `None` for a fee or a discard, which the resolver decides.
    pub(crate) fn best_choice(&self, question: Question) -> Option<Choice> {
        match question {
            Question::SwapHand => Some(Action::SwapHand(self.wants_new_hand()).into()),
            Question::Plan => Some(self.best_plan()),
            Question::Produce => Some(self.best_production()),
            Question::PayForMoves { .. } | Question::Discard { .. } => None,
        }
    }

    /// The choices that deserve a closer look, the most promising first.
    pub(crate) fn shortlist(&self, question: Question) -> Vec<Shortlisted> {
        let mut choices = match question {
            Question::SwapHand => Vec::from([false, true].map(|swap| Shortlisted {
                choice: Action::SwapHand(swap).into(),
                worth: if swap == self.wants_new_hand() { 1.0 } else { 0.0 },
            })),
            Question::Plan => self.plans(),
            Question::Produce => self.productions(),
            Question::PayForMoves { .. } | Question::Discard { .. } => Vec::new(),
        };
        choices.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        choices
    }

    /// The coins that a building would make in a typical round, with the worker.
    #[inline]
    fn income(&self, producer: Producer, recipe: Recipe) -> f32 {
        let weights = self.weights;
        let chain = Chain::of(producer);
        let is_supplied = self.makes(chain.good.unwrap_or(Good::Coal));
        let runs = [1.0, weights.hand_runs][usize::from(chain.card.is_some())]
            * [1.0, weights.second_runs][usize::from(chain.second.is_some())]
            * [1.0, weights.stock_runs][usize::from(chain.good.is_some())]
            * f32::from(is_supplied);
        let made = f32::from(2 * producer.good().value()) + runs * f32::from(producer.chain_gain());
        chances::of(recipe.missing(self.site.office_resources())).sloppy_over_whole_market * made
    }

    fn makes(&self, good: Good) -> bool {
        !self.site.makers(good).is_empty()
    }

    /// How many times the `producer`'s chain could run on `hand` and the goods now held.
    #[inline]
    fn runs(&self, producer: Producer, hand: Resources) -> u16 {
        Chain::of(producer).runs(hand, &self.goods)
    }
}

fn rounds_left(view: &View, weights: &Weights) -> f32 {
    let table = view.table;
    let built = table.areas.0.iter().map(|area| area.site.buildings().len()).max().unwrap_or(0);
    let by_building = 1.0 + weights.pace * Rules::BUILDINGS_TO_END.saturating_sub(built + 1) as f32;
    let by_the_clock = table.last_round.map(|last| f32::from(last.saturating_sub(table.round)));
    by_the_clock.map_or(by_building, |rounds| rounds.min(by_building))
}
