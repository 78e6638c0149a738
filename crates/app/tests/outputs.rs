//! An output replaces an earlier output of its own kind, and nothing else.

#![cfg(test)]

#[expect(dead_code, reason = "each test program uses some of it")]
mod common;

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::Stdio;

use assert_cmd::assert::Assert;
use tempfile::{TempDir, tempdir};
use walkdir::WalkDir;

use crate::common::{fixture, program};

const EVERY_OUTPUT: &str = "--csv rows.csv --record games --trace trace.json";

fn simulate(folder: &TempDir, flags: &str) -> Assert {
    let line = format!("simulate --games 2 --actors {flags}");
    program().current_dir(folder).args(line.split(' ')).assert()
}

fn contents(folder: &TempDir) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let paths = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    paths.map(|path| (path.clone(), fs::read(path).ok())).collect()
}

/// Nothing may be changed or made, not even by the flags that were good.
fn assert_refused(folder: &TempDir, flags: &str, cause: &str) {
    let before = contents(folder);
    let refusal = simulate(folder, flags).code(2);
    let message = String::from_utf8_lossy(&refusal.get_output().stderr);
    assert!(message.contains(cause), "{flags}: {message}");
    assert!(contents(folder) == before, "{flags} changed a file");
}

#[test]
fn a_script_can_be_run_twice() {
    let folder = tempdir().unwrap();
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    let [first, other, again] = [1, 2, 1].map(|seed| {
        simulate(&folder, &format!("--seed {seed} {EVERY_OUTPUT}")).success();
        read("rows.csv")
    });
    assert!(first == again && first != other);
}

#[test]
fn no_output_replaces_a_file_of_another_kind() {
    let earlier = tempdir().unwrap();
    simulate(&earlier, EVERY_OUTPUT).success();
    let read = |name| fs::read(earlier.path().join(name)).unwrap();
    let printed = |command: &mut assert_cmd::Command| command.output().unwrap().stdout;
    let files = [
        ("table of results", read("rows.csv")),
        ("simulated game", read("games/game-000001.jsonl")),
        ("trace", read("trace.json")),
        ("person's game", fs::read(fixture("digital")).unwrap()),
        ("card set", printed(program().args(["cards", "export"]))),
        ("study", printed(program().arg("export").arg(fixture("digital")))),
        ("list", b"[\n  1\n]\n".into()),
        ("picture", b"\x89PNG\r\n".into()),
    ];
    for (kind, path) in [
        ("table of results", "rows.csv"),
        ("simulated game", "games/game-000002.jsonl"),
        ("trace", "trace.json"),
    ] {
        for (_, bytes) in files.iter().filter(|(other, _)| *other != kind) {
            let folder = tempdir().unwrap();
            fs::create_dir(folder.path().join("games")).unwrap();
            fs::write(folder.path().join(path), bytes).unwrap();
            assert_refused(&folder, EVERY_OUTPUT, &format!("is not an earlier {kind}"));
        }
    }
}

#[test]
fn two_flags_cannot_name_one_file() {
    let folder = tempdir().unwrap();
    let at = |name| Path::join(folder.path(), name);
    fs::write(at("box.csv"), program().args(["cards", "export"]).output().unwrap().stdout).unwrap();
    fs::hard_link(at("box.csv"), at("link.csv")).unwrap();
    fs::write(at("empty"), "").unwrap();
    for name in ["box.csv", "./box.csv", "link.csv"] {
        assert_refused(&folder, &format!("--cards box.csv --csv {name}"), "--cards names the same");
    }
    assert_refused(&folder, "--csv empty --trace ./empty", "--trace names the same");
    assert_refused(&folder, "--csv new --trace ./new", "--trace names the same");
}

#[test]
fn an_output_that_somebody_has_typed_into_is_not_replaced() {
    let earlier = tempdir().unwrap();
    simulate(&earlier, EVERY_OUTPUT).success();
    let read = |name| fs::read_to_string(earlier.path().join(name)).unwrap();
    let (rows, game) = (read("rows.csv"), read("games/game-000001.jsonl"));
    let (last, end) = (rows.lines().last().unwrap(), rows.lines().count() + 1);
    for (path, text, cause) in [
        ("rows.csv", format!("{rows}Total,,,,,,,,,,,,,,412,,,\n"), format!("row {end} ")),
        ("rows.csv", format!("{rows}{last}\n"), format!("row {end} ")),
        ("rows.csv", rows.replacen("\n1,", "\nchecked by Ada\n1,", 1), "row 2 ".into()),
        ("rows.csv", rows.replacen(",won\n", ",won by luck\n", 1), "row ".into()),
        ("games/game-000001.jsonl", format!("{game}A close game."), "simulated game".into()),
    ] {
        let folder = tempdir().unwrap();
        fs::create_dir(folder.path().join("games")).unwrap();
        fs::write(folder.path().join(path), text).unwrap();
        assert_refused(&folder, EVERY_OUTPUT, &cause);
    }
}

#[test]
fn a_run_that_is_killed_leaves_the_earlier_table_and_nothing_else() {
    let folder = tempdir().unwrap();
    simulate(&folder, "--csv rows.csv").success();
    let before = contents(&folder);
    let mut endless = std::process::Command::new(program().get_program())
        .args("simulate --games 100000000 --actors --csv rows.csv".split(' '))
        .current_dir(&folder)
        .env("RUST_LOG", "info")
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // Its first line of log shows that it has begun to play.
    BufReader::new(endless.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap();
    endless.kill().and_then(|()| endless.wait()).unwrap();
    assert!(contents(&folder) == before);
}

#[cfg(unix)]
#[test]
fn a_table_is_replaced_behind_its_link_and_keeps_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempdir().unwrap();
    let [real, link] = ["real.csv", "link.csv"].map(|name| folder.path().join(name));
    simulate(&folder, "--csv real.csv").success();
    let before = fs::read(&real).unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&real, &link).unwrap();
    simulate(&folder, "--seed 5 --csv link.csv").success();
    assert!(link.is_symlink() && fs::read(&real).unwrap() != before);
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}
