//! What is heard. It follows from what the shared table shows, so it holds no secret.

use omg_model::{Event, Idle, Outcome, Work};
use omg_record::Speed;
use omg_sound::Sound::{
    self, Building, Card, Cards, Coins, Failure, Goods, HalfSun, HandOver, Worker,
};

use crate::live_game::LiveGame;
use crate::playback::Gate;

/// The sound with which each of an event's beats starts.
#[deny(clippy::wildcard_enum_match_arm, reason = "a new event needs its sound, or its silence")]
pub(crate) fn of(event: &Event) -> &'static [Option<Sound>] {
    match event {
        Event::Drew { cards: 0, .. } | Event::HandSwapped { cards: 0, .. } => &[],
        Event::Drew { cards: 1, .. } => &[Some(Card)],
        Event::Seated { .. }
        | Event::Drew { .. }
        | Event::Discarded { .. }
        | Event::Reshuffled { .. }
        | Event::MarketCleared { .. } => &[Some(Cards)],
        Event::HandSwapped { .. } => &[Some(Cards), Some(Cards)],
        Event::Revealed(shown) if shown.sun => &[Some(HalfSun)],
        Event::Revealed(_) => &[Some(Card)],
        Event::PlanShown { worker: None, moves, .. } if moves.is_empty() => &[],
        Event::PlanShown { .. } => &[Some(Worker)],
        Event::Worked { work, .. } => match work {
            Work::Started { .. } | Work::Chained { .. } => &[None, Some(Goods)],
            Work::Idle { why: Idle::Passed, .. } => &[],
            Work::Idle { .. } => &[Some(Failure)],
        },
        Event::Purchased { outcome, .. } => match outcome {
            Outcome::Built { .. } => &[Some(Coins), Some(Building)],
            Outcome::Hired { .. } => &[Some(Coins), Some(Worker)],
            Outcome::NotBuilt | Outcome::NotHired { .. } | Outcome::Outbid => &[Some(Failure)],
        },
        // The rows of the results turn over.
        Event::GameEnded(_) => &[None, Some(Card), Some(Card), Some(Card)],
        // These come while a player is still planning, and the other is within earshot.
        Event::SlotFilled { .. } | Event::Finalised { .. } | Event::FeePaid { .. } => &[],
        Event::AssistantOffered(_)
        | Event::RoundBegan
        | Event::PhaseBegan(_)
        | Event::PilesRanLow
        | Event::MarketClosedEarly(_)
        | Event::Produced { .. }
        | Event::EndTriggered { .. } => &[],
        _ => &[],
    }
}

/// The one sound, if any, with which the table stops to wait for somebody.
pub(crate) fn at_stop(game: &mut LiveGame, speed: Speed) -> Option<Sound> {
    let playback = &game.playback;
    let has_stopped = playback.gate().is_some()
        || game.prompt().is_some_and(|prompt| game.seating.is_person(prompt.seat))
        || game.is_over() && playback.is_at_rest();
    let latest = playback.latest();
    if !has_stopped || game.last_stop == latest {
        return None;
    }
    let before = std::mem::replace(&mut game.last_stop, latest);
    if playback.results().is_some() {
        Some(Sound::Result)
    } else if game.is_handing_over()
        || game.seating.is_shared() && game.playback.gate() == Some(Gate::Sunset)
    {
        Some(HandOver)
    } else if speed == Speed::Off {
        // There were no beats, so the sound that matters most stands for them all.
        let unheard = playback.log.iter().rev().take_while(|entry| Some(entry.number) > before);
        unheard.flat_map(|entry| of(&entry.event)).flatten().copied().max()
    } else {
        None
    }
}
