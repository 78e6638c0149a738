//! The resolver's input: everything on which one player's production depends.

use arrayvec::ArrayVec;

use crate::{Blueprint, Goods, Resources, Site, Spot, Spots, Staff, Worker};

/// One building, as the resolver sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Workplace {
    pub blueprint: Blueprint,
    pub goods: u8,
    pub staff: Option<Staff>,
    /// Whether the standing orders allow this building's chain to run.
    pub chain: bool,
}

/// All that one player's production depends on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// The player's buildings, oldest first.
    pub buildings: ArrayVec<Workplace, { Position::CAPACITY }>,
    /// The market itself, without the offices.
    pub market: Resources,
    /// The hand cards that may be spent.
    pub hand: Resources,
    pub final_round: bool,
    /// How many cards the two piles hold. Each good that a start makes takes one of them.
    pub supply: u8,
    /// See [`Rules::chain_follows_start`](crate::Rules::chain_follows_start).
    pub chain_follows_start: bool,
}

/// Totals over a [`Position`]'s buildings, all computed in one pass.
#[derive(Clone, Copy, Debug)]
pub struct Survey {
    pub goods: Goods,
    pub coins: u32,
    /// The market plus what the player's offices supply. Every recipe may count all of this.
    pub market: Resources,
    pub staffed: Spots,
}

impl Position {
    /// The most buildings in a position. This is more than a site holds, to leave room for the
    /// position files that people write.
    pub const CAPACITY: usize = 12;

    /// A position with no buildings yet. It is not in the final round, and its piles never run out.
    #[inline]
    pub fn new(market: Resources, hand: Resources) -> Self {
        Self {
            buildings: ArrayVec::new(),
            market,
            hand,
            final_round: false,
            supply: u8::MAX,
            chain_follows_start: false,
        }
    }

    /// Replaces this position's buildings with those of `site`.
    #[inline]
    pub fn set_site(&mut self, site: &Site, worker: Option<Worker>, chains_off: Spots) {
        self.buildings.clear();
        for (spot, building) in site.iter() {
            self.buildings.push(Workplace {
                blueprint: building.card.blueprint,
                goods: building.goods,
                staff: building.assistant.map(|_| Staff::Assistant),
                chain: !chains_off.contains(spot),
            });
        }
        if let Some(worker) = worker
            && let Some(building) = self.buildings.get_mut(worker.spot.index())
        {
            building.staff.get_or_insert(worker.mode.into());
        }
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Spot, &Workplace)> {
        self.buildings.iter().enumerate().map(|(index, building)| (Spot(index as u8), building))
    }

    #[inline]
    pub fn survey(&self) -> Survey {
        let mut goods = Goods::default();
        let mut coins = 0;
        let mut market = self.market;
        let mut staffed = Spots::NONE;
        for (spot, building) in self.iter() {
            match building.blueprint {
                Blueprint::Producer(producer, _) => {
                    goods[producer.good()] += u16::from(building.goods);
                    coins += u32::from(producer.good().value()) * u32::from(building.goods);
                }
                Blueprint::Office(_) => market += building.blueprint.supplies(),
            }
            staffed.insert_if(spot, building.staff.is_some());
        }
        Survey { goods, coins, market, staffed }
    }

    /// See [`Survey::market`].
    #[inline]
    pub fn own_market(&self) -> Resources {
        self.survey().market
    }

    #[inline]
    pub fn goods(&self) -> Goods {
        self.survey().goods
    }
}
