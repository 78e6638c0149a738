//! Installs the embedded package on a virtual Debian machine, and plays it through power cuts.

mod checks;
mod disk;
mod machine;
mod picture;
mod script;

use std::path::Path;

use anyhow::{Context, bail, ensure};
use xshell::{Shell, cmd};

use self::disk::{Disk, Route};
use self::machine::{Input, Machine};
use self::picture::{Picture, Rotation};
use crate::workspace::{recreate_dir, run_and_parse_json, target_dir};

/// One game goes on through all of these, a round to each boot.
const BOOTS: [(Route, Rotation, Input); 4] = [
    (Route::Drm, Rotation::Upright, Input::Touch),
    (Route::Drm, Rotation::Quarter, Input::Touch),
    (Route::Drm, Rotation::ThreeQuarters, Input::Tablet),
    (Route::Framebuffer, Rotation::Half, Input::Touch),
];

/// With this deal, the player on the right goes first, as the script expects.
const SEED: u64 = 7;

/// Rotation moves the edges of shapes a little. Another round changes far more.
const MOST_CHANGED_PIXELS: usize = 1000;

pub(crate) fn install(sh: &Shell, deb: &Path) -> anyhow::Result<()> {
    let deb = deb.canonicalize().with_context(|| format!("cannot find {}", deb.display()))?;
    Disk::install(&deb, &recreate_dir(sh, target_dir()?.join("appliance/installed"))?)
}

pub(crate) fn play(sh: &Shell) -> anyhow::Result<()> {
    let work = target_dir()?.join("appliance");
    let run = recreate_dir(sh, work.join("run"))?;
    let disk = Disk::copy(&work.join("installed"), &run)?;

    let mut left: Option<Picture> = None;
    for (round, (route, rotation, input)) in (1..).zip(BOOTS) {
        disk.configure(route, rotation)?;
        let mut machine = Machine::boot(&disk, &run.join(format!("boot-{round}")), Some(rotation))?;
        // Only the first boot waits to be told, since the service takes seconds to try again.
        if left.is_none() {
            println!("With no input device: {}", machine.wait_for_line("needs an input device")?);
        }
        machine.plug_in(input)?;
        script::wait_for_game(&mut machine)?;
        match left {
            None => script::start_game(&mut machine)?,
            Some(left) => {
                let changed = script::resume(&mut machine)?.pixels_unlike(&left);
                ensure!(changed <= MOST_CHANGED_PIXELS, "{changed} pixels changed on resuming");
                println!("Resumed where it was left: {changed} pixels differ");
            }
        }
        script::play_round(&mut machine, round)?;
        if round == 1 {
            checks::keyboard_reaches_only_the_game(&mut machine)?;
            checks::game_is_heard(&mut machine)?;
        }
        if route == Route::Framebuffer {
            checks::console_does_not_draw(&mut machine)?;
        }
        left = Some(machine.look()?);
        drop(machine);
        check_saved(sh, &disk, round)?;
        let degrees = rotation.degrees();
        println!("Round {round}, on {route:?}, turned {degrees}°, by {input:?}: saved when killed");
    }

    let mut machine = Machine::boot(&disk, &run.join("no-display"), None)?;
    println!("With no display: {}", machine.wait_for_line("needs a display")?);
    checks::anybody_can_read_a_copied_record(&mut machine)?;
    checks::stopping_gives_the_console_back(&mut machine)?;
    println!("The pictures and the consoles' logs are in {}", run.display());
    Ok(())
}

fn check_saved(sh: &Shell, disk: &Disk, rounds: u64) -> anyhow::Result<()> {
    let records = disk.saved_games()?;
    let [record] = records.as_slice() else { bail!("{} games are saved", records.len()) };
    let program = disk.program()?;
    let saved = run_and_parse_json(cmd!(sh, "{program} replay --json {record}"))?;
    ensure!(saved["rounds_played"] == rounds, "expected {rounds} rounds, and found {saved}");
    Ok(())
}
