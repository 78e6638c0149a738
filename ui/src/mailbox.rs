//! Brings callbacks, timers and the session's wake-ups to the app, one at a time.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};
use std::time::Duration;

use omg_slint::{AppWindow, Verb};
use slint::platform::{Key, WindowEvent};
use slint::{ComponentHandle, SharedString, Timer, TimerMode};

use crate::app::App;

#[derive(Clone, Debug)]
pub(crate) enum Message {
    /// A fixed control was used.
    Verb(Verb, i32),
    /// A control that an adapter offered was used.
    Chosen(i32),
    Typed(SharedString),
    Resized,
    /// The session has updates.
    Wake,
    BeatOver,
    Armed,
    ToastOver,
    /// Nobody has touched a kiosk for some time.
    Idle,
}

#[derive(Clone)]
pub(crate) struct Mailbox {
    app: Weak<RefCell<App>>,
    waiting: Rc<RefCell<VecDeque<Message>>>,
}

impl Mailbox {
    pub(crate) fn around(app: impl FnOnce(Self) -> App) -> (Rc<RefCell<App>>, Self) {
        let waiting = Rc::default();
        let mailbox = |app| Self { app, waiting: Rc::clone(&waiting) };
        let app = Rc::new_cyclic(|weak| RefCell::new(app(mailbox(weak.clone()))));
        let mailbox = mailbox(Rc::downgrade(&app));
        (app, mailbox)
    }

    /// Redrawing can call back, and such a message waits for the one before it.
    pub(crate) fn post(&self, message: Message) {
        self.waiting.borrow_mut().push_back(message);
        let Some(app) = self.app.upgrade() else { return };
        let Ok(mut app) = app.try_borrow_mut() else { return };
        while let Some(message) = self.next() {
            app.handle(message);
        }
    }

    /// Posts `message` after `delay`, in place of whatever `timer` was waiting to post.
    pub(crate) fn post_after(&self, timer: &Timer, delay: Duration, message: Message) {
        let mailbox = self.clone();
        timer.start(TimerMode::SingleShot, delay, move || mailbox.post(message.clone()));
    }

    pub(crate) fn listen_to(&self, window: &AppWindow) {
        let ui = window.global::<omg_slint::Ui>();
        let mailbox = self.clone();
        ui.on_act(move |verb, index| mailbox.post(Message::Verb(verb, index)));
        let mailbox = self.clone();
        ui.on_choose(move |intent| mailbox.post(Message::Chosen(intent)));
        let mailbox = self.clone();
        ui.on_typed(move |text| mailbox.post(Message::Typed(text)));
        let mailbox = self.clone();
        ui.on_resized(move || mailbox.post(Message::Resized));
        let mailbox = self.clone();
        ui.on_wake(move || mailbox.post(Message::Wake));

        // An arrow key does what Tab does, once its own event is over.
        let window = window.as_weak();
        ui.on_move_focus(move |forwards| {
            let window = window.clone();
            Timer::single_shot(Duration::ZERO, move || {
                let Some(window) = window.upgrade() else { return };
                let text = SharedString::from(if forwards { Key::Tab } else { Key::Backtab });
                window.window().dispatch_event(WindowEvent::KeyPressed { text: text.clone() });
                window.window().dispatch_event(WindowEvent::KeyReleased { text });
            });
        });
    }

    fn next(&self) -> Option<Message> {
        self.waiting.borrow_mut().pop_front()
    }
}
