//! What a better choice has that another lacks.
//!
//! Each difference between the two is taken away in turn, and both are rated again. It is a reason
//! only if the gap then shrinks, and the more it shrinks, the earlier it is given.

mod stores;
mod this_round;
mod town;

use omg_model::{Action, Phase, Plan, Reason, Rules, View};

use super::prospect::Prospect;
use super::{Coach, TRIFLE, gap};
use crate::choice::Choice;
use crate::learned::evaluator::{Holdings, Setting};
use crate::learned::planner::Planner;

const MOST_GIVEN: usize = 2;
/// A reason must be worth so much of the gap, as far as its first VP, and of the weightiest reason.
const OF_THE_GAP: f32 = 0.25;
const OF_THE_WEIGHTIEST: f32 = 0.45;

/// Two choices, the better first.
struct Comparison<'a> {
    planner: &'a Planner<'a>,
    view: View<'a>,
    both: [&'a Prospect; 2],
    /// What each leaves, poor sunset beside poor and rich beside rich, with the chance of that.
    pairs: Vec<(f32, [Holdings; 2])>,
    /// The part of the gap that comes after this round.
    later: f32,
    /// Each with the VP by which the gap shrinks without it.
    found: Vec<(Reason, f32)>,
}

impl Coach<'_> {
    /// The weightiest first. There is always one.
    pub(super) fn reasons(&mut self, better: &Prospect, worse: &Prospect) -> Vec<Reason> {
        let (gap, table) = (gap(better.lead, worse.lead), self.planner.view.table);
        if gap == 0.0 {
            return vec![Reason::Level];
        }
        let job = self.worth_of_the_job(better, worse);
        let mut comparison = Comparison::new(&self.planner, [better, worse]);
        comparison.this_round();
        if table.is_final_round() && table.phase >= Phase::Planning {
            comparison.odd_coins();
        } else {
            comparison.stores();
            comparison.town();
        }
        let mut found = comparison.found;
        for (_, vp) in found.iter_mut().filter(|(it, _)| matches!(it, Reason::Coins { .. })) {
            *vp = job.map_or(*vp, |job| job.min(*vp));
        }
        found.sort_by(|a, b| b.1.total_cmp(&a.1));
        let weightiest = found.first().map_or(0.0, |&(_, vp)| vp);
        let least = (OF_THE_GAP * gap.min(1.0)).max(OF_THE_WEIGHTIEST * weightiest).max(TRIFLE);
        found.retain(|&(_, vp)| vp >= least);
        let reasons = Vec::from_iter(found.into_iter().take(MOST_GIVEN).map(|(reason, _)| reason));
        if reasons.is_empty() { vec![Reason::Several] } else { reasons }
    }

    /// What the worse plan gains by working as the better one does. More coins count for no more than
    /// that, since the worse may only be putting its chain off. `None` if their jobs are the same.
    fn worth_of_the_job(&mut self, better: &Prospect, worse: &Prospect) -> Option<f32> {
        let (own, other) = (better.choice.plan()?, worse.choice.plan()?);
        if own.worker == other.worker || own.moves != other.moves {
            return None;
        }
        let action = Action::Finalise(Plan { hire: other.hire, ..own.clone() });
        Some(self.answer(&Choice { action, ..worse.choice })?.lead - worse.lead)
    }
}

impl<'a> Comparison<'a> {
    fn new(planner: &'a Planner<'a>, both: [&'a Prospect; 2]) -> Self {
        let spans = both.map(|it| {
            let mut end = 0.0;
            let spans = it.endings.iter().map(|ending| {
                end += ending.chance;
                (end - ending.chance, end, &ending.left)
            });
            Vec::from_iter(spans)
        });
        let pairs = spans[0].iter().flat_map(|own| {
            spans[1].iter().filter_map(move |other| {
                let shared = own.1.min(other.1) - own.0.max(other.0);
                (shared > 0.0).then(|| (shared, [own.2.clone(), other.2.clone()]))
            })
        });
        let (view, pairs) = (planner.view, pairs.collect());
        let mut comparison = Self { planner, view, both, pairs, later: 0.0, found: Vec::new() };
        comparison.later = -comparison.shrink(|_, _| {});
        comparison
    }

    /// How far the gap shrinks after an `edit`. What this round itself scores is left as it is.
    fn shrink(&self, edit: impl Fn(&mut [Holdings; 2], &mut Setting)) -> f32 {
        let each = self.pairs.iter().map(|(chance, pair)| {
            let (mut pair, mut setting) = (pair.clone(), self.planner.setting.clone());
            edit(&mut pair, &mut setting);
            let [own, other] = pair.map(|left| self.planner.lead_to_come(&left, &setting));
            chance * (own - other)
        });
        self.later - each.sum::<f32>()
    }

    /// Gives the `vp` back.
    fn note(&mut self, reason: Reason, vp: f32) -> f32 {
        self.found.push((reason, vp));
        vp
    }
}

fn in_vp(coins: f32) -> f32 {
    coins / Rules::COINS_A_VP as f32
}
