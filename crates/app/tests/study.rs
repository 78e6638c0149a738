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
        let own = fs::read_to_string(folder.path().join("own.csv")).unwrap();
        let exported = String::from_utf8_lossy(&run.get_output().stdout);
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
    let folder = tempdir().unwrap();
    let record = Record::load(&fixture("digital")).unwrap();
    let mut game = omg_turn::Game::for_replay(record.setup());
    record.decisions().iter().for_each(|command| game.replay(command).unwrap());
    let path = folder.path().join("game");
    let decisions = game.take_report().decisions;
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
                let coins = line.strip_prefix("Coins: ").and_then(|it| it.split_once(" → "));
                let earned = coins
                    .map(|(had, has)| has.parse::<u32>().unwrap() - had.parse::<u32>().unwrap());
                let is_shown = |shown: &Value| match (paid, earned) {
                    (Some(paid), _) => shown.to_string().contains(&format!("Paid {paid} (")),
                    (_, Some(earned)) => shown.to_string().contains(&format!(", earned {earned},")),
                    _ => shown == line,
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

#[test]
fn a_game_has_one_id_in_every_copy_and_counts_once() {
    let folder = tempdir().unwrap();
    let text = fs::read_to_string(fixture("digital")).unwrap().replace('\r', "");
    fs::write(folder.path().join("2026-12-21-100000-01.jsonl"), &text).unwrap();
    fs::write(
        folder.path().join("mailed.jsonl"),
        format!("\u{feff}{}", text.replace('\n', "\r\n")),
    )
    .unwrap();
    let (rows, warnings) = export(folder.path());
    assert!(rows.len() == 16 && warnings.contains("it is a copy of"), "{warnings}");
    let columns = ["game_id", "started", "rules", "rounds", "ending", "rematch"];
    // Studies keep this id, so it must never change.
    assert_eq!(
        columns.map(|it| &rows[0][it]),
        ["g50a3af420f687a7b", "2026-12-21T10:00:00Z", "digital", "10", "scored", "false"]
    );
    assert_eq!(export(&folder.path().join("mailed.jsonl")).0[0]["game_id"], rows[0]["game_id"]);
    assert!(export(&fixture("digital-small-deck")).0[0]["cards"].starts_with("set-"));
}

#[test]
fn a_resigned_game_is_marked_or_named() {
    assert!(export(&fixture("observed")).0.iter().all(|row| row["ending"] == "resigned"));
    let run = program().arg("export").arg(fixture("by-seat")).assert().code(2);
    let warnings = String::from_utf8_lossy(&run.get_output().stderr);
    assert!(warnings.contains("resigned in round 1"), "{warnings}");
}

#[test]
fn the_rows_judge_as_review_does() {
    for rules in RULES {
        let run = program().args(["review", "--json"]).arg(fixture(rules)).assert().success();
        let review: Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
        let rows = export(&fixture(rules)).0;
        assert!(rows.iter().any(|row| !row["failed_purchase"].is_empty()));
        for row in rows {
            let is_its = |it: &&Value| {
                it["round"] == row["round"].parse::<u64>().unwrap() && it["seat"] == row["seat"]
            };
            let plan = review["rounds"].as_array().unwrap().iter().find(is_its).unwrap();
            let others = review["decisions"].as_array().unwrap().iter().filter(is_its);
            let others = others.fold(0.0, |sum, it| sum + it["loss"].as_f64().unwrap());
            let [loss, coins] = ["loss", "expected_coins"].map(|key| plan[key].as_f64().unwrap());
            let figures = ["loss", "expected_coins", "other_loss"].map(|it| row[it].clone());
            assert_eq!(figures, [loss, coins, others].map(|it| format!("{it:.4}")));
            let best = plan["best"].as_str().unwrap().to_lowercase();
            let parts =
                ["best_worker", "best_mode", "best_purchase"].map(|it| row[it].to_lowercase());
            assert!(parts.iter().all(|part| best.contains(part)), "{parts:?} in {best}");
            assert!(row["failed_purchase"].is_empty() || row["bought"].is_empty());
        }
    }
}

#[test]
fn a_file_for_excel_is_the_same_rows_after_a_mark() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("study.csv");
    let quick = || {
        let mut export = program();
        export.args(["export", "--quick"]).arg(fixture("digital"));
        export
    };
    let printed = quick().output().unwrap().stdout;
    for _ in 0..2 {
        quick().arg("--output").arg(&file).assert().success().stdout("");
        assert_eq!(fs::read(&file).unwrap(), ["\u{feff}".as_bytes(), &printed].concat());
    }
}

#[test]
fn a_computer_that_meets_the_same_deal_twice_counts_once() {
    let folder = tempdir().unwrap();
    let mut simulate = program();
    simulate.current_dir(&folder).args(["simulate", "--games=4", "--players=greedy,greedy"]);
    simulate.arg("--record=games").assert().success();
    let files = fs::read_dir(folder.path().join("games")).unwrap();
    let seeds = files.map(|file| Record::load(&file.unwrap().path()).unwrap().setup().seed);
    assert_eq!(
        std::collections::HashSet::<_>::from_iter(seeds).len(),
        2,
        "each deal is played twice"
    );

    let mut study = program();
    let run = study.args(["study", "--json", "--by=level"]).arg(folder.path()).assert().success();
    let table: Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
    assert_eq!(table["conditions"][0]["players"], 4, "two seats of two deals");
}

