//! What can lie over a screen.

use omg_model::{BySeat, Card, Seat};
use omg_record::Listing;
use omg_strategy::Review;

use crate::intent::Piece;

#[derive(Clone, Debug)]
pub(crate) enum Sheet {
    Menu,
    Settings,
    Rules,
    About,
    Log,
    Name(Seat),
    Games {
        page: usize,
    },
    Delete(Listing),
    Summary {
        round: u16,
    },
    Gallery {
        title: String,
        pieces: Vec<Piece>,
    },
    Inspect(Piece),
    Notice(Notice),
    /// `review` is `None` while it is being worked out.
    Review {
        names: BySeat<String>,
        review: Option<Box<Review>>,
    },

    // These show secrets, and close with the tab.
    Commit {
        card: Card,
        best_case: u32,
    },
    Swap,
    /// Production is about to be confirmed without building this card.
    Unbuilt(Card),
    Payment,
    Advice,
    Forecast,
}

/// Words that stay until they are dismissed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    pub(crate) art: &'static str,
    pub(crate) title: String,
    pub(crate) text: String,
    pub(crate) is_lesson: bool,
}

impl Notice {
    pub(crate) fn warning(title: &str, text: String) -> Self {
        Self { art: "glyphs/warning", title: title.into(), text, is_lesson: false }
    }
}
