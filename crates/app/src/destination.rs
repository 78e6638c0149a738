//! Creates the output files that a command is told to write.
//!
//! If the file already exists and holds anything, it is moved aside, to a name such as
//! `rows-earlier-1.csv`. So a run destroys nothing, and a script can safely be run twice.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use omg_record::behind_links;

use crate::output;

/// Creates a file that is written while the work goes on, such as a trace.
pub(crate) fn create(path: &Path) -> anyhow::Result<File> {
    let create = || {
        check(path)?;
        if is_stream(path) {
            return Ok(File::options().append(true).open(path)?);
        }
        let target = behind_links(path);
        move_aside(&target)?;
        anyhow::Ok(File::create(target)?)
    };
    create().with_context(|| cannot_write(path))
}

/// An output file that appears under its name only once it is complete.
pub(crate) struct Draft {
    path: PathBuf,
    /// An unnamed temporary file, so that a run that fails or is killed leaves nothing behind. If
    /// `path` is a stream, this is the stream itself.
    file: File,
}

impl Draft {
    /// Starts a draft. Fails at once if `path` cannot be written, before any work is wasted.
    pub(crate) fn begin(path: &Path) -> anyhow::Result<Self> {
        let file = if is_stream(path) {
            create(path)?
        } else {
            let draft = check(path).and_then(|()| Ok(tempfile::tempfile_in(folder_of(path)?)?));
            draft.with_context(|| cannot_write(path))?
        };
        Ok(Self { path: path.into(), file })
    }

    pub(crate) fn file(&self) -> io::Result<File> {
        self.file.try_clone()
    }

    pub(crate) fn write(&mut self, bytes: &[u8]) -> anyhow::Result<()> {
        io::Write::write_all(&mut self.file, bytes).with_context(|| cannot_write(&self.path))
    }

    pub(crate) fn finish(mut self) -> anyhow::Result<()> {
        if is_stream(&self.path) {
            output::move_to_end();
            return Ok(());
        }
        self.publish().with_context(|| cannot_write(&self.path))
    }

    fn publish(&mut self) -> io::Result<()> {
        let target = behind_links(&self.path);
        // Create the file with the usual permissions. By default, only its owner could read a
        // temporary file.
        let mut whole =
            tempfile::Builder::new().make_in(folder_of(&target)?, |path| File::create_new(path))?;
        self.file.rewind()?;
        io::copy(&mut self.file, whole.as_file_mut())?;
        whole.as_file().sync_all()?;
        if let Ok(earlier) = fs::metadata(&target) {
            whole.as_file().set_permissions(earlier.permissions())?;
        }
        move_aside(&target)?;
        whole.persist(&target)?;
        Ok(())
    }
}

/// Moves some `files` of a `folder` into a new folder beside it.
pub(crate) fn move_aside_together(folder: &Path, files: &[OsString]) -> io::Result<()> {
    if files.is_empty() {
        return Ok(());
    }
    let folder = fs::canonicalize(folder)?;
    let numbered = |number| {
        let mut name = folder.clone().into_os_string();
        name.push(format!("-earlier-{number}"));
        name.into()
    };
    let aside = claim(numbered, |path| fs::create_dir(path))?;
    for file in files {
        if let Err(error) = fs::rename(folder.join(file), aside.join(file)) {
            // This removes the new folder only if it is still empty.
            let _ = fs::remove_dir(&aside);
            return Err(error);
        }
    }
    output::remark(&format!("The earlier run's games are kept in {aside:?}."));
    Ok(())
}

/// Fails if an output file is also an input or another output. Each path comes with the name
/// of its command-line option, for the error message.
pub(crate) fn check_distinct(
    read: &[(&str, &Path)],
    written: &[(&str, &Path)],
) -> anyhow::Result<()> {
    for (place, &(_, path)) in written.iter().enumerate() {
        for &(flag, other) in read.iter().chain(&written[..place]) {
            ensure!(!is_same(path, other), "{}: {flag} names the same file", cannot_write(path));
        }
    }
    Ok(())
}

pub(crate) fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

fn check(path: &Path) -> anyhow::Result<()> {
    ensure!(!path.is_dir(), "it is a folder");
    Ok(())
}

/// Renames an existing file out of the way. An empty file is left, because it has nothing to keep.
fn move_aside(path: &Path) -> io::Result<()> {
    if !path.metadata().is_ok_and(|file| file.len() > 0) {
        return Ok(());
    }
    let numbered = |number| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-earlier-{number}"));
        path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
    };
    let aside = claim(numbered, |path| File::create_new(path).map(drop))?;
    fs::rename(path, &aside).inspect_err(|_| _ = fs::remove_file(&aside))?;
    output::remark(&format!("The earlier {path:?} is kept as {aside:?}."));
    Ok(())
}

/// Creates the first of the `numbered` paths that is free. `make` must fail if its path exists.
fn claim(
    numbered: impl Fn(u64) -> PathBuf,
    make: impl Fn(&Path) -> io::Result<()>,
) -> io::Result<PathBuf> {
    let mut number = 1;
    loop {
        let path = numbered(number);
        match make(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            made => return made.map(|()| path),
        }
    }
}

fn folder_of(path: &Path) -> io::Result<PathBuf> {
    let mut folder = std::path::absolute(behind_links(path))?;
    folder.pop();
    Ok(folder)
}

/// Whether `path` is a pipe, a terminal, or the file that this program prints to. A stream is
/// written directly, and is never moved aside.
pub(crate) fn is_stream(path: &Path) -> bool {
    let is_printed_to = || {
        let outputs = [same_file::Handle::stdout(), same_file::Handle::stderr()];
        let file = same_file::Handle::from_path(path);
        file.is_ok_and(|file| outputs.iter().flatten().any(|output| *output == file))
    };
    path.metadata().is_ok_and(|found| !found.is_dir() && (!found.is_file() || is_printed_to()))
}

fn is_same(path: &Path, other: &Path) -> bool {
    if path.exists() {
        return path.is_file()
            && other.is_file()
            && same_file::is_same_file(path, other).is_ok_and(|is_same| is_same);
    }
    let place = |path: &Path| {
        let folder = folder_of(path).and_then(fs::canonicalize).ok()?;
        Some(folder.join(behind_links(path).file_name()?))
    };
    place(path).is_some_and(|own| Some(own) == place(other))
}
