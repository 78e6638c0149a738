//! Whole games.

use omg_model::{Action, Level, RuleSet, Seat};
use omg_record::Speed;
use omg_slint::{Screen, Table, Ui};
use omg_tests::{Desk, FRAME, Input, Player, SIZES, Sitting};
use slint::{ComponentHandle, Model};

use crate::records;

/// Plays a game with a build and a hire in it, and starts another.
fn play_twice(input: Input, size: (u32, u32)) {
    let mut sitting = Sitting::new(RuleSet::Digital, 3);
    (sitting.input, sitting.size) = (input, size);
    let desk = sitting.open();
    desk.press("Start");
    Player(&desk).finish_game();

    let results = records(&sitting)[0].results().expect("the game is over").clone();
    assert!(results.standings.0.iter().any(|standing| standing.built > 0));
    assert!(results.standings.0.iter().any(|standing| standing.hired > 0));
    assert!(desk.shows(&format!("Ada, Total: {}", results.standings[Seat::A].score.total())));
    assert!(desk.shows(&format!("Bo, Total: {}", results.standings[Seat::B].score.total())));

    desk.press("New game");
    let table = desk.window().global::<Table>();
    assert_eq!(table.get_round(), "Round 1 of 8");
    assert!(desk.shows("Ada has 7 coins") && desk.shows("Bo has 7 coins"));
    assert_eq!(table.get_first_site().row_count(), 2, "a Charburner and a slot");
    assert_eq!(table.get_log().iter().filter(|row| row.heading).count(), 2, "set-up and round 1");
    Player(&desk).play_until(|_| table.get_round() == "Round 2 of 8");
    assert_eq!(records(&sitting).len(), 2);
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
    let sitting = Sitting::new(RuleSet::Tabletop, 5);
    let desk = sitting.open();
    let player = Player(&desk);
    desk.press("Start");
    player.reach("Keep hand");
    desk.press("Keep hand");
    assert!(desk.shows("Pass to Bo"));
    player.reach("Confirm");
    assert!(desk.shows("Makes 4 coal"), "the best line chains two wood");

    desk.press("Clear");
    desk.press("Confirm");
    assert!(desk.shows("You can pay for the Sawmill"));
    desk.press("Go back");
    desk.press("Most coins");

    player.select_building(0);
    desk.press("Chain less");
    desk.press("Chain less");
    desk.press("Undo");
    desk.press("Ada's construction slot holds a card, face down.");
    desk.press("Payment");
    desk.press("Pay more coal");
    desk.press("Done");
    desk.press("Confirm");
    desk.press("Swap hand");
    desk.press("Swap it");
    player.finish_game();

    let record = &records(&sitting)[0];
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
    let desk = Sitting::new(RuleSet::Tabletop, 5).open();
    let (player, table) = (Player(&desk), desk.window().global::<Table>());
    desk.press("Start");
    player.play_until(|_| table.get_round() == "Round 2");
    let mut openings = 0;
    player.play_until(|_| {
        openings += usize::from(table.get_proceed() == "Start Turn" && !player.tab().get_open());
        table.get_round() == "Round 3"
    });
    assert_eq!(openings, 4 + 1, "to plan and to produce, and then round 3 is waiting");
}

#[test]
fn the_outcome_is_the_same_at_every_speed() {
    let play = |speed, skips: bool| {
        let mut sitting = Sitting::new(RuleSet::Digital, 11);
        (sitting.settings.speed, sitting.settings.rounds) = (speed, 4);
        let desk = sitting.open();
        desk.press("Start");
        let is_playing = |desk: &Desk| desk.window().global::<Table>().get_playing();
        assert_eq!(is_playing(&desk), speed != Speed::Off);
        Player(&desk).play_until(|desk| {
            if skips && is_playing(desk) && !Player(desk).tab().get_open() && desk.shows("Skip") {
                desk.key(slint::platform::Key::Return);
            }
            false
        });
        desk.wait_until_armed();
        (records(&sitting)[0].decisions().to_vec(), desk.tree())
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
    let mut sitting = Sitting::new(RuleSet::Digital, 11);
    sitting.settings.speed = Speed::Normal;
    let desk = sitting.open();
    desk.press("Start");
    desk.press("Pause");
    desk.wait(FRAME * 1000);
    assert!(desk.shows("Game Start"));
    desk.press("Play");
    desk.press("Skip");
    assert!(desk.shows("Phase 2 - Planning"));
}

#[test]
fn against_the_computer_nothing_is_handed_over_and_its_tab_stays_shut() {
    let mut sitting = Sitting::new(RuleSet::Digital, 11);
    sitting.settings.rounds = 4;
    sitting.settings.players[Seat::A].computer = Some(Level::Normal);
    let desk = sitting.open();
    let mut turns = 0;
    desk.press("Start");
    Player(&desk).play_until(|desk| {
        let player = Player(desk);
        assert!(!desk.window().global::<Table>().get_curtain());
        assert!(!player.tab().get_open() || player.tab().get_owner().name == "Bo");
        turns += usize::from(player.tab().get_open());
        false
    });
    assert_eq!((turns, desk.window().global::<Ui>().get_screen()), (4, Screen::Results));
    assert!(records(&sitting)[0].results().expect("it is over").standings[Seat::A].built > 0);
}
