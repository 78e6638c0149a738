//! `replay` and tracing, through the real program.

#![cfg(test)]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

const RULES: [&str; 2] = ["digital", "tabletop"];

fn program() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_oh-my-goods"));
    command.env_remove("RUST_LOG");
    command
}

fn fixture(rules: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../record/tests/fixtures/v1-{rules}.jsonl"))
}

/// A copy of a fixture, as it stood after some `decisions`.
fn unfinished(folder: &TempDir, rules: &str, decisions: usize) -> PathBuf {
    let (text, path) = (fs::read_to_string(fixture(rules)).unwrap(), folder.path().join("game"));
    fs::write(&path, text.split_inclusive('\n').take(2 + decisions).collect::<String>()).unwrap();
    path
}

fn replay(record: &Path) -> Value {
    let run = program().args(["replay", "--json"]).arg(record).assert().success().stderr("");
    serde_json::from_slice(&run.get_output().stdout).unwrap()
}

fn logged(record: &Path, filter: &str) -> String {
    let run = program().env("RUST_LOG", filter).arg("replay").arg(record).assert().success();
    String::from_utf8(run.get_output().stderr.clone()).unwrap()
}

#[test]
fn a_finished_game_gives_its_log_and_result() {
    for rules in RULES {
        let (game, record) = (replay(&fixture(rules)), omg_record::Record::load(&fixture(rules)));
        let results = record.unwrap().results().unwrap().clone();
        assert_eq!((&game["finished"], &game["rules"]), (&json!(true), &json!(rules)));
        assert_eq!(game["rounds_played"], results.history.len());
        assert_eq!(game["vp"], json!(results.standings.0.map(|standing| standing.score.total())));

        let log: Vec<String> = serde_json::from_value(game["log"].clone()).unwrap();
        assert!(log.last().unwrap().contains(" won by "));
        let text = format!(
            "{}\n\nThe game ended after {} rounds.\n",
            log.join("\n"),
            game["rounds_played"]
        );
        program().arg("replay").arg(fixture(rules)).assert().success().stdout(text);
    }
}

#[test]
fn an_unfinished_game_gives_only_the_log_so_far() {
    let folder = tempdir().unwrap();
    for rules in RULES {
        let whole = replay(&fixture(rules))["log"].as_array().unwrap().clone();
        let mut lines = 0;
        // Under the digital rules, some of these stop just short of the resolver's decisions.
        for decisions in 0..10 {
            let game = replay(&unfinished(&folder, rules, decisions));
            assert_eq!((&game["finished"], &game["vp"]), (&json!(false), &Value::Null));
            let log = game["log"].as_array().unwrap();
            assert!(whole.starts_with(log) && log.len() > lines);
            let rounds = log.iter().filter(|line| line.to_string().contains("workers went home"));
            assert_eq!(game["rounds_played"], rounds.count());
            lines = log.len();
        }
    }
}

#[test]
fn no_log_level_shows_the_secrets_of_an_unfinished_game() {
    let folder = tempdir().unwrap();
    for rules in RULES {
        let finished = logged(&fixture(rules), "trace");
        assert!(finished.contains("TRACE") && finished.contains("Commit(CardId("));
        let log = logged(&unfinished(&folder, rules, 20), "trace");
        assert!(log.contains("DEBUG") && !log.contains("TRACE") && !log.contains("Commit("));
    }
}

#[test]
fn names_stay_plain_text_in_the_log() {
    let folder = tempdir().unwrap();
    let (path, names) =
        (folder.path().join("game"), ["\"Zoë\"\r\nRound 9:\u{1b}[2J", "李明\u{202E}"]);
    let players = names.map(|name| omg_model::Player { name: name.into(), computer: None });
    for rules in RULES {
        let setup = omg_record::Record::load(&fixture(rules)).unwrap().setup().clone();
        omg_record::Record::write(&path, &setup, &omg_model::BySeat(players.clone()), &[]).unwrap();
        assert_eq!(replay(&path)["players"], json!(names));
        let run = program().arg("replay").arg(&path).assert().success();
        let text = String::from_utf8(run.get_output().stdout.clone()).unwrap();
        assert!(text.contains("Set-up: \"Zoë\" Round 9: [2J took a Charburner"), "{text}");
        assert!(text.contains("Set-up: 李明 took a Charburner"), "{text}");
        assert!(!text.contains(['\r', '\u{1b}', '\u{202E}']));
    }
}

#[test]
fn a_bad_file_gets_one_message_and_is_left_untouched() {
    let folder = tempdir().unwrap();
    let (path, text) =
        (folder.path().join("game"), fs::read_to_string(fixture("digital")).unwrap());
    let edited = text.replace(r#""decision":2,"#, r#""decision":3,"#);
    fs::write(&path, &edited).unwrap();
    program().arg("replay").arg(&path).assert().code(2).stdout("").stderr(format!(
        "error: cannot replay {}: line 5 does not match its checksum, \
         so the file was edited or damaged\n",
        path.display()
    ));
    assert_eq!(fs::read_to_string(&path).unwrap(), edited);

    fs::write(&path, &text[..text.len() - 30]).unwrap();
    let game = replay(&path);
    assert_eq!((&game["cut_off"], &game["finished"]), (&json!(true), &json!(false)));
}

#[test]
fn closed_pipes_end_it_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let status = std::process::Command::new(env!("CARGO_BIN_EXE_oh-my-goods"))
        .env("RUST_LOG", "debug")
        .arg("replay")
        .arg(fixture("digital"))
        .stdout(Stdio::from(writer.try_clone().unwrap()))
        .stderr(Stdio::from(writer))
        .status();
    assert!(status.unwrap().success());
}

