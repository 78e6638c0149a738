//! Defines each sound as a mix of notes and noises.
//!
//! The notes come from one pentatonic scale, so overlapping sounds are in harmony. No note is below
//! 440 Hz, which is about the lowest that a panel's speaker can play. The commonest sounds are the
//! quietest.

use crate::instruments::{BAR, BELL, BLOCK, COIN, paper};
use crate::{RATE, Sound};

// The notes of the D major pentatonic scale, in hertz.
const A4: f32 = 440.0;
const B4: f32 = 493.88;
const D5: f32 = 587.33;
const E5: f32 = 659.26;
const F_SHARP5: f32 = 739.99;
const A5: f32 = 2.0 * A4;
const D6: f32 = 2.0 * D5;
const A6: f32 = 4.0 * A4;
const B6: f32 = 4.0 * B4;
const D7: f32 = 4.0 * D5;

impl Sound {
    /// Synthesises the sound at the sample rate [`RATE`]. The result is the same every time.
    pub fn samples(self) -> Vec<f32> {
        match self {
            // A card slides, and is laid down.
            Self::Card => mix([(0, 0.20, paper(90, 1500.0)), (45, 0.08, BLOCK.strike(D5))]),
            Self::Cards => mix([
                (0, 0.14, paper(80, 1300.0)),
                (60, 0.18, paper(80, 1600.0)),
                (130, 0.16, paper(110, 1400.0)),
                (190, 0.08, BLOCK.strike(D5)),
            ]),
            // A wooden figure rocks once before it stands.
            Self::Worker => mix([(0, 0.36, BLOCK.strike(E5)), (55, 0.14, BLOCK.strike(F_SHARP5))]),
            Self::HalfSun => mix([(0, 0.20, paper(90, 1500.0)), (40, 0.14, BELL.strike(A5))]),
            // Two soft falling notes and not a buzzer, because something fails in most rounds.
            Self::Failure => {
                mix([(0, 0.24, BAR.damped().strike(B4)), (140, 0.30, BAR.damped().strike(A4))])
            }
            Self::Coins => mix([
                (0, 0.12, COIN.strike(B6)),
                (65, 0.09, COIN.strike(D7)),
                (110, 0.10, COIN.strike(A6)),
                (185, 0.05, COIN.strike(D7)),
            ]),
            Self::Goods => mix([(0, 0.22, BAR.strike(D5)), (85, 0.24, BAR.strike(A5))]),
            // Two blows of a mallet, and then a chord for the finished building.
            Self::Building => mix([
                (0, 0.32, BLOCK.strike(A4)),
                (110, 0.32, BLOCK.strike(A4)),
                (220, 0.22, BAR.strike(D5)),
                (228, 0.16, BAR.strike(F_SHARP5)),
            ]),
            // A shop's doorbell, to call the player who is looking away.
            Self::HandOver => mix([(0, 0.16, BELL.strike(F_SHARP5)), (180, 0.18, BELL.strike(D5))]),
            // The winner and the loser hear the same tune, because they share the speaker.
            Self::Result => mix([
                (0, 0.24, BAR.strike(A4)),
                (130, 0.24, BAR.strike(D5)),
                (260, 0.24, BAR.strike(F_SHARP5)),
                (390, 0.14, BELL.strike(A5)),
                (650, 0.14, BELL.strike(D5)),
                (665, 0.10, BELL.strike(F_SHARP5)),
                (680, 0.10, BELL.strike(D6)),
            ]),
        }
    }
}

/// Adds up `parts`. Each part is a start time in milliseconds, a level and the samples.
fn mix(parts: impl IntoIterator<Item = (u32, f32, Vec<f32>)>) -> Vec<f32> {
    let mut whole = Vec::new();
    for (millis, level, part) in parts {
        let start = (millis * RATE / 1000) as usize;
        whole.resize(whole.len().max(start + part.len()), 0.0);
        whole[start..].iter_mut().zip(part).for_each(|(sum, sample)| *sum += level * sample);
    }
    whole
}
