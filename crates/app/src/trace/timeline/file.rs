//! A JSON list that is whole after every event, so that it outlives a hang or a kill.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::Path;

use anyhow::Context;
use serde_json::Value;

use crate::destination::{Destination, Kind};

pub(crate) const TRACE: Kind =
    Kind { name: "trace", recognises: is_trace, check_contents: |_| Ok(()) };

const OPENING: &str = "[\n";
const CLOSING: &str = "\n]\n";

pub(super) struct TraceFile {
    destination: Destination,
    file: File,
    /// A pipe cannot be stepped back in, so it is closed only at the end.
    stays_closed: bool,
    separator: &'static str,
    /// The first failure is kept for the end, since a layer has nobody to tell.
    written: io::Result<()>,
}

impl TraceFile {
    pub(super) fn create(path: &Path) -> anyhow::Result<Self> {
        let destination = TRACE.at(path);
        let file = destination.create()?;
        let mut trace = Self {
            destination,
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
        written.with_context(|| self.destination.cannot_write())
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

/// Every release names a track in its first event, if it has any.
fn is_trace(start: &str) -> bool {
    let mut lines = start.lines().filter(|line| !line.is_empty());
    let names_track = |line: &str| {
        serde_json::from_str::<Value>(line.trim_end_matches(','))
            .is_ok_and(|event| event["name"] == "thread_name" && event["pid"] == 1)
    };
    lines.next() == Some("[") && lines.next().is_none_or(|line| line == "]" || names_track(line))
}
