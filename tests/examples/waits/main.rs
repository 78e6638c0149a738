//! Times each thing that a person waits for, and prints one table with the longest wait first.
//!
//! `cargo xtask bench` runs it on one core. The first argument is the `oh-my-goods` program, and any
//! others choose among the [`GROUPS`].

mod coach;
mod command_line;
mod playing;
mod saved_games;
mod table;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use omg_tests::TestWindow;

use crate::table::Table;

/// No test, training or tuning uses seeds or puzzle numbers from here on.
const FIRST_SEED: u64 = 770_000;
/// How many games or puzzles each wait is timed on.
const SAMPLES: u64 = 5;
/// A usual number of saved games, and ten times that.
const COLLECTIONS: [u64; 2] = [15, 150];

type Group = fn(&mut Bench);

const GROUPS: [(&str, Group); 7] = [
    ("taps", playing::taps),
    ("rivals", playing::rivals),
    ("advice", coach::advice),
    ("board", coach::board),
    ("puzzles", coach::puzzles),
    ("saved-games", saved_games::sheets),
    ("command-line", command_line::subcommands),
];

struct Bench {
    program: PathBuf,
    table: Table,
}

fn main() -> ExitCode {
    let mut arguments = std::env::args().skip(1);
    let program = arguments.next();
    let chosen = Vec::from_iter(arguments);
    let names = GROUPS.map(|(name, _)| name);
    let Some(program) = program.filter(|_| chosen.iter().all(|it| names.contains(&&**it))) else {
        eprintln!("usage: waits PROGRAM [{}]...", names.join("|"));
        return ExitCode::FAILURE;
    };
    let mut bench = Bench { program: program.into(), table: Table::default() };
    for (name, group) in GROUPS {
        if chosen.is_empty() || chosen.iter().any(|it| it == name) {
            eprintln!("timing {name}");
            group(&mut bench);
        }
    }
    print!("{}", bench.table);
    ExitCode::SUCCESS
}

fn seeds() -> std::ops::Range<u64> {
    FIRST_SEED..FIRST_SEED + SAMPLES
}

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// From a tap on the control of that `name`, until the actors have answered and the frame is drawn.
fn time_tap(window: &TestWindow, name: &str) -> Duration {
    let at = window.find(name).centre();
    timed(|| {
        window.tap(at);
        window.draw();
    })
}

/// From a tap until the screen `is_there` and drawn. The actors may still have work to do.
fn time_tap_until(window: &TestWindow, name: &str, is_there: impl Fn() -> bool) -> Duration {
    let at = window.find(name).centre();
    timed(|| {
        window.tap_without_waiting(at);
        window.settle_until(is_there);
        window.draw();
    })
}
