//! The errors that can stop a simulation.

use std::path::{Path, PathBuf};

type Cause = Box<dyn std::error::Error + Send + Sync>;

/// Why a simulation could not be finished.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot write {}", path.display())]
    Write { path: PathBuf, source: Cause },
    #[error("cannot write the table of results")]
    Rows(#[source] std::io::Error),
    #[error("cannot start the threads")]
    Threads(#[source] Cause),
    /// A bug in this program. Playing the same seed again reproduces it.
    #[error("the game with seed {seed} broke down")]
    Game { seed: u64, source: Cause },
}

impl Error {
    pub(crate) fn writing<E: Into<Cause>>(path: &Path) -> impl FnOnce(E) -> Self {
        move |cause| Self::Write { path: path.to_owned(), source: cause.into() }
    }

    pub(crate) fn in_game<E: Into<Cause>>(seed: u64) -> impl FnOnce(E) -> Self {
        move |cause| Self::Game { seed, source: cause.into() }
    }
}
