//! The order in which the manual says that ties are broken.

use omg_model::Producer::{self, *};
use omg_model::Resource::{self, *};
use omg_model::{
    Blueprint, Card, CardId, CardSet, Cards, Good, GoodKinds, Goods, Position, Recipe, Resources,
    Site, Spot, Staff, Step, Work, Workplace,
};
use omg_production::{Spare, cards_to_discard, cards_to_spend, pay, resolve};

const ONE_WOOL: Resources = Resources::of(Wool, 1);

fn steps(hand: Resources, buildings: &[(Producer, Recipe, Staff)]) -> Vec<Step> {
    let mut position = Position::new(ONE_WOOL, hand);
    position.buildings.extend(buildings.iter().map(|&(producer, recipe, staff)| Workplace {
        blueprint: Blueprint::Producer(producer, recipe),
        goods: 0,
        staff: Some(staff),
        chain: true,
    }));
    resolve(&position).steps.to_vec()
}

#[test]
fn the_older_building_starts() {
    let stone = Resources::of(Stone, 1);
    for pair in [[Mill, Sawmill], [Sawmill, Mill]] {
        let buildings = pair.map(|producer| (producer, Recipe::Exactly(stone), Staff::Assistant));
        assert_eq!(steps(stone, &buildings), [Step::Start { spot: Spot(0), hand: stone }]);
    }
}

#[test]
fn a_sloppy_worker_does_without_the_earlier_resource() {
    let both = Resources::from_iter([Stone, Clay]);
    assert_eq!(
        steps(both, &[(Mill, Recipe::Exactly(both), Staff::Sloppy)]),
        [Step::Start { spot: Spot(0), hand: Resources::of(Clay, 1) }]
    );
}

#[test]
fn a_glassmaker_takes_the_most_plentiful_cards() {
    let hand = Resources::from_iter([Stone, Clay, Clay]);
    assert_eq!(
        steps(hand, &[(Glassmaker, Recipe::Any(2), Staff::Efficient)]),
        [Step::Start { spot: Spot(0), hand: Resources::of(Clay, 1) }]
    );
}

#[test]
fn the_older_of_two_like_buildings_takes_the_goods() {
    let mill = (Mill, Recipe::Exactly(ONE_WOOL), Staff::Assistant);
    let steps = steps(Resources::of(Grain, 2), &[mill, mill]);
    assert!(steps.contains(&Step::Chain { spot: Spot(0), runs: 2 }), "{steps:?}");
}

/// The buildings whose chains run in a final round with one hand card, given each one's goods.
fn chained(card: Resource, buildings: &[(Producer, u8)]) -> Vec<Producer> {
    let mut position = Position::new(ONE_WOOL, Resources::of(card, 1));
    position.final_round = true;
    position.buildings.extend(buildings.iter().map(|&(producer, goods)| Workplace {
        blueprint: Blueprint::Producer(producer, Recipe::Any(1)),
        goods,
        staff: None,
        chain: true,
    }));
    resolve(&position).account.work.iter().map(Work::producer).collect()
}

#[test]
fn of_two_chains_that_gain_the_same_the_one_that_spares_the_hand_runs() {
    // The one coal gains 5 as iron, with the stone, and 5 as bread.
    let site = [(Charburner, 1), (Mill, 1), (IronSmelter, 0), (Bakery, 0)];
    assert_eq!(chained(Stone, &site), [Bakery]);
}

#[test]
fn the_mill_wins_a_tie_for_grain() {
    // The one grain gains 7 as bread and 7 as meat.
    let site = [(Charburner, 1), (CattleRanch, 0), (Butcher, 0), (Mill, 0), (Bakery, 0)];
    assert_eq!(chained(Grain, &site), [Mill, Bakery]);
}

#[test]
fn a_payment_keeps_the_small_change() {
    let purse = Goods::from_iter([(Good::Coal, 4), (Good::Brick, 2), (Good::Glass, 1)]);
    assert_eq!(pay(&purse, 4, Spare::default()), Some(Goods::from_iter([(Good::Glass, 1)])));
}

#[test]
fn the_least_wanted_card_goes_first() {
    let card =
        |producer, cost, vp| Card::new(Blueprint::Producer(producer, Recipe::Any(1)), cost, vp);
    let mut cards = vec![card(Bakery, 9, 3), card(Shoemaker, 15, 4), card(Mill, 2, 2)];
    cards.extend([card(Bakery, 9, 3); 40].into_iter().chain([card(Charburner, 0, 0); 2]));
    let set = CardSet::new(cards, Vec::new()).unwrap();
    let mut site = Site::default();
    site.build(card(Mill, 4, 2));
    let ids = |ids: &[u8]| ids.iter().copied().map(CardId).collect::<Cards>();
    let hand = ids(&[0, 1, 2, 3]);

    // The second Mill, the dearest for its VP, and the earlier of the two Bakeries.
    let spent =
        [1, 2, 3].map(|count| cards_to_spend(&set, &site, hand, Resources::of(Grain, count)));
    assert_eq!(spent, [ids(&[2]), ids(&[2, 1]), ids(&[2, 1, 0])]);
    assert_eq!(cards_to_spend(&set, &site, ids(&[0, 3]), Resources::of(Grain, 1)), ids(&[0]));
    assert_eq!(cards_to_discard(&set, &site, hand, ids(&[2]), 2), ids(&[1, 0]));
}

#[test]
fn kept_goods_pay_only_what_the_others_cannot_and_the_cheapest_go_first() {
    let purse = Goods::from_iter([(Good::Coal, 3), (Good::Planks, 2), (Good::Barrel, 1)]);
    let kept = GoodKinds::from_iter([Good::Coal, Good::Planks]);
    let paid = |cost| pay(&purse, cost, Spare::new(kept, []));
    let barrel_and = |coal, planks| {
        Some(Goods::from_iter([(Good::Barrel, 1), (Good::Coal, coal), (Good::Planks, planks)]))
    };
    assert_eq!(
        [2, 7, 10, 13].map(paid),
        [barrel_and(0, 0), barrel_and(2, 0), barrel_and(3, 1), None]
    );
}
