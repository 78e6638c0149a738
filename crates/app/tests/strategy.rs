//! `simulate`, `odds` and `review`, through the real program.

#![cfg(test)]

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::tempdir;

const POSITION: &str = r#"market = ["grain", "stone", "clay"]
hand = ["grain"]

[[building]]
name = "Charburner"
needs = { grain = 2, wood = 1 }

[[building]]
name = "Market Office"
gives = "draw"

[[building]]
name = "Glassmaker"
needs = { any = 11 }
"#;

fn program(folder: &Path, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_oh-my-goods"));
    command.env_remove("RUST_LOG").current_dir(folder).args(line.split(' '));
    command
}

fn text(folder: &Path, line: &str) -> String {
    String::from_utf8(program(folder, line).assert().success().get_output().stdout.clone()).unwrap()
}

fn report(folder: &Path, line: &str) -> Value {
    serde_json::from_str(&text(folder, &format!("{line} --json"))).unwrap()
}

fn assert_refused(folder: &Path, line: &str, cause: &str) {
    let run = program(folder, line).assert().code(2).stdout("");
    let message = String::from_utf8_lossy(&run.get_output().stderr);
    assert!(message.contains(cause), "{line}: {message}");
}

#[test]
fn a_simulation_reads_well() {
    insta::assert_snapshot!(text(Path::new("."), "simulate --games 200 --players Greedy,random"));
}

#[test]
fn threads_and_actors_change_nothing_but_the_seed_does() {
    let folder = tempdir().unwrap();
    for rules in ["digital", "tabletop"] {
        let run = |flags: &str| {
            let games = format!("simulate --games 7 --players easy,random --rules {rules}");
            let summary =
                report(folder.path(), &format!("{games} --csv rows --record out {flags}"));
            let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
            (summary, read("rows"), read("out/game-000007.jsonl"))
        };
        let plain = run("--threads 1");
        assert_eq!(plain, run("--threads 3"));
        assert_eq!(plain, run("--actors"));
        assert_ne!(plain.1, run("--seed 1").1);
    }
}

#[test]
fn the_summary_the_rows_and_the_records_tell_of_the_same_games() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    let summary = report(folder, "simulate --games 6 --rounds 5 --csv rows --record out");
    assert_eq!((&summary["games"], &summary["mean_rounds"]), (&json!(6), &json!(5.0)));

    let csv = fs::read_to_string(folder.join("rows")).unwrap();
    let mut rows = csv.lines().map(|line| line.split(',').collect::<Vec<_>>());
    let header = rows.next().unwrap();
    let rows = rows.collect::<Vec<_>>();
    let column = |name| header.iter().position(|heading| *heading == name).unwrap();
    let number = |row: &[&str], name| row[column(name)].parse::<u64>().unwrap();
    assert_eq!(rows.len(), 6 * 5 * 2);
    let bought = rows.iter().filter(|row| !row[column("bought")].is_empty()).count() as u64;
    assert_eq!(bought, summary["builds"].as_u64().unwrap() + summary["hires"].as_u64().unwrap());

    let mut vp = [0; 2];
    let mut wins = [0; 2];
    for row in rows.iter().filter(|row| number(row, "round") == 5) {
        let game = number(row, "game");
        let player = number(row, "player") as usize - 1;
        let seat = usize::from(row[column("seat")] == "b");
        assert_eq!(seat == player, game % 2 == 1, "the players swap seats");
        let path = folder.join(format!("out/game-{game:06}.jsonl"));
        let record = omg_record::Record::load(&path).unwrap();
        let standing = record.results().unwrap().standings.0[seat];
        assert_eq!(number(row, "vp"), u64::from(standing.score.total()));
        let own = rows.iter().filter(|other| other[..3] == row[..3]);
        assert_eq!(
            own.map(|row| number(row, "coins_produced")).sum::<u64>(),
            u64::from(standing.earned)
        );
        vp[player] += standing.score.total();
        wins[player] += u64::from(row[column("result")] == "won");
    }
    assert_eq!(summary["wins"], json!(wins));
    for (player, vp) in vp.into_iter().enumerate() {
        assert!((summary["mean_vp"][player].as_f64().unwrap() - f64::from(vp) / 6.0).abs() < 1e-9);
    }
}

