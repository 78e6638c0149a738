//! The evaluator for one town, which rates any goods and hand that a player may have there.

use multiversion::multiversion;
use omg_model::{CardSet, Cards, Goods, Rules, Site};

use super::features::{Features, Town};
use super::network::{Network, Sums};
use super::{Clock, EvaluationContext, Evaluator};

/// The VP that a spare coin counts for when the game is over. Spare coins break a tie, but four of
/// them must be worth less than one VP.
const TIE_BREAK: f32 = 0.1;

/// Holds the work that is the same for every hand and purse in a town, so that it is done once.
pub(crate) struct TownEvaluator<'a> {
    network: &'a Network,
    cards: &'a CardSet,
    printed_vp: f32,
    horizon: usize,
    /// The town, and the first layer's sums of the town's inputs. `None` once the game is over.
    town: Option<(Town, Sums)>,
}

impl<'a> TownEvaluator<'a> {
    pub(crate) fn new(
        evaluator: &'a Evaluator,
        site: &Site,
        clock: Clock,
        context: &EvaluationContext<'a>,
    ) -> Self {
        let network = &evaluator.network;
        let horizon = clock.horizon(site);
        let town = (horizon > 0).then(|| {
            let town = Town::of(site, context);
            let mut features = Features::new();
            features.add_town(&town, site, clock, context);
            let mut sums = network.biases();
            network.add(&mut sums, features.active());
            (town, sums)
        });
        let printed_vp = (site.building_vp() + site.assistant_vp()) as f32;
        Self { network, cards: context.cards, printed_vp, horizon, town }
    }

    /// The final score to expect, in VP, less [`PAR`](super::PAR) for each round to come.
    pub(crate) fn expect(&self, goods: &Goods, hand: Cards) -> f32 {
        let Some((town, sums)) = &self.town else { return self.final_score(goods.coins()) };
        self.points(goods) + still_to_gain(self, town, sums, goods, hand)
    }

    /// The VP that the player has now, with each coin counted as a fifth of one.
    pub(crate) fn points(&self, goods: &Goods) -> f32 {
        self.printed_vp + goods.coins() as f32 / Rules::COINS_A_VP as f32
    }

    fn final_score(&self, coins: u32) -> f32 {
        let vp = coins / Rules::COINS_A_VP;
        let spare = coins % Rules::COINS_A_VP;
        self.printed_vp + vp as f32 + TIE_BREAK * spare as f32
    }
}

/// Runs the network. Most of the coach's time is spent here, so this is also compiled for newer x86
/// processors. Every sum is made in the same order whatever the width of the vectors, so all
/// machines get the same result to the last bit.
#[multiversion(targets("x86_64+avx2+bmi1+popcnt"))]
fn still_to_gain(of: &TownEvaluator, town: &Town, sums: &Sums, goods: &Goods, hand: Cards) -> f32 {
    let mut features = Features::new();
    features.add_possessions(town, goods, hand, of.cards);
    of.network.run(*sums, features.active(), of.horizon).output
}
