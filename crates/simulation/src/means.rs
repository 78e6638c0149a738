//! The mean loss under each condition of a study.
//!
//! One person's plans are not independent, so each person counts once, with their own mean.

use std::collections::{BTreeMap, BTreeSet};

use distrs::StudentsT;
use omg_record::Record;
use serde::Serialize;

use crate::export::Line;

/// What tells the conditions apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum By {
    Aids,
    Level,
    Rules,
    Rounds,
    Cards,
}

/// Somebody with no name of their own is known only by their seat in one game.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Who {
    Named(String),
    Seated { game: u64, player: usize },
}

pub struct Losses {
    by: By,
    /// By each condition's place and name: each player's total loss, and their plans.
    conditions: BTreeMap<(usize, String), BTreeMap<Who, (f64, u32)>>,
    /// The values that each of `SET_UP` has had.
    set_ups: [BTreeSet<Option<(usize, String)>>; 3],
    /// Plans that have no condition or no loss.
    pub unplaced: u64,
}

#[derive(Debug, Serialize)]
pub struct Condition {
    pub condition: String,
    pub players: usize,
    pub plans: u32,
    pub loss: Estimate,
    /// From the first condition.
    pub difference: Option<Estimate>,
}

/// With its 95% interval, unless it rests on one player.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Estimate {
    pub mean: f64,
    pub low: Option<f64>,
    pub high: Option<f64>,
}

#[derive(Clone, Copy)]
struct Sample {
    mean: f64,
    /// Of the mean.
    variance: f64,
    freedom: f64,
}

impl By {
    pub const ALL: [Self; 5] = [Self::Aids, Self::Level, Self::Rules, Self::Rounds, Self::Cards];

    const SET_UP: [Self; 3] = [Self::Rules, Self::Rounds, Self::Cards];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Aids => "aids",
            Self::Level => "level",
            Self::Rules => "rules",
            Self::Rounds => "rounds",
            Self::Cards => "cards",
        }
    }
}

impl Losses {
    pub fn new(by: By) -> Self {
        Self { by, conditions: BTreeMap::new(), set_ups: Default::default(), unplaced: 0 }
    }

    pub fn add(&mut self, record: &Record, Line(row, study, setting, quality): &Line) {
        let (player, rules) = (&record.players().0[row.player - 1], record.setup().rule_set);
        let condition = |by| match by {
            By::Aids => study.aids.map(|aids| (aids as usize, aids.name().into())),
            By::Level => Some(match player.computer {
                Some(level) => (level as usize, level.name().into()),
                None => (usize::MAX, "person".into()),
            }),
            By::Rules => Some((rules as usize, rules.name().into())),
            By::Rounds => setting.rounds.map(|rounds| (rounds.into(), rounds.to_string())),
            By::Cards => Some((setting.cards.starts_with("set-").into(), setting.cards.clone())),
        };
        let Some((own, loss)) = condition(self.by).zip(quality.loss) else {
            return self.unplaced += 1;
        };
        for (by, values) in By::SET_UP.into_iter().zip(&mut self.set_ups) {
            values.insert(condition(by));
        }
        let who = match player.has_own_name() {
            true => Who::Named(omg_words::name_key(&player.name)),
            false => Who::Seated { game: record.identity(), player: row.player },
        };
        let (total, plans) = self.conditions.entry(own).or_default().entry(who).or_default();
        (*total, *plans) = (*total + loss, *plans + 1);
    }

    /// What else the games differ in, which may be the cause of a difference.
    pub fn mixed(&self) -> Vec<&'static str> {
        let set_ups = By::SET_UP.into_iter().zip(&self.set_ups);
        set_ups
            .filter(|(by, values)| *by != self.by && values.len() > 1)
            .map(|(by, _)| by.name())
            .collect()
    }

    pub fn conditions(&self) -> Vec<Condition> {
        let mut first = None;
        let conditions = self.conditions.iter().map(|((_, name), players)| {
            let means = players.values().map(|&(total, plans)| total / f64::from(plans));
            let sample = Sample::of(&Vec::from_iter(means));
            let difference = first.map(|first| sample.less(first).estimate());
            first.get_or_insert(sample);
            Condition {
                condition: name.clone(),
                players: players.len(),
                plans: players.values().map(|&(_, plans)| plans).sum(),
                loss: sample.estimate(),
                difference,
            }
        });
        conditions.collect()
    }
}

impl Sample {
    fn of(figures: &[f64]) -> Self {
        let count = figures.len() as f64;
        let mean = figures.iter().sum::<f64>() / count;
        let squares: f64 = figures.iter().map(|figure| (figure - mean).powi(2)).sum();
        Self { mean, variance: squares / (count - 1.0) / count, freedom: count - 1.0 }
    }

    /// Welch's, which does not take the two to vary alike.
    fn less(self, other: Self) -> Self {
        let variance = self.variance + other.variance;
        let parts: f64 = [self, other].iter().map(|it| it.variance.powi(2) / it.freedom).sum();
        Self { mean: self.mean - other.mean, variance, freedom: variance.powi(2) / parts }
    }

    fn estimate(self) -> Estimate {
        // The quantile is only exact for whole degrees of freedom, and fewer err wide.
        let reach = (self.variance > 0.0)
            .then(|| StudentsT::ppf(0.975, self.freedom.floor().max(1.0)) * self.variance.sqrt());
        Estimate {
            mean: self.mean,
            low: reach.map(|it| self.mean - it),
            high: reach.map(|it| self.mean + it),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn interval(sample: Sample) -> String {
        let Estimate { mean, low, high } = sample.estimate();
        format!("{mean:.3} {low:.3?} {high:.3?}")
    }

    /// By a table of t: 2.776 for 4 degrees of freedom, and 2.571 for 5.
    #[test]
    fn the_intervals_are_students_and_welchs() {
        let [a, b] =
            [[1.0, 2.0, 3.0, 4.0, 5.0], [2.0, 4.0, 6.0, 8.0, 10.0]].map(|it| Sample::of(&it));
        assert_eq!(interval(a), "3.000 Some(1.037) Some(4.963)");
        assert_eq!(interval(b.less(a)), "3.000 Some(-1.064) Some(7.064)");
        assert_eq!(interval(Sample::of(&[2.0]).less(a)), "-1.000 None None");
    }
}
