//! Learn to play.

use omg_model::{Level, RuleSet};
use omg_slint::TaskKind;
use omg_slint::{Buy, Commands, Header, SheetKind, Tone};
use omg_tests::{Launch, Player, SIZES, TestWindow};
use slint::{Model, SharedString};

use crate::records;

/// The label of the control that the teacher points at, and the name that a player reads on it.
fn hinted(window: &TestWindow) -> Option<(SharedString, SharedString)> {
    let (player, commands) = (Player(window), window.global::<Commands>());
    let tiles = [player.site(), player.hand()].concat().into_iter().filter(|tile| tile.hinted);
    let buttons = Vec::from_iter(commands.get_jobs().iter().chain(commands.get_footer().iter()));
    let name = |label: &str| label.split(": needs").next().unwrap_or(label).into();
    let buttons = buttons
        .into_iter()
        .filter(|it| it.hinted)
        .map(|it| (it.control.label.clone(), name(&it.control.label)));
    tiles.map(|tile| (tile.label, tile.face.name)).chain(buttons).next()
}

/// Tries what the screen offers until the goal is ticked.
fn meet_the_goal(window: &TestWindow) {
    let player = Player(window);
    let is_met = || {
        [player.tab().get_note(), window.global::<Buy>().get_caption()]
            .iter()
            .any(|it| it.tone == Tone::Good && it.text.starts_with("Goal"))
    };
    let free = player.site().into_iter().filter(|it| it.built && it.people.row_count() == 0);
    let newest = free.map(|tile| tile.id as usize).next_back().expect("a free building");
    player.select_building(newest);
    if window.shows("Goal: hire") {
        assert!(player.hire());
    }
    player.go_to_buy();
    for card in 0..player.hand().len() {
        if !is_met() {
            player.press_card(&player.hand()[card].label);
        }
    }
    assert!(is_met(), "{:?}", player.tab().get_note());
}

fn follow_the_teacher(size: (u32, u32)) {
    let mut launch = Launch::new(RuleSet::Digital, 0);
    launch.size = size;
    let window = launch.open();
    let (player, mut guided, mut goals) = (Player(&window), Vec::new(), Vec::new());
    window.press("Learn to play");
    player.finish_watching(|window| {
        while player.tab().get_open() && window.sheet() == SheetKind::None {
            if let Some((control, name)) = hinted(window) {
                let pointer = player.tab().get_pointer();
                assert!(pointer.contains(&*name) && window.shows(&pointer), "{pointer} at {name}");
                guided.push(window.global::<Header>().get_round());
                window.press(&control);
            } else {
                goals.push(player.tab().get_note().text);
                meet_the_goal(window);
                player.end_turn();
            }
        }
    });
    guided.dedup();
    assert_eq!(guided, ["Round 1 of 5", "Round 2 of 5"]);
    assert_eq!(
        goals,
        [
            "Goal: hire an assistant, to work a second building every round.",
            "Goal: build something whose chain takes your cattle.",
            "Goal: make meat from your own cattle.",
        ]
    );
    assert!(records(&launch).is_empty(), "a lesson is not saved");
    window.press("Play the easy computer");
    let seats = records(&launch)[0].players().0.clone().map(|player| player.computer);
    assert_eq!(seats, [None, Some(Level::Easy)]);
}

#[test]
fn two_rounds_are_guided_and_every_goal_can_be_met_on_a_small_panel() {
    follow_the_teacher(SIZES[0]);
}

#[test]
fn and_on_a_laptop() {
    follow_the_teacher(SIZES[1]);
}

#[test]
fn a_pupil_who_rests_is_not_sent_to_a_card_beyond_their_purse() {
    let window = Launch::new(RuleSet::Digital, 0).open();
    window.press("Learn to play");
    let player = Player(&window);
    player.reach(TaskKind::Plan);
    window.press("Rest");
    let coins = player.tab().get_owner().side.coins;
    player.go_to_buy();
    assert!(hinted(&window).is_some());
    assert!(player.hand().iter().all(|card| !card.hinted || card.face.cost <= coins));
}

#[test]
fn a_pupil_may_ignore_the_teacher() {
    let window = Launch::new(RuleSet::Digital, 0).open();
    window.press("Learn to play");
    Player(&window).finish_watching(|window| {
        while Player(window).tab().get_open() {
            match window.sheet() {
                SheetKind::None => window.press_all(["Rest", "Next: Buy", "End Turn"]),
                _ => Player(window).step(),
            }
        }
    });
    assert!(window.shows("Rival wins"));
}
