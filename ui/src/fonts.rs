//! Slint panics where fontconfig is installed and knows no font, although the game's own are built in.

use fontconfig::Fontconfig;

use crate::Error;

pub(crate) fn check() -> Result<(), Error> {
    match Fontconfig::new() {
        Some(fonts) if fonts.find("sans-serif", None).is_err() => Err(Error::NoFont),
        _ => Ok(()),
    }
}
