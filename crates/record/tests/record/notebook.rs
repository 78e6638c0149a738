use std::fs;

use chrono::NaiveDate;
use omg_model::{Seat, Skill};
use omg_record::notebook::{Mistake, Note, Notebook, Progress, Standing};
use omg_record::{Error, GameId, Library};
use tempfile::TempDir;

const RELEASED: &str = include_str!("../fixtures/v1-training.json");

/// A folder with one game, and this `notebook`.
fn library(notebook: &str) -> (TempDir, Library, GameId) {
    let folder = tempfile::tempdir().unwrap();
    let mut library = Library::new(folder.path());
    library.prepare().unwrap();
    fs::write(
        folder.path().join("games/played.jsonl"),
        include_str!("../fixtures/v1-digital.jsonl"),
    )
    .unwrap();
    fs::write(folder.path().join("training.json"), notebook).unwrap();
    let game = library.files().unwrap().remove(0).id;
    (folder, library, game)
}

fn solved(name: &str) -> Note {
    Note::Puzzle { name: name.into(), skill: Skill::Mode, is_solved: true }
}

#[test]
fn the_first_version_opens_whole() {
    let (_folder, library, game) = library(RELEASED);
    let (notebook, day) = (library.notebook().unwrap(), NaiveDate::from_ymd_opt(2026, 12, 30));
    let mistake =
        |seat, place, loss, skill, standing| Mistake { seat, place, loss, skill, standing };
    let mistakes = [
        mistake(Seat::A, 4, 1.5, Some(Skill::Mode), Standing::New),
        mistake(Seat::A, 9, 0.75, None, Standing::Missed(day.unwrap())),
        mistake(Seat::B, 11, 2.0, Some(Skill::Chains), Standing::Solved),
    ];
    assert_eq!(notebook.mistakes(&game), Some(&mistakes[..]));
    assert_eq!(Vec::from_iter(notebook.games()), ["played.jsonl", "strange.jsonl"]);
    assert_eq!(Vec::from_iter(notebook.puzzles(" ADA").into_keys()), Skill::ALL);
    assert_eq!(notebook.puzzles("Ada")[&Skill::Workplace], Progress { tried: 4, solved: 3 });
}

#[test]
fn two_windows_keep_each_others_notes_and_a_second_review_undoes_none() {
    let (folder, library, game) = library(RELEASED);
    let put_right = Note::Mistake { game: game.clone(), place: 4, standing: Standing::Solved };
    library.take_notes(&[solved("Ada"), put_right]).unwrap();
    let again = Note::Reviewed(game.clone(), Some(Vec::new()));
    Library::new(folder.path()).take_notes(&[solved("ada"), again]).unwrap();
    let notebook = library.notebook().unwrap();
    assert_eq!(notebook.puzzles("Ada")[&Skill::Mode], Progress { tried: 3, solved: 2 });
    assert_eq!(notebook.mistakes(&game).unwrap()[0].standing, Standing::Solved);
}

#[test]
fn deleting_a_game_forgets_only_its_mistakes() {
    let (_folder, library, game) = library(RELEASED);
    library.delete(&game).unwrap();
    let notebook = library.notebook().unwrap();
    assert_eq!(Vec::from_iter(notebook.games()), ["strange.jsonl"]);
    assert_eq!(notebook.puzzles("Ada").len(), Skill::ALL.len());
}

#[test]
fn a_damaged_or_newer_notebook_is_kept_aside_and_the_next_starts_afresh() {
    let newer = RELEASED.replace("\"version\":1", "\"version\":2").replace("1.5", "[]");
    for (bad, cause) in
        [(&RELEASED[..200], "EOF"), ("", "EOF"), ("{}", "version"), (&newer, "newer release")]
    {
        let (_folder, library, game) = library(bad);
        let error = library.take_notes(&[solved("Ada")]).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        let Error::SetAside { kept, .. } = error else { panic!("{error}") };
        assert!(kept.ends_with("training-broken-1.json"));
        assert_eq!(fs::read_to_string(kept).unwrap(), bad);
        assert_eq!(library.notebook().unwrap(), Notebook::default());
        library.load(&game).unwrap();
    }
}