#[test]
fn exported_cards_give_the_same_games_and_a_game_that_cannot_end_is_stopped() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    let games = "simulate --games 4 --rules tabletop";
    fs::write(folder.join("same"), text(folder, "cards export --rules tabletop")).unwrap();
    assert_eq!(report(folder, games), report(folder, &format!("{games} --cards same")));

    // Forty rounds of coal do not pay for seven of these.
    let mut cards = omg_deck::standard_cards(omg_model::RuleSet::Tabletop, 0).cards().to_vec();
    for card in &mut cards {
        card.cost = if card.resource().is_some() { 60 } else { 0 };
    }
    let dear = omg_model::CardSet::new(cards, Vec::new()).unwrap();
    fs::write(folder.join("dear"), omg_files::write_card_set(&dear)).unwrap();
    let summary = report(folder, &format!("{games} --cards dear"));
    assert_eq!((&summary["stopped"], &summary["mean_rounds"]), (&json!(4), &json!(40.0)));
}

#[test]
fn a_bad_simulation_is_refused_with_its_cause() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("file"), "").unwrap();
    for (flags, cause) in [
        ("--games 0", "at least 1"),
        ("--players hard", "two players"),
        ("--players hard,wise", "\"wise\" is not a player"),
        ("--rounds 11", "from 4 to 10"),
        ("--threads 0", "--threads"),
        ("--playouts 0", "--playouts"),
        ("--cards missing.csv", "missing.csv"),
        ("--csv file/rows", "cannot write file/rows"),
        ("--record file", "cannot write file"),
    ] {
        assert_refused(folder.path(), &format!("simulate {flags}"), cause);
    }
}

#[test]
fn odds_are_given_for_each_building_but_the_offices() {
    let folder = tempdir().unwrap();
    let unseen = "unseen = { wood = 24, stone = 15, clay = 15, grain = 14, wool = 16 }\n";
    fs::write(folder.path().join("dawn.toml"), format!("{unseen}{POSITION}")).unwrap();
    let odds = report(folder.path(), "odds dawn.toml");
    let glassmaker = &odds["buildings"][1];
    assert_eq!(glassmaker["name"], "Glassmaker");
    assert!((glassmaker["sloppy"].as_f64().unwrap() - 0.245_201_472).abs() < 1e-9);
    insta::assert_snapshot!(text(folder.path(), "odds dawn.toml"));

    fs::write(folder.path().join("blind.toml"), POSITION).unwrap();
    assert_refused(folder.path(), "odds blind.toml", "blind.toml: the top level has no `unseen`");
}

#[test]
fn only_a_finished_game_is_reviewed() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    text(folder, "simulate --games 1 --rounds 4 --record .");
    insta::assert_snapshot!(text(folder, "review game-000001.jsonl"));
    let review = report(folder, "review game-000001.jsonl");
    assert_eq!(review["rounds"].as_array().unwrap().len(), 8);
    let draw = &review["steps"][0];
    let plan = &review["steps"][1];
    assert!(draw["round"] == 1 && draw["kind"] == "draw" && draw["seat"].is_null());
    assert!(plan["kind"] == "plan" && plan["seat"] == review["rounds"][0]["seat"]);
    assert_eq!(plan["vp"].as_f64().map(f64::abs), review["rounds"][0]["loss"].as_f64());

    let record = fs::read_to_string(folder.join("game-000001.jsonl")).unwrap();
    fs::write(folder.join("begun"), record.split_inclusive('\n').take(6).collect::<String>())
        .unwrap();
    assert_refused(folder, "review begun", "cannot review begun: the game is unfinished");
    assert_refused(folder, "review missing", "cannot review missing");
}
