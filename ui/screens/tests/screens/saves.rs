//! A disk that refuses, copied games, and two windows.

use std::fs;
use std::time::{Duration, SystemTime};

use omg_record::Library;

use crate::prelude::*;

/// A file in the folder's place refuses writes on every system, even to an administrator.
fn refuse(folder: &TempDir, is_refusing: bool) {
    let [games, aside] = ["games", "aside"].map(|name| folder.path().join(name));
    match is_refusing {
        true => fs::rename(&games, aside).and_then(|()| fs::write(games, "")),
        false => fs::remove_file(&games).and_then(|()| fs::rename(aside, games)),
    }
    .unwrap();
}

/// A game in which the disk has just begun to refuse.
fn unsaved() -> (TempDir, Players) {
    let (folder, mut players) = started(RuleSet::Digital, |_| {});
    refuse(&folder, true);
    players.play_until(|views| views.sheets.top == SheetKind::Dialog);
    (folder, players)
}

#[test]
fn being_unsaved_shows_until_it_ends_and_again_when_it_recurs() {
    let (folder, mut players) = unsaved();
    players.play_until(|views| views.header.round == "Round 2 of 4");
    assert!(players.see().shell.unsaved);
    assert_eq!(players.menu().pop().unwrap().detail, "Its latest moves are not saved");

    refuse(&folder, false);
    players.play_until(|views| !views.shell.unsaved);
    assert_eq!(players.menu().pop().unwrap().detail, "It is saved as you play");
    assert_eq!(latest_record(&folder).table().round, 2);

    refuse(&folder, true);
    players.play_until(|views| views.shell.unsaved);
    let text = players.see().dialog.text;
    let folder = folder.path().display();
    assert!(
        text.starts_with(&format!("The game could not be saved: the games folder in {folder}"))
    );
    assert!(text.ends_with("Saving is retried at each move."), "{text}");
}

#[test]
fn the_warning_says_what_would_be_lost_and_what_is_left_to_do() {
    let (folder, mut players) = unsaved();
    players.finish_game();
    players.send(Message::Shell(shell::Message::OpenUnsaved));
    assert!(players.see().dialog.text.ends_with("press Try again."));
    players.send(LEAVE);
    assert!(players.see().dialog.text.ends_with("its latest moves are lost."));

    let mut players = Players::new(options(folder.path(), RuleSet::Digital, |_| {}));
    players.send_all([START, LEAVE]);
    assert!(players.see().dialog.text.ends_with("the whole game is lost."));
}

#[test]
fn analysing_a_game_keeps_the_place_in_the_list() {
    let (folder, mut players) = started(RuleSet::Digital, |_| {});
    players.finish_game();
    players.send(LEAVE);
    let games = folder.path().join("games");
    let file = fs::read_dir(&games).unwrap().next().unwrap().unwrap().path();
    (0..7).for_each(|copy| _ = fs::copy(&file, games.join(format!("{copy}.jsonl"))).unwrap());

    players.send(OPEN_GAMES);
    players.send(Message::from(games::Message::TurnPage { older: true }));
    players.press_in_row(0, "Analyse");
    assert!(players.see().analysis.open);
    players.send(LEAVE);
    let list = players.see().games;
    assert_eq!((!list.pages[0].disabled, list.rows.len(), list.room_for), (true, 2, 6));
}

#[test]
fn every_way_out_of_an_unsaved_game_asks_first() {
    const AGAIN: Message = Message::Results(results::Message::PlayAgain);
    let (_folder, mut players) = unsaved();
    players.finish_game();
    for exit in [LEAVE, AGAIN, CLOSE] {
        players.send(exit);
        assert!(players.see().dialog.title == "Leave without saving?" && !players.has_closed);
        players.send(BACK);
        assert_eq!(players.see().shell.screen, ScreenKind::Results);
    }
    players.send(LEAVE);
    players.press("Leave anyway");
    let Views { shell, sheets, .. } = players.see();
    assert_eq!((shell.screen, sheets.top), (ScreenKind::Start, SheetKind::None));
}

#[test]
fn trying_a_decision_again_asks_before_it_leaves_an_unsaved_game() {
    let (folder, mut players) = unsaved();
    players.finish_game();
    players.analyse();
    players.send(TRY_AGAIN);
    assert!(players.see().dialog.title == "Leave without saving?");
    players.send(BACK);
    assert_eq!(players.see().shell.screen, ScreenKind::Analysis);

    players.send(TRY_AGAIN);
    refuse(&folder, false);
    players.press("Try again");
    assert_eq!(players.see().shell.screen, ScreenKind::Table);
    let games = all(&folder);
    assert_eq!(Vec::from_iter(games.iter().map(|it| it.results().is_some())), [false, true]);
}

/// A game against the computer that has reached its third round, and the disk only its first.
fn unsaved_alone() -> (TempDir, Players) {
    let (folder, mut players) = started(RuleSet::Digital, alone);
    refuse(&folder, true);
    players.play_until(|views| views.tab.open && views.header.round.starts_with("Round 3"));
    (folder, players)
}