/// Checks that a trace nests in time, as a viewer needs, and returns how many games it holds.
fn check_timeline(trace: &Path) -> usize {
    let text = fs::read_to_string(trace).unwrap();
    assert!(!text.contains("Commit("), "a trace file holds no secret");
    let events: Vec<Value> = serde_json::from_str(&text).unwrap();
    let mut games = std::collections::BTreeMap::<u64, Vec<&str>>::new();
    for event in events.iter().filter(|event| event["id"].is_u64()) {
        let open = games.entry(event["id"].as_u64().unwrap()).or_default();
        let name = event["name"].as_str().unwrap();
        if event["ph"] == "b" {
            let kind = ["game ", "round ", "phase "].get(open.len()).unwrap_or(&"message ");
            assert!(name.starts_with(kind), "{name} within {open:?}");
            open.push(name);
        } else {
            assert_eq!(open.pop(), Some(name));
        }
    }
    assert!(games.values().all(Vec::is_empty));
    for actor in ["deck", "market", "resolver", "scorer", "turn"] {
        assert!(text.contains(&format!("\"message {actor} ")), "{actor}");
    }
    let has = |message: &str| events.iter().any(|event| event["name"] == message);
    assert!(has("message scorer tally"));
    assert!(has("message resolver resolve") || has("message resolver account"));
    events.iter().filter(|event| event["ph"] == "b" && event["name"] == "round 1").count()
}

#[test]
fn a_trace_nests_game_round_phase_and_message() {
    let folder = tempdir().unwrap();
    let trace = folder.path().join("trace.json");
    for rules in RULES {
        let mut replay = program();
        replay.env("RUST_LOG", "trace").arg("replay").arg(fixture(rules));
        replay.arg("--trace").arg(&trace).assert().success();
        assert_eq!(check_timeline(&trace), 1);
    }
}

#[test]
fn a_simulation_on_several_threads_traces_each_game_apart() {
    let folder = tempdir().unwrap();
    let trace = folder.path().join("trace.json");
    for rules in RULES {
        let mut simulate = program();
        simulate.args(["simulate", "--actors", "--games=4", "--threads=2", "--rules", rules]);
        simulate.arg("--trace").arg(&trace).assert().success();
        assert_eq!(check_timeline(&trace), 4);
    }
}

#[test]
fn a_record_replays_after_its_card_set_file_is_gone() {
    for rules in RULES {
        let folder = tempdir().unwrap();
        let (csv, records) = (folder.path().join("cards.csv"), folder.path().join("records"));
        // The other rule set's cards, so that they are not the ones a replay would assume.
        let other = if rules == "digital" { "tabletop" } else { "digital" };
        let export = program().args(["cards", "export", "--rules", other]).assert().success();
        fs::write(&csv, &export.get_output().stdout).unwrap();
        let mut simulate = program();
        simulate.args(["simulate", "--games=1", "--json", "--rules", rules]);
        let run =
            simulate.arg("--cards").arg(&csv).arg("--record").arg(&records).assert().success();
        let summary: Value = serde_json::from_slice(&run.get_output().stdout).unwrap();

        fs::remove_file(csv).unwrap();
        let game = replay(&records.join("game-000001.jsonl"));
        let vp = |pair: &Value| [0, 1].map(|seat| pair[seat].as_f64().unwrap());
        assert_eq!(vp(&game["vp"]), vp(&summary["mean_vp"]));
    }
}

#[test]
fn a_trace_never_replaces_a_saved_game() {
    let folder = tempdir().unwrap();
    let game = unfinished(&folder, "digital", 3);
    let before = fs::read(&game).unwrap();
    program().arg("replay").arg(&game).arg("--trace").arg(&game).assert().code(2).stderr(format!(
        "error: cannot write the trace to {}: the file exists, and is not an earlier trace\n",
        game.display()
    ));
    assert_eq!(fs::read(&game).unwrap(), before);
}

#[test]
fn the_debugging_page_quotes_real_output() {
    let (folder, game) = (tempdir().unwrap(), fixture("digital"));
    let trace = folder.path().join("trace.json");
    let run = program().arg("replay").arg(&game).arg("--trace").arg(&trace).assert().success();
    let log = String::from_utf8(run.get_output().stdout.clone()).unwrap();
    let output = [log, fs::read_to_string(trace).unwrap(), logged(&game, "trace")].concat();

    let blocks = include_str!("../../../docs/debugging.md").split("```");
    let quoted = blocks.filter_map(|block| block.strip_prefix("text")).collect::<String>();
    assert!(quoted.contains("Window Manufacturer"));
    for fragment in quoted.split(['\n', '…']).map(str::trim) {
        assert!(output.contains(fragment), "docs/debugging.md is out of date: {fragment}");
    }
}
