//! Two card sets on the same seeds, and what differs between them.
//!
//! Every figure is a ratio of two totals. Its interval comes from how each seed's own totals depart
//! from that ratio under both sets, so the luck that they share cancels out.

use distrs::Normal;
use omg_model::{Assistant, Setup};
use rayon::prelude::*;
use serde::Serialize;

use super::Simulation;
use crate::rate::Z;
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
    /// The change, in standard errors.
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
                let harvest = self.play_pairs(pair..pair + 1, &deals[side], &progress)?;
                Ok::<_, Error>(figures(
                    &harvest.tally.summary(sets[side].assistants()),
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
        let bar = Normal::ppf(1.0 - 0.025 / all.len() as f64, 0.0, 1.0);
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

/// Each assistant before and after. The unchanged pair off first, then those who ask for the same
/// buildings, and then the rest in their order.
fn counterparts(before: &[Assistant], after: &[Assistant]) -> Vec<[Option<Assistant>; 2]> {
    let tests: [fn(&Assistant, &Assistant) -> bool; 3] = [
        |a, b| (a.requires, a.cost, a.vp) == (b.requires, b.cost, b.vp),
        |a, b| a.requires == b.requires,
        |_, _| true,
    ];
    let (mut pairs, mut left) =
        (Vec::from_iter(before.iter().map(|&it| [Some(it), None])), after.to_vec());
    for is_same in tests {
        for [before, after] in pairs.iter_mut().filter(|[_, after]| after.is_none()) {
            let found = left.iter().position(|it| before.is_some_and(|own| is_same(&own, it)));
            *after = found.map(|place| left.remove(place));
        }
    }
    pairs.extend(left.into_iter().map(|it| [None, Some(it)]));
    pairs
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
        let error = self.standard_error(before, after).filter(|_| is_enough);
        let size = change
            .zip(error)
            .filter(|&(change, _)| change != 0.0)
            .map_or(0.0, |(change, error)| change.abs() / error);
        let verdict = match error {
            None if before != after => Verdict::TooFew,
            _ if size > bar => Verdict::Real,
            _ if size > Z => Verdict::Unsure,
            _ => Verdict::NoChange,
        };
        let needed = || (games as f64 * (bar / size).powi(2)).ceil() as u64;
        Change {
            interval: change
                .zip(error)
                .map(|(change, error)| [change - Z * error, change + Z * error]),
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

    /// By the delta method.
    fn standard_error(&self, before: Ratio, after: Ratio) -> Option<f64> {
        let [of_before, of_after] = [before.of, after.of].map(|it| it as f64);
        let weights = [
            -1.0 / of_before,
            before.value()? / of_before,
            1.0 / of_after,
            -after.value()? / of_after,
        ];
        let row = |products: [u64; 4]| {
            products.iter().zip(weights).map(|(&it, weight)| it as f64 * weight).sum::<f64>()
        };
        let squares: f64 =
            self.products.into_iter().zip(weights).map(|(it, weight)| row(it) * weight).sum();
        // Where nothing differs, rounding leaves a trace of either sign.
        let squares = if squares < 1e-15 { 0.0 } else { squares };
        Some((squares * self.seeds as f64 / (self.seeds as f64 - 1.0)).sqrt())
    }
}

#[cfg(test)]
mod tests {
    use omg_model::{Resource, Resources};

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
        assert_eq!(format!("{change:.3?} {interval:.3?}"), "Some(2.000) Some([1.550, 2.450])");
    }

    #[test]
    fn an_assistant_is_followed_through_sorting_and_a_new_price() {
        let who = |cost, kind| Assistant::new(cost, 2, Resources::of(kind, 2));
        let [wood, clay, dearer, new] = [
            who(3, Resource::Wood),
            who(3, Resource::Clay),
            who(5, Resource::Wood),
            who(3, Resource::Wool),
        ];
        assert_eq!(
            counterparts(&[wood, clay], &[new, clay, dearer]),
            [[Some(wood), Some(dearer)], [Some(clay), Some(clay)], [None, Some(new)]]
        );
    }
}
