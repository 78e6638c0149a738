//! The sounds are short, quiet and smooth, and suit a small speaker.

#![cfg(test)]

#[path = "../examples/audition/measure.rs"]
mod measure;

use std::f32::consts::TAU;

use omg_sound::{RATE, Sound};

fn loudness(samples: &[f32]) -> f64 {
    measure::loudness(samples).unwrap()
}

/// What is left above `hertz`, by a filter of 12 dB an octave.
fn above(hertz: f32, samples: &[f32]) -> Vec<f32> {
    let step = TAU * hertz / RATE as f32;
    let mut low = 0.0;
    let mut band = 0.0;
    let pass = |sample| {
        low += step * band;
        let high = sample - low - 1.4 * band;
        band += step * high;
        high
    };
    samples.iter().map(pass).collect()
}

#[test]
fn each_is_short_and_quiet_and_cards_most_of_all() {
    for sound in Sound::ALL {
        let (longest, range) = match sound {
            Sound::Card | Sound::Cards => (0.3, -34.0..-28.0),
            Sound::HalfSun | Sound::HandOver => (1.3, -28.0..-21.0),
            Sound::Result => (2.0, -23.0..-19.0),
            _ => (0.7, -31.0..-21.0),
        };
        let samples = sound.samples();
        let seconds = measure::seconds(&samples);
        let peak = measure::peak(&samples);
        assert!((0.1..longest).contains(&seconds), "{sound:?} lasts {seconds} s");
        assert!((-18.0..-6.0).contains(&peak), "{sound:?} peaks at {peak} dBFS");
        assert!(range.contains(&loudness(&samples)), "{sound:?}: {} LUFS", loudness(&samples));
    }
}

#[test]
fn none_clicks_at_either_end() {
    for sound in Sound::ALL {
        let samples = sound.samples();
        let start = &samples[..3];
        let end = &samples[samples.len() - 48..];
        assert!(measure::peak(start) < -55.0 && measure::peak(end) < -70.0, "{sound:?}");
    }
}

#[test]
fn each_carries_on_a_speaker_with_no_bass_and_none_is_shrill() {
    for sound in Sound::ALL {
        let samples = sound.samples();
        let lost_below = |hertz| loudness(&samples) - loudness(&above(hertz, &samples));
        assert!(lost_below(400.0) < 3.0, "{sound:?} loses {} dB", lost_below(400.0));
        assert!(lost_below(5000.0) > 6.0, "{sound:?} loses only {} dB", lost_below(5000.0));
    }
}

#[test]
fn each_is_its_own_and_the_same_every_time() {
    let all = Sound::ALL.map(Sound::samples);
    for (index, sound) in Sound::ALL.into_iter().enumerate() {
        let samples = sound.samples();
        assert_eq!(all.iter().position(|each| *each == samples), Some(index), "{sound:?}");
    }
}
