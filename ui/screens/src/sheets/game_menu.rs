//! The menu of a game, with resigning and taking back. Its other buttons are the shell's.

use omg_model::Event;
use omg_session_actor::Saving;
use omg_words::tr;

use crate::game::Game;
use crate::game::help::Help;
use crate::sheets::Sheet;

shared_with_slint! {
    game_menu;

    #[derive(Debug)]
    pub enum Message {
        AskToResign,
        Resign,
        AskToTakeBack,
        TakeBack,
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub saving: String,
        pub may_resign: bool,
        pub may_take_back: bool,
    }
}

pub(crate) enum Action {
    AskFirst(Box<Sheet>),
    Resign,
    TakeBack,
}

pub(crate) fn update(message: Message, game: &Game, help: Help) -> Option<Action> {
    Some(match message {
        _ if !may_resign(game) => return None,
        Message::AskToResign => Action::AskFirst(Sheet::Resign.into()),
        Message::Resign => Action::Resign,
        _ if !may_take_back(game, help) => return None,
        Message::AskToTakeBack if !game.terms.practice => Action::AskFirst(Sheet::TakeBack.into()),
        Message::AskToTakeBack | Message::TakeBack => Action::TakeBack,
    })
}

pub(crate) fn view(game: Option<&Game>, help: Help) -> View {
    let Some(game) = game else { return View::default() };
    let saving = match game.saving {
        Saving::Saved(_) => tr!("It is saved as you play"),
        Saving::Failing(_) => tr!("Its latest moves are not saved"),
        Saving::Off => tr!("A lesson is not saved"),
    };
    View { saving, may_resign: may_resign(game), may_take_back: may_take_back(game, help) }
}

fn may_resign(game: &Game) -> bool {
    game.seating.is_against_the_computer() && game.lesson.is_none() && !game.is_over()
}

fn may_take_back(game: &Game, help: Help) -> bool {
    let has_decided = game.playback.log.iter().any(|entry| match entry.event {
        Event::SlotFilled { seat } | Event::Finalised { seat } => game.seating.is_person(seat),
        _ => false,
    });
    may_resign(game) && !help.is_fixed && has_decided
}
