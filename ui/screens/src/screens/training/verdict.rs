//! The words of an exercise: its task, and the verdict on the player's answer.

use omg_reasons::{Skill, words};
use omg_strategy::coach::Judged;
use omg_training::{Exercise, Origin};
use omg_words::{decimal, tr};

use super::{OpenExercise, State, Tally};
use crate::action::{Action, ExerciseStep, ToScreen};
use crate::parts::Art;
use crate::parts::{Control, Item, Tone, art};
use crate::sheets::dialog::Dialog;

pub(super) enum Verdict {
    /// The player's answer was not good enough. This holds the coach's judgement of that answer.
    Missed(Box<Judged>),
    /// The player has found the answer, or has asked to see it. The tab's advice shows the answer.
    Answered,
    /// The course of mistakes is over. This holds the skill whose mistakes had cost the most.
    Finished(Option<Skill>),
}

/// The exercise's task in words. `None` once the answer is known.
pub(super) fn task(training @ State { current, .. }: &State) -> Option<String> {
    let number = training.tally.tried + usize::from(!current.is_noted);
    Some(match current.exercise.origin {
        _ if training.wants_next => tr!("Laying out the table…"),
        _ if current.is_open() => return None,
        Origin::Mistake(_) => tr!(
            "Mistake {} of {}: you lost {} VP here. Find something better.",
            number,
            training.course.length.unwrap_or(number),
            decimal(current.exercise.judged.loss())
        ),
        Origin::Puzzle { .. } if training.course.is_mixed() => {
            tr!("Puzzle {}: find the best plan.", number)
        }
        Origin::Puzzle { skill, level, .. } => {
            tr!("{}, level {}: find the best plan.", words::skill(skill), level)
        }
    })
}

/// The dialog that gives the verdict. `None` unless an answer has missed, or the course is over.
pub(super) fn dialog(training: &State) -> Option<Dialog> {
    let OpenExercise { exercise, verdict, .. } = &training.current;
    let (mut dialog, steps) = match verdict.as_ref()? {
        Verdict::Answered => return None,
        Verdict::Missed(answer) => {
            (missed(answer, exercise), vec![ExerciseStep::Reveal, ExerciseStep::TryAgain])
        }
        Verdict::Finished(skill) => (
            Dialog::listing(tr!("No more to try"), summary(&training.tally, *skill)),
            [ExerciseStep::Done].into_iter().chain(skill.map(ExerciseStep::Puzzles)).collect(),
        ),
    };
    for (place, &step) in steps.iter().enumerate() {
        let button = Control::new(label(step)).primary_if(place + 1 == steps.len());
        dialog = dialog.answer(button, move || Action::Tell(ToScreen::Exercise(step)));
    }
    Some(dialog)
}

fn missed(answer: &Judged, exercise: &Exercise) -> Dialog {
    let (title, hint) = match exercise.origin {
        _ if answer.lacks_only_a_keep() => (
            tr!("Nearly"),
            Some(tr!(
                "Your building and your purchase are right. Now mark a card to keep. This try does not count against you."
            )),
        ),
        Origin::Mistake(_) if answer.loss() < exercise.judged.loss() => {
            (tr!("Better, but not yet"), answer.habit().map(words::hint))
        }
        _ => (tr!("Not yet"), answer.habit().map(words::hint)),
    };
    let gap = tr!("Yours is {} VP behind the best", decimal(answer.loss()));
    let own = item(Art::GlyphsCross, gap, words::outline(&answer.chosen.outline), Tone::Bad);
    let hint = hint.map(|hint| item(Art::GlyphsBulb, tr!("A hint"), hint, Tone::Plain));
    Dialog::listing(title, [own].into_iter().chain(hint).collect())
}

fn summary(&Tally { tried, solved, .. }: &Tally, costliest: Option<Skill>) -> Vec<Item> {
    let title = tr!("You put {} of {} right at the first try.", solved, tried);
    let text = if solved < tried {
        tr!("The other comes back tomorrow, under Train."
            | "The others come back tomorrow, under Train." % tried - solved)
    } else {
        String::new()
    };
    let costliest = costliest
        .map(|it| item(art::skill(it), tr!("What cost you most"), words::skill(it), Tone::Warn));
    [item(Art::GlyphsCheck, title, text, Tone::Good)].into_iter().chain(costliest).collect()
}

fn item(art: Art, title: String, text: String, tone: Tone) -> Item {
    Item { art, title, text, tone }
}

fn label(step: ExerciseStep) -> String {
    match step {
        ExerciseStep::TryAgain => tr!("Try again"),
        ExerciseStep::Reveal => tr!("Show the better plan"),
        ExerciseStep::Puzzles(_) => tr!("Similar puzzles"),
        ExerciseStep::Done => tr!("Done"),
    }
}
