//! The results of a simulation.

use omg_model::Assistant;
use serde::Serialize;

use crate::Rate;

/// The statistics of all the games. Each array of two figures is in the order of the players.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    pub games: u64,
    pub wins: [u64; 2],
    pub ties: u64,
    pub win_rates: [Rate; 2],
    /// The win rate of whoever went first in the first round.
    pub first_player_win_rate: Rate,
    /// Like `first_player_win_rate`, but only among the games that were not tied.
    pub first_player_share: Rate,
    pub mean_vp: [f64; 2],
    pub mean_rounds: f64,
    pub mean_market_size: f64,
    /// Games that were scored as they stood at [the limit](crate::Simulation::MAX_ROUNDS).
    pub stopped: u64,
    pub builds: u64,
    pub hires: u64,
    pub moves: u64,
    /// The number of times that a chain was used. Several runs in a row count as one use.
    pub chains: u64,
    pub buildings: Vec<BuildingUse>,
    pub assistants: Vec<AssistantUse>,
}

/// How often buildings of one name were built.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct BuildingUse {
    pub name: &'static str,
    pub bought: u64,
    pub by_winners: u64,
}

/// How often one assistant was hired.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct AssistantUse {
    #[serde(flatten)]
    pub assistant: Assistant,
    /// The number of games in which this assistant was on offer.
    pub offered: u64,
    pub bought: u64,
    pub by_winners: u64,
}

impl AssistantUse {
    pub fn title(&self) -> String {
        title(&self.assistant)
    }
}

/// Names an assistant, for example "Assistant, 2 VP for 4: 2 wood".
pub(crate) fn title(assistant: &Assistant) -> String {
    let needs = omg_words::resources(assistant.requires).replace("1 ", "").replace(" +", ",");
    format!("Assistant, {} VP for {}: {needs}", assistant.vp, assistant.cost)
}
