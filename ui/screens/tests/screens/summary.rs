//! When a round's summary is shown, and what it says.

use omg_model::Work;
use omg_words::{RoundSummary, Subject};

use crate::prelude::*;

#[test]
fn closing_the_summary_does_not_start_the_next_round() {
    let (_folder, mut players) = started(RuleSet::Digital, |_| {});
    players.play_until(|views| views.sheets.top == SheetKind::Summary);
    players.send(BACK);
    players.wait();
    let views = players.see();
    assert_eq!((views.sheets.top, &*views.header.round), (SheetKind::None, "Round 1 of 4"));
}

#[test]
fn a_game_left_before_the_sunset_shows_that_production_when_it_is_resumed() {
    let (_folder, mut players) = started(RuleSet::Digital, |_| {});
    players.play_until(|views| views.banner.proceed_label == "Reveal the sunset");
    players.send_all([LEAVE, CONTINUE]);
    players.wait();
    let views = players.see();
    assert_eq!(
        (views.sheets.top, &*views.summary.title),
        (SheetKind::Summary, "Production in round 1")
    );
}

#[test]
fn the_summary_has_the_words_that_the_command_line_and_the_snapshots_have() {
    let (folder, mut players) = started(RuleSet::Digital, |_| {});
    for round in 1..=4 {
        players.play_until(|views| is_summary_of(views, round));
        let (shown, record) = (players.see().summary, latest(&folder));
        let mut game = omg_turn::Game::for_replay(record.setup());
        record.decisions().iter().for_each(|command| game.replay(command).unwrap());
        let (log, names) = (game.take_report().entries, Default::default());
        let summary = RoundSummary::of(&log, round, &names).unwrap();
        assert_eq!((&shown.comparison, shown.spoken), (&summary.comparison, summary.aloud()));
        for (notes, column) in shown.notes.iter().zip(summary.columns.0) {
            for line in column.lines {
                let told = match line.subject {
                    Subject::Work(Work::Idle { why, staff, .. }) => omg_words::idle(why, staff),
                    // The picture tells those.
                    Subject::Work(Work::Started { .. }) | Subject::Purse => continue,
                    _ => line.text,
                };
                assert!(notes.iter().any(|note| note.text.contains(&told)), "{told} in {notes:?}");
            }
        }
        players.send(PROCEED);
    }
}

#[test]
fn the_summary_shows_only_the_chances_that_a_lone_player_was_given() {
    let chances = |town: &parts::Town| {
        let lots = town.lots.iter().filter(|lot| !lot.band.text.is_empty() && !lot.band.muted);
        Vec::from_iter(lots.map(|lot| lot.band.text.clone()))
    };
    let (_folder, mut players) = started(RuleSet::Digital, |_| {});
    players.play_until(|views| is_summary_of(views, 3));
    assert!(!format!("{:?}", (players.see().stage, players.see().summary)).contains('%'));

    let (_folder, mut players) = started(RuleSet::Digital, alone);
    players.play_until(|views| views.tab.open);
    players.send_all([building(0), press(Command::Efficient)]);
    let planned = players.see().work.town.lots.remove(0).band.text.replace("Sure", "100% chance");
    players.send(ANSWER);
    players.play_until(|views| is_summary_of(views, 1));
    let towns = players.see().stage.towns;
    assert!(planned.starts_with(&chances(&towns[0])[0]) && chances(&towns[1]).is_empty());
}
