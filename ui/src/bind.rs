//! Binds each screen's Rust module to the Slint global of the same name.
//!
//! Each variant of `Message` is a callback, and each field of `View` is a property. If the global
//! lacks one of them, or gives it another type, this module does not compile.

use omg_screens::{Message, Views};
use omg_slint::AppWindow;
use pastey::paste;
use slint::ComponentHandle;
use tokio::sync::mpsc::UnboundedSender;

use crate::convert::{Argument, CopyInto};

/// Generates the conversions and the callback handlers for the types that a screen shares with
/// Slint.
macro_rules! bind {
    ($screen:ident; $($(#[$_attribute:meta])* pub $kind:ident $name:ident $body:tt)*) => {
        $(convert!($screen $kind $name $body);)*

        paste! {
            fn [<listen_to_ $screen>](_window: &AppWindow, _messages: &UnboundedSender<Message>) {
                $(listen!(_window _messages $screen $name $body);)*
            }
        }
    };
}

/// Generates only the conversions, for a module that shares types but has no global.
macro_rules! share {
    ($module:ident; $($(#[$_attribute:meta])* pub $kind:ident $name:ident $body:tt)*) => {
        $(convert!($module $kind $name $body);)*
    };
}

macro_rules! listen {
    ($window:ident $messages:ident $screen:ident Message {
        $($(#[$_doc:meta])* $variant:ident $({ $($argument:ident: $_type:ty),* })?,)*
    }) => { paste! { $(
        let sender = $messages.clone();
        let global = $window.global::<omg_slint::[<$screen:camel>]>();
        global.[<on_ $variant:snake>](move |$($($argument),*)?| {
            $($(let Some($argument) = Argument::read($argument) else { return };)*)?
            let message = omg_screens::$screen::Message::$variant $({ $($argument),* })?;
            // Sending fails only while the window is closing.
            let _ = sender.send(message.into());
        });
    )* }};
    ($($_other:tt)*) => {};
}

macro_rules! convert {
    ($screen:ident enum Message $_variants:tt) => {};
    ($screen:ident struct View { $($(#[$_doc:meta])* pub $field:ident: $_type:ty,)* }) => { paste! {
        fn [<show_ $screen>](window: &AppWindow, view: omg_screens::$screen::View) {
            let global = window.global::<omg_slint::[<$screen:camel>]>();
            $(global.[<set_ $field>](view.$field.copy_into(global.[<get_ $field>]()));)*
        }
    }};
    ($screen:ident struct $name:ident { $($(#[$_doc:meta])* pub $field:ident: $_type:ty,)* }) => {
        impl CopyInto<omg_slint::$name> for omg_screens::$screen::$name {
            fn copy_into(self, shown: omg_slint::$name) -> omg_slint::$name {
                omg_slint::$name { $($field: self.$field.copy_into(shown.$field)),* }
            }
        }
    };
    ($screen:ident enum $name:ident { $($(#[$_doc:meta])* $variant:ident),* $(,)? }) => {
        impl CopyInto<omg_slint::$name> for omg_screens::$screen::$name {
            fn copy_into(self, _: omg_slint::$name) -> omg_slint::$name {
                match self { $(Self::$variant => omg_slint::$name::$variant),* }
            }
        }

        impl Argument<omg_slint::$name> for omg_screens::$screen::$name {
            fn read(given: omg_slint::$name) -> Option<Self> {
                Some(match given { $(omg_slint::$name::$variant => Self::$variant),* })
            }
        }
    };
}

macro_rules! bind_screens {
    ($($screen:ident),*) => { paste! {
        $(omg_screens::[<$screen _items>]!(bind);)*

        /// Turns every callback into a message.
        pub(crate) fn listen(window: &AppWindow, messages: &UnboundedSender<Message>) {
            $([<listen_to_ $screen>](window, messages);)*
        }

        /// Records which globals currently hold a view.
        #[derive(Default)]
        pub(crate) struct Shown {
            $($screen: bool),*
        }

        impl Shown {
            /// Copies each view into its global. Slint redraws only what has changed. A global that
            /// has gone out of sight is emptied, so that no secret stays in it.
            pub(crate) fn show(&mut self, window: &AppWindow, views: Views) {
                $(
                    let was_shown = std::mem::replace(&mut self.$screen, views.$screen.is_some());
                    if was_shown || self.$screen {
                        [<show_ $screen>](window, views.$screen.unwrap_or_default());
                    }
                )*
            }
        }
    }};
}

omg_screens::art_items!(share);
omg_screens::parts_items!(share);
omg_screens::every_view!(bind_screens);
convert!(settings enum Speed { Slow, Normal, Fast, Off });
convert!(settings enum Volume { Off, Low, Medium, High });
