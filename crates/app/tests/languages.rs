//! `--lang`, through the real program.

#![cfg(test)]

#[expect(dead_code, reason = "only some of it is needed here")]
mod common;

use std::ffi::OsStr;

use self::common::{fixture, program};

const POSITION: &str = r#"unseen = { wood = 24, grain = 14 }
market = ["grain", "grain", "wool"]
hand = ["grain"]

[[building]]
name = "Mill"
needs = { grain = 3, wool = 1 }
staff = "efficient""#;

#[test]
fn only_the_flag_changes_the_language_and_never_that_of_json() {
    let folder = tempfile::tempdir().unwrap();
    let position = folder.path().join("mill.toml");
    let record = fixture("digital");
    std::fs::write(&position, POSITION).unwrap();
    for (command, file, english, german) in [
        ("replay", &record, "Round 1: ", "Runde 1: "),
        ("summary", &record, "Charburner", "Köhlerei"),
        ("review", &record, "Round 1, ", "Runde 1"),
        ("resolve", &position, "2 flour", "2 Mehl"),
        ("odds", &position, "100.0%", "100,0\u{a0}%"),
    ] {
        let run = |flags: &[&str]| {
            let mut program = program();
            program.args([OsStr::new(command), file.as_os_str()]).args(flags);
            program.envs([("LANGUAGE", "de"), ("LC_ALL", "de_DE.UTF-8")]);
            String::from_utf8(program.assert().success().get_output().stdout.clone()).unwrap()
        };
        let plain = run(&[]);
        let translated = run(&["--lang", "DE"]);
        assert!(plain.contains(english) && !plain.contains(german), "{plain}");
        assert!(translated.contains(german) && !translated.contains(english), "{translated}");
        assert_eq!(run(&["--json", "--lang", "de"]), run(&["--json"]), "{command}");
    }
}

#[test]
fn traces_stay_in_english() {
    let mut replay = program();
    replay.args(["replay", "--lang", "de"]).arg(fixture("digital")).env("RUST_LOG", "info");
    let traces = String::from_utf8(replay.assert().success().get_output().stderr.clone()).unwrap();
    assert!(traces.contains("Charburner") && !traces.contains("Köhlerei"), "{traces}");
}
