//! The sounds of each event. They depend only on what the shared table shows, so they give no
//! secret away.

use omg_model::{Event, Idle, Outcome, Phase, Work};
use omg_sound::Sound::{self, Building, Card, Cards, Coins, Failure, Goods, HalfSun, Worker};

/// The sounds that start an event's last few beats, one for each beat. `None` is a silent beat.
pub(crate) fn of(event: &Event) -> &'static [Option<Sound>] {
    match event {
        Event::Drew { cards: 0, .. } | Event::HandSwapped { cards: 0, .. } => &[],
        Event::Drew { cards: 1, .. } => &[Some(Card)],
        Event::Seated { .. } => &[Some(Cards), None],
        Event::Drew { .. }
        | Event::Discarded { .. }
        | Event::Reshuffled { .. }
        | Event::MarketCleared { .. } => &[Some(Cards)],
        Event::HandSwapped { .. } => &[Some(Cards), Some(Cards)],
        // The half sun's sound comes on the last beat, after the card has been seen.
        Event::Revealed(shown) if shown.sun => &[Some(HalfSun)],
        Event::Revealed(_) => &[Some(Card)],
        Event::PhaseBegan(Phase::Sunset) => &[Some(Worker)],
        Event::Worked { work, .. } => match work {
            Work::Started { .. } | Work::Chained { .. } => &[Some(Goods)],
            Work::Idle { why: Idle::Passed, .. } => &[],
            Work::Idle { .. } => &[Some(Failure)],
        },
        Event::Purchased { outcome, .. } => match outcome {
            Outcome::Built { .. } => &[Some(Coins), Some(Building), None],
            Outcome::Hired { .. } => &[Some(Coins), Some(Worker)],
            Outcome::NotBuilt | Outcome::NotHired { .. } | Outcome::Outbid => &[Some(Failure)],
        },
        // The rows of the results turn over.
        Event::GameEnded(_) => &[None, Some(Card), Some(Card), Some(Card)],
        // These events happen while one player plans in secret, and the other player could hear
        // them.
        Event::SlotFilled { .. } | Event::Finalised { .. } | Event::FeePaid { .. } => &[],
        Event::AssistantOffered(_)
        | Event::RoundBegan
        | Event::PlanShown { .. }
        | Event::PhaseBegan(_)
        | Event::PilesRanLow
        | Event::MarketClosedEarly(_)
        | Event::Produced { .. }
        | Event::EndTriggered { .. } => &[],
    }
}
