//! The project's chores: `cargo xtask --help`. It links no Slint, so it starts quickly.

mod aarch64;
mod appliance;
mod bench;
mod dist;
mod edition;
mod screen;
mod snapshots;
mod windows;
mod workspace;

use std::path::PathBuf;

use clap::Parser;
use xshell::cmd;

use crate::edition::Edition;
use crate::workspace::{root, shell_in, target_dir};

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "The project's chores")]
enum Task {
    /// Check the formatting, run clippy on everything, and run the tests
    Ci,
    /// Rewrite the snapshots that have changed, and delete those that no test uses
    Snapshots,
    /// Draw every screen from real seeded games, at every size
    Screenshots {
        /// Where to put the pictures
        #[arg(long, value_name = "DIR", default_value = "target/screenshots")]
        out: PathBuf,
        /// Only these sizes, such as 800x480, and these tours, such as crowded; or in a language, such as de
        only: Vec<String>,
    },
    /// Time everything that a person waits for, on one core, and print the longest wait first
    Bench {
        /// Only these groups: taps, rivals, advice, board, puzzles, saved-games or command-line
        only: Vec<String>,
    },
    /// Time the frames of the window's animations, at each size
    Frames,
    /// Compare the game's peak memory in a real window with that of a bare Slint window
    Memory,
    /// Play 200 games through the window in one process, and watch its memory and tasks
    Soak,
    /// Train the evaluator further, by playing itself
    Train {
        /// Start from random weights, and not from the committed ones
        #[arg(long)]
        afresh: bool,
        /// Only the weights for these rules
        #[arg(value_parser = ["digital", "tabletop"])]
        rules: Option<String>,
    },
    /// Build the packages for this system
    Dist {
        /// Package the build for a touch panel with no window system
        #[arg(long)]
        embedded: bool,
    },
    /// Boot the embedded package in QEMU, and play it rotated and through power cuts
    Appliance {
        /// Boot this package, such as a release's, in place of building one
        #[arg(long, value_name = "FILE")]
        deb: Option<PathBuf>,
        /// Boot the system that the last run installed, with the game as it was then
        #[arg(long, conflicts_with = "deb")]
        reuse_disk: bool,
    },
    /// Cross-build the embedded game for aarch64, and replay the fixture records under qemu-user
    Aarch64,
    /// Cross-build the game for Windows, and test and play it under Wine
    Windows,
}

fn main() -> anyhow::Result<()> {
    let sh = &shell_in(root())?;
    match Task::parse() {
        Task::Ci => {
            cmd!(sh, "cargo fmt --all --check").run()?;
            // One pass covers both builds of the window. Only Linux has the embedded one.
            let features = cfg!(target_os = "linux").then_some("--all-features");
            cmd!(
                sh,
                "cargo clippy --workspace --all-targets --locked {features...} -- -D warnings"
            )
            .run()?;
            if cfg!(target_os = "linux") {
                edition::check_embedded_needs_no_window_system(sh)?;
            }
            snapshots::check(sh)?;
        }
        Task::Snapshots => snapshots::update(sh)?,
        Task::Screenshots { out, only } => {
            let out = std::path::absolute(out)?;
            cmd!(sh, "cargo run -p omg-tests --example screenshots -- {out} {only...}").run()?;
        }
        Task::Train { afresh, rules } => {
            let afresh = afresh.then_some("--afresh");
            cmd!(sh, "cargo run --release -p omg-strategy --features training --example train")
                .arg("--target-dir")
                .arg(target_dir()?.join("training"))
                .arg("--")
                .args(afresh)
                .args(rules)
                // This processor's wider vectors are quicker, and give the same sums.
                .env("RUSTFLAGS", "-C target-cpu=native")
                .run()?;
        }
        Task::Soak => cmd!(sh, "cargo run -p omg-tests --example soak --release").run()?,
        Task::Frames => cmd!(sh, "cargo run -p omg-tests --example frames --release").run()?,
        Task::Bench { only } => bench::waits(sh, &only)?,
        Task::Memory => bench::memory(sh)?,
        Task::Dist { embedded: false } => dist::dist(sh, Edition::Desktop)?,
        Task::Dist { embedded: true } => dist::dist(sh, Edition::Embedded)?,
        Task::Appliance { deb, reuse_disk } => {
            if !reuse_disk {
                appliance::install(sh, &deb.map_or_else(|| dist::embedded_deb(sh), Ok)?)?;
            }
            appliance::play(sh)?;
        }
        Task::Aarch64 => aarch64::replay_fixtures(sh)?,
        Task::Windows => windows::test_and_play()?,
    }
    Ok(())
}
