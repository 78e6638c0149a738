//! Words that stay until they are dismissed.

use std::path::PathBuf;

use omg_model::{CardSetError, Rules};
use omg_session_actor::{Error, Warning};
use omg_words::tr;

use crate::sheets::Sheet;

shared_with_slint! {
    notice;

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub art: &'static str,
        pub title: String,
        pub text: String,
    }
}

pub(crate) enum Notice {
    /// One bad disk can cause several.
    Warnings(Vec<Warning>),
    Failure(Error),
    UnsuitableCards(CardSetError),
    Copied(PathBuf),
    /// With the folder for card sets.
    NoChooser(PathBuf),
    Welcome,
    FinalRound,
}

pub(crate) fn view(top: Option<&Sheet>) -> View {
    let Some(Sheet::Notice(notice)) = top else { return View::default() };
    let (title, text) = match notice {
        Notice::Welcome => {
            let text = tr!(
                "Your buildings make goods, and goods buy more buildings. After five rounds, the \
                 most victory points (VP) win."
            );
            return View { art: "marks/app-icon", title: tr!("Welcome to the market"), text };
        }
        Notice::FinalRound => {
            let chains =
                tr!("Every building may now run its chain, even with nobody working there.");
            let orders = tr!("Kept cards are released and all chains are switched on.");
            let score = tr!(
                "Afterwards every {} coins score 1 VP, and cards in hand score nothing.",
                Rules::COINS_A_VP
            );
            let text = [chains, orders, score].join(" ");
            return View { art: "marks/crown", title: tr!("The final round"), text };
        }
        Notice::Copied(path) => {
            let text = tr!(
                "{} holds the whole game. A friend can drop it on their window to analyse it.",
                omg_words::plain_name(&path.to_string_lossy())
            );
            return View { art: "glyphs/save", title: tr!("Copy saved"), text };
        }
        Notice::NoChooser(folder) => (
            tr!("This system has no file chooser"),
            tr!(
                "Put your card set in {}, and it will be listed here.",
                omg_words::plain_name(&folder.to_string_lossy())
            ),
        ),
        Notice::Failure(error @ Error::BadCards(_)) => {
            (tr!("This card set cannot be used"), error.to_string())
        }
        Notice::Warnings(warnings) => {
            let each: Vec<_> = warnings.iter().map(Warning::to_string).collect();
            (tr!("Something is wrong"), each.join("\n\n"))
        }
        Notice::Failure(error @ (Error::Unopened(_) | Error::ResignationUnsaved)) => {
            (tr!("Not opened"), error.to_string())
        }
        Notice::Failure(error) => (tr!("Something went wrong"), error.to_string()),
        Notice::UnsuitableCards(error) => (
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
    View { art: "glyphs/warning", title, text }
}
