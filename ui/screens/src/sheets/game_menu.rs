//! The menu of a game in progress, including its dialogs for resigning and taking back a move.

use omg_model::Event;
use omg_session_actor::Saving;
use omg_words::tr;

use super::dialog::Dialog;
use super::{Behaviour, Sheet, rules, settings};
use crate::action::{Action, ToScreen};
use crate::context::{Beneath, Context};
use crate::effect::Effects;
use crate::game::Game;
use crate::game::opening::{Exit, GameToOpen};
use crate::parts::{Art, Control};

shared_with_slint! {
    game_menu;

    #[derive(Debug)]
    pub enum Message {
        Press { row: usize, place: usize },
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub rows: Vec<Vec<Control>>,
    }
}

pub(crate) struct State;

#[derive(Clone, Copy)]
enum MenuItem {
    Back,
    Rules,
    Log,
    Settings,
    Quit,
    TakeBack,
    Resign,
    Leave,
}

impl Behaviour for State {
    type Message = Message;
    type Reply = ();
    type View = View;

    fn update(
        &mut self,
        Message::Press { row, place }: Message,
        context: Context,
        beneath: Beneath,
        _: &mut Effects<()>,
    ) -> Option<Action> {
        Some(match choices(context, beneath.game).get(row)?.get(place)? {
            MenuItem::Back => Action::Close,
            MenuItem::Rules => Action::open(rules::State),
            MenuItem::Log => Action::open(Sheet::Log),
            MenuItem::Settings => Action::open(settings::State),
            MenuItem::Quit => Action::Exit(Exit::Quit),
            MenuItem::TakeBack if beneath.game?.terms.practice => {
                Action::OpenGame(GameToOpen::TakeBack)
            }
            MenuItem::TakeBack => Action::open(ask_to_take_back()),
            MenuItem::Resign => Action::open(ask_to_resign()),
            MenuItem::Leave => Action::LeaveScreen,
        })
    }

    fn view(&self, context: Context, beneath: Beneath) -> View {
        let row = |row: Vec<MenuItem>| row.into_iter().map(|it| button(it, beneath)).collect();
        View { rows: choices(context, beneath.game).into_iter().map(row).collect() }
    }
}

fn choices(context: Context, game: Option<&Game>) -> Vec<Vec<MenuItem>> {
    let is_offered = |choice: &MenuItem| match choice {
        MenuItem::Quit => !context.options.kiosk,
        MenuItem::TakeBack => game.is_some_and(may_take_back) && !context.help.is_fixed,
        MenuItem::Resign => game.is_some_and(may_resign),
        _ => true,
    };
    let mut rows = vec![
        vec![MenuItem::Back],
        vec![MenuItem::Rules, MenuItem::Log],
        vec![MenuItem::Settings, MenuItem::Quit],
        vec![MenuItem::TakeBack],
        vec![MenuItem::Resign],
        vec![MenuItem::Leave],
    ];
    rows.iter_mut().for_each(|row| row.retain(is_offered));
    rows.retain(|row| !row.is_empty());
    rows
}

fn button(choice: MenuItem, beneath: Beneath) -> Control {
    match choice {
        MenuItem::Back => Control::new(tr!("Back to the game")).primary(),
        MenuItem::Rules => Control::new(tr!("Rules")).with_art(Art::GlyphsBook),
        MenuItem::Log => Control::new(tr!("Game log")).with_art(Art::GlyphsLog),
        MenuItem::Settings => Control::new(tr!("Settings")).with_art(Art::GlyphsGear),
        MenuItem::Quit => Control::new(tr!("Quit")).with_art(Art::GlyphsPower),
        MenuItem::TakeBack => Control::new(tr!("Take back")).with_art(Art::GlyphsUndo),
        MenuItem::Resign => Control::new(tr!("Resign")).with_art(Art::GlyphsFlag),
        MenuItem::Leave => {
            let label = if beneath.leaves_to_board {
                tr!("Back to the analysis")
            } else {
                tr!("Leave the game")
            };
            let saving = beneath.game.map(|game| match game.saving {
                Saving::Saved(_) => tr!("It is saved as you play"),
                Saving::Failing(_) => tr!("Its latest moves are not saved"),
                Saving::Off => tr!("A lesson is not saved"),
            });
            Control::new(label).with_art(Art::GlyphsBack).with_detail(saving.unwrap_or_default())
        }
    }
}

fn may_resign(game: &Game) -> bool {
    game.seating.is_against_the_computer() && game.lesson.is_none() && !game.is_over()
}

fn may_take_back(game: &Game) -> bool {
    let has_decided = game.playback.log.iter().any(|entry| match entry.event {
        Event::SlotFilled { seat } | Event::Finalised { seat } => game.seating.is_person(seat),
        _ => false,
    });
    may_resign(game) && has_decided
}

fn ask_to_resign() -> Dialog {
    let text =
        tr!("The computer wins, and the game cannot be continued. You can still analyse it.");
    Dialog::new(Art::GlyphsFlag, tr!("Resign the game?"), text)
        .answer(Control::new(tr!("Resign")).with_art(Art::GlyphsFlag), || {
            Action::Tell(ToScreen::Resign)
        })
        .dismiss(Control::new(tr!("Play on")).primary())
}

fn ask_to_take_back() -> Dialog {
    let text = tr!(
        "Your latest move is undone, with all that came after it. The game becomes practice for \
         good, and no longer counts in your profile."
    );
    Dialog::new(Art::GlyphsUndo, tr!("Take back your move?"), text)
        .answer(Control::new(tr!("Take back")).with_art(Art::GlyphsUndo), || {
            Action::OpenGame(GameToOpen::TakeBack)
        })
        .dismiss(Control::new(tr!("Play on")).primary())
}
