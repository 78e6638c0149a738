//! Estimates the rival's final score. The rival's hand is secret, so it is dealt at random from the
//! unseen cards.

use omg_model::{CardId, Cards, Dice, Phase, Rules, Site, View};

use super::Planner;
use crate::learned::evaluator::{Clock, PAR, TownEvaluator};

#[derive(Default)]
pub(super) struct Rival {
    pub(super) has_produced: bool,
    score: f32,
    /// How the rival's score changes if the player builds, and so brings the end of the game
    /// nearer.
    hurried: f32,
}

impl Planner<'_> {
    pub(super) fn size_up_rival(&mut self) -> Rival {
        let view = self.view;
        let table = view.table;
        let built = view.site().buildings().len();
        let area = &table.areas[view.seat.other()];
        let has_produced = table.phase == Phase::Production && view.seat != table.first;
        // Until the rival has produced, they are rated as they stood before this round's deal.
        let is_dealt = !has_produced && table.phase != Phase::Preparation;
        let dealt = if is_dealt { Rules::CARDS_A_ROUND } else { 0 };
        let size = (area.hand_size + u8::from(area.slot_filled)).saturating_sub(dealt);
        let [now, later] = [built, built + 1].map(|built| Clock::after(table, built));

        let mut unseen = Vec::from_iter(view.unseen().iter());
        let site = &area.site;
        let goods = site.goods();
        // If the rival builds too, the player's building may not bring the end any nearer.
        let mut grown = site.clone();
        let builds = buildings(&view) > site.buildings().len();
        if builds && !table.is_final_round() {
            let card = deal(&mut unseen, 1, &mut self.dice);
            view.cards.faces(card).for_each(|card| grown.build(*card));
        }
        let hands = Vec::from_iter(
            (0..self.effort.hands).map(|_| deal(&mut unseen, size.into(), &mut self.dice)),
        );
        let mean_score = |site: &Site, clock: Clock| {
            let evaluator = TownEvaluator::new(self.evaluator, site, clock, &self.context);
            hands.iter().map(|&hand| evaluator.expect(&goods, hand)).sum::<f32>()
                / hands.len() as f32
        };
        let score = mean_score(site, if has_produced { now } else { now.earlier() });
        // Unless building can end the game, the difference would be only the network's noise.
        let hurried = if self.is_a_race() {
            mean_score(&grown, later) - mean_score(&grown, now)
        } else {
            0.0
        };
        let par = if is_dealt { PAR } else { 0.0 };
        Rival { has_produced, score: score + par, hurried }
    }
}

impl Rival {
    pub(super) fn score(&self, if_built: bool) -> f32 {
        self.score + if if_built { self.hurried } else { 0.0 }
    }
}

/// The number of buildings with which the rival is likely to end this round. A rival who has yet to
/// plan is assumed to build, unless that would end the game.
pub(super) fn buildings(view: &View) -> usize {
    let area = &view.table.areas[view.seat.other()];
    let built = area.site.buildings().len();
    let has_yet_to_plan = view.table.phase == Phase::Planning && view.seat == view.table.first;
    built
        + usize::from(area.slot_filled || (has_yet_to_plan && built + 1 < Rules::BUILDINGS_TO_END))
}

/// Deals `count` of the `cards` at random.
pub(crate) fn deal(cards: &mut [CardId], count: usize, dice: &mut Dice) -> Cards {
    (0..count.min(cards.len())).map(|place| draw(cards, place, dice)).collect()
}

/// One step of a Fisher-Yates shuffle: moves a random later card to `place`, and returns it.
pub(super) fn draw<T: Copy>(cards: &mut [T], place: usize, dice: &mut Dice) -> T {
    cards.swap(place, place + dice.below(cards.len() - place));
    cards[place]
}
