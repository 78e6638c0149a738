//! The `Actor` trait, and the mailbox through which other tasks send an actor messages.

use std::fmt;

use tokio::sync::{mpsc, oneshot};
use tracing::instrument::WithSubscriber;
use tracing::{Instrument, Span, debug_span, trace_span};

use crate::Switch;

/// Every caller awaits its reply and calls never form a cycle, so a mailbox stays nearly empty.
const CAPACITY: usize = 16;

/// State that answers messages one at a time.
pub trait Actor: Send + 'static {
    const NAME: &str;
    type Message: Send + 'static;

    /// The name of a message in the log. The name must not include the message's contents.
    fn label(message: &Self::Message) -> &'static str;

    /// Whether even the sending of this message is a secret. The spans of a secret message are
    /// logged at `trace` instead of `debug`.
    fn is_secret(_message: &Self::Message) -> bool {
        false
    }

    fn handle(&mut self, message: Self::Message) -> impl Future<Output = ()> + Send;
}

/// The error when an actor panicked or was stopped before it answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the {actor} actor has stopped")]
pub struct Stopped {
    pub actor: &'static str,
}

/// Where the answer to a message goes.
#[derive(Debug)]
pub struct Reply<T>(oneshot::Sender<T>);

impl<T> Reply<T> {
    pub fn send(self, answer: T) {
        // Sending fails only if the caller has gone away, and so no longer needs the answer.
        let _ = self.0.send(answer);
    }
}

/// A handle on a running actor.
pub struct Mailbox<A: Actor> {
    sender: mpsc::Sender<(A::Message, Span)>,
    switch: Switch,
}

impl<A: Actor> Mailbox<A> {
    /// Runs the actor as a task of the current tokio runtime.
    pub fn spawn(mut actor: A) -> Self {
        let (sender, mut inbox) = mpsc::channel::<(A::Message, Span)>(CAPACITY);
        let (switch, mut power) = Switch::new(A::NAME);
        let run = async move {
            while let Some((message, sender)) = power.receive(&mut inbox).await {
                let name = A::label(&message);
                let span = match A::is_secret(&message) {
                    true => trace_span!(parent: &sender, "message", actor = A::NAME, name),
                    false => debug_span!(parent: &sender, "message", actor = A::NAME, name),
                };
                drop(sender);
                actor.handle(message).instrument(span).await;
            }
        };
        tokio::spawn(run.with_current_subscriber());
        Self { sender, switch }
    }

    /// Sends the message that `write` builds around a [`Reply`], and awaits the answer.
    ///
    /// # Errors
    /// If the actor has stopped, or stops before answering.
    pub async fn ask<T>(&self, write: impl FnOnce(Reply<T>) -> A::Message) -> Result<T, Stopped> {
        let stopped = Stopped { actor: A::NAME };
        let (reply, answer) = oneshot::channel();
        let message = write(Reply(reply));
        // This span is entered only when the answer comes. Until then, a trace shows which actor
        // the caller is waiting for.
        let wait = match A::is_secret(&message) {
            true => trace_span!("wait", on = A::NAME, ask = A::label(&message)),
            false => debug_span!("wait", on = A::NAME, ask = A::label(&message)),
        };
        self.sender.send((message, wait.clone().or_current())).await.map_err(|_| stopped)?;
        let answer = answer.await;
        wait.in_scope(|| answer.map_err(|_| stopped))
    }

    /// Sends a message that has no answer. The actor handles messages in the order of sending.
    ///
    /// # Errors
    /// If the actor has stopped.
    pub async fn send(&self, message: A::Message) -> Result<(), Stopped> {
        self.sender.send((message, Span::current())).await.map_err(|_| Stopped { actor: A::NAME })
    }

    pub fn switch(&self) -> Switch {
        self.switch.clone()
    }
}

impl<A: Actor> Clone for Mailbox<A> {
    fn clone(&self) -> Self {
        Self { sender: self.sender.clone(), switch: self.switch() }
    }
}

impl<A: Actor> fmt::Debug for Mailbox<A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Mailbox").field(&A::NAME).finish()
    }
}
