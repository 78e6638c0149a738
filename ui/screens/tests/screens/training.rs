//! Mistakes and puzzles, and the profile that leads to them.

use std::fs;

use chrono::{Days, NaiveDate};

use crate::prelude::*;

pub(crate) const PRACTISE: Message = Message::Analysis(analysis::Message::Practise);
pub(crate) const PROFILE: Message =
    Message::Sheet(SheetMessage::Train(train::Message::TurnTo { profile: true }));

/// The program started afresh, so many days on.
pub(crate) fn on_day(folder: &TempDir, day: u64) -> Players {
    let today = NaiveDate::from_ymd_opt(2026, 12, 30).unwrap() + Days::new(day);
    let calendar = Calendar::new(move || today);
    Players::new(Options { data_dir: Some(folder.path().into()), calendar, ..Options::default() })
}

/// A folder with a careless game against the computer, and how many mistakes that had.
pub(crate) fn played(rule_set: RuleSet) -> (TempDir, usize) {
    let (folder, mut players) = started(rule_set, |settings| {
        settings.rounds = 8;
        alone(settings);
    });
    players.finish_game();
    players.analyse();
    let mistakes = players.see().analysis.practise_label.split(' ').nth(1).unwrap().parse();
    (folder, mistakes.unwrap())
}

/// Rests, which is never near the best.
pub(crate) fn miss(players: &mut Players) {
    players.send_all([press(Command::Rest), CONFIRM_TURN]);
    assert!(players.see().dialog.title.ends_with("ot yet"));
}

pub(crate) fn is_solved(players: &Players) -> bool {
    players.see().futures.title.starts_with("Solved")
}

/// Tries each job with each card, until one passes.
pub(crate) fn search(players: &mut Players) -> Option<[Message; 4]> {
    let cards = Vec::from_iter(players.hand().iter().map(|card| CardId(card.id)));
    for spot in Vec::from_iter(players.site().iter().filter(|it| it.built).map(|it| it.id)) {
        for (is_sloppy, &card) in cards.iter().flat_map(|card| [(false, card), (true, card)]) {
            let plan = || {
                let mode = if is_sloppy { Command::Sloppy } else { Command::Efficient };
                [
                    building(spot),
                    press(mode),
                    press(Command::BuyNothing),
                    Message::Buy(buy::Message::ChooseCard { card }),
                ]
            };
            players.send_all(plan().into_iter().chain([CONFIRM_TURN]));
            if is_solved(players) {
                return Some(plan());
            }
            players.press("Try again");
        }
    }
    None
}

pub(crate) fn mistakes_door(players: &mut Players) -> String {
    players.send(OPEN_TRAIN);
    players.see().train.doors.remove(0).detail
}

#[test]
fn a_game_leads_to_its_mistakes_with_the_answer_hidden_and_those_to_puzzles() {
    let (folder, count) = played(RuleSet::Digital);
    let mut players = on_day(&folder, 0);
    players.send(OPEN_GAMES);
    players.press_in_row(0, "Analyse");
    players.send(PRACTISE);
    for number in 1..=count {
        let views = players.see();
        assert!(views.tab.note.text.starts_with(&format!("Mistake {number} of {count}: ")));
        assert!(!views.tab.offers_advice && !views.analysis.open);
        players.send(ADVICE);
        miss(&mut players);
        players.press("Show the better plan");
        assert!(players.see().futures.choices[0].outline.starts_with("Rest the worker"));
        players.send(LAY_OUT_BEST);
        assert_eq!(players.see().tab.gap, "✓");
        players.wait();
        players.send(CONFIRM_TURN);
        assert!(!players.see().shell.armed, "a double tap would answer the next one");
    }
    assert_eq!(
        players.see().dialog.items[0].title,
        format!("You put 0 of {count} right at the first try.")
    );
    let costliest = players.see().dialog.items.remove(1).text;
    players.press("Similar puzzles");
    assert_eq!(players.see().tab.note.text, format!("{costliest}, level 1: find the best plan."));
    players.send(BACK);
    assert_eq!(players.see().shell.screen, ScreenKind::Analysis);
    assert_eq!(mistakes_door(&mut on_day(&folder, 0)), format!("{count} come back tomorrow"));
    assert_eq!(mistakes_door(&mut on_day(&folder, 1)), format!("{count} to put right"));
}

