//! The deck's state: dealing the set-up, drawing, discarding and reshuffling.

use std::sync::Arc;

use arrayvec::ArrayVec;
use omg_model::{
    Assistant, AssistantId, BySeat, Card, CardId, CardSet, Cards, Destination, Dice, Piles, Rules,
    Seat, Setup, Stream,
};

use crate::keys::KeyedPile;
use crate::pile::Pile;

/// The draw pile, the discards and the assistants not yet offered.
///
/// The draw pile is not shuffled in advance. Each draw picks uniformly from the cards that are
/// left, which is one step of a Fisher-Yates shuffle. The pile therefore has no order that could
/// leak, and shuffling costs nothing.
///
/// When the rules deal by key, any card whose face nobody has seen can be drawn. That includes a
/// card that left the pile face down, as a good. A card from the pile then takes the drawn card's
/// place.
#[derive(Clone, Debug)]
pub struct Deck {
    setup: Setup,
    draw: DrawPile,
    discards: Cards,
    discard_count: u8,
    assistants: ArrayVec<AssistantId, { CardSet::MAX_ASSISTANTS }>,
    dice: Dice,
    assistant_dice: Dice,
}

#[derive(Clone, Debug)]
enum DrawPile {
    Shuffled(Pile),
    Keyed(KeyedPile),
}

/// The first player, and the cards that each player starts the game with.
#[derive(Clone, Debug)]
pub struct Opening {
    pub first: Seat,
    pub charburners: BySeat<Card>,
    pub coal: BySeat<[CardId; Rules::OPENING_COAL as usize]>,
    pub hands: BySeat<Cards>,
    pub piles: Piles,
}

/// What a card is drawn for.
#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    /// The card will lie face down as a good.
    Good,
    Seen {
        round: u16,
        destination: Destination,
    },
}

/// The result of drawing one card.
#[derive(Clone, Copy, Debug)]
pub struct Draw {
    /// The card that was drawn, or `None` if both piles are empty.
    pub card: Option<CardId>,
    /// If `card` was lying on a building as a good, the card that must replace it there.
    pub stand_in: Option<CardId>,
    /// How many discards were shuffled into a new draw pile before this draw.
    pub recycled: u8,
    pub piles: Piles,
}

impl Deck {
    /// The whole deck, before set-up.
    pub fn new(setup: &Setup) -> Self {
        let assistants = setup.cards.assistants().iter().map(|assistant| assistant.id);
        let mut deck = Self::arranged(setup, Cards::NONE, Cards::NONE, assistants);
        deck.draw = match setup.rules().deals_by_key {
            true => DrawPile::Keyed(KeyedPile::new(setup)),
            false => DrawPile::Shuffled(Pile::new(setup.cards.deck())),
        };
        deck
    }

    /// A deck in the middle of a game, for a search. A search has no need to deal by key, so this
    /// deck always draws from an ordinary pile.
    pub fn arranged(
        setup: &Setup,
        draw: Cards,
        discards: Cards,
        assistants: impl IntoIterator<Item = AssistantId>,
    ) -> Self {
        Self {
            setup: setup.clone(),
            draw: DrawPile::Shuffled(Pile::new(draw)),
            discards,
            discard_count: discards.len() as u8,
            assistants: assistants.into_iter().collect(),
            dice: Dice::new(setup.seed, Stream::Draws),
            assistant_dice: Dice::new(setup.seed, Stream::Assistants),
        }
    }

