//! Whole games.

use omg_model::{Card, CardSet};
use omg_record::Speed;

use crate::prelude::*;

#[test]
fn two_people_play_to_the_results_that_are_saved() {
    for rule_set in [RuleSet::Digital, RuleSet::Tabletop] {
        let (folder, mut players) = started(rule_set, |_| {});
        players.finish_watching(|views| {
            assert!(views.tab.open || views.tab == Default::default(), "a lowered tab is empty");
        });

        let saved = latest_record(&folder).results().unwrap().clone();
        let totals = Seat::ALL.map(|seat| saved.standings[seat].score.total());
        assert_eq!(
            Vec::from_iter(players.see().results.scores.iter().map(|it| it.tallies[3].vp)),
            totals
        );
        assert!(saved.standings.0.iter().all(|standing| standing.built > 0));
    }
}

#[test]
fn two_computers_keep_within_a_round_of_the_screen() {
    let (folder, mut players) = started(RuleSet::Tabletop, |settings| {
        settings.players.0.iter_mut().for_each(|player| player.computer = Some(Level::Easy));
    });
    assert_eq!(latest_record(&folder).decisions(), [], "the deal is still being shown");
    for round in 1..=3 {
        players.wait();
        assert!(is_summary_of(&players.see(), round));
        assert_eq!(latest_record(&folder).table().round, round + 1);
        players.send(CLOSE_SUMMARY);
    }

    players.send_all([LEAVE, CONTINUE]);
    let shown = players.see().header.round;
    assert_eq!(shown, format!("Round {}", latest_record(&folder).table().round - 1));
}

#[test]
fn of_two_quick_taps_the_first_decides_whether_there_is_a_teacher() {
    const LEARN: Message = Message::Start(start::Message::Learn);
    let just_me = || dialog::Message::Answer { place: 0 }.into();
    for ([first, second], sheet, rival) in [
        ([START, just_me()], SheetKind::None, "Player 2"),
        ([just_me(), START], SheetKind::Dialog, "Rival"),
    ] {
        let folder = tempdir().unwrap();
        let mut players = Players::new(options(folder.path(), RuleSet::Digital, |_| {}));
        players.send(LEARN);
        players.send_in_haste(first);
        players.send(second);
        players.wait();
        assert_eq!((players.see().sheets.top, &*players.see().site.sides[1].name), (sheet, rival));
    }
}

#[test]
fn a_game_that_cannot_end_keeps_a_log_of_sixty_rounds() {
    let folder = tempdir().unwrap();
    let mut options = options(folder.path(), RuleSet::Tabletop, |settings| {
        settings.players.0.iter_mut().for_each(|player| player.computer = Some(Level::Greedy));
        settings.speed = Speed::Off;
    });
    let printed = omg_deck::standard_cards(RuleSet::Tabletop, 0);
    let dear = printed.cards().iter().map(|&card| Card { cost: 60, ..card }).collect();
    options.cards = Some(CardSet::new(dear, Vec::new()).unwrap().into());
    let mut players = Players::new(options);
    players.send(START);
    players.play_until(|views| is_summary_of(views, 70));
    assert_eq!(players.see().log.rows[0].text, "Round 10");
}

#[test]
fn the_final_round_is_announced() {
    let (_folder, mut players) = started(RuleSet::Digital, |_| {});
    players.play_until(|views| views.sheets.top == SheetKind::Dialog);
    let views = players.see();
    assert_eq!((&*views.dialog.title, &*views.header.round), ("The final round", "Final Round"));
}

#[test]
fn a_player_alone_is_never_asked_to_start_a_turn() {
    for rule_set in [RuleSet::Digital, RuleSet::Tabletop] {
        let (_folder, mut players) = started(rule_set, alone);
        players.finish_watching(|views| {
            let is_covered = views.tab.open || views.sheets.top != SheetKind::None;
            assert!(is_covered || views.banner.proceed_label != "Start Turn");
        });
    }
}
