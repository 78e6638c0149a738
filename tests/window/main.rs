//! The real window and the real actors, played through their controls with no display.

mod actors;
#[path = "../game/exchange.rs"]
mod exchange;
mod games;
mod gestures;
mod layout;
mod lesson;
mod planning;
mod privacy;
mod saves;

use omg_model::RuleSet;
use omg_record::Record;
use omg_tests::{Desk, Player, Sitting};

/// A new digital game, with the first player's tab open.
fn planning(sitting: &Sitting) -> Desk {
    let desk = sitting.open();
    desk.press("Start");
    Player(&desk).reach("Finalise plan");
    desk
}

/// Bo goes first, and holds a Brick Manufacturer for 5 coins and a Food Factory for 20.
fn usual() -> Sitting {
    Sitting::new(RuleSet::Digital, 7)
}

/// What the window has saved, newest first.
fn records(sitting: &Sitting) -> Vec<Record> {
    let mut library = sitting.library();
    let games = library.list().expect("a listing");
    games.iter().map(|game| library.load(&game.id).expect("a whole record")).collect()
}
