//! The Windows build, tested and played under Wine.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};

use crate::shell::{cargo, fresh, json, list, program, root, run, target};

const TRIPLE: &str = "x86_64-pc-windows-gnu";
const TESTED: &str = "--package omg-record --package omg-session-actor --package oh-my-goods";
/// In turn, they answer whatever a round asks.
const KEYS: [&str; 4] = ["1", "d", "f", "Return"];
const PATIENCE: Duration = Duration::from_secs(180);

/// A process that ends with this.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = (self.0.kill(), self.0.wait());
    }
}

struct Wine {
    prefix: PathBuf,
    display: String,
    _screen: Running,
}

pub(crate) fn test_and_play() -> anyhow::Result<()> {
    let wine = Wine::start(target()?.join("wine"))?;
    let mut test =
        cargo(&format!("test --locked --no-fail-fast --tests --target {TRIPLE} {TESTED}"));
    // insta would ask Cargo, which Wine cannot run.
    test.env("INSTA_WORKSPACE_ROOT", root()).env("INSTA_UPDATE", "no");
    run(wine.within(test.env("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER", "wine")))?;
    wine.play_a_round(&target()?.join(TRIPLE).join("debug/oh-my-goods.exe"))
}

impl Wine {
    fn start(prefix: PathBuf) -> anyhow::Result<Self> {
        let mut screen = program("Xvfb -displayfd 1 -nolisten tcp -screen 0 1280x900x24");
        let mut screen = Running(screen.stdout(Stdio::piped()).spawn().context("cannot run Xvfb")?);
        let mut number = String::new();
        BufReader::new(screen.0.stdout.take().context("Xvfb is silent")?).read_line(&mut number)?;
        let wine = Self { prefix, display: format!(":{}", number.trim()), _screen: screen };

        fs::create_dir_all(&wine.prefix)?;
        run(wine.within(&mut program("wineboot --init")))?;
        let lacking = wine.prefix.join("drive_c/windows/system32/bcryptprimitives.dll");
        if !lacking.exists() {
            let source = root().join("xtask/src/bcryptprimitives.c");
            run(program("x86_64-w64-mingw32-gcc -shared -o").arg(lacking).arg(source))?;
        }
        Ok(wine)
    }

    fn within<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        // Without these overrides it would offer to download Mono and Gecko.
        let quiet = [("WINEDEBUG", "-all"), ("WINEDLLOVERRIDES", "mscoree,mshtml=")];
        command.envs(quiet).env("WINEPREFIX", &self.prefix).env("DISPLAY", &self.display)
    }

    /// Under Xvfb, Wine gives the monitor a refresh rate of 0, so that is tried too.
    fn play_a_round(&self, game: &Path) -> anyhow::Result<()> {
        let data = fresh(self.prefix.join("drive_c/Spiele für zwei"))?;
        fs::write(data.join("settings.json"), r#"{"version": 1, "speed": "fast"}"#)?;
        let start = || {
            let mut wine = program("wine");
            self.within(&mut wine).arg(game).current_dir(&data);
            wine
        };
        let mut window = Running(start().args(["--seed", "7", "--data-dir", "."]).spawn()?);
        let xdotool =
            |line: &str| run(self.within(&mut program(&format!("timeout 60 xdotool {line}"))));
        xdotool("search --sync --onlyvisible --name Oh.My.Goods windowfocus mousemove 640 100")?;

        let began = Instant::now();
        let mut played = 0;
        while played == 0 {
            ensure!(window.0.try_wait()?.is_none(), "the game has stopped");
            ensure!(began.elapsed() < PATIENCE, "the round does not end");
            xdotool(&format!("key --delay 600 {}", KEYS.join(" ")))?;
            let saved = list(&data.join("games"))?
                .pop()
                .filter(|it| it.extension().is_some_and(|it| it == "jsonl"));
            if let Some(record) = saved {
                let replayed = json(start().args(["replay", "--json"]).arg(record))?;
                played = replayed["rounds_played"].as_u64().context("the replay names no round")?;
            }
        }
        xdotool("key ctrl+q")?;
        while window.0.try_wait()?.is_none() {
            ensure!(began.elapsed() < 2 * PATIENCE, "the game does not quit");
            std::thread::sleep(Duration::from_millis(200));
        }
        ensure!(window.0.wait()?.success(), "the game ended in failure");
        println!("A round was played in the window, and its record replays.");
        Ok(())
    }
}
