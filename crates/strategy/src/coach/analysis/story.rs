//! Sums up an analysis: what decided the game, and which habits cost a player VP.

use omg_model::Seat;
use omg_reasons::{Decider, Habit, Lesson, Margin, Story};

use super::{Analysis, Judged, LeadChange, LeadChangeKind};

/// The least change in the chance of winning that counts as turning the game.
pub(super) const TURN: f32 = 0.2;
/// Decisions or luck must add at least this many VP to the margin to count as favouring the winner.
const SLIGHT: f32 = 0.5;
const LESSONS: usize = 2;

impl Analysis {
    pub fn story(&self, winner: Option<Seat>) -> Story {
        let seat = winner.unwrap_or(Seat::A);
        let margin = self.margin_of(seat);
        let decider = match (margin.decisions() >= SLIGHT, margin.draws + margin.sunsets >= SLIGHT)
        {
            _ if self.is_cut_short => {
                Decider::GaveUp(self.moments.last().map_or(0.5, |it| it.chance_of(seat.other())))
            }
            _ if winner.is_none() => Decider::Nothing,
            (true, true) => Decider::Both,
            (true, false) => Decider::Decisions,
            (false, true) => Decider::Luck,
            (false, false) => Decider::Nothing,
        };
        let turning_round = winner.and_then(|winner| self.turning_round(winner));
        Story { winner: seat, decider, margin, turning_round }
    }

    /// The habits that caused a player's mistakes in more than one round, the costliest first.
    pub fn lessons(&self, seat: Seat) -> Vec<Lesson> {
        let mut lessons: Vec<Lesson> = Vec::new();
        for mistake in self.mistakes(seat) {
            let Some(habit) = mistake.habit() else { continue };
            if lessons.iter().any(|lesson| lesson.habit == habit) {
                continue;
            }
            let alike = Vec::from_iter(self.mistakes(seat).filter(|it| it.habit() == Some(habit)));
            let mut rounds = Vec::from_iter(alike.iter().map(|it| it.round));
            rounds.dedup();
            lessons.push(Lesson { habit, rounds, lost: alike.iter().map(|it| it.loss()).sum() });
        }
        lessons.retain(|lesson| lesson.rounds.len() > 1);
        lessons.sort_by(|a, b| b.lost.total_cmp(&a.lost));
        lessons.truncate(LESSONS);
        lessons
    }

    /// The index in `moments` of a player's worst mistake. If the player made no mistake, the index
    /// of the largest change in the chance of winning.
    pub fn key_moment(&self, seat: Seat) -> Option<usize> {
        let shift = |place: usize| self.moments[place].shift.abs();
        match self.mistakes(seat).next() {
            Some(_) => self.worst_moment(seat),
            None => (0..self.moments.len()).max_by(|&a, &b| shift(a).total_cmp(&shift(b))),
        }
    }

    /// The index of the moment at which a player's own decision cost them the most chance of
    /// winning. Mistakes rank above smaller losses.
    fn worst_moment(&self, seat: Seat) -> Option<usize> {
        let drops = self.moments.iter().enumerate().filter_map(|(place, moment)| {
            let judged = moment.decision().filter(|it| it.seat == seat && it.loss() > 0.0)?;
            Some((judged.is_mistake(), moment.shift.abs(), place))
        });
        drops.max_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))).map(|(.., place)| place)
    }

    /// The final margin and its parts, from the point of view of `seat`.
    pub fn margin_of(&self, seat: Seat) -> Margin {
        let side = if seat == Seat::A { 1 } else { -1 };
        let tenths = |counts: &dyn Fn(&LeadChange) -> bool| {
            let steps = self.steps.iter().filter(|step| counts(step));
            side * (10.0 * steps.map(|step| step.vp).sum::<f64>()).round() as i32
        };
        let parts = [
            tenths(&|step| step.seat == Some(seat)),
            tenths(&|step| step.seat == Some(seat.other())),
            tenths(&|step| step.kind == LeadChangeKind::Draw),
            tenths(&|step| step.kind == LeadChangeKind::Sunset),
        ];
        let vp = side * self.margin;
        let other = (10 * vp - parts.iter().sum::<i32>()) as f32 / 10.0;
        let [own_losses, rivals_losses, draws, sunsets] = parts.map(|it| it as f32 / 10.0);
        Margin { vp, own_losses, rivals_losses, draws, sunsets, other }
    }

    /// The round in which the `winner` took the lead for good, if a single moment then raised their
    /// chance of winning by at least `TURN`.
    fn turning_round(&self, winner: Seat) -> Option<u16> {
        let last_behind = self.moments.iter().rposition(|it| it.chance_of(winner) < 0.5)?;
        let before = &self.moments[last_behind];
        let after = self.moments.get(last_behind + 1)?;
        (after.chance_of(winner) - before.chance_of(winner) >= TURN).then_some(after.round)
    }
}

impl Judged {
    pub fn habit(&self) -> Option<Habit> {
        self.change.as_ref()?.habit()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::{Cause, Moment};

    #[test]
    fn a_game_turns_at_the_swing_that_gave_the_winner_the_lead_for_good() {
        let moments =
            (1..).zip([0.5, 0.02, 0.45, 0.55, 0.3, 0.65, 0.48, 0.7, 1.0]).map(|(round, chance)| {
                Moment {
                    round,
                    cause: Cause::Draw,
                    entry: 0,
                    swing: 0.0,
                    shift: 0.0,
                    chance,
                    strokes_of_luck: Vec::new(),
                }
            });
        let mut analysis = Analysis { moments: moments.collect(), ..Analysis::default() };
        assert_eq!(analysis.story(Some(Seat::A)).turning_round, Some(8));
        analysis.moments.truncate(4);
        assert_eq!(analysis.story(Some(Seat::A)).turning_round, None);
    }
}
