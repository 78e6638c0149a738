use std::io;
use std::path::PathBuf;

use omg_model::Refusal;

use crate::disk::MAX_MIB;

/// Why a file could not be read or written, in words for the player. Lines count from 1.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("the file is empty")]
    Empty,
    #[error("the file is not a saved game of Oh My Goods!")]
    Foreign,
    #[error("the file was converted to UTF-16, and must be saved as UTF-8")]
    Utf16,
    #[error("it exceeds the size limit of {MAX_MIB} MiB")]
    TooLarge,
    #[error(
        "the file is from a newer release: its {what} version is {found}, and this release reads up to {known}"
    )]
    Newer { what: &'static str, found: u64, known: u64 },
    #[error("the file is cut off at line {line}, before the end of the game's set-up")]
    Truncated { line: usize },
    #[error("line {line} does not match its checksum, so the file was edited or damaged")]
    Edited { line: usize },
    #[error("line {line} is not valid: {cause}")]
    Invalid { line: usize, cause: String },
    #[error("the decision on line {line} breaks the rules: {refusal}")]
    Illegal { line: usize, refusal: Refusal },
    #[error("the replay departs from the game that was saved at line {line}")]
    Diverged { line: usize },
    #[error("the game is open in another window")]
    InUse,
    #[error("{cause}; the file is kept as {}", kept.display())]
    SetAside { cause: Box<Error>, kept: PathBuf },
}

impl Error {
    /// `line` is the line of the file. The position that serde adds would only contradict it.
    pub(crate) fn invalid(line: usize, error: &serde_json::Error) -> Self {
        let text = error.to_string();
        let cause = text.rsplit_once(" at line ").map_or(&*text, |(cause, _)| cause);
        // It may quote the file, which must not be able to send control codes to a terminal.
        Self::Invalid { line, cause: cause.replace(char::is_control, " ") }
    }
}

pub(crate) fn check_version(what: &'static str, found: u64, known: u64) -> Result<(), Error> {
    if found <= known { Ok(()) } else { Err(Error::Newer { what, found, known }) }
}
