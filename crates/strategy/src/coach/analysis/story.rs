//! How a game was decided, and what it has to teach.

use omg_model::Seat;
use omg_reasons::{Decider, Lesson, Margin, Story, Theme};

use super::{Analysis, Judged, Kind, StepKind};

/// A smaller swing in the chance of winning is no turn of the game.
pub(super) const TURN: f32 = 0.2;
/// A smaller part of the margin, in VP, favoured nobody.
const SLIGHT: f32 = 0.5;
const LESSONS: usize = 2;

impl Analysis {
    pub fn story(&self, winner: Option<Seat>) -> Story {
        let seat = winner.unwrap_or(Seat::A);
        let margin = self.margin_of(seat);
        let decider = match (margin.decisions >= SLIGHT, margin.draws + margin.sunsets >= SLIGHT) {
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

    /// The kind of a player's worst mistake, and then the kind that cost them the most VP.
    pub fn lessons(&self, seat: Seat) -> Vec<Lesson> {
        let mut lessons: Vec<Lesson> = Vec::new();
        for mistake in self.mistakes(seat) {
            let Some(theme) = mistake.theme() else { continue };
            match lessons.iter_mut().find(|lesson| lesson.theme == theme) {
                Some(lesson) => {
                    lesson.rounds.push(mistake.round);
                    lesson.rounds.dedup();
                    lesson.lost += mistake.loss();
                }
                None => lessons.push(Lesson {
                    theme,
                    rounds: vec![mistake.round],
                    lost: mistake.loss(),
                }),
            }
        }
        let worst =
            self.worst_moment(seat).and_then(|place| self.moments[place].decision()?.theme());
        let is_worst = |lesson: &Lesson| Some(lesson.theme) == worst;
        lessons.sort_by(|a, b| is_worst(b).cmp(&is_worst(a)).then(b.lost.total_cmp(&a.lost)));
        lessons.truncate(LESSONS);
        lessons
    }

    /// The place of a player's worst mistake, or with none, of the game's widest swing.
    pub fn key_moment(&self, seat: Seat) -> Option<usize> {
        let shift = |place: usize| self.moments[place].shift.abs();
        match self.mistakes(seat).next() {
            Some(_) => self.worst_moment(seat),
            None => (0..self.moments.len()).max_by(|&a, &b| shift(a).total_cmp(&shift(b))),
        }
    }

    /// The place of the moment in which a player's own decision lost them the most chance of winning.
    fn worst_moment(&self, seat: Seat) -> Option<usize> {
        let drops = self.moments.iter().enumerate().filter_map(|(place, moment)| {
            let judged = moment.decision().filter(|it| it.seat == seat && it.loss() > 0.0)?;
            Some((judged.is_mistake(), moment.shift.abs(), place))
        });
        drops.max_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))).map(|(.., place)| place)
    }

    fn margin_of(&self, seat: Seat) -> Margin {
        let side = if seat == Seat::A { 1 } else { -1 };
        let tenths = |kinds: &[StepKind]| {
            let steps = self.steps.iter().filter(|step| kinds.contains(&step.kind));
            side * (10.0 * steps.map(|step| step.vp).sum::<f64>()).round() as i32
        };
        let decisions = tenths(&[StepKind::Swap, StepKind::Plan, StepKind::Production]);
        let (vp, draws, sunsets) =
            (side * self.margin, tenths(&[StepKind::Draw]), tenths(&[StepKind::Sunset]));
        let [decisions, draws, sunsets, other] =
            [decisions, draws, sunsets, 10 * vp - decisions - draws - sunsets]
                .map(|it| it as f32 / 10.0);
        Margin { vp, decisions, draws, sunsets, other }
    }

    /// That in which the `winner` took the lead for good, if they did so at a stroke.
    fn turning_round(&self, winner: Seat) -> Option<u16> {
        let last_behind = self.moments.iter().rposition(|it| it.chance_of(winner) < 0.5)?;
        let (before, after) = (&self.moments[last_behind], self.moments.get(last_behind + 1)?);
        (after.chance_of(winner) - before.chance_of(winner) >= TURN).then_some(after.round)
    }
}

impl Judged {
    /// By the weightiest reason against it.
    pub fn theme(&self) -> Option<Theme> {
        if self.kind == Kind::Swap {
            Some(Theme::Swap)
        } else {
            self.chosen.reasons.first()?.theme()
        }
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
                    fortunes: Vec::new(),
                }
            });
        let mut analysis = Analysis { moments: moments.collect(), ..Analysis::default() };
        assert_eq!(analysis.story(Some(Seat::A)).turning_round, Some(8));
        analysis.moments.truncate(4);
        assert_eq!(analysis.story(Some(Seat::A)).turning_round, None);
    }
}
