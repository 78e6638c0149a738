//! A game, a person and a deal are each the same, by whichever file, spelling or way they are met.

use std::fs;

use chrono::NaiveDate;
use omg_record::Deal;

use crate::prelude::*;
use crate::training::{PRACTISE, PROFILE, is_solved, miss, mistakes_door, on_day, played, search};

const SPENT: &str = "Played. A new one tomorrow";
const UNTRIED: &str = "8 rounds against Marta";

fn facts(players: &mut Players) -> Vec<String> {
    players.send_all([OPEN_TRAIN, PROFILE]);
    let facts = players.see().train.profile.facts;
    players.send(BACK);
    facts.iter().map(|it| format!("{}: {}", it.title, it.text)).collect()
}

fn rename(players: &mut Players, name: &str) {
    players.send(Message::Start(start::Message::EditName { seat: Seat::A }));
    players.send(name::Message::Done { name: name.into() }.into());
}

/// A folder with one game, whose first mistake has been missed today, and the count of the others.
fn with_a_miss() -> (TempDir, usize) {
    let (folder, count) = played(RuleSet::Digital);
    let mut players = on_day(&folder, 0);
    players.send_all([OPEN_TRAIN, door(0)]);
    miss(&mut players);
    (folder, count - 1)
}

fn due(folder: &TempDir) -> String {
    mistakes_door(&mut on_day(folder, 0))
}

/// A folder in which one person plays the day's rival.
fn for_the_day() -> TempDir {
    let folder = tempdir().unwrap();
    options(folder.path(), RuleSet::Digital, alone);
    folder
}

fn days_code() -> String {
    Deal::of_day(NaiveDate::from_ymd_opt(2026, 12, 30).unwrap()).to_string()
}

fn begin_the_day(folder: &TempDir) -> Players {
    let mut players = on_day(folder, 0);
    players.send_all([OPEN_TRAIN, door(1)]);
    players.play_until(|views| views.tab.open);
    players
}

fn start_by_code(players: &mut Players) {
    players.send_all([
        OPEN_TRAIN,
        door(2),
        code::Message::Done { code: days_code() }.into(),
        START,
    ]);
}

fn days_door(folder: &TempDir) -> String {
    let mut players = on_day(folder, 0);
    players.send(OPEN_TRAIN);
    players.see().train.doors.remove(1).detail
}

/// Finishes the day's deal, and says whether it counted.
fn counts(players: &mut Players) -> bool {
    players.finish_game();
    !players.see().results.standing.ends_with("This game does not count.")
}

#[test]
fn a_copied_record_counts_once() {
    let (folder, count) = played(RuleSet::Digital);
    let before = facts(&mut on_day(&folder, 0));
    let with_other_line_endings =
        fs::read_to_string(only_file(&folder)).unwrap().replace('\n', "\r\n");
    fs::write(folder.path().join("games/copy.jsonl"), with_other_line_endings).unwrap();
    assert_eq!(
        (facts(&mut on_day(&folder, 0)), due(&folder)),
        (before, format!("{count} to put right"))
    );
}

#[test]
fn a_renamed_record_keeps_what_has_been_tried() {
    let (folder, left) = with_a_miss();
    fs::rename(only_file(&folder), folder.path().join("games/renamed.jsonl")).unwrap();
    assert_eq!(due(&folder), format!("{left} to put right"));
}

#[test]
fn a_replaced_record_has_its_own_mistakes() {
    let (folder, left) = with_a_miss();
    let (other, count) = played(RuleSet::Tabletop);
    assert_ne!(left, count);
    fs::copy(only_file(&other), only_file(&folder)).unwrap();
    assert_eq!(due(&folder), format!("{count} to put right"));
}

#[test]
fn nothing_is_forgotten_while_the_games_are_out_of_reach() {
    let (folder, left) = with_a_miss();
    let games = folder.path().join("games");
    let away = folder.path().join("away");
    fs::rename(&games, &away).unwrap();
    assert_eq!(due(&folder), "None to put right");
    fs::remove_dir(&games).and_then(|()| fs::rename(&away, &games)).unwrap();
    assert_eq!(due(&folder), format!("{left} to put right"));
}

#[test]
fn progress_follows_a_new_name_only_if_that_is_wanted() {
    let (folder, left) = with_a_miss();
    let mut players = on_day(&folder, 0);
    let before = facts(&mut players);
    rename(&mut players, "Ben");
    assert_eq!(players.see().dialog.title, "Is Ben a new name for Player 1?");
    players.press("No, somebody else");
    assert_eq!(due(&folder), "None to put right");

    rename(&mut players, "");
    rename(&mut players, "Ada");
    players.press("Yes, move them");
    assert_eq!((facts(&mut players), due(&folder)), (before, format!("{left} to put right")));
    rename(&mut players, "ADA");
    assert_eq!(players.see().sheets.top, SheetKind::None);
}

