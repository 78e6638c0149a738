//! File access: reads with a size limit, writes that survive a power cut, and locks.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::error::{Error, MAX_MIB};

const MAX_BYTES: usize = MAX_MIB << 20;

pub(crate) fn check_size(bytes: &[u8]) -> Result<(), Error> {
    if bytes.len() <= MAX_BYTES { Ok(()) } else { Err(Error::TooLarge) }
}

/// Reads a file. Of an oversized file, it reads just enough for [`check_size`] to refuse it.
pub(crate) fn read(file: &File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Like [`read`], but refuses anything except an ordinary file. Use this for a path that the
/// program found in a folder, which could be anything.
pub(crate) fn read_found(path: &Path) -> io::Result<Vec<u8>> {
    read(&File::open(ordinary(path)?)?)
}

/// Like [`read_found`], but without the size limit.
pub(crate) fn read_whole(path: &Path) -> io::Result<Vec<u8>> {
    fs::read(ordinary(path)?)
}

/// Checks that `path` is an ordinary file. Opening a named pipe would block for ever.
fn ordinary(path: &Path) -> io::Result<&Path> {
    let is_file = fs::metadata(path)?.is_file();
    if is_file { Ok(path) } else { Err(io::Error::other("it is not an ordinary file")) }
}

pub(crate) fn without_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

/// Creates a file atomically: it appears whole or not at all. Fails if the name is taken.
pub(crate) fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    draft(path, bytes)?.persist_noclobber(path)?;
    sync_name(path);
    Ok(())
}

/// Replaces a file atomically: an interruption leaves either the old file or the new one. A
/// symbolic link stays a link, and the file keeps its permissions.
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

/// The path that `path` leads to through symbolic links, whether or not that file exists yet.
pub fn behind_links(path: &Path) -> PathBuf {
    /// The limit on the links to follow, because links can form a cycle.
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    let steps = std::iter::successors(Some(path.to_owned()), follow);
    steps.take(MOST_LINKS).last().unwrap_or_default()
}

/// Replaces a file atomically, but does not wait for the disk, so a power cut may lose the file.
/// This is for files that are written by the thousand and can be made again.
pub(crate) fn replace_in_haste(path: &Path, bytes: &[u8]) -> io::Result<()> {
    rename(hidden_beside(path, bytes)?, path)
}

/// Moves `file` to `path`. Unlike `persist`, this also works on Windows while another window is
/// reading the old file.
fn rename(file: NamedTempFile, path: &Path) -> io::Result<()> {
    let mut file = file.into_temp_path();
    fs::rename(&file, path)?;
    file.disable_cleanup(true);
    Ok(())
}

/// Writes `bytes` to a hidden temporary file beside `path`, and waits until they are on the disk.
fn draft(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let file = hidden_beside(path, bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}

fn hidden_beside(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = folder_of(path);
    make_folder(folder)?;
    // Create the file with normal permissions. By default, only its owner could read a temporary
    // file.
    let file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path));
    // Keep only the error's kind, because the hidden file's name would mean nothing to a player.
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

/// Syncs the folder of `path`, so that a new file name survives a power cut. Errors are ignored,
/// because some systems cannot sync a folder and do not need to.
fn sync_name(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The exclusive right to write one file. The system releases the lock if the program dies.
///
/// The lock is held on a separate file, because on Windows a locked file cannot even be listed.
#[derive(Debug)]
pub(crate) struct Lock(Option<File>);

impl Lock {
    /// Takes the lock without waiting. Fails only if somebody else holds the lock, because a disk
    /// that does not support locks is no reason to stop play.
    pub(crate) fn take(path: &Path) -> Result<Self, Error> {
        let file = Self::open(path);
        match file.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => Err(Error::InUse),
            _ => Ok(Self(file)),
        }
    }

    /// Waits until the lock is free. Use this only for a lock that is never held for long.
    pub(crate) fn wait_for(path: &Path) -> Self {
        Self(Self::open(path).filter(|file| file.lock().is_ok()))
    }

    fn open(path: &Path) -> Option<File> {
        make_folder(folder_of(path)).and_then(|()| File::create(path)).ok()
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Unlock explicitly. Closing the file keeps the lock while a child process shares the
        // descriptor.
        let _ = self.0.as_ref().map(File::unlock);
    }
}
