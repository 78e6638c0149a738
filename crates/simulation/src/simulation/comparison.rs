//! Plays two card sets on the same seeds, and measures what differs between them.
//!
//! Every figure is a ratio of two totals. The interval of a change is computed from how far each
//! seed's own totals depart from that ratio under both sets, so the luck that the sets share
//! cancels out.
//!
//! A separate test decides whether a change is real, because an interval from a few seeds or a rare
//! card can be far too narrow. If the two sets play alike, each seed's difference is equally likely
//! to be positive or negative. The test divides the sum of the differences by the square root of
//! the sum of their squares. That statistic strays from 0 no further than a standard normal
//! variable does, however few seeds there are.

use omg_model::{Assistant, Setup};
use rayon::prelude::*;
use serde::Serialize;
use statrs::distribution::{ContinuousCDF, Normal};

use super::Simulation;
use super::edits::counterparts;
use crate::statistics::{self, SIGNIFICANCE};
use crate::{Error, Summary};

/// A ratio gets no interval if its denominator, such as a card's purchases, is less than this.
const FEWEST: u64 = 20;
/// No figure gets an interval from fewer seeds than this.
const FEWEST_SEEDS: u64 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    /// The mean number of purchases in a game.
    Use,
    /// The share of the purchases that the game's winner made.
    WinningShare,
    /// A player's mean final score.
    Score,
    Rounds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// The change is significant at the 5% level, even after allowing for how many figures are
    /// tested.
    Real,
    /// The change's own 95% interval excludes 0, but that happens by chance to one figure in
    /// twenty.
    Unsure,
    TooFew,
    NoChange,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Ratio {
    pub total: u64,
    pub of: u64,
}

#[derive(Clone, Debug, Serialize)]
pub struct Change {
    pub subject: String,
    pub measure: Measure,
    pub before: Ratio,
    pub after: Ratio,
    /// The ratio after minus the ratio before. `None` if either ratio has a denominator of 0.
    pub change: Option<f64>,
    /// The change's 95% interval.
    pub interval: Option<[f64; 2]>,
    pub verdict: Verdict,
    /// For an `Unsure` change, the number of games at which a change of this size would count as
    /// real.
    pub games_needed: Option<u64>,
    /// The test statistic: the size of the change in standard deviations of chance.
    #[serde(skip)]
    size: f64,
}

/// One figure, measured with one card set.
struct Figure {
    subject: String,
    measure: Measure,
    ratio: Ratio,
}

/// For one figure, the sums over all seeds of its four totals and of their products. The four
/// totals are the numerator and the denominator, before and after. The sums are integers, so they
/// do not depend on the number of threads.
#[derive(Clone, Copy, Default)]
struct Moments {
    seeds: u64,
    sums: [u64; 4],
    products: [[u64; 4]; 4],
}

impl Simulation {
    /// Plays the simulation's games with each of two card sets: `deals` sets up the games before
    /// and after an edit. The changes are sorted by verdict, real changes first, and then by their
    /// size relative to chance, largest first.
    ///
    /// # Errors
    /// If the threads cannot be started.
    pub fn compare(
        &self,
        deals: [&(dyn Fn(u64) -> Setup + Sync); 2],
        progress: impl Fn(u64) + Sync,
    ) -> Result<Vec<Change>, Error> {
        let sets = deals.map(|deal| deal(self.seed).cards);
        let assistants = counterparts(sets[0].assistants(), sets[1].assistants());
        let of_pair = |pair: u64| {
            let [before, after] = [0, 1].map(|side| {
                let batch = self.play_pairs(pair..pair + 1, &deals[side], &progress)?;
                Ok::<_, Error>(figures(
                    &batch.tally.summary(sets[side].assistants()),
                    &assistants,
                    side,
                ))
            });
            Ok(Vec::from_iter(before?.into_iter().zip(after?).map(|(before, after)| {
                (before.subject, before.measure, Moments::of(before.ratio, after.ratio))
            })))
        };
        let join = |mut all: Vec<(_, _, Moments)>, more: Vec<(_, _, Moments)>| {
            all.iter_mut().zip(more).for_each(|(own, more)| own.2.join(&more.2));
            Ok::<_, Error>(all)
        };
        let pairs = (0..self.games.div_ceil(2)).into_par_iter().map(of_pair);
        let all =
            self.pool()?.install(|| pairs.try_reduce_with(join)).transpose()?.unwrap_or_default();

        // Bonferroni's correction for testing all the figures at once.
        let bar =
            Normal::standard().inverse_cdf(1.0 - SIGNIFICANCE / 2.0 / all.len().max(1) as f64);
        let mut changes = Vec::from_iter(
            all.into_iter()
                .map(|(subject, measure, it)| it.change(subject, measure, bar, self.games)),
        );
        changes.sort_by(|a, b| a.verdict.cmp(&b.verdict).then(b.size.total_cmp(&a.size)));
        Ok(changes)
    }
}

