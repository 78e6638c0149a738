//! What a session's handle and its thread share.

use std::collections::VecDeque;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use omg_actor::Switch;

use crate::Update;

pub(crate) struct Link {
    state: Mutex<State>,
    idle: Condvar,
    wake: Box<dyn Fn() + Send + Sync>,
}

#[derive(Default)]
struct State {
    updates: VecDeque<Update>,
    switches: Vec<Switch>,
    /// How many [`Busy`] there are.
    busy: usize,
}

/// Work in hand. The session is idle when none of these is left.
pub(crate) struct Busy(Arc<Link>);

impl Link {
    pub(crate) fn new(wake: impl Fn() + Send + Sync + 'static) -> Arc<Self> {
        Arc::new(Self { state: Mutex::default(), idle: Condvar::new(), wake: Box::new(wake) })
    }

    pub(crate) fn publish(&self, update: Update) {
        self.state().updates.push_back(update);
        (self.wake)();
    }

    pub(crate) fn warn(&self, warning: String) {
        tracing::warn!("{warning}");
        self.publish(Update::Warning(warning));
    }

    pub(crate) fn poll(&self) -> Option<Update> {
        self.state().updates.pop_front()
    }

    pub(crate) fn switches(&self) -> Vec<Switch> {
        self.state().switches.clone()
    }

    pub(crate) fn set_switches(&self, switches: &[Switch]) {
        self.state().switches = switches.to_vec();
    }

    pub(crate) fn busy(self: &Arc<Self>) -> Busy {
        self.state().busy += 1;
        Busy(Arc::clone(self))
    }

    pub(crate) fn wait_idle(&self, timeout: Duration) -> bool {
        let waited = self.idle.wait_timeout_while(self.state(), timeout, |state| state.busy > 0);
        waited.unwrap_or_else(PoisonError::into_inner).0.busy == 0
    }

    fn state(&self) -> MutexGuard<'_, State> {
        // Every change is a single step, so a panic cannot have left one half made.
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Busy {
    fn drop(&mut self) {
        self.0.state().busy -= 1;
        self.0.idle.notify_all();
    }
}
