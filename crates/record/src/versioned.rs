//! JSON files that have a format version. A file that cannot be used is renamed, not overwritten.

use std::fs;
use std::io::ErrorKind;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::disk::Lock;
use crate::error::check_version;
use crate::{Error, disk};

/// Just the version of a file. It is a float, because some JSON tools write 1 as 1.0.
#[derive(Deserialize)]
struct Version {
    version: f64,
}

#[derive(Serialize)]
pub(crate) struct Versioned<T> {
    pub(crate) version: u64,
    #[serde(flatten)]
    pub(crate) contents: T,
}

/// A JSON file that holds a `T` and the `version` of its format. Earlier versions are read too.
#[derive(Debug)]
pub struct JsonFile<T> {
    path: PathBuf,
    version: u64,
    contents: PhantomData<fn() -> T>,
}

impl<T: Serialize + DeserializeOwned> JsonFile<T> {
    pub fn new(path: PathBuf, version: u64) -> Self {
        Self { path, version, contents: PhantomData }
    }

    /// Reads the file, or returns the default if there is no such file.
    ///
    /// # Errors
    /// If the file cannot be used. The file is then renamed, so that no later save overwrites it.
    pub fn read(&self) -> Result<T, Error>
    where
        T: Default,
    {
        or_set_aside(&self.path, |path| parse(&disk::read_whole(path)?, self.version))
    }

    /// Reads, changes and writes the file under a lock, so that another window's changes are kept.
    /// Returns the new contents.
    ///
    /// # Errors
    /// As for [`JsonFile::read`], or if the file cannot be written.
    pub fn update(&self, change: impl FnOnce(&mut T)) -> Result<T, Error>
    where
        T: Default,
    {
        let _lock = Lock::wait_for(&self.path.with_extension("lock"));
        let mut contents = self.read()?;
        change(&mut contents);
        disk::replace(&self.path, &self.json(&contents)?)?;
        Ok(contents)
    }

    /// Reads the file, or returns `None` if it is missing or damaged. Use this only for a file that
    /// can be made again.
    pub fn read_if_sound(&self) -> Option<T> {
        parse(&disk::read_found(&self.path).ok()?, self.version).ok()
    }

    /// Writes the file without waiting for the disk, so a power cut may lose it. Use this only for
    /// a file that can be made again.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn write_without_waiting(&self, contents: &T) -> Result<(), Error> {
        Ok(disk::replace_in_haste(&self.path, &self.json(contents)?)?)
    }

    fn json(&self, contents: &T) -> std::io::Result<Vec<u8>> {
        Ok(serde_json::to_vec(&Versioned { version: self.version, contents })?)
    }
}

fn parse<T: DeserializeOwned>(bytes: &[u8], known: u64) -> Result<T, Error> {
    let bytes = disk::without_bom(bytes);
    let invalid = |it: serde_json::Error| Error::invalid(it.line(), &it);
    let Version { version } = serde_json::from_slice(bytes).map_err(invalid)?;
    check_version("format", version.ceil() as u64, known)?;
    serde_json::from_slice(bytes).map_err(invalid)
}

/// Reads a file with `read`, or returns the default if there is no such file. A file that cannot be
/// read is renamed, so that no later save overwrites it.
pub(crate) fn or_set_aside<T: Default>(
    path: &Path,
    read: impl FnOnce(&Path) -> Result<T, Error>,
) -> Result<T, Error> {
    match read(path) {
        Err(Error::Io(error))
            if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
        {
            Ok(T::default())
        }
        read => read.map_err(|cause| set_aside(path, cause)),
    }
}

fn set_aside(path: &Path, cause: Error) -> Error {
    let path = &disk::behind_links(path);
    let stem = path.file_stem().unwrap_or_default().display();
    let mut names = (1..).map(|n: u32| path.with_file_name(format!("{stem}-broken-{n}.json")));
    match names.find(|name| name.symlink_metadata().is_err()) {
        Some(kept) if fs::rename(path, &kept).is_ok() => {
            Error::SetAside { cause: Box::new(cause), kept }
        }
        _ => cause,
    }
}