impl Ratio {
    pub fn value(self) -> Option<f64> {
        (self.of > 0).then(|| self.total as f64 / self.of as f64)
    }
}

/// The figures of one card set. Both values of `side` give the same subjects in the same order.
fn figures(summary: &Summary, assistants: &[[Option<Assistant>; 2]], side: usize) -> Vec<Figure> {
    let games = summary.games;
    let total = |mean: f64| (mean * games as f64).round() as u64;
    let figure = |subject: &str, measure, total, of| Figure {
        subject: subject.into(),
        measure,
        ratio: Ratio { total, of },
    };
    let mut figures = vec![
        figure("Score", Measure::Score, total(summary.mean_vp.iter().sum()), 2 * games),
        figure("Length", Measure::Rounds, total(summary.mean_rounds), games),
    ];
    let buildings = summary.buildings.iter().map(|it| (it.name.into(), it.bought, it.by_winners));
    let hires = assistants.iter().filter_map(|pair| {
        let used = pair[side].and_then(|own| summary.assistants.get(usize::from(own.id.0)));
        let (bought, by_winners) = used.map_or((0, 0), |it| (it.bought, it.by_winners));
        Some((crate::summary::title(&pair[1].or(pair[0])?), bought, by_winners))
    });
    for (subject, bought, by_winners) in buildings.chain(hires) {
        figures.push(figure(&subject, Measure::Use, bought, games));
        figures.push(figure(&subject, Measure::WinningShare, by_winners, bought));
    }
    figures
}

impl Moments {
    fn of(before: Ratio, after: Ratio) -> Self {
        let sums = [before.total, before.of, after.total, after.of];
        Self { seeds: 1, sums, products: sums.map(|one| sums.map(|other| one * other)) }
    }

    fn join(&mut self, other: &Self) {
        self.seeds += other.seeds;
        let own = self.sums.iter_mut().chain(self.products.as_flattened_mut());
        own.zip(other.sums.iter().chain(other.products.as_flattened()))
            .for_each(|(own, more)| *own += more);
    }

    fn change(&self, subject: String, measure: Measure, bar: f64, games: u64) -> Change {
        let [before, after] =
            [0, 2].map(|at| Ratio { total: self.sums[at], of: self.sums[at + 1] });
        let change = after.value().zip(before.value()).map(|(after, before)| after - before);
        let is_enough = before.of.min(after.of) >= FEWEST && self.seeds >= FEWEST_SEEDS;
        let margin = self.margin(before, after).filter(|_| is_enough);
        let size = margin.and(self.size(before, after)).unwrap_or(0.0);
        let verdict = match change.zip(margin) {
            None if before != after => Verdict::TooFew,
            _ if size > bar => Verdict::Real,
            Some((change, margin)) if change.abs() > margin => Verdict::Unsure,
            _ => Verdict::NoChange,
        };
        let needed = || (games as f64 * (bar / size).powi(2)).ceil() as u64;
        Change {
            interval: change.zip(margin).map(|(change, margin)| [change - margin, change + margin]),
            games_needed: (verdict == Verdict::Unsure).then(needed),
            subject,
            measure,
            before,
            after,
            change,
            verdict,
            size,
        }
    }

