//! Installs the embedded package on a virtual Debian machine, and plays it through power cuts.

mod disk;
mod machine;
mod picture;
mod script;

use std::path::Path;
use std::process::Command;

use anyhow::{bail, ensure};

use self::disk::Disk;
use self::machine::{Input, Machine};
use self::picture::{Picture, Rotation};
use crate::dist::{Profile, Staged};
use crate::edition::Edition;
use crate::shell::{fresh, json, target};

/// One game goes on through all of these, a round to each boot.
const BOOTS: [(Rotation, Input); 4] = [
    (Rotation::Upright, Input::Touch),
    (Rotation::Quarter, Input::Touch),
    (Rotation::ThreeQuarters, Input::Tablet),
    (Rotation::Half, Input::Touch),
];

/// With this deal, the player on the right goes first, as the script expects.
const SEED: u64 = 7;

/// Rotation moves the edges of shapes a little. Another round changes far more.
const MOST_CHANGED_PIXELS: usize = 1000;

pub(crate) fn play(reuse_disk: bool) -> anyhow::Result<()> {
    let work = target()?.join("appliance");
    let staged = Staged::build(Edition::Embedded, Profile::Dev)?;
    let run = fresh(work.join("run"))?;
    if !reuse_disk {
        Disk::install(&staged.deb(&run)?, &fresh(work.join("installed"))?)?;
    }
    let disk = Disk::copy(&work.join("installed"), &run)?;

    let mut left: Option<Picture> = None;
    for (round, (rotation, input)) in (1..).zip(BOOTS) {
        disk.configure(rotation)?;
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
        left = Some(machine.look()?);
        drop(machine);
        check_saved(&disk, &staged.binary(), round)?;
        println!("Round {round}, turned {}°, by {input:?}: saved when killed", rotation.degrees());
    }

    let mut machine = Machine::boot(&disk, &run.join("no-display"), None)?;
    println!("With no display: {}", machine.wait_for_line("needs a display")?);
    println!("The pictures and the consoles' logs are in {}", run.display());
    Ok(())
}

fn check_saved(disk: &Disk, game: &Path, rounds: u64) -> anyhow::Result<()> {
    let records = disk.saved_games()?;
    let [record] = records.as_slice() else { bail!("{} games are saved", records.len()) };
    let saved = json(Command::new(game).args(["replay", "--json"]).arg(record))?;
    ensure!(saved["rounds_played"] == rounds, "expected {rounds} rounds, and found {saved}");
    Ok(())
}
