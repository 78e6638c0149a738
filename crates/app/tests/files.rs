//! `resolve` and `cards`, run as a user runs them.

use std::fs;
use std::process::Stdio;

use assert_cmd::Command;
use serde_json::{Value, json};

const PROGRAM: &str = env!("CARGO_BIN_EXE_oh-my-goods");
const MILL: &str = r#"market = ["grain", "grain", "grain", "wool"]
hand = ["grain", "clay"]

[[building]]
name = "Mill"
needs = { grain = 3, wool = 1 }
staff = "efficient"
"#;

/// Runs the program beside a file called `input`. `Ok` is its output, and `Err` its one complaint.
fn run(arguments: &str, input: &str) -> Result<String, String> {
    let folder = tempfile::tempdir().expect("a temporary folder");
    fs::write(folder.path().join("input"), input).expect("a writable folder");
    let mut command = Command::new(PROGRAM);
    command.current_dir(&folder).env_remove("RUST_LOG").args(arguments.split(' '));
    let output = command.output().expect("the program starts");
    let [out, err] =
        [output.stdout, output.stderr].map(|text| String::from_utf8_lossy(&text).into_owned());
    if output.status.success() {
        assert_eq!(err, "");
        return Ok(out);
    }
    assert_eq!(
        (output.status.code(), out.as_str(), err.lines().count()),
        (Some(2), "", 1),
        "{err}"
    );
    Err(err.trim_end().into())
}

fn json(arguments: &str, input: &str) -> Value {
    let output = run(&format!("{arguments} --json"), input).expect("the command succeeds");
    serde_json::from_str(&output).expect("the output is JSON")
}

#[test]
fn resolve_prints_the_summary_for_people() {
    assert_eq!(
        run("resolve input", &format!("cost = 5\n{MILL}")).unwrap(),
        "Mill, efficient worker: 3 grain + 1 wool → 2 flour (+4 coins).\n\
         Mill chain: 1 grain → 1 flour (+2 coins). The hand gave 1 grain.\n\
         Coins: 0 → 6\n\
         Paid a cost of 5 coins with 3 flour, worth 6 coins.\n"
    );
}

#[test]
fn resolve_prints_the_figures_for_scripts() {
    let report = json("resolve input", MILL);
    let figures = ["coins_before", "coins_after", "hand_spent"].map(|key| report[key].as_u64());
    assert_eq!(figures, [Some(0), Some(6), Some(1)]);
    assert_eq!(
        report["steps"][1],
        json!({"step": "chained", "spot": 0, "producer": "mill", "runs": 1})
    );
    for (cost, paid) in [
        ("", json!(null)),
        ("cost = 0", json!(0)),
        ("cost = 3", json!(4)),
        ("cost = 7", json!(null)),
    ] {
        assert_eq!(json("resolve input", &format!("{cost}\n{MILL}")).get("paid"), Some(&paid));
    }
}

#[test]
fn bad_input_names_the_file_the_place_and_the_cause() {
    assert_eq!(
        run("resolve input", &MILL.replace("Mill", "Mil")).unwrap_err(),
        r#"error: input: line 5, column 8: "Mil" is not a building; did you mean Mill?"#
    );
    let cards = run("cards export --rules tabletop", "").unwrap().replacen("Sawmill", "Sawmil", 1);
    assert_eq!(
        run("cards check input", &cards).unwrap_err(),
        r#"error: input: row 6, column card: "Sawmil" is not a building; did you mean Sawmill?"#
    );
    for command in ["resolve absent", "cards check absent", "resolve ."] {
        assert!(run(command, "").unwrap_err().contains(": cannot read the file: "));
    }
}

#[test]
fn a_set_that_is_too_dear_to_build_is_warned_of() {
    let cards = run("cards export --rules tabletop", "").unwrap();
    let dear = cards.lines().map(|row| {
        let mut cells = Vec::from_iter(row.split(','));
        if !["card", "Charburner"].contains(&cells[0]) {
            cells[3] = "60";
        }
        cells.join(",") + "\n"
    });
    let dear = String::from_iter(dear);
    let said = run("cards check input", &dear).unwrap();
    assert!(said.contains("may never end") && said.contains("too unlike the standard"), "{said}");
    assert_eq!(json("cards check input --rules digital", &dear)["may_never_end"], false);
}

#[test]
fn either_export_checks_out_under_both_rule_sets() {
    for rules in ["digital", "tabletop"] {
        let cards = run(&format!("cards export --rules {rules} --seed 5"), "").unwrap();
        assert!(
            cards.starts_with("card,copies,suns,cost,vp,wood,stone,clay,grain,wool,any,gives\n")
        );
        assert_eq!(
            json("cards check input", &cards),
            json!({"deck": 94, "suns": 43, "charburners": 4, "assistants": 16, "rules": ["digital", "tabletop"],
                   "may_never_end": false, "has_coach": true})
        );
        let rows = &json(&format!("cards export --rules {rules} --seed 5"), "")["rows"];
        assert_eq!(rows.as_array().map(Vec::len), Some(cards.lines().count() - 1));
    }
}

#[test]
fn only_the_digital_export_depends_on_the_seed() {
    let export = |rules, seed| run(&format!("cards export --rules {rules} --seed {seed}"), "");
    assert_eq!(export("digital", 1), export("digital", 1));
    assert_ne!(export("digital", 1), export("digital", 2));
    assert_eq!(export("tabletop", 1), export("tabletop", 2));
}

#[test]
fn a_set_without_suns_is_good_for_the_digital_rules_alone() {
    let cards = "card,copies,suns,cost,vp,wood,stone,clay,grain,wool,any,gives\n\
                 Charburner,2,,,,1,2\nMill,40,,2,2,,,,3,1\n";
    assert!(run("cards check input", cards).unwrap_err().contains("rows 1 to 3, column suns: "));
    let report = run("cards check input --rules digital", cards).unwrap();
    assert!(report.contains("under the digital rules.") && report.contains("nobody can be hired"));
}

#[test]
fn a_closed_pipe_ends_an_export_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = std::process::Command::new(PROGRAM);
    command.args(["cards", "export"]).env_remove("RUST_LOG").stdout(writer).stderr(Stdio::piped());
    let output = command.output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn every_help_has_an_example() {
    for command in ["resolve", "cards", "cards export", "cards check"] {
        assert!(run(&format!("{command} --help"), "").unwrap().contains("Example:\n  oh-my-goods"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_row_of_a_million_commas_is_read_in_little_memory() {
    let cards = run("cards export", "").unwrap();
    let commas = ",".repeat(1_000_000);
    let (header, body) = cards.split_once('\n').unwrap();
    let file = tempfile::NamedTempFile::new().unwrap();
    let limited = r#"ulimit -d 50000; exec "$@""#;
    for text in [
        format!("{commas}\n{cards}"),
        format!("{header}{commas}\n{body}"),
        format!("{header}\n{commas}\n{body}"),
    ] {
        fs::write(&file, text).unwrap();
        let mut command = Command::new("sh");
        command.args(["-c", limited, "sh", PROGRAM, "cards", "check"]).arg(file.path());
        command.assert().success();
    }
}

#[test]
fn a_mistyped_subcommand_is_not_taken_for_a_saved_game() {
    for line in ["replya", "replya input"] {
        let output = Command::new(PROGRAM).args(line.split(' ')).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains("exists: 'replay'"), "{line}");
    }
}
