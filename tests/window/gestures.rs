//! Swipes, slips, drags and double taps.

use std::time::Duration;

use omg_record::Speed;
use omg_slint::{Log, SheetKind};
use omg_tests::{FRAME, Input, Player, TestWindow};
use slint::platform::Key;
use slint::{LogicalPosition, Model};

use crate::{planning, records, usual, usual_by};

const POINTERS: [Input; 2] = [Input::Touch, Input::Mouse];

fn at_the_table(input: Input) -> TestWindow {
    let window = usual_by(input).open();
    window.press("Start");
    window
}

fn swipe(window: &TestWindow, from: LogicalPosition, down: f32) {
    window.drag(from, LogicalPosition::new(from.x, from.y + down));
}

fn is_open(window: &TestWindow) -> bool {
    Player(window).tab().get_open()
}

#[test]
fn a_slip_of_20_px_opens_no_tab_and_a_swipe_does() {
    for window in POINTERS.map(at_the_table) {
        let tab = window.find("Bo's tab,").centre();
        swipe(&window, tab, -20.0);
        assert!(!is_open(&window) && window.shows("Swipe further up"));
        swipe(&window, tab, -90.0);
        assert!(!is_open(&window) && window.shows("Ada, look away now."));
        window.wait_until_armed();
        swipe(&window, tab, -90.0);
        assert!(is_open(&window));
    }
}

#[test]
fn the_waiting_players_tab_does_not_open() {
    let window = at_the_table(Input::Touch);
    swipe(&window, window.find("Ada's tab,").centre(), -200.0);
    assert!(!is_open(&window) && window.shows("It is Bo's turn"));
}

#[test]
fn a_swipe_may_start_on_a_card() {
    for window in POINTERS.map(at_the_table) {
        // The cards that are drawn on the lowered tab.
        window.press("Hand over");
        let tab = window.find("Bo's tab,");
        swipe(&window, LogicalPosition::new(tab.corner.x + 22.0, tab.centre().y), -90.0);
        assert!(is_open(&window));

        // One on a hand card is a drag that lands nowhere: it selects, commits and lowers nothing.
        window.press("Next: Buy");
        let card = window.find("Brick Manufacturer.");
        swipe(&window, card.centre(), 80.0);
        assert!(is_open(&window) && !window.shows("In the slot"));
        assert_eq!(window.find("Brick Manufacturer."), card);
    }
}

#[test]
fn a_tab_swiped_down_keeps_its_plan_and_its_turn() {
    let window = planning(&usual());
    Player(&window).place_worker();
    swipe(&window, LogicalPosition::new(330.0, 25.0), 90.0);
    assert!(!is_open(&window) && window.shows("Bo's turn") && !window.shows("worker is here"));
    window.press_all(["Hand over", "Start Turn"]);
    assert!(window.shows("The efficient worker is here."));
}

#[test]
fn a_double_tap_on_end_turn_does_not_reveal_the_next_hand() {
    for (speed, gap) in
        [(Speed::Off, 0), (Speed::Off, 300), (Speed::Normal, 120), (Speed::Slow, 400)]
    {
        let mut launch = usual();
        launch.settings.speed = speed;
        let window = planning(&launch);
        Player(&window).place_worker();
        window.press("Next: Buy");
        let finalise = window.find("End Turn").centre();
        window.tap(finalise);
        window.wait(Duration::from_millis(gap));
        window.tap(finalise);
        // Even a second tap that strays on to the next button is too early.
        let next = window.tree().into_iter().find(|control| control.label == "Start Turn");
        window.tap(next.expect("the hand-over").centre());
        window.wait(FRAME * 100);
        assert!(!is_open(&window) && window.shows("Pass to Ada"));
        assert_eq!(records(&launch)[0].decisions().len(), 1);
    }
}

#[test]
fn enter_with_a_modifier_belongs_to_the_desktop_and_shows_no_hand() {
    let window = planning(&usual());
    Player(&window).step();
    window.focus(&window.find("Start Turn"));
    for modifier in [Key::Alt, Key::Control, Key::Meta] {
        for key in [Key::Return, Key::Space, Key::Escape] {
            window.chord(modifier, key);
            assert!(!is_open(&window) && !window.shows("Leave the game"), "{modifier:?} {key:?}");
        }
    }
}

