//! Learn to play.

use omg_model::{Level, RuleSet};
use omg_slint::TaskKind;
use omg_slint::{Buy, Commands, Header, SheetKind, Tone, Work};
use omg_tests::{Launch, Player, SIZES, TestWindow};
use slint::{Model, SharedString};

use crate::records;

/// The label of the control that the teacher points at, and the name that a player reads on it.
fn hinted(window: &TestWindow) -> Option<(SharedString, SharedString)> {
    let player = Player(window);
    let commands = window.global::<Commands>();
    let tiles = [player.site(), player.hand()].concat().into_iter().filter(|tile| tile.hinted);
    let buttons = Vec::from_iter(commands.get_jobs().iter().chain(commands.get_footer().iter()));
    let name = |label: &str| label.split(": needs").next().unwrap_or(label).into();
    let buttons = buttons
        .into_iter()
        .filter(|it| it.hinted)
        .map(|it| (it.control.label.clone(), name(&it.control.label)));
    let alone = window.global::<Work>().get_hand();
    let keeps = window.global::<Buy>().get_keep_buttons();
    let keeps =
        alone.iter().chain(keeps.iter()).filter(|it| it.hinted).map(|it| (it.label, it.name));
    tiles.map(|tile| (tile.label, tile.face.name)).chain(buttons).chain(keeps).next()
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
    let player = Player(&window);
    let mut guided = Vec::new();
    let mut goals = Vec::new();
    window.press_all(["Learn to play", "Just me"]);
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
    window.press_all(["Learn to play", "Just me"]);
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
    window.press_all(["Learn to play", "Just me"]);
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

/// Each thing that a newcomer must be told, as words that the lesson has on screen.
const RULES: [&str; 9] = [
    "every 5 coins score 1 VP",
    "Costs 4 coins to build",
    "from your hand, it is 1 grain",
    "two show a half sun",
    "it is never used up",
    "only one thing in each round",
    "you get no change",
    "the market can never feed a chain",
    "tick Keep under it",
];

#[test]
fn two_people_are_each_taught_every_rule_and_then_offered_a_game() {
    let launch = Launch::new(RuleSet::Tabletop, 0);
    let window = launch.open();
    let player = Player(&window);
    let mut taught = [Vec::new(), Vec::new()];
    window.press_all(["Learn to play", "Two of us"]);
    let mut hand_overs = 0;
    player.finish_watching(|window| {
        hand_overs += usize::from(window.shows("look away now"));
        loop {
            let is_private = player.tab().get_open();
            for seat in (0..2).filter(|&seat| !is_private || player.tab().get_seat() == seat) {
                taught[seat as usize].extend(RULES.into_iter().filter(|rule| window.shows(rule)));
            }
            match hinted(window).filter(|_| window.sheet() == SheetKind::None) {
                Some((control, _)) if control != "End Turn" => window.press(&control),
                Some(_) => break window.press("End Turn"),
                None => break,
            }
        }
    });
    assert!(hand_overs > 0);
    for taught in taught {
        let untaught = Vec::from_iter(RULES.into_iter().filter(|rule| !taught.contains(rule)));
        assert_eq!(untaught, [""; 0]);
    }
    window.press("Play a full game");
    let game = records(&launch).remove(0);
    assert_eq!(game.setup().rule_set, RuleSet::Digital);
    assert_eq!(game.players(), &launch.settings.players);
}
