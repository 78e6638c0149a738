//! What only a mouse is given.

use std::time::Duration;

use omg_tests::{Input, Player, TestWindow};
use omg_ui::fingers::Touch;
use slint::platform::Key;

use crate::{planning, usual, usual_by};

const REST: Duration = Duration::from_secs(1);

/// In the second step, which has whole cards.
fn buying(launch: &omg_tests::Launch) -> TestWindow {
    let window = planning(launch);
    window.press("Next: Buy");
    window
}

/// The hand has its name once.
fn enlarges_the_factory(window: &TestWindow) -> bool {
    window.texts().iter().filter(|text| ["Food Factory", "Food"].contains(&text.as_str())).count()
        == 2
}

#[test]
fn a_control_answers_at_once_and_an_icon_is_named_after_a_rest() {
    let window = planning(&usual_by(Input::Mouse));
    let menu = window.find("Menu").centre();
    let before = window.pixels();
    let is_named = || window.texts().iter().any(|text| text == "Menu");
    window.hover(menu);
    assert!(window.pixels() != before && !is_named());
    window.wait(REST);
    assert!(is_named());
    window.hover(window.find("Your goods:").centre());
    assert!(!is_named());
}

#[test]
fn a_rest_or_a_right_click_enlarges_a_card_and_selects_nothing() {
    let window = buying(&usual_by(Input::Mouse));
    let card = window.find("Food Factory.").centre();
    window.hover(card);
    assert!(!enlarges_the_factory(&window));
    window.wait(REST);
    assert!(enlarges_the_factory(&window));
    window.key(Key::Escape);
    assert!(!enlarges_the_factory(&window) && Player(&window).tab().get_open());
    window.right_click(card);
    assert!(enlarges_the_factory(&window) && !window.shows("In the slot"));
}

#[test]
fn an_enlarged_card_goes_with_a_tab_that_lowers_itself() {
    let mut launch = usual_by(Input::Mouse);
    launch.options.kiosk = true;
    let window = buying(&launch);
    window.right_click(window.find("Food Factory.").centre());
    assert!(enlarges_the_factory(&window));
    window.tick(Duration::from_secs(121));
    window.wait(REST);
    assert!(!Player(&window).tab().get_open() && !enlarges_the_factory(&window));
}

#[test]
fn a_resting_finger_enlarges_nothing() {
    let window = buying(&usual());
    window.touch(1, Touch::Down(window.find("Food Factory.").centre()));
    window.wait(REST);
    assert!(!enlarges_the_factory(&window));
}

#[test]
fn a_click_on_ones_own_tab_brings_the_hand_over_and_a_tap_does_not() {
    for input in [Input::Mouse, Input::Touch] {
        let window = usual_by(input).open();
        window.press("Start");
        window.tap(window.find("Ada's tab,").centre());
        assert!(!Player(&window).tab().get_open());
        window.tap(window.find("Bo's tab,").centre());
        assert_eq!(window.shows("Pass to Bo"), input == Input::Mouse);
    }
}
