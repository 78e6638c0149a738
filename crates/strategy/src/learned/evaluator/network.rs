//! A small network with sparse inputs, two layers of ReLUs, and an output for each horizon.

use super::HORIZONS;
use super::features::{Features, INPUTS};

pub(crate) const FIRST: usize = 64;
pub(crate) const SECOND: usize = 32;
/// The VP that an output of 1 stands for.
pub(crate) const SCALE: f32 = 4.0;

/// Where each layer's rows begin. A layer has a row for each input and then one of biases, but the
/// last has a row for each horizon.
pub(crate) const TO_SECOND: usize = (INPUTS + 1) * FIRST;
pub(crate) const TO_OUTPUT: usize = TO_SECOND + (FIRST + 1) * SECOND;
pub(crate) const WEIGHTS: usize = TO_OUTPUT + HORIZONS * (SECOND + 1);

#[derive(Clone)]
pub(crate) struct Network(pub(crate) Vec<f32>);

#[cfg_attr(not(feature = "training"), expect(dead_code, reason = "only training looks inside"))]
pub(crate) struct Activations {
    pub(crate) first: [f32; FIRST],
    pub(crate) second: [f32; SECOND],
    pub(crate) output: f32,
}

impl Network {
    pub(crate) fn new(weights: Vec<f32>) -> Option<Self> {
        (weights.len() == WEIGHTS).then_some(Self(weights))
    }

    /// The output is the VP still to be gained beyond par.
    pub(crate) fn run(&self, features: &Features, horizon: usize) -> Activations {
        let first = layer(self.0[..TO_SECOND].as_chunks().0, features.iter());
        let active = first.iter().copied().enumerate().filter(|&(_, value)| value > 0.0);
        let second = layer(self.0[TO_SECOND..TO_OUTPUT].as_chunks().0, active);
        let head: &[f32; SECOND + 1] = &self.0[TO_OUTPUT..].as_chunks().0[horizon];
        let sum: f32 = second.iter().zip(head).map(|(value, weight)| value * weight).sum();
        Activations { first, second, output: SCALE * (sum + head[SECOND]) }
    }
}

#[inline]
fn layer<const N: usize>(
    rows: &[[f32; N]],
    inputs: impl Iterator<Item = (usize, f32)>,
) -> [f32; N] {
    let mut sums = rows[rows.len() - 1];
    for (input, value) in inputs {
        add_scaled(&mut sums, &rows[input], value);
    }
    sums.map(|sum| sum.max(0.0))
}

#[inline]
pub(crate) fn add_scaled<const N: usize>(sums: &mut [f32; N], row: &[f32; N], factor: f32) {
    sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight * factor);
}
