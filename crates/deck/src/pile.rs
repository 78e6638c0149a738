use omg_model::{CardId, Cards, Dice};

/// The draw pile. A byte counts its cards, so that no draw needs a bounds check.
#[derive(Clone, Debug)]
pub(crate) struct Pile {
    cards: [CardId; Cards::CAPACITY],
    len: u8,
}

impl Pile {
    /// The cards of a [`CardSet`](omg_model::CardSet), in order of their ids.
    #[inline]
    pub(crate) fn new(cards: Cards) -> Self {
        let mut pile = Self { cards: [CardId(0); Cards::CAPACITY], len: 0 };
        let mut len = 0;
        cards.for_each(|card| {
            pile.cards[usize::from(len)] = card;
            len += 1;
        });
        pile.len = len;
        pile
    }

    #[inline]
    pub(crate) fn len(&self) -> u8 {
        self.len
    }

    pub(crate) fn cards(&self) -> &[CardId] {
        &self.cards[..self.len.into()]
    }

    /// Picks a card uniformly, and takes it if it is `wanted`. The last card fills its place.
    #[inline(always)]
    pub(crate) fn take(
        &mut self,
        dice: &mut Dice,
        wanted: impl Fn(CardId) -> bool,
    ) -> Option<CardId> {
        let place = usize::from(dice.below(self.len.into()) as u8);
        let (card, last) = (self.cards[place], self.len.checked_sub(1)?);
        wanted(card).then(|| {
            (self.cards[place], self.len) = (self.cards[usize::from(last)], last);
            card
        })
    }
}
