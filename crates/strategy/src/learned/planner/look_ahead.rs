//! Looks one round further ahead for the best plans. It deals the next round, plans that round, and
//! measures the surprise: how much better the result is than the evaluator expected.

use omg_model::Rules;

use super::tomorrow::Dawn;
use super::{Ending, PlanAndCard, Planner, Rating};
use crate::Cancel;
use crate::learned::evaluator::{Holdings, PAR};

/// The plans are compared in two heats. For each heat, this gives the number of plans that take
/// part and the number of new deals that they are tried on.
const HEATS: [(usize, usize); 2] = [(6, 16), (3, 40)];
/// A plan that is more than this many VP behind the best gets no second look.
const WITHIN: f32 = 0.6;
/// The evaluator's own rating weighs as much as this many deals.
const TRUST: f32 = 8.0;

impl Planner<'_> {
    /// Ranks the best of some ranked `plans` again, by looking ahead. `None` if it is cancelled.
    pub(crate) fn look_ahead(
        &mut self,
        plans: Vec<(PlanAndCard, Rating)>,
        cancel: &Cancel,
    ) -> Option<Vec<PlanAndCard>> {
        let least = plans[0].1.worth - WITHIN;
        let mut runners: Vec<(PlanAndCard, f32, f32)> = Vec::new();
        for (plan_and_card, rating) in plans.into_iter().filter(|(_, rating)| rating.worth >= least)
        {
            if runners.iter().all(|(known, ..)| *known != plan_and_card) {
                runners.push((plan_and_card, rating.worth, 0.0));
            }
        }
        let mut deals = TRUST;
        for (count, more) in HEATS {
            runners.truncate(count);
            if runners.len() == 1 || self.view.table.is_final_round() {
                break;
            }
            let mut dawns: Vec<_> = (0..more).map(|_| (self.dawn(), Vec::new())).collect();
            for (plan_and_card, _, surprise) in &mut runners {
                cancel.check()?;
                let endings = self.endings(plan_and_card);
                *surprise += self.surprise(endings, &mut dawns);
            }
            deals += more as f32;
            runners.sort_by(|a, b| (b.1 + b.2 / deals).total_cmp(&(a.1 + a.2 / deals)));
        }
        Some(runners.into_iter().map(|(plan_and_card, ..)| plan_and_card).collect())
    }

    /// The mean surprise of each of some `choices`, in VP, over this many `deals`.
    pub(crate) fn surprises(&mut self, choices: Vec<Vec<Ending>>, deals: usize) -> Vec<f32> {
        if self.view.table.is_final_round() {
            return vec![0.0; choices.len()];
        }
        let mut dawns = Vec::from_iter((0..deals).map(|_| (self.dawn(), Vec::new())));
        choices.into_iter().map(|it| self.surprise(it, &mut dawns) / deals as f32).collect()
    }

    /// A plan's surprise, summed over the `dawns`. The dawns are shared out among the plan's
    /// `endings` by the endings' chances. Plans often end alike, so each dawn remembers the
    /// surprises that it has already given.
    fn surprise(
        &self,
        mut endings: Vec<Ending>,
        dawns: &mut [(Dawn, Vec<(Holdings, f32)>)],
    ) -> f32 {
        endings.sort_by_key(|ending| ending.gain);
        // The rival is taken to build, but not to end the game.
        let built = self.clock.rivals_buildings;
        let rivals = (built + 1).min(Rules::BUILDINGS_TO_END - 1).max(built);
        let count = dawns.len() as f32;
        let each = dawns.iter_mut().enumerate().map(|(place, (dawn, known))| {
            let Ending { left, .. } = Ending::at(&endings, (place as f32 + 0.5) / count);
            if let Some(&(_, surprise)) = known.iter().find(|(it, _)| it == left) {
                return surprise;
            }
            let best = self.tomorrow(left, dawn, rivals, |next| next.plans()[0].1.score);
            // The next round is planned without a hand swap, so the expectation must assume none
            // either.
            let expected = self.evaluator.expect(left, self.clock.past_swap(), &self.context);
            known.push((left.clone(), best - PAR - expected));
            best - PAR - expected
        });
        each.sum()
    }
}
