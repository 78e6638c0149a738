//! Shows where the best choice and a player's own choice usually lead, by playing both to the end
//! of the game on the same deals.

mod blame;
mod causes;
mod drawing;
mod ledger;
mod payoff;

use omg_model::{Action, Plan, View};
use omg_reasons::{Futures, worth_on_show};

use self::causes::Differences;
use self::drawing::Drawing;
use self::ledger::Ledger;
use super::advice::check_plan;
use super::rated_choice::RatedChoice;
use super::{Coach, consult, gap};
use crate::Cancel;
use crate::choice::Choice;
use crate::learned::planner::{Acquired, PlanAndCard, Round};

/// About how many rounds are played out for each choice. More rounds take longer to show.
const ROUNDS_PLANNED: usize = 800;
/// A future has three periods: this round, the next round, and all later rounds.
const PERIODS: usize = 3;

/// The choices to play out. Each must be a legal answer to the pending question.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub best: Choice,
    pub own: Option<Choice>,
    /// Whether to include chances. They are left out for a player who has turned the odds off.
    pub with_odds: bool,
}

pub fn futures(view: &View, comparison: &Comparison, cancel: &Cancel) -> Option<Futures> {
    let Comparison { best, own, with_odds } = comparison;
    own.iter().try_for_each(|own| check_plan(view, own))?;
    consult(view, cancel, |coach| {
        let best = coach.answer(best)?;
        let own = own
            .as_ref()
            .and_then(|own| coach.answer(own))
            .filter(|own| gap(best.lead, own.lead) > 0.0);
        let futures =
            Futures { final_vp: coach.planner.final_vp(&best.endings), ..Futures::default() };
        let drawing = Drawing { view: coach.planner.view, with_odds: *with_odds };
        let Some(own) = own else {
            let ledgers = coach.ledgers(&[&best], cancel)?;
            return Some(Futures { best: drawing.alone(&best, &ledgers[0]), ..futures });
        };
        let ledgers = coach.ledgers(&[&best, &own], cancel)?;
        let ledgers = [&ledgers[0][..], &ledgers[1]];
        let contrasts = coach.contrasts(&best, &own);
        let differences = Differences { view: coach.planner.view, best: &best, own: &own };
        let explained = payoff::find(ledgers, &differences).into_iter().find_map(|found| {
            let [best, own] = drawing.picture(found, ledgers, &differences);
            let payoff = found.on_show(&best, &own)?;
            let changes = blame::changes_behind(payoff, &contrasts, &differences)?;
            let futures = Futures { best, own, changes, payoff: Some(payoff), ..futures.clone() };
            (worth_on_show(&futures.best) >= worth_on_show(&futures.own)).then_some(futures)
        });
        Some(explained.unwrap_or(futures))
    })
}

impl Coach<'_> {
    /// Plays out the choices, and returns one ledger for each choice and period.
    fn ledgers(&mut self, choices: &[&RatedChoice], cancel: &Cancel) -> Option<Vec<Vec<Ledger>>> {
        let endings = Vec::from_iter(choices.iter().map(|it| &it.endings[..]));
        let games = self.planner.play_on(&endings, ROUNDS_PLANNED, cancel)?;
        let view = self.planner.view;
        let each = choices.iter().zip(games).map(|(choice, games)| {
            let today = self.this_round(choice).map(|rounds| {
                Ledger::of(&view, rounds.iter().map(|(chance, round)| (*chance, round)))
            });
            let share = 1.0 / games.len() as f32;
            let first = usize::from(today.is_some());
            let later = (first..PERIODS).map(|period| {
                let count = if period + 1 == PERIODS { usize::MAX } else { 1 };
                let rounds =
                    games.iter().flat_map(|game| game.iter().skip(period - first).take(count));
                Ledger::of(&view, rounds.map(|round| (share, round)))
            });
            Vec::from_iter(today.into_iter().chain(later))
        });
        Some(each.collect())
    }

    /// Each possible outcome of this round, with its chance. `None` for a hand swap, which is
    /// decided before the round is planned.
    fn this_round(&self, choice: &RatedChoice) -> Option<Vec<(f32, Round)>> {
        let each = choice.endings.iter().map(|ending| {
            let account = match &choice.choice.action {
                Action::Produce(production) => self.planner.account_by_hand(production)?,
                _ => self.planner.account_of(&plan_and_card(choice)?, ending),
            };
            Some((ending.chance, Round::new(account, ending)))
        });
        each.collect()
    }
}

/// The choice's plan and card, with the orders that were used to rate the plan.
fn plan_and_card(choice: &RatedChoice) -> Option<PlanAndCard> {
    let plan = Plan { orders: choice.orders, ..choice.choice.plan()?.clone() };
    Some(PlanAndCard { plan, build: choice.planned.and_then(Acquired::card) })
}
