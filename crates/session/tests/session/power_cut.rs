//! Killing a real process while it writes records.

use std::env;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use omg_record::Library;

use crate::front_end::FrontEnd;
use crate::script::Script;

/// Set to a data directory, these make this test the victim of another run of itself.
const VICTIM: [&str; 2] = ["OMG_VICTIM_DIGITAL", "OMG_VICTIM_TABLETOP"];
const TEST: &str = "power_cut::a_killed_process_loses_no_decision_that_it_confirmed";
const CONFIRMED: &str = "confirmed ";

#[test]
fn a_killed_process_loses_no_decision_that_it_confirmed() {
    let scripts = || VICTIM.into_iter().zip(Script::under_both_rule_sets());
    for (variable, script) in scripts() {
        if let Some(folder) = env::var_os(variable) {
            play_until_killed(folder.as_ref(), &script);
        }
    }
    for (variable, script) in scripts() {
        let folder = tempfile::tempdir().unwrap();
        for kill in 0..20 {
            let confirmed = start_and_kill(variable, folder.path(), kill);
            let saved = count_saved(folder.path(), &script);
            assert!(saved >= confirmed, "{confirmed} were confirmed, and {saved} saved");
        }
        assert!(count_saved(folder.path(), &script) > script.decisions.len(), "games went on");
    }
}

/// Continues the unfinished game and begins more, printing how many decisions it has shown in all.
fn play_until_killed(folder: &Path, script: &Script) -> ! {
    let mut front_end = FrontEnd::new(folder);
    let (finished, mut open): (Vec<_>, Vec<_>) = (front_end.games().into_iter())
        .partition(|listing| listing.game.as_ref().unwrap().result.is_some());
    let mut earlier = finished.len() * script.decisions.len();
    loop {
        match open.pop() {
            Some(listing) => front_end.resume(listing.id).expect("a dead process holds no lock"),
            None => front_end.begin(&script.setup),
        }
        let made =
            script.moves.partition_point(|step| step.command.decision < front_end.decisions());
        for step in script.moves[made..].chunks(1) {
            front_end.play(step);
            println!("{CONFIRMED}{}", earlier + front_end.decisions() as usize);
        }
        earlier += script.decisions.len();
    }
}

/// Returns the victim's last count. Each `kill` comes at another moment.
fn start_and_kill(variable: &str, folder: &Path, kill: u64) -> usize {
    let mut victim = Command::new(env::current_exe().unwrap())
        .args([TEST, "--exact", "--nocapture"])
        .env(variable, folder)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = BufReader::new(victim.stdout.take().unwrap()).lines();
    let mut counts = lines.filter_map(|line| line.ok()?.split_once(CONFIRMED)?.1.parse().ok());
    let before = counts.nth(3 + kill as usize % 7);
    std::thread::sleep(Duration::from_micros(137 * kill));
    victim.kill().unwrap();
    victim.wait().unwrap();
    counts.last().unwrap_or(before.expect("the victim plays until it is killed"))
}

/// Every record must load, as a beginning of the script.
fn count_saved(folder: &Path, script: &Script) -> usize {
    let mut library = Library::new(folder);
    let saved = library.files().unwrap().into_iter().map(|listing| {
        let record = library.load(&listing.id).unwrap();
        assert!(script.commands().starts_with(record.decisions()));
        record.decisions().len()
    });
    saved.sum()
}
