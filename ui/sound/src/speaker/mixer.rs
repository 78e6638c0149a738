//! Adds up the sounds that are playing. It runs on the device's thread, so it never waits.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

/// A sum below this passes unchanged.
const KNEE: f32 = 0.6;
/// No sum exceeds this, which leaves the system some room to resample.
const CEILING: f32 = 0.9;

/// A sound, part of the way through.
pub(super) struct Voice {
    samples: Arc<[f32]>,
    gain: f32,
    played: usize,
}

impl Voice {
    pub(super) fn new(samples: Arc<[f32]>, gain: f32) -> Self {
        Self { samples, gain, played: 0 }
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

    pub(super) fn fill(&mut self, output: &mut [f32]) {
        output.fill(0.0);
        self.voices.extend(self.arriving.try_iter());
        self.voices.retain_mut(|voice| {
            for (sum, sample) in output.iter_mut().zip(&voice.samples[voice.played..]) {
                *sum += voice.gain * sample;
            }
            voice.played += output.len();
            voice.played < voice.samples.len()
        });
        output.iter_mut().for_each(|sum| *sum = limited(*sum));
    }
}

/// Rounds off a peak that would otherwise clip.
fn limited(sum: f32) -> f32 {
    let (excess, room) = (sum.abs() - KNEE, CEILING - KNEE);
    if excess > 0.0 { (KNEE + room * (excess / room).tanh()).copysign(sum) } else { sum }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{RATE, Sound};

    /// Two seconds of it, taken in pieces as a device would.
    fn mixed(sounds: &[Sound], gain: f32) -> Vec<f32> {
        let (voices, mut mixer) = Mixer::new();
        for sound in sounds {
            voices.send(Voice::new(sound.samples().into(), gain)).unwrap();
        }
        let mut output = vec![1.0; 2 * RATE as usize];
        output.chunks_mut(441).for_each(|piece| mixer.fill(piece));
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
    fn a_heap_of_sounds_does_not_clip() {
        let peak = mixed(&Sound::ALL.repeat(4), 1.0).into_iter().map(f32::abs).fold(0.0, f32::max);
        assert!(KNEE < peak && peak <= CEILING, "{peak}");
    }
}
