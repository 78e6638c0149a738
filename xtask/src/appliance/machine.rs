//! A running QEMU, driven through its monitor.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use serde_json::{Value, json};
use xshell::cmd;

use super::disk::Disk;
use super::picture::{Picture, Point, Rotation};
use crate::workspace::shell_in;

/// Enough for a boot under software emulation on a busy host.
const PATIENCE: Duration = Duration::from_secs(300);
const KERNEL_OPTIONS: &str = "root=/dev/vda rw quiet no_timer_check console=ttyS0 \
    systemd.mask=serial-getty@ttyS0.service systemd.debug_shell=ttyS1";
const WAV_HEADER: usize = 44;
const AXIS_END: usize = 0x7fff;

#[derive(Clone, Copy, Debug)]
pub(super) enum Input {
    Touch,
    Tablet,
}

/// Dropping it cuts the power.
pub(super) struct Machine {
    qemu: Child,
    requests: ChildStdin,
    replies: BufReader<ChildStdout>,
    directory: PathBuf,
    rotation: Rotation,
    input: Option<Input>,
    pictures_kept: usize,
    commands_run: usize,
}

impl Machine {
    /// It starts with no input device, and has a display only if that is given a rotation.
    pub(super) fn boot(
        disk: &Disk,
        directory: &Path,
        display: Option<Rotation>,
    ) -> anyhow::Result<Self> {
        fs::create_dir_all(directory)?;
        let sh = shell_in(directory)?;
        cmd!(sh, "mkfifo shell.in").quiet().run()?;
        sh.write_file("shell.out", "")?;
        let mut command = Command::from(cmd!(
            sh,
            "qemu-system-x86_64 -machine pc,i8042=off -m 512 -nodefaults -display none
             -no-reboot -qmp stdio -serial file:console.log -serial pipe:shell
             -audiodev wav,id=speaker,path=sound.wav -device ES1370,audiodev=speaker"
        ));
        command.arg("-kernel").arg(&disk.kernel).arg("-initrd").arg(&disk.initrd);
        command.args(["-append", KERNEL_OPTIONS]);
        command.args(["-drive", &format!("file={},format=raw,if=virtio", disk.image.display())]);
        if let Some((width, height)) = display.map(Rotation::glass_size) {
            command.args(["-device", &format!("virtio-gpu-pci,xres={width},yres={height}")]);
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut qemu = command.spawn().context("cannot run qemu-system-x86_64")?;
        let mut machine = Self {
            requests: qemu.stdin.take().context("QEMU has no input")?,
            replies: BufReader::new(qemu.stdout.take().context("QEMU has no output")?),
            qemu,
            directory: directory.into(),
            rotation: display.unwrap_or(Rotation::Upright),
            input: None,
            pictures_kept: 0,
            commands_run: 0,
        };
        machine.ask("qmp_capabilities", json!({}))?;
        Ok(machine)
    }

    pub(super) fn plug_in(&mut self, input: Input) -> anyhow::Result<()> {
        self.input = Some(input);
        let driver = match input {
            Input::Touch => "virtio-multitouch-pci",
            Input::Tablet => "virtio-tablet-pci",
        };
        self.ask("device_add", json!({ "driver": driver })).map(drop)
    }

    pub(super) fn plug_in_keyboard(&mut self) -> anyhow::Result<()> {
        self.ask("device_add", json!({ "driver": "virtio-keyboard-pci" }))?;
        self.wait_for("the keyboard", |machine| {
            let found = machine.shell("grep -l ID_INPUT_KEYBOARD=1 /run/udev/data/c13:*")?;
            Ok(found.starts_with("/run").then_some(()))
        })
    }

    /// Presses and releases keys, such as `alt-f2`.
    pub(super) fn press(&mut self, keys: &str) -> anyhow::Result<()> {
        let keys =
            Vec::from_iter(keys.split('-').map(|key| json!({ "type": "qcode", "data": key })));
        self.ask("send-key", json!({ "keys": keys }))?;
        sleep(Duration::from_millis(300));
        Ok(())
    }

    /// What `command` prints when root runs it, as one line.
    pub(super) fn shell(&mut self, command: &str) -> anyhow::Result<String> {
        self.commands_run += 1;
        // The terminal echoes what is typed, which must not look like the answer.
        let typed = format!("echo answer$(({})): $( ({command}) 2>&1)\n", self.commands_run);
        fs::write(self.directory.join("shell.in"), typed)?;
        let mark = format!("answer{}:", self.commands_run);
        let line = self.wait_for_line_in("shell.out", &mark)?;
        Ok(line.split(&mark).last().unwrap_or_default().trim().into())
    }

    /// Puts a finger down at the first point, and lifts it at the last.
    pub(super) fn stroke(&mut self, points: &[Point]) -> anyhow::Result<()> {
        let input = self.input.context("no input device is plugged in")?;
        let finger = |kind: &str, id: i32, axis: &str, value: usize| {
            json!({ "type": "mtt", "data":
                { "type": kind, "slot": 0, "tracking-id": id, "axis": axis, "value": value } })
        };
        let axis = |axis, value| json!({ "type": "abs", "data": { "axis": axis, "value": value } });
        let button =
            |name, down| json!({ "type": "btn", "data": { "button": name, "down": down } });

        let (width, height) = self.rotation.glass_size();
        for &point in points {
            let (x, y) = self.rotation.on_glass(point);
            let x = x * AXIS_END / width;
            let y = y * AXIS_END / height;
            self.send(match input {
                Input::Touch => json!([
                    finger("update", 1, "x", 0),
                    button("touch", true),
                    finger("data", 1, "x", x),
                    finger("data", 1, "y", y),
                ]),
                Input::Tablet => json!([axis("x", x), axis("y", y), button("left", true)]),
            })?;
        }
        self.send(match input {
            Input::Touch => json!([finger("end", -1, "x", 0), button("touch", false)]),
            Input::Tablet => json!([button("left", false)]),
        })
    }

    pub(super) fn look(&mut self) -> anyhow::Result<Picture> {
        self.ask("screendump", json!({ "filename": "screen.ppm" }))?;
        Picture::from_ppm(&fs::read(self.directory.join("screen.ppm"))?, self.rotation)
    }

    /// Of all that the sound card has played.
    pub(super) fn loudest_sample(&self) -> anyhow::Result<u16> {
        let wav = fs::read(self.directory.join("sound.wav"))?;
        let (samples, _) = wav.get(WAV_HEADER..).unwrap_or_default().as_chunks();
        Ok(samples.iter().map(|&bytes| i16::from_le_bytes(bytes).unsigned_abs()).max().unwrap_or(0))
    }

    /// Whether the processor is halted. On a busy host, a still picture may be a slow frame.
    pub(super) fn is_idle(&mut self) -> anyhow::Result<bool> {
        let registers =
            self.ask("human-monitor-command", json!({ "command-line": "info registers" }))?;
        Ok(registers.as_str().is_some_and(|registers| registers.contains("HLT=1")))
    }

    pub(super) fn keep_picture(&mut self, name: &str) -> anyhow::Result<()> {
        self.pictures_kept += 1;
        let file = format!("{:02}-{name}.png", self.pictures_kept);
        self.ask("screendump", json!({ "filename": file, "format": "png" })).map(drop)
    }

    /// The first line on the console that holds `text`.
    pub(super) fn wait_for_line(&mut self, text: &str) -> anyhow::Result<String> {
        self.wait_for_line_in("console.log", text)
    }

    fn wait_for_line_in(&mut self, file: &str, text: &str) -> anyhow::Result<String> {
        self.wait_for(&format!("`{text}` in {file}"), |machine| {
            let log = fs::read(machine.directory.join(file))?;
            let log = String::from_utf8_lossy(&log);
            let mut whole_lines = log.split_inclusive('\n').filter(|line| line.ends_with('\n'));
            Ok(whole_lines.find(|line| line.contains(text)).map(|line| line.trim().into()))
        })
    }

    pub(super) fn wait_for<T>(
        &mut self,
        what: &str,
        mut found: impl FnMut(&mut Self) -> anyhow::Result<Option<T>>,
    ) -> anyhow::Result<T> {
        let start = Instant::now();
        while start.elapsed() < PATIENCE {
            if let Some(found) = found(self)? {
                return Ok(found);
            }
            sleep(Duration::from_millis(400));
        }
        bail!("gave up waiting for {what}: see {}", self.directory.display())
    }

    fn send(&mut self, events: Value) -> anyhow::Result<()> {
        self.ask("input-send-event", json!({ "events": events }))?;
        sleep(Duration::from_millis(60));
        Ok(())
    }

    fn ask(&mut self, command: &str, arguments: Value) -> anyhow::Result<Value> {
        writeln!(self.requests, "{}", json!({ "execute": command, "arguments": arguments }))?;
        // The greeting and events come on the same stream.
        for line in (&mut self.replies).lines() {
            let reply: Value = serde_json::from_str(&line?)?;
            ensure!(reply["error"].is_null(), "QEMU refused {command}: {}", reply["error"]["desc"]);
            if !reply["return"].is_null() {
                return Ok(reply["return"].clone());
            }
        }
        bail!("QEMU has stopped")
    }
}

impl Drop for Machine {
    fn drop(&mut self) {
        let _ = self.qemu.kill().and_then(|()| self.qemu.wait());
    }
}
