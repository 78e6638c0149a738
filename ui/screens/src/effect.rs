//! Effects: the work that a screen asks to have done outside `App::update`. Throughout this module,
//! `M` is the type of the message that brings the answer back.

use std::time::Duration;

use futures_lite::FutureExt;
use futures_lite::future::Boxed;
use omg_record::FileId;
use omg_session_actor::{Error, SessionActor};
use omg_sound::Sound;
use omg_training::Trainer;
use tokio::sync::oneshot;

/// How long a wait must last before the player is told about it.
pub(crate) const PATIENCE: Duration = Duration::from_millis(150);

/// What the window must do for [`App::update`](crate::App::update).
pub enum Effect<M> {
    Ask(Request<M>),
    /// Starts the timer, or restarts it if it is running.
    Start(Timer, Duration),
    Stop(Timer),
    /// Plays a sound at the volume in the settings.
    Play(Sound),
    /// Gives the keyboard focus to the main control of whatever is showing.
    Refocus,
    /// Opens the system's file dialog. Unless the player cancels, the chosen path comes back as a
    /// message.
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
    /// Saving a copy of this game. The string is the suggested file name.
    CopyOf(FileId, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Timer {
    /// Times one step of animation. Starting this timer also starts the animation in Slint.
    Beat,
    /// A new prompt ignores taps until this timer ends.
    Arming,
    Toast,
    /// When this timer ends, the window shows that a search is still running.
    Search,
    /// This timer ends when nobody has touched a kiosk for some time.
    Idle,
}

/// The actors that the window can ask.
pub(crate) struct Actors {
    pub(crate) session: SessionActor,
    pub(crate) trainer: Trainer,
}

/// A question for the actors. A [`Connection`](crate::Connection) sends it to them.
pub struct Request<M> {
    pub(crate) call: Call<M>,
    /// A channel that closes when the answer is no longer wanted. `None` if the request cannot be
    /// withdrawn.
    pub(crate) asker: Option<oneshot::Sender<()>>,
}

type Call<M> = Box<dyn FnOnce(&Actors) -> Boxed<Outcome<M>>>;

pub(crate) enum Outcome<M> {
    Answer(M),
    /// The request has ended, and no message follows.
    Done,
    /// The actor that was asked has stopped.
    Stopped,
}

/// A handle to a question in progress. Dropping the handle withdraws the question, and the answer
/// never arrives.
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

    /// Asks the session a question. Dropping the returned [`Pending`] withdraws the question.
    pub(crate) fn ask<T, F: Future<Output = Result<T, Error>> + Send + 'static>(
        &mut self,
        call: impl FnOnce(SessionActor) -> F + 'static,
        reply: impl FnOnce(Result<T, Error>) -> M + Send + 'static,
    ) -> Pending {
        self.ask_while_wanted(Request::new(|actors| call(actors.session.clone()), reply))
    }

    /// Asks the trainer a question. Dropping the returned [`Pending`] withdraws the question.
    pub(crate) fn ask_trainer<T, F: Future<Output = Result<T, Error>> + Send + 'static>(
        &mut self,
        call: impl FnOnce(Trainer) -> F + 'static,
        reply: impl FnOnce(Result<T, Error>) -> M + Send + 'static,
    ) -> Pending {
        self.ask_while_wanted(Request::new(|actors| call(actors.trainer.clone()), reply))
    }

    /// Asks the session to change the game or the disk. The request cannot be withdrawn.
    pub(crate) fn run<T, F: Future<Output = Result<T, Error>> + Send + 'static>(
        &mut self,
        call: impl FnOnce(SessionActor) -> F + 'static,
        reply: impl FnOnce(Result<T, Error>) -> M + Send + 'static,
    ) {
        self.push(Effect::Ask(Request::new(|actors| call(actors.session.clone()), reply)));
    }

    /// Asks the trainer to do something. The request cannot be withdrawn.
    pub(crate) fn run_trainer<T, F: Future<Output = Result<T, Error>> + Send + 'static>(
        &mut self,
        call: impl FnOnce(Trainer) -> F + 'static,
        reply: impl FnOnce(Result<T, Error>) -> M + Send + 'static,
    ) {
        self.push(Effect::Ask(Request::new(|actors| call(actors.trainer.clone()), reply)));
    }

    /// Sends the actors a request whose outcome changes nothing on the screen. No message follows.
    pub(crate) fn tell<F: Future + Send + 'static>(
        &mut self,
        call: impl FnOnce(&Actors) -> F + 'static,
    ) {
        let call = move |actors: &Actors| {
            let work = call(actors);
            async move {
                work.await;
                Outcome::Done
            }
            .boxed()
        };
        self.push(Effect::Ask(Request { call: Box::new(call), asker: None }));
    }

    /// Lets `child` add effects with its own message type. `wrap` converts the answers to those
    /// effects into this list's message type.
    pub(crate) fn lend<N: Send + 'static, R>(
        &mut self,
        wrap: impl Fn(N) -> M + Copy + Send + 'static,
        child: impl FnOnce(&mut Effects<N>) -> R,
    ) -> R {
        let mut effects = Effects::new();
        let returned = child(&mut effects);
        self.0.extend(effects.take(wrap));
        returned
    }

    pub(crate) fn take<N: 'static>(
        &mut self,
        wrap: impl Fn(M) -> N + Copy + Send + 'static,
    ) -> Vec<Effect<N>> {
        let wrapped = |effect| match effect {
            Effect::Ask(request) => Effect::Ask(Request::wrapped(request, wrap)),
            Effect::Start(timer, length) => Effect::Start(timer, length),
            Effect::Stop(timer) => Effect::Stop(timer),
            Effect::Play(sound) => Effect::Play(sound),
            Effect::Refocus => Effect::Refocus,
            Effect::Open(dialog) => Effect::Open(dialog),
            Effect::Close => Effect::Close,
        };
        self.0.drain(..).map(wrapped).collect()
    }

    fn ask_while_wanted(&mut self, request: Request<M>) -> Pending {
        let (asker, _asker) = oneshot::channel();
        self.push(Effect::Ask(Request { asker: Some(asker), ..request }));
        Pending { _asker }
    }
}

impl<M: 'static> Request<M> {
    fn new<T, F: Future<Output = Result<T, Error>> + Send + 'static>(
        call: impl FnOnce(&Actors) -> F + 'static,
        reply: impl FnOnce(Result<T, Error>) -> M + Send + 'static,
    ) -> Self {
        let call = move |actors: &Actors| {
            let answer = call(actors);
            let outcome = async move {
                match answer.await {
                    Err(Error::Stopped) => Outcome::Stopped,
                    answer => Outcome::Answer(reply(answer)),
                }
            };
            outcome.boxed()
        };
        Self { call: Box::new(call), asker: None }
    }

    fn wrapped<N>(self, wrap: impl Fn(M) -> N + Send + 'static) -> Request<N> {
        let Self { call, asker } = self;
        let call = move |actors: &Actors| {
            let answer = call(actors);
            let outcome = async move {
                match answer.await {
                    Outcome::Answer(message) => Outcome::Answer(wrap(message)),
                    Outcome::Done => Outcome::Done,
                    Outcome::Stopped => Outcome::Stopped,
                }
            };
            outcome.boxed()
        };
        Request { call: Box::new(call), asker }
    }
}
