//! A test harness that runs the real window and the real actors with no display. Time passes only
//! when the caller advances the clock.
//!
//! The UI tests, the screenshots and the frame benchmark all use a [`TestWindow`].

#![cfg(feature = "window")]

mod control;
mod memory;
mod platform;
mod player;
pub mod records;
pub mod tours;
mod window;

pub use control::Control;
pub use memory::kilobytes;
pub use player::Player;
pub use window::{FRAME, Input, Launch, Node, SIZES, TestWindow};
