//! The score to expect of the other player, whose hand is dealt afresh from the unseen cards.

use std::rc::Rc;

use omg_model::{CardId, Cards, Dice, Phase, Rules, View};

use super::Planner;
use crate::learned::evaluator::{Clock, Holdings, PAR};

#[derive(Default)]
pub(super) struct Rival {
    pub(super) has_produced: bool,
    score: f32,
    /// What one more building of the player's does to it, by bringing the end nearer.
    hurried: f32,
}

impl Planner<'_> {
    pub(super) fn size_up_rival(&mut self) -> Rival {
        let view = self.view;
        let hands = self.effort.hands;
        let table = view.table;
        let built = view.site().buildings().len();
        let area = &table.areas[view.seat.other()];
        let has_produced = table.phase == Phase::ProductionResolution && view.seat != table.first;
        // Until then, they are judged as they stood before the deal.
        let is_dealt = !has_produced && table.phase != Phase::Preparation;
        let dealt = if is_dealt { Rules::CARDS_A_ROUND } else { 0 };
        let size = (area.hand_size + u8::from(area.slot_filled)).saturating_sub(dealt);
        let [now, later] = [built, built + 1].map(|built| Clock::after(table, built));

        let mut unseen = Vec::from_iter(view.unseen().iter());
        let site = Rc::new(area.site.clone());
        let goods = area.site.goods();
        // If they build too, the player's building may not bring the end any nearer.
        let mut grown = Rc::clone(&site);
        let builds = buildings(&view) > site.buildings().len();
        if builds && !table.is_final_round() {
            let card = deal(&mut unseen, 1, &mut self.dice);
            view.cards.faces(card).for_each(|card| Rc::make_mut(&mut grown).build(*card));
        }
        let mut score = 0.0;
        let mut hurried = 0.0;
        for _ in 0..hands {
            let hand = deal(&mut unseen, size.into(), &mut self.dice);
            let mut held = Holdings { site: Rc::clone(&site), goods, hand };
            let expect = |held: &_, clock| self.evaluator.expect(held, clock, &self.setting);
            score += expect(&held, if has_produced { now } else { now.earlier() });
            // Otherwise the difference would only be the network's noise.
            if self.is_a_race() {
                held.site = Rc::clone(&grown);
                hurried += expect(&held, later) - expect(&held, now);
            }
        }
        let par = if is_dealt { PAR } else { 0.0 };
        Rival { has_produced, score: score / hands as f32 + par, hurried: hurried / hands as f32 }
    }
}

impl Rival {
    pub(super) fn score(&self, if_built: bool) -> f32 {
        self.score + if if_built { self.hurried } else { 0.0 }
    }
}

/// The buildings that they are likely to end this round with. Ending the game is not presumed.
pub(super) fn buildings(view: &View) -> usize {
    let area = &view.table.areas[view.seat.other()];
    let built = area.site.buildings().len();
    let has_yet_to_plan = view.table.phase == Phase::Planning && view.seat == view.table.first;
    built
        + usize::from(area.slot_filled || (has_yet_to_plan && built + 1 < Rules::BUILDINGS_TO_END))
}

/// So many of the `cards`, at random.
pub(crate) fn deal(cards: &mut [CardId], count: usize, dice: &mut Dice) -> Cards {
    (0..count.min(cards.len())).map(|place| draw(cards, place, dice)).collect()
}

/// One step of a shuffle.
pub(super) fn draw<T: Copy>(cards: &mut [T], place: usize, dice: &mut Dice) -> T {
    cards.swap(place, place + dice.below(cards.len() - place));
    cards[place]
}
