use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Instant;

use event_listener::{Event, Listener};

use crate::protocol::Update;

/// Where updates wait to be polled, and how many requests may still bring some.
pub(crate) struct Outbox {
    updates: async_channel::Sender<Update>,
    wake: Box<dyn Fn() + Send + Sync>,
    unfinished: AtomicUsize,
    finished: Event,
}

impl Outbox {
    pub(crate) fn new(
        wake: impl Fn() + Send + Sync + 'static,
    ) -> (Arc<Self>, async_channel::Receiver<Update>) {
        let ((updates, polled), wake) = (async_channel::unbounded(), Box::new(wake));
        (Arc::new(Self { updates, wake, unfinished: 0.into(), finished: Event::new() }), polled)
    }

    pub(crate) fn publish(&self, update: Update) {
        if self.updates.try_send(update).is_ok() {
            (self.wake)();
        }
    }

    pub(crate) fn take_on(&self) {
        self.unfinished.fetch_add(1, SeqCst);
    }

    pub(crate) fn finish(&self, requests: usize) {
        self.unfinished.fetch_sub(requests, SeqCst);
        self.finished.notify(usize::MAX);
    }

    pub(crate) fn wait_idle(&self, deadline: Option<Instant>) -> bool {
        loop {
            let finished = self.finished.listen();
            match deadline {
                _ if self.unfinished.load(SeqCst) == 0 => return true,
                Some(deadline) if Instant::now() >= deadline => return false,
                Some(deadline) => _ = finished.wait_deadline(deadline),
                None => finished.wait(),
            }
        }
    }
}
