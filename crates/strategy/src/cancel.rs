//! A flag that stops a search which is running on another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Asks a search on another thread to stop. All clones share one flag.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// Returns `None` once the search has been cancelled, so that the search can return with `?`.
    pub(crate) fn check(&self) -> Option<()> {
        (!self.is_cancelled()).then_some(())
    }
}
