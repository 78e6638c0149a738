//! A JSON list that is whole after every event, so that it outlives a hang or a kill.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use serde_json::Value;

const OPENING: &str = "[\n";
const CLOSING: &str = "\n]\n";

pub(super) struct TraceFile {
    path: PathBuf,
    file: File,
    /// A pipe cannot be stepped back in, so it is closed only at the end.
    stays_closed: bool,
    separator: &'static str,
    /// The first failure is kept for the end, since a layer has nobody to tell.
    written: io::Result<()>,
}

impl TraceFile {
    pub(super) fn create(path: &Path) -> anyhow::Result<Self> {
        let file = replace_trace(path).with_context(|| cannot_write(path))?;
        let mut trace = Self {
            path: path.into(),
            stays_closed: path.is_file(),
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
        if !self.stays_closed {
            self.write(CLOSING);
        }
        let written = std::mem::replace(&mut self.written, Err(io::Error::other("it is finished")));
        written.with_context(|| cannot_write(&self.path))
    }

    fn write(&mut self, text: &str) {
        self.written = match self.written {
            Err(_) => return,
            Ok(()) if self.stays_closed => {
                let written = self.file.write_all([text, CLOSING].concat().as_bytes());
                written.and_then(|()| self.file.seek_relative(-(CLOSING.len() as i64)))
            }
            Ok(()) => self.file.write_all(text.as_bytes()),
        };
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write the trace to {}", path.display())
}

/// A slip on the command line must not put a trace in place of a saved game.
fn replace_trace(path: &Path) -> anyhow::Result<File> {
    if path.is_file() {
        let mut start = Vec::new();
        File::open(path)?.take(OPENING.len() as u64).read_to_end(&mut start)?;
        ensure!(
            OPENING.as_bytes().starts_with(&start),
            "the file exists, and is not an earlier trace"
        );
    }
    Ok(File::create(path)?)
}
