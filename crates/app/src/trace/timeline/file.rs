//! Writes the timeline as a JSON list that is valid after every event, so that the file is usable
//! even if the program hangs or is killed.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use serde_json::Value;

use crate::destination;

const OPENING: &str = "[\n";
const CLOSING: &str = "\n]\n";

pub(super) struct TraceFile {
    path: PathBuf,
    file: File,
    /// Whether the list's closing bracket is rewritten after every event. A pipe cannot seek back,
    /// so a stream gets the bracket only at the end.
    always_ends_in_bracket: bool,
    separator: &'static str,
    /// The first write error, kept until `finish` because a tracing layer cannot return errors.
    written: io::Result<()>,
}

impl TraceFile {
    pub(super) fn create(path: &Path) -> anyhow::Result<Self> {
        let file = destination::create(path)?;
        let mut trace = Self {
            path: path.into(),
            always_ends_in_bracket: !destination::is_stream(path),
            file,
            separator: "",
            written: Ok(()),
        };
        trace.write(OPENING);
        Ok(trace)
    }

    pub(super) fn append(&mut self, event: &Value) {
        let separator = std::mem::replace(&mut self.separator, ",\n");
        self.write(&format!("{separator}{event}"));
    }

    pub(super) fn finish(&mut self) -> anyhow::Result<()> {
        if !self.always_ends_in_bracket {
            self.write(CLOSING);
        }
        let written = std::mem::replace(&mut self.written, Err(io::Error::other("it is finished")));
        written.with_context(|| destination::cannot_write(&self.path))
    }

    fn write(&mut self, text: &str) {
        self.written = match self.written {
            Err(_) => return,
            Ok(()) if self.always_ends_in_bracket => {
                let written = self.file.write_all([text, CLOSING].concat().as_bytes());
                written.and_then(|()| self.file.seek_relative(-(CLOSING.len() as i64)))
            }
            Ok(()) => self.file.write_all(text.as_bytes()),
        };
    }
}
