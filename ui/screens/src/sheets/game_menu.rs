//! The menu of a game. Its buttons are the shell's.

use omg_session_actor::Saving;
use omg_words::tr;

use crate::App;

shared_with_slint! {
    game_menu;

    #[derive(Debug, PartialEq)]
    pub struct View {
        pub saving: String,
    }
}

pub(crate) fn view(app: &App) -> View {
    let saving = app.game().map(|game| match game.saving {
        Saving::Saved(_) => tr!("It is saved as you play"),
        Saving::Failing(_) => tr!("Its latest moves are not saved"),
        Saving::Off => tr!("A lesson is not saved"),
    });
    View { saving: saving.unwrap_or_default() }
}
