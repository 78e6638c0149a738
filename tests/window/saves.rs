//! Saved games and settings, as the players meet them.

use std::time::Duration;

use omg_model::{Level, RuleSet, Seat};
use omg_record::Speed;
use omg_slint::{Header, SheetKind, Site};
use omg_tests::{Launch, Player};
use slint::Model;
use slint::platform::Key;

use crate::{planning, records, usual};

fn hand(player: &Player) -> Vec<String> {
    player.go_to_buy();
    player.hand().into_iter().map(|card| card.face.name.into()).collect()
}

#[test]
fn continue_resumes_with_the_tabs_closed_and_the_build_still_planned() {
    let launch = usual();
    let window = planning(&launch);
    window.press_all(["Next: Buy", "Cooperage.", "Brick Manufacturer."]);
    let before = hand(&Player(&window));
    drop(window);

    let window = launch.reopen();
    window.press("Continue");
    assert!(!Player(&window).tab().get_open() && window.shows("Bo's turn"));
    window.press_all(["Hand over", "Start Turn"]);
    assert_eq!(hand(&Player(&window)), before);
    assert!(window.shows("In the slot: Brick Manufacturer"));
}

#[test]
fn an_unfinished_game_outlives_a_new_one_and_cannot_be_analysed() {
    let launch = usual();
    let window = planning(&launch);
    window.press_all(["Menu", "Leave the game", "Start", "Menu", "Leave the game", "Past games"]);
    assert_eq!(records(&launch).len(), 2);
    assert!(
        window.shows("Unfinished") && !window.shows("Analyse") && !window.shows("Same deal again")
    );
}

#[test]
fn names_and_settings_are_remembered() {
    let launch = usual();
    let window = launch.open();
    let keys = ["Ada", "Erase", "Erase", "Erase", "Z", "o", "123 é", "ë", "Done"];
    window.press_all(keys.into_iter().chain([
        "Bo",
        "Owl",
        "Against the computer",
        "Tabletop rules",
    ]));
    window.press_all(["Settings", "Fast", "Close"]);
    drop(window);

    let settings = launch.library().settings().expect("the settings").0;
    assert_eq!((settings.rule_set, settings.speed), (RuleSet::Tabletop, Speed::Fast));
    assert_eq!(settings.players[Seat::A].name, "Zoë");
    assert_eq!(settings.players[Seat::B].computer, Some(Level::Easy));
    assert_eq!(settings.recent_names, ["Owl", "Zoë"]);
}

#[test]
fn two_players_of_one_name_are_told_apart() {
    let mut launch = usual();
    launch.settings.players[Seat::B].name = "Ada".into();
    let window = planning(&launch);
    Player(&window).step();
    assert!(window.shows("Pass to Ada 1") && window.shows("Ada 2, look away"));
}

#[test]
fn the_slider_sets_the_rounds() {
    let window = usual().open();
    let slider = window.find("Rounds");
    window.drag(slider.centre(), slint::LogicalPosition::new(0.0, slider.centre().y));
    window.press("Start");
    assert!(window.shows("Round 1 of 4"));
}

#[test]
fn a_finished_game_is_analysed_by_touch_and_by_the_arrow_keys() {
    let launch = usual();
    omg_tests::records::ordinary(&launch, 7, None);
    let window = launch.open();
    window.press_all(["Past games", "Analyse"]);
    let graph = window.find("Position in the game").centre();
    window.drag(graph, slint::LogicalPosition::new(799.0, graph.y));
    assert!(window.shows(" 100%") || window.shows(" 0%"));
    (0..10).for_each(|_| window.key(Key::UpArrow));
    assert!(window.shows("Round 1: ") && window.shows("Drew "));
    window.press("Ada's hand");
    window.press("Close");
    window.key(Key::RightArrow);
    assert!(window.shows("Round 1: Bo's plan") && window.shows("This round: "));

    window.press("Whole table");
    let hands = window.global::<Site>().get_open_hands();
    assert_eq!(hands.iter().map(|hand| hand.row_count()).collect::<Vec<_>>(), [7, 7]);
}

#[test]
fn a_rematch_deals_the_same_cards() {
    let launch = usual();
    let first = hand(&Player(&planning(&usual())));
    omg_tests::records::ordinary(&launch, 7, None);
    let window = launch.open();
    window.press_all(["Past games", "Same deal again", "Hand over", "Start Turn"]);
    assert_eq!(hand(&Player(&window)), first);
}

#[test]
fn deleting_asks_first() {
    let launch = usual();
    omg_tests::records::ordinary(&launch, 7, None);
    let window = launch.open();
    window.press("Past games");
    for (answer, left) in [("Keep it", 1), ("Delete it", 0)] {
        window.press("Delete");
        window.press(answer);
        assert_eq!((records(&launch).len(), window.shows("Ada and Bo")), (left, left > 0));
    }
}

#[test]
fn a_past_summary_reopens_from_the_log() {
    let window = planning(&usual());
    Player(&window).reach_sheet(SheetKind::Summary);
    window.press_all(["Continue", "Game log"]);
    window
        .drag(slint::LogicalPosition::new(400.0, 100.0), slint::LogicalPosition::new(400.0, 470.0));
    window.wait(Duration::from_secs(2));
    window.press("Summary");
    assert!(window.shows("Production in round 1") && window.shows("Charburner, efficient worker"));
}

#[test]
fn a_disk_that_refuses_gives_a_warning_and_play_goes_on() {
    let mut launch = usual();
    let file = launch.library().root().join("not a folder");
    std::fs::write(&file, "").expect("a file");
    launch.options.data_dir = Some(file);
    let window = launch.reopen();
    assert!(window.shows("Games cannot be saved"));
    window.press_all(["Got it", "Start"]);
    Player(&window).play_until(|window| window.global::<Header>().get_round() == "Round 2 of 8");
    assert!(window.shows("Round 2 of 8"));
}

#[test]
fn a_kiosk_resumes_by_itself_and_lowers_a_forgotten_tab() {
    let mut launch = Launch::new(RuleSet::Digital, 7);
    launch.options.kiosk = true;
    drop(planning(&launch));

    let window = launch.reopen();
    window.press_all(["Hand over", "Start Turn"]);
    window.tick(Duration::from_secs(100));
    window.press_all(["Next: Buy", "Food Factory."]);
    window.tick(Duration::from_secs(100));
    assert!(window.shows("Food Factory"));
    window.tick(Duration::from_secs(30));
    assert!(!window.shows("Food Factory") && window.shows("Bo's turn"));
}
