//! Other layouts than QWERTY, and the keys for the window itself.

use omg_tests::{Input, Player};
use slint::platform::{Key, WindowEvent};

use crate::{planning, usual_by};

#[test]
fn shortcuts_go_by_place_and_the_list_shows_the_layouts_letters() {
    // What the places of Q, Y, A and 1 type, where the question mark is, and the hand's keys.
    for ([q, y, a, one], question, listed) in [
        (['q', 'z', 'a', '1'], '-', "Q … P"),
        (['a', 'y', 'q', '&'], 'm', "A … P"),
        (['й', 'н', 'ф', '1'], '7', "Й … З"),
    ] {
        let mut launch = usual_by(Input::Keyboard);
        launch.settings.advice = true;
        let window = planning(&launch);
        let selected = || Player(&window).hand().iter().position(|card| card.selected);
        window.press("Next: Buy");
        window.key_at('q', q);
        assert_eq!(selected(), Some(0));
        window.key_at('y', y);
        assert_eq!(selected(), Some(5));
        window.press("1. Work");
        window.key_at('1', one);
        assert!(window.shows("worker is here"));
        window.key_at(question, '?');
        assert!(window.shows(listed));
        window.key(Key::Escape);
        window.key_at('a', a);
        assert!(window.shows("Use best plan"));
    }
}

#[test]
fn f11_switches_full_screen_and_only_a_kiosk_cannot_be_quit() {
    for kiosk in [false, true] {
        let mut launch = usual_by(Input::Keyboard);
        launch.options.kiosk = kiosk;
        let window = launch.open();
        window.key(Key::F11);
        assert!(window.slint().is_fullscreen());
        window.key(Key::F11);
        assert_eq!(window.slint().is_fullscreen(), kiosk);
        assert_eq!(window.shows("Quit"), !kiosk);
        window.press_all(["Start", "Menu"]);
        assert_eq!(window.shows("Quit"), !kiosk);
        window.chord(Key::Control, 'Q');
        assert_eq!(window.slint().is_visible(), kiosk);
    }
}

#[test]
fn copying_and_pasting_work_with_caps_lock_on() {
    let window = usual_by(Input::Keyboard).open();
    window.press("Ada");
    for key in ['A', 'X', 'V', 'V'] {
        window.chord(Key::Control, key);
    }
    window.key(Key::Return);
    assert!(window.shows("AdaAda"));
}

#[test]
fn ctrl_q_goes_by_its_letter_or_else_by_its_place() {
    for (place, letter, quits) in [('q', 'й', true), ('a', 'q', true), ('q', 'a', false)] {
        let window = usual_by(Input::Keyboard).open();
        window.slint().dispatch_event(WindowEvent::KeyPressed { text: Key::Control.into() });
        window.key_at(place, letter);
        assert_eq!(!window.slint().is_visible(), quits, "{letter}");
    }
}

#[test]
fn after_a_code_enter_starts_that_deal_and_not_another_game() {
    let launch = usual_by(Input::Keyboard);
    launch.open().press("Start");
    let window = launch.reopen();
    window.press_all(["Train", "A friend's deal"]);
    window.wait_until_armed();
    "009N5-5QA5V".chars().for_each(|sign| window.key(sign));
    window.key(Key::Return);
    assert!(window.shows("Continue") && window.has_focus(&window.find("Start")));
}
