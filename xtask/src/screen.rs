//! A virtual X display, on which a chore can play the game in a real window.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::workspace::run_and_parse_json;

/// Where the buttons Start and Start Turn are, in a window of the size that the game first has.
const START: [&str; 2] = ["900", "575"];
const START_TURN: [&str; 2] = ["600", "293"];
/// Pressed again and again, these keys answer whatever else a round asks.
const KEYS: [&str; 4] = ["1", "d", "f", "Return"];
const PATIENCE: Duration = Duration::from_secs(180);

/// A process that is killed when this is dropped.
pub(crate) struct Running(pub(crate) Child);

impl Running {
    pub(crate) fn start(command: Cmd) -> anyhow::Result<Self> {
        let failure = format!("cannot run `{command}`");
        Command::from(command).spawn().map(Self).context(failure)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// Starts Xvfb, and points the shell's later commands at it.
pub(crate) fn start(sh: &Shell) -> anyhow::Result<Running> {
    let mut xvfb = Command::from(cmd!(sh, "Xvfb -displayfd 1 -nolisten tcp -screen 0 1280x900x24"));
    let mut xvfb = Running(xvfb.stdout(Stdio::piped()).spawn().context("cannot run Xvfb")?);
    let mut number = String::new();
    BufReader::new(xvfb.0.stdout.take().context("Xvfb is silent")?).read_line(&mut number)?;
    sh.set_var("DISPLAY", format!(":{}", number.trim()));
    Ok(xvfb)
}

/// Waits for the game's window, and gives it the keyboard.
pub(crate) fn focus_game(sh: &Shell) -> anyhow::Result<()> {
    Ok(in_game(sh).args(["windowfocus", "mousemove", "640", "100", "sleep", "2"]).run()?)
}

fn click(sh: &Shell, [x, y]: [&str; 2]) -> anyhow::Result<()> {
    in_game(sh).args(["mousemove", "--window", "%1", x, y]).run()?;
    Ok(cmd!(sh, "xdotool click 1").quiet().run()?)
}

/// The start of an xdotool command for the game's window.
fn in_game(sh: &Shell) -> Cmd<'_> {
    cmd!(sh, "timeout 60 xdotool search --sync --onlyvisible --name Oh.My.Goods").quiet()
}

/// Starts the game with the shell's directory as its data folder, and plays until the
/// saved game has that many `rounds`. `game` is the command that runs the program.
pub(crate) fn play<'a>(
    sh: &'a Shell,
    game: impl Fn() -> Cmd<'a>,
    rounds: u64,
) -> anyhow::Result<Running> {
    let mut window = Running::start(game().args(["--seed", "7", "--data-dir", "."]))?;
    focus_game(sh)?;
    click(sh, START)?;
    let deadline = Instant::now() + PATIENCE * rounds as u32;
    let mut played = 0;
    while played < rounds {
        ensure!(window.0.try_wait()?.is_none(), "the game has stopped");
        ensure!(Instant::now() < deadline, "round {} does not end", played + 1);
        click(sh, START_TURN)?;
        cmd!(sh, "xdotool key --delay 600 {KEYS...}").quiet().run()?;
        if let Some(record) = sh.read_dir("games")?.pop().filter(|file| is_record(file)) {
            let replayed = run_and_parse_json(game().args(["replay", "--json"]).arg(record))?;
            played = replayed["rounds_played"].as_u64().context("the replay names no round")?;
        }
    }
    Ok(window)
}

/// Presses Ctrl+Q, and checks that the game ends without an error.
pub(crate) fn quit(sh: &Shell, mut window: Running) -> anyhow::Result<()> {
    cmd!(sh, "xdotool key ctrl+q").run()?;
    let deadline = Instant::now() + PATIENCE;
    while window.0.try_wait()?.is_none() {
        ensure!(Instant::now() < deadline, "the game does not quit");
        std::thread::sleep(Duration::from_millis(200));
    }
    ensure!(window.0.wait()?.success(), "the game ended in failure");
    Ok(())
}

pub(crate) fn is_record(file: &Path) -> bool {
    file.extension().is_some_and(|ending| ending == "jsonl")
}
