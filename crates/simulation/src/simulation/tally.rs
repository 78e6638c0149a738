//! A simulation's running totals. All are integers, so the order of adding games does not matter.

use omg_model::{Assistant, Blueprint, CardSet, Gives, Producer, Seat};

use super::fixture::Fixture;
use crate::played::Played;
use crate::rate::Pairs;
use crate::{AssistantUse, BuildingUse, Summary};

/// The names of the two kinds of office, which follow the production buildings in the totals.
const OFFICES: [&str; 2] = ["Market Office (resource)", "Market Office (draw)"];
/// The index for the wins of whoever went first in round 1. Indices 0 and 1 are the two players.
const OPENER: usize = 2;

#[derive(Clone, Copy, Default)]
struct Purchases {
    offered: u64,
    bought: u64,
    by_winners: u64,
}

pub(crate) struct Tally {
    games: u64,
    stopped: u64,
    rounds: u64,
    market_cards: u64,
    moves: u64,
    chains: u64,
    vp: [u64; 2],
    pairs: [Pairs; 3],
    /// The wins of whoever went first, among the games that were not tied.
    decided: Pairs,
    /// The number of games played so far in the current pair, and the wins in those games.
    open_pair: (usize, [usize; 3]),
    buildings: [Purchases; Producer::ALL.len() + OFFICES.len()],
    assistants: [Purchases; CardSet::MAX_ASSISTANTS],
}

impl Default for Tally {
    fn default() -> Self {
        Self {
            games: 0,
            stopped: 0,
            rounds: 0,
            market_cards: 0,
            moves: 0,
            chains: 0,
            vp: [0; 2],
            pairs: Default::default(),
            decided: Default::default(),
            open_pair: Default::default(),
            buildings: Default::default(),
            assistants: [Purchases::default(); CardSet::MAX_ASSISTANTS],
        }
    }
}

impl Tally {
    pub(crate) fn add(&mut self, fixture: &Fixture, played: &Played) {
        self.games += 1;
        self.stopped += u64::from(played.stopped);
        self.rounds += u64::from(played.rounds);
        self.market_cards += played.market_cards;
        self.moves += played.moves;
        self.chains += played.chains;
        self.open_pair.0 += 1;
        if let Some(winner) = played.winner {
            self.open_pair.1[fixture.player(winner)] += 1;
            self.open_pair.1[OPENER] += usize::from(winner == played.opener);
        }
        for assistant in fixture.setup.cards.assistants() {
            self.assistants[usize::from(assistant.id.0)].offered +=
                played.offered >> assistant.id.0 & 1;
        }
        for seat in Seat::ALL {
            self.vp[fixture.player(seat)] += u64::from(played.vp[seat]);
            let purchase = Purchases {
                offered: 0,
                bought: 1,
                by_winners: (played.winner == Some(seat)).into(),
            };
            for building in played.sites[seat].buildings() {
                self.buildings[kind(building.card.blueprint)].join(&purchase);
                if let Some(assistant) = building.assistant {
                    self.assistants[usize::from(assistant.id.0)].join(&purchase);
                }
            }
        }
    }

    pub(crate) fn close_pair(&mut self) {
        let (games, wins) = std::mem::take(&mut self.open_pair);
        self.pairs.iter_mut().zip(wins).for_each(|(pairs, wins)| pairs.add(games, wins));
        self.decided.add(wins[0] + wins[1], wins[OPENER]);
    }

    pub(crate) fn join(&mut self, other: &Self) {
        self.games += other.games;
        self.stopped += other.stopped;
        self.rounds += other.rounds;
        self.market_cards += other.market_cards;
        self.moves += other.moves;
        self.chains += other.chains;
        self.vp.iter_mut().zip(other.vp).for_each(|(vp, more)| *vp += more);
        self.pairs.iter_mut().zip(&other.pairs).for_each(|(pairs, more)| pairs.join(more));
        self.decided.join(&other.decided);
        let own = self.buildings.iter_mut().chain(&mut self.assistants);
        own.zip(other.buildings.iter().chain(&other.assistants))
            .for_each(|(own, more)| own.join(more));
    }

    pub(crate) fn summary(&self, assistants: &[Assistant]) -> Summary {
        let mean = |total: u64, count: u64| total as f64 / count.max(1) as f64;
        let buildings: Vec<_> = (building_names().zip(self.buildings))
            .filter(|&(name, _)| name != Producer::Charburner.name())
            .map(|(name, Purchases { bought, by_winners, .. })| BuildingUse {
                name,
                bought,
                by_winners,
            })
            .collect();
        let assistants: Vec<_> = (assistants.iter().zip(self.assistants))
            .map(|(&assistant, Purchases { offered, bought, by_winners })| AssistantUse {
                assistant,
                offered,
                bought,
                by_winners,
            })
            .collect();
        let wins = [0, 1].map(|player| self.pairs[player].wins());
        Summary {
            games: self.games,
            wins,
            ties: self.games - wins[0] - wins[1],
            win_rates: [0, 1].map(|player| self.pairs[player].rate()),
            first_player_win_rate: self.pairs[OPENER].rate(),
            first_player_share: self.decided.rate(),
            mean_vp: self.vp.map(|vp| mean(vp, self.games)),
            mean_rounds: mean(self.rounds, self.games),
            mean_market_size: mean(self.market_cards, self.rounds),
            stopped: self.stopped,
            builds: buildings.iter().map(|building| building.bought).sum(),
            hires: assistants.iter().map(|assistant| assistant.bought).sum(),
            moves: self.moves,
            chains: self.chains,
            buildings,
            assistants,
        }
    }
}

impl Purchases {
    fn join(&mut self, other: &Self) {
        self.offered += other.offered;
        self.bought += other.bought;
        self.by_winners += other.by_winners;
    }
}

pub(super) fn kind(blueprint: Blueprint) -> usize {
    match blueprint {
        Blueprint::Producer(producer, _) => producer as usize,
        Blueprint::Office(gives) => Producer::ALL.len() + usize::from(gives == Gives::Draw),
    }
}

/// The name of each kind of building, in the order of [`kind`].
pub(super) fn building_names() -> impl Iterator<Item = &'static str> {
    Producer::ALL.map(Producer::name).into_iter().chain(OFFICES)
}
