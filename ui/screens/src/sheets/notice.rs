//! Words that stay until they are dismissed.

use std::mem::discriminant;

use omg_model::{CardSetError, Rules};
use omg_session_actor::{Error, Warning};
use omg_words::tr;

use crate::lesson::Page;
use crate::parts::Spares;
use crate::{App, Sheet};

shared_with_slint! {
    notice;

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub art: &'static str,
        pub title: String,
        pub text: String,
        pub spares: Spares,
    }
}

pub(crate) enum State {
    /// One bad disk can cause several.
    Warnings(Vec<Warning>),
    Failure(Error),
    UnsuitableCards(CardSetError),
    Lesson(Page),
    FinalRound {
        has_orders: bool,
    },
}

pub(crate) fn view(app: &App) -> View {
    let Some(Sheet::Notice(notice)) = app.sheets.last() else { return View::default() };
    let (title, text) = match notice {
        State::Lesson(page) => {
            let (art, title, text) = page.words();
            return View { art, title, text, spares: page.spares() };
        }
        State::FinalRound { has_orders } => {
            let chains =
                tr!("Every building may now run its chain, even with nobody working there.");
            let orders =
                has_orders.then(|| tr!("Kept cards are released and all chains are switched on."));
            let score = tr!(
                "Afterwards every {} coins score 1 VP, and cards in hand score nothing.",
                Rules::COINS_A_VP
            );
            let text =
                [chains].into_iter().chain(orders).chain([score]).collect::<Vec<_>>().join(" ");
            return View {
                art: "marks/crown",
                title: tr!("The final round"),
                text,
                ..View::default()
            };
        }
        State::Warnings(warnings) => {
            let each: Vec<_> = warnings.iter().map(Warning::to_string).collect();
            (tr!("Something is wrong"), each.join("\n\n"))
        }
        State::Failure(error @ (Error::Unopened(_) | Error::ResignationUnsaved)) => {
            (tr!("Not opened"), error.to_string())
        }
        State::Failure(error) => (tr!("Something went wrong"), error.to_string()),
        State::UnsuitableCards(error) => (
            tr!("The game cannot start"),
            match *error {
                CardSetError::TooFewSuns(suns) => tr!(
                    "This card set has only {n} half sun, which is too few for the tabletop rules."
                        | "This card set has only {n} half suns, which is too few for the tabletop rules."
                            % suns
                ),
                _ => tr!("This card set does not suit these rules: {}.", error),
            },
        ),
    };
    View { art: "glyphs/warning", title, text, ..View::default() }
}

impl App {
    pub(crate) fn tell(&mut self, notice: State) {
        self.sheets.push(Sheet::Notice(notice));
    }

    pub(crate) fn warn(&mut self, warning: Warning) {
        match (warning, self.sheets.last_mut()) {
            (Warning::MovesLost(_), _) if self.shell.accepts_loss => {}
            (warning, Some(Sheet::Notice(State::Warnings(shown)))) => {
                shown.retain(|earlier| discriminant(earlier) != discriminant(&warning));
                shown.push(warning);
            }
            (warning, _) => self.tell(State::Warnings(vec![warning])),
        }
    }
}
