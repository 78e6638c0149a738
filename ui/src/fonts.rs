//! Checks that the system has a font. Slint panics if fontconfig is installed and finds no fonts,
//! even though the game's own fonts are embedded. <https://github.com/slint-ui/slint/issues/12671>

use fontconfig::Fontconfig;

use crate::Error;

pub(crate) fn check() -> Result<(), Error> {
    match Fontconfig::new() {
        Some(fonts) if fonts.find("sans-serif", None).is_err() => Err(Error::NoFont),
        _ => Ok(()),
    }
}
