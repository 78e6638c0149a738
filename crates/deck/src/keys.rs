//! Dealing by key: each draw puts the cards in its own random order, and takes the first card whose
//! face nobody has seen.

use omg_model::{CardId, Cards, Destination, Key, Setup};

/// A draw pile for dealing by key. Which card is where is decided only when a face is seen.
#[derive(Clone, Debug)]
pub(crate) struct KeyedPile {
    seed: u64,
    /// The bit mask that cuts a random byte down to the bits that this set's card ids use.
    mask: u8,
    pub(crate) cards: Cards,
    pub(crate) len: u8,
    /// For each card, whether it can be drawn: it is in the pile, or it left the pile face down and
    /// is still a good or a discard. This is an array because it is read far more often than it is
    /// changed, and an array is quicker to read than a bit set.
    is_unseen: [bool; Cards::CAPACITY],
    round: u16,
    /// How many cards have been drawn for each destination in `round`.
    drawn: [u8; Destination::COUNT],
}

impl KeyedPile {
    pub(crate) fn new(setup: &Setup) -> Self {
        let cards = setup.cards.deck();
        let mut is_unseen = [false; Cards::CAPACITY];
        cards.for_each(|card| is_unseen[usize::from(card.0)] = true);
        Self {
            seed: setup.seed,
            mask: (setup.cards.cards().len().next_power_of_two() - 1) as u8,
            cards,
            len: cards.len() as u8,
            is_unseen,
            round: 0,
            drawn: [0; Destination::COUNT],
        }
    }

    /// Removes the cards that set-up dealt. The `hands` count as seen, and the `goods` do not.
    pub(crate) fn deal_out(&mut self, hands: Cards, goods: Cards) {
        hands.for_each(|card| self.is_unseen[usize::from(card.0)] = false);
        self.cards -= hands | goods;
        self.len = self.cards.len() as u8;
    }

    /// Makes the `discards` the new draw pile. The pile must be empty.
    pub(crate) fn refill(&mut self, discards: Cards) {
        self.cards = discards;
        self.len = discards.len() as u8;
        discards.for_each(|card| self.is_unseen[usize::from(card.0)] = true);
    }

    /// Takes a card whose face stays unseen, so it does not matter which card is taken.
    #[inline]
    pub(crate) fn take_face_down(&mut self) -> Option<CardId> {
        let card = self.cards.iter().next()?;
        self.cards -= Cards::of(card);
        self.len -= 1;
        Some(card)
    }

    /// Draws a card for `destination`. If the drawn card had already left the pile face down, also
    /// returns a card from the pile, which must take the drawn card's place.
    #[inline(always)]
    pub(crate) fn take(
        &mut self,
        round: u16,
        destination: Destination,
    ) -> Option<(CardId, Option<CardId>)> {
        if self.len == 0 {
            return None;
        }
        let key = self.next_key(round, destination);
        let card = self.first_unseen(key);
        self.is_unseen[usize::from(card.0)] = false;
        if !self.cards.contains(card) {
            return Some((card, self.take_face_down()));
        }
        self.cards -= Cards::of(card);
        self.len -= 1;
        Some((card, None))
    }

    #[inline]
    fn next_key(&mut self, round: u16, destination: Destination) -> Key {
        if round != self.round {
            self.round = round;
            self.drawn = [0; Destination::COUNT];
        }
        let place = self.drawn[destination.index()];
        self.drawn[destination.index()] = place.wrapping_add(1);
        Key { round, destination, place }
    }

    /// The first unseen card in the random order that `key` gives. Each byte of the key's random
    /// bits names a card. The order in which the cards are first named is a uniform shuffle, like
    /// Fisher-Yates, but only the start of that order has to be computed.
    #[inline(always)]
    fn first_unseen(&self, key: Key) -> CardId {
        let mut attempt = 0;
        loop {
            let named =
                key.bits(self.seed, attempt).to_le_bytes().map(|byte| CardId(byte & self.mask));
            // Test all eight bytes, because stopping at the first hit is an unpredictable branch.
            let hits = named.iter().rfold(0u8, |hits, &card| {
                hits << 1 | u8::from(self.is_unseen[usize::from(card.0)])
            });
            if let Some(&card) = named.get(hits.trailing_zeros() as usize) {
                return card;
            }
            attempt += 1;
        }
    }
}
