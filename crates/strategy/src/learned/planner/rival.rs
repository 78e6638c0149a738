//! The score to expect of the other player, whose hand is dealt afresh from the unseen cards.

use omg_model::{CardId, Cards, Dice, Phase, Rules, View};

use crate::learned::evaluator::{Clock, Evaluator, Holdings, PAR};

/// How far to trust what a shorter game does to the rival. With full trust, two experts would each
/// wait for the other to end it.
const TRUST: f32 = 0.6;

#[derive(Default)]
pub(super) struct Rival {
    pub(super) has_produced: bool,
    score: f32,
    /// What one more building of the player's does to it, by bringing the end nearer.
    hurried: f32,
}

impl Rival {
    pub(super) fn new(view: &View, evaluator: &Evaluator, hands: usize, dice: &mut Dice) -> Self {
        let (table, built) = (view.table, view.site().buildings().len());
        let area = &table.areas[view.seat.other()];
        let has_produced = table.phase == Phase::ProductionResolution && view.seat != table.first;
        // Until then, they are judged as they stood before the deal.
        let dealt = if has_produced || table.phase == Phase::Preparation {
            0
        } else {
            Rules::CARDS_A_ROUND
        };
        let size = (area.hand_size + u8::from(area.slot_filled)).saturating_sub(dealt);
        let [now, later] = [built, built + 1].map(|built| Clock::after(table, built));

        let (goods, mut unseen) = (area.site.goods(), Vec::from_iter(view.unseen().iter()));
        let (mut score, mut hurried) = (0.0, 0.0);
        for _ in 0..hands {
            let holdings = Holdings {
                site: &area.site,
                goods: &goods,
                hand: deal(&mut unseen, size.into(), dice),
            };
            let expect =
                |clock| evaluator.expect(&holdings, clock, table, view.cards) / hands as f32;
            score +=
                if has_produced { expect(now) } else { expect(now.earlier()) + PAR / hands as f32 };
            // Where the rounds will run out first, the difference would only be the network's noise.
            if now.rounds.is_none_or(|rounds| rounds + built > Rules::BUILDINGS_TO_END) {
                hurried += TRUST * (expect(later) - expect(now));
            }
        }
        Self { has_produced, score, hurried }
    }

    pub(super) fn score(&self, if_built: bool) -> f32 {
        self.score + if if_built { self.hurried } else { 0.0 }
    }
}

/// The buildings that they are likely to end this round with. Ending the game is not presumed.
pub(super) fn buildings(view: &View) -> usize {
    let area = &view.table.areas[view.seat.other()];
    let (built, has_yet_to_plan) = (
        area.site.buildings().len(),
        view.table.phase == Phase::Planning && view.seat == view.table.first,
    );
    built
        + usize::from(area.slot_filled || (has_yet_to_plan && built + 1 < Rules::BUILDINGS_TO_END))
}

/// So many of the `cards`, at random.
pub(super) fn deal(cards: &mut [CardId], count: usize, dice: &mut Dice) -> Cards {
    (0..count.min(cards.len())).map(|place| draw(cards, place, dice)).collect()
}

/// One step of a shuffle.
pub(super) fn draw<T: Copy>(cards: &mut [T], place: usize, dice: &mut Dice) -> T {
    cards.swap(place, place + dice.below(cards.len() - place));
    cards[place]
}
