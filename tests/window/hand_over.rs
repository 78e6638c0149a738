//! Between two people, no hand opens unless somebody means it to.

use std::collections::BTreeSet;
use std::time::Duration;

use omg_model::{Dice, RuleSet, Stream};
use omg_record::Speed;
use omg_slint::{Banner, Header, ScreenKind, SheetKind, Shell, Tab};
use omg_tests::{Control, FRAME, Input, Launch, Player, SIZES, TestWindow};
use slint::platform::Key;

const SPACINGS: [u64; 6] = [0, 200, 500, 1000, 1500, 2000];
const REPEATS: usize = 3;
/// Enough for a few rounds.
const STEPS: usize = 70;
/// Each of these can be the last button before a hand-over.
const WAYS_IN: [&str; 8] = [
    "Skip",
    "Hand over",
    "End Turn",
    "End Turn anyway",
    "Keep hand",
    "Close",
    "Continue",
    "Reveal the sunset",
];

/// A finished game's hands, which the analysis opens, are no secret.
fn open_hand(window: &TestWindow) -> Option<i32> {
    let tab = window.global::<Tab>();
    (tab.get_open() && !tab.get_is_trial()).then(|| tab.get_seat())
}

/// Does the same thing again and again, and fails if that opens a hand.
#[track_caller]
fn repeat(window: &TestWindow, what: &str, millis: u64, act: impl Fn()) {
    for _ in 0..REPEATS {
        let before = open_hand(window);
        act();
        window.wait(Duration::from_millis(millis));
        let after = open_hand(window);
        assert!(after.is_none() || after == before, "{what}, every {millis} ms, opened a hand");
    }
}

fn is_round_two(window: &TestWindow) -> bool {
    window.global::<Header>().get_round().starts_with("Round 2")
}

/// The button that moves the game on, if the screen has one.
fn way_on(window: &TestWindow) -> String {
    let player = Player(window);
    let banner = window.global::<Banner>();
    match window.sheet() {
        SheetKind::None if player.tab().get_open() => {
            if player.is_planning() {
                player.place_worker();
                player.go_to_buy();
                // In one round it plans what it cannot pay for, and so is asked first.
                if is_round_two(window) {
                    player.build_by(|cost| Some(-cost));
                }
            }
            player.answer().into()
        }
        SheetKind::None if banner.get_playing() => "Skip".into(),
        SheetKind::None => banner.get_proceed_label().into(),
        SheetKind::Summary => "Continue".into(),
        SheetKind::Dialog => player.way_past_dialog().into(),
        _ => "Close".into(),
    }
}

/// Plays on from the deal, and every tap but those on Start Turn is repeated. Gives the buttons tapped.
fn play_with_repeated_taps(launch: &Launch, dice: &mut Dice) -> BTreeSet<String> {
    let window = launch.open();
    let mut tapped = BTreeSet::new();
    window.press("Start");
    for _ in 0..STEPS {
        if window.global::<Shell>().get_screen() != ScreenKind::Table {
            break;
        }
        window.wait_until_armed();
        let next = way_on(&window);
        let mut targets = window.tree();
        // The menu leads out of the game, and the other sheets show how one closes.
        targets.retain(|it| it.is_target() && !["Start Turn", "Menu"].contains(&&*it.label));
        let stray = (dice.below(3) == 0 && !targets.is_empty())
            .then(|| &targets[dice.below(targets.len())]);
        match stray.or(targets.iter().find(|it| it.label == next)) {
            Some(control @ Control { label, .. }) => {
                let millis = SPACINGS[dice.below(SPACINGS.len())];
                repeat(&window, label, millis, || window.tap(control.centre()));
                tapped.insert(label.clone());
            }
            None if next == "Start Turn" => window.press(&next),
            None => window.wait(FRAME * 8),
        }
    }
    tapped
}

#[test]
fn taps_that_are_repeated_where_another_button_stood_never_open_a_hand() {
    let mut dice = Dice::new(1, Stream::Generation);
    let mut tapped = BTreeSet::new();
    for (size, input, speed) in [
        (SIZES[0], Input::Touch, Speed::Normal),
        (SIZES[1], Input::Mouse, Speed::Off),
        (SIZES[2], Input::Mouse, Speed::Fast),
        (SIZES[3], Input::Touch, Speed::Fast),
    ] {
        for rule_set in [RuleSet::Digital, RuleSet::Tabletop] {
            let mut launch = Launch::new(rule_set, 7);
            launch.size = size;
            launch.input = input;
            launch.settings.speed = speed;
            launch.settings.rounds = 4;
            tapped.extend(play_with_repeated_taps(&launch, &mut dice));
        }
    }
    let untried = Vec::from_iter(WAYS_IN.into_iter().filter(|&label| !tapped.contains(label)));
    assert!(untried.is_empty(), "{untried:?} were never tapped");
}

#[test]
fn nor_does_enter() {
    let mut launch = crate::usual_by(Input::Keyboard);
    launch.settings.speed = Speed::Normal;
    let window = launch.open();
    window.press("Start");
    for name in ["Bo", "Ada"] {
        repeat(&window, "Enter", 1000, || window.key(Key::Return));
        assert!(window.shows(&format!("Pass to {name}")));
        window.key(Key::Tab);
        window.key(Key::Return);
        assert!(open_hand(&window).is_some(), "Tab and then Enter is all it takes");
        Player(&window).place_worker();
        Player(&window).end_turn();
    }
}
