//! What the service promises, apart from the game itself.

use anyhow::ensure;

use super::machine::Machine;
use super::script;

const MAIN_PID: &str = "systemctl show --value --property MainPID oh-my-goods";
/// Keeps whatever the console reads from the keyboard.
const LISTEN: &str = "cat /dev/tty1 >/tmp/typed 2>&1 &";

pub(super) fn keyboard_reaches_only_the_game(machine: &mut Machine) -> anyhow::Result<()> {
    machine.plug_in_keyboard()?;
    let game = machine.shell(MAIN_PID)?;
    machine.shell(LISTEN)?;
    script::press(machine, "f1")?;
    // The console hands over a line at Ctrl+J, which means nothing to the game.
    for keys in ["ctrl-j", "alt-f2", "ctrl-alt-f3", "ctrl-alt-backspace", "ctrl_r-alt-delete"] {
        machine.press(keys)?;
    }
    script::press(machine, "esc")?;
    expect(machine, "wc -c </tmp/typed", "0")?;
    expect(machine, "cat /sys/class/tty/tty0/active", "tty1")?;
    expect(machine, MAIN_PID, &game)?;
    println!("Keys reach the game and not the console, and none quits, reboots or switches away");
    Ok(())
}

pub(super) fn game_is_heard(machine: &mut Machine) -> anyhow::Result<()> {
    let peak = machine.loudest_sample()?;
    ensure!(peak > 0, "the sound card has played nothing");
    println!("The game is heard: its loudest sample is {peak} of {}", i16::MAX);
    Ok(())
}

pub(super) fn console_does_not_draw(machine: &mut Machine) -> anyhow::Result<()> {
    let before = machine.look()?;
    machine.shell("seq 100 >/dev/tty1; sleep 2")?;
    let changed = machine.look()?.pixels_unlike(&before);
    ensure!(changed == 0, "the console drew {changed} pixels over the game");
    println!("The console does not draw over the game");
    Ok(())
}

/// The way that `docs/appliance.md` gives.
pub(super) fn anybody_can_read_a_copied_record(machine: &mut Machine) -> anyhow::Result<()> {
    let copy = "cd /tmp && cp -r /var/lib/oh-my-goods/games .";
    let replay = "setpriv --reuid 65534 oh-my-goods replay games/*.jsonl >/dev/null";
    expect(machine, &format!("{copy} && {replay} && echo read"), "read")?;
    println!("An ordinary user can replay a copy of the record");
    Ok(())
}

pub(super) fn stopping_gives_the_console_back(machine: &mut Machine) -> anyhow::Result<()> {
    machine.shell("systemctl stop oh-my-goods")?;
    machine.plug_in_keyboard()?;
    machine.shell(LISTEN)?;
    for keys in ["o", "k", "ctrl-j"] {
        machine.press(keys)?;
    }
    expect(machine, "sleep 1; cat /tmp/typed", "ok")?;
    println!("Once the service has stopped, the console has the keyboard again");
    Ok(())
}

fn expect(machine: &mut Machine, command: &str, expected: &str) -> anyhow::Result<()> {
    let found = machine.shell(command)?;
    ensure!(found == expected, "`{command}` printed `{found}`, and should print `{expected}`");
    Ok(())
}
