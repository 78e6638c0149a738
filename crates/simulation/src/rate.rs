//! Win rates, with intervals that allow for the two games of a pair sharing their luck.

use serde::Serialize;

/// The half-width of a 95% interval, in standard deviations.
const Z: f64 = 1.959_964;

/// A share of all games, with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Rate {
    pub rate: f64,
    pub low: f64,
    pub high: f64,
}

/// Counts of pairs, indexed first by the pair's number of games (0 to 2), then by its number of
/// wins.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pairs([[u64; 3]; 3]);

impl Rate {
    /// The rate of `part` in `whole`, or `None` if `whole` is 0. For the interval, each observation
    /// counts as half, because two similar players may play both games of a pair the same way.
    pub fn of(part: u64, whole: u64) -> Option<Self> {
        (whole > 0).then(|| Self::wilson(part as f64 / whole as f64, whole as f64 / 2.0))
    }

    fn wilson(rate: f64, size: f64) -> Self {
        let shrink = Z * Z / size;
        let centre = (rate + shrink / 2.0) / (1.0 + shrink);
        let margin = (shrink * (rate * (1.0 - rate) + shrink / 4.0)).sqrt() / (1.0 + shrink);
        Self {
            rate,
            low: (centre - margin).clamp(0.0, rate),
            high: (centre + margin).clamp(rate, 1.0),
        }
    }
}

impl Pairs {
    pub(crate) fn add(&mut self, games: usize, wins: usize) {
        self.0[games][wins] += 1;
    }

    pub(crate) fn join(&mut self, other: &Self) {
        let counts = self.0.as_flattened_mut().iter_mut();
        counts.zip(other.0.as_flattened()).for_each(|(count, more)| *count += more);
    }

    pub(crate) fn wins(&self) -> u64 {
        self.0.iter().map(|by_wins| by_wins[1] + 2 * by_wins[2]).sum()
    }

    /// The win rate with Wilson's interval. The sample size used is the number of independent games
    /// that would have the same variance as these pairs.
    pub(crate) fn rate(&self) -> Rate {
        let pairs = self.sum(|games, _| games.min(1.0));
        let games = self.sum(|games, _| games);
        if games == 0.0 {
            return Rate { rate: 0.0, low: 0.0, high: 1.0 };
        }
        let rate = self.wins() as f64 / games;
        let variance = self.sum(|games, wins| (wins - rate * games).powi(2)) / (games * games);
        // If all pairs had the same result, the variance is unknown, so count each pair as one
        // game.
        let size = if variance > 0.0 { rate * (1.0 - rate) / variance } else { pairs };
        Rate::wilson(rate, size)
    }

    fn sum(&self, term: impl Fn(f64, f64) -> f64) -> f64 {
        let cells = (0..3).flat_map(|games| (0..3).map(move |wins| (games, wins)));
        cells
            .map(|(games, wins)| self.0[games][wins] as f64 * term(games as f64, wins as f64))
            .sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn interval(pairs_by_wins: [u64; 3]) -> String {
        let Rate { rate, low, high } = Pairs([[0; 3], [0; 3], pairs_by_wins]).rate();
        format!("{rate:.3} in {low:.3} to {high:.3}")
    }

    #[test]
    fn independent_games_give_wilsons_interval_for_the_games() {
        assert_eq!(interval([25, 50, 25]), "0.500 in 0.431 to 0.569");
    }

    #[test]
    fn pairs_that_always_go_one_way_count_as_one_game_each() {
        assert_eq!(interval([50, 0, 50]), "0.500 in 0.404 to 0.596");
    }

    #[test]
    fn a_clean_sweep_still_leaves_doubt() {
        assert_eq!(interval([0, 0, 10]), "1.000 in 0.722 to 1.000");
    }
}
