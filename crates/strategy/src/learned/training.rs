//! Trains the evaluator on games that it plays against itself. The same starting weights and the
//! same seed always give the same result.

mod boxes;
mod fitting;
mod luck;
mod self_play;

use omg_model::{Dice, RuleSet, Stream};

use self::fitting::Learner;
use self::self_play::{Explorer, Played};
use crate::learned::evaluator::{Evaluator, HORIZONS, logistic};

/// The number of games that are played before each fitting of the weights.
const BOUT: usize = 100;
/// How often each position is learnt from, on average.
const REPLAYS: usize = 12;
const LAST_RATE: f32 = 0.00004;
const LAST_BOLDNESS: f32 = 0.25;

/// The weights that training starts from.
#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    Random,
    Committed,
}

/// Trains the weights for a rule set, and returns the contents of their file. `report` is called 20
/// times with the progress.
pub fn train(
    rule_set: RuleSet,
    start: Start,
    games: usize,
    seed: u64,
    report: impl Fn(String),
) -> Vec<u8> {
    let mut dice = Dice::new(seed, Stream::Generation);
    let mut evaluator = Evaluator::committed(rule_set.rules()).clone();
    let (first_rate, first_boldness) = match start {
        Start::Random => (0.0015, 1.0),
        Start::Committed => (0.0005, 0.5),
    };
    if start == Start::Random {
        evaluator.network = fitting::random_network(&mut dice);
    }
    let mut learner = Learner::new(evaluator.network.clone());
    let mut samples = Vec::new();
    let bouts = games.div_ceil(BOUT);
    let mut recent = Vec::<Played>::new();
    for bout in 0..bouts {
        let progress = bout as f32 / bouts as f32;
        let known = samples.len();
        let boldness = first_boldness + (LAST_BOLDNESS - first_boldness) * progress;
        for _ in 0..BOUT {
            let explorer = Explorer { evaluator: &evaluator, boldness };
            recent.push(explorer.play(&boxes::any(rule_set, &mut dice), &mut dice, &mut samples));
        }
        let rate = first_rate * (LAST_RATE / first_rate).powf(progress * progress);
        // The rate starts low, so that the first few games do not undo what the network has learnt.
        let rate = if start == Start::Committed { rate * (6.0 * progress).min(1.0) } else { rate };
        // The older games were played by a weaker player.
        let window = &samples[samples.len() * 2 / 5..];
        let error = learner.fit(window, REPLAYS * (samples.len() - known), rate, &mut dice);
        evaluator.network = learner.average();
        if (bout + 1) % bouts.div_ceil(20) == 0 {
            let mean = |figure: fn(&Played) -> f32| {
                recent.iter().map(figure).sum::<f32>() / recent.len() as f32
            };
            let vp = mean(|game| game.mean_vp);
            let rounds = mean(|game| game.rounds.into());
            report(format!(
                "{} games: {vp:.2} VP in {rounds:.2} rounds, error {error:.3}",
                (bout + 1) * BOUT
            ));
            recent.clear();
        }
    }

    let explorer = Explorer { evaluator: &evaluator, boldness: 0.0 };
    let fair = (0..games / 25)
        .map(|_| explorer.play(&boxes::standard(rule_set, &mut dice), &mut dice, &mut Vec::new()));
    let leads: Vec<_> = fair.flat_map(|game| game.leads).collect();
    let slopes: [f32; HORIZONS] =
        std::array::from_fn(|horizon| slope(leads.iter().filter(|lead| lead.horizon == horizon)));
    report(format!("slopes {slopes:.2?}"));
    slopes.iter().chain(&evaluator.network.0).flat_map(|number| number.to_le_bytes()).collect()
}

/// Fits a slope to some leads, by a logistic regression through the origin and Newton's method.
/// With few leads, the slope stays near 0.3.
fn slope<'a>(leads: impl Iterator<Item = &'a self_play::Lead> + Clone) -> f32 {
    const GUESS: f32 = 0.3;
    const TRUST: f32 = 50.0;
    (0..20).fold(GUESS, |slope, _| {
        let (gradient, curve) =
            leads.clone().fold((TRUST * (GUESS - slope), TRUST), |(gradient, curve), seen| {
                let chance = logistic(slope * seen.vp);
                (
                    gradient + (seen.won - chance) * seen.vp,
                    curve + chance * (1.0 - chance) * seen.vp * seen.vp,
                )
            });
        slope + gradient / curve
    })
}
