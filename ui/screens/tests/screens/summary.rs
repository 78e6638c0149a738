//! When a round's summary is shown, and what it says.

use omg_screens::summary::{SummaryColumn, SummaryRow};
use omg_words::RoundSummary;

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
fn the_screen_has_each_line_that_the_command_line_and_the_snapshots_have() {
    for rule_set in [RuleSet::Digital, RuleSet::Tabletop] {
        let (folder, mut players) = started(rule_set, |_| {});
        for round in 1..=4 {
            players.play_until(|views| is_summary_of(views, round));
            let shown = players.see().summary;
            let record = latest_record(&folder);
            let mut game = omg_turn::Game::for_replay(record.setup());
            record.decisions().iter().for_each(|command| game.replay(command).unwrap());
            let log = game.take_report().entries;
            let names = Default::default();
            let summary = RoundSummary::of(&log, round, &names).unwrap();
            let on_screen = Vec::from_iter(shown.columns.iter().map(read));
            assert_eq!(on_screen, summary.columns.0.each_ref().map(|column| column.text()));
            assert_eq!((shown.title, shown.spoken), (summary.title(), summary.aloud()));
            assert_eq!(
                (shown.totals_label, shown.comparison),
                (summary.market, summary.comparison)
            );
            players.send(CLOSE_SUMMARY);
        }
    }
}

/// A column of the screen, from the top, put into sentences as the command line puts them.
fn read(column: &SummaryColumn) -> Vec<String> {
    let row = |row: &SummaryRow| {
        let coins = match row.coins.trim_start_matches(['+', '−']) {
            "" => String::new(),
            "1" => format!(" ({} coin)", row.coins),
            _ => format!(" ({} coins)", row.coins),
        };
        format!("{}: {}{coins}. {}", row.heading, row.text, row.note).trim_end().into()
    };
    let purse = column.purse.iter().map(|chip| format!("{} {}", chip.word, chip.figure));
    let purse = format!("Coins: {}.", Vec::from_iter(purse).join(", "));
    column.rows.iter().map(row).chain([purse]).collect()
}

#[test]
fn the_coins_of_the_lines_add_up_to_what_was_earned_and_spent() {
    let (_folder, mut players) = started(RuleSet::Digital, |it| it.rounds = 8);
    let mut left = [7, 7];
    for round in 1..=6 {
        players.play_until(|views| is_summary_of(views, round));
        for (column, left) in players.see().summary.columns.iter().zip(&mut left) {
            let sum = |sign| -> u32 {
                let amounts = column.rows.iter().filter_map(|row| row.coins.strip_prefix(sign));
                amounts.map(|amount| amount.parse::<u32>().unwrap()).sum()
            };
            let had = std::mem::replace(left, column.side.coins);
            let purse = column.purse.iter().map(|chip| chip.figure.parse::<u32>().unwrap());
            assert_eq!(Vec::from_iter(purse), [had, sum('+'), sum('−'), *left]);
            assert_eq!(had + sum('+') - sum('−'), *left);
        }
        players.send(CLOSE_SUMMARY);
    }
}
