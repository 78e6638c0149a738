//! Whatever is waited for says so, and ends in an answer or an error.

use std::fs;

use futures_lite::future::block_on;

use crate::prelude::*;

#[test]
fn saved_games_that_are_still_being_read_say_so() {
    let folder = tempdir().unwrap();
    let mut players = Players::new(options(folder.path(), RuleSet::Digital, |_| {}));
    assert!(!players.see().start.searching, "a short wait does not flicker");
    players.send_in_haste(Message::Elapsed(Timer::Search));
    players.send_in_haste(OPEN_GAMES);
    assert!(players.see().start.searching);
    assert_eq!(players.see().games.text, "Looking through the saved games…");

    players.settle();
    assert!(!players.see().start.searching);
    assert!(players.see().games.text.starts_with("Every game is saved as you play"));
}

#[test]
fn an_analysis_that_fails_says_why() {
    let (folder, mut players) = started(RuleSet::Digital, |_| {});
    players.finish_game();
    players.send_all([LEAVE, OPEN_GAMES]);
    let record = only_file(&folder);
    fs::write(record, "").unwrap();
    players.press_in_row(0, "Analyse");
    assert_eq!(players.see().dialog.text, "The game cannot be opened: the file is empty.");
}

/// An analysis from Past games that has taken long enough to be worth a word.
fn slow_analysis() -> (TempDir, Players) {
    let folder = fixture_saved_when("digital-9157", |table| table.prompt.is_none());
    let mut players = Players::new(options(folder.path(), RuleSet::Digital, |_| {}));
    players.send(OPEN_GAMES);
    players.send_in_haste(players.button_in_row(0, "Analyse"));
    players.send_in_haste(Message::Elapsed(Timer::Search));
    (folder, players)
}

#[test]
fn a_slow_analysis_says_how_far_it_has_come() {
    let (_folder, mut players) = slow_analysis();
    let mut said = String::new();
    players.settle_watching(|players| said += &format!("{:?}", players.see()));
    assert!((1..=6).all(|round| said.contains(&format!("\"Round {round} of 6…"))));
    assert!(players.see().analysis.open && players.see().games.rows.is_empty());
}

#[test]
fn a_slow_analysis_that_is_cancelled_never_opens() {
    let (_folder, mut players) = slow_analysis();
    players.send(BACK);
    assert!(!players.see().analysis.open && !players.see().games.rows.is_empty());
}

#[test]
fn advice_that_fails_says_so() {
    let (_folder, mut players) = started(RuleSet::Digital, |settings| settings.advice = true);
    players.play_until(|views| views.tab.open);
    block_on(players.thread.session.leave()).unwrap();
    players.send_in_haste(ADVICE);
    assert_eq!(players.see().futures.sentence, "Trying out plans…");
    players.settle();
    assert_eq!(players.see().futures.sentence, "The game is over.");
}

#[test]
fn an_answer_on_its_way_to_a_tab_that_is_lowered_never_arrives() {
    let (_folder, mut players) = started(RuleSet::Digital, |_| {});
    players.play_until(|views| views.tab.open);
    let card = omg_model::CardId(players.hand()[0].id);
    players.send_in_haste(Message::Buy(buy::Message::ChooseCard { card }));
    players.send(BACK);
    assert_eq!((players.see().tab, players.see().dialog), Default::default());
}
