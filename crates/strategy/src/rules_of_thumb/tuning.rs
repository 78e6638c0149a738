//! Fits the [`Weights`] by simultaneous perturbation. The weights are nudged in two opposite
//! directions, the two versions play each other, and every weight moves towards the winner's value.

use omg_model::{BySeat, Dice, RuleSet, Seat, Stream};
use omg_turn::Game;

use super::Weights;
use crate::rules_of_thumb::playout::play_out;
use crate::standing::lead;

const GAMES: u64 = 1_000_000;
/// The learning rate in the first game and in the last, in steps for each VP of the game's margin.
const RATES: (f32, f32) = (1e-3, 3e-5);

#[test]
#[ignore = "a tool: cargo test --release -p omg-strategy --lib tune -- --ignored --nocapture"]
fn tune() {
    let mut weights = Weights::TUNED;
    let mut dice = Dice::new(0, Stream::Generation);
    for seed in 0..GAMES {
        let signs = dice.seed();
        let sides = BySeat([1.0, -1.0].map(|side| nudged(&weights, signs, side)));
        let rate = RATES.0 * (RATES.1 / RATES.0).powf(seed as f32 / GAMES as f32);
        weights = nudged(&weights, signs, rate * margin(&sides, seed));
    }
    let sides = BySeat([weights.clone(), Weights::TUNED]);
    let gain: f32 = (GAMES..GAMES + 50_000).map(|seed| margin(&sides, seed) / 50_000.0).sum();
    for (name, value, step) in weights.dials() {
        println!("{name} = {value:.3}, {step:?};");
    }
    assert!(gain > -0.1, "the new weights are {gain} VP a game worse");
    println!("The new weights gain {gain:.2} VP a game.");
}

fn nudged(weights: &Weights, signs: u64, steps: f32) -> Weights {
    let mut weights = weights.clone();
    for (bit, (_, value, step)) in weights.dials().into_iter().enumerate() {
        *value += if signs >> bit & 1 == 1 { steps * step } else { -steps * step };
    }
    weights
}

fn margin(sides: &BySeat<Weights>, seed: u64) -> f32 {
    let rule_set = if seed.is_multiple_of(5) { RuleSet::Tabletop } else { RuleSet::Digital };
    let rounds = [8, 8, 8, 8, 6, 10, 8][seed as usize % 7];
    let mut game = Game::new(&omg_deck::standard_setup(rule_set, rounds, seed));
    play_out(&mut game, BySeat::from_fn(|seat| Some(&sides[seat]))).unwrap();
    lead(game.table(), Seat::A) as f32
}
