//! The files that a command is told to write. Each may replace an earlier output of its own kind,
//! so that a script can be run twice, and nothing else.

use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};

/// Enough of a file to tell its kind.
const START: u64 = 1024;

/// A kind of output.
pub(crate) struct Kind {
    /// Such as "trace".
    pub(crate) name: &'static str,
    /// Whether a file that starts so is of this kind, from this release or an earlier one.
    pub(crate) recognises: fn(&str) -> bool,
    /// Refuses a file of this kind that has had something added.
    pub(crate) check_contents: fn(&Path) -> anyhow::Result<()>,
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

    /// Has `write` fill a file, which replaces any earlier output only once it is whole.
    pub(crate) fn replace<T>(
        &self,
        write: impl FnOnce(File) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        if is_stream(&self.path) || is_being_printed_to(&self.path) {
            return write(self.create()?);
        }
        let target = fs::canonicalize(&self.path).with_context(|| self.cannot_write())?;
        let folder = target.parent().unwrap_or(&target);
        // It has no name, so a run that is killed leaves nothing behind.
        let mut draft = tempfile::tempfile_in(folder).with_context(|| self.cannot_write())?;
        let result = write(draft.try_clone()?)?;
        let mut publish = || {
            let ending = format!(".{}", target.extension().unwrap_or_default().display());
            let mut whole =
                tempfile::Builder::new().prefix("results-").suffix(&ending).tempfile_in(folder)?;
            draft.rewind()?;
            io::copy(&mut draft, &mut whole)?;
            whole.as_file().sync_all()?;
            // Somebody may have typed into the earlier one meanwhile.
            if let Err(refusal) = self.refuse_others(&[]) {
                bail!("{refusal}; this run's is kept as {}", whole.keep()?.1.display());
            }
            if let Ok(earlier) = fs::metadata(&target) {
                whole.as_file().set_permissions(earlier.permissions())?;
            }
            Ok(whole.persist(&target)?)
        };
        publish().with_context(|| self.cannot_write())?;
        Ok(result)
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
        self.refuse_others(taken).with_context(|| self.cannot_write())
    }

    fn refuse_others(&self, taken: &[(&str, &Path)]) -> anyhow::Result<()> {
        ensure!(!self.path.is_dir(), "it is a folder");
        for &(flag, other) in taken {
            ensure!(!is_same(&self.path, other)?, "{flag} names the same file");
        }
        let start = if self.path.is_file() { start(&self.path)? } else { String::new() };
        if start.is_empty() {
            return Ok(());
        }
        let Kind { name, recognises, check_contents } = self.kind;
        ensure!(recognises(&start), "the file exists, and is not an earlier {name}");
        check_contents(&self.path)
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

/// As `/dev/stdout` is, when that is redirected. What is printed would not follow it to a new file.
fn is_being_printed_to(path: &Path) -> bool {
    let outputs = [same_file::Handle::stdout(), same_file::Handle::stderr()];
    same_file::Handle::from_path(path)
        .is_ok_and(|file| outputs.iter().flatten().any(|it| *it == file))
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
