//! The resolver and payment against searches that try everything and share no code with them.

use std::cmp::Reverse;
use std::collections::HashSet;

use omg_model::Producer::{self, *};
use omg_model::{
    Blueprint, Dice, Gives, GoodKinds, Goods, Input, Position, Recipe, Resource, Resources, Staff,
    Stream, Work, Workplace,
};
use omg_production::{Spare, account, pay, resolve};

/// Buildings that compete for the same inputs, which is where a greedy resolver goes wrong.
const NEIGHBOURHOODS: [&[Producer]; 5] = [
    &Producer::ALL,
    &[Charburner, Sawmill, Cooperage, Glassmaker, WindowManufacturer, IronSmelter],
    &[Charburner, IronSmelter, ToolMaker, Mill, Bakery, FoodFactory],
    &[Mill, CattleRanch, Tannery, Shoemaker, Butcher, Bakery, Charburner],
    &[Charburner, WeavingMill, TailorsShop, BrickManufacturer, IronSmelter, ToolMaker, Bakery],
];

/// A moment in production. Any start or single chain run may come next.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Moment {
    hand: Resources,
    goods: Goods,
    started: u16,
    supply: u8,
}

/// The most coins, and the fewest cards spent for them.
fn brute_force(position: &Position) -> (u32, u16) {
    let first = Moment {
        hand: position.hand,
        goods: position.goods(),
        started: 0,
        supply: position.supply,
    };
    let mut seen = HashSet::from([first]);
    let mut open = vec![first];
    while let Some(now) = open.pop() {
        for index in 0..position.buildings.len() {
            let next = starts(position, index, now).into_iter().chain(run(position, index, now));
            open.extend(next.filter(|&next| seen.insert(next)));
        }
    }
    let ends = seen.iter().map(|end| (end.goods.coins(), position.hand.total() - end.hand.total()));
    ends.max_by_key(|&(coins, spent)| (coins, Reverse(spent))).unwrap_or_default()
}

fn starts(position: &Position, index: usize, now: Moment) -> Vec<Moment> {
    let building = position.buildings[index];
    let (Blueprint::Producer(producer, recipe), Some(staff), 0, 1..) =
        (building.blueprint, building.staff, now.started & 1 << index, now.supply)
    else {
        return Vec::new();
    };
    let (may_lack, makes) = match staff {
        Staff::Efficient => (0, 2.min(now.supply)),
        Staff::Sloppy => (1, 1),
        Staff::Assistant => (0, 1),
    };
    let is_enough = |&cards: &Resources| {
        let have = position.own_market() + cards;
        may_lack
            >= match recipe {
                Recipe::Exactly(needs) => (needs - have).total(),
                Recipe::Any(count) => u16::from(count).saturating_sub(have.total()),
            }
    };
    let start = |cards| {
        let mut next = Moment { hand: now.hand - cards, started: now.started | 1 << index, ..now };
        next.goods[producer.good()] += u16::from(makes);
        next.supply -= makes;
        next
    };
    parts(now.hand).into_iter().filter(is_enough).map(start).collect()
}

fn run(position: &Position, index: usize, mut now: Moment) -> Option<Moment> {
    let building = position.buildings[index];
    let producer = building.blueprint.producer()?;
    if !building.chain || !position.final_round && now.started & 1 << index == 0 {
        return None;
    }
    for input in producer.chain() {
        match *input {
            Input::Hand(resource) => now.hand[resource] = now.hand[resource].checked_sub(1)?,
            Input::Stock(good) => now.goods[good] = now.goods[good].checked_sub(1)?,
        }
        now.goods[producer.good()] += 1;
    }
    Some(now)
}

/// Every part of a hand, from nothing to all of it.
fn parts(hand: Resources) -> Vec<Resources> {
    hand.iter().fold(vec![Resources::NONE], |parts, (resource, held)| {
        let with_some = |part| (0..=held).map(move |some| part + Resources::of(resource, some));
        parts.into_iter().flat_map(with_some).collect()
    })
}

fn pick<T: Copy>(dice: &mut Dice, from: &[T]) -> T {
    from[dice.below(from.len())]
}

fn resources(dice: &mut Dice, fewest: usize, most: usize) -> Resources {
    (0..fewest + dice.below(most - fewest + 1)).map(|_| pick(dice, &Resource::ALL)).collect()
}

