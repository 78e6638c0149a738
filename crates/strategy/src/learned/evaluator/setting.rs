//! What a player's holdings are judged against: the assistants on offer, and the deck as a whole.

use arrayvec::ArrayVec;
use omg_model::{Assistant, Blueprint, Card, CardSet, Producer, Rules, View};

#[derive(Clone)]
pub(crate) struct Setting<'a> {
    pub(crate) offer: ArrayVec<Assistant, { Rules::ASSISTANTS_ON_OFFER }>,
    pub(super) rules: &'static Rules,
    pub(super) cards: &'a CardSet,
    pub(super) deck: Deck,
}

/// The size of a deck, and the means of its cards' figures.
#[derive(Clone, Copy)]
pub(super) struct Deck {
    pub(super) size: f32,
    pub(super) cost: f32,
    pub(super) vp: f32,
    pub(super) needs: f32,
}

impl<'a> Setting<'a> {
    pub(crate) fn of(view: &View<'a>) -> Self {
        let offer = view.table.offer.clone();
        let cards = &**view.cards;
        Self { offer, rules: view.table.rules(), cards, deck: Deck::of(cards) }
    }
}

impl Deck {
    /// Each card's figures are capped, so that one odd card does not make a whole deck look
    /// strange.
    fn of(set: &CardSet) -> Self {
        let size = set.deck().len() as f32;
        let mean = |most: u16, figure: fn(&Card) -> u16| {
            set.faces(set.deck()).map(|card| f32::from(figure(card).min(most))).sum::<f32>() / size
        };
        let needs = |card: &Card| match card.blueprint {
            Blueprint::Producer(_, recipe) => recipe.total(),
            Blueprint::Office(_) => 5,
        };
        Self {
            size,
            cost: mean(30, |card| card.cost.into()),
            vp: mean(7, |card| card.vp.into()),
            needs: mean(8, needs),
        }
    }
}

/// Whether the deck as a whole is within the range that the evaluator was trained on. If it is not,
/// the evaluator's figures mean nothing, and there is no coach.
pub fn is_familiar(set: &CardSet) -> bool {
    let Deck { size, cost, vp, needs } = Deck::of(set);
    let copies = |kind| set.faces(set.deck()).filter(|it| it.producer() == Some(kind)).count();
    (4.0..=15.0).contains(&cost)
        && (1.5..=4.2).contains(&vp)
        && (3.8..=6.2).contains(&needs)
        && Producer::ALL.into_iter().all(|kind| 3.0 * copies(kind) as f32 <= size)
}
