//! Tests of the searches on generated positions that are far larger than any real game's.

use omg_model::{Blueprint, Dice, Good, GoodKinds, Stream, Workplace};

use super::*;
use crate::{Spare, pay};

fn pick<T: Copy>(dice: &mut Dice, from: &[T]) -> T {
    from[dice.below(from.len())]
}

fn resources(dice: &mut Dice, count: usize) -> Resources {
    (0..count).map(|_| pick(dice, &Resource::ALL)).collect()
}

/// A position with a hand of `cards` and twelve buildings. Nine are staffed, and many accept any
/// resource.
fn crowded(seed: u64, cards: usize) -> Position {
    let dice = &mut Dice::new(seed, Stream::Generation);
    let mut position = Position::new(resources(dice, 1), resources(dice, cards));
    position.final_round = dice.below(4) > 0;
    for spot in 0..12 {
        let count = 2 + dice.below(cards / 5);
        let recipe = match dice.below(3) {
            0 => Recipe::Any(count as u8),
            _ => Recipe::Exactly(resources(dice, count.min(7))),
        };
        let staff = pick(dice, &[Staff::Efficient, Staff::Sloppy, Staff::Sloppy, Staff::Assistant]);
        position.buildings.push(Workplace {
            blueprint: Blueprint::Producer(pick(dice, &Producer::ALL), recipe),
            goods: pick(dice, &[0, 3, 12]),
            staff: (spot < 9).then_some(staff),
            chain: true,
        });
    }
    position
}

fn steps(position: &Position, patience: u32) -> Steps {
    let mut steps = Steps::default();
    choose(position, &position.survey(), patience, &mut steps);
    steps
}

#[test]
fn the_shortcuts_change_no_line_even_in_a_tie() {
    for seed in 0..600 {
        let position = crowded(seed, 8 + seed as usize % 16);
        assert_eq!(steps(&position, 0), steps(&position, u32::MAX), "seed {seed}");
    }
}

#[test]
fn the_largest_positions_take_few_steps() {
    for seed in 0..300 {
        let steps = effort::of(|| resolve(&crowded(seed, 60)));
        assert!(steps < 1_000_000, "{steps} steps for seed {seed}");
    }
}

#[test]
fn the_dearest_purchases_take_few_steps() {
    let purse: Goods = Good::ALL.into_iter().map(|good| (good, 10)).collect();
    for cost in 0..=250 {
        let steps = effort::of(|| pay(&purse, cost, Spare::new(GoodKinds::NONE, Producer::ALL)));
        assert!(steps < 500_000, "{steps} steps for a cost of {cost}");
    }
}
