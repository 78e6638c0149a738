//! Turns the ledgers' means into the whole numbers that the coach's picture of the futures shows.

use omg_model::{Action, Producer, View};
use omg_reasons::{Cause, Left, Period, Purchase, Store, When};

use super::causes::Differences;
use super::ledger::{Ledger, USUALLY, whole};
use super::payoff::Found;
use super::plan_and_card;
use crate::Forecast;
use crate::coach::rated_choice::RatedChoice;
use crate::learned::planner::PlanAndCard;

pub(super) struct Drawing<'a> {
    pub(super) view: View<'a>,
    pub(super) with_odds: bool,
}

impl Drawing<'_> {
    /// The futures of both choices, with the details that show the gain that was `found`.
    pub(super) fn picture(
        &self,
        found: Found,
        ledgers: [&[Ledger]; 2],
        differences: &Differences,
    ) -> [Vec<Period>; 2] {
        // The number of hand cards left often decides which choice is better, so it is shown unless
        // the sentence is about something else that is left.
        let [cards, own_cards] = [differences.best, differences.own]
            .map(|it| whole(differences.count(Store::Cards, it)));
        let store = match found.cause {
            Cause::Leaves(store) => Some(store),
            _ => (cards != own_cards).then_some(Store::Cards),
        };
        let mut both = [(0, differences.best), (1, differences.own)].map(|(side, choice)| {
            let featured = found.featured()[side].map(|producer| (found.period, producer));
            let mut periods = self.periods(choice, ledgers[side], featured);
            if let Some((store, first)) = store.zip(periods.first_mut()) {
                let count = whole(differences.count(store, choice));
                let is_dealt = matches!(choice.choice.action, Action::SwapHand(_));
                first.left = Some(Left { store, count, is_dealt });
            }
            periods
        });
        leave_out_certainty(&mut both);
        both
    }

    pub(super) fn alone(&self, choice: &RatedChoice, ledgers: &[Ledger]) -> Vec<Period> {
        let mut future = [self.periods(choice, ledgers, None)];
        leave_out_certainty(&mut future);
        let [future] = future;
        future
    }

    /// The periods of one future. Each period shows the building that earns most, unless `featured`
    /// names another building for that period.
    fn periods(
        &self,
        choice: &RatedChoice,
        ledgers: &[Ledger],
        featured: Option<(usize, Producer)>,
    ) -> Vec<Period> {
        let usual = Vec::from_iter(ledgers.iter().take_while(|ledger| ledger.rounds > USUALLY));
        let each = usual.iter().enumerate().map(|(place, ledger)| {
            let when = match place {
                0 => When::ThisRound,
                _ if place + 1 == usual.len()
                    && ledger.rounds < 1.01
                    && ledgers.get(place + 1).is_none_or(|it| it.rounds == 0.0) =>
                {
                    When::FinalRound
                }
                1 => When::NextRound,
                _ => When::Later,
            };
            let featured = featured.filter(|&(period, _)| period == place).map(|(_, it)| it);
            ledger.period(when, featured)
        });
        let mut periods = Vec::from_iter(each);
        if let Some(today) = periods.first_mut().filter(|_| self.with_odds) {
            self.add_chances(choice, &ledgers[0], today);
        }
        periods
    }

    /// Adds to a plan's first period the same chances that the planning screen shows. The period
    /// also gets the plan's purchase, however unlikely that purchase is.
    fn add_chances(&self, choice: &RatedChoice, ledger: &Ledger, today: &mut Period) -> Option<()> {
        let view = self.view;
        let PlanAndCard { plan, build } = plan_and_card(choice)?;
        let odds = Forecast::within(&view, choice.choice.plan()?, choice.orders, build, None)?.plan;
        let doubt = |chance: f64| Some(chance).filter(|&chance| chance < 1.0);
        if let Some((earner, worker)) = today.earner.as_mut().zip(plan.worker)
            && view.site()[worker.spot].card.producer() == Some(earner.producer)
        {
            earner.chance = Some(odds.chance(|case| case.starts(worker.spot)));
        }
        let (acquired, chance) = match choice.planned.filter(|_| view.table.rules().automatic) {
            Some(planned) => (planned, odds.chance(|case| case.payment.is_some())),
            None => choice.purchase().map(|(acquired, _)| {
                (acquired, f64::from((choice.chance_of_buying(acquired) * 100.0).round() / 100.0))
            })?,
        };
        let (cost, vp) = acquired.cost_and_vp(&view)?;
        let card = acquired.card().map(|card| (&view.cards[card]).into());
        let paid = ledger.paid_for(card).unwrap_or(cost.into());
        today.purchases =
            vec![Purchase { card, cost: cost.into(), paid, vp, chance: doubt(chance) }];
        today.other_purchases = 0;
        Some(())
    }
}

/// Hides the chances of starting if all are 100%. A certain start is worth mentioning only in
/// contrast with an uncertain one.
fn leave_out_certainty(futures: &mut [Vec<Period>]) {
    let earners = futures.iter_mut().filter_map(|future| future.first_mut()?.earner.as_mut());
    let earners = Vec::from_iter(earners);
    if earners.iter().all(|earner| earner.chance.is_none_or(|chance| chance >= 1.0)) {
        earners.into_iter().for_each(|earner| earner.chance = None);
    }
}
