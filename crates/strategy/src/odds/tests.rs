//! Checks the counted odds against a brute force, which turns over a small pile in every order.

use omg_model::{Dice, Producer, Resource, Stream, Workplace};

use super::*;

/// Each card's resource, and whether it has a printed half sun. `None` means that the sun is
/// rolled.
type Pile = Vec<(Resource, Option<bool>)>;

/// Adds to `all` the chance of each sunset that can follow, given that the cards `shown` so far
/// have `suns` half suns.
fn turn_up(
    pile: &Pile,
    shown: Resources,
    suns: u8,
    chance: f64,
    all: &mut HashMap<Resources, f64>,
) {
    if suns == 2 || pile.is_empty() {
        *all.entry(shown).or_default() += chance;
        return;
    }
    for index in 0..pile.len() {
        let mut rest = pile.clone();
        let (resource, printed) = rest.swap_remove(index);
        let sun = printed.map_or(43.0 / 94.0, f64::from);
        for (more, likelihood) in [(1, sun), (0, 1.0 - sun)].into_iter().filter(|case| case.1 > 0.0)
        {
            let shown = shown + Resources::of(resource, 1);
            let chance = chance / pile.len() as f64;
            turn_up(&rest, shown, suns + more, chance * likelihood, all);
        }
    }
}

fn some_resources(dice: &mut Dice, most: usize) -> Resources {
    (0..dice.below(most + 1)).map(|_| Resource::ALL[dice.below(5)]).collect()
}

fn some_position(dice: &mut Dice) -> Position {
    let mut position = Position::new(some_resources(dice, 4), some_resources(dice, 3));
    position.final_round = dice.below(4) == 0;
    for _ in 0..3 {
        let producer = Producer::ALL[dice.below(Producer::ALL.len())];
        let recipe = match dice.below(3) {
            0 => Recipe::Any(4 + dice.below(9) as u8),
            _ => Recipe::Exactly(
                some_resources(dice, 4) + Resources::of(Resource::Wood, dice.below(5) as u8),
            ),
        };
        position.buildings.push(Workplace {
            blueprint: Blueprint::Producer(producer, recipe),
            goods: dice.below(3) as u8,
            staff: Some([Staff::Efficient, Staff::Sloppy, Staff::Assistant][dice.below(3)]),
            chain: true,
        });
    }
    position
}

fn check(seed: u64, is_printed: bool) {
    let dice = &mut Dice::new(seed, Stream::SetUp);
    let pile: Pile = (0..dice.below(7))
        .map(|_| (Resource::ALL[dice.below(7) % 5], is_printed.then(|| dice.below(5) < 2)))
        .collect();
    let with = |sun| pile.iter().filter(|card| card.1 == sun).map(|card| card.0).collect();
    let sunset = if is_printed {
        Sunset::printed(with(Some(false)), with(Some(true)))
    } else {
        Sunset::rolled(with(None))
    };
    let mut sunsets = HashMap::new();
    turn_up(&pile, Resources::NONE, 0, 1.0, &mut sunsets);
    let assert_mean = |counted: f64, of: &dyn Fn(Resources) -> f64| {
        let tried: f64 = sunsets.iter().map(|(&cards, chance)| chance * of(cards)).sum();
        assert!((counted - tried).abs() < 1e-9, "seed {seed}: {counted} is not {tried}");
    };

    let position = some_position(dice);
    let purses = accounts(&position, &sunset);
    let coins = purses.map(|(account, chance)| chance * f64::from(account.coins_after)).sum();
    assert_mean(coins, &|cards| {
        let mut after_sunset = position.clone();
        after_sunset.market += cards;
        omg_production::resolve(&after_sunset).account.coins_after.into()
    });

    let odds = building_odds(&position, &sunset)[0].unwrap();
    let Blueprint::Producer(_, recipe) = position.buildings[0].blueprint else { unreachable!() };
    for (chance, hand, slack) in [
        (odds.efficient, position.hand, 0),
        (odds.sloppy, position.hand, 1),
        (odds.efficient_without_hand, Resources::NONE, 0),
        (odds.sloppy_without_hand, Resources::NONE, 1),
    ] {
        let supply = position.market + hand;
        assert_mean(chance, &|cards| (recipe.missing(supply + cards).total() <= slack).into());
    }
    assert_mean(sunset.chance_of_taking(4), &|cards| (cards.total() >= 4).into());
}

#[test]
fn rolled_suns_agree_with_the_brute_force() {
    (0..400).for_each(|seed| check(seed, false));
}

#[test]
fn printed_suns_agree_with_the_brute_force() {
    (0..400).for_each(|seed| check(seed, true));
}