fn random_position(seed: u64) -> Position {
    let dice = &mut Dice::new(seed, Stream::Generation);
    let mut position = Position::new(resources(dice, 4, 11), resources(dice, 0, 7));
    position.final_round = dice.below(3) == 0;
    position.chain_follows_start = dice.below(2) == 0;
    position.supply = pick(dice, &[0, 1, 2, 3, 99, 99, 99, 99, 99, 99, 99, 99]);
    let neighbourhood = pick(dice, &NEIGHBOURHOODS);
    let mut worker = Some(pick(dice, &[Staff::Efficient, Staff::Sloppy]));
    for _ in 0..2 + dice.below(7) {
        let blueprint = match pick(dice, neighbourhood) {
            _ if dice.below(12) == 0 => {
                Blueprint::Office(Gives::Resource(pick(dice, &Resource::ALL)))
            }
            Glassmaker => Blueprint::Producer(Glassmaker, Recipe::Any(pick(dice, &[11, 12]))),
            producer => Blueprint::Producer(producer, Recipe::Exactly(resources(dice, 3, 5))),
        };
        let mut building = Workplace { blueprint, goods: 0, staff: None, chain: dice.below(8) > 0 };
        if blueprint.producer().is_some() {
            building.goods = pick(dice, &[0, 0, 1, 2, 3]);
            building.staff = match dice.below(5) {
                0 | 1 => worker.take(),
                // No game has a second worker, but a written position may.
                2 if seed.is_multiple_of(4) => Some(Staff::Sloppy),
                2 | 3 => Some(Staff::Assistant),
                _ => None,
            };
        }
        position.buildings.push(building);
    }
    position
}

#[test]
fn the_resolver_is_exact() {
    let mut chained = HashSet::new();
    for seed in 0..10_000 {
        let position = random_position(seed);
        let line = resolve(&position);
        let found = (line.account.coins_after, line.account.hand_spent.total());
        assert_eq!(found, brute_force(&position), "seed {seed}: {position:#?}");
        assert_eq!(line.account.goods.coins(), line.account.coins_after);
        assert_eq!(account(&position, &line.steps).as_ref(), Ok(&line.account));
        let chains = line.account.work.iter().filter(|work| matches!(work, Work::Chained { .. }));
        chained.extend(chains.map(Work::producer));
    }
    assert_eq!(chained.len(), 16, "the positions should run every chain");
}

/// The coins that the resolver, which the test above vouches for, gets out of the `chains` alone.
fn chain_coins(chains: &[Producer], goods: &Goods) -> u32 {
    let hand = Resource::ALL.into_iter().collect();
    let mut position = Position { final_round: true, ..Position::new(Resources::NONE, hand) };
    for producer in Producer::ALL {
        let chain = chains.contains(&producer);
        let goods = goods[producer.good()] as u8;
        let blueprint = Blueprint::Producer(producer, Recipe::Any(1));
        if chain || goods > 0 {
            position.buildings.push(Workplace { blueprint, goods, staff: None, chain });
        }
    }
    resolve(&position).account.gain()
}

#[test]
fn payment_overpays_least_and_then_leaves_the_chains_the_most() {
    let mut overpaid = 0;
    let mut refused = 0;
    for seed in 0..5_000 {
        let dice = &mut Dice::new(seed, Stream::Generation);
        let neighbourhood = pick(dice, &NEIGHBOURHOODS);
        let chains = Vec::from_iter((0..6).map(|_| pick(dice, neighbourhood)));
        let heaps = 1 + dice.below(5);
        let purse: Goods =
            (0..heaps).map(|_| (pick(dice, neighbourhood).good(), dice.below(6) as u16)).collect();
        let is_useful = |good| chains.iter().any(|chain| chain.chain_goods().contains(good));
        let cost = dice.below(25) as u8;
        let loss = |paid: &Goods| {
            let useful = paid.iter().filter(|&(good, _)| is_useful(good)).map(|(_, count)| count);
            (paid.coins(), Reverse(chain_coins(&chains, &purse.without(paid))), useful.sum::<u16>())
        };

        let every_payment = purse.iter().fold(vec![Goods::default()], |payments, (good, held)| {
            let with_some = |paid: Goods| {
                (0..=held).map(move |some| paid.iter().chain([(good, some)]).collect())
            };
            payments.into_iter().flat_map(with_some).collect()
        });
        let best = every_payment.iter().filter(|paid| paid.coins() >= cost.into()).map(loss).min();

        let payment = pay(&purse, cost, Spare::new(GoodKinds::NONE, chains.clone()));
        assert_eq!(payment.as_ref().map(loss), best, "{cost} from {purse:?}, for {chains:?}");
        assert!(payment.is_none_or(|payment| purse.covers(&payment)));
        overpaid += usize::from(best.is_some_and(|(paid, ..)| paid > cost.into()));
        refused += usize::from(best.is_none());
    }
    assert!(overpaid > 500 && refused > 500, "{overpaid} overpaid, {refused} refused");
}
