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
    /// The table says which round, and who is first.
    RoundBegan,
    PhaseBegan(Phase),
    /// `cards` is 0 if the player kept their hand.
    HandSwapped {
        seat: Seat,
        cards: u8,
    },
    /// `owed` is more than `cards` if the piles ran out.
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
    /// Both have finalised, so this much of a plan is public.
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
    /// The market went to the discards, and the workers went home.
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
    /// How many entries came before it.
    pub number: u32,
    pub event: Event,
    /// The table just after the event, so that a subscriber needs no rules to follow the game.
    pub table: Table,
}
