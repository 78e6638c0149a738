//! What the player does.

use std::time::{Duration, Instant};

use super::machine::Machine;
use super::picture::{Picture, Point};

/// A name for the picture that follows it, and the finger's path.
type Gesture = (&'static str, &'static [Point]);

// Where the controls are at 800 by 480. `cargo xtask screenshots 800x480` shows them.
const START: Gesture = ("start", &[(590, 417)]);
const SWIPE_LEFT_TAB: Gesture = ("swipe", &[(80, 455), (80, 420), (80, 370), (80, 310)]);
const SWIPE_RIGHT_TAB: Gesture = ("swipe", &[(720, 455), (720, 420), (720, 370), (720, 310)]);
const START_TURN: Gesture = ("start-turn", &[(400, 214)]);
const BUILDING: Gesture = ("building", &[(400, 160)]);
const NEXT: Gesture = ("next", &[(715, 452)]);
const END_TURN: Gesture = ("end-turn", &[(715, 452)]);
const REVEAL: Gesture = ("reveal", &[(400, 208)]);
const CONTINUE: Gesture = ("continue", &[(710, 448)]);

/// Longer than a new prompt ignores taps for.
const STILL: Duration = Duration::from_secs(1);

pub(super) fn wait_for_game(machine: &mut Machine) -> anyhow::Result<()> {
    machine.wait_for_line("Rendering at")?;
    settle(machine, "boot", Picture::is_game).map(drop)
}

pub(super) fn start_game(machine: &mut Machine) -> anyhow::Result<()> {
    perform(machine, &[START])
}

/// A resumed game first shows its last production. Gives the picture behind that.
pub(super) fn resume(machine: &mut Machine) -> anyhow::Result<Picture> {
    perform(machine, &[CONTINUE])?;
    machine.look()
}

/// The first player alternates.
pub(super) fn play_round(machine: &mut Machine, round: u64) -> anyhow::Result<()> {
    let swipe = if round % 2 == 1 { SWIPE_RIGHT_TAB } else { SWIPE_LEFT_TAB };
    perform(machine, &[swipe, START_TURN, BUILDING, NEXT, END_TURN])?;
    perform(machine, &[START_TURN, BUILDING, NEXT, END_TURN, REVEAL, CONTINUE])
}

/// Presses keys that have to change the picture.
pub(super) fn press(machine: &mut Machine, keys: &str) -> anyhow::Result<()> {
    let before = machine.look()?;
    machine.press(keys)?;
    settle(machine, keys, |picture| *picture != before).map(drop)
}

/// Every gesture has to change the picture.
fn perform(machine: &mut Machine, gestures: &[Gesture]) -> anyhow::Result<()> {
    for (name, path) in gestures {
        let before = machine.look()?;
        machine.stroke(path)?;
        settle(machine, name, |picture| *picture != before)?;
    }
    Ok(())
}

/// Waits until the picture is `wanted` and the machine has come to rest.
fn settle(
    machine: &mut Machine,
    name: &str,
    wanted: impl Fn(&Picture) -> bool,
) -> anyhow::Result<Picture> {
    let mut last = machine.look()?;
    let mut since = Instant::now();
    let picture = machine.wait_for(&format!("the picture after `{name}`"), |machine| {
        let picture = machine.look()?;
        if picture != last || !machine.is_idle()? {
            last = picture;
            since = Instant::now();
            return Ok(None);
        }
        Ok((since.elapsed() > STILL && wanted(&picture)).then_some(picture))
    });
    machine.keep_picture(name)?;
    picture
}
