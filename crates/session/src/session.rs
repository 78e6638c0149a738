use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{fmt, io};

use omg_actor::Switch;
use omg_record::{Library, Settings};
use tokio::sync::mpsc;
use tracing::{Dispatch, dispatcher};

use crate::host::Host;
use crate::link::{Busy, Link};
use crate::{Request, Update};

/// The handle on a front end's back end.
///
/// Dropping it finishes the requests already sent, cancels any thinking, ends every actor and joins
/// the thread.
pub struct Session {
    link: Arc<Link>,
    settings: Settings,
    runtime: tokio::runtime::Handle,
    /// `None` only while being dropped.
    running: Option<Running>,
}

struct Running {
    requests: mpsc::UnboundedSender<(Request, Busy)>,
    thread: JoinHandle<()>,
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
        let link = Link::new(wake);
        let library = data_dir.map(Library::new).or_else(Library::of_user);
        let settings = open(library.as_ref(), &link);

        let runtime = tokio::runtime::Builder::new_current_thread().thread_name("think").build()?;
        let handle = runtime.handle().clone();
        let (requests, inbox) = mpsc::unbounded_channel();
        let host = Host::new(library, Arc::clone(&link));
        let subscriber = dispatcher::get_default(Dispatch::clone);
        let alarm = Arc::clone(&link);
        let thread = thread::Builder::new().name("session".into()).spawn(move || {
            let run = AssertUnwindSafe(move || runtime.block_on(host.run(inbox)));
            if dispatcher::with_default(&subscriber, || catch_unwind(run)).is_err() {
                alarm.publish(out_of_order());
            }
        })?;
        Ok(Self { link, settings, runtime: handle, running: Some(Running { requests, thread }) })
    }

    /// The settings as they were at the start.
    pub fn settings(&self) -> Settings {
        self.settings.clone()
    }

    /// Never blocks.
    pub fn send(&self, request: Request) {
        let Some(running) = &self.running else { return };
        if running.requests.send((request, self.link.busy())).is_err() {
            self.link.publish(out_of_order());
        }
    }

    /// The oldest update not yet taken. Never blocks.
    pub fn poll(&self) -> Option<Update> {
        self.link.poll()
    }

    /// Waits until every request so far, and all the thinking and computer's moves that came of it,
    /// has had its updates queued. Returns `false` if that takes longer than `timeout`.
    pub fn wait_idle(&self, timeout: Duration) -> bool {
        self.link.wait_idle(timeout)
    }

    /// How many tasks are alive, for the soak test; not part of the stable API.
    #[doc(hidden)]
    pub fn tasks(&self) -> usize {
        self.runtime.metrics().num_alive_tasks()
    }

    /// The five actors of the current game, if there is one. A recovery replaces them all.
    pub fn switches(&self) -> Vec<Switch> {
        self.link.switches()
    }
}

fn out_of_order() -> Update {
    let message = "The program has stopped working. Restart it to continue from the last save.";
    Update::Failed(message.into())
}

/// Readies the data directory and reads the settings, with a warning for whatever fails.
fn open(library: Option<&Library>, link: &Link) -> Settings {
    let Some(library) = library else {
        link.warn("Games cannot be saved: there is no home folder. Use --data-dir.".into());
        return Settings::default();
    };
    if let Err(error) = library.prepare() {
        link.warn(format!("Games cannot be saved in {}: {error}.", library.root().display()));
    }
    library.settings().unwrap_or_else(|error| {
        link.warn(format!("The settings could not be read, so the defaults apply: {error}."));
        Settings::default()
    })
}

impl Drop for Session {
    fn drop(&mut self) {
        let Some(Running { requests, thread }) = self.running.take() else { return };
        drop(requests);
        // The thread may be waiting for a paused actor.
        self.switches().iter().for_each(Switch::resume);
        // The thread reports its own panic.
        let _ = thread.join();
    }
}

impl fmt::Debug for Session {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Session").finish_non_exhaustive()
    }
}
