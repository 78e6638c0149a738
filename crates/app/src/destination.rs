//! The files that a command is told to write. Each may replace an earlier output of its own kind,
//! so that a script can be run twice, and nothing else.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

/// Enough of a file to tell its kind.
const START: u64 = 1024;

/// A kind of output.
pub(crate) struct Kind {
    /// Such as "trace".
    pub(crate) name: &'static str,
    /// Whether a file that starts so is of this kind, from this release or an earlier one.
    pub(crate) recognises: fn(&str) -> bool,
}

/// Where one output is to go.
pub(crate) struct Destination {
    path: PathBuf,
    kind: &'static Kind,
}

impl Kind {
    pub(crate) fn at(&'static self, path: impl Into<PathBuf>) -> Destination {
        Destination { path: path.into(), kind: self }
    }
}

impl Destination {
    /// An empty file in place of any earlier output.
    pub(crate) fn create(&self) -> anyhow::Result<File> {
        self.check(&[])?;
        File::create(&self.path).with_context(|| self.cannot_write())
    }

    /// Makes sure that the file exists and can be written, and leaves what it holds.
    pub(crate) fn reserve(&self) -> anyhow::Result<()> {
        if !is_stream(&self.path) {
            let file = File::options().append(true).create(true).open(&self.path);
            file.with_context(|| self.cannot_write())?;
        }
        Ok(())
    }

    /// Refuses a file that is not an earlier output, or that a flag of the same run has `taken`.
    pub(crate) fn check(&self, taken: &[(&str, &Path)]) -> anyhow::Result<()> {
        let check = || {
            ensure!(!self.path.is_dir(), "it is a folder");
            for &(flag, other) in taken {
                ensure!(!is_same(&self.path, other)?, "{flag} names the same file");
            }
            if !self.path.is_file() {
                return Ok(());
            }
            let Kind { name, recognises } = self.kind;
            let start = start(&self.path)?;
            ensure!(
                start.is_empty() || recognises(&start),
                "the file exists, and is not an earlier {name}"
            );
            Ok(())
        };
        check().with_context(|| self.cannot_write())
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn cannot_write(&self) -> String {
        format!("cannot write the {} to {}", self.kind.name, self.path.display())
    }
}

/// A pipe or a terminal holds nothing to lose, and opening it twice would disturb its reader.
fn is_stream(path: &Path) -> bool {
    path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir())
}

fn is_same(path: &Path, other: &Path) -> io::Result<bool> {
    if path.is_file() && other.is_file() {
        return same_file::is_same_file(path, other);
    }
    Ok(!is_stream(path) && std::path::absolute(path)? == std::path::absolute(other)?)
}

fn start(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(START).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
