use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{fmt, io};

use futures_lite::future::block_on;
use omg_actor::Switch;
use omg_record::Settings;
use omg_session_actor::{Error, SessionThread};
use tokio::sync::mpsc;
use tokio::task::JoinHandle;

use crate::outbox::Outbox;
use crate::protocol::{Request, Update};
use crate::relay::Relay;

/// The handle on a front end's back end.
///
/// Dropping it finishes the requests already sent, cancels any thinking, ends every actor and joins
/// the thread.
pub struct Session {
    thread: SessionThread,
    settings: Settings,
    outbox: Arc<Outbox>,
    updates: async_channel::Receiver<Update>,
    /// `None` only while being dropped.
    relay: Option<(mpsc::UnboundedSender<Request>, JoinHandle<()>)>,
}

impl Session {
    /// Starts the session's thread, which traces to the caller's subscriber. With no `data_dir`,
    /// the platform's is used. `wake` is called, on any thread, after each update is queued.
    ///
    /// # Errors
    /// If the system cannot start a thread. An unusable directory is only an [`Update::Warning`].
    pub fn start(
        data_dir: Option<PathBuf>,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let thread = SessionThread::start(data_dir)?;
        let (outbox, updates) = Outbox::new(wake);
        let relay = block_on(Relay::open(&thread, Arc::clone(&outbox)));
        let (settings, (requests, inbox)) = (relay.settings.clone(), mpsc::unbounded_channel());
        let relay = Some((requests, thread.runtime.spawn(relay.run(inbox))));
        Ok(Self { thread, settings, outbox, updates, relay })
    }

    /// The settings as they were at the start.
    pub fn settings(&self) -> Settings {
        self.settings.clone()
    }

    /// Never blocks.
    pub fn send(&self, request: Request) {
        let Some((requests, _)) = &self.relay else { return };
        self.outbox.take_on();
        if requests.send(request).is_err() {
            self.outbox.publish(Update::Failed(Error::Stopped.to_string()));
            self.outbox.finish(1);
        }
    }

    /// The oldest update not yet taken. Never blocks.
    pub fn poll(&self) -> Option<Update> {
        self.updates.try_recv().ok()
    }

    /// Waits until every request so far, and all the thinking and computer's moves that came of it,
    /// has had its updates queued. Returns `false` if that takes longer than `timeout`.
    pub fn wait_idle(&self, timeout: Duration) -> bool {
        self.outbox.wait_idle(Instant::now().checked_add(timeout))
    }

    /// The five actors of the current game, if there is one. A recovery replaces them all.
    pub fn switches(&self) -> Vec<Switch> {
        self.thread.session.switches()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let Some((requests, relay)) = self.relay.take() else { return };
        drop(requests);
        // The relay may be waiting for a paused actor.
        self.switches().iter().for_each(Switch::resume);
        let _ = block_on(relay);
    }
}

impl fmt::Debug for Session {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Session").finish_non_exhaustive()
    }
}
