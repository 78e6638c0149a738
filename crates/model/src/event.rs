//! The public events of a game, and the entries of its log.

use crate::{
    Assistant, Card, Goods, Hire, MarketCard, Move, Outcome, Phase, Results, Row, Seat, Summary,
    Table, Work, Worker,
};

/// Something that happened in public. No variant has a field that could hold a secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A player received their Charburner, coal and opening hand.
    Seated {
        seat: Seat,
        charburner: Card,
    },
    AssistantOffered(Assistant),
    /// A new round began. The entry's table gives the round's number and its first player.
    RoundBegan,
    PhaseBegan(Phase),
    /// A player decided whether to swap their hand. `cards` is 0 if they kept it.
    HandSwapped {
        seat: Seat,
        cards: u8,
    },
    /// A player drew cards. `owed` is more than `cards` if the piles ran out.
    Drew {
        seat: Seat,
        cards: u8,
        owed: u8,
    },
    /// The discards became the draw pile.
    Reshuffled {
        cards: u8,
    },
    /// The piles could not supply what was needed, so both hands are halved.
    PilesRanLow,
    Discarded {
        seat: Seat,
        cards: u8,
    },
    Revealed(MarketCard),
    /// There was no card left to reveal.
    MarketClosedEarly(Row),
    SlotFilled {
        seat: Seat,
    },
    Finalised {
        seat: Seat,
    },
    /// Both players have finalised their plans, so these parts of a plan are now public.
    PlanShown {
        seat: Seat,
        worker: Option<Worker>,
        moves: Vec<Move>,
        hire: Option<Hire>,
    },
    FeePaid {
        seat: Seat,
        fee: u8,
        payment: Goods,
    },
    Worked {
        seat: Seat,
        work: Work,
    },
    Purchased {
        seat: Seat,
        outcome: Outcome,
    },
    /// A player's production is over.
    Produced {
        seat: Seat,
        summary: Box<Summary>,
    },
    /// The market's cards were discarded, and the workers left their buildings.
    MarketCleared {
        cards: u8,
    },
    /// A player has enough buildings to make the next round the final one.
    EndTriggered {
        seat: Seat,
    },
    GameEnded(Box<Results>),
}

/// A line of the game's log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The position of this entry in the log, counting from 0.
    pub number: u32,
    pub event: Event,
    /// The table just after the event, so that a subscriber needs no rules to follow the game.
    pub table: Table,
}
