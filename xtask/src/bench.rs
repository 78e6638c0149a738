//! The benchmarks that need the shipped program: every wait, and its memory in a real window.

use std::env::consts::EXE_SUFFIX;

use anyhow::Context;
use xshell::{Shell, cmd};

use crate::screen::{self, Running};
use crate::workspace::{AS_SHIPPED, recreate_dir, target_dir};

/// The memory is read once so many rounds have been played.
const ROUNDS: u64 = 3;

/// Runs the `waits` example for the groups that are named, or for all of them.
pub(crate) fn waits(sh: &Shell, groups: &[String]) -> anyhow::Result<()> {
    cmd!(sh, "cargo build -p oh-my-goods -p omg-tests --bins --example waits --release").run()?;
    let release = target_dir()?.join("release");
    let game = release.join(format!("oh-my-goods{EXE_SUFFIX}"));
    let waits = release.join(format!("examples/waits{EXE_SUFFIX}"));
    let command = if cfg!(target_os = "linux") {
        cmd!(sh, "taskset --cpu-list 0 {waits}")
    } else {
        eprintln!("Only on Linux is the benchmark held to one core.");
        cmd!(sh, "{waits}")
    };
    Ok(command.arg(game).args(groups).run()?)
}

/// Needs Linux, Xvfb and xdotool.
pub(crate) fn memory(sh: &Shell) -> anyhow::Result<()> {
    cmd!(sh, "cargo build -p oh-my-goods {AS_SHIPPED...}").run()?;
    cmd!(sh, "cargo build -p omg-ui --example bare_window {AS_SHIPPED...}").run()?;
    let release = target_dir()?.join("release");
    sh.change_dir(recreate_dir(sh, target_dir()?.join("memory"))?);
    let _screen = screen::start(sh)?;

    let bare = Running::start(cmd!(sh, "{release}/examples/bare_window"))?;
    screen::focus_game(sh)?;
    let bare = peak_megabytes(sh, bare)?;

    sh.write_file("settings.json", r#"{"version": 1, "speed": "fast", "advice": true}"#)?;
    let game = screen::play(sh, || cmd!(sh, "{release}/oh-my-goods"), ROUNDS)?;
    let game = peak_megabytes(sh, game)?;
    println!("A bare Slint window: {bare:.1} MB");
    println!("The game after {ROUNDS} rounds: {game:.1} MB, or {:.2} times as much", game / bare);
    Ok(())
}

/// Reads the process's peak resident memory, and then ends it.
fn peak_megabytes(sh: &Shell, process: Running) -> anyhow::Result<f64> {
    let status = sh.read_file(format!("/proc/{}/status", process.0.id()))?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    Ok(peak.context("Linux gives no peak")?.trim().parse::<f64>()? / 1000.0)
}
