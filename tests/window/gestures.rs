//! Swipes, slips, drags and double taps.

use std::time::Duration;

use omg_record::Speed;
use omg_slint::{SheetKind, Table};
use omg_tests::{Desk, FRAME, Input, Player};
use slint::platform::Key;
use slint::{ComponentHandle, LogicalPosition, Model};

use crate::{planning, records, usual};

const POINTERS: [Input; 2] = [Input::Touch, Input::Mouse];

fn at_the_table(input: Input) -> Desk {
    let mut sitting = usual();
    sitting.input = input;
    let desk = sitting.open();
    desk.press("Start");
    desk
}

fn swipe(desk: &Desk, from: LogicalPosition, down: f32) {
    desk.drag(from, LogicalPosition::new(from.x, from.y + down));
}

fn is_open(desk: &Desk) -> bool {
    Player(desk).tab().get_open()
}

#[test]
fn a_slip_of_20_px_opens_no_tab_and_a_swipe_does() {
    for desk in POINTERS.map(at_the_table) {
        let tab = desk.find("Bo's tab,").centre();
        swipe(&desk, tab, -20.0);
        assert!(!is_open(&desk) && desk.shows("Swipe further up"));
        swipe(&desk, tab, -90.0);
        assert!(is_open(&desk));
    }
}

#[test]
fn the_waiting_players_tab_does_not_open() {
    let desk = at_the_table(Input::Touch);
    swipe(&desk, desk.find("Ada's tab,").centre(), -200.0);
    assert!(!is_open(&desk) && desk.shows("It is Bo's turn"));
}

#[test]
fn a_swipe_may_start_on_a_card() {
    for desk in POINTERS.map(at_the_table) {
        // The cards that are drawn on the lowered tab.
        let tab = desk.find("Bo's tab,");
        swipe(&desk, LogicalPosition::new(tab.corner.x + 22.0, tab.centre().y), -90.0);
        assert!(is_open(&desk));

        // One on a hand card is a drag that lands nowhere: it selects, commits and lowers nothing.
        let card = desk.find("Brick Manufacturer.");
        swipe(&desk, card.centre(), 80.0);
        assert!(is_open(&desk) && !desk.shows("Commit it"));
        assert_eq!(desk.find("Brick Manufacturer."), card);
    }
}

#[test]
fn a_tab_swiped_down_keeps_its_plan_and_its_turn() {
    let desk = planning(&usual());
    Player(&desk).place_worker();
    swipe(&desk, LogicalPosition::new(200.0, 75.0), 90.0);
    assert!(!is_open(&desk) && desk.shows("Bo's turn") && !desk.shows("worker is here"));
    desk.press("Start Turn");
    assert!(desk.shows("The efficient worker is here."));
}

#[test]
fn a_double_tap_on_finalise_plan_does_not_reveal_the_next_hand() {
    for (speed, gap) in
        [(Speed::Off, 0), (Speed::Off, 300), (Speed::Normal, 120), (Speed::Slow, 400)]
    {
        let mut sitting = usual();
        sitting.settings.speed = speed;
        let desk = planning(&sitting);
        Player(&desk).place_worker();
        let finalise = desk.find("Finalise plan").centre();
        desk.tap(finalise);
        desk.wait(Duration::from_millis(gap));
        desk.tap(finalise);
        // Even a second tap that strays on to the next button is too early.
        let next = desk.tree().into_iter().find(|control| control.label == "Start Turn");
        desk.tap(next.expect("the hand-over").centre());
        desk.wait(FRAME * 100);
        assert!(!is_open(&desk) && desk.shows("Pass to Ada"));
        assert_eq!(records(&sitting)[0].decisions().len(), 1);
    }
}

#[test]
fn nor_does_pressing_enter_twice() {
    let mut sitting = usual();
    sitting.input = Input::Keyboard;
    let desk = planning(&sitting);
    Player(&desk).place_worker();
    desk.press("Finalise plan");
    desk.key(Key::Return);
    assert!(!is_open(&desk));

    let start_turn = desk.find("Start Turn");
    assert!(desk.has_focus(&start_turn), "a moment later, Enter is all it takes");
    desk.key(Key::Return);
    assert!(is_open(&desk));
}

#[test]
fn the_focus_shows_and_the_arrow_keys_move_it() {
    let mut sitting = usual();
    sitting.input = Input::Keyboard;
    let desk = planning(&sitting);
    let (slot, before) = (desk.find("Bo's construction slot is empty."), desk.pixels());
    desk.key(Key::RightArrow);
    desk.wait(FRAME);
    assert!(desk.has_focus(&slot) && desk.pixels() != before);
    desk.key(Key::F1);
    assert!(desk.shows("Score the most"));
    desk.key(Key::Escape);
    desk.key(Key::Escape);
    assert!(!is_open(&desk));
}

#[test]
fn a_control_that_opened_a_sheet_does_not_keep_its_ring() {
    let [one, other] = ["Rules", "Game log"].map(|opener| {
        let mut sitting = usual();
        sitting.input = Input::Keyboard;
        let desk = planning(&sitting);
        desk.press(opener);
        desk.press("Close");
        desk.find("Finalise plan");
        desk.pixels()
    });
    assert!(one == other);
}

#[test]
fn the_log_follows_new_entries_unless_the_reader_has_scrolled_up() {
    let mut sitting = usual();
    (sitting.size, sitting.settings.speed) = ((1280, 800), Speed::Fast);
    let desk = sitting.open();
    let table = desk.window().global::<Table>();
    let page = || {
        let is_in_log = |at: LogicalPosition| at.x > 930.0 && (250.0..700.0).contains(&at.y);
        desk.tree().into_iter().filter(|node| is_in_log(node.corner)).collect::<Vec<_>>()
    };
    desk.press("Start");
    Player(&desk).reach_sheet(SheetKind::Summary);
    assert!(page().iter().any(|line| line.label.starts_with("Ada built")));
    desk.press("Continue");
    desk.press("Pause");

    swipe(&desk, LogicalPosition::new(1100.0, 330.0), 100.0);
    desk.wait(FRAME * 100);
    let (before, rows) = (page(), table.get_log().row_count());
    desk.press("Play");
    desk.press("Skip");
    assert!(table.get_log().row_count() > rows);
    assert_eq!(page(), before);
}

#[test]
fn a_waiting_game_draws_nothing_and_sets_no_timer() {
    let mut sitting = usual();
    sitting.settings.speed = Speed::Normal;
    let desk = planning(&sitting);
    let frames_drawn = |frames| {
        let draws = |_: &u32| {
            desk.tick(FRAME);
            desk.draw()
        };
        (0..frames).filter(draws).count()
    };
    for control in ["Lower tab", "Menu"] {
        desk.press(control);
        assert!(frames_drawn(60) > 0);
        assert_eq!(frames_drawn(600), 0);
        assert_eq!(slint::platform::duration_until_next_timer_update(), None);
    }
}
