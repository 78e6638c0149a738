//! A decision that was half made comes back with its game.

use std::fs;

use crate::prelude::*;

/// The cards with all that is on them, and the forecast.
fn plan(players: &Players) -> (Vec<String>, String, bool) {
    let forecast = players.see().forecast;
    let cards = players.site().into_iter().chain(players.hand()).map(|tile| tile.label);
    (cards.collect(), forecast.spoken, players.button(Command::Rest).is_some_and(|it| it.on))
}

/// What another window finds of the files as they are now, with this one never closed.
fn after_a_kill(folder: &TempDir) -> Players {
    let copy = folder.path().join("copy");
    let entries = Vec::from_iter(walkdir::WalkDir::new(folder.path()).into_iter().flatten());
    for entry in entries.iter().filter(|entry| entry.file_type().is_file()) {
        let to = copy.join(entry.path().strip_prefix(folder.path()).unwrap());
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::copy(entry.path(), to).unwrap();
    }
    continued(options(&copy, RuleSet::Digital, |settings| settings.advice = true))
}

#[test]
fn a_plan_outlives_a_kill_with_its_build() {
    let (folder, mut players) = open_fixture_at("digital-60311", 6, Question::Plan);
    let hand = players.hand();
    players.send_all([
        building(1),
        press(Command::Sloppy),
        press(Command::ToggleChain),
        keep(&hand[0]),
        card(&hand[1]),
    ]);
    // No tap waits for the disk, which answers in order.
    futures_lite::future::block_on(players.thread.session.saved_games(0..0)).unwrap();
    assert_eq!(plan(&after_a_kill(&folder)), plan(&players));
}

#[test]
fn a_rest_and_a_production_by_hand_outlive_leaving_the_game() {
    for (name, question, change) in [
        ("digital-60311", Question::Plan, Command::Rest),
        ("tabletop-60313", Question::Produce, Command::Clear),
    ] {
        let (folder, mut players) = open_fixture_at(name, 4, question);
        let untouched = plan(&players);
        players.send(press(change));
        let changed = plan(&players);
        drop(players);
        assert_ne!(changed, untouched);
        assert_eq!(plan(&after_a_kill(&folder)), changed);
    }
}
