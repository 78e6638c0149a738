//! What is remembered between games.

use std::fs;

use omg_model::{Level, RuleSet, Seat};
use omg_record::{Error, Settings, Speed};

use crate::played::{empty_library, named};

#[test]
fn settings_and_names_are_remembered() {
    let (_folder, library) = empty_library();
    let mut settings = library.settings().unwrap().0;
    assert_eq!(settings, Settings::default());
    settings.speed = Speed::Off;
    settings.rule_set = RuleSet::Tabletop;
    settings.rounds = 5;
    settings.players = named(["Zoë \"Z\"\n", "李明"]);
    settings.players[Seat::B].computer = Some(Level::Hard);
    settings.recent_names = vec!["Ada".into()];
    library.save_settings(&settings).unwrap();
    assert_eq!(library.settings().unwrap().0, settings);
}

#[test]
fn a_file_edited_on_windows_needs_only_the_keys_that_differ() {
    let (folder, library) = empty_library();
    let json = "\u{feff}{\r\n\"version\": 1,\r\n\"speed\": \"fast\",\r\n\"rounds\": 99\r\n}\r\n";
    fs::write(folder.path().join("settings.json"), json).unwrap();
    let expected = Settings { speed: Speed::Fast, rounds: 10, ..Settings::default() };
    assert_eq!(library.settings().unwrap().0, expected);
}

fn read(json: &str) -> (Settings, Vec<String>) {
    let (folder, library) = empty_library();
    fs::write(folder.path().join("settings.json"), json).unwrap();
    library.settings().unwrap()
}

const CLEAN: &str = r#"{"version": 1, "speed": "fast", "odds": false, "rounds": 5, "rule_set": "tabletop", "language": "de",
    "volume": "off", "players": [{"name": "ADA"}, {"name": "BO", "computer": "hard"}], "recent_names": ["ADA"]}"#;

#[test]
fn letter_case_and_quotes_make_no_difference() {
    let (clean, bad) = read(CLEAN);
    assert_eq!((&*clean.players[Seat::A].name, clean.speed, bad.len()), ("ADA", Speed::Fast, 0));
    let shouted = CLEAN.to_uppercase().replace("FALSE", "\"False\"").replace('5', "\"5\"");
    assert_eq!(read(&shouted), (clean, bad));
}

#[test]
fn a_bad_value_costs_only_itself_and_is_named() {
    type Loss = fn(&mut Settings);
    let cases: [(_, _, _, Loss); 6] = [
        ("\"fast\"", "\"warp\"", r#""speed": "warp""#, |it| it.speed = Speed::Normal),
        ("5", "-5", r#""rounds": -5"#, |it| it.rounds = 8),
        ("\"de\"", "\"\\u009b2J\"", r#""language": " 2J""#, |it| it.language = None),
        ("\"hard\"", "7", r#""computer": 7"#, |it| it.players[Seat::B].computer = None),
        ("\"BO\"", "[]", r#""name": []"#, |it| it.players[Seat::B].name = "Player 2".into()),
        ("{\"name\": \"ADA\"}", "3", r#""players": 3"#, |it| {
            it.players[Seat::A].name = "Player 1".into();
        }),
    ];
    for (good, bad, named, loss) in cases {
        let mut expected = read(CLEAN).0;
        loss(&mut expected);
        assert_eq!(read(&CLEAN.replace(good, bad)), (expected, vec![named.into()]));
    }
}

#[test]
fn an_unusable_file_is_kept_under_another_name() {
    let (folder, library) = empty_library();
    let unusable = [
        ("{\"version\": 1,\n\"speed\": warp}", "line 2 is not valid: expected value"),
        ("{\"theme\": \"dark\"}", "line 1 is not valid: missing field `version`"),
        ("{\"version\": 2}", "the file is from a newer release"),
        ("", "line 1 is not valid"),
    ];
    let kept = unusable.map(|(json, expected)| {
        fs::write(folder.path().join("settings.json"), json).unwrap();
        let Err(Error::SetAside { cause, kept }) = library.settings() else { panic!("{json}") };
        assert!(cause.to_string().starts_with(expected), "{cause}");
        assert_eq!(library.settings().unwrap().0, Settings::default());
        kept
    });
    assert_eq!(kept.map(|path| fs::read_to_string(path).unwrap()), unusable.map(|(json, _)| json));
}

#[test]
fn two_windows_keep_each_others_changes() {
    let (_folder, library) = empty_library();
    let opened = Settings::default();
    let [mut one, mut other] = [opened.clone(), opened.clone()];
    one.speed = Speed::Fast;
    one.players[Seat::A].name = "Ada".into();
    one.recent_names = vec!["Ada".into()];
    other.rounds = 5;
    other.players[Seat::B].name = "Bo".into();
    other.recent_names = vec!["Bo".into()];
    std::thread::scope(|scope| {
        for changed in [&one, &other] {
            scope.spawn(|| library.change_settings(&opened, changed).unwrap());
        }
    });

    let mut saved = library.settings().unwrap().0;
    saved.recent_names.sort();
    assert_eq!((saved.speed, saved.rounds, saved.players), (Speed::Fast, 5, named(["Ada", "Bo"])));
    assert_eq!(saved.recent_names, ["Ada", "Bo"]);
}

#[test]
fn the_card_set_and_the_window_are_read_as_a_release_wrote_them() {
    let json = fs::read_to_string(crate::fixtures::path("v1-settings-desktop.json")).unwrap();
    let expected = Settings {
        card_set: Some(r"C:\Spiele\Köhler.csv".into()),
        window_size: Some([1000, 600]),
        maximised: true,
        fullscreen: true,
        ..Settings::default()
    };
    assert_eq!(read(&json), (expected, Vec::new()));
}

#[test]
fn a_whole_number_may_have_a_decimal_point() {
    let pointed = CLEAN.replace(": 1,", ": 1.0,").replace(": 5,", ": 5.0,");
    assert_eq!(read(&pointed), read(CLEAN));
    let (settings, bad) = read(&CLEAN.replace(": 1,", ": \"one\","));
    assert_eq!((settings, bad), (read(CLEAN).0, vec![r#""version": "one""#.into()]));
}

#[cfg(unix)]
#[test]
fn a_linked_file_stays_a_link_whether_or_not_it_exists_yet() {
    let (folder, library) = empty_library();
    let [link, real] = ["settings.json", "dotfile.json"].map(|name| folder.path().join(name));
    std::os::unix::fs::symlink("dotfile.json", &link).unwrap();
    for rounds in [5, 6] {
        library.save_settings(&Settings { rounds, ..Settings::default() }).unwrap();
        assert!(link.is_symlink());
        assert!(fs::read_to_string(&real).unwrap().contains(&format!("\"rounds\": {rounds}")));
    }
}
