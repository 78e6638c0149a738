//! Dealing by key: each draw has its own order of the cards, and takes the first that nobody has seen.

use omg_model::{CardId, Cards, Destination, Key, Setup};

/// A draw pile whose faces are not settled until they are seen.
#[derive(Clone, Debug)]
pub(crate) struct KeyedPile {
    seed: u64,
    /// The bits of a byte that can name a card of the set.
    mask: u8,
    pub(crate) cards: Cards,
    pub(crate) len: u8,
    /// For each card, whether it is in the pile, or left it face down and is still a good or a discard.
    /// This is read far more often than it is changed, and a table is quicker to read than a set.
    is_unseen: [bool; Cards::CAPACITY],
    round: u16,
    /// How many cards each destination has had in that round.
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

    /// Takes out what set-up has dealt: the `hands`, and the `goods` face down.
    pub(crate) fn deal_out(&mut self, hands: Cards, goods: Cards) {
        hands.for_each(|card| self.is_unseen[usize::from(card.0)] = false);
        self.cards -= hands | goods;
        self.len = self.cards.len() as u8;
    }

    /// The pile must be empty.
    pub(crate) fn refill(&mut self, discards: Cards) {
        self.cards = discards;
        self.len = discards.len() as u8;
        discards.for_each(|card| self.is_unseen[usize::from(card.0)] = true);
    }

    /// Any card will do, since it stays unseen.
    #[inline]
    pub(crate) fn take_face_down(&mut self) -> Option<CardId> {
        let card = self.cards.iter().next()?;
        self.cards -= Cards::of(card);
        self.len -= 1;
        Some(card)
    }

    /// The card that is drawn. If that had left the pile face down, the second must take its place.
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

    /// The key's bits name cards at random, a byte each. Their first mentions are a uniform shuffle, as
    /// a Fisher-Yates order is, but only the few that are looked at cost anything.
    #[inline(always)]
    fn first_unseen(&self, key: Key) -> CardId {
        let mut attempt = 0;
        loop {
            let named =
                key.bits(self.seed, attempt).to_le_bytes().map(|byte| CardId(byte & self.mask));
            // All eight are tested, since stopping at the first is a branch that cannot be predicted.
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
