//! What a screen wants done outside itself. `M` is the message that brings it an answer.

use std::time::Duration;

use futures_lite::FutureExt;
use futures_lite::future::Boxed;
use omg_record::GameId;
use omg_session_actor::{Error, SessionActor};
use omg_sound::Sound;
use tokio::sync::oneshot;

/// A shorter wait is not worth a word.
pub(crate) const PATIENCE: Duration = Duration::from_millis(150);

/// What the window must do for [`App::update`](crate::App::update).
pub enum Effect<M> {
    Ask(Request<M>),
    /// Starts the timer afresh.
    Start(Timer, Duration),
    Stop(Timer),
    /// At whatever volume is set.
    Play(Sound),
    /// Gives the keyboard to the main control of what is showing.
    Refocus,
    /// The system's own. Unless it is cancelled, its path comes back as a message.
    Open(FileDialog),
    Close,
}

#[derive(Debug)]
pub struct FileDialog {
    pub title: String,
    pub purpose: Purpose,
}

/// What a file is wanted for.
#[derive(Debug)]
pub enum Purpose {
    CardSet,
    /// With a name to suggest.
    CopyOf(GameId, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Timer {
    /// A step of animation, which also runs by it.
    Beat,
    /// A new prompt ignores taps until this is over.
    Arming,
    Toast,
    /// A search that outlasts this says that it is still going.
    Search,
    /// Nobody has touched a kiosk for some time.
    Idle,
}

/// A question for the session, which a [`Connection`](crate::Connection) puts to it.
pub struct Request<M> {
    /// Its future gives `None` if the session has stopped.
    pub(crate) call: Box<dyn FnOnce(SessionActor) -> Boxed<Option<M>>>,
    /// It closes when the answer is no longer wanted.
    pub(crate) asker: Option<oneshot::Sender<()>>,
}

/// An answer that is wanted. Dropping this withdraws the question, and the answer never arrives.
#[must_use]
pub(crate) struct Pending {
    _asker: oneshot::Receiver<()>,
}

pub(crate) struct Effects<M>(Vec<Effect<M>>);

impl<M: Send + 'static> Effects<M> {
    pub(crate) fn new() -> Self {
        Self(Vec::new())
    }

    pub(crate) fn push(&mut self, effect: Effect<M>) {
        self.0.push(effect);
    }

    pub(crate) fn play(&mut self, sounds: impl IntoIterator<Item = Sound>) {
        self.0.extend(sounds.into_iter().map(Effect::Play));
    }

    /// Asks the session, for as long as the [`Pending`] is kept.
    pub(crate) fn ask<T, F: Future<Output = Result<T, Error>> + Send + 'static>(
        &mut self,
        call: impl FnOnce(SessionActor) -> F + 'static,
        reply: impl FnOnce(Result<T, Error>) -> M + Send + 'static,
    ) -> Pending {
        let (asker, _asker) = oneshot::channel();
        self.push(Effect::Ask(Request { asker: Some(asker), ..Request::new(call, reply) }));
        Pending { _asker }
    }

    /// Has the session change the game or the disk, which cannot be withdrawn.
    pub(crate) fn run<T, F: Future<Output = Result<T, Error>> + Send + 'static>(
        &mut self,
        call: impl FnOnce(SessionActor) -> F + 'static,
        reply: impl FnOnce(Result<T, Error>) -> M + Send + 'static,
    ) {
        self.push(Effect::Ask(Request::new(call, reply)));
    }

    /// Lets a child add effects, whose answers come back to it in `wrap`.
    pub(crate) fn lend<N: Send + 'static, R>(
        &mut self,
        wrap: fn(N) -> M,
        child: impl FnOnce(&mut Effects<N>) -> R,
    ) -> R {
        let mut effects = Effects::new();
        let returned = child(&mut effects);
        self.0.extend(effects.take(wrap));
        returned
    }

    pub(crate) fn take<N: 'static>(&mut self, wrap: fn(M) -> N) -> Vec<Effect<N>> {
        let wrapped = |effect| match effect {
            Effect::Ask(Request { call, asker }) => Effect::Ask(Request {
                call: Box::new(move |session| {
                    let answer = call(session);
                    async move { answer.await.map(wrap) }.boxed()
                }),
                asker,
            }),
            Effect::Start(timer, length) => Effect::Start(timer, length),
            Effect::Stop(timer) => Effect::Stop(timer),
            Effect::Play(sound) => Effect::Play(sound),
            Effect::Refocus => Effect::Refocus,
            Effect::Open(dialog) => Effect::Open(dialog),
            Effect::Close => Effect::Close,
        };
        self.0.drain(..).map(wrapped).collect()
    }
}

impl<M> Request<M> {
    fn new<T, F: Future<Output = Result<T, Error>> + Send + 'static>(
        call: impl FnOnce(SessionActor) -> F + 'static,
        reply: impl FnOnce(Result<T, Error>) -> M + Send + 'static,
    ) -> Self {
        let call = move |session| {
            let answer = call(session);
            let reply = async move {
                let answer = answer.await;
                (!matches!(answer, Err(Error::Stopped))).then(|| reply(answer))
            };
            reply.boxed()
        };
        Self { call: Box::new(call), asker: None }
    }
}
