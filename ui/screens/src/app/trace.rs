//! What the window traces. Each tap is the root of a tree, which ends in what is shown of it.

use omg_actor::Stopwatch;
use omg_session_actor::SessionEvent;
use tracing::span::EnteredSpan;
use tracing::{Span, debug, debug_span, trace};

use super::{App, Message};
use crate::screens::tab::forecast;

/// The handling of one message. Whatever is asked while it lives is traced as coming of it.
pub struct Handling {
    /// What the session said, if that is what is being shown.
    showing: Option<&'static str>,
    watch: Stopwatch,
    _within: EnteredSpan,
}

impl App {
    /// `cause` is the span that an event or an answer came with.
    pub fn trace(&mut self, message: &Message, cause: Option<&Span>) -> Handling {
        let tap = message.is_a_touch().then(|| {
            self.taps += 1;
            self.taps
        });
        let showing = match message {
            Message::Event(SessionEvent::Began(_) | SessionEvent::Advanced { .. }) => {
                Some("the game")
            }
            Message::Event(SessionEvent::Warned(_) | SessionEvent::Broke(_)) => Some("a failure"),
            Message::Replied(_) => Some("an answer"),
            _ => None,
        };
        let (game, table) =
            (self.game().map(|game| game.number), self.scene().map(|scene| scene.table));
        let span = debug_span!(
            parent: cause.and_then(Span::id),
            "window",
            actor = "window",
            name = showing.map_or_else(|| public_name(message), |what| format!("show {what}")),
            tap,
            game,
            round = table.map(|table| table.round),
            phase = table.map(|table| table.phase.name()),
            seat = self.game().and_then(|game| Some(game.prompt()?.seat.name())),
        );
        let within = span.entered();
        if tap.is_some() {
            debug!(on = public_name(message), "tap");
            trace!(on = ?message, "tap");
        }
        Handling { showing, watch: Stopwatch::start(), _within: within }
    }
}

impl Drop for Handling {
    fn drop(&mut self) {
        if let Some(what) = self.showing {
            debug!(what, took_us = self.watch.micros(), "shown");
        }
    }
}

/// What a question is asked within, and its answer comes back with.
pub(crate) fn question() -> Span {
    debug_span!("question")
}

/// Such as "Banner.Proceed". Which control was pressed in a private tab would tell the plan.
fn public_name(message: &Message) -> String {
    use Message::{Actions, Advice, Confirm, Forecast, Payment, Purse, Tab};
    match message {
        Forecast(forecast::Message::Answer) => "Tab.Answer".into(),
        Tab(_) | Actions(_) | Purse(_) | Forecast(_) | Advice(_) | Payment(_) | Confirm(_) => {
            "Tab".into()
        }
        // A path may hold a person's name.
        Message::Dropped(_) | Message::Picked(..) => "File".into(),
        _ => {
            let spelt = format!("{message:?}");
            spelt.split(['(', ')', ' ']).take(2).collect::<Vec<_>>().join(".")
        }
    }
}