    /// Deals the set-up from a [new](Deck::new) deck. [`CardSet`] guarantees enough cards for this.
    pub fn open(&mut self) -> Opening {
        let cards = Arc::clone(&self.setup.cards);
        let offices_allowed = self.setup.rules().offices_in_opening_hand;
        let mut dice = Dice::new(self.setup.seed, Stream::SetUp);
        let first = Seat::ALL[dice.below(2)];

        let mut spare = Pile::new(cards.charburners());
        let charburners = BySeat::from_fn(|_| {
            cards[spare.take(&mut dice, |_| true).expect("a card set has two Charburners")]
        });
        let mut pile = Pile::new(cards.deck());
        let mut deal = |any_card: bool| loop {
            let is_wanted = |card: CardId| any_card || cards[card].producer().is_some();
            assert!(pile.len() > 0, "a new deck has enough cards for set-up");
            if let Some(card) = pile.take(&mut dice, is_wanted) {
                break card;
            }
        };
        let mut hands = BySeat([Cards::NONE; 2]);
        for hand in &mut hands.0 {
            (0..Rules::OPENING_HAND).for_each(|_| hand.insert(deal(offices_allowed)));
        }
        let mut coal = BySeat([[CardId::default(); Rules::OPENING_COAL as usize]; 2]);
        coal.0.as_flattened_mut().fill_with(|| deal(true));
        match &mut self.draw {
            DrawPile::Shuffled(rest) => *rest = pile,
            DrawPile::Keyed(rest) => {
                let goods = coal.0.as_flattened().iter().copied().collect();
                rest.deal_out(hands[Seat::A] | hands[Seat::B], goods);
            }
        }
        Opening { first, charburners, coal, hands, piles: self.piles() }
    }

    /// Draws a card. If the draw pile is empty, the discards first become the new draw pile.
    #[inline(always)]
    pub fn draw(&mut self, purpose: Purpose) -> Draw {
        let recycled = if self.piles().draw == 0 { self.recycle() } else { 0 };
        let (card, mut stand_in) = match (&mut self.draw, purpose) {
            (DrawPile::Shuffled(pile), _) => (pile.take(&mut self.dice, |_| true), None),
            (DrawPile::Keyed(pile), Purpose::Good) => (pile.take_face_down(), None),
            (DrawPile::Keyed(pile), Purpose::Seen { round, destination }) => pile
                .take(round, destination)
                .map_or((None, None), |(card, stand_in)| (Some(card), stand_in)),
        };
        if let Some((card, spare)) = card.zip(stand_in)
            && self.discards.contains(card)
        {
            self.discards = (self.discards - Cards::of(card)) | Cards::of(spare);
            stand_in = None;
        }
        Draw { card, stand_in, recycled, piles: self.piles() }
    }

    #[inline]
    pub fn discard(&mut self, cards: Cards) -> Piles {
        self.discards |= cards;
        self.discard_count += cards.len() as u8;
        self.piles()
    }

    /// Turns up the next assistant, if any is left.
    #[inline]
    pub fn next_assistant(&mut self) -> Option<Assistant> {
        let id = self.assistants.swap_pop(self.assistant_dice.below(self.assistants.len()))?;
        self.setup.cards.assistants().get(usize::from(id.0)).copied()
    }

    #[inline]
    pub fn piles(&self) -> Piles {
        let draw = match &self.draw {
            DrawPile::Shuffled(pile) => pile.len(),
            DrawPile::Keyed(pile) => pile.len,
        };
        Piles { draw, discard: self.discard_count }
    }

    /// Every card in either pile.
    pub fn contents(&self) -> impl Iterator<Item = CardId> {
        let draw = match &self.draw {
            DrawPile::Shuffled(pile) => pile.cards().to_vec(),
            DrawPile::Keyed(pile) => pile.cards.iter().collect(),
        };
        draw.into_iter().chain(self.discards.iter())
    }

    pub(crate) fn cards(&self) -> &CardSet {
        &self.setup.cards
    }

    #[cold]
    fn recycle(&mut self) -> u8 {
        let discards = std::mem::take(&mut self.discards);
        match &mut self.draw {
            DrawPile::Shuffled(pile) => *pile = Pile::new(discards),
            DrawPile::Keyed(pile) => pile.refill(discards),
        }
        std::mem::take(&mut self.discard_count)
    }
}
