//! The log and the timeline, through the real program.

#![cfg(test)]

mod common;

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::tempdir;

use self::common::{RULES, fixture, program, unfinished};

const CRATES: [&str; 5] = ["omg_deck", "omg_market", "omg_production", "omg_scorer", "omg_turn"];
/// The log warns with these words when an actor is slow to answer. On a busy machine, a game with
/// no fault can cause that warning too.
const SLOW: &str = "still waiting";

fn log_of(command: &mut Command, filter: &str) -> String {
    let run = command.env("RUST_LOG", filter).assert().success();
    let log = String::from_utf8(run.get_output().stderr.clone()).unwrap();
    let is_timed = |line: &str| line.starts_with("Took ") || line.contains(SLOW);
    log.lines().filter(|line| !is_timed(line)).map(|line| format!("{line}\n")).collect()
}

fn replayed(record: &Path, filter: &str) -> String {
    log_of(program().arg("replay").arg(record), filter)
}

fn simulation(rules: &str) -> Command {
    let mut command = program();
    command.args([
        "simulate",
        "--actors",
        "--games=4",
        "--threads=2",
        "--players=normal,random",
        "--rules",
        rules,
    ]);
    command
}

#[test]
fn each_actor_can_be_followed_alone_in_short_lines() {
    for (rules, name) in RULES.into_iter().flat_map(|rules| CRATES.map(|name| (rules, name))) {
        let filter = format!("{name}=debug");
        for log in [log_of(&mut simulation(rules), &filter), replayed(&fixture(rules), &filter)] {
            assert!(log.contains(" took_us="), "{name} says how long it took");
            for line in log.lines() {
                let (scene, said) = line.split_once(": ").unwrap();
                assert!(
                    [name, " game=", " round=", " phase="].iter().all(|part| scene.contains(part)),
                    "{line}"
                );
                assert!(!said.is_empty() && line.chars().count() <= 200, "{line}");
            }
        }
    }
}

#[test]
fn at_info_a_round_is_a_story_of_about_twenty_lines() {
    for rules in RULES {
        let log = replayed(&fixture(rules), "info");
        let round = log
            .lines()
            .filter(|line| line.contains(" round=6 "))
            .map(|line| line.split_once(' ').unwrap().1);
        let round: Vec<_> = round.collect();
        assert!((15..=25).contains(&round.len()));
        insta::assert_snapshot!(rules, round.join("\n"));
    }
}

#[test]
fn a_failed_build_gives_its_card_and_its_cost_only_at_trace() {
    let count = |log: &str, words| log.lines().filter(|line| line.contains(words)).count();
    let [public, secret] = ["debug", "trace"].map(|level| replayed(&fixture("digital"), level));
    let failures = count(&public, "did not build");
    assert!(failures > 0 && count(&public, "unbuilt=") == 0);
    let told = secret.lines().filter(|line| line.contains(" unbuilt=") && line.contains(" cost="));
    assert_eq!(told.count(), failures);
}

#[test]
fn only_the_past_is_marked_as_replayed() {
    assert!(
        replayed(&fixture("digital"), "info").lines().all(|line| line.contains("replayed=true"))
    );
    assert!(!log_of(&mut simulation("digital"), "debug").contains("replayed"));
}

#[test]
fn json_has_one_flat_object_for_each_line_of_text() {
    let json =
        log_of(program().args(["replay", "--log-format=JSON"]).arg(fixture("digital")), "debug");
    let lines: Vec<Value> = json.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines.len(), replayed(&fixture("digital"), "debug").lines().count());
    let idle = lines.iter().find(|line| line["round"] == 6 && line["message"] == "idle").unwrap();
    assert_eq!(
        [&idle["seat"], &idle["building"], &idle["missing"]],
        ["a", "Window Manufacturer", "2 wood"]
    );
}

#[test]
fn no_log_level_shows_the_secrets_of_an_unfinished_game() {
    let folder = tempdir().unwrap();
    for rules in RULES {
        assert!(replayed(&fixture(rules), "trace").contains("decides commit="));
        let log = replayed(&unfinished(&folder, rules, 20), "trace");
        assert!(log.contains("DEBUG") && !log.contains("TRACE") && !log.contains("commit="));
    }
}

#[test]
fn nothing_that_may_be_shared_during_a_game_has_its_running_score() {
    let folder = tempdir().unwrap();
    assert!(replayed(&fixture("digital"), "omg_scorer=trace").contains(" vp="));
    let record = unfinished(&folder, "digital", 20);
    let timeline = folder.path().join("trace.json");
    let log = log_of(program().arg("replay").arg(record).arg("--trace").arg(&timeline), "trace");
    let timeline = fs::read_to_string(timeline).unwrap();
    for shared in [log, timeline] {
        let tallies = Vec::from_iter(shared.lines().filter(|line| line.contains("tally")));
        assert!(!tallies.is_empty() && !tallies.concat().contains("vp"), "{tallies:#?}");
    }
}

