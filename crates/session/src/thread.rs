//! Runs the session and all the actors on a thread of their own.

use std::io;
use std::path::PathBuf;
use std::thread::{self, JoinHandle};

use omg_actor::Switch;
use tokio::runtime::{Builder, Handle};
use tokio::sync::oneshot;
use tracing::{Dispatch, dispatcher};

use crate::session::SessionActor;

/// A thread for all the actors, so that a front end can keep its own thread for its event loop.
///
/// Dropping this value stops the current game's actors, waits for pending saves, cancels any search
/// and joins the thread.
#[derive(Debug)]
pub struct SessionThread {
    pub session: SessionActor,
    pub runtime: Handle,
    /// The signal that stops the thread, and the thread's handle. `None` only during `drop`.
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl SessionThread {
    /// Starts the thread and the session. The actors use the caller's tracing subscriber.
    ///
    /// # Errors
    /// If the system cannot start a thread.
    pub fn start(data_dir: Option<PathBuf>) -> io::Result<Self> {
        let runtime = Builder::new_current_thread().thread_name("blocking").build()?;
        let session = {
            let _within = runtime.enter();
            SessionActor::spawn(data_dir)
        };
        let handle = runtime.handle().clone();
        let session_for_shutdown = session.clone();
        let (stop, stopped) = oneshot::channel();
        let run = async move {
            let _ = stopped.await;
            // The program is shutting down, so there is nobody to report an error to.
            let _ = session_for_shutdown.leave().await;
        };
        let subscriber = dispatcher::get_default(Dispatch::clone);
        let thread = thread::Builder::new()
            .name("actors".into())
            .spawn(move || dispatcher::with_default(&subscriber, move || runtime.block_on(run)))?;
        Ok(Self { session, runtime: handle, running: Some((stop, thread)) })
    }
}

impl Drop for SessionThread {
    fn drop(&mut self) {
        // Resume every paused actor. Otherwise the session could wait for that actor forever, and
        // `join` would never return.
        self.session.switches().iter().for_each(Switch::resume);
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}
