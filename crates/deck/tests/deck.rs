//! The card sets, and the fairness of the shuffle.

use std::collections::{BTreeMap, BTreeSet};

use omg_deck::{Deck, Purpose, standard_cards, standard_setup};
use omg_model::Producer::{self, *};
use omg_model::{
    Blueprint, CardId, Cards, Destination, Dice, Recipe, Resource, Resources, Row, RuleSet, Seat,
    Stream,
};

/// Building, copies, lowest and highest cost, VP and inputs, as the manual has them.
const MANUAL: [(Producer, usize, u8, u8, u8, u16); 16] = [
    (Sawmill, 5, 2, 4, 2, 4),
    (IronSmelter, 6, 6, 9, 2, 4),
    (Cooperage, 4, 11, 11, 3, 5),
    (ToolMaker, 4, 15, 17, 4, 6),
    (Glassmaker, 4, 2, 5, 2, 12),
    (WindowManufacturer, 3, 7, 9, 3, 5),
    (Mill, 6, 2, 4, 2, 4),
    (Bakery, 5, 9, 12, 3, 5),
    (Shoemaker, 3, 12, 15, 4, 6),
    (FoodFactory, 3, 15, 20, 4, 6),
    (BrickManufacturer, 8, 2, 5, 2, 4),
    (CattleRanch, 6, 6, 8, 2, 4),
    (Tannery, 3, 13, 15, 3, 5),
    (WeavingMill, 8, 5, 8, 2, 4),
    (TailorsShop, 6, 6, 10, 3, 5),
    (Butcher, 3, 12, 16, 4, 6),
];

/// Pearson's statistic for outcomes that should all be equally likely.
fn chi_squared<K: Ord>(outcomes: impl Iterator<Item = K>, kinds: usize) -> f64 {
    let mut counts = BTreeMap::new();
    outcomes.for_each(|outcome| *counts.entry(outcome).or_insert(0.0) += 1.0);
    assert_eq!(counts.len(), kinds);
    let expected = counts.values().sum::<f64>() / kinds as f64;
    counts.values().map(|count| (count - expected).powi(2) / expected).sum()
}

/// What chance exceeds one time in a thousand, with 23 and with 93 degrees of freedom.
const CRITICAL_23: f64 = 49.73;
const CRITICAL_93: f64 = 140.89;

#[test]
fn every_generated_deck_keeps_to_the_manual() {
    for seed in 0..500 {
        let set = standard_cards(RuleSet::Digital, seed);
        assert_eq!(set.resources(set.deck()), Resources::new([26, 17, 17, 17, 17]));
        let mut demand = Resources::NONE;
        for (producer, copies, cheapest, dearest, vp, inputs) in MANUAL {
            let cards: Vec<_> =
                set.cards().iter().filter(|c| c.producer() == Some(producer)).collect();
            assert_eq!(cards.len(), copies);
            for card in cards {
                let Blueprint::Producer(_, recipe) = card.blueprint else { unreachable!() };
                assert_eq!((card.vp, recipe.total()), (vp, inputs), "{card:?}");
                let needs =
                    if let Recipe::Exactly(needs) = recipe { needs } else { Resources::NONE };
                assert_eq!(needs.iter().count(), if producer == Glassmaker { 0 } else { 2 });
                assert!(needs.iter().all(|(_, count)| count <= 4), "{card:?}");
                assert!((cheapest..=dearest).contains(&card.cost), "{card:?}");
                assert_eq!(card.cost == dearest, needs[Resource::Wood] >= 2 || cheapest == dearest);
                demand += needs;
            }
        }
        let share = f64::from(demand.total()) / 5.0;
        assert!(demand.iter().all(|(_, units)| (f64::from(units) / share - 1.0).abs() <= 0.2));
    }
}

#[test]
fn the_assistants_keep_to_the_manual() {
    let set = standard_cards(RuleSet::Digital, 0);
    assert_eq!(set.assistants().len(), 16);
    for assistant in set.assistants() {
        assert!((2..=6).contains(&assistant.cost), "{assistant:?}");
        assert!((2..=3).contains(&assistant.vp), "{assistant:?}");
        assert!((2..=5).contains(&assistant.requires.total()), "{assistant:?}");
    }
}

#[test]
fn the_opening_is_fair() {
    let openings =
        (0..24_000).map(|seed| Deck::new(&standard_setup(RuleSet::Tabletop, 8, seed)).open());
    let seatings =
        openings.map(|opening| (opening.first, opening.charburners.0.map(|card| card.id)));
    // Two first players, and twelve ways to give out two of the four Charburners.
    assert!(chi_squared(seatings, 24) < CRITICAL_23);
}

#[test]
fn every_order_of_a_shuffle_is_equally_likely() {
    let mut dice = Dice::new(1, Stream::Generation);
    let orders = (0..48_000).map(|_| {
        let mut order = [0, 1, 2, 3];
        dice.shuffle(&mut order);
        order
    });
    assert!(chi_squared(orders, 24) < CRITICAL_23);
}

#[test]
fn every_order_of_recycled_discards_is_equally_likely() {
    let discards: Cards = (10..14).map(CardId).collect();
    let orders = (0..48_000).map(|seed| {
        let setup = standard_setup(RuleSet::Tabletop, 8, seed);
        let mut deck = Deck::arranged(&setup, Cards::NONE, discards, []);
        [(); 4].map(|()| deck.draw(Purpose::Good).card)
    });
    assert!(chi_squared(orders, 24) < CRITICAL_23);
}

#[test]
fn every_card_is_equally_likely_at_each_depth_of_the_pile() {
    for depth in [0, 1, 40, 69] {
        let cards = (0..18_800).map(|seed| {
            let mut deck = Deck::new(&standard_setup(RuleSet::Tabletop, 8, seed));
            deck.open();
            (0..=depth).map(|_| deck.draw(Purpose::Good).card).last()
        });
        assert!(chi_squared(cards, 94) < CRITICAL_93, "depth {depth}");
    }
}

#[test]
fn a_pile_gives_each_card_once_and_then_nothing() {
    let mut deck = Deck::new(&standard_setup(RuleSet::Digital, 8, 1));
    let drawn: Vec<_> = std::iter::from_fn(|| deck.draw(Purpose::Good).card).collect();
    assert_eq!((drawn.len(), BTreeSet::from_iter(drawn).len()), (94, 94));
}

#[test]
fn by_key_every_card_is_equally_likely_in_each_place() {
    let places = [
        (1, Destination::Hand(Seat::A), 0),
        (2, Destination::Hand(Seat::B), 1),
        (3, Destination::Market(Row::Sunrise), 0),
        (8, Destination::Market(Row::Sunset), 5),
    ];
    for (round, destination, place) in places {
        let cards = (0..18_800).map(|seed| {
            let mut deck = Deck::new(&standard_setup(RuleSet::Digital, 8, seed));
            (0..=place).map(|_| deck.draw(Purpose::Seen { round, destination }).card).last()
        });
        assert!(chi_squared(cards, 94) < CRITICAL_93, "{destination:?} in round {round}");
    }
}

#[test]
fn by_key_the_goods_that_were_drawn_first_make_no_difference() {
    let sunrise = |goods| {
        let mut deck = Deck::new(&standard_setup(RuleSet::Digital, 8, 5));
        deck.open();
        (0..goods).for_each(|_| _ = deck.draw(Purpose::Good));
        let destination = Destination::Market(Row::Sunrise);
        [(); 9].map(|()| deck.draw(Purpose::Seen { round: 2, destination }).card)
    };
    assert_eq!(sunrise(0), sunrise(40));
}
