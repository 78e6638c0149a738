//! Training's files: those of earlier releases, damaged ones, and two windows at once.

#![cfg(test)]

use std::fs;
use std::path::Path;

use chrono::NaiveDate;
use omg_reasons::Skill;
use omg_session_actor::SessionActor;
use omg_training::{Origin, Profile, Progress, Trainer};
use tempfile::TempDir;

const DAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 12, 30).unwrap();

fn fixture(name: &str) -> String {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../record/tests/fixtures");
    fs::read_to_string(fixtures.join(name)).unwrap()
}

/// A data folder with each fixture in its place.
fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, place) in files {
        let place = folder.path().join(place);
        fs::create_dir_all(place.parent().unwrap()).unwrap();
        fs::write(place, fixture(name)).unwrap();
    }
    folder
}

fn open(folder: &TempDir) -> Trainer {
    Trainer::spawn(SessionActor::spawn(Some(folder.path().into())))
}

async fn profile(folder: &TempDir, name: &str) -> Profile {
    open(folder).profile(name, DAY, usize::MAX).await.unwrap()
}

async fn solve(trainer: &Trainer, number: u32) -> bool {
    let puzzle = Origin::Puzzle { skill: Skill::Mode, level: 1, number };
    trainer.note_try("Ada", puzzle, true, DAY).await.unwrap()
}

#[tokio::test]
async fn the_first_version_opens_whole_even_if_its_games_turn_up_later() {
    let folder =
        folder(&[("v1-training.json", "training.json"), ("v1-digital.jsonl", "away/played.jsonl")]);
    let puzzles = profile(&folder, " ADA").await.puzzles;
    assert_eq!(Vec::from_iter(puzzles.keys().copied()), Skill::ALL);
    assert_eq!(puzzles[&Skill::Workplace], Progress { tried: 4, solved: 3 });
    assert!(solve(&open(&folder), 1).await);

    fs::create_dir_all(folder.path().join("games")).unwrap();
    fs::rename(folder.path().join("away/played.jsonl"), folder.path().join("games/played.jsonl"))
        .unwrap();
    for file_name in ["played.jsonl", "renamed.jsonl"] {
        let ada = profile(&folder, "Ada").await;
        let bo = profile(&folder, "Bo").await;
        assert_eq!((ada.due.len(), ada.waiting, ada.lost), (1, 1, vec![2.25]));
        assert_eq!((bo.due.len(), bo.waiting, bo.costs), (0, 0, vec![(Skill::Chains, 2.0)]));
        let games = folder.path().join("games");
        fs::rename(games.join(file_name), games.join("renamed.jsonl")).unwrap();
    }
    assert!(
        fs::read_to_string(folder.path().join("training.json")).unwrap().contains("strange.jsonl")
    );
}

#[tokio::test]
async fn the_second_version_opens_whole_with_its_review_and_its_change_of_name() {
    let folder = folder(&[
        ("v2-training.json", "training.json"),
        ("v1-reviewed.jsonl", "games/any.jsonl"),
        ("v1-review.json", "reviews/gc94869f8c76ef749.json"),
    ]);
    let ada = profile(&folder, "Ada").await;
    assert_eq!((ada.due.len(), ada.waiting, ada.unreviewed.len()), (2, 1, 0));
    assert_eq!(ada.puzzles[&Skill::Buying], Progress { tried: 1, solved: 0 });
    assert_eq!(profile(&folder, "Player 1").await.rivals, []);

    // A review that is made afresh knows the same mistakes.
    fs::remove_dir_all(folder.path().join("reviews")).unwrap();
    open(&folder).review(profile(&folder, "Ada").await.unreviewed.remove(0)).await.unwrap();
    assert_eq!(profile(&folder, "Ada").await.waiting, 1);
}

#[tokio::test]
async fn two_windows_keep_each_others_notes_and_one_puzzle_has_one_first_try() {
    let folder = folder(&[]);
    let one = open(&folder);
    let other = open(&folder);
    assert_eq!(
        [solve(&one, 0).await, solve(&other, 0).await, solve(&other, 1).await],
        [true, false, true]
    );
    assert_eq!(
        profile(&folder, "Ada").await.puzzles[&Skill::Mode],
        Progress { tried: 2, solved: 2 }
    );
}

#[tokio::test]
async fn a_damaged_or_newer_file_is_kept_aside_and_the_next_starts_afresh() {
    let released = fixture("v1-training.json");
    let newer = released.replace("\"version\":1", "\"version\":3").replace("1.5", "[]");
    for (bad, cause) in
        [(&released[..200], "EOF"), ("", "EOF"), ("{}", "version"), (&newer, "newer release")]
    {
        let folder = folder(&[]);
        fs::write(folder.path().join("training.json"), bad).unwrap();
        let trainer = open(&folder);
        let mut warnings = trainer.subscribe();
        assert!(solve(&trainer, 0).await);
        let warning = warnings.try_recv().unwrap().to_string();
        assert!(warning.contains(cause) && warnings.is_empty(), "{warning}");
        assert_eq!(fs::read_to_string(folder.path().join("training-broken-1.json")).unwrap(), bad);
    }
}

#[tokio::test]
async fn reviewing_a_game_writes_only_that_games_review() {
    let folder = folder(&[
        ("v1-digital.jsonl", "games/one.jsonl"),
        ("v1-tabletop.jsonl", "games/other.jsonl"),
    ]);
    let unreviewed = profile(&folder, "Ada").await.unreviewed;

    for file in unreviewed {
        open(&folder).review(file).await.unwrap();
    }
    assert_eq!(fs::read_dir(folder.path().join("reviews")).unwrap().count(), 2);
    assert!(!folder.path().join("training.json").exists());
}
