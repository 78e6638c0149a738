//! The leading plans that are worth showing.

use omg_model::{Mode, Question, Worker};

use super::Coach;
use super::facts::Facts;
use crate::learned::planner::{Rating, WholePlan};

impl Coach<'_> {
    /// The best `count` of some ranked `plans` that differ in their purchase or their building. Only
    /// if there are too few of those does a different way of working count.
    pub(super) fn distinct(&mut self, plans: &[(WholePlan, Rating)], count: usize) -> Vec<Facts> {
        let view = self.planner.view;
        let gist = |whole: &WholePlan, with_mode: bool| {
            let (card, worker) =
                (whole.build.map(|card| view.cards[card].name()), whole.plan.worker);
            (
                card,
                whole.plan.hire.is_some(),
                worker.map(|worker| (worker.spot, with_mode.then_some(worker.mode))),
            )
        };
        let mut chosen: Vec<&(WholePlan, Rating)> = Vec::new();
        for with_mode in [false, true] {
            for rated in plans {
                let is_new = chosen
                    .iter()
                    .all(|earlier| gist(&earlier.0, with_mode) != gist(&rated.0, with_mode));
                if chosen.len() < count
                    && is_new
                    && !self.is_dominated(&rated.0)
                    && !self.is_futile(&rated.0)
                {
                    chosen.push(rated);
                }
            }
        }
        chosen.sort_by(|a, b| b.1.lead.total_cmp(&a.1.lead));
        chosen
            .into_iter()
            .map(|(whole, rating)| Facts::of(&mut self.planner, whole, rating.lead))
            .collect()
    }

    /// It chooses a purchase that it can never pay for.
    fn is_futile(&mut self, whole: &WholePlan) -> bool {
        let view = self.planner.view;
        let is_bound = view.own.slot.is_some()
            && view.table.prompt.is_some_and(|prompt| prompt.question == Question::Plan);
        !is_bound
            && self.planner.cost(whole).is_some()
            && self.planner.endings(whole).iter().all(|it| it.purchase.is_none())
    }

    /// The worker is sloppy, where being efficient is certain and takes no more cards.
    fn is_dominated(&mut self, whole: &WholePlan) -> bool {
        let is_open =
            self.planner.view.table.prompt.is_some_and(|prompt| prompt.question == Question::Plan);
        let Some(worker) =
            whole.plan.worker.filter(|worker| is_open && worker.mode == Mode::Sloppy)
        else {
            return false;
        };
        let mut efficient = whole.clone();
        efficient.plan.worker = Some(Worker { mode: Mode::Efficient, ..worker });
        let [sloppy, efficient] =
            [whole, &efficient].map(|whole| Facts::of(&mut self.planner, whole, 0.0));
        efficient.starts > 0.999 && efficient.cards_burnt <= sloppy.cards_burnt + 0.001
    }
}
