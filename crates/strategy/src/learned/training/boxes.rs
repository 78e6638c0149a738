//! Sets up the games to train on. They have every length, and some have edited cards.

use std::sync::Arc;

use omg_model::{Blueprint, Card, CardSet, Dice, Producer, Recipe, Resource, RuleSet, Setup};

const ROUNDS: [u8; 12] = [4, 5, 6, 7, 8, 8, 8, 8, 8, 9, 10, 10];
/// One game in this many has edited cards.
const EDITED: usize = 4;

/// A change to some cards, of the kind that a person might make.
#[derive(Clone, Copy)]
struct Edit {
    /// The new cost, in tenths of the old cost.
    cost: usize,
    vp: i8,
    needs: i8,
}

pub(super) fn standard(rule_set: RuleSet, dice: &mut Dice) -> Setup {
    omg_deck::standard_setup(rule_set, ROUNDS[dice.below(ROUNDS.len())], dice.seed())
}

/// Sets up a random game. In an edited set, every kind of card is changed a little, and one kind is
/// changed a lot. In half of the edited sets, the whole deck is also changed and made smaller.
pub(super) fn any(rule_set: RuleSet, dice: &mut Dice) -> Setup {
    let mut setup = standard(rule_set, dice);
    if dice.below(EDITED) > 0 {
        return setup;
    }
    let mut edits = [(); Producer::ALL.len() + 1].map(|()| Edit::slight(dice));
    edits[1 + dice.below(Producer::ALL.len())] = Edit::wild(dice);
    let kind = |card: &Card| card.producer().map_or(Producer::ALL.len(), |kind| kind as usize);
    let edited = setup.cards.cards().iter().map(|card| edits[kind(card)].of(*card));
    let mut cards = Vec::from_iter(edited);
    let mut assistants = setup.cards.assistants().to_vec();
    if dice.below(2) == 0 {
        let edit = Edit::sweeping(dice);
        let tenths_kept = 5 + dice.below(12);
        cards.retain(|card| card.resource().is_none() || dice.below(10) < tenths_kept);
        cards.iter_mut().for_each(|card| *card = edit.of(*card));
        assistants.iter_mut().for_each(|it| (it.cost, it.vp) = edit.price(it.cost, it.vp));
    }
    setup.cards = CardSet::new(cards, assistants).map_or(setup.cards, Arc::new);
    setup
}

impl Edit {
    fn slight(dice: &mut Dice) -> Self {
        Self { cost: 6 + dice.below(9), vp: nudge(dice, 5), needs: nudge(dice, 5) }
    }

    fn sweeping(dice: &mut Dice) -> Self {
        Self { cost: 5 + dice.below(14), vp: nudge(dice, 3), needs: nudge(dice, 4) }
    }

    fn wild(dice: &mut Dice) -> Self {
        Self { cost: dice.below(26), vp: dice.below(10) as i8 - 2, needs: 2 * nudge(dice, 4) }
    }

    fn of(self, mut card: Card) -> Card {
        if card.producer() == Some(Producer::Charburner) {
            return card;
        }
        (card.cost, card.vp) = self.price(card.cost, card.vp);
        if let Blueprint::Producer(_, Recipe::Exactly(needs)) = &mut card.blueprint
            && let Some(most) = Resource::ALL.into_iter().max_by_key(|&resource| needs[resource])
        {
            needs[most] = needs[most].saturating_add_signed(self.needs).max(1);
        }
        card
    }

    fn price(self, cost: u8, vp: u8) -> (u8, u8) {
        let cost = (usize::from(cost) * self.cost + 5) / 10;
        (cost.min(CardSet::MAX_COST.into()) as u8, vp.saturating_add_signed(self.vp))
    }
}

/// Gives 1 or -1, each with a chance of one in `times`, and otherwise 0.
fn nudge(dice: &mut Dice, times: usize) -> i8 {
    let roll = dice.below(times);
    i8::from(roll == 0) - i8::from(roll == 1)
}
