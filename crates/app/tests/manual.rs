//! The manual's commands, run as it gives them.

#![cfg(test)]
#![cfg(unix)]

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use tempfile::tempdir;

/// Each `console` block is commands and their output, in which `…` stands for whatever is left out.
fn follow(page: &str, folder: &Path) {
    let programs = Path::new(env!("CARGO_BIN_EXE_oh-my-goods")).parent().unwrap().display();
    let blocks = page.split("```").filter_map(|block| block.strip_prefix("console"));
    let sessions = Vec::from_iter(blocks.flat_map(|block| block.split("\n$ ").skip(1)));
    assert!(sessions.len() >= 2);
    for session in sessions {
        let (command, quoted) = session.split_once('\n').unwrap_or((session, ""));
        let mut shell = Command::new("sh");
        shell
            .current_dir(folder)
            .env("PATH", format!("{programs}:{}", std::env::var("PATH").unwrap()));
        let run = shell
            .env_remove("RUST_LOG")
            .args(["-c", &format!("({command}) 2>&1")])
            .assert()
            .success();
        let mut output = std::str::from_utf8(&run.get_output().stdout).unwrap();
        for fragment in quoted.split(['\n', '…']).map(str::trim) {
            let found = output.split_once(fragment);
            output = found
                .unwrap_or_else(|| panic!("`{command}` does not print {fragment:?} in {output}"))
                .1;
        }
    }
}

#[test]
fn the_debugging_page_gives_commands_that_print_what_it_says() {
    let folder = tempdir().unwrap();
    let game = include_str!("../../record/tests/fixtures/v1-digital.jsonl");
    fs::write(folder.path().join("game.jsonl"), game).unwrap();
    follow(include_str!("../../../docs/debugging.md"), folder.path());
}

#[test]
fn the_study_page_leads_from_an_empty_folder_to_its_table() {
    follow(include_str!("../../../docs/study.md"), tempdir().unwrap().path());
}
