//! Audio output on Linux, through miniaudio, which needs no system package to build.

use std::env;
use std::fs::{self, File};

use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::{Context, ContextBuilder, ContextOps, EnumerateControl};
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use maudio::device::device_type::DeviceType;

use super::mixer::Mixer;
use crate::RATE;

/// The backends to try, in order. `PulseAudio` also covers `PipeWire`. By default miniaudio would
/// go on to JACK, which prints errors, and then to a dummy that uses CPU time to play nothing.
const BACKENDS: [Backend; 2] = [Backend::PulseAudio, Backend::Alsa];

/// The length of one audio buffer. The usual 10 ms leaves gaps on a busy machine, such as when the
/// computer player is thinking.
const PERIOD_MILLIS: u32 = 30;

/// Opens the default device, and starts playing `mixer`. Each call makes a new connection, because
/// an old connection does not survive a restart of the sound server.
pub(super) fn open(mixer: Mixer) -> Option<impl Sized> {
    let system = System::connect()?;
    Some((system.open(mixer)?, system))
}

struct System(Context);

impl System {
    fn connect() -> Option<Self> {
        // PulseAudio is skipped for a system service, which has no login session. PulseAudio would
        // print an error about the missing home directory.
        let has_session = ["XDG_RUNTIME_DIR", "PULSE_SERVER"].map(env::var_os) != [None, None];
        let backends =
            BACKENDS.into_iter().filter(|&each| has_session || each != Backend::PulseAudio);
        ContextBuilder::new().preferred_backends(backends).build().ok().map(Self)
    }

    fn open(&self, mut mixer: Mixer) -> Option<Device<f32>> {
        // ALSA floods standard error when asked to open a missing device. Listing the devices is
        // quiet, so check first.
        if !has_sound_card() && !self.lists_a_default() {
            return None;
        }
        let mut device = DeviceBuilder::playback()
            .f32()
            .context(&self.0)
            .playback_channels(1)
            .sample_rate(SampleRate::try_from(RATE).ok()?)
            .period_size_millis(PERIOD_MILLIS)
            .with_callback(move |_, output| mixer.fill(output, RATE))
            .ok()?;
        device.device_start().ok()?;
        Some(device)
    }

    fn lists_a_default(&self) -> bool {
        let mut found = false;
        _ = self.0.enumerate_devices(|kind, device| {
            found |= kind == DeviceType::Playback && device.is_default();
            EnumerateControl::Continue
        });
        found
    }
}

/// Whether there is a sound card that this user may open. ALSA can play on such a card even when it
/// does not list the card as the default.
fn has_sound_card() -> bool {
    fs::read_dir("/dev/snd").into_iter().flatten().flatten().any(|node| {
        node.file_name().to_string_lossy().starts_with("controlC")
            && File::open(node.path()).is_ok()
    })
}

#[cfg(test)]
mod tests {
    use std::os::unix::net::UnixStream;
    use std::process::Command;

    use super::*;

    /// This test needs the program `pulseaudio`, which CI installs. The test runs itself again in a
    /// child process, whose environment points at a private server.
    #[test]
    fn sound_returns_after_the_server_restarts() {
        let Some(folder) = env::var_os("OMG_TEST_PULSE") else {
            if Command::new("pulseaudio").arg("--version").output().is_ok() {
                let folder = tempfile::tempdir().unwrap();
                let run = Command::new(env::current_exe().unwrap())
                    .arg("sound_returns_after")
                    .envs(
                        ["OMG_TEST_PULSE", "HOME", "XDG_RUNTIME_DIR"].map(|it| (it, folder.path())),
                    )
                    .env("PULSE_SERVER", folder.path().join("socket"))
                    .output()
                    .unwrap();
                assert!(String::from_utf8_lossy(&run.stdout).contains("ok. 1 passed"), "{run:?}");
            }
            return;
        };
        let socket = std::path::Path::new(&folder).join("socket");
        for start in ["first", "second"] {
            let mut server = Command::new("pulseaudio")
                .args(["-n", "--use-pid-file=no", "--disable-shm", "-L", "module-null-sink", "-L"])
                .arg(format!("module-native-protocol-unix auth-anonymous=1 socket={socket:?}"))
                .spawn()
                .unwrap();
            while UnixStream::connect(&socket).is_err() && server.try_wait().unwrap().is_none() {
                std::thread::yield_now();
            }
            let plays = open(Mixer::new().1).is_some();
            server.kill().and_then(|()| server.wait()).unwrap();
            assert!(plays, "after the {start} start");
        }
    }

    /// The test harness does not capture what C libraries print, so this test runs itself again in
    /// a child process and reads the child's output.
    #[test]
    fn with_no_device_nothing_opens_and_nothing_is_printed() {
        const NOWHERE: &str = "/dev/null/nowhere";
        if env::var("HOME").as_deref() == Ok(NOWHERE) {
            assert!(open(Mixer::new().1).is_none());
        } else if !has_sound_card() {
            // Try both as a system service, and in a login session whose sound server has gone.
            for server in [None, Some(("PULSE_SERVER", NOWHERE))] {
                let run = Command::new(env::current_exe().unwrap())
                    .arg("with_no_device_nothing_opens")
                    .env_clear()
                    .envs([("HOME", NOWHERE), ("ALSA_CONFIG_PATH", "/dev/null")])
                    .envs(server)
                    .output()
                    .unwrap();
                assert!(String::from_utf8_lossy(&run.stdout).contains("ok. 1 passed"), "{run:?}");
                assert_eq!(String::from_utf8_lossy(&run.stderr), "");
            }
        }
    }
}
