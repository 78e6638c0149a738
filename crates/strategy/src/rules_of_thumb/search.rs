//! The Monte Carlo search of `hard`. Each play-out deals the unseen cards at random, makes one
//! choice, and lets the rules of thumb finish the game.
//!
//! The dice are seeded only from the player's view, so hidden cards cannot influence the result.

use omg_model::{BySeat, Dice, Rules, Table, View};
use omg_turn::Game;

use crate::Cancel;
use crate::choice::Choice;
use crate::rules_of_thumb::playout::{play, play_out};
use crate::rules_of_thumb::{Shortlisted, Weights};
use crate::standing::{dice_of, lead};

/// The rules of thumb's own rating counts as this many play-outs, so that a few unlucky deals do
/// not eliminate a good plan.
const TRUST: f64 = 15.0;

/// One search. `rank` and `deal` return `None` once the search has been cancelled.
pub(crate) struct Search<'a> {
    view: &'a View<'a>,
    cancel: &'a Cancel,
    dice: Dice,
    rival_plays: bool,
}

impl<'a> Search<'a> {
    pub(crate) fn new(view: &'a View<'a>, cancel: &'a Cancel) -> Self {
        let dice = dice_of(view);
        Self { view, cancel, dice, rival_plays: is_a_race(view.table) }
    }

    /// Sorts a shortlist, best first, by successive halving: all the choices are played out on the
    /// same deals, the worse half is dropped, and this repeats until the last two have been
    /// compared. Plays at most `playouts` games.
    pub(crate) fn rank(
        &mut self,
        shortlist: Vec<Shortlisted>,
        playouts: u32,
    ) -> Option<Vec<Choice>> {
        let head_start = |worth: f32| TRUST * f64::from(worth) / f64::from(Rules::COINS_A_VP);
        let mut totals: Vec<_> =
            shortlist.into_iter().map(|rated| (rated.choice, head_start(rated.worth))).collect();
        let halve = |&left: &usize| (left > 2).then(|| left.div_ceil(2));
        let first = totals.len().min(playouts as usize);
        let heats: Vec<_> = std::iter::successors(Some(first).filter(|&n| n > 1), halve).collect();
        let mut budget = playouts as usize;
        for (heat, &runners) in heats.iter().enumerate() {
            let runners = &mut totals[..runners];
            let deals =
                (budget / (heats.len() - heat)).max(runners.len()).min(budget) / runners.len();
            budget -= deals * runners.len();
            for _ in 0..deals {
                let deal = self.deal()?;
                for (choice, total) in runners.iter_mut() {
                    *total += self.playout(&deal, choice);
                }
            }
            runners.sort_by(|a, b| f64::total_cmp(&b.1, &a.1));
        }
        Some(totals.into_iter().map(|(choice, _)| choice).collect())
    }

    fn deal(&mut self) -> Option<Game> {
        (!self.cancel.is_cancelled()).then(|| Game::redeal(self.view, self.dice.seed()))
    }

    fn playout(&self, deal: &Game, choice: &Choice) -> f64 {
        let mut game = deal.clone();
        let weights = BySeat::from_fn(|seat| {
            (seat == self.view.seat || self.rival_plays).then_some(&Weights::TUNED)
        });
        let played =
            play(&mut game, choice.clone(), weights).and_then(|()| play_out(&mut game, weights));
        debug_assert_eq!(played, Ok(()), "the rules of thumb make only legal choices");
        lead(game.table(), self.view.seat)
    }
}

/// Whether the opponent has to play in play-outs: because building could end the game early, or
/// because the rules do not allow resting. Otherwise the opponent's plans hardly affect the player,
/// so the opponent rests. Their score would only add noise, and their moves take half of the time.
fn is_a_race(table: &Table) -> bool {
    let built = table.areas.0.iter().map(|area| area.site.buildings().len()).max().unwrap_or(0);
    let soonest = usize::from(table.round) + Rules::BUILDINGS_TO_END.saturating_sub(built);
    !table.rules().may_rest || table.last_round.is_none_or(|last| soonest < last.into())
}
