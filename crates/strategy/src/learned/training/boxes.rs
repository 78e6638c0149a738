//! The games to train on: every length, and now and then cards that somebody has edited.

use std::sync::Arc;

use omg_model::{Blueprint, Card, CardSet, Dice, Producer, Recipe, Resource, RuleSet, Setup};

const ROUNDS: [u8; 12] = [4, 5, 6, 7, 8, 8, 8, 8, 8, 9, 10, 10];
/// One game in so many has edited cards.
const EDITED: usize = 6;

pub(super) fn standard(rule_set: RuleSet, dice: &mut Dice) -> Setup {
    omg_deck::standard_setup(rule_set, ROUNDS[dice.below(ROUNDS.len())], dice.seed())
}

pub(super) fn any(rule_set: RuleSet, dice: &mut Dice) -> Setup {
    let mut setup = standard(rule_set, dice);
    if dice.below(EDITED) == 0 {
        // Each kind of card is changed in one way, as a person would change it.
        let changes =
            [(); Producer::ALL.len() + 1].map(|()| [dice.below(9), dice.below(5), dice.below(5)]);
        let edit = |card: &Card| {
            edited(
                *card,
                changes[card.producer().map_or(Producer::ALL.len(), |kind| kind as usize)],
            )
        };
        let cards = CardSet::new(
            setup.cards.cards().iter().map(edit).collect(),
            setup.cards.assistants().to_vec(),
        );
        setup.cards = cards.map_or(setup.cards, Arc::new);
    }
    setup
}

fn edited(mut card: Card, [cost, vp, recipe]: [usize; 3]) -> Card {
    if card.producer() == Some(Producer::Charburner) {
        return card;
    }
    card.cost = (usize::from(card.cost) * (6 + cost) / 10) as u8;
    card.vp = card.vp + u8::from(vp == 0) - u8::from(vp == 1);
    if let Blueprint::Producer(_, Recipe::Exactly(needs)) = &mut card.blueprint
        && let Some(most) = Resource::ALL.into_iter().max_by_key(|&resource| needs[resource])
    {
        needs[most] = needs[most] + u8::from(recipe == 0) - u8::from(recipe == 1);
    }
    card
}
