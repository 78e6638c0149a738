//! How many taps and key presses a round takes.

use omg_tests::{Input, Player, TestWindow};
use slint::Model;
use slint::platform::Key;

use crate::{records, usual_by};

/// Where the cheapest card is in the hand, and what it is called.
fn cheapest(window: &TestWindow) -> (usize, String) {
    let hand = Player(window).tab().get_hand();
    let (place, card) =
        hand.iter().enumerate().min_by_key(|(_, card)| card.face.cost).expect("a card");
    (place, card.label.into())
}

/// Plays the first round, in which both players must work and build. Gives the inputs used.
fn inputs_of(input: Input, round: impl FnOnce(&TestWindow)) -> usize {
    let launch = usual_by(input);
    let window = launch.open();
    window.press("Start");
    let before = window.inputs();
    round(&window);
    assert!(window.shows("Round 2 of 8") && window.shows("Start Turn"));
    let areas = records(&launch)[0].table().areas.0.clone();
    assert_eq!(areas.map(|area| area.site.buildings().len()), [2, 2]);
    window.inputs() - before
}

#[test]
fn a_round_with_two_workers_and_two_builds_takes_twelve_taps() {
    let taps = inputs_of(Input::Touch, |window| {
        for _ in 0..2 {
            window.press("Start Turn");
            Player(window).select_building(0);
            window.press(&cheapest(window).1);
            window.press_all(["Build", "Commit and finalise"]);
        }
        window.press_all(["Reveal the sunset", "Continue"]);
    });
    assert_eq!(taps, 12);
}

#[test]
fn and_twelve_key_presses() {
    let presses = inputs_of(Input::Keyboard, |window| {
        let press = |key: char| {
            window.wait_until_armed();
            window.key(key);
        };
        for _ in 0..2 {
            press(Key::Return.into());
            press('1');
            press("qwertyuiop".chars().nth(cheapest(window).0).unwrap());
            press('b');
            press('F');
        }
        press(Key::Return.into());
        press(Key::Return.into());
    });
    assert_eq!(presses, 12);
}
