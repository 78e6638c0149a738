//! The notices of failures and warnings, which any part of the window may open.

use std::fmt::Display;

use omg_session_actor::Error;
use omg_words::tr;

use super::{Dialog, Role};
use crate::parts::Art;

pub(crate) fn failure(error: &Error) -> Dialog {
    let title = match error {
        Error::BadCards(_) => tr!("This card set cannot be used"),
        Error::OpenFailed(_) | Error::ResignationUnsaved => tr!("Not opened"),
        _ => tr!("Something went wrong"),
    };
    Dialog::notice(Art::GlyphsWarning, title, error.to_string())
}

/// The notice of a failure that does not stop the game.
pub(crate) fn warning(warning: &impl Display) -> Dialog {
    Dialog::notice(Art::GlyphsWarning, tr!("Something is wrong"), warning.to_string())
        .with_role(Role::Warnings)
}
