//! The coach's comparison: two choices side by side, where each usually leads, and one sentence of
//! explanation.
//!
//! Advice, Try a plan, the analysis board and the answer to an exercise all show this one view.

use omg_reasons::{Futures, Outline, Period, words};
use omg_words::tr;

use super::{Art, art};

shared_with_slint! {
    futures;

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub shown: bool,
        pub title: String,
        /// The headings of the choices, with the best choice last.
        pub choices: Vec<ChoiceHead>,
        pub periods: Vec<PeriodRow>,
        pub sentence: String,
        /// Whether `sentence` is the coach's reason, rather than a notice.
        pub sentence_is_reason: bool,
    }

    #[derive(Debug, PartialEq)]
    pub struct ChoiceHead {
        pub name: String,
        pub outline: String,
        /// The final score and the chance of winning that the choice leads to. Only the analysis of
        /// a finished game fills this in.
        pub result: String,
    }

    /// One period of the game, with a cell under each choice.
    #[derive(Debug, PartialEq)]
    pub struct PeriodRow {
        pub cells: Vec<PeriodCell>,
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct PeriodCell {
        pub art: Art,
        pub heading: String,
        pub text: String,
        /// Whether the coach's sentence is about this period.
        pub is_payoff: bool,
    }
}

impl ChoiceHead {
    pub(crate) fn new(name: String, outline: &Outline) -> Self {
        let mut outline = outline.clone();
        // The outline names what the plan keeps, so naming what it no longer keeps would confuse.
        if let Outline::Plan(plan) = &mut outline {
            plan.released = Default::default();
            plan.released_goods = Default::default();
        }
        Self { name, outline: words::outline(&outline), result: String::new() }
    }
}

/// Builds the comparison. `own` is the choice to compare with the best, and the VP by which it is
/// behind, or `None` if there is no such choice. `futures` is `None` while they are worked out.
pub(crate) fn view(
    title: String,
    own: Option<(ChoiceHead, f32)>,
    best: ChoiceHead,
    futures: Option<&Futures>,
) -> View {
    let sentence = futures.and_then(words::sentence);
    View {
        shown: true,
        title,
        periods: futures.map(rows).unwrap_or_default(),
        sentence_is_reason: sentence.is_some(),
        sentence: sentence.unwrap_or_else(|| match (futures, &own) {
            (None, _) => tr!("Playing on to the end of the game…"),
            // If the futures show no clear difference, state only the gap in VP.
            (Some(_), Some((head, gap))) => format!("{}: {}", head.name, words::gap(*gap)),
            (Some(_), None) => tr!("This is where it usually leads, over many deals."),
        }),
        choices: own.map(|(head, _)| head).into_iter().chain([best]).collect(),
    }
}

fn rows(Futures { best, own, payoff, .. }: &Futures) -> Vec<PeriodRow> {
    let row = |place: usize| {
        let sides = [own, best].into_iter().filter(|future| !future.is_empty());
        let is_payoff = payoff.is_some_and(|payoff| payoff.period == place);
        let cells = sides.map(|future| PeriodCell { is_payoff, ..cell(future.get(place)) });
        PeriodRow { cells: cells.collect() }
    };
    (0..best.len().max(own.len())).map(row).collect()
}

fn cell(period: Option<&Period>) -> PeriodCell {
    let Some(period) = period else {
        return PeriodCell { heading: tr!("The game is usually over"), ..PeriodCell::default() };
    };
    let words::PeriodWords { heading, lines } = words::period(period);
    let art = period.earner.map_or(Art::None, |earner| art::producer(earner.producer));
    PeriodCell { art, heading, text: lines.join("\n"), is_payoff: false }
}
