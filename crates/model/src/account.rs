//! What a player's production did: the work at each building, the coins gained and the purchase.

use serde::Serialize;
use smallvec::SmallVec;

use crate::{Assistant, Card, Good, Goods, Input, Producer, Recipe, Resources, Spot, Staff};

/// What happened at one building, and why. Both players may see every field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "step", rename_all = "snake_case")]
pub enum Work {
    /// The building started. It counted the resources in `market` (offices included), spent the
    /// cards in `hand`, and made `made` goods.
    Started {
        spot: Spot,
        producer: Producer,
        staff: Staff,
        market: Resources,
        hand: Resources,
        made: u8,
    },
    /// The building's chain ran. Each run took the inputs in [`Producer::chain`], and made one good
    /// from each input.
    Chained { spot: Spot, producer: Producer, runs: u8 },
    /// The building was staffed, but made nothing.
    Idle { spot: Spot, producer: Producer, staff: Staff, why: Idle },
}

/// Why a staffed building made nothing. The reason is public, so it never depends on the hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Idle {
    /// The market and offices lacked these resources, and the staff could not do without them.
    Short(Recipe),
    /// Both piles were empty, so there was no card to be a good.
    NoCards,
    /// The owner chose not to start the building.
    Passed,
}

impl Work {
    pub const fn spot(&self) -> Spot {
        match *self {
            Self::Started { spot, .. } | Self::Chained { spot, .. } | Self::Idle { spot, .. } => {
                spot
            }
        }
    }

    pub const fn producer(&self) -> Producer {
        match *self {
            Self::Started { producer, .. }
            | Self::Chained { producer, .. }
            | Self::Idle { producer, .. } => producer,
        }
    }

    pub const fn is_start(&self) -> bool {
        matches!(self, Self::Started { .. })
    }

    /// How many goods this work put on the building.
    #[inline]
    pub fn made(&self) -> u16 {
        match *self {
            Self::Started { made, .. } => made.into(),
            Self::Chained { producer, runs, .. } => u16::from(runs) * producer.chain().len() as u16,
            Self::Idle { .. } => 0,
        }
    }

    /// The hand cards that this work spent.
    pub fn hand_cards(&self) -> Resources {
        match *self {
            Self::Started { hand, .. } => hand,
            Self::Chained { producer, runs, .. } => match producer.chain() {
                [Input::Hand(resource), ..] => Resources::of(*resource, runs),
                _ => Resources::NONE,
            },
            Self::Idle { .. } => Resources::NONE,
        }
    }

    /// The coins that this work added.
    #[inline]
    pub fn gain(&self) -> u32 {
        match *self {
            Self::Started { producer, made, .. } => {
                u32::from(producer.good().value()) * u32::from(made)
            }
            Self::Chained { producer, runs, .. } => {
                u32::from(producer.chain_gain()) * u32::from(runs)
            }
            Self::Idle { .. } => 0,
        }
    }
}

/// What a line of production does, step by step and in total.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Account {
    pub work: SmallVec<[Work; 3]>,
    pub coins_before: u32,
    /// The player's coins after production, before any purchase.
    pub coins_after: u32,
    pub hand_spent: Resources,
    /// The player's goods after production.
    pub goods: Goods,
}

impl Account {
    /// The coins that production added.
    #[inline]
    pub fn gain(&self) -> u32 {
        self.coins_after - self.coins_before
    }

    pub fn has_started(&self, at: Spot) -> bool {
        self.work.iter().any(|work| work.is_start() && work.spot() == at)
    }

    pub fn goods_made(&self) -> Goods {
        self.work.iter().map(|work| (work.producer().good(), work.made())).collect()
    }

    /// The goods that went into chains.
    pub fn goods_used(&self) -> Goods {
        let inputs = self.work.iter().flat_map(|work| match *work {
            Work::Chained { producer, runs, .. } => {
                producer.chain().iter().zip(std::iter::repeat(runs))
            }
            _ => [].iter().zip(std::iter::repeat(0)),
        });
        let goods = inputs.filter_map(|(input, runs)| match *input {
            Input::Stock(good) => Some((good, runs.into())),
            Input::Hand(_) => None,
        });
        goods.collect()
    }

    /// Whether the player held any of this good, at any moment of the production.
    pub fn ever_had(&self, good: Good) -> bool {
        self.goods[good] + self.goods_used()[good] > 0
    }

    /// The inputs of the `started` building's chain, if the building has a chain and did not run
    /// it.
    pub fn skipped_chain(&self, started: &Work) -> Option<&'static [Input]> {
        let Work::Started { spot, producer, .. } = *started else { return None };
        let is_its_chain =
            |work: &Work| matches!(work, Work::Chained { .. }) && work.spot() == spot;
        Some(producer.chain())
            .filter(|chain| !chain.is_empty() && !self.work.iter().any(is_its_chain))
    }

    /// The work that spent the cards that an `idle` building needed, and which cards those were.
    /// `None` unless the whole `hand` could have started the building and the unspent cards could
    /// not.
    pub fn rival_of(&self, idle: &Work, hand: Resources) -> Option<(&Work, Resources)> {
        let Work::Idle { staff, why: Idle::Short(lacked), .. } = *idle else { return None };
        let still_lacked = lacked.missing(hand - self.hand_spent);
        if lacked.missing(hand).total() > staff.slack() || still_lacked.total() <= staff.slack() {
            return None;
        }
        let taken = self.work.iter().map(|work| (work, still_lacked.served_by(work.hand_cards())));
        taken.into_iter().find(|(_, cards)| !cards.is_empty())
    }
}

/// How a purchase ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Built {
        card: Card,
        payment: Goods,
    },
    Hired {
        assistant: Assistant,
        spot: Spot,
        at: Producer,
        payment: Goods,
    },
    /// The slot's card went back to the hand, still secret.
    NotBuilt,
    /// The player could not pay for the assistant.
    NotHired {
        assistant: Assistant,
    },
    /// Both players planned to hire the same assistant, and the round's first player got them.
    Outbid,
}

impl Outcome {
    pub const fn payment(&self) -> Option<&Goods> {
        match self {
            Self::Built { payment, .. } | Self::Hired { payment, .. } => Some(payment),
            Self::NotBuilt | Self::NotHired { .. } | Self::Outbid => None,
        }
    }
}

/// One player's production phase, from the fee for moves to the purchase.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The goods paid for moving assistants, before [`Account::coins_before`] was counted.
    pub fee: Option<Goods>,
    pub account: Account,
    pub purchase: Option<Outcome>,
}

impl Summary {
    /// The coins that the player ends the round with.
    pub fn coins_left(&self) -> u32 {
        let paid = self.purchase.as_ref().and_then(Outcome::payment).map_or(0, Goods::coins);
        self.account.coins_after - paid
    }
}
