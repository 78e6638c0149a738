//! The game log, grouped by round.

use omg_model::{BySeat, Entry, Event, Outcome, Row, Work};
use omg_slint::{AppWindow, LogRow, Tone};
use slint::{ComponentHandle, SharedString};

use super::faces;
use super::kit::{Kit, synced};
use crate::app::State;
use crate::art;
use crate::intent::Intent;

pub(super) fn paint(window: &AppWindow, kit: &Kit, state: &State) {
    let mut rows = Vec::new();
    if let Some((seating, log, folds)) = state.story() {
        for entries in log.chunk_by(|a, b| a.table.round == b.table.round) {
            let round = entries[0].table.round;
            rows.push(heading(kit, entries, round, folds.is_open(round)));
            if folds.is_open(round) {
                let lines = entries
                    .chunk_by(|a, b| market_row(a).is_some() && market_row(a) == market_row(b));
                rows.extend(lines.filter_map(|line| row(kit, line, &seating.names)));
            }
        }
    }
    let table = window.global::<omg_slint::Table>();
    table.set_log(synced(table.get_log(), rows));
}

fn heading(kit: &Kit, entries: &[Entry], round: u16, open: bool) -> LogRow {
    let produced = entries.iter().filter(|entry| matches!(entry.event, Event::Produced { .. }));
    LogRow {
        heading: true,
        open,
        text: if round == 0 { "Set-up".into() } else { slint::format!("Round {round}") },
        intent: kit.number(Intent::ToggleRound(round)),
        summary_intent: if produced.count() == 2 {
            kit.number(Intent::OpenSummary(round))
        } else {
            0
        },
        ..LogRow::default()
    }
}

/// One entry, or the cards of a market row side by side.
fn row(kit: &Kit, entries: &[Entry], names: &BySeat<String>) -> Option<LogRow> {
    let first = entries.first()?;
    let words: Vec<_> = entries.iter().filter_map(|entry| omg_text::event(entry, names)).collect();
    let label = SharedString::from(words.join(" "));
    let text = match market_row(first) {
        _ if words.is_empty() => return None,
        Some(Row::Sunrise) => "Sunrise".into(),
        Some(Row::Sunset) => "Sunset".into(),
        None => label.clone(),
    };
    let tokens = entries.iter().filter_map(|entry| match entry.event {
        Event::Revealed(shown) => Some(faces::token(&shown.card, shown.sun)),
        _ => None,
    });
    let (art, tone) = mark(&first.event);
    Some(LogRow { art, text, tone, tokens: kit.list(tokens.collect()), label, ..LogRow::default() })
}

fn market_row(entry: &Entry) -> Option<Row> {
    if let Event::Revealed(shown) = entry.event { Some(shown.row) } else { None }
}

fn mark(event: &Event) -> (SharedString, Tone) {
    match event {
        Event::Worked { work: Work::Idle { .. }, .. } => ("glyphs/cross".into(), Tone::Bad),
        Event::Worked { work, .. } => (art::good(work.producer().good()), Tone::Good),
        Event::Purchased { outcome, .. } => outcome_mark(outcome),
        Event::Seated { seat, .. }
        | Event::SlotFilled { seat }
        | Event::Finalised { seat }
        | Event::PlanShown { seat, .. } => (art::crest(*seat), Tone::Plain),
        Event::AssistantOffered(assistant) => (art::assistant(assistant), Tone::Plain),
        Event::Revealed(_) => ("marks/half-sun".into(), Tone::Plain),
        Event::RoundBegan => ("marks/sun".into(), Tone::Plain),
        Event::FeePaid { .. } => ("marks/coin".into(), Tone::Plain),
        Event::EndTriggered { .. } | Event::GameEnded(_) => ("marks/crown".into(), Tone::Warn),
        _ => ("marks/cards".into(), Tone::Plain),
    }
}

pub(super) fn outcome_mark(outcome: &Outcome) -> (SharedString, Tone) {
    match outcome {
        Outcome::Built { .. } => ("marks/hammer".into(), Tone::Warn),
        Outcome::Hired { assistant, .. } => (art::assistant(assistant), Tone::Warn),
        _ => ("glyphs/cross".into(), Tone::Bad),
    }
}