#[test]
fn the_results_of_a_lost_game_lead_straight_to_its_first_mistake() {
    let expert = |it: &mut omg_record::Settings| it.players[Seat::B].computer = Some(Level::Expert);
    let (_folder, mut players) = started(RuleSet::Digital, expert);
    players.finish_game();
    let retry = players.look_back_button("Retry mistakes");
    players.send_in_haste(retry);
    players.settle_watching(|players| assert!(!players.see().analysis.open));
    assert!(players.see().tab.note.text.starts_with("Mistake 1 of "));
}

#[test]
fn a_missed_mistake_comes_back_until_it_is_solved_at_the_first_try() {
    let (folder, count) = played(RuleSet::Digital);
    let mut players = on_day(&folder, 0);
    assert_eq!(mistakes_door(&mut players), format!("{count} to put right"));
    players.send(door(0));
    let task = players.see().tab.note.text;
    miss(&mut players);
    players.press("Try again");
    let plan = search(&mut players).unwrap();
    players.send_all([BACK, BACK]);
    assert_eq!(players.see().train.doors[0].detail, format!("{} to put right", count - 1));

    let mut players = on_day(&folder, 1);
    players.settle();
    assert_eq!(players.see().start.train_detail, "1 missed mistake is back");
    players.send_all([OPEN_TRAIN, door(0)]);
    assert_eq!(players.see().tab.note.text, task);
    players.send_all(plan.into_iter().chain([CONFIRM_TURN]));
    assert!(is_solved(&players));
    assert_eq!(mistakes_door(&mut on_day(&folder, 2)), format!("{} to put right", count - 1));
}

#[test]
fn every_kind_of_tabletop_mistake_can_be_answered_and_graded() {
    let (folder, count) = played(RuleSet::Tabletop);
    let mut players = on_day(&folder, 0);
    let mut tasks = Vec::new();
    players.send_all([OPEN_TRAIN, door(0)]);
    for _ in 0..count {
        tasks.push(players.see().tab.task);
        match players.see().tab.task {
            // The hand was kept in the game.
            TaskKind::Swap => {
                players.send(press(Command::SwapHand));
                players.press("Swap it");
                assert!(is_solved(&players));
            }
            TaskKind::Plan => {
                let free = players.site().into_iter().find(|it| it.built && it.people.is_empty());
                players.send_all([building(free.unwrap().id), CONFIRM_TURN]);
            }
            _ => players.send(CONFIRM_TURN),
        }
        if !is_solved(&players) {
            players.press("Show the better plan");
        }
        players.send(CONFIRM_TURN);
    }
    assert!(
        [TaskKind::Swap, TaskKind::Plan, TaskKind::Produce].iter().all(|it| tasks.contains(it)),
        "{tasks:?}"
    );
    players.press("Done");
    assert_eq!(players.see().sheets.top, SheetKind::Train);
}

#[test]
fn puzzles_need_no_game_never_repeat_and_get_harder() {
    let folder = tempdir().unwrap();
    let solved = r#"{"version":1,"puzzles":{"player 1":{"buying":{"tried":5,"solved":3}}}}"#;
    fs::write(folder.path().join("training.json"), solved).unwrap();
    let mut hands = Vec::new();
    for _ in 0..2 {
        let mut players = on_day(&folder, 0);
        assert_eq!(mistakes_door(&mut players), "None to put right");
        assert_eq!(players.see().train.skills[2].detail, "Level 2 · 3 solved");
        players.send(Message::from(train::Message::Solve { skill: 2 }));
        for _ in 0..2 {
            assert_eq!(players.see().tab.note.text, "What to buy, level 2: find the best plan.");
            assert!(!hands.contains(&players.hand()));
            hands.push(players.hand());
            miss(&mut players);
            players.press("Show the better plan");
            players.send(CONFIRM_TURN);
        }
    }
}

#[test]
fn mixed_puzzles_change_their_kind_and_the_profile_counts_them() {
    let folder = tempdir().unwrap();
    let mut players = on_day(&folder, 0);
    players.send_all([OPEN_TRAIN, door(3)]);
    for number in 1..=2 {
        assert_eq!(players.see().tab.note.text, format!("Puzzle {number}: find the best plan."));
        miss(&mut players);
        players.press("Show the better plan");
        players.send(CONFIRM_TURN);
    }
    players.send_all([BACK, PROFILE]);
    let facts = players.see().train.profile.facts;
    assert_eq!(facts[0].text, "Where to work: 0 of 1\nEfficient or sloppy: 0 of 1");
}

