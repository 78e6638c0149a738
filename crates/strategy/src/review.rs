//! A finished game, with judgement told apart from luck.

use omg_model::{Action, BySeat, Command, Question, Seat, Setup, Snapshot, View};
use omg_production::{account, resolve};
use omg_turn::Game;
use serde::Serialize;

use crate::choice::Choice;
use crate::judgement::{Judge, Weights};
use crate::search::{Difference, Search};
use crate::{Cancel, plan_odds, words};

const PLAYOUTS: u32 = 2000;
/// Deals on which the search's favourite is then tried against the plan that was chosen.
const RETRIALS: u32 = 600;
/// A mistake loses more than so many standard errors,
const NOISE: f64 = 3.0;
/// and at least so many VP.
const TRIFLE: f64 = 0.5;

/// One player's plan in one round, against the best that they could have known of.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RoundReview {
    pub round: u16,
    pub seat: Seat,
    pub chosen: String,
    /// The same as `chosen`, if the search found nothing better.
    pub best: String,
    /// What speaks for the best plan.
    pub reason: String,
    /// The VP of lead that the chosen plan gave up on average.
    pub loss: f64,
    /// Whether the loss is clearly more than the search's noise.
    pub mistake: bool,
    pub expected_coins: f64,
    pub produced_coins: f64,
}

/// Every plan of a game, in the order made.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Review {
    pub rounds: Vec<RoundReview>,
    /// Coins produced beyond those expected. Coins passed up in production by hand are no bad luck,
    /// so they count as produced here.
    pub luck: BySeat<f64>,
    /// The VP lost by mistakes.
    pub lost: BySeat<f64>,
}

impl Review {
    /// Up to three, the costliest first.
    pub fn biggest_mistakes(&self) -> Vec<&RoundReview> {
        let mut mistakes: Vec<_> = self.rounds.iter().filter(|round| round.mistake).collect();
        mistakes.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        mistakes.truncate(3);
        mistakes
    }
}

/// Reviews a game from all its decisions, the resolver's included. `None` if it is cancelled, or
/// the decisions are not legal.
pub fn review(setup: &Setup, decisions: &[Command], cancel: &Cancel) -> Option<Review> {
    let mut review = Review::default();
    let mut game = Game::for_replay(setup);
    // What the player who is planning knew before they committed a card.
    let mut before_commit: Option<Snapshot> = None;
    for command in decisions {
        let (before, seat) = (game.view(command.seat).snapshot(), command.seat);
        game.replay(command).ok()?;
        game.take_report();
        let view = before.view();
        match &command.action {
            Action::Commit(_) => before_commit = Some(before),
            Action::Finalise(plan) => {
                let chosen = Choice { commit: view.own.slot, action: command.action.clone() };
                let known = before_commit.take();
                let mut round =
                    judge(&known.as_ref().map_or(view, Snapshot::view), chosen, cancel)?;
                round.expected_coins = plan_odds(&view, plan).expected_coins;
                review.lost[seat] += if round.mistake { round.loss } else { 0.0 };
                review.rounds.push(round);
            }
            Action::Produce(production) => {
                let worker = view.table.areas[seat].worker;
                let position = view.position(view.site(), worker, &view.own.orders);
                let [made, possible] =
                    [account(&position, &production.steps).ok()?, resolve(&position).account]
                        .map(|account| f64::from(account.gain()));
                let round = review.rounds.iter_mut().rfind(|round| round.seat == seat)?;
                round.produced_coins = made;
                review.luck[seat] += possible - round.expected_coins;
            }
            _ => {}
        }
    }
    Some(review)
}

fn judge(view: &View, chosen: Choice, cancel: &Cancel) -> Option<RoundReview> {
    let mut others = Judge::new(view, &Weights::TUNED).shortlist(Question::Plan);
    others.retain(|other| other.choice != chosen);
    let mut search = Search::new(view, cancel);
    let rival = search.rank(others, PLAYOUTS, 2)?.into_iter().next();
    let (best, loss) = match rival {
        Some(rival) => match search.compare(&rival, &chosen, RETRIALS)? {
            loss if loss.mean > 0.0 => (rival, loss),
            _ => (chosen.clone(), Difference::default()),
        },
        None => (chosen.clone(), Difference::default()),
    };
    let (chosen_title, mut best_title) = (words::title(view, &chosen), words::title(view, &best));
    if best != chosen && best_title == chosen_title {
        best_title = words::distinguished(&best_title, &best, &chosen);
    }
    Some(RoundReview {
        round: view.table.round,
        seat: view.seat,
        chosen: chosen_title,
        best: best_title,
        reason: words::reason(view, &best),
        loss: loss.mean,
        mistake: loss.mean >= TRIFLE && loss.mean > NOISE * loss.standard_error,
        expected_coins: 0.0,
        produced_coins: 0.0,
    })
}
