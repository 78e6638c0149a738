//! Saved games and settings, as the players meet them.

use std::time::Duration;

use omg_model::{Level, RuleSet, Seat};
use omg_record::Speed;
use omg_slint::{SheetKind, Table};
use omg_tests::{Player, Sitting};
use slint::{ComponentHandle, Model};

use crate::{planning, records, usual};

fn hand(player: &Player) -> Vec<String> {
    player.tab().get_hand().iter().map(|card| card.face.name.into()).collect()
}

#[test]
fn continue_resumes_with_the_tabs_closed_and_the_slot_still_filled() {
    let sitting = usual();
    let desk = planning(&sitting);
    for control in ["Brick Manufacturer.", "Build", "Commit it"] {
        desk.press(control);
    }
    let before = hand(&Player(&desk));
    drop(desk);

    let desk = sitting.reopen();
    desk.press("Continue");
    assert!(!Player(&desk).tab().get_open() && desk.shows("Bo's turn"));
    desk.press("Start Turn");
    assert_eq!(hand(&Player(&desk)), before);
    desk.press("Bo's construction slot holds a card, face down.");
    assert!(desk.shows("In the slot: Brick Manufacturer"));
}

#[test]
fn an_unfinished_game_outlives_a_new_one_and_cannot_be_watched() {
    let sitting = usual();
    let desk = planning(&sitting);
    for control in ["Menu", "Leave the game", "Start", "Menu", "Leave the game", "Past games"] {
        desk.press(control);
    }
    assert_eq!(records(&sitting).len(), 2);
    assert!(desk.shows("Unfinished") && !desk.shows("Watch") && !desk.shows("Rematch"));
}

#[test]
fn names_and_settings_are_remembered() {
    let sitting = usual();
    let desk = sitting.open();
    let keys = ["Ada", "Erase", "Erase", "Erase", "Z", "o", "123 é", "ë", "Done"];
    for control in keys.into_iter().chain(["Bo", "Owl", "Person", "Tabletop rules"]) {
        desk.press(control);
    }
    for control in ["Settings", "Fast", "Close"] {
        desk.press(control);
    }
    drop(desk);

    let settings = sitting.reopen().session().settings();
    assert_eq!((settings.rule_set, settings.speed), (RuleSet::Tabletop, Speed::Fast));
    assert_eq!(settings.players[Seat::A].computer, Some(Level::Easy));
    assert_eq!(settings.players[Seat::B].name, "Owl");
    assert_eq!(settings.recent_names, ["Owl", "Zoë"]);
}

#[test]
fn two_players_of_one_name_are_told_apart() {
    let mut sitting = usual();
    sitting.settings.players[Seat::B].name = "Ada".into();
    let desk = planning(&sitting);
    Player(&desk).step();
    assert!(desk.shows("Pass to Ada 1") && desk.shows("Ada 2, look away"));
}

#[test]
fn the_slider_sets_the_rounds() {
    let desk = usual().open();
    let slider = desk.find("Rounds");
    desk.drag(slider.centre(), slint::LogicalPosition::new(0.0, slider.centre().y));
    desk.press("Start");
    assert!(desk.shows("Round 1 of 4"));
}

#[test]
fn a_finished_game_is_watched_with_both_hands_open() {
    let sitting = usual();
    omg_tests::records::ordinary(&sitting, 7, None);
    let desk = sitting.open();
    let table = desk.window().global::<Table>();
    desk.press("Past games");
    desk.press("Watch");
    assert_eq!(
        [table.get_first_hand(), table.get_second_hand()].map(|hand| hand.row_count()),
        [5, 5]
    );
    desk.press("Step forward");
    assert!(desk.shows("Bo drew 2 cards."));
    desk.press("Bo's hand");
    assert!(desk.shows("Food Factory"));
    desk.press("Close");

    let slider = desk.find("Position in the game").centre();
    desk.drag(slider, slint::LogicalPosition::new(799.0, slider.y));
    assert!(desk.shows("Game End"));
}

#[test]
fn a_rematch_deals_the_same_cards() {
    let sitting = usual();
    let first = hand(&Player(&planning(&usual())));
    omg_tests::records::ordinary(&sitting, 7, None);
    let desk = sitting.open();
    for control in ["Past games", "Rematch", "Start Turn"] {
        desk.press(control);
    }
    assert_eq!(hand(&Player(&desk)), first);
}

#[test]
fn deleting_asks_first() {
    let sitting = usual();
    omg_tests::records::ordinary(&sitting, 7, None);
    let desk = sitting.open();
    desk.press("Past games");
    for (answer, left) in [("Keep it", 1), ("Delete it", 0)] {
        desk.press("Delete");
        desk.press(answer);
        assert_eq!((records(&sitting).len(), desk.shows("Ada and Bo")), (left, left > 0));
    }
}

#[test]
fn a_past_summary_reopens_from_the_log() {
    let desk = planning(&usual());
    Player(&desk).reach_sheet(SheetKind::Summary);
    desk.press("Continue");
    desk.press("Game log");
    desk.drag(slint::LogicalPosition::new(400.0, 100.0), slint::LogicalPosition::new(400.0, 470.0));
    desk.wait(Duration::from_secs(2));
    desk.press("Summary");
    assert!(desk.shows("Production in round 1") && desk.shows("Charburner, efficient worker"));
}

#[test]
fn a_disk_that_refuses_gives_a_warning_and_play_goes_on() {
    let mut sitting = usual();
    let file = sitting.library().root().join("not a folder");
    std::fs::write(&file, "").expect("a file");
    sitting.options.data_dir = Some(file);
    let desk = sitting.reopen();
    assert!(desk.shows("Games cannot be saved"));
    desk.press("Got it");
    desk.press("Start");
    Player(&desk).play_until(|desk| desk.window().global::<Table>().get_round() == "Round 2 of 8");
    assert!(desk.shows("Round 2 of 8"));
}

#[test]
fn a_kiosk_resumes_by_itself_and_lowers_a_forgotten_tab() {
    let mut sitting = Sitting::new(RuleSet::Digital, 7);
    sitting.options.kiosk = true;
    drop(planning(&sitting));

    let desk = sitting.reopen();
    desk.press("Start Turn");
    desk.tick(Duration::from_secs(100));
    desk.press("Food Factory.");
    desk.tick(Duration::from_secs(100));
    assert!(desk.shows("Food Factory"));
    desk.tick(Duration::from_secs(30));
    assert!(!desk.shows("Food Factory") && desk.shows("Bo's turn"));
}
