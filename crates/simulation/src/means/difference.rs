//! Tests the difference between two conditions, with a paired test where the data allow one.

use std::collections::BTreeMap;

use omg_record::DealId;
use serde::Serialize;

use super::{Plans, Players};
use crate::statistics::{Estimate, Sample};

#[derive(Debug, Serialize)]
pub struct Difference {
    #[serde(flatten)]
    pub estimate: Estimate,
    /// Whether the test compares matched pairs, rather than two independent groups.
    pub paired: bool,
    pub paired_by: Option<Pairing>,
    pub pairs: usize,
    /// The number of people who played under both conditions. A test paired by person uses only
    /// these people, and any other test leaves them out.
    pub in_both: usize,
    pub t: Option<f64>,
    pub df: Option<f64>,
    /// Cohen's d. For a paired test, its unit is the standard deviation of the pairs' differences.
    pub effect_size: Option<f64>,
    /// The two-sided p-value, without correction.
    pub p: Option<f64>,
    /// The p-value after Holm's correction for all the comparisons in the study.
    pub p_corrected: Option<f64>,
    pub finding: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Pairing {
    Person,
    Deal,
}

impl Difference {
    /// Compares two conditions. A person who played under both cannot be in two independent groups.
    /// So the test uses either only such people or only the others, whichever gives more players on
    /// each side.
    pub(super) fn between(first: &Players, second: &Players) -> Self {
        let in_both =
            Vec::from_iter(second.iter().filter_map(|(who, it)| Some((first.get(who)?, it))));
        let alike = in_both.iter().filter(|(before, after)| !before.differs_in_version(after));
        let by_person = Vec::from_iter(alike.map(|(before, after)| after.mean() - before.mean()));
        let [before, after] = [(first, second), (second, first)].map(|(own, other)| {
            Vec::from_iter(own.iter().filter(|(who, _)| !other.contains_key(who)).map(|it| it.1))
        });
        let fewest = before.len().min(after.len());
        let by_deal = differences_by_deal(&before, &after).unwrap_or_default();
        let (paired_by, pairs) = match () {
            () if !by_person.is_empty() && by_person.len() >= fewest => {
                (Some(Pairing::Person), by_person)
            }
            // A deal is only one pair however many players share it, so pair by deal only if that
            // leaves enough pairs.
            () if by_deal.len() > 1 && 2 * by_deal.len() >= fewest => {
                (Some(Pairing::Deal), by_deal)
            }
            () => (None, Vec::new()),
        };
        let group =
            |players: &[&Plans]| Sample::of(&Vec::from_iter(players.iter().map(|it| it.mean())));
        let sample = match paired_by {
            Some(_) => Sample::of(&pairs),
            None => group(&after).minus(group(&before)),
        };
        let (t, df) = sample.t().unzip();
        Self {
            estimate: sample.estimate(),
            paired: paired_by.is_some(),
            paired_by,
            pairs: pairs.len(),
            in_both: in_both.len(),
            t,
            df,
            effect_size: sample.effect_size(),
            p: sample.p(),
            p_corrected: None,
            finding: false,
        }
    }
}

/// The difference in mean loss for each deal that both groups played. Deals under different
/// versions of the rules count as different deals. Returns `None` if somebody played several deals,
/// because those deals are then not independent of each other.
fn differences_by_deal(before: &[&Plans], after: &[&Plans]) -> Option<Vec<f64>> {
    let [before, after] = [before, after].map(|players| {
        let mut deals = BTreeMap::<DealId, Vec<f64>>::new();
        for plans in players {
            let deal = plans.deals.first().filter(|_| plans.deals.len() == 1)?;
            deals.entry(*deal).or_default().push(plans.mean());
        }
        Some(deals)
    });
    let before = before?;
    let mean = |all: &[f64]| all.iter().sum::<f64>() / all.len() as f64;
    let each =
        after?.into_iter().filter_map(|(deal, own)| Some(mean(&own) - mean(before.get(&deal)?)));
    Some(each.collect())
}

#[cfg(test)]
mod tests {
    use omg_model::RuleSet;
    use omg_model::RulesVersion::{self, First, Second};
    use omg_record::PersonId;

    use super::*;
    use crate::means::Who;

    /// Builds a group of players, each from a name, a seed and a loss.
    fn players(version: RulesVersion, all: &[(&str, u64, f64)]) -> Players {
        let each = all.iter().map(|&(name, seed, total_loss)| {
            let setup = omg_deck::standard_setup(RuleSet::Digital, 8, seed).in_version(version);
            let deals = [DealId::of(&setup)].into();
            let versions = [(RuleSet::Digital, version)].into();
            let plans = Plans { count: 1, total_loss, deals, versions, is_computer: false };
            (Who::Named(PersonId::named(name)), plans)
        });
        each.collect()
    }

    fn gist(first: &Players, second: &Players) -> (f64, Option<Pairing>, usize) {
        let Difference { estimate, paired_by, in_both, .. } = Difference::between(first, second);
        (estimate.mean, paired_by, in_both)
    }

    #[test]
    fn one_person_in_both_groups_is_left_out_of_their_difference() {
        let first = players(Second, &[("a", 7, 1.0), ("b", 7, 2.0), ("both", 7, 90.0)]);
        let second = players(Second, &[("c", 7, 3.0), ("d", 7, 5.0), ("both", 8, 0.0)]);
        assert_eq!(gist(&first, &second), (2.5, None, 1));
    }

    #[test]
    fn strangers_are_paired_by_their_deals_but_never_across_versions() {
        let first = players(Second, &[("a", 1, 1.0), ("b", 2, 5.0), ("c", 3, 90.0)]);
        let others = [("d", 1, 2.0), ("e", 2, 7.0)];
        assert_eq!(gist(&first, &players(Second, &others)), (1.5, Some(Pairing::Deal), 0));
        assert_eq!(gist(&first, &players(First, &others)), (-27.5, None, 0));
    }

    #[test]
    fn people_are_paired_with_themselves_but_never_across_versions() {
        let first = players(Second, &[("a", 1, 1.0), ("b", 2, 5.0)]);
        let again = [("a", 3, 2.0), ("b", 4, 7.0)];
        assert_eq!(gist(&first, &players(Second, &again)), (1.5, Some(Pairing::Person), 2));
        let across = Difference::between(&first, &players(First, &again));
        assert_eq!((across.paired_by, across.p), (None, None));
    }

    #[test]
    fn a_persons_digital_and_tabletop_games_are_paired_whatever_their_versions() {
        let digital = players(Second, &[("a", 1, 1.0), ("b", 2, 5.0)]);
        let mut tabletop = players(First, &[("a", 3, 2.0), ("b", 4, 7.0)]);
        tabletop.values_mut().for_each(|it| it.versions = [(RuleSet::Tabletop, First)].into());
        assert_eq!(gist(&digital, &tabletop), (1.5, Some(Pairing::Person), 2));
    }
}