#[test]
fn a_try_that_lacks_only_a_keep_is_told_so_and_does_not_count() {
    let folder = tempdir().unwrap();
    let keeping = || Message::from(train::Message::Solve { skill: 5 });
    let mut players = on_day(&folder, 0);
    players.send_all([OPEN_TRAIN, keeping()]);
    miss(&mut players);
    players.press("Show the better plan");
    players.send(LAY_OUT_BEST);
    let views = players.see();
    let worker = views.work.town.lots.iter().find(|lot| lot.tile.label.contains("worker is here"));
    let is_sloppy = players.button(Command::Sloppy).unwrap().on;
    let built = players.hand().into_iter().find(|card| card.selected).map(|card| CardId(card.id));
    let kept = crate::tabletop::with_fate(&players, parts::Fate::Kept);

    let afresh = tempdir().unwrap();
    let mut players = on_day(&afresh, 0);
    players.send_all([OPEN_TRAIN, keeping(), building(worker.unwrap().tile.id)]);
    players.send(press(if is_sloppy { Command::Sloppy } else { Command::Efficient }));
    players.send_all([buy::Message::ChooseCard { card: built.unwrap() }.into(), CONFIRM_TURN]);
    assert_eq!(players.see().dialog.title, "Nearly");
    players.press("Try again");
    for card in kept {
        players.send(Message::from(work::Message::ToggleKeep { card: CardId(card.id) }));
    }
    players.send(CONFIRM_TURN);
    assert!(is_solved(&players));
    players.send_all([BACK, BACK]);
    assert!(players.see().train.skills[5].detail.ends_with("1 solved"));
}

#[test]
fn a_profile_counts_advice_apart_and_takes_nothing_from_an_unfinished_game() {
    let (folder, count) = played(RuleSet::Digital);
    let own = latest_record(&folder).results().unwrap().clone();
    let mut players = on_day(&folder, 0);
    players.send(START);
    players.play_until(|views| is_summary_of(views, 4));
    players.send(LEAVE);
    assert_eq!(mistakes_door(&mut players), format!("{count} to put right"));

    players.send_all([BACK, Message::from(settings::Message::ToggleAdvice), START]);
    players.finish_game();
    players.send_all([LEAVE, OPEN_TRAIN, PROFILE]);
    let profile = players.see().train.profile;
    let won = u8::from(own.verdict.winner() == Some(Seat::A));
    let facts = Vec::from_iter(profile.facts.iter().map(|it| format!("{}: {}", it.title, it.text)));
    let expected = [
        format!("Against Pip: {won} won, {} lost", 1 - won),
        format!("Best scores: 8 rounds: {} VP", own.standings[Seat::A].score.total()),
        "Games left out of these figures: With advice: 1".into(),
    ];
    assert_eq!((facts, profile.chart.rounds), (expected.into(), 1));

    let worst = &profile.weaknesses[0];
    players.send(Message::from(train::Message::Solve { skill: worst.skill }));
    assert!(players.see().tab.note.text.starts_with(&worst.door.label));
}

#[test]
fn a_damaged_notebook_and_a_lost_game_cost_nothing_else() {
    let (folder, count) = played(RuleSet::Digital);
    fs::write(folder.path().join("training.json"), "{\"version\":1,\"games\":{\"a").unwrap();
    let mut players = on_day(&folder, 0);
    players.settle();
    assert!(players.see().dialog.text.contains("training-broken-1.json. No game is lost."));
    players.send(BACK);
    assert_eq!(mistakes_door(&mut players), format!("{count} to put right"));

    fs::remove_file(only_file(&folder)).unwrap();
    players.send(door(0));
    assert_eq!(players.see().shell.toast, "There is nothing here just now.");
    players.send(BACK);
    assert_eq!(mistakes_door(&mut players), "None to put right");
}

#[test]
fn training_goes_on_when_its_file_cannot_be_written() {
    let folder = tempdir().unwrap();
    let mut players = on_day(&folder, 0);
    players.send_all([OPEN_TRAIN, Message::from(train::Message::Solve { skill: 2 })]);
    let first = players.hand();
    fs::remove_dir_all(folder.path()).and_then(|()| fs::write(folder.path(), "")).unwrap();
    players.send_all([press(Command::Rest), CONFIRM_TURN]);
    assert!(players.see().dialog.text.starts_with("Your training cannot be saved"));
    players.send(BACK);
    players.press("Show the better plan");
    players.send(CONFIRM_TURN);
    assert!(players.hand() != first && players.see().sheets.top == SheetKind::None);
    fs::remove_file(folder.path()).unwrap();
}
