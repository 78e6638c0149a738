//! What a round's one purchase gets the player.

use omg_model::{Buy, CardId, Hire, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Acquired {
    Card(CardId),
    Assistant(Hire),
}

impl Acquired {
    /// The purchase's cost and VP. `None` for an assistant who is no longer on offer.
    pub(crate) fn cost_and_vp(self, view: &View) -> Option<(u8, u8)> {
        match self {
            Self::Card(card) => Some((view.cards[card].cost, view.cards[card].vp)),
            Self::Assistant(hire) => view.table.on_offer(hire.assistant).map(|it| (it.cost, it.vp)),
        }
    }

    pub(super) fn buy(self) -> Buy {
        match self {
            Self::Card(_) => Buy::Build,
            Self::Assistant(hire) => Buy::Hire(hire),
        }
    }

    /// Whether both are the same card or the same assistant, wherever the assistant is posted.
    pub(crate) fn is_same_as(self, other: Self) -> bool {
        match (self, other) {
            (Self::Assistant(one), Self::Assistant(other)) => one.assistant == other.assistant,
            _ => self == other,
        }
    }

    pub(crate) fn card(self) -> Option<CardId> {
        if let Self::Card(card) = self { Some(card) } else { None }
    }
}
