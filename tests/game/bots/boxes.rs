//! Card sets for tests. Their assistants are their own, so that tuning the real ones moves nothing.

use std::sync::Arc;

use omg_deck::standard_cards;
use omg_model::{
    Assistant, Blueprint, Card, CardSet, Producer, Recipe, Resource, Resources, RuleSet, Setup,
};

pub(crate) const BOTH: [RuleSet; 2] = [RuleSet::Digital, RuleSet::Tabletop];

pub(crate) type Dealer = fn(RuleSet, u64) -> Setup;

/// The rule set's own cards, for ten rounds.
pub(crate) fn standard(rule_set: RuleSet, seed: u64) -> Setup {
    deal(rule_set, seed, standard_cards(rule_set, seed).cards().to_vec())
}

/// Every building costs 1 coin, so that sites fill up.
pub(crate) fn cheap(rule_set: RuleSet, seed: u64) -> Setup {
    let set = standard_cards(RuleSet::Tabletop, seed);
    deal(rule_set, seed, set.cards().iter().map(|&card| Card { cost: 1, ..card }).collect())
}

/// The smallest deck allowed, and buildings that always start, so that the piles run out.
pub(crate) fn thin(rule_set: RuleSet, seed: u64) -> Setup {
    let easy = |&card: &Card| match card.producer() {
        Some(producer) => Card { blueprint: Blueprint::Producer(producer, Recipe::Any(1)), ..card },
        None => card,
    };
    let set = cheap(rule_set, seed).cards;
    let cards = set.cards().iter().step_by(2).take(2 + CardSet::MIN_DECK);
    deal(rule_set, seed, cards.map(easy).collect())
}

/// Nothing but wood, which a Charburner's chain can turn into coal until no card is left.
pub(crate) fn timber(rule_set: RuleSet, seed: u64) -> Setup {
    let card = |producer| Card::new(Blueprint::Producer(producer, Recipe::Any(1)), 1, 1);
    let sawmills = [Card { sun: true, ..card(Producer::Sawmill) }; CardSet::MIN_DECK];
    deal(rule_set, seed, [&[card(Producer::Charburner); 2][..], &sawmills].concat())
}

fn deal(rule_set: RuleSet, seed: u64, cards: Vec<Card>) -> Setup {
    let choosy = Resource::ALL.map(|colour| Assistant::new(3, 3, Resources::of(colour, 1)));
    let assistants = [&choosy[..], &[Assistant::new(2, 2, Resources::NONE); 7]].concat();
    let set = CardSet::new(cards, assistants).expect("a test's cards are playable");
    Setup::new(rule_set, *Setup::ROUNDS.end(), seed, Arc::new(set))
}
