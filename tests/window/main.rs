//! The real window and the real actors, played through their controls with no display.

mod actors;
mod event_loop;
#[path = "../game/exchange.rs"]
mod exchange;
mod fingers;
mod games;
mod gestures;
mod hand_over;
mod keyboards;
mod layout;
mod lesson;
mod mouse;
mod pace;
mod planning;
mod privacy;
mod random_play;
mod saves;
mod screen_reader;

use omg_model::RuleSet;
use omg_record::Record;
use omg_slint::TaskKind;
use omg_tests::{Input, Launch, Player, TestWindow};

/// A new digital game, with the first player's tab open.
fn planning(launch: &Launch) -> TestWindow {
    let window = launch.open();
    window.press("Start");
    Player(&window).reach(TaskKind::Plan);
    window
}

/// Bo goes first, and holds a Brick Manufacturer for 5 coins and a Food Factory for 20.
fn usual() -> Launch {
    Launch::new(RuleSet::Digital, 7)
}

fn usual_by(input: Input) -> Launch {
    let mut launch = usual();
    launch.input = input;
    launch
}

/// What the window has saved, newest first.
fn records(launch: &Launch) -> Vec<Record> {
    let mut library = launch.library();
    let games = library.files().expect("a listing");
    games.iter().map(|game| library.load(&game.id).expect("a whole record")).collect()
}