#[test]
fn two_encodings_of_a_name_are_one_person() {
    let folder = tempdir().unwrap();
    for (seed, name) in [(1, "Zo\u{eb}"), (2, "Zoe\u{308}")] {
        let options = options(folder.path(), RuleSet::Digital, |settings| {
            alone(settings);
            settings.players[Seat::A].name = name.into();
        });
        let mut players = Players::new(Options { seed: Some(seed), ..options });
        players.send(START);
        players.play_until(|views| views.tab.open);
        players.choose("Resign");
    }
    assert_eq!(facts(&mut on_day(&folder, 0))[0], "Against Pip: 0 won, 2 lost");
}

#[test]
fn a_game_stops_counting_once_its_deal_has_been_played_further_by_its_code() {
    let folder = for_the_day();
    let mut players = begin_the_day(&folder);
    players.send(LEAVE);
    start_by_code(&mut players);
    assert!(counts(&mut players), "the first game had shown nothing that this one does not");
    players.send_all([LEAVE, CONTINUE]);
    assert!(players.see().shell.toast.starts_with("You have met these cards"));
    assert!(!counts(&mut players));
}

#[test]
fn or_in_a_second_window() {
    let folder = for_the_day();
    let mut first = begin_the_day(&folder);
    let mut second = on_day(&folder, 0);
    start_by_code(&mut second);
    second.play_until(|views| is_summary_of(views, 2));
    assert!(!counts(&mut first));
}

#[test]
fn an_unfinished_record_that_is_opened_twice_counts_once() {
    let elsewhere = for_the_day();
    let folder = for_the_day();
    begin_the_day(&elsewhere).play_until(|views| is_summary_of(views, 2));
    let mut players = on_day(&folder, 0);
    let counted = [(); 2].map(|()| {
        players.send(Message::Dropped(only_file(&elsewhere)));
        players.press("Continue");
        counts(&mut players)
    });
    assert_eq!(counted, [true, false]);
}

#[test]
fn a_friends_game_shows_its_cards() {
    let friends = tempdir().unwrap();
    let folder = for_the_day();
    options(friends.path(), RuleSet::Digital, |settings| {
        settings.players[Seat::A].name = "Cy".into()
    });
    begin_the_day(&friends).finish_game();
    let mut players = on_day(&folder, 0);
    players.send_all([Message::Dropped(only_file(&friends)), TRY_AGAIN]);
    players.finish_game();
    assert_eq!(days_door(&folder), SPENT);
}

#[test]
fn so_does_watching_two_computers() {
    let folder = for_the_day();
    let library = omg_record::Library::new(folder.path());
    let mut watched = library.settings().unwrap().0;
    watched.players[Seat::A].computer = Some(Level::Easy);
    library.save_settings(&watched).unwrap();
    let mut players = on_day(&folder, 0);
    start_by_code(&mut players);
    players.finish_game();
    players.send_all([LEAVE, Message::Start(start::Message::ChooseOpponent { computer: true })]);
    assert_eq!(days_door(&folder), SPENT);
}

#[test]
fn deleting_a_game_does_not_unsee_it() {
    let folder = for_the_day();
    let mut players = begin_the_day(&folder);
    players.play_until(|views| is_summary_of(views, 1));
    players.send_all([LEAVE, OPEN_GAMES]);
    players.press_in_row(0, "Delete");
    players.press("Delete it");
    assert!(all(&folder).is_empty());
    assert_eq!(days_door(&folder), SPENT);
    assert!(!counts(&mut begin_the_day(&folder)));
}

#[test]
fn two_people_who_each_play_a_deal_in_one_folder_both_count() {
    let folder = tempdir().unwrap();
    for name in ["Ada", "Ben"] {
        options(folder.path(), RuleSet::Digital, |settings| {
            settings.players[Seat::A].name = name.into()
        });
        assert_eq!(days_door(&folder), UNTRIED);
        assert!(counts(&mut begin_the_day(&folder)), "{name}");
    }
}

#[test]
fn trying_again_leaves_the_days_score_on_show() {
    let folder = for_the_day();
    let mut players = begin_the_day(&folder);
    players.finish_game();
    let score = players.see().results.scores[0].tallies[3].vp;
    players.analyse();
    players.send(TRY_AGAIN);
    players.play_until(|views| views.tab.open);
    assert_eq!(days_door(&folder), format!("{score} VP. A new one tomorrow"));
}

#[test]
fn a_mistake_missed_under_train_is_not_solved_at_the_first_try_from_the_board() {
    let (folder, left) = with_a_miss();
    let mut scout = on_day(&folder, 0);
    scout.send(OPEN_GAMES);
    scout.press_in_row(0, "Analyse");
    scout.send(PRACTISE);
    let plan = search(&mut scout).unwrap();

    let mut players = on_day(&folder, 0);
    players.send(OPEN_GAMES);
    players.press_in_row(0, "Analyse");
    players.send_all([PRACTISE].into_iter().chain(plan).chain([CONFIRM_TURN]));
    assert!(is_solved(&players));
    assert_eq!(mistakes_door(&mut on_day(&folder, 1)), format!("{} to put right", left + 1));
}
