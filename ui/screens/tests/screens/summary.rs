//! When a round's summary is shown, and what it says.

use omg_words::{RoundSummary, Subject};

use crate::prelude::*;

#[test]
fn closing_the_summary_does_not_start_the_next_round() {
    let (_folder, mut players) = started(RuleSet::Digital, |_| {});
    players.play_until(|views| views.shell.sheet == SheetKind::Summary);
    players.send(BACK);
    players.wait();
    let views = players.see();
    assert_eq!((views.shell.sheet, &*views.header.round), (SheetKind::None, "Round 1 of 4"));
}

#[test]
fn a_game_left_before_the_sunset_shows_that_production_when_it_is_resumed() {
    let (_folder, mut players) = started(RuleSet::Digital, |_| {});
    players.play_until(|views| views.banner.proceed_label == "Reveal the sunset");
    players.send_all([LEAVE, CONTINUE]);
    players.wait();
    let views = players.see();
    assert_eq!((views.shell.sheet, views.summary.round), (SheetKind::Summary, 1));
}

#[test]
fn the_summary_has_the_words_that_the_command_line_and_the_snapshots_have() {
    let (folder, mut players) = started(RuleSet::Digital, |_| {});
    for round in 1..=4 {
        players.play_until(|views| views.summary.round == round);
        let (shown, record) = (players.see().summary, latest(&folder));
        let mut game = omg_turn::Game::for_replay(record.setup());
        record.decisions().iter().for_each(|command| game.replay(command).unwrap());
        let (log, names) = (game.take_report().entries, Default::default());
        let summary = RoundSummary::of(&log, round, &names).unwrap();
        assert_eq!(shown.comparison, summary.comparison);
        for (shown, column) in shown.columns.iter().zip(summary.columns.0) {
            let lines = column.lines.iter().filter(|it| !matches!(it.subject, Subject::Purse));
            let steps = shown.steps.iter().chain(&shown.purchase);
            assert!(steps.map(|step| &step.text).eq(lines.map(|line| &line.text)));
        }
        players.send(PROCEED);
    }
}
