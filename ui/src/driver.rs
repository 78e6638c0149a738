//! The window's one loop: `update` for each message that is ready, and then the view.

use std::cell::Cell;
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use futures_lite::future::{block_on, poll_once};
use omg_screens::{App, Connection, Effect, Handling, Message, Options, Placement, Timer};
use omg_session_actor::SessionThread;
use omg_slint::{AppWindow, Beat};
use omg_sound::Speaker;
use slint::{ComponentHandle, TimerMode};
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tracing::Span;

use crate::bind;
use crate::convert::CopyInto;

pub(crate) struct Driver {
    app: App,
    window: AppWindow,
    shown: bind::Shown,
    connection: Connection,
    /// From the callbacks and the timers.
    inbox: UnboundedReceiver<Message>,
    pub(crate) sender: UnboundedSender<Message>,
    /// As the game last wanted it.
    pub(crate) placement: Placement,
    timers: HashMap<Timer, slint::Timer>,
    language: Option<&'static str>,
    speaker: Speaker,
    #[cfg(feature = "desktop")]
    dialogs: crate::desktop::Dialogs,
}

impl Driver {
    /// Fills in the start screen.
    pub(crate) fn new(window: AppWindow, thread: &SessionThread, options: Options) -> Self {
        let (connection, settings) = Connection::open(thread);
        let (app, effects) = App::new(options, settings);
        let (sender, inbox) = mpsc::unbounded_channel();
        bind::listen(&window, &sender);
        let placement = app.placement();
        window.window().set_fullscreen(placement.fullscreen);
        let mut driver = Self {
            app,
            window,
            shown: bind::Shown::default(),
            connection,
            inbox,
            sender,
            placement,
            timers: HashMap::new(),
            language: None,
            speaker: Speaker::default(),
            #[cfg(feature = "desktop")]
            dialogs: Default::default(),
        };
        let effects = driver.ask(effects);
        driver.show(effects);
        driver
    }

    /// A task for Slint's event loop, which tokio's channels wake from the actors' thread.
    pub(crate) async fn run(mut self, is_idle: Rc<Cell<bool>>) {
        loop {
            is_idle.set(self.connection.is_idle());
            let Some(first) = self.next().await else { continue };
            let (mut handling, mut effects) = self.update(first);
            // Only the state after the last of them would ever be painted.
            while let Some(heard) = block_on(poll_once(self.next())) {
                let Some(heard) = heard else { continue };
                drop(handling);
                let more;
                (handling, more) = self.update(heard);
                effects.extend(more);
            }
            self.show(effects);
        }
    }

    /// A message with the span that it came of, or `None` as a question ends without one.
    async fn next(&mut self) -> Option<(Message, Option<Span>)> {
        tokio::select! {
            biased;
            heard = self.connection.next() => heard.map(|(message, cause)| (message, Some(cause))),
            Some(message) = self.inbox.recv() => Some((message, None)),
        }
    }

    /// Gives the effects that must wait for the view.
    fn update(
        &mut self,
        (message, cause): (Message, Option<Span>),
    ) -> (Handling, Vec<Effect<Message>>) {
        let handling = self.app.trace(&message, cause.as_ref());
        let effects = self.app.update(message);
        (handling, self.ask(effects))
    }

    /// Puts the questions at once, so that the actors work while the view is worked out.
    fn ask(&mut self, effects: Vec<Effect<Message>>) -> Vec<Effect<Message>> {
        let mut others = Vec::new();
        for effect in effects {
            match effect {
                Effect::Ask(request) => self.connection.ask(request),
                other => others.push(other),
            }
        }
        others
    }

    fn show(&mut self, effects: Vec<Effect<Message>>) {
        self.speak();
        self.place();
        self.shown.show(&self.window, self.app.view());
        for effect in effects {
            match effect {
                Effect::Ask(request) => self.connection.ask(request),
                Effect::Start(timer, length) => self.set(timer, Some(length)),
                Effect::Stop(timer) => self.set(timer, None),
                Effect::Play(sound) => self.speaker.play(sound, self.app.gain()),
                Effect::Refocus => self.window.invoke_take_focus(),
                #[cfg(feature = "desktop")]
                Effect::Open(dialog) => self.dialogs.open(dialog, &self.window, &self.sender),
                #[cfg(not(feature = "desktop"))]
                Effect::Open(_) => {}
                // These can only fail if the display has gone already.
                Effect::Close => _ = (self.window.hide(), slint::quit_event_loop()),
            }
        }
    }

    fn place(&mut self) {
        let before = std::mem::replace(&mut self.placement, self.app.placement());
        if before.fullscreen != self.placement.fullscreen {
            self.window.window().set_fullscreen(self.placement.fullscreen);
        }
    }

    /// Slint lays every sentence out again when it is told a language, even the same one.
    fn speak(&mut self) {
        let language = self.app.language().code();
        if self.language.replace(language) != Some(language) {
            // A test shows that every language has its catalogue.
            _ = slint::select_bundled_translation(language);
        }
    }

    fn set(&mut self, timer: Timer, length: Option<Duration>) {
        if timer == Timer::Beat {
            self.window.global::<Beat>().invoke_play(length.unwrap_or_default().copy_into(0));
        }
        let clock = self.timers.entry(timer).or_default();
        let sender = self.sender.clone();
        match length {
            Some(length) => clock.start(TimerMode::SingleShot, length, move || {
                _ = sender.send(Message::Elapsed(timer))
            }),
            None => clock.stop(),
        }
    }
}
