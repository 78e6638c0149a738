//! The window's game is the actors' game.

use omg_slint::SheetKind;
use omg_slint::TaskKind;
use omg_tests::{FRAME, Player, TestWindow};

use crate::{planning, usual};

/// The second plan of round 1 is ready. Finalising it needs all five actors.
fn about_to_produce() -> TestWindow {
    let window = planning(&usual());
    let player = Player(&window);
    player.step();
    player.reach(TaskKind::Plan);
    player.place_worker();
    player.go_to_buy();
    window
}

#[test]
fn stalling_any_actor_stalls_the_game() {
    for index in 0..5 {
        let window = about_to_produce();
        let actor = &window.actors().session.switches()[index];
        let finalise = window.find("End Turn").centre();
        actor.pause();
        window.tap_without_waiting(finalise);
        assert!(!window.settles_within(FRAME * 10), "{} was not needed", actor.name());
        window.tick(FRAME * 1000);
        assert!(window.shows("End Turn"), "the game went on without {}", actor.name());

        actor.resume();
        window.settle();
        assert!(window.shows("Both players: reveal the sunset"));
    }
}

#[test]
fn losing_any_actor_changes_nothing_that_the_players_see() {
    let summary = |lost: Option<usize>| {
        let window = about_to_produce();
        if let Some(index) = lost {
            window.actors().session.switches()[index].stop();
        }
        Player(&window).reach_sheet(SheetKind::Summary);
        window.wait_until_armed();
        window.tree()
    };
    let undisturbed = summary(None);
    for index in 0..5 {
        assert_eq!(summary(Some(index)), undisturbed);
    }
}
