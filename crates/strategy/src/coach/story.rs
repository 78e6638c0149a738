//! How a game was decided.

use omg_model::{Decider, Seat, Story};

use super::{Analysis, Cause, Kind};

/// A smaller swing in the chance of winning is no turn of the game.
const TURN: f32 = 0.2;

impl Analysis {
    pub fn story(&self, winner: Option<Seat>) -> Story {
        let loser = winner.map_or(Seat::B, Seat::other);
        let costliest = self.mistakes(loser).max_by(|a, b| a.loss.total_cmp(&b.loss));
        let turn = winner.and_then(|winner| self.turning_round(winner));
        Story {
            loser,
            decider: self.decider(loser, winner.is_none()),
            costliest: costliest.map(|mistake| (mistake.round, mistake.loss)),
            turning_round: turn.filter(|&round| costliest.is_none_or(|it| it.round != round)),
        }
    }

    fn decider(&self, loser: Seat, is_shared: bool) -> Decider {
        let against_loser = |cause: Cause| -> f64 {
            let swing: f32 =
                self.moments.iter().filter(|it| it.cause == cause).map(|it| it.swing).sum();
            f64::from(if loser == Seat::A { -swing } else { swing })
        };
        let (draws, sunsets) = (against_loser(Cause::Draw), against_loser(Cause::Sunset));
        let (lost, rival_lost) = (self.lost(loser), self.lost(loser.other()));
        let missed = || self.mistakes(loser).filter(|it| it.missed_purchase);
        let missed_vp: f64 = missed().map(|it| it.loss).sum();
        let is_worse_than = |kind| {
            let others = self.mistakes(loser).filter(|it| !it.missed_purchase && it.kind == kind);
            missed_vp > others.map(|it| it.loss).sum()
        };
        let is_mainly_missed = [Kind::Plan, Kind::Swap, Kind::Production, Kind::Purchase]
            .into_iter()
            .all(is_worse_than);

        let judgement = lost - rival_lost;
        if self.is_cut_short {
            Decider::GaveUp {
                chance: self.moments.last().map_or(0.5, |last| last.chance_of(loser)),
            }
        } else if is_shared || judgement.max(draws).max(sunsets) < 0.5 {
            Decider::Nothing
        } else if judgement >= draws.max(sunsets) && is_mainly_missed {
            Decider::MissedPurchases { count: missed().count(), lost: missed_vp }
        } else if judgement >= draws.max(sunsets) {
            Decider::Decisions { lost, rival_lost }
        } else if sunsets >= draws {
            Decider::Sunsets(sunsets)
        } else {
            Decider::Draws(draws)
        }
    }

    /// That of the biggest swing by which the `winner` took the lead.
    fn turning_round(&self, winner: Seat) -> Option<u16> {
        let swings =
            self.moments.iter().zip(self.moments.iter().skip(1)).filter_map(|(before, after)| {
                let (from, to) = (before.chance_of(winner), after.chance_of(winner));
                (from < 0.5 && to > 0.5 && to - from >= TURN).then_some((to - from, after.round))
            });
        swings.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, round)| round)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::Moment;

    #[test]
    fn a_game_turns_at_the_biggest_swing_that_gave_the_winner_the_lead() {
        let moments =
            (1..).zip([0.5, 0.02, 0.45, 0.55, 0.3, 0.65, 0.48, 0.7, 1.0]).map(|(round, chance)| {
                Moment { round, cause: Cause::Draw, entry: 0, swing: 0.0, chance }
            });
        let mut analysis = Analysis { moments: moments.collect(), ..Analysis::default() };
        assert_eq!(analysis.story(Some(Seat::A)).turning_round, Some(6));
        analysis.moments.truncate(4);
        assert_eq!(analysis.story(Some(Seat::A)).turning_round, None);
    }
}
