//! Fits the network by back-propagation with the Adam optimiser. Games are played with a running
//! average of the weights.

use omg_model::Dice;

use super::luck::LUCKS;
use super::self_play::Sample;
use crate::learned::evaluator::HORIZONS;
use crate::learned::evaluator::network::{
    FIRST, Network, SECOND, TO_OUTPUT, TO_SECOND, WEIGHTS, add_scaled,
};

const BATCH: usize = 256;
/// Each step shrinks the weights by this, times the rate.
const DECAY: f32 = 0.04;
/// Each step moves the average this far towards the weights.
const AVERAGING: f32 = 0.004;

pub(super) struct Learner {
    network: Network,
    average: Vec<f32>,
    /// Adam's running mean of each gradient, and of its square.
    moments: [Vec<f32>; 2],
    steps: i32,
    /// For each horizon, the VP that each measure of luck is worth.
    luck: [[f32; LUCKS]; HORIZONS],
}

pub(super) fn random_network(dice: &mut Dice) -> Network {
    let weight = |place| {
        let spread = match place {
            ..TO_SECOND => 0.1,
            TO_SECOND..TO_OUTPUT => 0.2,
            _ => 0.02,
        };
        spread * (dice.below(2001) as f32 / 1000.0 - 1.0)
    };
    Network((0..WEIGHTS).map(weight).collect())
}

impl Learner {
    pub(super) fn new(network: Network) -> Self {
        let moments = [vec![0.0; WEIGHTS], vec![0.0; WEIGHTS]];
        Self { average: network.0.clone(), network, moments, steps: 0, luck: Default::default() }
    }

    pub(super) fn average(&self) -> Network {
        Network(self.average.clone())
    }

    /// Learns from `count` of the `samples`, and gives their root mean square error in VP.
    pub(super) fn fit(
        &mut self,
        samples: &[Sample],
        count: usize,
        rate: f32,
        dice: &mut Dice,
    ) -> f32 {
        let mut gradient = vec![0.0; WEIGHTS];
        let mut squares = 0.0;
        let batches = count.div_ceil(BATCH);
        for _ in 0..batches {
            for _ in 0..BATCH {
                squares +=
                    self.propagate(&samples[dice.below(samples.len())], &mut gradient).powi(2);
            }
            self.descend(&mut gradient, rate);
        }
        (squares / (batches * BATCH) as f32).sqrt()
    }

    /// Adds one sample's gradient, and gives its error.
    fn propagate(&mut self, sample: &Sample, gradient: &mut [f32]) -> f32 {
        let seen = self.network.run(self.network.biases(), &sample.features, sample.horizon);
        let worths = &mut self.luck[sample.horizon];
        let luck: f32 = worths.iter().zip(sample.luck).map(|(worth, luck)| worth * luck).sum();
        let error = seen.output + luck - sample.target;
        add_scaled(worths, &sample.luck, -0.0002 * error);

        let (to_first, rest) = gradient.split_at_mut(TO_SECOND);
        let (to_second, to_output) = rest.split_at_mut(TO_OUTPUT - TO_SECOND);
        let to_first = to_first.as_chunks_mut::<FIRST>().0;
        let to_second = to_second.as_chunks_mut::<SECOND>().0;
        let head = sample.horizon * (SECOND + 1);
        let heads_gradient = &mut to_output.as_chunks_mut::<{ SECOND + 1 }>().0[sample.horizon];
        heads_gradient
            .iter_mut()
            .zip(seen.second.into_iter().chain([1.0]))
            .for_each(|(sum, value)| *sum += error * value);

        let at_second: [f32; SECOND] = std::array::from_fn(|unit| {
            error * self.network.0[TO_OUTPUT + head + unit] * f32::from(seen.second[unit] > 0.0)
        });
        let rows = self.network.0[TO_SECOND..TO_OUTPUT].as_chunks::<SECOND>().0;
        let mut at_first = [0.0; FIRST];
        for unit in (0..FIRST).filter(|&unit| seen.first[unit] > 0.0) {
            add_scaled(&mut to_second[unit], &at_second, seen.first[unit]);
            at_first[unit] = dot(&rows[unit], &at_second);
        }
        add_scaled(&mut to_second[FIRST], &at_second, 1.0);
        let bias = (to_first.len() - 1, 1.0);
        (sample.features.iter())
            .map(|feature| (feature.input(), feature.value()))
            .chain([bias])
            .for_each(|(input, value)| add_scaled(&mut to_first[input], &at_first, value));
        error
    }

    /// Takes a step, and leaves the `gradient` zero.
    fn descend(&mut self, gradient: &mut [f32], rate: f32) {
        const MEMORY: [f32; 2] = [0.9, 0.999];
        self.steps += 1;
        let [warmed_mean, warmed_square] = MEMORY.map(|memory| 1.0 - memory.powi(self.steps));
        let step = rate * warmed_square.sqrt() / warmed_mean;
        let averaging = AVERAGING.max(8.0 / (8.0 + self.steps as f32));
        let [means, squares] = &mut self.moments;
        let each = self
            .network
            .0
            .iter_mut()
            .zip(&mut self.average)
            .zip(gradient)
            .zip(means.iter_mut().zip(squares));
        for (((weight, average), gradient), (mean, square)) in each {
            // Adding a tiny gradient stops an unused weight's moments from becoming subnormal
            // numbers, which are slow.
            let gradient = std::mem::take(gradient) / BATCH as f32 + 1e-12;
            *mean += (1.0 - MEMORY[0]) * (gradient - *mean);
            *square += (1.0 - MEMORY[1]) * (gradient * gradient - *square);
            *weight -= step * *mean / (square.sqrt() + 1e-6) + rate * DECAY * *weight;
            *average += averaging * (*weight - *average);
        }
    }
}

/// A dot product, made as eight separate sums so that the compiler can use vector instructions.
fn dot(a: &[f32; SECOND], b: &[f32; SECOND]) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        (0..8).for_each(|lane| sums[lane] += a[lane] * b[lane]);
    }
    sums.iter().sum()
}
