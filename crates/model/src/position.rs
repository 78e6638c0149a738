use arrayvec::ArrayVec;

use crate::{Blueprint, Goods, Resources, Site, Spot, Spots, Staff, Worker};

/// One building, as the resolver sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Workplace {
    pub blueprint: Blueprint,
    pub goods: u8,
    pub staff: Option<Staff>,
    /// Whether the standing orders allow its chain.
    pub chain: bool,
}

/// All that one player's production depends on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// Oldest first.
    pub buildings: ArrayVec<Workplace, { Position::CAPACITY }>,
    /// The market itself, without the offices.
    pub market: Resources,
    /// The hand cards that may be spent.
    pub hand: Resources,
    pub final_round: bool,
    /// The cards in both piles, of which goods are made.
    pub supply: u8,
    /// See [`Rules::chain_follows_start`](crate::Rules::chain_follows_start).
    pub chain_follows_start: bool,
}

/// What one pass over a [`Position`]'s buildings finds.
#[derive(Clone, Copy, Debug)]
pub struct Survey {
    pub goods: Goods,
    pub coins: u32,
    /// The market with the player's offices: what every recipe may count.
    pub market: Resources,
    pub staffed: Spots,
}

impl Position {
    /// More than a site holds, to leave room for positions that people write.
    pub const CAPACITY: usize = 12;

    /// A position with no buildings yet, before the final round and with cards to spare.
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

    /// Takes a site's buildings in place of any before.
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
