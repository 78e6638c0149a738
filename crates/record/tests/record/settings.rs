//! What is remembered between games.

use std::fs;

use omg_model::{Level, RuleSet, Seat};
use omg_record::{Error, Settings, Speed};

use crate::played::{empty_library, named};

#[test]
fn settings_and_names_are_remembered() {
    let (_folder, library) = empty_library();
    let mut settings = library.settings().unwrap();
    assert_eq!(settings, Settings::default());
    (settings.speed, settings.rule_set, settings.rounds) = (Speed::Off, RuleSet::Tabletop, 5);
    settings.players = named(["Zoë \"Z\"\n", "李明"]);
    settings.players[Seat::B].computer = Some(Level::Hard);
    settings.recent_names = vec!["Ada".into()];
    library.save_settings(&settings).unwrap();
    assert_eq!(library.settings().unwrap(), settings);
}

#[test]
fn a_file_edited_on_windows_needs_only_the_keys_that_differ() {
    let (folder, library) = empty_library();
    let json = "\u{feff}{\r\n\"version\": 1,\r\n\"speed\": \"fast\",\r\n\"rounds\": 99\r\n}\r\n";
    fs::write(folder.path().join("settings.json"), json).unwrap();
    let mut expected = Settings::default();
    (expected.speed, expected.rounds) = (Speed::Fast, 10);
    assert_eq!(library.settings().unwrap(), expected);
}

#[test]
fn an_unusable_file_is_kept_under_another_name() {
    let (folder, library) = empty_library();
    let unusable = [
        ("{\"version\": 1,\n\"speed\": \"warp\"}", "line 2 is not valid: unknown variant `warp`"),
        ("{\"version\": 2}", "the file is from a newer release"),
        ("", "line 1 is not valid"),
    ];
    let kept = unusable.map(|(json, expected)| {
        fs::write(folder.path().join("settings.json"), json).unwrap();
        let Err(Error::SetAside { cause, kept }) = library.settings() else { panic!("{json}") };
        assert!(cause.to_string().starts_with(expected), "{cause}");
        assert_eq!(library.settings().unwrap(), Settings::default());
        kept
    });
    assert_eq!(kept.map(|path| fs::read_to_string(path).unwrap()), unusable.map(|(json, _)| json));
}

#[test]
fn two_windows_keep_each_others_changes() {
    let ((_folder, library), opened) = (empty_library(), Settings::default());
    let [mut one, mut other] = [opened.clone(), opened.clone()];
    (one.speed, one.players[Seat::A].name, one.recent_names) =
        (Speed::Fast, "Ada".into(), vec!["Ada".into()]);
    (other.rounds, other.players[Seat::B].name, other.recent_names) =
        (5, "Bo".into(), vec!["Bo".into()]);
    std::thread::scope(|scope| {
        for changed in [&one, &other] {
            scope.spawn(|| library.change_settings(&opened, changed).unwrap());
        }
    });

    let mut saved = library.settings().unwrap();
    saved.recent_names.sort();
    assert_eq!((saved.speed, saved.rounds, saved.players), (Speed::Fast, 5, named(["Ada", "Bo"])));
    assert_eq!(saved.recent_names, ["Ada", "Bo"]);
}
