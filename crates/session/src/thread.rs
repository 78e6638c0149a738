use std::io;
use std::path::PathBuf;
use std::thread::{self, JoinHandle};

use omg_actor::Switch;
use tokio::runtime::{Builder, Handle};
use tokio::sync::oneshot;
use tracing::{Dispatch, dispatcher};

use crate::session::SessionActor;

/// A thread for all the actors, so that a front end can keep its own for its event loop.
///
/// Dropping it leaves the game, waits for the disk, cancels any thinking and joins the thread.
#[derive(Debug)]
pub struct SessionThread {
    pub session: SessionActor,
    pub runtime: Handle,
    /// `None` only while being dropped.
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl SessionThread {
    /// The actors trace to the caller's subscriber.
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
        let last = session.clone();
        let (stop, stopped) = oneshot::channel();
        let run = async move {
            let _ = stopped.await;
            // Nobody is left to tell.
            let _ = last.leave().await;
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
        // The session may be waiting for a paused actor.
        self.session.switches().iter().for_each(Switch::resume);
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}
