//! The project's chores: `cargo xtask --help`. It links no Slint, so it starts quickly.

mod aarch64;
mod appliance;
mod dist;
mod edition;
mod shell;
mod snapshots;
mod windows;

use std::path::PathBuf;

use clap::Parser;

use crate::edition::Edition;
use crate::shell::{AS_SHIPPED, cargo, run};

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
    /// Time the window's frames and the engine, in release
    Bench,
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
    match Task::parse() {
        Task::Ci => {
            run(&mut cargo("fmt --all --check"))?;
            // One pass covers both builds of the window. Only Linux has the embedded one.
            let features = if cfg!(target_os = "linux") { "--all-features" } else { "" };
            run(cargo(&format!("clippy --workspace --all-targets --locked {features}"))
                .args(["--", "-D", "warnings"]))?;
            if cfg!(target_os = "linux") {
                edition::check_embedded_needs_no_window_system()?;
            }
            snapshots::check()
        }
        Task::Snapshots => snapshots::update(),
        Task::Screenshots { out, only } => {
            let out = std::path::absolute(out)?;
            run(cargo("run --package omg-tests --example screenshots --").arg(out).args(only))
        }
        // Wider vectors are quicker, and give the same sums.
        Task::Train { afresh, rules } => {
            run(cargo("run --release --package omg-strategy --features training --example train")
                .arg("--target-dir")
                .arg(shell::target()?.join("training"))
                .arg("--")
                .args(afresh.then_some("--afresh"))
                .args(rules)
                .env("RUSTFLAGS", "-C target-cpu=native"))
        }
        Task::Soak => run(cargo("run --package omg-tests --example soak").args(AS_SHIPPED)),
        Task::Bench => {
            run(cargo("run --package omg-tests --example frames").args(AS_SHIPPED))?;
            run(&mut cargo("bench --package omg-strategy --bench engine"))
        }
        Task::Dist { embedded: false } => dist::dist(Edition::Desktop),
        Task::Dist { embedded: true } => dist::dist(Edition::Embedded),
        Task::Appliance { reuse_disk: true, .. } => appliance::play(),
        Task::Appliance { deb, .. } => {
            appliance::install(&deb.map_or_else(dist::embedded_deb, Ok)?)?;
            appliance::play()
        }
        Task::Aarch64 => aarch64::replay_fixtures(),
        Task::Windows => windows::test_and_play(),
    }
}
