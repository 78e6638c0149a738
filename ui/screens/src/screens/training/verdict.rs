//! What is asked of an exercise, and what is said of its answer.

use omg_reasons::{Skill, words};
use omg_strategy::coach::{Judged, Kind};
use omg_training::Origin;
use omg_words::{decimal, tr};

use super::{Sitting, State, Tally};
use crate::action::{Action, ExerciseStep, ToScreen};
use crate::parts::Art;
use crate::parts::{Control, Item, Tone, art};
use crate::sheets::dialog::Dialog;

/// The first three have the player's own answer.
pub(super) enum Verdict {
    Solved(Box<Judged>),
    Missed(Box<Judged>),
    /// It was missed, and they have asked for the better one.
    Revealed(Box<Judged>),
    /// The last of the mistakes is done, with the kind that had cost most.
    Finished(Option<Skill>),
}

impl Verdict {
    pub(super) fn revealed(self) -> Self {
        if let Self::Missed(answer) = self { Self::Revealed(answer) } else { self }
    }

    /// The last of them leads on.
    fn steps(&self) -> Vec<ExerciseStep> {
        match self {
            Self::Missed(_) => vec![ExerciseStep::Reveal, ExerciseStep::TryAgain],
            Self::Solved(answer) | Self::Revealed(answer) => {
                // A hand looks the same whether it is to be kept or swapped.
                let lay_out = (answer.kind != Kind::Swap && answer.loss() > 0.0)
                    .then_some(ExerciseStep::LayOut);
                lay_out.into_iter().chain([ExerciseStep::Next]).collect()
            }
            Self::Finished(skill) => {
                [ExerciseStep::Done].into_iter().chain(skill.map(ExerciseStep::Puzzles)).collect()
            }
        }
    }
}

/// `None` once the answer is known.
pub(super) fn task(training @ State { sitting, .. }: &State) -> Option<String> {
    let number = training.tally.tried + usize::from(sitting.verdict.is_none());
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
            tr!("{}, level {}: find the best plan.", omg_reasons::words::skill(skill), level)
        }
    })
}

/// `None` until an answer has been graded.
pub(super) fn dialog(training: &State) -> Option<Dialog> {
    let Sitting { exercise, verdict, .. } = &training.sitting;
    let (verdict, lure) = (verdict.as_ref()?, &exercise.judged);
    let own = |answer: &Judged, tone| {
        let title = match answer.loss() {
            0.0 => tr!("Yours, and the best"),
            gap => tr!("Yours: {} VP behind the best", decimal(gap)),
        };
        let art = if tone == Tone::Good { Art::GlyphsCheck } else { Art::GlyphsCross };
        item(art, title, words::outline(&answer.chosen.outline), tone)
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
            let why = tr!("Why the best beats it: {}", words::reasons(&lure.chosen.reasons));
            let text = format!("{}.\n{why}", words::outline(&lure.chosen.outline));
            (
                tr!("Solved"),
                vec![own(answer, Tone::Good), item(Art::GlyphsBulb, title, text, Tone::Plain)],
            )
        }
        Verdict::Missed(answer) => {
            let hint = answer
                .theme()
                .map(|it| item(Art::GlyphsBulb, tr!("A hint"), words::maxim(it), Tone::Plain));
            let title = match exercise.origin {
                Origin::Mistake(_) if answer.loss() < lure.loss() => tr!("Better, but not yet"),
                _ => tr!("Not yet"),
            };
            (title, [own(answer, Tone::Bad)].into_iter().chain(hint).collect())
        }
        Verdict::Revealed(answer) => {
            let why = tr!("Why it beats yours: {}", words::reasons(&answer.chosen.reasons));
            let text = format!("{}.\n{why}", words::outline(&answer.best().outline));
            let best = item(Art::GlyphsBulb, tr!("Best"), text, Tone::Good);
            (tr!("The better plan"), vec![own(answer, Tone::Bad), best])
        }
        Verdict::Finished(skill) => (tr!("No more to try"), summary(&training.tally, *skill)),
    };
    let (mut dialog, steps) = (Dialog::listing(title, items), verdict.steps());
    for (place, &step) in steps.iter().enumerate() {
        let button = Control::new(label(step)).primary_if(place + 1 == steps.len());
        dialog = dialog.answer(button, move || Action::Tell(ToScreen::Exercise(step)));
    }
    Some(dialog)
}

fn summary(&Tally { tried, solved, .. }: &Tally, costliest: Option<Skill>) -> Vec<Item> {
    let title = tr!("You put {} of {} right at the first try.", solved, tried);
    let text = if solved < tried {
        tr!("The other comes back tomorrow, under Train."
            | "The others come back tomorrow, under Train." % tried - solved)
    } else {
        String::new()
    };
    let costliest = costliest.map(|it| {
        item(art::skill(it), tr!("What cost you most"), omg_reasons::words::skill(it), Tone::Warn)
    });
    [item(Art::GlyphsCheck, title, text, Tone::Good)].into_iter().chain(costliest).collect()
}

fn item(art: Art, title: String, text: String, tone: Tone) -> Item {
    Item { art, title, text, tone }
}

fn label(step: ExerciseStep) -> String {
    match step {
        ExerciseStep::TryAgain => tr!("Try again"),
        ExerciseStep::Reveal => tr!("Show the better plan"),
        ExerciseStep::LayOut => tr!("See it on the table"),
        ExerciseStep::Next => tr!("Next"),
        ExerciseStep::Puzzles(_) => tr!("Puzzles on that"),
        ExerciseStep::Done => tr!("Done"),
    }
}
