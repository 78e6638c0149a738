//! A JSON file with a version, which is moved aside if it cannot be used.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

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

pub(crate) fn parse<T: DeserializeOwned>(bytes: &[u8], known: u64) -> Result<T, Error> {
    let (bytes, invalid) =
        (disk::without_bom(bytes), |it: serde_json::Error| Error::invalid(it.line(), &it));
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
