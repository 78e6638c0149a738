//! Toasts: the short messages that appear for a few seconds.

use omg_session_actor::Error;
use omg_words::tr;

/// Why a tap did nothing, or did something unexpected.
pub(crate) enum Toast {
    Failed(Error),
    NotYourTab { whose_turn: String },
    ComputersTab,
    SwipeFurther,
    NothingHere,
    NoMistakes,
    NameTooLong { longest: usize },
    NoWorker { picks_mode: bool, may_rest: bool },
    StillPlacing,
    NotInTheSlot,
    HiredAfterProduction,
    StillUnsaved,
    Practice { rival: String },
    KnownCards,
    CardsForNextGame,
    OddFileName,
    SameDeal,
}

impl Toast {
    pub(crate) fn words(&self) -> String {
        match self {
            Self::Failed(error) => error.to_string(),
            Self::NotYourTab { whose_turn } => {
                tr!("It is {}'s turn, so only their tab opens.", whose_turn)
            }
            Self::ComputersTab => tr!("The computer's hand stays hidden."),
            Self::SwipeFurther => tr!("Swipe further up to open your tab."),
            Self::NothingHere => tr!("There is nothing here just now."),
            Self::NoMistakes => tr!("This player made no clear mistake."),
            Self::NameTooLong { longest } => {
                tr!("A name can have at most {n} letter."
                    | "A name can have at most {n} letters." % *longest)
            }
            Self::NoWorker { picks_mode: true, .. } => {
                tr!("Tap a building and choose Efficient or Sloppy first.")
            }
            Self::NoWorker { may_rest: true, .. } => {
                tr!("Place your worker on a building first, or press Rest.")
            }
            Self::NoWorker { .. } => tr!("Place your worker on a building first."),
            Self::StillPlacing => tr!("Tap a building for the assistant first, or press Cancel."),
            Self::NotInTheSlot => tr!("Only the card in your construction slot can be built now."),
            Self::HiredAfterProduction => tr!("Under these rules you hire after your production."),
            Self::Practice { rival } => tr!("This is a practice game against {}.", rival),
            Self::KnownCards => {
                tr!("You have met these cards before, so this game does not count.")
            }
            Self::CardsForNextGame => tr!("The next new game will have those cards."),
            Self::OddFileName => tr!("That file's name is not valid Unicode. Rename it first."),
            Self::SameDeal => tr!("Past games cannot be opened: they would reveal the next cards."),
            Self::StillUnsaved => tr!("The game still cannot be saved."),
        }
    }
}
