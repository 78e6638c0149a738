//! No run destroys a file: whatever is in an output's way is moved aside.

#![cfg(test)]

#[expect(dead_code, reason = "each test program uses some of it")]
mod common;

use std::collections::{BTreeMap, BTreeSet};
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
fn whatever_is_in_the_way_is_kept_under_another_name() {
    let folder = tempdir().unwrap();
    let outputs = [("rows", "csv"), ("trace", "json"), ("plot", "svg")];
    for run in 1..=2 {
        let notes = format!("notes typed before run {run}");
        for (stem, ending) in outputs {
            fs::write(folder.path().join(format!("{stem}.{ending}")), &notes).unwrap();
        }
        simulate(&folder, &format!("{EVERY_OUTPUT} --plot plot.svg")).success();
        for (stem, ending) in outputs {
            let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
            assert_eq!(read(format!("{stem}-earlier-{run}.{ending}")), notes);
            assert_ne!(read(format!("{stem}.{ending}")), notes);
        }
    }
}

#[test]
fn an_earlier_runs_games_go_aside_together_outside_the_folder() {
    let folder = tempdir().unwrap();
    let names = |name| {
        let entries = fs::read_dir(folder.path().join(name)).unwrap();
        BTreeSet::from_iter(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()))
    };
    program()
        .current_dir(&folder)
        .args(["simulate", "--games=5", "--record=games"])
        .assert()
        .success();
    let earlier = names("games");
    fs::copy(fixture("digital"), folder.path().join("games/game-of-the-year.jsonl")).unwrap();
    simulate(&folder, "--record games").success();
    assert_eq!(names("games-earlier-1"), earlier);
    assert_eq!(
        Vec::from_iter(names("games")),
        ["game-000001.jsonl", "game-000002.jsonl", "game-of-the-year.jsonl"]
    );
}

#[test]
fn an_export_of_no_game_is_refused_and_leaves_every_file_as_it_was() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("empty")).unwrap();
    fs::write(folder.path().join("good.csv"), "rows").unwrap();
    let before = contents(&folder);
    for line in ["export empty --output good.csv", "export empty --output new.csv", "study empty"] {
        let run = program().current_dir(&folder).args(line.split(' ')).assert();
        run.code(2).stdout("").stderr("error: found no finished game\n");
        assert!(contents(&folder) == before, "{line}");
    }
}

/// The shell's limit on a file's size stands in for the end of the disk.
#[cfg(unix)]
#[test]
fn a_full_disk_leaves_no_file_behind() {
    let folder = tempdir().unwrap();
    let mut run = assert_cmd::Command::new("sh");
    run.args(["-c", r#"trap "" XFSZ; ulimit -f 1; exec "$0" simulate --games 20 --csv rows.csv"#]);
    run.arg(program().get_program()).current_dir(&folder).assert().code(2);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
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