#[test]
fn the_computer_gives_its_leading_choices_only_where_secrets_are_allowed() {
    assert!(
        log_of(&mut simulation("digital"), "omg_strategy=trace")
            .contains("leading choice rank=2 plan=")
    );
    assert_eq!(log_of(&mut simulation("digital"), "omg_strategy=debug"), "");
}

/// Checks that each track's slices nest in time and that each arrow joins two of them, as a viewer
/// needs. Gives the tracks between which arrows run, and the slices that never ended.
fn check_timeline(trace: &Path) -> (BTreeSet<[String; 2]>, Vec<String>) {
    let text = fs::read_to_string(trace).unwrap();
    assert!(!text.contains("decides"), "a trace file holds no secret");
    let mut events: Vec<Value> = serde_json::from_str(&text).unwrap();
    events.sort_by(|a, b| a["ts"].as_f64().unwrap().total_cmp(&b["ts"].as_f64().unwrap()));
    let mut tracks = HashMap::<_, (String, Vec<String>)>::new();
    let mut tails = HashMap::new();
    let mut arrows = BTreeSet::new();
    for event in events.into_iter().filter(|event| event["name"] != SLOW) {
        let (actor, open) = tracks.entry(event["tid"].as_u64()).or_default();
        match event["ph"].as_str().unwrap() {
            "M" => *actor = event["args"]["name"].as_str().unwrap().into(),
            "B" => open.push(format!("{actor}: {}", event["name"].as_str().unwrap())),
            "E" => assert!(open.pop().is_some()),
            "s" => _ = tails.insert(event["id"].as_u64(), actor.clone()),
            "f" => _ = arrows.insert([tails.remove(&event["id"].as_u64()).unwrap(), actor.clone()]),
            _ => {}
        }
        assert!(
            open.len() <= 2
                && (!open.is_empty() || ["M", "E"].map(Value::from).contains(&event["ph"])),
            "{event}"
        );
    }
    (arrows, tracks.into_values().flat_map(|(_, open)| open).collect())
}

#[test]
fn a_timeline_has_a_track_for_each_actor_and_an_arrow_for_each_message() {
    let folder = tempdir().unwrap();
    let trace = folder.path().join("trace.json");
    let arrows = ["deck", "market", "resolver", "scorer"].map(|to| ["turn", to].map(String::from));
    for rules in RULES {
        let mut replay = program();
        replay.env("RUST_LOG", "trace").arg("replay").arg(fixture(rules));
        for mut command in [replay, simulation(rules)] {
            command.arg("--trace").arg(&trace).assert().success();
            assert_eq!(check_timeline(&trace), (arrows.clone().into(), vec![]));
        }
    }
}

#[test]
fn a_hang_names_its_actor_and_leaves_a_whole_timeline_when_it_is_killed() {
    let folder = tempdir().unwrap();
    let trace = folder.path().join("trace.json");
    let mut replay = std::process::Command::new(env!("CARGO_BIN_EXE_oh-my-goods"));
    replay.env("RUST_LOG", "warn").args(["replay", "--stall=market"]).arg(fixture("digital"));
    let mut child = replay
        .arg("--trace")
        .arg(&trace)
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    let warning = lines.find(|line| line.contains("who=turn")).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(
        warning.ends_with("round=1 phase=preparation: still waiting who=turn on=market ask=reveal")
    );
    let text = fs::read_to_string(trace).unwrap();
    let events: Vec<Value> = serde_json::from_str(&text).unwrap();
    assert!(events.iter().any(|event| event["name"] == "round 1: preparation"));
}

#[test]
fn a_trace_never_replaces_a_saved_game() {
    let folder = tempdir().unwrap();
    let game = unfinished(&folder, "digital", 3);
    let before = fs::read(&game).unwrap();
    program().arg("replay").arg(&game).arg("--trace").arg(&game).assert().code(2).stderr(format!(
        "error: cannot write {}: the saved game names the same file\n",
        game.display()
    ));
    assert_eq!(fs::read(&game).unwrap(), before);
}

#[test]
fn a_simulations_timeline_shows_its_rounds_without_another_flag() {
    let folder = tempdir().unwrap();
    let timeline = folder.path().join("timeline.json");
    program().args(["simulate", "--games=1", "--trace"]).arg(&timeline).assert().success();
    assert!(fs::read_to_string(timeline).unwrap().contains("round"));
}
