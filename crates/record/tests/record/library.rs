//! A data directory with several games in it.

use std::collections::HashSet;
use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use omg_model::{RuleSet, Seat};
use omg_record::study::Terms;

use crate::played::{Played, empty_library};

#[test]
fn games_begun_at_the_same_moment_all_get_their_own_file() {
    let played = Played::new(RuleSet::Digital);
    let (_folder, library) = empty_library();
    let played = &played;
    let library = &library;
    let ids: Vec<_> = std::thread::scope(|scope| {
        let savers: Vec<_> = (0..8).map(|n| scope.spawn(move || played.save(library, n))).collect();
        savers.into_iter().map(|saver| saver.join().unwrap()).collect()
    });
    assert_eq!(ids.iter().collect::<HashSet<_>>().len(), 8);
    for (count, id) in ids.iter().enumerate() {
        assert_eq!(library.load(id).unwrap().decisions().len(), count);
    }
}

#[test]
fn games_and_settings_have_the_permissions_of_any_new_file() {
    let played = Played::new(RuleSet::Digital);
    let (folder, library) = empty_library();
    let game = library.path(&played.save(&library, 3));
    let mut settings = library.settings().unwrap().0;
    settings.advice = true;
    library.save_settings(&settings).unwrap();
    let ordinary = File::create(folder.path().join("ordinary")).unwrap().metadata().unwrap();
    for file in [game, folder.path().join("settings.json")] {
        assert_eq!(fs::metadata(file).unwrap().permissions(), ordinary.permissions());
    }
}

#[test]
fn broken_files_are_listed_with_their_cause_and_hide_no_game() {
    let played = Played::new(RuleSet::Tabletop);
    let (folder, mut library) = empty_library();
    let good = played.save(&library, 5);
    let text = played.text();
    let broken = [
        ("truncated.jsonl", text[..500].to_owned(), "cut off at line 2"),
        ("foreign.txt", "milk, eggs".into(), "not a saved game"),
        ("edited.jsonl", text.replace("Ada", "Eve"), "line 1 does not match its checksum"),
        ("newer.jsonl", text.replace(r#""version":1"#, r#""version":7"#), "newer release"),
        ("oversized.jsonl", text.repeat(100), "size limit of 1 MiB"),
    ];
    for (name, contents, _) in &broken {
        fs::write(folder.path().join("games").join(name), contents).unwrap();
    }

    let files = library.files().unwrap();
    assert_eq!(files.len(), broken.len() + 1);
    assert!(files.iter().any(|file| file.id == good && library.describe(file).is_ok()));
    for (name, contents, cause) in &broken {
        let listing = files.iter().find(|file| file.name() == *name).unwrap();
        assert!(library.describe(listing).unwrap_err().to_string().contains(cause), "{name}");
        assert!(library.resume(&listing.id).unwrap_err().to_string().contains(cause));
        assert_eq!(&fs::read_to_string(library.path(&listing.id)).unwrap(), contents);
    }
}

#[test]
fn the_list_follows_play_and_puts_the_last_played_first() {
    let played = Played::new(RuleSet::Digital);
    let (_folder, mut library) = empty_library();
    assert_eq!(library.files().unwrap(), []);
    let ids = [1, 2].map(|minutes| {
        let id = played.save(&library, 0);
        let then = SystemTime::UNIX_EPOCH + Duration::from_secs(60 * minutes);
        File::options().write(true).open(library.path(&id)).unwrap().set_modified(then).unwrap();
        id
    });
    let newest = library.files().unwrap().remove(0);
    let overview = library.describe(&newest).unwrap();
    assert_eq!((&newest.id, overview.round, overview.result), (&ids[1], 1, None));

    library.resume(&ids[0]).unwrap().1.save(&played.decisions, None).unwrap();
    let newest = library.files().unwrap().remove(0);
    let (verdict, vp) = library.describe(&newest).unwrap().result.unwrap();
    assert_eq!((&newest.id, verdict), (&ids[0], played.results.verdict));
    assert_eq!(vp[Seat::B], played.results.standings[Seat::B].score.total());

    library.delete(&ids[0]).unwrap();
    let left: Vec<_> = library.files().unwrap().into_iter().map(|listing| listing.id).collect();
    assert_eq!(left, ids[1..]);
}

#[test]
fn an_old_game_that_is_copied_in_keeps_its_date() {
    let played = Played::new(RuleSet::Digital);
    let (_folder, mut library) = empty_library();
    let own = played.save(&library, 3);
    let copy = library.path(&own).with_file_name("2020-03-04-050607-01.jsonl");
    fs::write(&copy, played.text()).unwrap();

    let [first, second] = &library.files().unwrap()[..] else { panic!("two games") };
    assert_eq!(first.id, own);
    assert_eq!(library.describe(second).unwrap().played.to_string(), "2020-03-04 05:06:07 UTC");
}

#[test]
fn take_backs_are_marked_at_the_first_start_only() {
    let played = Played::new(RuleSet::Digital);
    let (_folder, mut library) = empty_library();
    let marked = [(); 2].map(|()| {
        let left_behind = played.save(&library, 3);
        let practice = Terms { practice: true, ..Terms::default() };
        let mut journal = library.begin(&played.setup, &played.players, practice);
        journal.save(&played.decisions[..2], None).unwrap();
        library.migrate();
        library.load(&left_behind).unwrap().terms().practice
    });
    assert_eq!(marked, [true, false]);
}
