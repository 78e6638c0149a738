//! The window's state, logic and views. This crate does not use Slint.
//!
//! [`App::update`] takes a [`Message`], passes it to the right screen or sheet, and returns
//! [`Effect`]s. [`App::view`] turns the state into plain data. Each part of the window is a module
//! with its own `Message` and `View`, and has a `.slint` file and a Slint global of the same name.
//!
//! Each of these layers imports only from the layers after it: `app`, `screens`, `sheets` together
//! with `action`, `game`, `parts`.

/// Declares what a screen has in common with its `.slint` file.
///
/// The items are ordinary Rust. They are also kept in a macro, such as `start_items!`, from which
/// `omg-ui` binds a callback to each variant of `Message` and a property to each field of `View`.
macro_rules! shared_with_slint {
    ($screen:ident; $($items:tt)*) => {
        $($items)*

        pastey::paste! {
            #[macro_export]
            macro_rules! [<$screen _items>] {
                ($bind:ident) => { $bind! { $screen; $($items)* } };
            }
        }
    };
}

mod action;
mod app;
mod connection;
mod context;
mod effect;
mod game;
mod options;
pub mod parts;
mod screens;
pub mod sheets;
mod trace;

pub use crate::app::trace::Handling;
pub use crate::app::{App, Message, Placement, Views, shell};
pub use crate::connection::Connection;
pub use crate::effect::{Effect, FileDialog, Purpose, Timer};
pub use crate::game::{beat, stage};
pub use crate::options::{Calendar, Options};
pub use crate::parts::{art, futures};
pub use crate::screens::tab::{buy, commands, explain, forecast, map, payment, work};
pub use crate::screens::table::{banner, header, log, market, site};
pub use crate::screens::{analysis, results, start, tab};
pub use crate::sheets::*;
