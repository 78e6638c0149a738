//! The Windows build, tested and played under Wine.

use xshell::{Shell, cmd};

use crate::screen;
use crate::workspace::{recreate_dir, root, shell_in, target_dir};

const TRIPLE: &str = "x86_64-pc-windows-gnu";
const TESTED: [&str; 3] =
    ["--package=omg-record", "--package=omg-session-actor", "--package=oh-my-goods"];

pub(crate) fn test_and_play() -> anyhow::Result<()> {
    let sh = &shell_in(root())?;
    let _screen = screen::start(sh)?;
    let drive = set_up_wine(sh)?;
    cmd!(sh, "cargo test --locked --no-fail-fast --tests --target {TRIPLE} {TESTED...}")
        .env("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER", "wine")
        // Without this, insta would ask Cargo for the path, and Wine cannot run Cargo.
        .env("INSTA_WORKSPACE_ROOT", root())
        .env("INSTA_UPDATE", "no")
        .run()?;

    // Under Xvfb, Wine gives the monitor a refresh rate of 0, so the round tests that case too.
    let game = target_dir()?.join(TRIPLE).join("debug/oh-my-goods.exe");
    sh.change_dir(recreate_dir(sh, drive.join("Spiele für zwei"))?);
    sh.write_file("settings.json", r#"{"version": 1, "speed": "fast"}"#)?;
    let window = screen::play(sh, || cmd!(sh, "wine {game}"), 1)?;
    screen::quit(sh, window)?;
    println!("A round was played in the window, and its record replays.");
    Ok(())
}

/// Gives the shell a Wine installation of its own, and returns the folder that is its drive C.
fn set_up_wine(sh: &Shell) -> anyhow::Result<std::path::PathBuf> {
    let prefix = sh.create_dir(target_dir()?.join("wine"))?;
    sh.set_var("WINEPREFIX", &prefix);
    sh.set_var("WINEDEBUG", "-all");
    // Without these overrides, Wine would offer to download Mono and Gecko.
    sh.set_var("WINEDLLOVERRIDES", "mscoree,mshtml=");
    cmd!(sh, "wineboot --init").run()?;

    let library = prefix.join("drive_c/windows/system32/bcryptprimitives.dll");
    if !library.exists() {
        cmd!(sh, "x86_64-w64-mingw32-gcc -shared -o {library} xtask/src/bcryptprimitives.c")
            .run()?;
    }
    Ok(prefix.join("drive_c"))
}
