//! The game log, grouped by round.

use std::collections::BTreeSet;

use omg_model::{BySeat, Entry, Event, Row, Work};
use omg_words::tr;

use crate::action::Action;
use crate::game::scene::Scene;
use crate::parts::Art;
use crate::parts::tiles::token;
use crate::parts::{Token, Tone, art};
use crate::sheets::summary;

shared_with_slint! {
    log;

    #[derive(Debug)]
    pub enum Message {
        ToggleRound { round: u16 },
        OpenSummary { round: u16 },
        /// The reader has scrolled to the end, or away from it.
        Follow { following: bool },
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub rows: Vec<LogRow>,
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct LogRow {
        pub heading: bool,
        pub round: u16,
        pub open: bool,
        pub has_summary: bool,
        pub art: Art,
        pub text: String,
        pub tone: Tone,
        pub tokens: Vec<Token>,
        pub label: String,
    }
}

/// Which rounds are unfolded. A long game's whole log would be slow to lay out.
#[derive(Default)]
pub(crate) struct State {
    open: BTreeSet<u16>,
    latest: Option<u16>,
    is_scrolled_up: bool,
}

impl State {
    pub(crate) fn update(&mut self, message: Message) -> Option<Action> {
        match message {
            Message::ToggleRound { round } => {
                _ = self.open.remove(&round) || self.open.insert(round)
            }
            Message::OpenSummary { round } => return Some(Action::open(summary::State { round })),
            Message::Follow { following } => self.is_scrolled_up = !following,
        }
        None
    }

    /// Unfolds a new round. Older ones fold away, unless the reader has scrolled up to them.
    pub(crate) fn unfold(&mut self, round: u16) {
        if self.latest.replace(round) == Some(round) {
            return;
        }
        if !self.is_scrolled_up {
            self.open.clear();
        }
        // Keep the previous round unfolded too, unless it was only the set-up.
        self.open.extend([round.saturating_sub(1).max(round.min(1)), round]);
    }
}

pub(crate) fn view(state: &State, Scene { seating, log, .. }: Scene) -> View {
    let mut rows = Vec::new();
    for entries in log.chunk_by(|a, b| a.table.round == b.table.round) {
        let round = entries[0].table.round;
        let open = state.open.contains(&round);
        let produced = entries.iter().filter(|entry| matches!(entry.event, Event::Produced { .. }));
        let text = if round == 0 { tr!("Set-up") } else { tr!("Round {}", round) };
        let has_summary = produced.count() == 2;
        rows.push(LogRow { heading: true, round, open, has_summary, text, ..LogRow::default() });
        if open {
            let lines =
                entries.chunk_by(|a, b| market_row(a).is_some() && market_row(a) == market_row(b));
            rows.extend(lines.filter_map(|line| row(line, &seating.names)));
        }
    }
    View { rows }
}

/// The log row for one entry, or for all the cards of a sunrise or a sunset side by side.
fn row(entries: &[Entry], names: &BySeat<String>) -> Option<LogRow> {
    let first = entries.first()?;
    let words: Vec<_> = entries.iter().filter_map(|entry| omg_words::event(entry, names)).collect();
    let label = words.join(" ");
    let text = match market_row(first) {
        _ if words.is_empty() => return None,
        Some(Row::Sunrise) => tr!("Sunrise"),
        Some(Row::Sunset) => tr!("Sunset"),
        None => label.clone(),
    };
    let tokens = entries.iter().filter_map(|entry| match entry.event {
        Event::Revealed(shown) => Some(token(&shown.card, shown.sun)),
        _ => None,
    });
    let (art, tone) = mark(&first.event);
    Some(LogRow { art, text, tone, tokens: tokens.collect(), label, ..LogRow::default() })
}

fn market_row(entry: &Entry) -> Option<Row> {
    if let Event::Revealed(shown) = entry.event { Some(shown.row) } else { None }
}

fn mark(event: &Event) -> (Art, Tone) {
    match event {
        Event::Worked { work: Work::Idle { .. }, .. } => (Art::GlyphsCross, Tone::Bad),
        Event::Worked { work, .. } => (art::good(work.producer().good()), Tone::Good),
        Event::Purchased { outcome, .. } => art::outcome(outcome),
        Event::Seated { seat, .. }
        | Event::SlotFilled { seat }
        | Event::Finalised { seat }
        | Event::PlanShown { seat, .. } => (art::crest(*seat), Tone::Plain),
        Event::AssistantOffered(assistant) => (art::assistant(assistant), Tone::Plain),
        Event::Revealed(_) => (Art::MarksHalfSun, Tone::Plain),
        Event::RoundBegan => (Art::MarksSun, Tone::Plain),
        Event::FeePaid { .. } => (Art::MarksCoin, Tone::Plain),
        Event::EndTriggered { .. } | Event::GameEnded(_) => (Art::MarksCrown, Tone::Warn),
        Event::PhaseBegan(_)
        | Event::HandSwapped { .. }
        | Event::Drew { .. }
        | Event::Reshuffled { .. }
        | Event::PilesRanLow
        | Event::Discarded { .. }
        | Event::MarketClosedEarly(_)
        | Event::Produced { .. }
        | Event::MarketCleared { .. } => (Art::MarksCards, Tone::Plain),
    }
}
