//! What is asked of an exercise, and what is said of its answer.

use omg_model::Skill;
use omg_session_actor::Origin;
use omg_strategy::coach::{Judged, Kind};
use omg_words::{coach, decimal, name, tr};

use super::{Sitting, State, View};
use crate::parts::{Item, Tone, art};

/// The first three have the player's own answer.
pub(super) enum Verdict {
    Solved(Box<Judged>),
    Missed(Box<Judged>),
    /// It was missed, and they have asked for the better one.
    Revealed(Box<Judged>),
    /// The last of the mistakes is done, with the kind that had cost most.
    Finished(Option<Skill>),
}

#[derive(Clone, Copy)]
pub(super) enum Answer {
    TryAgain,
    Reveal,
    LayOut,
    Next,
    Puzzles(Skill),
    Done,
}

impl Verdict {
    pub(super) fn revealed(self) -> Self {
        if let Self::Missed(answer) = self { Self::Revealed(answer) } else { self }
    }

    pub(super) fn answers(&self) -> Vec<Answer> {
        match self {
            Self::Missed(_) => vec![Answer::Reveal, Answer::TryAgain],
            Self::Solved(answer) | Self::Revealed(answer) => {
                // A hand looks the same whether it is to be kept or swapped.
                let lay_out =
                    (answer.kind != Kind::Swap && answer.loss() > 0.0).then_some(Answer::LayOut);
                lay_out.into_iter().chain([Answer::Next]).collect()
            }
            Self::Finished(skill) => {
                [Answer::Done].into_iter().chain(skill.map(Answer::Puzzles)).collect()
            }
        }
    }
}

/// `None` once the answer is known.
pub(super) fn task(training: &State, sitting: &Sitting) -> Option<String> {
    let number = training.tried + usize::from(sitting.verdict.is_none());
    Some(match sitting.exercise.origin {
        _ if training.wants_next => tr!("Laying out the table…"),
        _ if sitting.is_open() => return None,
        Origin::Mistake(_) => tr!(
            "Mistake {} of {}: you lost {} VP here. Find something better.",
            number,
            training.course.length.unwrap_or(number),
            decimal(sitting.exercise.judged.loss())
        ),
        Origin::Puzzle { skill, level, .. } => {
            tr!("{}, level {}: find the best plan.", name::skill(skill), level)
        }
    })
}

pub(super) fn view(training: &State) -> Option<View> {
    let Sitting { exercise, verdict, .. } = training.sitting.as_ref()?;
    let (verdict, lure) = (verdict.as_ref()?, &exercise.judged);
    let own = |answer: &Judged, tone| {
        let title = match answer.loss() {
            0.0 => tr!("Yours, and the best"),
            gap => tr!("Yours: {} VP behind the best", decimal(gap)),
        };
        let art = if tone == Tone::Good { "glyphs/check" } else { "glyphs/cross" };
        item(art, title, coach::outline(&answer.chosen.outline), tone)
    };
    let (title, items) = match verdict {
        Verdict::Solved(answer) => {
            let title = match exercise.origin {
                Origin::Mistake(_) => {
                    tr!("In the game: {} VP behind the best", decimal(lure.loss()))
                }
                Origin::Puzzle { .. } => {
                    tr!("The obvious plan: {} VP behind the best", decimal(lure.loss()))
                }
            };
            let why = tr!("Why the best beats it: {}", coach::reasons(&lure.chosen.reasons));
            let text = format!("{}.\n{why}", coach::outline(&lure.chosen.outline));
            (
                tr!("Solved"),
                vec![own(answer, Tone::Good), item("glyphs/bulb", title, text, Tone::Plain)],
            )
        }
        Verdict::Missed(answer) => {
            let hint = answer
                .theme()
                .map(|it| item("glyphs/bulb", tr!("A hint"), coach::maxim(it), Tone::Plain));
            let title = match exercise.origin {
                Origin::Mistake(_) if answer.loss() < lure.loss() => tr!("Better, but not yet"),
                _ => tr!("Not yet"),
            };
            (title, [own(answer, Tone::Bad)].into_iter().chain(hint).collect())
        }
        Verdict::Revealed(answer) => {
            let why = tr!("Why it beats yours: {}", coach::reasons(&answer.chosen.reasons));
            let text = format!("{}.\n{why}", coach::outline(&answer.best().outline));
            let best = item("glyphs/bulb", tr!("Best"), text, Tone::Good);
            (tr!("The better plan"), vec![own(answer, Tone::Bad), best])
        }
        Verdict::Finished(skill) => (tr!("No more to try"), summary(training, *skill)),
    };
    Some(View { title, items, answers: verdict.answers().into_iter().map(label).collect() })
}

fn summary(&State { tried, solved, .. }: &State, costliest: Option<Skill>) -> Vec<Item> {
    let title = tr!("You put {} of {} right at the first try.", solved, tried);
    let text = if solved < tried {
        tr!("The other comes back tomorrow, under Train."
            | "The others come back tomorrow, under Train." % tried - solved)
    } else {
        String::new()
    };
    let costliest = costliest
        .map(|it| item(&art::skill(it), tr!("What cost you most"), name::skill(it), Tone::Warn));
    [item("glyphs/check", title, text, Tone::Good)].into_iter().chain(costliest).collect()
}

fn item(art: &str, title: String, text: String, tone: Tone) -> Item {
    Item { art: art.into(), title, text, tone }
}

fn label(answer: Answer) -> String {
    match answer {
        Answer::TryAgain => tr!("Try again"),
        Answer::Reveal => tr!("Show the better plan"),
        Answer::LayOut => tr!("See it on the table"),
        Answer::Next => tr!("Next"),
        Answer::Puzzles(_) => tr!("Puzzles on that"),
        Answer::Done => tr!("Done"),
    }
}
