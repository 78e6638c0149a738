//! The audio of Windows and macOS, through cpal. maudio does not build with Windows's GNU toolchain.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, StreamConfig};

use super::mixer::Mixer;
use crate::RATE;

/// The default device, already playing. The system converts the rate.
pub(super) fn open(mut mixer: Mixer) -> Option<impl Sized> {
    let config = StreamConfig { channels: 2, sample_rate: RATE, buffer_size: BufferSize::Default };
    let mut mono = Vec::new();
    let fill = move |output: &mut [f32], _: &_| {
        mono.resize(output.len() / 2, 0.0);
        mixer.fill(&mut mono);
        output.chunks_mut(2).zip(&mono).for_each(|(both, &sample)| both.fill(sample));
    };
    let device = cpal::default_host().default_output_device()?;
    let stream = device.build_output_stream(config, fill, drop, None).ok()?;
    stream.play().ok().map(|()| stream)
}