#[test]
fn a_person_counts_once_under_a_condition() {
    let mut study = program();
    let run =
        study.args(["study", "--json", "--by=level"]).args(RULES.map(fixture)).assert().success();
    let table: Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
    let [people] = &table["conditions"].as_array().unwrap()[..] else { panic!("{table}") };
    assert!(table["mixed"].as_array().unwrap().contains(&"rules".into()));
    assert_eq!([&people["players"], &people["plans"]], [2, 32]);
    let rows = RULES.map(|rules| export(&fixture(rules)).0).concat();
    let mean = rows.iter().map(|row| row["loss"].parse::<f64>().unwrap()).sum::<f64>() / 32.0;
    assert!((people["loss"]["mean"].as_f64().unwrap() - mean).abs() < 0.001);
}

fn study(folder: &Path) -> Value {
    let run = program().args(["study", "--json"]).arg(folder).assert().success();
    serde_json::from_slice(&run.get_output().stdout).unwrap()
}

fn both_conditions() -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/studies/both-conditions")
}

#[test]
fn five_people_under_two_conditions_are_compared_with_themselves() {
    let table = study(&both_conditions());
    let difference = &table["conditions"][1]["difference"];
    assert_eq!([&difference["paired"], &difference["in_both"]], [&Value::from(true), &5.into()]);

    let rows = export(&both_conditions()).0;
    let mean = |name: &str, aids: &str| {
        let own = rows.iter().filter(|row| row["name"] == name && row["aids"] == aids);
        own.clone().map(|row| row["loss"].parse::<f64>().unwrap()).sum::<f64>() / own.count() as f64
    };
    let changes = ["P00", "P01", "P02", "P03", "P04"].map(|it| mean(it, "odds") - mean(it, "none"));
    let middle = changes.iter().sum::<f64>() / 5.0;
    let variance = changes.iter().map(|change| (change - middle).powi(2)).sum::<f64>() / 4.0;
    let t_of_four_degrees = 2.776;
    let high = middle + t_of_four_degrees * (variance / 5.0).sqrt();
    assert!((difference["high"].as_f64().unwrap() - high).abs() < 0.001, "{difference}");
}

#[test]
fn a_rematch_in_another_folder_is_known_by_its_person_its_deal_and_its_start() {
    let folder = tempdir().unwrap();
    for (from, to) in [
        ("none/games/0.jsonl", "later/2026-12-21-110000-01.jsonl"),
        ("odds/games/0.jsonl", "sooner/2026-12-21-100000-01.jsonl"),
        ("none/games/1.jsonl", "later/2026-12-21-120000-01.jsonl"),
    ] {
        let to = folder.path().join(to);
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::copy(both_conditions().join(from), to).unwrap();
    }
    let rows = export(folder.path()).0;
    let rematches = rows.iter().filter(|row| row["rematch"] == "true");
    assert_eq!(
        Vec::from_iter(rematches.map(|row| [&row["name"], &row["aids"]])),
        [["P00", "none"]; 8]
    );
    let table = study(folder.path());
    assert_eq!([&table["rematches"], &table["conditions"][0]["players"]], [1, 1]);
}

#[test]
fn a_workbook_has_the_exports_rows_with_numbers_as_numbers_and_names_as_text() {
    use calamine::{Data, Reader};
    let folder = tempdir().unwrap();
    let original = Record::load(&fixture("digital")).unwrap();
    let players = BySeat(["=1+1", "007"].map(|name| Player { name: name.into(), computer: None }));
    let mut game = omg_turn::Game::for_replay(original.setup());
    original.decisions().iter().for_each(|command| game.replay(command).unwrap());
    let record = folder.path().join("game.jsonl");
    let book = folder.path().join("rows.XLSX");
    Record::write(&record, original.setup(), &players, &game.take_report().decisions).unwrap();
    program().arg("export").arg(&record).arg("--output").arg(&book).assert().success();

    let mut workbook: calamine::Xlsx<_> = calamine::open_workbook(&book).unwrap();
    let sheet = workbook.worksheet_range_at(0).unwrap().unwrap();
    let (rows, _) = export(&record);
    let header = sheet.headers().unwrap();
    assert_eq!((sheet.height(), header.len()), (rows.len() + 1, rows[0].len()));
    for (cells, row) in sheet.rows().skip(1).zip(&rows) {
        let cell = |column: &str| &cells[header.iter().position(|it| it == column).unwrap()];
        assert_eq!(*cell("loss"), Data::Float(row["loss"].parse().unwrap()));
        assert_eq!(*cell("name"), Data::String(row["name"].trim_start_matches('\'').into()));
        assert_eq!(*cell("evaluator"), Data::String(row["evaluator"].clone()));
    }
}

#[test]
fn a_study_of_nothing_but_a_rematch_says_so() {
    let folder = tempdir().unwrap();
    let game = fs::read_to_string(both_conditions().join("none/games/0.jsonl")).unwrap();
    // Two lines of header, and the four decisions of round 1.
    let abandoned = String::from_iter(game.split_inclusive('\n').take(6));
    fs::write(folder.path().join("2026-12-21-100000-01.jsonl"), abandoned).unwrap();
    let again = both_conditions().join("odds/games/0.jsonl");
    fs::copy(again, folder.path().join("2026-12-21-110000-01.jsonl")).unwrap();
    let run = program().arg("study").arg(folder.path()).assert().success();
    let text = String::from_utf8_lossy(&run.get_output().stdout);
    assert!(text.starts_with("No plan is left to compare. Rematches"), "{text}");
}
