//! The full set of cards for a game, and the checks that make a set playable.

use std::ops::Index;

use serde::{Deserialize, Serialize};

use crate::{
    Assistant, AssistantId, Blueprint, Card, CardId, Cards, Producer, Resource, Resources, RuleSet,
};

/// Every card and assistant that a game is played with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct CardSet {
    cards: Vec<Card>,
    assistants: Vec<Assistant>,
    #[serde(skip)]
    charburners: Cards,
    #[serde(skip)]
    deck: Cards,
    #[serde(skip)]
    by_resource: [Cards; Resource::ALL.len()],
}

/// Why some cards do not make a playable set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CardSetError {
    #[error("the set has {0} cards, and the limit is {max}", max = CardSet::MAX_CARDS)]
    TooManyCards(usize),
    #[error("the set has {0} assistants, and the limit is {max}", max = CardSet::MAX_ASSISTANTS)]
    TooManyAssistants(usize),
    #[error("the deck has {0} cards, and a game needs at least {min}", min = CardSet::MIN_DECK)]
    TooFewCards(usize),
    #[error("the deck has {0} production buildings, and a game needs at least {min}", min = CardSet::MIN_PRODUCERS)]
    TooFewProducers(usize),
    #[error("each of the two players needs a Charburner, and the set has {0}")]
    TooFewCharburners(usize),
    #[error("the tabletop rules need at least {min} half suns in the deck, and it has {0}", min = CardSet::MIN_SUNS)]
    TooFewSuns(usize),
    #[error("a {card} has a {figure} of {value}, and the limit is {max}")]
    OutOfRange { card: &'static str, figure: &'static str, value: u16, max: u16 },
}

impl CardSet {
    /// The most cards in a set, Charburners included.
    pub const MAX_CARDS: usize = 250;
    pub const MAX_ASSISTANTS: usize = 64;
    pub const MAX_COST: u16 = 60;
    pub const MAX_VP: u16 = 60;
    /// The most resources that one recipe may need.
    pub const MAX_RECIPE: u16 = 24;
    /// The smallest playable deck. Set-up takes 24 cards, and the first round needs more cards for
    /// the players' draws and the market.
    pub const MIN_DECK: usize = 40;
    /// Enough production buildings for two opening hands.
    const MIN_PRODUCERS: usize = 10;
    /// Enough half suns for one sunrise and one sunset.
    const MIN_SUNS: usize = 4;

    /// Makes a set, and gives the cards and assistants their ids in the order given.
    ///
    /// # Errors
    /// If the set is beyond a limit, or no game could be dealt from it.
    pub fn new(mut cards: Vec<Card>, mut assistants: Vec<Assistant>) -> Result<Self, CardSetError> {
        if cards.len() > Self::MAX_CARDS {
            return Err(CardSetError::TooManyCards(cards.len()));
        }
        if assistants.len() > Self::MAX_ASSISTANTS {
            return Err(CardSetError::TooManyAssistants(assistants.len()));
        }
        let mut by_resource = [Cards::NONE; Resource::ALL.len()];
        let mut charburners = Cards::NONE;
        let mut producers = 0;
        for (card, id) in cards.iter_mut().zip(0..) {
            card.id = CardId(id);
            check_figures(|| card.name(), card.cost, card.vp)?;
            if let Blueprint::Producer(producer, recipe) = card.blueprint {
                check(|| card.name(), "recipe total", recipe.total(), Self::MAX_RECIPE)?;
                producers += usize::from(producer != Producer::Charburner);
            }
            let pile = card.resource().map_or(&mut charburners, |it| &mut by_resource[it as usize]);
            pile.insert(card.id);
        }
        let deck = by_resource.into_iter().fold(Cards::NONE, |deck, cards| deck | cards);
        for (assistant, id) in assistants.iter_mut().zip(0..) {
            assistant.id = AssistantId(id);
            check_figures(|| "hired assistant", assistant.cost, assistant.vp)?;
        }
        if charburners.len() < 2 {
            Err(CardSetError::TooFewCharburners(charburners.len()))
        } else if deck.len() < Self::MIN_DECK {
            Err(CardSetError::TooFewCards(deck.len()))
        } else if producers < Self::MIN_PRODUCERS {
            Err(CardSetError::TooFewProducers(producers))
        } else {
            Ok(Self { cards, assistants, charburners, deck, by_resource })
        }
    }

    /// Checks the requirements that only some rule sets have.
    ///
    /// # Errors
    /// If the rules read printed half suns and the deck has too few.
    pub fn check_fits(&self, rule_set: RuleSet) -> Result<(), CardSetError> {
        if !rule_set.rules().printed_suns {
            return Ok(());
        }
        match self.faces(self.deck).filter(|card| card.sun).count() {
            suns if suns < Self::MIN_SUNS => Err(CardSetError::TooFewSuns(suns)),
            _ => Ok(()),
        }
    }

    /// Every card, Charburners included, in order of id.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    pub fn assistants(&self) -> &[Assistant] {
        &self.assistants
    }

    pub fn charburners(&self) -> Cards {
        self.charburners
    }

    /// Every card but the Charburners.
    #[inline]
    pub fn deck(&self) -> Cards {
        self.deck
    }

    /// The faces of `cards`. Ids that are not in this set are skipped.
    #[inline]
    pub fn faces(&self, cards: Cards) -> impl Iterator<Item = &Card> {
        cards.iter().filter_map(|card| self.cards.get(usize::from(card.0)))
    }

    /// How many of `cards` count as each resource.
    #[inline]
    pub fn resources(&self, cards: Cards) -> Resources {
        Resources::new(cards.count_in(&self.by_resource))
    }

    /// The lowest-numbered of `cards` that supply `resources`. Production spends its chosen cards
    /// in this order.
    #[inline]
    pub fn first_of(&self, cards: Cards, resources: Resources) -> Cards {
        let mut first = Cards::NONE;
        for (resource, count) in resources.iter() {
            first |= (cards & self.of_resource(resource)).iter().take(count.into()).collect();
        }
        first
    }

    /// Every card that counts as `resource`.
    #[inline]
    pub fn of_resource(&self, resource: Resource) -> Cards {
        self.by_resource[resource as usize]
    }
}

#[inline]
fn check_figures(name: impl Fn() -> &'static str, cost: u8, vp: u8) -> Result<(), CardSetError> {
    check(&name, "cost", cost.into(), CardSet::MAX_COST)?;
    check(&name, "VP", vp.into(), CardSet::MAX_VP)
}

#[inline]
fn check(
    name: impl Fn() -> &'static str,
    figure: &'static str,
    value: u16,
    max: u16,
) -> Result<(), CardSetError> {
    if value <= max {
        Ok(())
    } else {
        Err(CardSetError::OutOfRange { card: name(), figure, value, max })
    }
}

impl Index<CardId> for CardSet {
    type Output = Card;

    #[inline]
    fn index(&self, card: CardId) -> &Card {
        &self.cards[usize::from(card.0)]
    }
}

#[derive(Deserialize)]
struct Unchecked {
    cards: Vec<Card>,
    assistants: Vec<Assistant>,
}

impl TryFrom<Unchecked> for CardSet {
    type Error = CardSetError;

    fn try_from(set: Unchecked) -> Result<Self, CardSetError> {
        Self::new(set.cards, set.assistants)
    }
}
