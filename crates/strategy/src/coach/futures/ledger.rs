//! What a choice earns and buys in one period, on average over all the deals.

use std::collections::BTreeMap;

use omg_model::{CardName, Producer, Rules, View, Work};
use omg_reasons::{Earner, Period, Purchase, When};

use crate::learned::planner::{Acquired, Round};

/// A purchase that is made in this share of the deals is made "usually".
pub(super) const USUALLY: f32 = 0.5;
/// The most purchases that one period lists by name.
const MOST_NAMED: usize = 2;

#[derive(Default)]
pub(super) struct Ledger {
    /// The mean number of rounds in the period.
    pub(super) rounds: f32,
    pub(super) buildings: BTreeMap<Producer, Earnings>,
    /// The purchases that the player can already know of: cards that they hold, and assistants.
    pub(super) known: Vec<Bought>,
    pub(super) purchases: f32,
    /// The VP of all the purchases, minus the VP that the coins paid would have scored.
    pub(super) bargains: f32,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Earnings {
    pub(super) coins: f32,
    pub(super) chain_runs: f32,
}

/// The totals of all purchases of cards with one name, or of all hires.
pub(super) struct Bought {
    /// The card's name, or `None` for an assistant.
    pub(super) name: Option<CardName>,
    /// The mean number of purchases in a deal. The fields below are totals over those purchases.
    pub(super) times: f32,
    cost: f32,
    paid: f32,
    vp: f32,
}

impl Ledger {
    /// Adds up the `rounds`, each weighted by the chance that it is paired with.
    pub(super) fn of<'a>(view: &View, rounds: impl Iterator<Item = (f32, &'a Round)>) -> Self {
        let mut ledger = Self::default();
        for (chance, round) in rounds {
            ledger.rounds += chance;
            for work in &round.account.work {
                let building = ledger.buildings.entry(work.producer()).or_default();
                building.coins += chance * work.gain() as f32;
                if let Work::Chained { runs, .. } = *work {
                    building.chain_runs += chance * f32::from(runs);
                }
            }
            if let Some(acquired) = round.acquired {
                ledger.enter_purchase(view, acquired, round, chance);
            }
        }
        ledger
    }

    pub(super) fn coins(&self) -> f32 {
        self.buildings.values().map(|building| building.coins).sum()
    }

    pub(super) fn earned_by(&self, producer: Producer) -> f32 {
        self.buildings.get(&producer).map_or(0.0, |building| building.coins)
    }

    pub(super) fn times_bought(&self, name: Option<CardName>) -> f32 {
        self.known.iter().filter(|it| it.name == name).map(|it| it.times).sum()
    }

    pub(super) fn paid_for(&self, name: Option<CardName>) -> Option<u32> {
        self.known.iter().find(|it| it.name == name).map(|it| whole(it.paid / it.times))
    }

    pub(super) fn period(&self, when: When, featured: Option<Producer>) -> Period {
        let richest = self.buildings.iter().max_by(|a, b| a.1.coins.total_cmp(&b.1.coins));
        let earner = featured.or(richest.map(|(&producer, _)| producer)).map(|producer| {
            let Earnings { coins, chain_runs } =
                self.buildings.get(&producer).copied().unwrap_or_default();
            // Cap the runs shown, so that the chain does not seem to earn more than its whole
            // building.
            let most_runs = whole(coins) / u32::from(producer.chain_gain().max(1));
            Earner {
                producer,
                coins: whole(coins),
                chain_runs: whole(chain_runs).min(most_runs) as u8,
                chance: None,
            }
        });
        let mut usual = Vec::from_iter(self.known.iter().filter(|it| it.times >= USUALLY));
        usual.sort_by(|a, b| b.times.total_cmp(&a.times));
        let purchases = Vec::from_iter(usual.into_iter().take(MOST_NAMED).map(|it| Purchase {
            card: it.name,
            cost: whole(it.cost / it.times),
            paid: whole(it.paid / it.times),
            vp: whole(it.vp / it.times) as u8,
            chance: None,
        }));
        Period {
            when,
            coins: whole(self.coins()),
            earner,
            left: None,
            other_purchases: whole(self.purchases).saturating_sub(purchases.len() as u32),
            purchases,
        }
    }

    fn enter_purchase(&mut self, view: &View, acquired: Acquired, round: &Round, chance: f32) {
        let (cost, vp) = acquired.cost_and_vp(view).unwrap_or_default();
        let [cost, paid, vp] = [cost.into(), round.paid, vp.into()].map(|it| chance * it as f32);
        let card = acquired.card();
        self.purchases += chance;
        self.bargains += vp - paid / Rules::COINS_A_VP as f32;
        if card.is_some_and(|card| !view.own.hand.contains(card) && view.own.slot != Some(card)) {
            return;
        }
        let name = card.map(|card| CardName::from(&view.cards[card]));
        match self.known.iter_mut().find(|it| it.name == name) {
            Some(known) => {
                known.times += chance;
                known.cost += cost;
                known.paid += paid;
                known.vp += vp;
            }
            None => self.known.push(Bought { name, times: chance, cost, paid, vp }),
        }
    }
}

pub(super) fn whole(mean: f32) -> u32 {
    mean.round() as u32
}
