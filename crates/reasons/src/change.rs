//! The changes that turn a player's choice into the best choice, and the habits behind mistakes.

use omg_model::{GoodKinds, Goods, Mode};

use crate::{Bought, BuildingRef, HandCardName};

/// One part of the best choice, where it differs from the player's own.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// The worker goes to another building.
    WorkAt(Mode, BuildingRef),
    /// The worker stays at the same building, but switches between efficient and sloppy.
    WorkAs(Mode, BuildingRef),
    MoveAssistant {
        from: BuildingRef,
        to: BuildingRef,
        /// Whether the worker goes to the building that the assistant leaves.
        takes_over: bool,
    },
    KeepAssistantsInPlace,
    /// Make a different purchase.
    Buy {
        best: Option<Bought>,
        own: Option<Bought>,
        /// Whether the plan only puts a card in the slot, and the purchase is decided later. That
        /// is so under the tabletop rules.
        only_commits: bool,
    },
    /// Keep these hand cards. If the list is empty, the advice does not say which cards to keep.
    KeepCards(Vec<HandCardName>),
    /// Spend these hand cards. If the list is empty, the advice does not say which cards to spend.
    SpendCards(Vec<HandCardName>),
    KeepGoods(GoodKinds),
    PayWith(Goods),
    /// Start a building that the player left idle when producing by hand.
    Start(BuildingRef),
    RunChain {
        at: BuildingRef,
        is_on: bool,
    },
    /// Swap the hand if the value is true, and keep the hand if it is false.
    Swap(bool),
}

/// A kind of mistake that a player can make again and again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    Gambles,
    PlaysSafe,
    WorksElsewhere,
    FailsToMoveAssistants,
    MovesAssistants,
    BuysNothing,
    BuysTooSoon,
    BuildsInPlaceOfHiring,
    HiresInPlaceOfBuilding,
    BuysTooDear,
    BuysTooCheap,
    SpendsCards,
    HoardsCards,
    PaysWithUsefulGoods,
    LeavesChainsIdle,
    SwapsGoodHands,
    KeepsPoorHands,
}

impl Change {
    /// Whether the change is about which cards, goods or chains to use, rather than about who works
    /// where or what to buy.
    pub fn is_an_order(&self) -> bool {
        use Change::{KeepCards, KeepGoods, PayWith, RunChain, SpendCards};
        matches!(self, KeepCards(_) | SpendCards(_) | KeepGoods(_) | PayWith(_) | RunChain { .. })
    }

    /// The habit that this change corrects, or `None` if the change points to no particular habit.
    pub fn habit(&self) -> Option<Habit> {
        Some(match *self {
            Self::WorkAs(Mode::Sloppy, _) => Habit::Gambles,
            Self::WorkAs(Mode::Efficient, _) => Habit::PlaysSafe,
            Self::WorkAt(..) => Habit::WorksElsewhere,
            Self::MoveAssistant { .. } => Habit::FailsToMoveAssistants,
            Self::KeepAssistantsInPlace => Habit::MovesAssistants,
            Self::Buy { best, own, .. } => return habit_of_buying(best, own),
            Self::KeepCards(_) | Self::RunChain { is_on: false, .. } => Habit::SpendsCards,
            Self::SpendCards(_) => Habit::HoardsCards,
            Self::KeepGoods(_) | Self::PayWith(_) => Habit::PaysWithUsefulGoods,
            Self::Start(_) | Self::RunChain { is_on: true, .. } => Habit::LeavesChainsIdle,
            Self::Swap(true) => Habit::KeepsPoorHands,
            Self::Swap(false) => Habit::SwapsGoodHands,
        })
    }
}

fn habit_of_buying(best: Option<Bought>, own: Option<Bought>) -> Option<Habit> {
    Some(match (best, own) {
        (_, None) => Habit::BuysNothing,
        (None, _) => Habit::BuysTooSoon,
        (Some(Bought::Assistant { .. }), Some(Bought::Card(_))) => Habit::BuildsInPlaceOfHiring,
        (Some(Bought::Card(_)), Some(Bought::Assistant { .. })) => Habit::HiresInPlaceOfBuilding,
        (Some(Bought::Card(best)), Some(Bought::Card(own))) if best.cost < own.cost => {
            Habit::BuysTooDear
        }
        (Some(Bought::Card(best)), Some(Bought::Card(own))) if best.cost > own.cost => {
            Habit::BuysTooCheap
        }
        _ => return None,
    })
}