    /// Half the width of the change's interval, by the delta method.
    fn margin(&self, before: Ratio, after: Ratio) -> Option<f64> {
        let [of_before, of_after] = [before.of, after.of].map(|it| it as f64);
        let squares = self.sum_of_squares([
            -1.0 / of_before,
            before.value()? / of_before,
            1.0 / of_after,
            -after.value()? / of_after,
        ]);
        let seeds = self.seeds as f64;
        statistics::margin((squares * seeds / (seeds - 1.0)).sqrt(), seeds - 1.0)
    }

    /// The test statistic that the module's documentation describes. A seed's difference compares
    /// how far each set's totals depart from the pooled ratio of both sets.
    fn size(&self, before: Ratio, after: Ratio) -> Option<f64> {
        let both = Ratio { total: before.total + after.total, of: before.of + after.of }.value()?;
        let weights = [-1.0, both, 1.0, -both];
        let sum: f64 = self.sums.iter().zip(weights).map(|(&it, weight)| it as f64 * weight).sum();
        let squares = self.sum_of_squares(weights);
        (squares > 0.0).then(|| sum.abs() / squares.sqrt())
    }

    /// Adds up each seed's four totals with these `weights`, and sums the squares of the results.
    fn sum_of_squares(&self, weights: [f64; 4]) -> f64 {
        let row = |products: [u64; 4]| {
            products.iter().zip(weights).map(|(&it, weight)| it as f64 * weight).sum::<f64>()
        };
        let squares: f64 =
            self.products.into_iter().zip(weights).map(|(it, weight)| row(it) * weight).sum();
        // If nothing differs, rounding can leave a tiny positive or negative value in place of 0.
        if squares < 1e-15 { 0.0 } else { squares }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use omg_model::{CardSet, Level, RuleSet};
    use omg_strategy::Computer;

    use super::*;

    #[test]
    fn a_mean_has_the_error_of_its_paired_differences() {
        let mut all = Moments::default();
        // The differences alternate between 1 and 3, however large the seed's own total is.
        for seed in 0..20 {
            let [before, after] =
                [7 * seed, 7 * seed + 1 + seed % 2 * 2].map(|total| Ratio { total, of: 1 });
            all.join(&Moments::of(before, after));
        }
        let Change { change, interval, .. } = all.change(String::new(), Measure::Score, 3.0, 20);
        assert_eq!(format!("{change:.3?} {interval:.3?}"), "Some(2.000) Some([1.520, 2.480])");
    }

    /// The share of `runs` that report a real change between a card set and the same set with its
    /// rows reversed.
    fn false_alarms(games: u64, runs: u64) -> f64 {
        let printed = omg_deck::standard_cards(RuleSet::Tabletop, 0);
        let reversed = Vec::from_iter(printed.cards().iter().rev().copied());
        let reversed = Arc::new(CardSet::new(reversed, printed.assistants().into()).unwrap());
        let [before, after] = [printed, reversed]
            .map(|cards| move |seed| Setup::new(RuleSet::Digital, 8, seed, Arc::clone(&cards)));
        let is_alarmed = |&seed: &u64| {
            let players = [Level::Greedy; 2].map(Computer::new);
            let simulation = Simulation { seed, ..Simulation::new(players, games) };
            let changes = simulation.compare([&before, &after], |_| {}).unwrap();
            changes.iter().any(|change| change.verdict == Verdict::Real)
        };
        (0..runs).filter(is_alarmed).count() as f64 / runs as f64
    }

    #[test]
    fn chance_gives_a_real_change_at_most_one_time_in_twenty() {
        for games in [20, 60] {
            assert!(false_alarms(games, 200) <= SIGNIFICANCE, "with {games} games");
        }
    }
}
