//! What a building, an assistant or a whole hand is worth.

use arrayvec::ArrayVec;
use omg_model::{Assistant, Blueprint, Card, CardId, Gives, Hire, Producer, Recipe};
use omg_model::{Resource, Resources, Rules, Spot, Spots};
use omg_turn::{may_commit, may_employ};
use smallvec::SmallVec;

use super::Judge;
use crate::estimates::chains::Chain;

/// A purchase that the player might aim for.
#[derive(Clone, Copy, Default)]
pub(super) struct Wish {
    pub(super) card: Option<CardId>,
    pub(super) hire: Option<Hire>,
    pub(super) cost: u8,
    /// The purchase's value in coins, after subtracting its price.
    pub(super) worth: f32,
}

/// Facts about the town that are computed once, and then used to value every hand card.
pub(super) struct TownNeeds {
    best_income: f32,
    /// The colours in which one more building would meet an assistant's requirement.
    wanted_colours: Resources,
}

impl Judge<'_> {
    /// Every purchase that the player may aim for. Buying nothing is included, unless a card is
    /// already in the slot.
    pub(super) fn wishes(&self, vacancies: Spots) -> SmallVec<[Wish; 12]> {
        let view = &self.view;
        let town_needs = self.town_needs();
        let mut wishes = SmallVec::new();
        if let Some(card) = view.own.slot {
            wishes.push(Wish { card: None, ..self.building(&view.cards[card], &town_needs) });
            return wishes;
        }
        wishes.push(Wish::default());
        if view.own.hand.iter().next().is_some_and(|card| may_commit(view, card).is_ok()) {
            let cards = view.cards.faces(view.own.hand);
            cards.for_each(|card| wishes.push(self.building(card, &town_needs)));
        }
        if let Some(spot) = self.best_post(vacancies) {
            wishes.extend(self.hires(spot));
        }
        wishes
    }

    pub(super) fn town_needs(&self) -> TownNeeds {
        let view = &self.view;
        let colours = self.site.colours();
        let mut wanted_colours = Resources::NONE;
        let limit = view.table.rules().max_assistants;
        if limit.is_none_or(|limit| self.site.assistants().count() < limit) {
            let lacking = view.table.offer.iter().map(|assistant| assistant.requires - colours);
            lacking.filter(|lacks| lacks.total() == 1).for_each(|lacks| wanted_colours += lacks);
        }
        let best_income = self.incomes.iter().copied().fold(0.0, f32::max);
        TownNeeds { best_income, wanted_colours }
    }

    pub(super) fn building(&self, card: &Card, town_needs: &TownNeeds) -> Wish {
        let weights = self.weights;
        let fodder = card.resource().map_or(0, |resource| self.fodder[resource]);
        let share = if self.rounds_left > 0.0 { weights.fodder } else { weights.final_fodder };
        let mut worth = self.bargain(card.cost, card.vp) - self.card - share * f32::from(fodder);
        if self.rounds_left > 0.0 {
            let mut each_round = match card.blueprint {
                Blueprint::Office(Gives::Draw) => weights.draw_office,
                Blueprint::Office(Gives::Resource(resource)) => {
                    weights.office + weights.office_use * self.buildings_needing(resource)
                }
                Blueprint::Producer(producer, recipe) => {
                    if !self.site.has(producer) {
                        worth += self.production_once(producer);
                    }
                    self.production_each_round(producer, recipe, town_needs.best_income)
                }
            };
            if card.resource().is_some_and(|colour| town_needs.wanted_colours[colour] > 0) {
                each_round += weights.colour;
            }
            worth += self.rounds_left * each_round;
        }
        Wish { card: Some(card.id), hire: None, cost: card.cost, worth }
    }

    /// The assistants that the player may hire, for the building at `spot`.
    pub(super) fn hires(&self, spot: Spot) -> ArrayVec<Wish, { Rules::ASSISTANTS_ON_OFFER }> {
        let weights = self.weights;
        let each_round = weights.assistant
            + weights.assistant_income * self.incomes[spot.index()]
            + weights.next_assistant * f32::from(self.site.assistants().count() > 0)
            + weights.crowding * f32::from(self.site.vacancies(&[]).len() <= 2);
        let work = if self.rounds_left > 0.0 { weights.hire } else { 0.0 };
        let wish = |assistant: &Assistant| Wish {
            card: None,
            hire: Some(Hire { assistant: assistant.id, spot }),
            cost: assistant.cost,
            worth: self.bargain(assistant.cost, assistant.vp)
                + work
                + self.rounds_left * each_round,
        };
        let offer = self.view.table.offer.iter();
        let colours = self.site.colours();
        let in_reach = offer.filter(|assistant| colours.covers(assistant.requires));
        in_reach
            .filter(|assistant| may_employ(&self.view, assistant.id).is_ok())
            .map(wish)
            .collect()
    }

    /// Where an assistant would do the most good.
    pub(super) fn best_post(&self, vacancies: Spots) -> Option<Spot> {
        vacancies.iter().max_by(|&a, &b| self.post_income(a).total_cmp(&self.post_income(b)))
    }

    pub(super) fn post_income(&self, spot: Spot) -> f32 {
        let gain = self.site[spot].card.producer().map_or(0, Producer::chain_gain);
        self.incomes[spot.index()] + self.weights.assistant_chain * f32::from(gain)
    }

    pub(super) fn wants_new_hand(&self) -> bool {
        let view = &self.view;
        let weights = self.weights;
        let town_needs = self.town_needs();
        let budget = self.site.coins() as f32 + weights.swap_hope;
        let affordable = view.cards.faces(view.own.hand).filter(|c| f32::from(c.cost) <= budget);
        let best =
            affordable.map(|card| self.building(card, &town_needs).worth).fold(0.0, f32::max);
        let producers = self.site.buildings().iter().filter_map(|b| b.card.producer());
        let from_hand = producers.map(|producer| {
            (self.runs(producer, self.hand) - self.runs(producer, Resources::NONE))
                * producer.chain_gain()
        });
        let fresh = weights.swap
            + weights.swap_a_card * f32::from(self.hand.total())
            + weights.swap_a_round * self.rounds_left;
        best + weights.swap_chains * f32::from(from_hand.max().unwrap_or(0)) < fresh
    }

    fn bargain(&self, cost: u8, vp: u8) -> f32 {
        let coin = 1.0 + self.weights.interest * self.rounds_left;
        f32::from(vp) * Rules::COINS_A_VP as f32 - f32::from(cost) * coin
    }

    fn production_once(&self, producer: Producer) -> f32 {
        let weights = self.weights;
        let gain = f32::from(producer.chain_gain());
        let is_supplied = Chain::of(producer).good.is_some_and(|good| self.makes(good));
        weights.stocked * f32::from(self.runs(producer, self.hand)) * gain
            + weights.final_customer * f32::from(is_supplied) * gain
            + weights.final_supplier * f32::from(self.onward[producer.good() as usize])
    }

    fn production_each_round(&self, producer: Producer, recipe: Recipe, best: f32) -> f32 {
        let weights = self.weights;
        let good = producer.good() as usize;
        let income = self.income(producer, recipe);
        let worth = weights.upgrade * (income - best).max(0.0)
            + weights.variety * income
            + weights.supplier * f32::from(self.onward[good]);
        if self.site.has(producer) {
            worth * weights.second_copy
        } else {
            worth + weights.kinds[producer as usize]
        }
    }

    fn buildings_needing(&self, resource: Resource) -> f32 {
        let needs = |blueprint: &Blueprint| match *blueprint {
            Blueprint::Producer(_, Recipe::Exactly(needs)) => needs[resource] > 0,
            Blueprint::Producer(_, Recipe::Any(_)) => true,
            Blueprint::Office(_) => false,
        };
        self.site.buildings().iter().skip(1).filter(|b| needs(&b.card.blueprint)).count() as f32
    }
}
