//! Whole games.

use omg_model::{Action, Level, RuleSet, Seat};
use omg_record::Speed;
use omg_slint::TaskKind;
use omg_slint::{Banner, Header, Log, ScreenKind, SheetKind, Shell, Site};
use omg_tests::{FRAME, Input, Launch, Player, SIZES, TestWindow};
use slint::Model;

use crate::records;

/// Plays a game with a build and a hire in it, and starts another.
fn play_twice(input: Input, size: (u32, u32)) {
    let mut launch = Launch::new(RuleSet::Digital, 4);
    launch.input = input;
    launch.size = size;
    let window = launch.open();
    window.press("Start");
    Player(&window).finish_game();

    let results = records(&launch)[0].results().expect("the game is over").clone();
    assert!(results.standings.0.iter().any(|standing| standing.built > 0));
    assert!(results.standings.0.iter().any(|standing| standing.hired > 0));
    assert!(window.shows(&format!("Ada, Total: {}", results.standings[Seat::A].score.total())));
    assert!(window.shows(&format!("Bo, Total: {}", results.standings[Seat::B].score.total())));

    window.press("New game");
    let header = window.global::<Header>();
    assert_eq!(header.get_round(), "Round 1 of 8");
    assert!(window.shows("Ada has 7 coins") && window.shows("Bo has 7 coins"));
    assert_eq!(
        window.global::<Site>().get_tiles().row_data(0).expect("a seat").row_count(),
        2,
        "a Charburner and a slot"
    );
    assert_eq!(
        window.global::<Log>().get_rows().iter().filter(|row| row.heading).count(),
        2,
        "set-up and round 1"
    );
    Player(&window).play_until(|_| header.get_round() == "Round 2 of 8");
    assert_eq!(records(&launch).len(), 2);
}

#[test]
fn by_touch_alone() {
    play_twice(Input::Touch, SIZES[0]);
}

#[test]
fn by_mouse_alone() {
    play_twice(Input::Mouse, SIZES[1]);
}

#[test]
fn by_keyboard_alone() {
    play_twice(Input::Keyboard, SIZES[0]);
}

#[test]
fn a_tabletop_game_follows_choices_against_the_default() {
    let launch = Launch::new(RuleSet::Tabletop, 5);
    let window = launch.open();
    let player = Player(&window);
    window.press("Start");
    player.reach(TaskKind::Swap);
    window.press("Keep hand");
    assert!(window.shows("Pass to Bo"));
    player.reach(TaskKind::Produce);
    assert!(window.shows("Makes 2 coal"), "the Charburner's chain starts off");

    window.press("Clear");
    Player(&window).end_turn();
    assert!(window.shows("You can pay for the Sawmill"));
    window.press_all(["Go back", "1. Work", "Most coins"]);
    assert!(window.shows("Makes 4 coal"), "the richest line chains two wood");

    player.select_building(0);
    window.press_all(["Chain less", "Chain less", "Undo"]);
    window.press_all(["Next: Buy", "Change"]);
    window.press_all(["Pay more coal", "Done", "End Turn", "Spend them", "Swap hand", "Swap it"]);
    player.finish_game();

    let record = &records(&launch)[0];
    let of_ada = || record.decisions().iter().filter(|command| command.seat == Seat::A);
    let production = of_ada().find_map(|command| match &command.action {
        Action::Produce(production) => Some(production),
        _ => None,
    });
    let production = production.expect("Ada produced");
    assert!(matches!(production.steps[1], omg_model::Step::Chain { runs: 1, .. }));
    assert_eq!(production.purchase.expect("she built").payment.coins(), 5, "for a cost of 4");
    assert_eq!(of_ada().filter(|command| command.action == Action::SwapHand(true)).count(), 1);
    assert!(record.table().areas.0.iter().any(|area| area.site.buildings().len() >= 8));
    assert!(record.results().is_some());
}

#[test]
fn a_tabletop_round_opens_each_tab_only_twice() {
    let window = Launch::new(RuleSet::Tabletop, 5).open();
    let player = Player(&window);
    let header = window.global::<Header>();
    window.press("Start");
    player.play_until(|_| header.get_round() == "Round 2");
    let mut openings = 0;
    let mut was_open = false;
    player.play_until(|_| {
        let is_open = player.tab().get_open();
        openings += usize::from(is_open && !was_open);
        was_open = is_open;
        header.get_round() == "Round 3"
    });
    assert_eq!(openings, 4, "each player's, to plan and to produce");
}

#[test]
fn the_outcome_is_the_same_at_every_speed() {
    let play = |speed, skips: bool| {
        let mut launch = Launch::new(RuleSet::Digital, 11);
        launch.settings.speed = speed;
        launch.settings.rounds = 4;
        let window = launch.open();
        window.press("Start");
        let is_playing = |window: &TestWindow| window.global::<Banner>().get_playing();
        assert_eq!(is_playing(&window), speed != Speed::Off);
        Player(&window).finish_watching(|window| {
            if skips
                && is_playing(window)
                && !Player(window).tab().get_open()
                && window.shows("Skip")
            {
                window.key(slint::platform::Key::Return);
            }
        });
        window.wait_until_armed();
        (records(&launch)[0].decisions().to_vec(), window.tree())
    };
    let still = play(Speed::Off, false);
    assert!(still.1.iter().any(|control| control.label.starts_with("Ada, Total:")));
    for (speed, skips) in
        [(Speed::Slow, false), (Speed::Normal, false), (Speed::Fast, false), (Speed::Slow, true)]
    {
        assert!(play(speed, skips) == still, "{speed:?} ends differently");
    }
}

#[test]
fn a_pause_holds_the_table_until_it_is_lifted() {
    let mut launch = Launch::new(RuleSet::Digital, 11);
    launch.settings.speed = Speed::Normal;
    let window = launch.open();
    window.press_all(["Start", "Pause"]);
    window.wait(FRAME * 1000);
    assert!(window.shows("Game Start"));
    window.press_all(["Play", "Skip"]);
    assert!(window.shows("Phase 2 - Planning"));
}

#[test]
fn against_the_computer_nothing_is_handed_over_and_its_tab_stays_shut() {
    let mut launch = Launch::new(RuleSet::Digital, 11);
    launch.settings.rounds = 4;
    launch.settings.players[Seat::A].computer = Some(Level::Normal);
    let window = launch.open();
    let mut turns = 0;
    window.press("Start");
    Player(&window).finish_watching(|window| {
        let player = Player(window);
        assert!(!window.global::<Banner>().get_shows_curtain());
        assert!(!player.tab().get_open() || player.tab().get_owner().side.name == "Bo");
        turns += usize::from(player.tab().get_open() && window.sheet() == SheetKind::None);
    });
    assert_eq!((turns, window.global::<Shell>().get_screen()), (4, ScreenKind::Results));
    assert!(records(&launch)[0].results().expect("it is over").standings[Seat::A].built > 0);
}
