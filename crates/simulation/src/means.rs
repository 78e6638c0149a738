//! The mean loss under each condition of a study.
//!
//! One person's plans are not independent, so each person counts once, with their own mean.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use omg_record::{DealId, GameId, PersonId, Record};
use serde::Serialize;

use crate::export::Line;
use crate::statistics::{Estimate, SIGNIFICANCE, Sample, holm};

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
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Who {
    Named(PersonId),
    Seated { game: GameId, player: usize },
}

/// One player's plans under one condition.
#[derive(Default)]
struct Plans {
    count: u32,
    total_loss: f64,
}

type Players = BTreeMap<Who, Plans>;

pub struct Losses {
    by: By,
    /// By each condition's place and name.
    conditions: BTreeMap<(usize, String), Players>,
    /// The games in which each named person met each deal.
    meetings: HashMap<(Who, DealId), HashSet<GameId>>,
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
    pub difference: Option<Difference>,
}

#[derive(Debug, Serialize)]
pub struct Difference {
    #[serde(flatten)]
    pub estimate: Estimate,
    /// Whether it compares each person with themselves, and not one group with another.
    pub paired: bool,
    /// The people who played under both conditions. It rests on them if it is `paired`, and
    /// otherwise on the others.
    pub in_both: usize,
    /// Two-sided, by itself.
    pub p: Option<f64>,
    /// Allowing for all the differences in the table.
    pub p_corrected: Option<f64>,
    pub finding: bool,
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
        Self {
            by,
            conditions: BTreeMap::new(),
            meetings: HashMap::new(),
            set_ups: Default::default(),
            unplaced: 0,
        }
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
        let who = match PersonId::among_strangers(player) {
            Some(person) => Who::Named(person),
            None => Who::Seated { game: record.game_id(), player: row.player },
        };
        if player.has_own_name() {
            let deal = DealId::of(record.setup());
            self.meetings.entry((who.clone(), deal)).or_default().insert(record.game_id());
        }
        let plans = self.conditions.entry(own).or_default().entry(who).or_default();
        plans.count += 1;
        plans.total_loss += loss;
    }

    /// The games that repeat a deal for a person, where the records do not say which came first.
    pub fn undated_repeats(&self) -> usize {
        self.meetings.values().map(|games| games.len() - 1).sum()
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
        let Some(first) = self.conditions.values().next() else { return Vec::new() };
        let each =
            self.conditions.iter().enumerate().map(|(place, ((_, name), players))| Condition {
                condition: name.clone(),
                players: players.len(),
                plans: players.values().map(|plans| plans.count).sum(),
                loss: Sample::of(&Vec::from_iter(players.values().map(Plans::mean))).estimate(),
                difference: (place > 0).then(|| Difference::between(first, players)),
            });
        let mut conditions = Vec::from_iter(each);
        let differences = conditions.iter_mut().filter_map(|it| it.difference.as_mut());
        let differences = Vec::from_iter(differences);
        let all = Vec::from_iter(differences.iter().filter_map(|difference| difference.p));
        for difference in differences {
            difference.p_corrected = difference.p.map(|p| holm(p, &all));
            difference.finding = difference.p_corrected.is_some_and(|p| p < SIGNIFICANCE);
        }
        conditions
    }
}

impl Plans {
    fn mean(&self) -> f64 {
        self.total_loss / f64::from(self.count)
    }
}

impl Difference {
    /// Somebody who played under both conditions cannot stand in two independent groups. So it
    /// rests either on those people or on the others, whichever give it more players on each side.
    fn between(first: &Players, second: &Players) -> Self {
        let change = |(who, plans): (&Who, &Plans)| Some(plans.mean() - first.get(who)?.mean());
        let changes = Vec::from_iter(second.iter().filter_map(change));
        let only_in = |own: &Players, other: &Players| {
            let players = own.iter().filter(|(who, _)| !other.contains_key(who));
            Vec::from_iter(players.map(|(_, plans)| plans.mean()))
        };
        let [before, after] = [only_in(first, second), only_in(second, first)];
        let paired = changes.len() >= before.len().min(after.len());
        let sample = if paired {
            Sample::of(&changes)
        } else {
            Sample::of(&after).less(Sample::of(&before))
        };
        Self {
            estimate: sample.estimate(),
            paired,
            in_both: changes.len(),
            p: sample.p(),
            p_corrected: None,
            finding: false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn players(losses: &[(&str, f64)]) -> Players {
        let each = losses.iter().map(|&(name, total_loss)| {
            (Who::Named(PersonId::named(name)), Plans { count: 1, total_loss })
        });
        each.collect()
    }

    #[test]
    fn one_person_in_both_groups_is_left_out_of_their_difference() {
        let first = players(&[("a", 1.0), ("b", 2.0), ("both", 90.0)]);
        let second = players(&[("c", 3.0), ("d", 5.0), ("both", 0.0)]);
        let Difference { estimate, paired, in_both, .. } = Difference::between(&first, &second);
        assert_eq!((estimate.mean, paired, in_both), (2.5, false, 1));
    }
}
