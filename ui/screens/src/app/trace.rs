//! The window's tracing. Each tap is the root of a tree of spans, which ends when the result of the
//! tap is shown.

use omg_actor::Stopwatch;
use omg_model::Seat;
use omg_session_actor::SessionEvent;
use tracing::span::EnteredSpan;
use tracing::{Span, debug, debug_span, trace};

use super::{App, Message};
use crate::game::playback::Gate;
use crate::screens::tab::commands::{self, Command};
use crate::screens::tab::work;

/// A guard for the handling of one message. Any question that is asked while the guard lives is
/// traced as a child of that message.
pub struct Handling {
    /// What the message shows, such as "the game" or "an answer", if it came from an actor.
    showing: Option<&'static str>,
    watch: Stopwatch,
    _within: EnteredSpan,
}

/// What the visible table is waiting for. The game itself may be a round further on.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Wait {
    shown_round: u16,
    what: &'static str,
    who: Option<Seat>,
    ignores_taps: bool,
}

impl App {
    pub(super) fn trace_wait(&mut self) {
        let wait = self.wait();
        if std::mem::replace(&mut self.wait, wait) != wait
            && let Some(Wait { shown_round, what, who, ignores_taps }) = wait
        {
            let who = who.map(Seat::name);
            let ignores_taps = ignores_taps.then_some(true);
            debug!(shown_round, waits_for = what, who, ignores_taps, "window");
        }
    }

    fn wait(&self) -> Option<Wait> {
        let table = self.screen().table().filter(|table| table.results().is_none())?;
        let game = &table.game;
        let playback = &table.game.playback;
        let who = game.prompt().map(|prompt| prompt.seat);
        let what = match playback.gate() {
            Some(Gate::Summary) => "a tap on Continue",
            _ if table.open_tab().is_some() && !game.is_deciding() => "a decision in the open tab",
            _ if self.navigation.sheets.on_show().is_some() => "a sheet to be closed",
            Some(Gate::Sunset) => "a tap on Reveal the sunset",
            None if playback.paused => "a tap on Play",
            None if playback.is_playing() => "an animation",
            None if who.is_some() && game.seating.is_shared() && !game.is_handing_over => {
                "a tap on Hand over"
            }
            None if who.is_some_and(|seat| game.seating.is_person(seat)) => "a tap on Start Turn",
            None if who.is_some() => "the computer",
            None if game.is_over() => "a tap on the final table",
            None => "the session",
        };
        Some(Wait {
            shown_round: playback.table.round,
            what,
            who,
            ignores_taps: self.shell.ignores_answers,
        })
    }

    /// Begins tracing the handling of `message`. If the message is an event or an answer, `cause`
    /// is the span that came with it.
    pub fn trace(&mut self, message: &Message, cause: Option<&Span>) -> Handling {
        let tap = message.is_a_touch().then(|| {
            self.taps += 1;
            self.taps
        });
        let showing = match message {
            Message::Event(SessionEvent::Began(_) | SessionEvent::Advanced { .. }) => {
                Some("the game")
            }
            Message::Event(SessionEvent::Warned(_) | SessionEvent::Broke(_))
            | Message::TrainerWarned(_) => Some("a failure"),
            Message::Replied(_) => Some("an answer"),
            _ => None,
        };
        let game = self.screen().game().map(|game| game.number);
        let table = self.screen().scene().map(|scene| scene.table);
        let span = debug_span!(
            parent: cause.and_then(Span::id),
            "window",
            actor = "window",
            name = showing.map_or_else(|| public_name(message), |what| format!("show {what}")),
            tap,
            game,
            round = table.map(|table| table.round),
            phase = table.map(|table| table.phase.name()),
            seat = self.screen().game().and_then(|game| Some(game.prompt()?.seat.name())),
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

/// Creates the span in which a question to the actors runs. The answer comes back with this span.
pub(crate) fn question() -> Span {
    debug_span!("question")
}

/// The name of a message in the traces, such as "Banner.Proceed". In a private tab, the controls
/// that would give the plan away all share a name.
fn public_name(message: &Message) -> String {
    use Message::{Buy, Commands, Explain, Payment, Work};
    match message {
        Commands(commands::Message::Press { command }) => match command {
            Command::Answer => "Tab.Answer".into(),
            Command::Lower
            | Command::Advice
            | Command::CloseAdvice
            | Command::Explain
            | Command::Details
            | Command::Map
            | Command::Market
            | Command::RivalsTown
            | Command::ToWork
            | Command::ToBuy
            | Command::Next => format!("Tab.{command:?}"),
            _ => "Tab.Choice".into(),
        },
        Work(work::Message::ChooseBuilding { .. } | work::Message::DropStaff { .. }) => {
            "Tab.Building".into()
        }
        Work(work::Message::ToggleKeep { .. }) | Buy(_) => "Tab.Card".into(),
        Explain(_) => "Tab.Explain".into(),
        Payment(_) => "Tab.Payment".into(),
        // A path may hold a person's name.
        Message::Dropped(_) | Message::Picked(..) | Message::NoDialog(_) => "File".into(),
        Message::Sheet(message) => first_two_names(&format!("{message:?}")),
        _ => first_two_names(&format!("{message:?}")),
    }
}

fn first_two_names(spelt: &str) -> String {
    Vec::from_iter(spelt.split(['(', ')', ' ']).take(2)).join(".")
}
