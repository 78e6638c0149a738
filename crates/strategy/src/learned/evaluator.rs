//! The evaluator predicts a player's final score from what the player holds at the end of a round.
//! `docs/evaluator.md` explains the method.
//!
//! Every predicted score has [`PAR`] subtracted for each round still to come. Both players lose the
//! same amount, so a lead is unchanged, and the network need not learn how long a game will last.

mod context;
pub(crate) mod features;
pub(crate) mod network;
mod town_evaluator;

use std::rc::Rc;
use std::sync::OnceLock;

use omg_model::{Cards, Goods, Rules, Site, Table, View};

pub(crate) use self::context::EvaluationContext;
pub use self::context::is_familiar;
use self::network::Network;
pub(crate) use self::town_evaluator::TownEvaluator;

/// The number of values that a [`Clock::horizon`] can have.
pub(crate) const HORIZONS: usize = Rules::BUILDINGS_TO_END + 1;

/// The VP that a player gains in a usual round.
pub(crate) const PAR: f32 = 3.6;

/// The log-odds of winning for each VP of lead, once nothing is left to chance.
pub(crate) const DECIDED: f32 = 12.0;

/// The slopes are fitted to quick training games. Leads hold better in real games, so the slopes
/// are multiplied by these factors, for the digital rules and for the tabletop rules.
const STEADIER: f32 = 1.17;
const STEADIER_BY_HAND: f32 = 1.64;

#[derive(Clone)]
pub(crate) struct Evaluator {
    pub(crate) network: Network,
    /// For each horizon, the log-odds of winning that one VP of expected lead gives.
    pub(crate) slopes: [f32; HORIZONS],
}

/// What a player has after producing and buying. The goods that lie on the `site` are ignored,
/// because `goods` replaces them.
#[derive(Clone, PartialEq)]
pub(crate) struct Holdings {
    pub(crate) site: Rc<Site>,
    pub(crate) goods: Goods,
    pub(crate) hand: Cards,
}

/// How much of the game is left after a round.
#[derive(Clone, Copy)]
pub(crate) struct Clock {
    /// The rounds left to play. `None` under rules where only an eighth building ends the game.
    pub(crate) rounds: Option<usize>,
    pub(crate) rivals_buildings: usize,
    /// Whether the player has already had the next round's chance to swap their hand.
    pub(crate) is_past_swap: bool,
}

fn weights(rules: &Rules) -> &'static [u8] {
    match rules.automatic {
        true => include_bytes!("../../weights/digital.bin"),
        false => include_bytes!("../../weights/tabletop.bin"),
    }
}

/// A name for the weights that rate decisions under these `rules`. The name starts with a letter,
/// so that a spreadsheet does not take it for a number.
pub fn evaluator_version(rules: &Rules) -> String {
    format!("w{:08x}", crc32fast::hash(weights(rules)))
}

impl Evaluator {
    pub(crate) fn of(table: &Table) -> &'static Self {
        Self::committed(table.rules())
    }

    pub(crate) fn committed(rules: &Rules) -> &'static Self {
        let read = |bytes| {
            Self::read(bytes).expect("the weights fit the network, or every test would fail")
        };
        static AUTOMATIC: OnceLock<Evaluator> = OnceLock::new();
        static BY_HAND: OnceLock<Evaluator> = OnceLock::new();
        match rules.automatic {
            true => &AUTOMATIC,
            false => &BY_HAND,
        }
        .get_or_init(|| read(weights(rules)))
    }

    /// Reads a file of weights, which holds little-endian `f32`s: the slopes, and then the network.
    fn read(bytes: &[u8]) -> Option<Self> {
        let numbers: Vec<_> = bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
        let (&slopes, weights) = numbers.split_first_chunk()?;
        Some(Self { network: Network::new(weights.to_vec())?, slopes })
    }

    /// The final score to expect, in VP, less [`PAR`] for each round to come.
    pub(crate) fn expect(
        &self,
        holdings: &Holdings,
        clock: Clock,
        context: &EvaluationContext,
    ) -> f32 {
        let Holdings { site, goods, hand } = holdings;
        TownEvaluator::new(self, site, clock, context).expect(goods, *hand)
    }

    /// The chance that a player with this expected `lead` beats an equally good rival.
    pub(crate) fn win_chance(table: &Table, lead: f32, horizon: usize) -> f32 {
        let steadier = if table.rules().automatic { STEADIER } else { STEADIER_BY_HAND };
        logistic(
            lead * if horizon == 0 { DECIDED } else { steadier * Self::of(table).slopes[horizon] },
        )
    }
}

impl Holdings {
    /// What the player held before this round's cards were dealt.
    pub(crate) fn at_dawn(view: &View) -> Self {
        let site = view.site();
        let hand = view.own.hand - view.own.new_cards;
        Self { site: site.clone().into(), goods: site.goods(), hand }
    }
}

impl Clock {
    /// The clock at the end of the table's round.
    pub(crate) fn after(table: &Table, rivals_buildings: usize) -> Self {
        let rounds = table.last_round.map(|last| last.saturating_sub(table.round).into());
        Self { rounds, rivals_buildings, is_past_swap: false }
    }

    /// The clock before the view's round began.
    pub(crate) fn at_dawn(view: &View) -> Self {
        Self::after(view.table, view.table.site(view.seat.other()).buildings().len()).earlier()
    }

    /// This clock, one round earlier.
    pub(crate) fn earlier(self) -> Self {
        Self { rounds: self.rounds.map(|rounds| rounds + 1), ..self }
    }

    pub(crate) fn past_swap(self) -> Self {
        Self { is_past_swap: true, ..self }
    }

    /// The horizon: the fewest rounds that can be left if the player has this `site`. The horizon
    /// is 0 once the game is over.
    pub(crate) fn horizon(self, site: &Site) -> usize {
        self.horizon_with(site.buildings().len())
    }

    /// The [`Self::horizon`] for a player who has so many `buildings`.
    pub(crate) fn horizon_with(self, buildings: usize) -> usize {
        let most_built = buildings.max(self.rivals_buildings).max(1);
        let by_building = Rules::BUILDINGS_TO_END.saturating_sub(most_built) + 1;
        self.rounds.map_or(by_building, |rounds| rounds.min(by_building))
    }
}

pub(crate) fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
