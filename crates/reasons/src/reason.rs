//! Why one choice is better than another, and why a game went as it did.

use omg_model::{CardName, Good, Producer, Resource, Seat};

use crate::{Helper, Outline};

/// What a better choice has that another lacks. Where there are two figures, the better one's is
/// first. A fraction is a mean over the sunsets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// Those that production makes.
    Coins {
        made: [f32; 2],
        starts_more_often: bool,
        /// The figures are of plans whose players then hold back what is worth keeping.
        by_hand: bool,
    },
    /// The same, where only the better one pays this fee to move its assistants.
    Moves {
        made: [f32; 2],
        fee: u8,
        by_hand: bool,
    },
    /// The VP that the other gains just by working as the better one does, at this building.
    Job {
        vp: f32,
        at: Producer,
    },
    /// Each one's purchase.
    Bargain([Option<Price>; 2]),
    /// Its purchase, where the card in the other's slot is never built.
    WorthBuying(Price),
    /// `by_choice` where the other's purchase may also be passed up.
    BuysMoreOften {
        by_choice: bool,
    },
    /// The other's purchase can never be paid for.
    Unpaid,
    /// The coins lost for want of change.
    Change([f32; 2]),
    SavesFee,
    /// At the very end, the coins that are too few for one more VP.
    LeftOver([f32; 2]),
    /// The coins that are left for later.
    Purse([f32; 2]),
    Goods {
        good: Good,
        left: [f32; 2],
        chain: Producer,
    },
    Resource {
        resource: Resource,
        left: [f32; 2],
        chain: Option<Producer>,
    },
    /// The hand cards that production spends.
    Spent([f32; 2]),
    /// It is still in hand to be built.
    Card(CardName),
    /// The VP that the other gains by its best orders alone, and a card that those keep.
    Orders {
        vp: f32,
        keeps: Option<CardName>,
    },
    Feeds {
        new: Producer,
        customer: Producer,
    },
    Takes {
        new: Producer,
        good: Good,
    },
    /// The new building and a card in hand make a chain.
    Prepares {
        new: Producer,
        held: Producer,
    },
    /// The new building's chain takes cards that are in hand.
    Uses {
        new: Producer,
        resource: Resource,
    },
    /// The dearest good that each town then makes.
    DearerGood([Good; 2]),
    /// The two new buildings.
    DearerBuilding([Producer; 2]),
    StartsEasier([Producer; 2]),
    Supplies(Resource),
    DrawsMore,
    Unlocks(Helper),
    /// One more building would unlock them.
    Nears(Helper),
    Staffs(Producer),
    /// `at_once` where one of the two makes the next round the last.
    EndsSooner {
        at_once: bool,
    },
    EndsLater {
        at_once: bool,
    },
    LeavesRoom,
    /// It holds better cards to build.
    FreshHand,
    /// It is ahead, but by no one difference.
    Several,
    Level,
}

/// What a player's mistakes of one kind have to teach.
#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub theme: Theme,
    pub rounds: Vec<u16>,
    /// In VP.
    pub lost: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Theme {
    Production,
    MissedPurchase,
    Bargains,
    Overreach,
    Change,
    Saving,
    KeepGoods(Good, Producer),
    KeepResource(Resource, Producer),
    KeepCards,
    Orders,
    Chains,
    Workplaces,
    Assistants,
    Ending,
    Swap,
}

impl Reason {
    /// What whoever overlooked it has to learn.
    pub fn theme(self) -> Option<Theme> {
        Some(match self {
            Self::Coins { .. } | Self::Job { .. } => Theme::Production,
            Self::Bargain([_, None]) => Theme::MissedPurchase,
            Self::Bargain(_) | Self::WorthBuying(..) => Theme::Bargains,
            Self::BuysMoreOften { .. } | Self::Unpaid => Theme::Overreach,
            Self::Change(_) | Self::LeftOver(_) => Theme::Change,
            Self::Purse(_) | Self::LeavesRoom => Theme::Saving,
            Self::Goods { good, chain, .. } => Theme::KeepGoods(good, chain),
            Self::Resource { resource, chain: Some(chain), .. } => {
                Theme::KeepResource(resource, chain)
            }
            Self::Resource { .. } | Self::Spent(_) | Self::Card(_) => Theme::KeepCards,
            Self::Orders { .. } => Theme::Orders,
            Self::Feeds { .. } | Self::Takes { .. } | Self::Prepares { .. } | Self::Uses { .. } => {
                Theme::Chains
            }
            Self::DearerGood(_)
            | Self::DearerBuilding(_)
            | Self::StartsEasier(_)
            | Self::Supplies(_)
            | Self::DrawsMore => Theme::Workplaces,
            Self::Moves { .. }
            | Self::Unlocks(_)
            | Self::Nears(_)
            | Self::Staffs(_)
            | Self::SavesFee => Theme::Assistants,
            Self::EndsSooner { .. } | Self::EndsLater { .. } => Theme::Ending,
            Self::FreshHand => Theme::Swap,
            Self::Several | Self::Level => return None,
        })
    }
}

/// What a draw or a sunset did for one player.
#[derive(Clone, Debug, PartialEq)]
pub struct Fortune {
    pub seat: Seat,
    /// Beyond what they could expect.
    pub vp: f32,
    pub luck: Luck,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Luck {
    /// The new cards, and the best plan that they and the sunrise allowed, with its mean coins.
    Draw { cards: Vec<CardName>, best: Box<Outline>, coins: f32 },
    /// Each as it was expected, and as it came. `by_hand`, they are of the best production.
    Sunset { coins: [f32; 2], cards: [f32; 2], buys: [f32; 2], by_hand: bool },
}

/// How a game was decided.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Story {
    /// The first seat, if the win was shared.
    pub winner: Seat,
    pub decider: Decider,
    pub margin: Margin,
    /// Where the winner took the lead.
    pub turning_round: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Decider {
    /// With this chance of winning.
    GaveUp(f32),
    Decisions,
    Luck,
    Both,
    Nothing,
}

/// A final lead in VP, and its parts to a tenth, which add up to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Margin {
    pub vp: i32,
    pub decisions: f32,
    pub draws: f32,
    pub sunsets: f32,
    pub other: f32,
}

/// What a purchase costs and brings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Price {
    pub cost: u8,
    /// The coins that most often go for it, which may be more since there is no change.
    pub paid: u32,
    pub vp: u8,
}
