//! Pausing and stopping an actor without sending it a message.

use tokio::sync::{mpsc, watch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Setting {
    Running,
    Paused,
    Stopped,
}

/// A handle that pauses an actor, stops it or waits for it to end. Unlike a mailbox, a switch does
/// not keep the actor alive.
#[derive(Clone, Debug)]
pub struct Switch {
    name: &'static str,
    setting: watch::Sender<Setting>,
}

impl Switch {
    pub(crate) fn new(name: &'static str) -> (Self, Power) {
        let (setting, power) = watch::channel(Setting::Running);
        (Self { name, setting }, Power(power))
    }

    /// The actor's [`NAME`](crate::Actor::NAME).
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Pauses the actor. Messages wait in the mailbox until [`Switch::resume`] is called.
    pub fn pause(&self) {
        self.set(Setting::Paused);
    }

    pub fn resume(&self) {
        self.set(Setting::Running);
    }

    /// Stops the actor permanently. The messages in its mailbox are never answered.
    pub fn stop(&self) {
        self.set(Setting::Stopped);
    }

    /// Completes once the actor's task has ended, for whatever reason.
    pub async fn ended(&self) {
        self.setting.closed().await;
    }

    fn set(&self, to: Setting) {
        self.setting.send_modify(|setting| {
            if *setting != Setting::Stopped {
                *setting = to;
            }
        });
    }
}

/// The actor's end of its [`Switch`].
pub(crate) struct Power(watch::Receiver<Setting>);

impl Power {
    /// Waits for the next message to handle. Returns `None` when the actor should end.
    pub(crate) async fn receive<M>(&mut self, inbox: &mut mpsc::Receiver<M>) -> Option<M> {
        loop {
            let setting = *self.0.borrow_and_update();
            if setting == Setting::Stopped {
                return None;
            }
            tokio::select! {
                biased;
                changed = self.0.changed() => changed.ok()?,
                message = inbox.recv(), if setting == Setting::Running => return message,
            }
        }
    }
}
