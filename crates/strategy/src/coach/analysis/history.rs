//! Replays a game and collects what happened in each round, for the analysis to judge.

use std::sync::Arc;

use omg_model::{
    Action, Buy, BySeat, Cards, Command, Event, Phase, Production, Resources, Row, Seat, Setup,
    View,
};
use omg_turn::Game;

use super::PlanIncome;
use crate::Possibilities;
use crate::choice::Choice;
use crate::coach::outline;
use crate::learned::evaluator::Holdings;

pub(super) struct History {
    pub(super) rounds: Vec<Round>,
    pub(super) incomes: Vec<PlanIncome>,
    pub(super) end: Game,
}

/// What happened in one round. Each `entry` is the number of the log entry that shows the table at
/// that moment.
#[derive(Default)]
pub(super) struct Round {
    pub(super) number: u16,
    pub(super) swaps: Vec<Turn>,
    pub(super) sunrise_entry: Option<u32>,
    pub(super) plans: Vec<Turn>,
    /// The number of the sunset's log entry, and the sunset's cards.
    pub(super) sunset: Option<(u32, Resources)>,
    /// The productions that were done by hand. Automatic productions are not decisions.
    pub(super) productions: Vec<Turn>,
    pub(super) left: BySeat<Option<Holdings>>,
}

/// A choice, and the game just before the choice's first step.
pub(super) struct Turn {
    pub(super) seat: Seat,
    pub(super) choice: Choice,
    pub(super) game: Arc<Game>,
    pub(super) entry: u32,
}

impl History {
    /// Replays the decisions, or returns `None` if they are not legal.
    pub(super) fn of(setup: &Setup, decisions: &[Command]) -> Option<Self> {
        let mut history =
            Self { rounds: Vec::new(), incomes: Vec::new(), end: Game::for_replay(setup) };
        let mut entry = history.follow(0);
        let mut begun = None;
        for command @ Command { seat, action, .. } in decisions {
            let game = Arc::new(history.end.clone());
            let choice = action.clone().into();
            history.end.replay(command).ok()?;
            let turn = Turn { seat: *seat, choice, game, entry };
            let round = history.rounds.last_mut()?;
            match action {
                Action::Commit(card) => begun = Some((*card, turn)),
                Action::Finalise(plan) => {
                    let turn = match begun.take() {
                        Some((card, first)) => {
                            Turn { choice: Choice { build: Some(card), ..turn.choice }, ..first }
                        }
                        None => turn,
                    };
                    let view = turn.game.view(*seat);
                    let build = turn.choice.build;
                    history.incomes.push(PlanIncome {
                        round: round.number,
                        seat: *seat,
                        plan: outline::plan(&view, plan, build),
                        expected: Possibilities::of(&view, plan, build)?.expected_gain(),
                        produced: None,
                    });
                    round.plans.push(turn);
                }
                Action::SwapHand(_) => round.swaps.push(turn),
                Action::Produce(production) => {
                    let view = turn.game.view(*seat);
                    let site = history.end.table().site(*seat);
                    let income = history.incomes.iter_mut().rfind(|it| it.seat == *seat)?;
                    income.produced = Some(produced(&view, production)?);
                    let goods = site.goods();
                    let hand = hand_after(&view, production);
                    round.left[*seat] = Some(Holdings { site: site.clone().into(), goods, hand });
                    if !view.table.rules().automatic {
                        round.productions.push(turn);
                    }
                }
                Action::Pay(_) | Action::Discard(_) => {}
            }
            entry = history.follow(entry);
        }
        Some(history)
    }

    /// Reads the game's new log entries. Returns the last entry's number, or `latest` if there are
    /// no new entries.
    fn follow(&mut self, mut latest: u32) -> u32 {
        for entry in self.end.take_report().entries {
            let table = &entry.table;
            latest = entry.number;
            match (&entry.event, self.rounds.last_mut()) {
                (Event::RoundBegan, _) => {
                    self.rounds.push(Round { number: table.round, ..Round::default() })
                }
                (Event::PhaseBegan(Phase::Planning), Some(round)) => {
                    round.sunrise_entry = Some(latest)
                }
                (Event::PhaseBegan(Phase::Production), Some(round)) => {
                    let cards = table.market.iter().filter(|shown| shown.row == Row::Sunset);
                    round.sunset =
                        Some((latest, cards.filter_map(|it| it.card.resource()).collect()));
                }
                // When production is automatic, use the entry after production, so that the sunset
                // is shown together with the goods that it brought.
                (Event::Produced { .. }, Some(Round { sunset: Some((shown, _)), .. }))
                    if table.rules().automatic =>
                {
                    *shown = latest
                }
                _ => {}
            }
        }
        latest
    }
}

fn produced(view: &View, production: &Production) -> Option<[u32; 2]> {
    let position =
        view.position(view.site(), view.table.areas[view.seat].worker, &view.binding_orders());
    let made = omg_production::account(&position, &production.steps).ok()?;
    Some([omg_production::resolve(&position).account.gain(), made.gain()])
}

fn hand_after(view: &View, production: &Production) -> Cards {
    let is_built = production.purchase.is_some_and(|purchase| purchase.buy == Buy::Build);
    (view.own.hand - production.cards) | Cards::from_iter(view.own.slot.filter(|_| !is_built))
}
