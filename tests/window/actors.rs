//! The window's game is the actors' game.

use omg_slint::SheetKind;
use omg_tests::{Desk, FRAME, Player};

use crate::{planning, usual};

/// The second plan of round 1 is ready. Finalising it needs all five actors.
fn about_to_produce() -> Desk {
    let desk = planning(&usual());
    let player = Player(&desk);
    player.step();
    player.reach("Finalise plan");
    player.place_worker();
    desk
}

#[test]
fn stalling_any_actor_stalls_the_game() {
    for index in 0..5 {
        let desk = about_to_produce();
        let actor = &desk.session().switches()[index];
        let finalise = desk.find("Finalise plan").centre();
        actor.pause();
        desk.tap_without_waiting(finalise);
        assert!(!desk.session().wait_idle(FRAME * 10), "{} was not needed", actor.name());
        desk.pump();
        desk.tick(FRAME * 1000);
        assert!(desk.shows("Finalise plan"), "the game went on without {}", actor.name());

        actor.resume();
        desk.settle();
        assert!(desk.shows("Both players: reveal the sunset"));
    }
}

#[test]
fn losing_any_actor_changes_nothing_that_the_players_see() {
    let summary = |lost: Option<usize>| {
        let desk = about_to_produce();
        if let Some(index) = lost {
            desk.session().switches()[index].stop();
        }
        Player(&desk).reach_sheet(SheetKind::Summary);
        desk.wait_until_armed();
        desk.tree()
    };
    let undisturbed = summary(None);
    for index in 0..5 {
        assert_eq!(summary(Some(index)), undisturbed);
    }
}
