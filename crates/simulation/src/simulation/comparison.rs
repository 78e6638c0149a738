//! Two card sets on the same seeds, and what differs between them.
//!
//! Every figure is a ratio of two totals. Its interval comes from how each seed's own totals depart
//! from that ratio under both sets, so the luck that they share cancels out.
//!
//! Whether a change is real is judged otherwise, since an interval from a few seeds or a rare card
//! can be far too narrow. If the two sets play alike, each seed's difference is as likely to have the
//! other sign. The sum of the differences, over the root of the sum of their squares, then strays
//! no further than a normal figure does, however few they are.

use omg_model::{Assistant, Setup};
use rayon::prelude::*;
use serde::Serialize;
use statrs::distribution::{ContinuousCDF, Normal};

use super::Simulation;
use super::edits::counterparts;
use crate::statistics::{self, SIGNIFICANCE};
use crate::{Error, Summary};

/// A winning share of fewer purchases than this gets no interval.
const FEWEST: u64 = 20;
/// Nor does anything, from fewer seeds.
const FEWEST_SEEDS: u64 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    /// Purchases a game.
    Use,
    /// The share of them that the winner made.
    WinningShare,
    /// A player's.
    Score,
    Rounds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// Beyond what chance would give any one of so many figures, one time in twenty.
    Real,
    /// Its own interval leaves out 0, as one in twenty do by chance.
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
    /// `None` if one set has no figure.
    pub change: Option<f64>,
    /// For 95%.
    pub interval: Option<[f64; 2]>,
    pub verdict: Verdict,
    /// If it is unsure: at its present size, it would be real after so many games.
    pub games_needed: Option<u64>,
    /// How far the change is beyond chance, in standard deviations.
    #[serde(skip)]
    size: f64,
}

/// One figure under one set.
struct Figure {
    subject: String,
    measure: Measure,
    ratio: Ratio,
}

/// Sums over the seeds, of the four totals of one figure and of their products. They are whole
/// numbers, so the number of threads is no matter.
#[derive(Clone, Copy, Default)]
struct Moments {
    seeds: u64,
    sums: [u64; 4],
    products: [[u64; 4]; 4],
}

impl Simulation {
    /// Plays its games with the cards of each `deal`, before and after a change. The real changes
    /// come first, and then the others, each the largest first for how much it varies.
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

        // Bonferroni's.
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

/// The same subjects in the same order for either `side`.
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
        let reach = self.reach(before, after).filter(|_| is_enough);
        let size = reach.and(self.size(before, after)).unwrap_or(0.0);
        let verdict = match change.zip(reach) {
            None if before != after => Verdict::TooFew,
            _ if size > bar => Verdict::Real,
            Some((change, reach)) if change.abs() > reach => Verdict::Unsure,
            _ => Verdict::NoChange,
        };
        let needed = || (games as f64 * (bar / size).powi(2)).ceil() as u64;
        Change {
            interval: change.zip(reach).map(|(change, reach)| [change - reach, change + reach]),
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
    fn reach(&self, before: Ratio, after: Ratio) -> Option<f64> {
        let [of_before, of_after] = [before.of, after.of].map(|it| it as f64);
        let squares = self.sum_of_squares([
            -1.0 / of_before,
            before.value()? / of_before,
            1.0 / of_after,
            -after.value()? / of_after,
        ]);
        let seeds = self.seeds as f64;
        statistics::reach((squares * seeds / (seeds - 1.0)).sqrt(), seeds - 1.0)
    }

    /// A seed's difference is in how far each set departs from the ratio of both together.
    fn size(&self, before: Ratio, after: Ratio) -> Option<f64> {
        let both = Ratio { total: before.total + after.total, of: before.of + after.of }.value()?;
        let weights = [-1.0, both, 1.0, -both];
        let sum: f64 = self.sums.iter().zip(weights).map(|(&it, weight)| it as f64 * weight).sum();
        let squares = self.sum_of_squares(weights);
        (squares > 0.0).then(|| sum.abs() / squares.sqrt())
    }

    /// Over the seeds, of each one's four totals added up with these `weights`.
    fn sum_of_squares(&self, weights: [f64; 4]) -> f64 {
        let row = |products: [u64; 4]| {
            products.iter().zip(weights).map(|(&it, weight)| it as f64 * weight).sum::<f64>()
        };
        let squares: f64 =
            self.products.into_iter().zip(weights).map(|(it, weight)| row(it) * weight).sum();
        // Where nothing differs, rounding leaves a trace of either sign.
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
        // The differences are 1 and 3 by turns, whatever the seed's own level.
        for seed in 0..20 {
            let [before, after] =
                [7 * seed, 7 * seed + 1 + seed % 2 * 2].map(|total| Ratio { total, of: 1 });
            all.join(&Moments::of(before, after));
        }
        let Change { change, interval, .. } = all.change(String::new(), Measure::Score, 3.0, 20);
        assert_eq!(format!("{change:.3?} {interval:.3?}"), "Some(2.000) Some([1.520, 2.480])");
    }

    /// The share of so many `runs` in which a set has a real change from itself in another row order.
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
