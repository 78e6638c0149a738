//! Bounded reads, writes that survive a power cut, and locks.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::error::{Error, MAX_MIB};

const MAX_BYTES: usize = MAX_MIB << 20;

pub(crate) fn check_size(bytes: &[u8]) -> Result<(), Error> {
    if bytes.len() <= MAX_BYTES { Ok(()) } else { Err(Error::TooLarge) }
}

/// Reads just enough of an oversized file for [`check_size`] to refuse it.
pub(crate) fn read(file: &File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads a file that was found rather than asked for.
pub(crate) fn read_found(path: &Path) -> io::Result<Vec<u8>> {
    read(&File::open(ordinary(path)?)?)
}

/// The same, however long it is.
pub(crate) fn read_whole(path: &Path) -> io::Result<Vec<u8>> {
    fs::read(ordinary(path)?)
}

/// Opening a stray pipe would wait for ever.
fn ordinary(path: &Path) -> io::Result<&Path> {
    let is_file = fs::metadata(path)?.is_file();
    if is_file { Ok(path) } else { Err(io::Error::other("it is not an ordinary file")) }
}

pub(crate) fn without_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

/// Makes a file that appears whole or not at all. It fails if the name is taken.
pub(crate) fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    draft(path, bytes)?.persist_noclobber(path)?;
    sync_name(path);
    Ok(())
}

/// Leaves either the old file or the new one, whenever it is interrupted. A link stays a link, and
/// the file keeps its permissions.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = &behind_links(path);
    let draft = draft(path, bytes)?;
    if let Ok(earlier) = fs::metadata(path) {
        // Some file systems have no permissions to set.
        let _ = draft.as_file().set_permissions(earlier.permissions());
    }
    rename(draft, path)?;
    sync_name(path);
    Ok(())
}

/// The file that `path` leads to, whether or not that exists yet.
pub fn behind_links(path: &Path) -> PathBuf {
    /// Links can run in a circle.
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    let steps = std::iter::successors(Some(path.to_owned()), follow);
    steps.take(MOST_LINKS).last().unwrap_or_default()
}

/// The same, short of a power cut, for files that come by the thousand and can be made again.
pub(crate) fn replace_in_haste(path: &Path, bytes: &[u8]) -> io::Result<()> {
    rename(hidden_beside(path, bytes)?, path)
}

/// On Windows, `persist` cannot replace a file that another window is reading, and this can.
fn rename(file: NamedTempFile, path: &Path) -> io::Result<()> {
    let mut file = file.into_temp_path();
    fs::rename(&file, path)?;
    file.disable_cleanup(true);
    Ok(())
}

/// A hidden file beside `path`, already on the disk.
fn draft(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let file = hidden_beside(path, bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}

fn hidden_beside(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = folder_of(path);
    make_folder(folder)?;
    // Made like any other file, since a temporary one could be read only by its owner.
    let file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path));
    // The hidden file's name would mean nothing to a player.
    let mut file = file.map_err(|error| io::Error::from(error.kind()))?;
    file.as_file_mut().write_all(bytes)?;
    Ok(file)
}

pub(crate) fn make_folder(folder: &Path) -> io::Result<()> {
    if !folder.is_dir() {
        fs::create_dir_all(folder)?;
        sync_name(folder);
    }
    Ok(())
}

/// A new name is durable once its folder is. Some systems cannot sync a folder, and need not.
fn sync_name(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The sole right to write one file. The system frees it if the program dies.
///
/// It is held on a file of its own, because on Windows a locked file cannot even be listed.
#[derive(Debug)]
pub(crate) struct Lock(Option<File>);

impl Lock {
    /// A disk that cannot hold a lock is no reason to stop play, so only a rival is an error.
    pub(crate) fn take(path: &Path) -> Result<Self, Error> {
        let file = Self::open(path);
        match file.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => Err(Error::InUse),
            _ => Ok(Self(file)),
        }
    }

    /// For a lock that a rival holds only for a moment.
    pub(crate) fn wait_for(path: &Path) -> Self {
        Self(Self::open(path).filter(|file| file.lock().is_ok()))
    }

    fn open(path: &Path) -> Option<File> {
        make_folder(folder_of(path)).and_then(|()| File::create(path)).ok()
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing alone would leave it locked while a child process shares the descriptor.
        let _ = self.0.as_ref().map(File::unlock);
    }
}
