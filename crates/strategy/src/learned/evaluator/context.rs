//! The network's inputs that belong to neither player: the assistants on offer, and averages over
//! the whole deck.

use arrayvec::ArrayVec;
use omg_model::{Assistant, Blueprint, Card, CardSet, Producer, Rules, View};

#[derive(Clone)]
pub(crate) struct EvaluationContext<'a> {
    pub(crate) offer: ArrayVec<Assistant, { Rules::ASSISTANTS_ON_OFFER }>,
    pub(super) rules: &'static Rules,
    pub(super) cards: &'a CardSet,
    pub(super) deck: DeckStats,
}

/// The number of cards in a deck, and the cards' average cost, VP and number of resources needed.
#[derive(Clone, Copy)]
pub(super) struct DeckStats {
    pub(super) size: f32,
    pub(super) mean_cost: f32,
    pub(super) mean_vp: f32,
    pub(super) mean_resources_needed: f32,
}

impl<'a> EvaluationContext<'a> {
    pub(crate) fn of(view: &View<'a>) -> Self {
        let offer = view.table.offer.clone();
        let cards = &**view.cards;
        Self { offer, rules: view.table.rules(), cards, deck: DeckStats::of(cards) }
    }
}

impl DeckStats {
    /// Each card's values are capped, so that one extreme card cannot move an average outside the
    /// range that the network was trained on.
    fn of(set: &CardSet) -> Self {
        let size = set.deck().len() as f32;
        let mean = |most: u16, figure: fn(&Card) -> u16| {
            set.faces(set.deck()).map(|card| f32::from(figure(card).min(most))).sum::<f32>() / size
        };
        let needs = |card: &Card| match card.blueprint {
            Blueprint::Producer(_, recipe) => recipe.total(),
            // An office needs no resources, so count it as a typical building.
            Blueprint::Office(_) => 5,
        };
        Self {
            size,
            mean_cost: mean(30, |card| card.cost.into()),
            mean_vp: mean(7, |card| card.vp.into()),
            mean_resources_needed: mean(8, needs),
        }
    }
}

/// Whether the deck is similar to the decks that the network was trained on. With any other deck,
/// the network's ratings are unreliable, so the coach is turned off.
pub fn is_familiar(set: &CardSet) -> bool {
    let DeckStats { size, mean_cost, mean_vp, mean_resources_needed } = DeckStats::of(set);
    let copies = |kind| set.faces(set.deck()).filter(|it| it.producer() == Some(kind)).count();
    (4.0..=15.0).contains(&mean_cost)
        && (1.5..=4.2).contains(&mean_vp)
        && (3.8..=6.2).contains(&mean_resources_needed)
        && Producer::ALL.into_iter().all(|kind| 3.0 * copies(kind) as f32 <= size)
}
