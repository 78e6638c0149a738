//! A sound's figures, for this example and for the tests.

use ebur128::{EbuR128, Mode};
use omg_sound::RATE;

pub(crate) fn seconds(samples: &[f32]) -> f64 {
    samples.len() as f64 / f64::from(RATE)
}

/// In dB below full scale.
pub(crate) fn peak(samples: &[f32]) -> f64 {
    20.0 * samples.iter().map(|&sample| f64::from(sample.abs())).fold(0.0, f64::max).log10()
}

/// The loudest 400 ms, in LUFS: the maximum momentary loudness of EBU R 128.
pub(crate) fn loudness(samples: &[f32]) -> Result<f64, ebur128::Error> {
    let mut meter = EbuR128::new(1, RATE, Mode::M)?;
    samples.chunks(RATE as usize / 100).try_fold(f64::NEG_INFINITY, |loudest, piece| {
        meter.add_frames_f32(piece)?;
        Ok(loudest.max(meter.loudness_momentary()?))
    })
}
