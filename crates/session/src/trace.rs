//! Tracing for the session actor and the disk actor.

use std::fmt::Display;

use omg_actor::{Reply, Stopwatch};
use omg_model::{Seat, Table};
use tracing::{Dispatch, Span, debug, dispatcher};

/// A span that adds the game's number, round, phase and seat to the log lines inside it.
pub(crate) fn scene(game: u32, table: &Table) -> Span {
    let seat = table.prompt.map(|prompt| prompt.seat).map(Seat::name);
    tracing::info_span!("at", game, round = table.round, phase = table.phase.name(), seat)
}

/// A message that is being handled. Answering it writes one log line, with the time taken.
#[derive(Clone, Copy)]
pub(crate) struct Asked {
    actor: &'static str,
    ask: &'static str,
    watch: Stopwatch,
}

/// An error that can say whether its text is a secret, which must stay out of the log.
pub(crate) trait Cause: Display {
    fn is_secret(&self) -> bool {
        false
    }
}

impl Cause for crate::DiskError {}

impl Cause for crate::Error {
    fn is_secret(&self) -> bool {
        matches!(self, Self::Refused(refusal) if !refusal.is_public())
    }
}

impl Asked {
    pub(crate) fn of(actor: &'static str, ask: &'static str) -> Self {
        Self { actor, ask, watch: Stopwatch::start() }
    }

    pub(crate) fn answer<T, E: Cause>(self, reply: Reply<Result<T, E>>, answer: Result<T, E>) {
        let Self { actor, ask, watch } = self;
        let failed = answer.as_ref().err().map(|cause| match cause.is_secret() {
            true => "a secret refusal".into(),
            false => cause.to_string(),
        });
        debug!(failed, took_us = watch.micros(), "{actor}: {ask}");
        reply.send(answer);
    }
}

/// Runs `work` on a blocking thread, with the caller's tracing subscriber and span. Returns `None`
/// if `work` panics.
pub async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
    let span = Span::current();
    let subscriber = dispatcher::get_default(Dispatch::clone);
    let work = move || dispatcher::with_default(&subscriber, || span.in_scope(work));
    tokio::task::spawn_blocking(work).await.ok()
}
