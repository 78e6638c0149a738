//! The system's audio, through miniaudio.

use std::fs::{self, File};

use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::{Context, ContextBuilder, ContextOps, EnumerateControl};
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use maudio::device::device_type::DeviceType;

use super::mixer::Mixer;
use crate::RATE;

/// The first that answers is used, and PipeWire answers as PulseAudio. Left to itself, miniaudio
/// would go on to JACK, which complains aloud, and to a dummy that takes CPU time to play nothing.
const BACKENDS: [Backend; 4] =
    [Backend::Wasapi, Backend::CoreAudio, Backend::PulseAudio, Backend::Alsa];

/// It does no work while no device is open.
pub(super) struct System(Context);

impl System {
    pub(super) fn connect() -> Option<Self> {
        ContextBuilder::new().preferred_backends(BACKENDS).build().ok().map(Self)
    }

    /// The default device, already playing.
    pub(super) fn open(&self, mut mixer: Mixer) -> Option<Device<f32>> {
        // Asked for a device that is not there, ALSA fills standard error. Its list is made quietly.
        if !has_sound_card() && !self.lists_a_default() {
            return None;
        }
        let mut device = DeviceBuilder::playback()
            .f32()
            .context(&self.0)
            .playback_channels(1)
            .sample_rate(SampleRate::try_from(RATE).ok()?)
            .with_callback(move |_, output| mixer.fill(output))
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

/// One that this user may open. ALSA plays on it without always listing it as the default.
fn has_sound_card() -> bool {
    fs::read_dir("/dev/snd").into_iter().flatten().flatten().any(|node| {
        node.file_name().to_string_lossy().starts_with("controlC")
            && File::open(node.path()).is_ok()
    })
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::env;
    use std::process::Command;

    use super::*;

    /// C libraries write past the harness, so the test runs itself again to hear them.
    #[test]
    fn with_no_device_nothing_opens_and_nothing_is_printed() {
        const NO_SERVER: &str = concat!("unix:", env!("CARGO_MANIFEST_DIR"), "/no-server");
        if env::var("PULSE_SERVER").as_deref() == Ok(NO_SERVER) {
            assert!(System::connect().and_then(|system| system.open(Mixer::new().1)).is_none());
        } else if !has_sound_card() {
            let run = Command::new(env::current_exe().unwrap())
                .arg("with_no_device_nothing_opens")
                .envs([("PULSE_SERVER", NO_SERVER), ("ALSA_CONFIG_PATH", "/dev/null")])
                .output()
                .unwrap();
            assert!(String::from_utf8_lossy(&run.stdout).contains("ok. 1 passed"), "{run:?}");
            assert_eq!(String::from_utf8_lossy(&run.stderr), "");
        }
    }
}
