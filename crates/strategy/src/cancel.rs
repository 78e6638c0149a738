use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Asks a search on another thread to give up. Its clones are all the one signal.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// `None` once it has been cancelled, for a search to leave by `?`.
    pub(crate) fn check(&self) -> Option<()> {
        (!self.is_cancelled()).then_some(())
    }
}