#[test]
fn the_keys_work_after_the_mouse_has_removed_the_focused_control() {
    let window = planning(&usual_by(Input::Mouse));
    window.press("Next: Buy");
    window.key('w');
    window.press_all(["1. Work", "Charburner."]);
    window.key('s');
    assert!(window.find("Sloppy:").checked);
}

#[test]
fn the_focus_shows_and_the_arrow_keys_move_it() {
    let window = planning(&usual_by(Input::Keyboard));
    let explain = window.find("Explain");
    let before = window.pixels();
    window.key(Key::UpArrow);
    window.key(Key::RightArrow);
    window.wait(FRAME);
    assert!(window.has_focus(&explain) && window.pixels() != before);
    window.key(Key::F1);
    assert!(window.shows("Score the most"));
    window.key(Key::Escape);
    window.key(Key::Escape);
    assert!(!is_open(&window));
}

#[test]
fn the_arrows_follow_the_layout_and_a_question_mark_lists_the_keys() {
    let window = planning(&usual_by(Input::Keyboard));
    window.key('1');
    let [charburner, efficient, sloppy] =
        ["Charburner.", "Efficient:", "Sloppy:"].map(|name| window.find(name));
    for (arrow, reached) in [
        (Key::DownArrow, &sloppy),
        (Key::LeftArrow, &efficient),
        (Key::LeftArrow, &efficient),
        (Key::RightArrow, &sloppy),
        (Key::UpArrow, &charburner),
    ] {
        window.key(arrow);
        assert!(window.has_focus(reached), "{arrow:?} does not reach {reached:?}");
    }
    window.key('?');
    assert!(window.shows("Press a hand card"));
    window.key('s');
    window.key(Key::Escape);
    assert!(
        is_open(&window) && !window.shows("sloppy worker is here"),
        "a sheet covers the shortcuts"
    );
}

#[test]
fn a_control_that_opened_a_sheet_does_not_keep_its_ring() {
    let [one, other] = ["Your goods:", "Details"].map(|opener| {
        let window = planning(&usual_by(Input::Keyboard));
        window.press(opener);
        window.press("Close");
        window.find("Next: Buy");
        window.pixels()
    });
    // A picture that a partial redraw cuts through can be a few pixels off. A ring has hundreds.
    assert!(one.iter().zip(&other).filter(|(one, other)| one != other).count() < 150);
}

#[test]
fn the_log_follows_new_entries_unless_the_reader_has_scrolled_up() {
    let mut launch = usual();
    launch.size = (1280, 800);
    launch.settings.speed = Speed::Fast;
    let window = launch.open();
    let log = window.global::<Log>();
    let page = || {
        let is_in_log = |at: LogicalPosition| at.x > 930.0 && (250.0..700.0).contains(&at.y);
        window.tree().into_iter().filter(|node| is_in_log(node.corner)).collect::<Vec<_>>()
    };
    window.press("Start");
    Player(&window).reach_sheet(SheetKind::Summary);
    window.press("Close");
    assert!(page().iter().any(|line| line.label.starts_with("Ada built")));
    window.press_all(["Continue", "Pause"]);

    swipe(&window, LogicalPosition::new(1100.0, 330.0), 100.0);
    window.wait(FRAME * 100);
    let before = page();
    let rows = log.get_rows().row_count();
    window.press_all(["Play", "Skip"]);
    assert!(log.get_rows().row_count() > rows);
    assert_eq!(page(), before);
}

#[test]
fn a_waiting_game_draws_nothing_and_sets_no_timer() {
    let mut launch = usual();
    launch.settings.speed = Speed::Normal;
    let window = planning(&launch);
    let frames_drawn = |frames| {
        let draws = |_: &u32| {
            window.tick(FRAME);
            window.draw()
        };
        (0..frames).filter(draws).count()
    };
    for control in ["Hide", "Menu"] {
        window.press(control);
        assert!(frames_drawn(60) > 0);
        assert_eq!(frames_drawn(600), 0);
        assert_eq!(slint::platform::duration_until_next_timer_update(), None);
    }
}
