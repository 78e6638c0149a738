//! Taking back, trying again and rematches: no deal is shown while it can still be played as a fair one.

use std::fs;

use omg_model::Action;
use omg_record::Record;
use omg_record::study::{Aids, FixedAids};

use crate::prelude::*;

#[test]
fn a_take_back_undoes_the_whole_plan_and_leaves_only_a_practice_game() {
    let (folder, mut players) = started(RuleSet::Digital, alone);
    players.play_until(|views| views.tab.open);
    let tab = players.see().tab;
    assert!(!players.is_in_menu("Take back"));
    players.play_until(|views| views.sheets.top == SheetKind::Summary);
    let is_own_build =
        |it: &omg_model::Command| it.seat == Seat::A && matches!(it.action, Action::Commit(_));
    assert!(latest_record(&folder).decisions().iter().any(is_own_build));

    players.choose("Take back");
    assert!(players.see().shell.toast.starts_with("This is a practice game"));
    players.play_until(|views| views.tab.open);
    assert_eq!(players.see().tab, tab);
    assert_eq!(Vec::from_iter(all(&folder).iter().map(|it| it.terms().practice)), [true]);

    players.choose("Resign");
    players.send(LEAVE);
    assert_eq!(players.see().start.unfinished, "");
}

#[test]
fn the_game_that_an_earlier_release_kept_beside_its_take_back_goes_on_as_practice() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("games")).unwrap();
    let pair = [("taken-back-from", "100000"), ("taken-back-to", "100500")].map(|(name, time)| {
        let text = text_of(name);
        let path = format!("games/2026-12-28-{time}-01.jsonl");
        fs::write(folder.path().join(path), &text).unwrap();
        Record::parse(text.as_bytes()).unwrap()
    });
    assert_eq!(pair.each_ref().map(|record| record.terms().practice), [false, true]);

    let mut players = Players::new(options(folder.path(), RuleSet::Digital, alone));
    players.send(OPEN_GAMES);
    assert!(players.see().games.rows.iter().all(|row| row.item.text.contains("practice")));
    for (now, before) in all(&folder).iter().rev().zip(&pair) {
        assert_eq!((now.decisions(), now.observed()), (before.decisions(), before.observed()));
    }
    players.send(CONTINUE);
    assert!(players.see().header.round.starts_with("Round"));
}

#[test]
fn fixed_aids_allow_no_take_back_and_last_through_a_rematch_and_a_second_try() {
    let folder = tempdir().unwrap();
    let mut fixed = options(folder.path(), RuleSet::Digital, alone);
    fixed.aids = Some(FixedAids::Both(Aids::None));
    let mut players = Players::new(fixed);
    players.send(START);
    players.play_until(|views| views.sheets.top == SheetKind::Summary);
    assert!(!players.is_in_menu("Take back"));
    players.finish_game();
    drop(players);

    let mut players = Players::new(options(folder.path(), RuleSet::Digital, alone));
    players.send(OPEN_GAMES);
    players.press_in_row(0, "Same deal again");
    players.send_all([LEAVE, OPEN_GAMES]);
    players.press_in_row(1, "Analyse");
    players.send_all([TRY_AGAIN, LEAVE, LEAVE]);
    let terms = all(&folder).into_iter().map(|it| (it.terms().aids, it.terms().practice));
    assert_eq!(
        Vec::from_iter(terms),
        [true, false, false].map(|it| (Some(FixedAids::Both(Aids::None)), it))
    );
}

#[test]
fn a_rematch_is_marked_and_counted_apart() {
    let folder = fixture_saved_when("digital-9157", |table| table.prompt.is_none());
    let mut players = Players::new(options(folder.path(), RuleSet::Digital, |_| {}));
    players.send(OPEN_GAMES);
    players.press_in_row(0, "Same deal again");
    players.finish_game();
    players.send_all([LEAVE, OPEN_GAMES]);
    let rows = players.see().games.rows;
    assert_eq!(
        Vec::from_iter(rows.iter().map(|it| it.item.text.contains("rematch"))),
        [true, false]
    );
    players.press_in_row(0, "Profile");
    let profile = players.see().train.profile;
    assert_eq!((&*profile.facts[2].text, profile.chart.rounds), ("Rematches: 1", 1));
}

#[test]
fn trying_the_computers_decision_swaps_the_seats_and_keeps_its_level() {
    let (folder, mut players) = started(RuleSet::Digital, |settings| {
        settings.players[Seat::A].name = "Vera".into();
        settings.players[Seat::B].name = "Computer".into();
        settings.players[Seat::B].computer = Some(Level::Easy);
    });
    players.finish_game();
    players.analyse();
    let mut steps = 0..players.see().analysis.steps;
    while !players.see().analysis.title.starts_with("Round 2: Pip's plan") {
        players.send(Message::Analysis(analysis::Message::Seek { step: steps.next().unwrap() }));
    }
    players.send(TRY_AGAIN);
    assert_eq!(players.see().shell.toast, "This is a practice game against Pip.");
    players.play_until(|views| views.tab.open);
    let tab = players.see().tab;
    let seated = latest_record(&folder).players().clone();
    assert_eq!((&*tab.owner.side.name, tab.seat), ("Vera", Seat::B.index()));
    assert_eq!((&*seated[Seat::A].name, seated[Seat::A].computer), ("Computer", Some(Level::Easy)));
}
