//! How a game was decided, in a few lines.

use omg_model::{BySeat, Seat};
use omg_words::tr;

use super::{Analysis, Cause, Judged, Kind};

/// A smaller swing in the chance of winning is no turn of the game.
const TURN: f32 = 0.2;

/// What decided it, the loser's costliest mistake, and where it turned if that was elsewhere.
/// `names` are fit to be shown.
pub fn story(analysis: &Analysis, winner: Option<Seat>, names: &BySeat<String>) -> Vec<String> {
    let loser = winner.map_or(Seat::B, Seat::other);
    let (name, rival) = (&names[loser], &names[loser.other()]);
    let against_loser = |cause: Cause| -> f64 {
        let swing: f32 =
            analysis.moments.iter().filter(|it| it.cause == cause).map(|it| it.swing).sum();
        f64::from(if loser == Seat::A { -swing } else { swing })
    };
    let (draws, sunsets) = (against_loser(Cause::Draw), against_loser(Cause::Sunset));
    let (lost, rivals_loss) = (analysis.review.lost[loser], analysis.review.lost[loser.other()]);
    let mistakes: Vec<_> = analysis.mistakes().filter(|it| it.seat == loser).collect();
    let missed: Vec<_> = mistakes.iter().filter(|it| it.missed_purchase).collect();
    let missed_vp: f64 = missed.iter().map(|it| it.loss).sum();

    let others = |kind| {
        mistakes
            .iter()
            .filter(|it| !it.missed_purchase && it.kind == kind)
            .map(|it| it.loss)
            .sum::<f64>()
    };
    let is_mainly_missed = [Kind::Plan, Kind::Swap, Kind::Production, Kind::Purchase]
        .into_iter()
        .all(|kind| missed_vp > others(kind));

    let judgement = lost - rivals_loss;
    let cause = if analysis.is_cut_short {
        let chance = analysis.moments.last().map_or(0.5, |last| last.chance_of(loser));
        let chance = omg_words::percent(chance.into());
        tr!("{name} gave up with a chance of winning of {chance}.", name, chance)
    } else if winner.is_none() || judgement.max(draws).max(sunsets) < 0.5 {
        tr!("Neither decisions nor luck clearly favoured a player.")
    } else if judgement >= draws.max(sunsets) && is_mainly_missed {
        tr!(
            "A missed purchase lost the game: it cost {name} about {vp} VP."
                | "Missed purchases lost the game: {n} of them cost {name} about {vp} VP."
                    % missed.len(),
            name,
            vp = vp(missed_vp)
        )
    } else if judgement >= draws.max(sunsets) {
        tr!(
            "Decisions settled it: mistakes cost {name} about {} VP, and {rival} {}.",
            vp(lost),
            vp(rivals_loss),
            name,
            rival
        )
    } else if sunsets >= draws {
        tr!("Luck settled it: the sunsets favoured {rival} by about {} VP.", vp(sunsets), rival)
    } else {
        tr!(
            "Luck settled it: the cards and sunrises favoured {rival} by about {} VP.",
            vp(draws),
            rival
        )
    };
    let costliest = mistakes.iter().max_by(|a, b| a.loss.total_cmp(&b.loss));
    let lesson = match costliest {
        Some(Judged { round, loss, .. }) => tr!(
            "{name}'s costliest mistake was in round {round}, worth {} VP.",
            omg_words::decimal(*loss),
            name,
            round
        ),
        None => tr!("{name} made no clear mistake.", name),
    };
    let turn = winner.and_then(|winner| analysis.turning_round(winner));
    let turn = turn.filter(|&round| costliest.is_none_or(|mistake| mistake.round != round));
    [cause, lesson]
        .into_iter()
        .chain(turn.map(|round| tr!("It turned in round {}.", round)))
        .collect()
}

impl Analysis {
    /// That of the biggest swing by which the `winner` took the lead.
    fn turning_round(&self, winner: Seat) -> Option<u16> {
        let swings =
            self.moments.iter().zip(self.moments.iter().skip(1)).filter_map(|(before, after)| {
                let (from, to) = (before.chance_of(winner), after.chance_of(winner));
                (from < 0.5 && to > 0.5 && to - from >= TURN).then_some((to - from, after.round))
            });
        swings.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, round)| round)
    }

    /// In the order made.
    pub fn mistakes(&self) -> impl Iterator<Item = &Judged> {
        self.moments.iter().filter_map(|moment| match &moment.cause {
            Cause::Decision(judged) if judged.mistake => Some(judged),
            _ => None,
        })
    }
}

fn vp(vp: f64) -> String {
    if vp < 3.0 && vp > 0.0 { omg_words::decimal(vp) } else { format!("{vp:.0}") }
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
        let names = BySeat(["Ada".into(), "Bo".into()]);
        assert_eq!(story(&analysis, Some(Seat::A), &names)[2], "It turned in round 6.");
        analysis.moments.truncate(4);
        assert_eq!(story(&analysis, Some(Seat::A), &names).len(), 2);
    }
}
