//! The reasons for which the game can refuse a command.

use crate::{Input, Recipe, Resources};

/// Why a command was not applied. A refusal may hint at a secret, so show it only to the player who
/// sent the command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("that decision has already been made, or is not yet due")]
    Stale,
    #[error("it is the other player's turn")]
    NotYourTurn,
    #[error("that does not answer what the game is asking")]
    WrongQuestion,
    #[error("that card is not in the hand")]
    NotInHand,
    #[error("there is no such building")]
    NoSuchBuilding,
    #[error("nobody works in a Market Office")]
    OfficeHoldsNobody,
    #[error("a building holds only one person")]
    Occupied,
    #[error("the worker must be placed while a building is free")]
    WorkerMustWork,
    #[error("there is no assistant there to move")]
    NobodyToMove,
    #[error("the assistant already works there")]
    AlreadyThere,
    #[error("that costs {cost} coins, and there are only {coins}")]
    CannotAfford { cost: u8, coins: u32 },
    #[error("the construction slot is already filled")]
    SlotFilled,
    #[error("the construction slot is empty")]
    SlotEmpty,
    #[error("a player with {limit} buildings cannot build")]
    TooManyBuildings { limit: usize },
    #[error("a round allows either a building or a hire")]
    BuildOrHire,
    #[error("under these rules, hiring is decided after production")]
    HireComesLater,
    #[error("that assistant is not on offer")]
    NotOnOffer,
    #[error("the site lacks buildings that the assistant asks for")]
    RequirementUnmet { missing: Resources },
    #[error("a player may have only {limit} assistants")]
    TooManyAssistants { limit: usize },
    #[error("nobody works that building")]
    Unstaffed,
    #[error("that building has already had its turn")]
    AlreadyWorked,
    #[error("the building lacks resources that it needs to start")]
    CannotStart { missing: Recipe },
    #[error("the building does not need those cards")]
    NeedlessCards,
    #[error("no card is left to become a good")]
    NoCardsLeft,
    #[error("that building has no chain")]
    NoChain,
    #[error("that chain is switched off")]
    ChainOff,
    #[error("a chain runs only once its building has produced")]
    ChainBeforeStart,
    #[error("a chain must follow its own building's production at once")]
    ChainTooLate,
    #[error("the chain has run out of an input")]
    ChainLacks { input: Input },
    #[error("the cards chosen are not the resources spent")]
    WrongCards,
    #[error("the player does not hold those goods")]
    GoodsNotHeld,
    #[error("that pays {paid} coins of {cost}")]
    Underpaid { cost: u8, paid: u32 },
    #[error("that is not the purchase that was planned")]
    NotAsPlanned,
    #[error("exactly {count} cards must be discarded")]
    WrongDiscardCount { count: u8 },
}

impl Refusal {
    /// Whether both players may see this refusal, because it reveals nothing about a hand or a
    /// plan.
    pub const fn is_public(self) -> bool {
        matches!(self, Self::GameOver | Self::Stale | Self::NotYourTurn | Self::WrongQuestion)
    }
}
