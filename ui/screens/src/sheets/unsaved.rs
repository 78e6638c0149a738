//! A game that the disk has refused: why, trying again, and asking before it is left.

use omg_words::tr;

use crate::game::Game;
use crate::sheets::Sheet;

shared_with_slint! {
    unsaved;

    #[derive(Debug)]
    pub enum Message {
        TryAgain,
        LeaveAnyway,
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub text: String,
        pub leaving: bool,
        /// No move is left to try again.
        pub is_over: bool,
    }
}

pub(crate) fn view(top: Option<&Sheet>, game: Option<&Game>) -> View {
    let cause = game.and_then(|game| game.saving.failure());
    let (Some(Sheet::Unsaved(exit)), Some(game), Some(cause)) = (top, game, cause) else {
        return View::default();
    };
    let is_over = game.is_over();
    let outlook = match exit {
        Some(_) if game.has_file => tr!("If you leave now, its latest moves are lost."),
        Some(_) => tr!("If you leave now, the whole game is lost."),
        None if is_over => tr!("Once that is put right, press Try again."),
        None => tr!("You can play on, and each move tries again."),
    };
    let text = [tr!("The game could not be saved: {}.", cause), outlook].join(" ");
    View { text, leaving: exit.is_some(), is_over }
}
