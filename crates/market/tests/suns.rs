//! Under the digital rules, chance decides whether a market card shows a half sun. The chance is
//! 43 in 94, whatever the card and whatever came before.

use omg_market::Market;
use omg_model::{Blueprint, Card, Gives, Row, RuleSet};

/// The critical value of chi-squared for p = 0.001, with 7 degrees of freedom.
const CRITICAL: f64 = 24.32;

#[test]
fn rolled_suns_are_fair_and_independent() {
    const GAMES: u64 = 40_000;
    let mut counts = [0.0; 8];
    for seed in 0..GAMES {
        let mut market = Market::new(RuleSet::Digital.rules(), seed, &[]);
        let pattern = [true, false, true].into_iter().fold(0, |pattern, sun| {
            let card = Card { sun, ..Card::new(Blueprint::Office(Gives::Draw), 6, 2) };
            pattern * 2 + usize::from(market.reveal(card, Row::Sunrise).sun)
        });
        counts[pattern] += 1.0;
    }
    let terms = counts.iter().zip(0u32..).map(|(count, pattern)| {
        let suns = pattern.count_ones() as i32;
        let expected = GAMES as f64 * (43.0f64 / 94.0).powi(suns) * (51.0f64 / 94.0).powi(3 - suns);
        (count - expected).powi(2) / expected
    });
    let chi_squared: f64 = terms.sum();
    assert!(chi_squared < CRITICAL, "{chi_squared}");
}
