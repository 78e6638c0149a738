//! The menu of a game, with resigning and taking back. Its other buttons are the shell's.

use omg_model::Event;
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
        AskToTakeBack,
        TakeBack,
    }

    #[derive(Debug, PartialEq)]
    pub struct View {
        pub saving: String,
        pub may_resign: bool,
        pub may_take_back: bool,
    }
}

pub(crate) fn update(app: &mut App, message: Message) {
    match message {
        _ if !may_resign(app) => {}
        Message::AskToResign => app.open(Sheet::Resign),
        Message::Resign => app.effects.ask(Question::Resign),
        _ if !may_take_back(app) => {}
        Message::AskToTakeBack if app.game().is_some_and(|game| !game.terms.practice) => {
            app.open(Sheet::TakeBack)
        }
        Message::AskToTakeBack | Message::TakeBack => app.open_game(Question::TakeBack),
    }
}

pub(crate) fn view(app: &App) -> View {
    let saving = app.game().map(|game| match game.saving {
        Saving::Saved(_) => tr!("It is saved as you play"),
        Saving::Failing(_) => tr!("Its latest moves are not saved"),
        Saving::Off => tr!("A lesson is not saved"),
    });
    View {
        saving: saving.unwrap_or_default(),
        may_resign: may_resign(app),
        may_take_back: may_take_back(app),
    }
}

fn may_resign(app: &App) -> bool {
    app.game().is_some_and(|game| {
        game.seating.is_against_the_computer() && game.lesson.is_none() && !game.is_over()
    })
}

fn may_take_back(app: &App) -> bool {
    let is_persons = |seat| app.game().is_some_and(|game| game.seating.is_person(seat));
    let mut entries = app.entries().iter();
    may_resign(app) && app.fixed_aids().is_none() && entries.any(|entry| matches!(entry.event, Event::SlotFilled { seat } | Event::Finalised { seat } if is_persons(seat)))
}
