//! The menu of a game, and resigning. Its other buttons are the shell's.

use omg_session_actor::Saving;
use omg_words::tr;

use crate::question::Question;
use crate::{App, Sheet};

shared_with_slint! {
    game_menu;

    #[derive(Debug)]
    pub enum Message {
        AskToResign,
        Resign,
    }

    #[derive(Debug, PartialEq)]
    pub struct View {
        pub saving: String,
        pub may_resign: bool,
    }
}

pub(crate) fn update(app: &mut App, message: Message) {
    match message {
        _ if !may_resign(app) => {}
        Message::AskToResign => app.open(Sheet::Resign),
        Message::Resign => app.effects.ask(Question::Resign),
    }
}

pub(crate) fn view(app: &App) -> View {
    let saving = app.game().map(|game| match game.saving {
        Saving::Saved(_) => tr!("It is saved as you play"),
        Saving::Failing(_) => tr!("Its latest moves are not saved"),
        Saving::Off => tr!("A lesson is not saved"),
    });
    View { saving: saving.unwrap_or_default(), may_resign: may_resign(app) }
}

fn may_resign(app: &App) -> bool {
    app.game().is_some_and(|game| {
        game.seating.is_against_the_computer() && game.lesson.is_none() && !game.is_over()
    })
}
