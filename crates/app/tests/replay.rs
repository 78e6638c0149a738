//! `replay` and `summary`, through the real program.

#![cfg(test)]

mod common;

use std::fs;
use std::path::Path;
use std::process::Stdio;

use serde_json::{Value, json};
use tempfile::tempdir;

use self::common::{RULES, fixture, program, unfinished};

fn replay(record: &Path) -> Value {
    let run = program().args(["replay", "--json"]).arg(record).assert().success().stderr("");
    serde_json::from_slice(&run.get_output().stdout).unwrap()
}

#[test]
fn a_finished_game_gives_its_log_and_result() {
    for rules in RULES {
        let game = replay(&fixture(rules));
        let record = omg_record::Record::load(&fixture(rules));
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
fn names_stay_plain_text_in_the_log() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("game");
    let names = ["\"Zoë\"\r\nRound 9:\u{1b}[2J", "李明\u{202E}"];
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
    let path = folder.path().join("game");
    let text = fs::read_to_string(fixture("digital")).unwrap();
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

#[test]
fn a_record_replays_after_its_card_set_file_is_gone() {
    for rules in RULES {
        let folder = tempdir().unwrap();
        let csv = folder.path().join("cards.csv");
        let records = folder.path().join("records");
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
fn the_summary_of_a_round_has_both_players_side_by_side() {
    let summary =
        |round| program().arg("summary").arg(fixture("digital")).args(["--round", round]).assert();
    insta::assert_snapshot!(
        String::from_utf8(summary("6").success().get_output().stdout.clone()).unwrap()
    );
    summary("9").code(2).stderr("error: round 9 has no summary: the game has 8 so far\n");
}
