//! More than one finger, and touches that the system takes away.

use omg_tests::{Player, TestWindow};
use omg_ui::fingers::Touch;
use slint::LogicalPosition;

use crate::{planning, records, usual};

const THUMB: u64 = 1;
const FINGER: u64 = 2;

fn tap(window: &TestWindow, control: &str) {
    window.touch(FINGER, Touch::Down(window.find(control).centre()));
    window.touch(FINGER, Touch::Up);
}

#[test]
fn a_resting_thumb_neither_blocks_a_tap_nor_presses_what_it_lies_on() {
    let launch = usual();
    let window = planning(&launch);
    window.press_all(["Rest", "Next: Buy"]);
    let finalise = window.find("End Turn").centre();
    window.touch(THUMB, Touch::Down(finalise));
    tap(&window, "Brick Manufacturer.");
    assert!(window.shows("In the slot"));

    window.touch(THUMB, Touch::Moved(LogicalPosition::new(finalise.x + 2.0, finalise.y)));
    window.touch(THUMB, Touch::Up);
    assert!(records(&launch)[0].decisions().is_empty());
    tap(&window, "End Turn");
    assert_eq!(records(&launch)[0].decisions().len(), 2);
}

#[test]
fn a_thumb_does_not_press_a_button_that_appears_under_it() {
    let launch = usual();
    let window = planning(&launch);
    Player(&window).place_worker();
    window.press("Next: Buy");
    let finalise = window.find("End Turn").centre();
    window.press("Hide");
    window.touch(THUMB, Touch::Down(finalise));
    tap(&window, "Hand over");
    tap(&window, "Start Turn");
    window.find("End Turn");
    window.touch(THUMB, Touch::Up);
    assert!(Player(&window).tab().get_open() && records(&launch)[0].decisions().is_empty());
}

#[test]
fn a_cancelled_touch_is_neither_a_click_nor_a_drop() {
    let window = planning(&usual());
    window.touch(FINGER, Touch::Down(window.find("Charburner.").centre()));
    window.touch(FINGER, Touch::Cancelled);
    assert!(!window.shows("worker is here"));

    window.press("Next: Buy");
    let [card, slot] = ["Brick Manufacturer.", "Bo's construction slot is empty."]
        .map(|name| window.find(name).centre());
    for (end, builds) in [(Touch::Cancelled, false), (Touch::Up, true)] {
        for touch in [Touch::Down(card), Touch::Moved(slot), Touch::Moved(slot), end] {
            window.touch(FINGER, touch);
        }
        assert_eq!(window.shows("In the slot"), builds);
    }
}

#[test]
fn a_thumb_that_slides_does_not_drag_the_other_fingers_card() {
    let window = planning(&usual());
    window.press("Next: Buy");
    let [card, corner] = ["Food Factory.", "Menu"].map(|name| window.find(name).centre());
    window.touch(THUMB, Touch::Down(corner));
    window.touch(FINGER, Touch::Down(card));
    for _ in 0..2 {
        window.touch(THUMB, Touch::Moved(corner));
    }
    window.touch(FINGER, Touch::Up);
    assert!(window.shows("In the slot"), "it was a tap");
}
