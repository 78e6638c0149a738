//! How many taps, key presses and seconds a round takes.

use omg_slint::{Banner, SheetKind};
use omg_tests::{FRAME, Input, Player, TestWindow};
use slint::platform::Key;

use crate::{records, usual_by};

/// Where the cheapest card is in the hand, and what it is called.
fn cheapest(window: &TestWindow) -> (usize, String) {
    let hand = Player(window).hand();
    let (place, card) =
        hand.into_iter().enumerate().min_by_key(|(_, card)| card.face.cost).expect("a card");
    (place, card.label.into())
}

/// Plays the first round, in which both players must work and build. Gives the inputs used.
fn inputs_of(input: Input, round: impl FnOnce(&TestWindow)) -> usize {
    let launch = usual_by(input);
    let window = launch.open();
    window.press("Start");
    let before = window.inputs();
    round(&window);
    assert!(window.shows("Round 2 of 8") && window.shows("Hand over"));
    let areas = records(&launch)[0].table().areas.0.clone();
    assert_eq!(areas.map(|area| area.site.buildings().len()), [2, 2]);
    window.inputs() - before
}

#[test]
fn a_round_with_two_workers_and_two_builds_takes_thirteen_taps() {
    let taps = inputs_of(Input::Touch, |window| {
        window.press("Hand over");
        for _ in 0..2 {
            window.press("Start Turn");
            Player(window).select_building(0);
            window.press("Next: Buy");
            window.press(&cheapest(window).1);
            window.press("End Turn");
        }
        window.press_all(["Reveal the sunset", "Continue"]);
    });
    assert_eq!(taps, 13);
}

#[test]
fn and_fifteen_key_presses() {
    let presses = inputs_of(Input::Keyboard, |window| {
        let press = |key: char| {
            window.wait_until_armed();
            window.key(key);
        };
        press(Key::Return.into());
        for _ in 0..2 {
            press(Key::Tab.into());
            press(Key::Return.into());
            press('1');
            press('f');
            press("qwertyuiop".chars().nth(cheapest(window).0).unwrap());
            press('F');
        }
        press(Key::Return.into());
        press(Key::Return.into());
    });
    assert_eq!(presses, 15);
}

/// By the window's own clock, which the test turns.
#[test]
fn an_ordinary_round_has_about_eight_seconds_of_animation() {
    let mut launch = crate::usual();
    launch.settings.speed = omg_record::Speed::Normal;
    let window = launch.open();
    let banner = window.global::<Banner>();
    let mut rounds = vec![0.0];
    window.press("Start");
    Player(&window).finish_watching(|window| {
        while banner.get_playing()
            && window.sheet() == SheetKind::None
            && !Player(window).tab().get_open()
        {
            window.wait(FRAME);
            *rounds.last_mut().unwrap() += FRAME.as_secs_f32();
        }
        if window.sheet() == SheetKind::Summary && rounds.last() != Some(&0.0) {
            rounds.push(0.0);
        }
    });
    rounds.sort_by(f32::total_cmp);
    assert!((4.0..9.0).contains(&rounds[rounds.len() / 2]), "{rounds:?}");
}
