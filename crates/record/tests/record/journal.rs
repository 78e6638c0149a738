//! Saving a game in progress, on a disk that others can change too.

use std::fs;

use omg_model::RuleSet;
use omg_record::Error;

use crate::played::{Played, empty_library};

#[test]
fn each_decision_is_on_the_disk_when_its_save_returns() {
    for played in Played::under_both_rule_sets() {
        let (_folder, library) = empty_library();
        let mut journal = library.begin(&played.setup, &played.players, Default::default());
        for (index, decision) in played.decisions.chunks(1).enumerate() {
            journal.save(decision, None).unwrap();
            let record = library.load(journal.id().unwrap()).unwrap();
            assert_eq!(record.decisions(), &played.commands()[..=index]);
        }
        assert_eq!(fs::read_to_string(library.path(journal.id().unwrap())).unwrap(), played.text());
    }
}

#[test]
fn a_record_cut_off_mid_write_is_mended_by_the_next_save() {
    for played in Played::under_both_rule_sets() {
        let (_folder, library) = empty_library();
        let id = played.save(&library, 6);
        let path = library.path(&id);
        let whole = played.text();
        let saved = fs::read(&path).unwrap();
        for (lost, zeros, kept) in [(1, 0, 6), (2, 0, 5), (40, 0, 5), (40, 4096, 5), (0, 512, 6)] {
            let cut = [&saved[..saved.len() - lost], &vec![0; zeros]].concat();
            fs::write(&path, &cut).unwrap();
            let (record, mut journal) = library.resume(&id).unwrap();
            assert_eq!(record.decisions().len(), kept);
            assert_eq!(fs::read(&path).unwrap(), cut, "opening it changes nothing");
            journal.save(&played.decisions[kept..], None).unwrap();
            assert_eq!(fs::read_to_string(&path).unwrap(), whole);
        }
    }
}

#[test]
fn a_record_from_windows_can_be_continued() {
    for played in Played::under_both_rule_sets() {
        let (_folder, library) = empty_library();
        let id = played.save(&library, 6);
        let text = fs::read_to_string(library.path(&id)).unwrap();
        fs::write(library.path(&id), format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap();
        library.resume(&id).unwrap().1.save(&played.decisions[6..], None).unwrap();
        assert_eq!(library.load(&id).unwrap().results(), Some(&played.results));
    }
}

#[test]
fn only_one_journal_has_a_game_open() {
    let played = Played::new(RuleSet::Digital);
    let (_folder, library) = empty_library();
    let mut first = library.begin(&played.setup, &played.players, Default::default());
    first.save(&[], None).unwrap();
    let id = first.id().unwrap().clone();
    assert!(matches!(library.resume(&id), Err(Error::InUse)));
    assert!(matches!(library.delete(&id), Err(Error::InUse)));
    assert!(library.load(&id).is_ok(), "reading needs no lock");

    drop(first);
    let _second = library.resume(&id).unwrap();
    assert!(matches!(library.resume(&id), Err(Error::InUse)));
}

#[test]
fn a_file_that_something_else_has_changed_is_left_alone() {
    let played = Played::new(RuleSet::Digital);
    let (_folder, library) = empty_library();
    let id = played.save(&library, 3);
    let (_, mut journal) = library.resume(&id).unwrap();
    let theirs = Played::new(RuleSet::Tabletop).text();
    fs::write(library.path(&id), &theirs).unwrap();

    journal.save(&played.decisions[3..], None).unwrap();
    assert_eq!(fs::read_to_string(library.path(&id)).unwrap(), theirs);
    assert_eq!(library.load(journal.id().unwrap()).unwrap().results(), Some(&played.results));
}

#[test]
fn a_game_whose_folder_vanishes_is_written_again() {
    let played = Played::new(RuleSet::Digital);
    let (folder, library) = empty_library();
    let id = played.save(&library, 3);
    let (_, mut journal) = library.resume(&id).unwrap();
    fs::remove_dir_all(folder.path().join("games")).unwrap();
    journal.save(&played.decisions[3..], None).unwrap();
    assert_eq!(library.load(&id).unwrap().results(), Some(&played.results));
}

#[test]
fn a_take_back_replaces_only_the_games_own_file() {
    let played = Played::new(RuleSet::Digital);
    let theirs = Played::new(RuleSet::Tabletop).text();
    for is_changed in [false, true] {
        let (_folder, library) = empty_library();
        let id = played.save(&library, 3);
        let (_, mut journal) = library.resume(&id).unwrap();
        journal.save(&played.decisions[3..6], None).unwrap();
        if is_changed {
            fs::write(library.path(&id), &theirs).unwrap();
        }
        journal.rewind(&played.setup, &played.players, Default::default());
        journal.save(&played.decisions[..2], None).unwrap();
        assert_eq!(fs::read_to_string(library.path(&id)).unwrap() == theirs, is_changed);
        assert_eq!(journal.id() != Some(&id), is_changed);
        assert_eq!(library.load(journal.id().unwrap()).unwrap().decisions().len(), 2);
    }
}
