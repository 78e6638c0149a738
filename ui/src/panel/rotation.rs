//! Rotates touch positions to match the display. Slint's `SLINT_KMS_ROTATION` rotates the picture,
//! but not the input.

use slint::{LogicalPosition, LogicalSize};

use crate::Error;

/// How far the picture is turned, clockwise.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rotation {
    Upright,
    Quarter,
    Half,
    ThreeQuarters,
}

impl Rotation {
    pub(super) fn from_environment() -> Result<Self, Error> {
        let Some(degrees) = std::env::var_os("SLINT_KMS_ROTATION") else {
            return Ok(Self::Upright);
        };
        let degrees = degrees.to_string_lossy();
        match degrees.parse::<u16>() {
            Ok(0) => Ok(Self::Upright),
            Ok(90) => Ok(Self::Quarter),
            Ok(180) => Ok(Self::Half),
            Ok(270) => Ok(Self::ThreeQuarters),
            _ => Err(Error::BadRotation(degrees.into())),
        }
    }

    /// Converts a position on the panel to a position in the window. `x` and `y` are fractions of
    /// the unrotated panel's width and height.
    pub(super) fn place(self, x: f64, y: f64, window: LogicalSize) -> LogicalPosition {
        let (x, y) = match self {
            Self::Upright => (x, y),
            Self::Quarter => (y, 1.0 - x),
            Self::Half => (1.0 - x, 1.0 - y),
            Self::ThreeQuarters => (1.0 - y, x),
        };
        LogicalPosition::new(x as f32 * window.width, y as f32 * window.height)
    }
}
