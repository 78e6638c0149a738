//! `export` and `position`, through the real program.

#![cfg(test)]

mod common;

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use omg_model::{BySeat, Player};
use omg_record::Record;
use serde_json::Value;
use tempfile::tempdir;

use self::common::{RULES, fixture, program, unfinished};

/// The rows, and the warnings.
fn export(path: &Path) -> (Vec<HashMap<String, String>>, String) {
    let run = program().arg("export").arg(path).assert().success();
    let mut reader = csv::Reader::from_reader(&run.get_output().stdout[..]);
    (
        reader.deserialize().map(Result::unwrap).collect(),
        String::from_utf8_lossy(&run.get_output().stderr).into(),
    )
}

#[test]
fn a_simulations_records_export_as_its_own_rows_and_more() {
    for rules in RULES {
        let folder = tempdir().unwrap();
        let mut simulate = program();
        simulate.current_dir(&folder).args([
            "simulate",
            "--games=1",
            "--players=normal,random",
            "--rules",
            rules,
        ]);
        simulate.args(["--record=games", "--csv=own.csv"]).assert().success();
        let run =
            program().current_dir(&folder).args(["export", "."]).assert().success().stderr("");
        let (own, exported) = (
            fs::read_to_string(folder.path().join("own.csv")).unwrap(),
            String::from_utf8_lossy(&run.get_output().stdout),
        );
        assert_eq!(own.lines().count(), exported.lines().count());
        assert!(
            own.lines()
                .zip(exported.lines())
                .all(|(own, exported)| exported.starts_with(&format!("{own},")))
        );
    }
}

#[test]
fn what_a_record_does_not_say_is_blank() {
    let (rows, _) = export(&fixture("digital"));
    assert_eq!(rows.len(), 16);
    assert!(
        rows.iter()
            .all(|row| ["level", "seconds", "aids", "advice_opened"].map(|column| &row[column])
                == [""; 4])
    );
    let failure = rows.iter().find(|row| row["round"] == "6" && row["name"] == "Ada").unwrap();
    assert!((0.01..0.99).contains(&failure["start_chance"].parse::<f64>().unwrap()));
    assert_eq!([&failure["coins_produced"], &failure["pay_chance"]], ["0", "1.0000"]);
}

#[test]
fn a_study_has_its_times_and_aids() {
    let (rows, _) = export(&fixture("observed"));
    assert!(
        rows.iter()
            .filter(|row| row["level"].is_empty())
            .all(|row| row["aids"] == "advice" && !row["seconds"].is_empty())
    );
    let opened: Vec<_> =
        rows.iter().filter(|row| row["advice_opened"] == "true").map(|row| &row["round"]).collect();
    assert_eq!(opened, ["2"]);
    assert!(
        rows.iter().all(|row| (row["result"] == "lost") == row["level"].is_empty()),
        "the person resigned"
    );
}

#[test]
fn unfinished_and_bad_files_are_passed_over_with_a_warning() {
    let folder = tempdir().unwrap();
    unfinished(&folder, "digital", 20);
    fs::write(folder.path().join("notes.JSONL"), "a shopping list").unwrap();
    fs::write(folder.path().join("settings.json"), "{}").unwrap();
    fs::copy(fixture("tabletop"), folder.path().join("whole")).unwrap();
    let (rows, warnings) = export(folder.path());
    assert!(rows.len() == 16 && rows.iter().all(|row| row["game"] == "1"));
    let warnings: Vec<_> = warnings.lines().collect();
    assert!(
        matches!(warnings[..], [first, second] if first.contains("unfinished") && second.contains("notes.JSONL"))
    );
    program().arg("export").arg(folder.path().join("typo")).assert().code(2).stdout("");
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let (folder, record) = (tempdir().unwrap(), Record::load(&fixture("digital")).unwrap());
    let mut game = omg_turn::Game::for_replay(record.setup());
    record.decisions().iter().for_each(|command| game.replay(command).unwrap());
    let (path, decisions) = (folder.path().join("game"), game.take_report().decisions);
    for (name, cell) in
        [("\t=1+1", "'=1+1"), ("@Ada", "'@Ada"), ("3-4", "'3-4"), ("Zoë, \"Z\"\n", "Zoë, \"Z\"")]
    {
        let players = BySeat([name; 2].map(|name| Player { name: name.into(), computer: None }));
        Record::write(&path, record.setup(), &players, &decisions).unwrap();
        assert_eq!(export(&path).0[0]["name"], cell);
    }
}

#[test]
fn each_position_of_a_game_resolves_as_it_did_there() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("bug.toml");
    let json = |run: assert_cmd::assert::Assert| {
        serde_json::from_slice::<Value>(&run.success().get_output().stdout).unwrap()
    };
    for game in ["digital", "digital-small-deck"].map(fixture) {
        let summaries = json(program().args(["summary", "--json"]).arg(&game).assert());
        for (round, (place, seat)) in
            (1..=8).flat_map(|round| [(round, (0, "A")), (round, (1, "b"))])
        {
            let mut position = program();
            let run = position
                .arg("position")
                .arg(&game)
                .args(["--round", &round.to_string(), "--seat", seat])
                .assert();
            fs::write(&file, &run.success().get_output().stdout).unwrap();
            let resolved = json(program().args(["resolve", "--json"]).arg(&file).assert());
            let shown = summaries["rounds"][round - 1]["lines"][place].as_array().unwrap();
            for line in
                resolved["summary"].as_array().unwrap().iter().map(|line| line.as_str().unwrap())
            {
                let paid = line
                    .strip_prefix("Paid a cost")
                    .map(|paid| paid.split(" with ").nth(1).unwrap().split(',').next().unwrap());
                let is_shown = |shown: &Value| {
                    paid.map_or(shown == line, |paid| {
                        shown.to_string().contains(&format!("paying {paid}."))
                    })
                };
                assert!(
                    line.starts_with("Could not pay") || shown.iter().any(is_shown),
                    "{line} in {shown:?}"
                );
            }
        }
    }
}

#[test]
fn no_position_is_taken_from_an_unfinished_game() {
    let folder = tempdir().unwrap();
    let mut position = program();
    let run = position
        .arg("position")
        .arg(unfinished(&folder, "digital", 20))
        .args(["--round=1", "--seat=a"])
        .assert();
    assert!(
        String::from_utf8_lossy(&run.code(2).stdout("").get_output().stderr)
            .contains("still secret")
    );
}
