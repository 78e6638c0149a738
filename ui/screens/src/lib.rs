//! What the window decides and shows, with no Slint.
//!
//! [`App::update`] takes a [`Message`], hands it to the screen that it is for, and returns
//! [`Effect`]s. [`App::view`] turns the state into plain data. A screen is a module with its
//! `Message`, `update`, `View` and `view`, and has the `.slint` file and the global of the same name.
//!
//! Imports run downwards: `app`, `screens`, `sheets`, `game`, `parts`.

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

mod app;
mod connection;
mod effect;
mod game;
mod options;
pub mod parts;
mod screens;
mod sheets;
mod trace;

pub use crate::app::{App, Message, Placement, Views, shell};
pub use crate::connection::Connection;
pub use crate::effect::{Effect, FileDialog, Purpose, Timer};
pub use crate::game::{beat, stage};
pub use crate::options::{Calendar, Options};
pub use crate::screens::tab::{actions, advice, confirm, forecast, hand, map, payment, purse};
pub use crate::screens::table::{banner, header, log, market, site};
pub use crate::screens::{analysis, results, start, tab, training};
pub use crate::sheets::train::profile;
pub use crate::sheets::{
    analysing, card_sets, code, gallery, game_menu, games, name, notice, offer, rules, settings,
    summary, train, unsaved,
};
