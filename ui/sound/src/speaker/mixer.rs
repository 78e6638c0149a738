//! Adds up the sounds that are playing. The mixer runs on the device's thread, so it never blocks.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use crate::RATE;

/// The level below which the limiter leaves a sample unchanged.
const KNEE: f32 = 0.6;
/// The limiter's highest output. It is below 1, to leave headroom for the system's resampling.
const CEILING: f32 = 0.9;

/// A sound that is being played.
pub(super) struct Voice {
    samples: Arc<[f32]>,
    gain: f32,
    /// How many samples have been played so far, at the device's rate.
    played: usize,
}

impl Voice {
    pub(super) fn new(samples: Arc<[f32]>, gain: f32) -> Self {
        Self { samples, gain, played: 0 }
    }

    /// The sound's value at `place`, which is interpolated if it lies between two samples.
    fn sample(&self, place: f64) -> f32 {
        let at = |index: usize| self.samples.get(index).copied().unwrap_or(0.0);
        let before = at(place as usize);
        let after = at(place as usize + 1);
        self.gain * (before + (after - before) * place.fract() as f32)
    }
}

pub(super) struct Mixer {
    arriving: Receiver<Voice>,
    voices: Vec<Voice>,
}

impl Mixer {
    pub(super) fn new() -> (Sender<Voice>, Self) {
        let (sender, arriving) = mpsc::channel();
        (sender, Self { arriving, voices: Vec::new() })
    }

    /// Fills `output` with the next samples, for a device that plays `rate` samples a second.
    pub(super) fn fill(&mut self, output: &mut [f32], rate: u32) {
        let step = f64::from(RATE) / f64::from(rate);
        output.fill(0.0);
        self.voices.extend(self.arriving.try_iter());
        self.voices.retain_mut(|voice| {
            for (index, sum) in (voice.played..).zip(output.iter_mut()) {
                *sum += voice.sample(index as f64 * step);
            }
            voice.played += output.len();
            voice.played as f64 * step < voice.samples.len() as f64
        });
        output.iter_mut().for_each(|sum| *sum = limited(*sum));
    }
}

/// Rounds off a peak that would otherwise clip.
fn limited(sum: f32) -> f32 {
    let excess = sum.abs() - KNEE;
    let room = CEILING - KNEE;
    if excess > 0.0 { (KNEE + room * (excess / room).tanh()).copysign(sum) } else { sum }
}

#[cfg(test)]
mod tests {
    use std::f32::consts::TAU;

    use super::*;
    use crate::Sound;

    /// Mixes `sounds` for two seconds, reading the output in small pieces as a device would.
    fn mixed(sounds: &[Sound], gain: f32) -> Vec<f32> {
        let (voices, mut mixer) = Mixer::new();
        for sound in sounds {
            voices.send(Voice::new(sound.samples().into(), gain)).unwrap();
        }
        let mut output = vec![1.0; 2 * RATE as usize];
        output.chunks_mut(441).for_each(|piece| mixer.fill(piece, RATE));
        assert!(mixer.voices.is_empty());
        output
    }

    #[test]
    fn two_sounds_are_added_at_their_gain_and_followed_by_silence() {
        let parts = [Sound::Goods, Sound::HandOver].map(Sound::samples);
        for (index, sum) in mixed(&[Sound::Goods, Sound::HandOver], 0.5).into_iter().enumerate() {
            let parts = parts.iter().filter_map(|part| part.get(index));
            assert_eq!(sum, parts.sum::<f32>() / 2.0);
        }
    }

    #[test]
    fn a_note_keeps_its_pitch_on_a_device_of_another_rate() {
        let note = |rate: u32| {
            let wave = move |index| (TAU * 440.0 * index as f32 / rate as f32).sin() / 2.0;
            (0..rate / 10).map(wave)
        };
        for rate in [16_000, 44_100, 96_000] {
            let (voices, mut mixer) = Mixer::new();
            voices.send(Voice::new(note(RATE).collect(), 1.0)).unwrap();
            let mut output = vec![0.0; rate as usize / 11];
            output.chunks_mut(441).for_each(|piece| mixer.fill(piece, rate));
            assert!(
                output.iter().zip(note(rate)).all(|(heard, meant)| (heard - meant).abs() < 0.001)
            );
        }
    }

    #[test]
    fn a_heap_of_sounds_does_not_clip() {
        let peak = mixed(&Sound::ALL.repeat(4), 1.0).into_iter().map(f32::abs).fold(0.0, f32::max);
        assert!(KNEE < peak && peak <= CEILING, "{peak}");
    }
}
