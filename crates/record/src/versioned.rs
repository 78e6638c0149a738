//! A JSON file with a version, which is moved aside if it cannot be used.

use std::fs;
use std::io::ErrorKind;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::disk::Lock;
use crate::error::check_version;
use crate::{Error, disk};

/// Some JSON tools write every number with a decimal point.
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

/// A file that holds a `T`, beside the `version` of its format. Every earlier version is read too.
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

    /// The default if there is no such file.
    ///
    /// # Errors
    /// If the file cannot be used. It is then moved aside, where no later save will replace it.
    pub fn read(&self) -> Result<T, Error>
    where
        T: Default,
    {
        or_set_aside(&self.path, |path| parse(&disk::read_whole(path)?, self.version))
    }

    /// Changes the file as it then is, so that another window's changes stay, and gives the result.
    ///
    /// # Errors
    /// As [`JsonFile::read`], or if the disk refuses.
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

    /// For a file that can be made again, and so may as well be missing if it is damaged.
    pub fn read_if_sound(&self) -> Option<T> {
        parse(&disk::read_found(&self.path).ok()?, self.version).ok()
    }

    /// For such a file. It does not wait for the disk, so a power cut may cost it.
    ///
    /// # Errors
    /// If the disk refuses.
    pub fn write_in_haste(&self, contents: &T) -> Result<(), Error> {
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

/// The default if there is no such file.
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
