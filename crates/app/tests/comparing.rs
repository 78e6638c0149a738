//! `simulate --against` and `--plot`, through the real program.

#![cfg(test)]

use std::fs;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::{TempDir, tempdir};

fn program(folder: &TempDir, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_oh-my-goods"));
    command.current_dir(folder).env_remove("RUST_LOG").args(line.split(' '));
    command
}

fn text(folder: &TempDir, line: &str) -> String {
    String::from_utf8(program(folder, line).assert().success().get_output().stdout.clone()).unwrap()
}

/// With the printed cards, and the same with every Tannery at 1 coin for 9 VP.
fn desk() -> TempDir {
    let folder = tempdir().unwrap();
    let cards = text(&folder, "cards export --rules tabletop");
    let edited = cards.lines().map(|row| {
        let mut cells = Vec::from_iter(row.split(','));
        if cells[0] == "Tannery" {
            cells[3] = "1";
            cells[4] = "9";
        }
        cells.join(",") + "\n"
    });
    fs::write(folder.path().join("a&b.csv"), edited.collect::<String>()).unwrap();
    fs::write(folder.path().join("box.csv"), cards).unwrap();
    folder
}

#[test]
fn a_set_against_itself_shows_no_change() {
    let said = text(&desk(), "simulate --games 60 --cards box.csv --against box.csv");
    assert!(said.ends_with("No change: every figure is the same with both sets.\n"), "{said}");
}

#[test]
fn a_tannery_at_1_coin_for_9_vp_comes_first_on_any_number_of_threads() {
    let folder = desk();
    let [one, two] = [1, 2].map(|threads| {
        text(
            &folder,
            &format!(
                "simulate --games 200 --cards a&b.csv --against box.csv --json --threads {threads}"
            ),
        )
    });
    assert_eq!(one, two);
    let report: Value = serde_json::from_str(&one).unwrap();
    let real = report["changes"].as_array().unwrap().iter().filter(|it| it["verdict"] == "real");
    let first = Vec::from_iter(
        real.take(2)
            .map(|it| (it["subject"].as_str().unwrap(), it["change"].as_f64().unwrap() > 0.0)),
    );
    assert!(first.contains(&("Tannery", true)) && first.contains(&("Score", true)), "{first:?}");
}

#[test]
fn a_few_games_ask_for_more() {
    let said = text(&desk(), "simulate --games 6 --cards a&b.csv --against box.csv");
    assert!(said.contains("more games are needed") && !said.contains(" real "), "{said}");
}

#[test]
fn the_changed_cards_come_first_and_one_that_nobody_buys_is_warned_of() {
    let folder = desk();
    let printed = std::fs::read_to_string(folder.path().join("box.csv")).unwrap();
    let dear = |row: &str| match row.starts_with("Tool Maker") {
        true => format!("{}\n", row.replacen(",4,", ",5,", 1)),
        false => format!("{row}\n"),
    };
    std::fs::write(folder.path().join("dear.csv"), String::from_iter(printed.lines().map(dear)))
        .unwrap();
    let said = text(
        &folder,
        "simulate --games 200 --players greedy,greedy --cards dear.csv --against box.csv",
    );
    assert!(said.contains("The cards that differ:\n  Tool Maker: VP 4, "), "{said}");
    assert!(said.contains("Warning: these players hardly buy Tool Maker"), "{said}");
}

#[test]
fn a_plot_keeps_names_as_text_and_is_never_drawn_over_a_card_set() {
    let folder = desk();
    let plot = folder.path().join("cards.svg");
    for (flags, words) in [("", "Bought by the winner"), (" --against box.csv", "to a&amp;b.csv")] {
        text(&folder, &format!("simulate --games 40 --cards a&b.csv --plot cards.svg{flags}"));
        let svg = fs::read_to_string(&plot).unwrap();
        assert!(svg.contains(words) && svg.contains("Tannery") && !svg.contains("NaN"));
    }
    let over_the_cards = "simulate --games 2 --cards a&b.csv --against box.csv --plot box.csv";
    program(&folder, over_the_cards).assert().code(2);
}

#[test]
fn a_tie_is_no_loss_for_the_first_player() {
    let json = text(&desk(), "simulate --games 2000 --rounds 4 --players greedy,greedy --json");
    let report: Value = serde_json::from_str(&json).unwrap();
    let [of_all, of_decided] = ["first_player_win_rate", "first_player_share"]
        .map(|key| report[key]["rate"].as_f64().unwrap());
    let ties = report["ties"].as_f64().unwrap();
    assert!(ties > 0.0 && (of_all * 2000.0 - of_decided * (2000.0 - ties)).abs() < 1e-6);
}
