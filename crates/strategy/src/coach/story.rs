//! How a game was decided, in a few lines.

use omg_model::{BySeat, Seat};
use omg_words::tr;

use super::{Analysis, Cause, Judged, Kind};

/// What decided it, and then the loser's costliest mistake. `names` are fit to be shown.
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
        let chance = analysis.moments.last().map_or(0.5, |last| last.chance);
        let chance =
            omg_words::percent(if loser == Seat::A { chance } else { 1.0 - chance }.into());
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
    let lesson = match mistakes.iter().max_by(|a, b| a.loss.total_cmp(&b.loss)) {
        Some(Judged { round, loss, .. }) => tr!(
            "{name}'s costliest mistake was in round {round}, worth {} VP.",
            vp(*loss),
            name,
            round
        ),
        None => tr!("{name} made no clear mistake.", name),
    };
    vec![cause, lesson]
}

impl Analysis {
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
