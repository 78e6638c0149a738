//! What a player can ask for through the controls that the adapters offer.

use omg_model::{Assistant, AssistantId, Building, Card, CardId, Edit, Good, Mode, Resource, Spot};
use omg_record::{GameId, Listing};
use omg_slint::Verb;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Intent {
    /// The same as a fixed control.
    Verb(Verb),
    Inspect(Piece),
    ToggleRound(u16),
    OpenSummary(u16),
    PickName(String),
    Saved(Saved),
    Turn(TurnIntent),
}

/// Anything that opens large.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Piece {
    Card(Card),
    Building(Building),
    Assistant(Assistant),
}

/// Something to do with the saved games.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Saved {
    Page(usize),
    Resume(GameId),
    Watch(GameId),
    Review(Listing),
    Rematch(GameId),
    AskToDelete(Listing),
    Delete(GameId),
}

/// Something done in the private tab.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TurnIntent {
    Select(Selection),
    Show(Shelf),
    ShowGroup(Resource),
    NextPage,
    OpenForecast,

    Work(Spot, Mode),
    Forfeit,
    ToggleChain(Spot),
    ToggleKeep(CardId),
    AskToCommit(CardId),
    Commit(CardId),
    /// Starts choosing a building for somebody.
    Place(Placing),
    CancelPlacing,
    CancelHire,
    /// Takes back the move that ends at this building.
    CancelMove(Spot),
    AskAdvice,
    TakeAdvice(usize),

    Revise(Edit),
    Undo,
    OpenPayment,
    PayMore(Good),
    PayLess(Good),
    ToggleDiscard(CardId),
    AskToSwap,
    Swap,
    /// Answers the prompt with things as they stand.
    Answer,
    /// The same, though a card that could be built is being taken back.
    AnswerAnyway,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Selection {
    #[default]
    Nothing,
    Building(Spot),
    Slot,
    Card(CardId),
    Assistant(AssistantId),
}

/// What a small panel shows in the one place that it has for buildings.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Shelf {
    #[default]
    Own,
    Rival,
    Offer,
}

/// Who is waiting to be given a building.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Placing {
    Hire(AssistantId),
    Move(Spot),
}

impl From<Verb> for Intent {
    fn from(verb: Verb) -> Self {
        Self::Verb(verb)
    }
}

impl From<Piece> for Intent {
    fn from(piece: Piece) -> Self {
        Self::Inspect(piece)
    }
}

impl From<Saved> for Intent {
    fn from(saved: Saved) -> Self {
        Self::Saved(saved)
    }
}

impl From<TurnIntent> for Intent {
    fn from(intent: TurnIntent) -> Self {
        Self::Turn(intent)
    }
}

impl From<Selection> for Intent {
    fn from(selection: Selection) -> Self {
        Self::Turn(TurnIntent::Select(selection))
    }
}

impl From<Edit> for Intent {
    fn from(edit: Edit) -> Self {
        Self::Turn(TurnIntent::Revise(edit))
    }
}
