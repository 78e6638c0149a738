//! The errors from reading and writing saved games and settings.

use std::io;
use std::path::PathBuf;

use omg_model::Refusal;
use omg_words::tr;

pub(crate) const MAX_MIB: usize = 1;

/// Why a file could not be read or written, in words for the player. Lines count from 1.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("{}", tr!("the file is empty"))]
    Empty,
    #[error("{}", tr!("the file is not a saved game of Oh My Goods!"))]
    Foreign,
    #[error("{}", tr!("the file was converted to UTF-16, and must be saved as UTF-8"))]
    Utf16,
    #[error("{}", tr!("it exceeds the size limit of {} MiB", MAX_MIB))]
    TooLarge,
    #[error("{}", tr!(
        "the file is from a newer release: its {what} version is {found}, and this release reads up to {known}",
        what, found, known
    ))]
    Newer { what: &'static str, found: u64, known: u64 },
    #[error("{}", tr!("the file is cut off at line {line}, before the end of the game's set-up", line))]
    Truncated { line: usize },
    #[error("{}", tr!("line {line} does not match its checksum, so the file was edited or damaged", line))]
    Edited { line: usize },
    #[error("{}", tr!("line {line} is not valid: {cause}", line, cause))]
    Invalid { line: usize, cause: String },
    #[error("{}", tr!("the decision on line {line} breaks the rules: {refusal}", line, refusal))]
    Illegal { line: usize, refusal: Refusal },
    #[error("{}", tr!("the replay departs from the game that was saved at line {line}", line))]
    Diverged { line: usize },
    #[error("{}", tr!("the game is open in another window"))]
    InUse,
    #[error("{}", tr!("{cause}; the file is kept as {}", kept.display(), cause))]
    SetAside { cause: Box<Error>, kept: PathBuf },
}

impl Error {
    /// The error for invalid JSON on `line` of the file. The position in serde's own message is
    /// removed, because it could contradict `line`.
    pub(crate) fn invalid(line: usize, error: &serde_json::Error) -> Self {
        let text = error.to_string();
        let cause = text.rsplit_once(" at line ").map_or(&*text, |(cause, _)| cause);
        // The message may quote the file, which must not be able to send control codes to a
        // terminal.
        Self::Invalid { line, cause: cause.replace(char::is_control, " ") }
    }
}

pub(crate) fn check_version(what: &'static str, found: u64, known: u64) -> Result<(), Error> {
    if found <= known { Ok(()) } else { Err(Error::Newer { what, found, known }) }
}
