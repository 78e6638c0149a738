use tokio::sync::{mpsc, watch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Setting {
    Running,
    Paused,
    Stopped,
}

/// Pauses, stops and watches an actor from outside its mailbox. It does not keep the actor alive.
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

    /// Messages wait in the mailbox until [`Switch::resume`].
    pub fn pause(&self) {
        self.set(Setting::Paused);
    }

    pub fn resume(&self) {
        self.set(Setting::Running);
    }

    /// Ends the actor for good, with its mail unanswered.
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
    /// The next message to handle, or `None` when it is time to end.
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
