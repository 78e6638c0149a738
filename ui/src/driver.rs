//! The window's message loop. It calls `App::update` for each message that is ready, and then
//! copies the view into Slint.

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
    /// The messages from Slint's callbacks, the timers and the system.
    inbox: UnboundedReceiver<Message>,
    pub(crate) sender: UnboundedSender<Message>,
    /// The window placement that the app last asked for.
    pub(crate) placement: Placement,
    timers: HashMap<Timer, slint::Timer>,
    language: Option<&'static str>,
    speaker: Speaker,
    #[cfg(feature = "desktop")]
    dialogs: crate::desktop::Dialogs,
}

impl Driver {
    /// Creates the app, and copies its first view, the start screen, into the window.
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

    /// Runs the message loop as a task on Slint's event loop. The actors' thread wakes the task
    /// through tokio's channels.
    pub(crate) async fn run(mut self, is_idle: Rc<Cell<bool>>) {
        loop {
            is_idle.set(self.connection.is_idle());
            let Some(first) = self.next().await else { continue };
            let (mut handling, mut effects) = self.update(first);
            // Handle every waiting message first, because only the final state would be painted.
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

    /// Waits for the next message, and returns it with the tracing span that caused it. Returns
    /// `None` when a question to the actors ends without producing a message.
    async fn next(&mut self) -> Option<(Message, Option<Span>)> {
        tokio::select! {
            biased;
            heard = self.connection.next() => heard.map(|(message, cause)| (message, Some(cause))),
            Some(message) = self.inbox.recv() => Some((message, None)),
        }
    }

    /// Handles one message. Returns the effects that must wait until the view has been shown.
    fn update(
        &mut self,
        (message, cause): (Message, Option<Span>),
    ) -> (Handling, Vec<Effect<Message>>) {
        let handling = self.app.trace(&message, cause.as_ref());
        let effects = self.app.update(message);
        (handling, self.ask(effects))
    }

    /// Sends the questions among `effects` at once, so that the actors work while the view is
    /// computed. Returns the other effects.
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
                // These calls can fail only if the display has already gone.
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

    /// Tells Slint the language, but only when it has changed. Slint lays out all text again
    /// whenever a language is selected, even the current one.
    fn speak(&mut self) {
        let language = self.app.language().code();
        if self.language.replace(language) != Some(language) {
            // This cannot fail, because a test checks that every language has a catalogue.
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
