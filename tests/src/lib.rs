//! The real window and the real actors, with no display and a clock that the caller turns.
//!
//! The UI tests, the screenshots and the frame benchmark all sit at a [`Desk`].

#![cfg(feature = "window")]

mod control;
mod desk;
mod input;
mod memory;
mod platform;
mod player;
pub mod records;
pub mod tours;

pub use control::Control;
pub use desk::{Desk, FRAME, SIZES, Sitting};
pub use input::Input;
pub use memory::kilobytes;
pub use player::Player;