#[test]
fn a_take_back_leaves_no_unsaved_game_behind() {
    let (folder, mut players) = unsaved_alone();
    players.choose("Take back");
    assert_eq!(players.see().dialog.title, "This game is not saved");
    refuse(&folder, false);
    players.press("Try again");
    assert_eq!(Library::new(folder.path()).files().unwrap().len(), 1);
    assert_eq!(
        (latest_record(&folder).table().round, latest_record(&folder).terms().practice),
        (2, true)
    );
}

#[test]
fn a_resignation_that_the_disk_lacks_does_not_open_the_analysis() {
    let (folder, mut players) = unsaved_alone();
    players.choose("Resign");
    players.analyse();
    assert_eq!(players.see().shell.screen, ScreenKind::Results);
    refuse(&folder, false);
    players.send_all([BACK, Message::Shell(shell::Message::OpenUnsaved)]);
    players.press("Try again");
    players.analyse();
    assert_eq!(players.see().shell.screen, ScreenKind::Analysis);
}

#[test]
fn a_kiosk_resumes_the_last_game_even_if_the_clock_has_gone_back() {
    let folder = tempdir().unwrap();
    let start = |name: &str| {
        let named =
            |settings: &mut omg_record::Settings| settings.players[Seat::A].name = name.into();
        Players::new(options(folder.path(), RuleSet::Digital, named)).send(START);
    };
    start("Earlier");
    let earlier = only_file(&folder);
    let next_year = SystemTime::now() + Duration::from_secs(365 * 24 * 3600);
    fs::File::options().write(true).open(earlier).unwrap().set_modified(next_year).unwrap();
    start("Later");

    let mut options = options(folder.path(), RuleSet::Digital, |_| {});
    options.kiosk = true;
    let mut players = Players::new(options);
    players.settle();
    assert_eq!(players.see().site.sides[0].name, "Later");
}

#[test]
fn trying_again_saves_the_game_and_then_lets_the_window_close() {
    let (folder, mut players) = unsaved();
    players.finish_game();
    players.send(CLOSE);
    players.press("Try again");
    assert_eq!(players.see().shell.toast, "The game still cannot be saved.");
    assert!(!players.has_closed);

    refuse(&folder, false);
    players.press("Try again");
    assert!(players.has_closed && latest_record(&folder).results().is_some());
}

#[test]
fn a_copied_game_is_listed_and_does_not_take_over_continue() {
    let [elsewhere, here] =
        [("Cy", RuleSet::Tabletop), ("Ada", RuleSet::Digital)].map(|(name, rules)| {
            let folder = tempdir().unwrap();
            let named = options(folder.path(), rules, |settings| {
                settings.players[Seat::A].name = name.into()
            });
            Players::new(named).send(START);
            folder
        });
    let copy = only_file(&elsewhere);
    fs::write(here.path().join("games/from a friend.jsonl"), fs::read(copy).unwrap()).unwrap();

    let mut players = Players::new(options(here.path(), RuleSet::Digital, |_| {}));
    players.send(OPEN_GAMES);
    assert_eq!(players.see().start.unfinished, "Round 1: Ada and Player 2");
    assert!(
        players.see().games.rows.iter().any(|row| row.item.title.starts_with("Cy and Player 2"))
    );
}

#[test]
fn deleting_the_only_game_of_the_last_page_turns_back() {
    let folder = tempdir().unwrap();
    let mut players = Players::new(options(folder.path(), RuleSet::Digital, |_| {}));
    (0..7).for_each(|n| fs::write(folder.path().join(format!("games/{n}")), "").unwrap());
    players.send_all([OPEN_GAMES, Message::from(games::Message::TurnPage { older: true })]);
    assert_eq!(players.see().games.rows.len(), 1);
    players.press_in_row(0, "Delete");
    players.press("Delete it");
    let page = players.see().games;
    assert_eq!((page.rows.len(), page.pages.len()), (6, 0));
}

#[test]
fn each_window_saves_only_the_settings_that_were_changed_in_it() {
    let folder = tempdir().unwrap();
    let mut flags = options(folder.path(), RuleSet::Digital, |_| {});
    flags.rounds = Some(9);
    let [mut one, mut other] = [flags.clone(), flags].map(Players::new);
    one.send(Message::Start(start::Message::EditName { seat: Seat::A }));
    one.send(Message::from(name::Message::Done { name: "Zoë".into() }));
    other.send(Message::from(settings::Message::ToggleAdvice));

    let saved = Library::new(folder.path()).settings().unwrap().0;
    assert_eq!((&*saved.players[Seat::A].name, saved.advice, saved.rounds), ("Zoë", true, 4));
}

#[test]
fn a_kiosk_shows_the_start_screen_only_if_it_has_no_game_to_resume() {
    let folder = tempdir().unwrap();
    let mut options = options(folder.path(), RuleSet::Digital, |_| {});
    options.kiosk = true;
    for last in [ScreenKind::Start, ScreenKind::Table] {
        let mut players = Players::new(options.clone());
        let mut shown = vec![players.see().shell.screen];
        players.settle_watching(|players| shown.push(players.see().shell.screen));
        shown.dedup();
        assert_eq!(shown, [ScreenKind::Blank, last]);
        players.send(START);
    }
}
