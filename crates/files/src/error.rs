//! The errors for a position or card set file that cannot be used.

use std::fmt::{self, Display};
use std::path::PathBuf;

/// What is wrong with a file's contents, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Fault(String);

impl Fault {
    /// An error that concerns the whole file.
    pub(crate) fn new(cause: impl Display) -> Self {
        Self(cause.to_string())
    }

    pub(crate) fn at(place: impl Display, cause: impl Display) -> Self {
        Self(format!("{place}: {cause}"))
    }
}

/// A file that cannot be used. It displays as one line: the file, the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {fault}", path.display())]
pub struct FileError {
    pub(crate) path: PathBuf,
    pub(crate) fault: Fault,
}

/// Displays text from the file in quotes. The text is shortened, and its control codes are escaped
/// so that they cannot affect a terminal.
pub(crate) struct Quoted<'a>(pub(crate) &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LONGEST: usize = 40;
        match self.0.char_indices().nth(LONGEST) {
            Some((cut, _)) => write!(f, "{:?}", format!("{}…", &self.0[..cut])),
            None => write!(f, "{:?}", self.0),
        }
    }
}
