//! Audio output on Windows and macOS, through cpal. The maudio crate, which is used on Linux, does
//! not build with the GNU toolchain for Windows.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::mixer::Mixer;

/// Opens the default device, and starts playing `mixer`. The device keeps its current settings,
/// because on macOS a request for another sample rate would change the rate for every program.
pub(super) fn open(mut mixer: Mixer) -> Option<impl Sized> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let channels = usize::from(config.channels.max(1));
    let rate = config.sample_rate;
    let mut mono = Vec::new();
    let fill = move |output: &mut [f32], _: &_| {
        mono.resize(output.len() / channels, 0.0);
        mixer.fill(&mut mono, rate);
        for (frame, &sample) in output.chunks_mut(channels).zip(&mono) {
            // The first two channels are the front speakers.
            frame.fill(0.0);
            frame[..channels.min(2)].fill(sample);
        }
    };
    let stream = device.build_output_stream(config, fill, drop, None).ok()?;
    stream.play().ok().map(|()| stream)
}
