//! What a screen reader is told without asking. `layout.rs` checks the tree of every screen.

use i_slint_backend_testing::{AccessibleRole, ElementRoot};
use omg_slint::{SheetKind, Start};
use omg_tests::{Player, TestWindow};

use crate::{planning, usual};

fn announces(window: &TestWindow, words: &str) -> bool {
    window.nodes().iter().any(|node| node.is_live && node.name.contains(words))
}

#[test]
fn the_phase_the_turn_a_refusal_and_the_summary_are_announced() {
    let window = planning(&usual());
    assert!(announces(&window, "Phase 2 - Planning. Round 1 of 8"));
    Player(&window).end_turn();
    assert!(announces(&window, "Place your worker on a building first"));
    Player(&window).place_worker();
    Player(&window).end_turn();
    assert!(announces(&window, "Pass to Ada"));
    Player(&window).reach_sheet(SheetKind::Summary);
    for words in
        ["Production in round 1.", "Ada. Charburner, ", "Bo. Charburner, ", "Coins: had 7, earned "]
    {
        assert!(announces(&window, words), "{words}: {:#?}", window.nodes());
    }
}

#[test]
fn a_slider_can_be_set_to_any_value_in_its_range() {
    let window = usual().open();
    let sliders = window.element().root_element().query_descendants();
    let slider =
        sliders.match_accessible_role(AccessibleRole::Slider).find_first().expect("a slider");
    for (asked, set) in [("5", 5), ("6.8", 7), ("99", 10)] {
        slider.set_accessible_value(asked);
        window.settle();
        assert_eq!(window.global::<Start>().get_rounds(), set);
    }
}
