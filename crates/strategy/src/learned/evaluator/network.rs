//! A small network with sparse inputs, two layers of ReLUs, and an output for each horizon.

use super::HORIZONS;
use super::features::{Feature, INPUTS};

pub(crate) const FIRST: usize = 64;
pub(crate) const SECOND: usize = 32;
/// The VP that an output of 1 stands for.
pub(crate) const SCALE: f32 = 4.0;

/// Where the weights of the second layer and of the output begin. A hidden layer has a row for each
/// of its inputs, followed by a row of biases. The output has a row for each horizon.
pub(crate) const TO_SECOND: usize = (INPUTS + 1) * FIRST;
pub(crate) const TO_OUTPUT: usize = TO_SECOND + (FIRST + 1) * SECOND;
pub(crate) const WEIGHTS: usize = TO_OUTPUT + HORIZONS * (SECOND + 1);

/// The sums of the first layer's units, before their ReLU.
pub(crate) type Sums = [f32; FIRST];

#[derive(Clone)]
pub(crate) struct Network(pub(crate) Vec<f32>);

#[cfg_attr(not(feature = "training"), expect(dead_code, reason = "only training looks inside"))]
pub(crate) struct Activations {
    pub(crate) first: [f32; FIRST],
    pub(crate) second: [f32; SECOND],
    /// The VP still to be gained beyond par.
    pub(crate) output: f32,
}

impl Network {
    pub(crate) fn new(weights: Vec<f32>) -> Option<Self> {
        (weights.len() == WEIGHTS).then_some(Self(weights))
    }

    /// The first layer's sums before any input is added.
    pub(crate) fn biases(&self) -> Sums {
        self.0.as_chunks().0[INPUTS]
    }

    /// Adds some `features` to the first layer's `sums`.
    #[inline(always)]
    pub(crate) fn add(&self, sums: &mut Sums, features: &[Feature]) {
        add_rows(sums, self.0[..TO_SECOND].as_chunks().0, features);
    }

    /// Adds some `features` to the first layer's `sums`, and runs the rest of the network.
    #[inline(always)]
    pub(crate) fn run(&self, mut sums: Sums, features: &[Feature], horizon: usize) -> Activations {
        self.add(&mut sums, features);
        let first = relu(sums);
        let second = second_layer(self.0[TO_SECOND..TO_OUTPUT].as_chunks().0, &first);
        let head: &[f32; SECOND + 1] = &self.0[TO_OUTPUT..].as_chunks().0[horizon];
        let sum: f32 = second.iter().zip(head).map(|(value, weight)| value * weight).sum();
        Activations { first, second, output: SCALE * (sum + head[SECOND]) }
    }
}

#[inline(always)]
fn add_rows(sums: &mut Sums, rows: &[Sums], features: &[Feature]) {
    let mut local = *sums;
    for feature in features {
        add_scaled(&mut local, &rows[feature.input()], feature.value());
    }
    *sums = local;
}

#[inline(always)]
fn second_layer(rows: &[[f32; SECOND]], first: &[f32; FIRST]) -> [f32; SECOND] {
    // The units that are not zero are listed first, because the processor could not predict a
    // branch for each unit.
    let mut active = [0; FIRST];
    let mut count = 0;
    for (unit, &value) in first.iter().enumerate() {
        active[count % FIRST] = unit as u8;
        count += usize::from(value > 0.0);
    }
    let mut sums = rows[FIRST];
    for &unit in &active[..count] {
        let unit = usize::from(unit) % FIRST;
        add_scaled(&mut sums, &rows[unit], first[unit]);
    }
    relu(sums)
}

#[inline(always)]
fn relu<const N: usize>(mut sums: [f32; N]) -> [f32; N] {
    sums.iter_mut().for_each(|sum| *sum = if *sum > 0.0 { *sum } else { 0.0 });
    sums
}

#[inline(always)]
pub(crate) fn add_scaled<const N: usize>(sums: &mut [f32; N], row: &[f32; N], factor: f32) {
    sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight * factor);
}
