//! Synthesises the sounds of wood, metal and paper. Each fades in and out, so that nothing clicks.

use std::f32::consts::{PI, TAU};

use crate::RATE;

/// An object that rings when it is struck. Its sound is a few sine waves, and the higher waves fade
/// sooner.
#[derive(Clone, Copy)]
pub(crate) struct Struck {
    /// The sine waves, each given as a multiple of the pitch and a level.
    partials: &'static [(f32, f32)],
    /// How long the sound takes to rise, in seconds. A softer mallet has a longer attack.
    attack: f32,
    /// How long the fundamental pitch rings, in seconds.
    ring: f32,
}

/// A marimba's bar.
pub(crate) const BAR: Struck =
    Struck { partials: &[(1.0, 1.0), (2.0, 0.12), (3.96, 0.3)], attack: 0.003, ring: 0.4 };

/// A piece of wood, too thick to hold a note.
pub(crate) const BLOCK: Struck = Struck {
    partials: &[(1.0, 0.8), (1.47, 0.5), (2.09, 0.45), (2.83, 0.3), (4.1, 0.2)],
    attack: 0.0015,
    ring: 0.08,
};

/// A small bell. Its two lowest partials beat slowly, as those of cast metal do.
pub(crate) const BELL: Struck = Struck {
    partials: &[(1.0, 0.75), (1.004, 0.25), (2.0, 0.3), (3.01, 0.14), (4.18, 0.07)],
    attack: 0.005,
    ring: 1.1,
};

pub(crate) const COIN: Struck =
    Struck { partials: &[(1.0, 0.8), (1.73, 0.45), (2.33, 0.25)], attack: 0.001, ring: 0.18 };

/// A note ends when its level has fallen by e to this power, which is 43 dB.
const DECAY: f32 = 5.0;

impl Struck {
    /// The same object with a softer and shorter sound, as if a hand were resting on it.
    pub(crate) fn damped(self) -> Self {
        Self { attack: self.attack * 2.0, ring: self.ring * 0.6, ..self }
    }

    pub(crate) fn strike(self, pitch: f32) -> Vec<f32> {
        let sample = |time: f32| {
            let partial = |&(multiple, level): &(f32, f32)| {
                let left = (-DECAY * multiple * time / self.ring).exp();
                level * left * (TAU * pitch * multiple * time).sin()
            };
            let envelope = ease(time / self.attack) * ease(4.0 * (1.0 - time / self.ring));
            envelope * self.partials.iter().map(partial).sum::<f32>()
        };
        moments(self.ring).map(sample).collect()
    }
}

/// The sound of a card sliding over other cards. It is a band of noise around `pitch`, and the band
/// falls as the card slows.
pub(crate) fn paper(millis: u16, pitch: f32) -> Vec<f32> {
    let length = f32::from(millis) / 1000.0;
    // The noise goes through a state-variable filter, and then a low-pass filter to remove the
    // hiss.
    let mut low = 0.0;
    let mut band = 0.0;
    let mut soft = 0.0;
    let sample = |(time, noise): (f32, f32)| {
        let done = time / length;
        let step = TAU * pitch * (1.25 - 0.5 * done) / RATE as f32;
        low += step * band;
        band += step * (noise - low - band);
        soft += 1.5 * step * (band - soft);
        2.5 * soft * ease(done / 0.25) * ease((1.0 - done) / 0.75)
    };
    moments(length).zip(noise(pitch.to_bits())).map(sample).collect()
}

/// The time of each sample, in seconds.
fn moments(length: f32) -> impl Iterator<Item = f32> {
    (0..).map(|index| index as f32 / RATE as f32).take_while(move |&time| time < length)
}

/// Rises smoothly from 0 to 1 as `part` does, and stays at 1 after that.
fn ease(part: f32) -> f32 {
    (1.0 - (PI * part.min(1.0)).cos()) / 2.0
}

/// White noise between -1 and 1. The generator is written out here, because a library's generator
/// might change, and that would change the sounds.
fn noise(mut state: u32) -> impl Iterator<Item = f32> {
    std::iter::repeat_with(move || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        state.cast_signed() as f32 / i32::MAX as f32
    })
}
