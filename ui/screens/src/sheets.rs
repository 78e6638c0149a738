//! Sheets: the panels that open over a screen. Only the top sheet is drawn and receives taps.

pub mod card_sets;
pub mod code;
pub mod dialog;
pub mod gallery;
pub mod game_menu;
pub mod games;
pub mod inspect;
pub mod look_back;
pub mod name;
pub mod rules;
pub mod settings;
pub mod summary;
pub mod train;
pub mod waiting;

use derive_more::From;

use crate::action::Action;
use crate::context::{Beneath, Context};
use crate::effect::Effects;

/// Calls a macro with the list of sheets. All code that names every sheet is generated from this
/// list.
#[macro_export]
macro_rules! every_sheet {
    ($with:ident) => {
        $with! {
            // Each of these sheets has a module here, whose `State` implements `Behaviour`.
            CardSets: card_sets,
            Code: code,
            Dialog: dialog,
            Gallery: gallery,
            GameMenu: game_menu,
            Games: games,
            Inspect: inspect,
            LookBack: look_back,
            Name: name,
            Rules: rules,
            Settings: settings,
            Summary: summary,
            Train: train,
            Waiting: waiting;
            // These sheets have no state.
            About, Keys, Log;
            // These sheets show secrets, so the tab owns them, and they close with the tab.
            Forecast, Map, Payment
        }
    };
}

/// What a sheet does. A sheet that only shows something needs no method but `view`.
pub(crate) trait Behaviour {
    /// A tap on one of the sheet's controls.
    type Message;
    /// An actor's answer to one of the sheet's questions.
    type Reply;
    type View;

    fn view(&self, context: Context, beneath: Beneath) -> Self::View;

    fn update(
        &mut self,
        _message: Self::Message,
        _context: Context,
        _beneath: Beneath,
        _effects: &mut Effects<Self::Reply>,
    ) -> Option<Action> {
        None
    }

    fn receive(&mut self, _reply: Self::Reply, _context: Context) -> Option<Action> {
        None
    }

    /// Asks for any data that the sheet lacks. The top sheet gets this call after every message.
    fn catch_up(&mut self, _context: Context, _effects: &mut Effects<Self::Reply>) {}

    /// Forgets what the sheet has read from the saved games, which may have changed.
    fn forget(&mut self) {}
}

macro_rules! declare_sheets {
    ($($name:ident: $module:ident),*; $($stateless:ident),*; $($in_tab:ident),*) => {
        #[derive(From)]
        pub(crate) enum Sheet {
            $($name($module::State),)*
            $(#[from(skip)] $stateless,)*
        }

        #[derive(Debug, From)]
        pub enum SheetMessage {
            $($name($module::Message),)*
        }

        pub(crate) enum SheetReply {
            $($name(<$module::State as Behaviour>::Reply),)*
        }

        shared_with_slint! {
            sheets;

            #[derive(Debug, Default, PartialEq)]
            pub struct View {
                pub top: SheetKind,
            }

            #[derive(Clone, Copy, Debug, Default, PartialEq)]
            pub enum SheetKind { #[default] None, $($name,)* $($stateless,)* $($in_tab,)* }
        }

        impl SheetReply {
            pub(crate) fn kind(&self) -> SheetKind {
                match self {
                    $(Self::$name(_) => SheetKind::$name,)*
                }
            }
        }

        impl Sheet {
            pub(crate) fn kind(&self) -> SheetKind {
                match self {
                    $(Self::$name(_) => SheetKind::$name,)*
                    $(Self::$stateless => SheetKind::$stateless,)*
                }
            }

            /// A message for a sheet that has since been closed does nothing.
            pub(crate) fn update(
                &mut self,
                message: SheetMessage,
                context: Context,
                beneath: Beneath,
                effects: &mut Effects<SheetReply>,
            ) -> Option<Action> {
                match (self, message) {
                    $((Self::$name(sheet), SheetMessage::$name(message)) => effects
                        .lend(SheetReply::$name, |it| sheet.update(message, context, beneath, it)),)*
                    _ => None,
                }
            }

            pub(crate) fn receive(&mut self, reply: SheetReply, context: Context) -> Option<Action> {
                match (self, reply) {
                    $((Self::$name(sheet), SheetReply::$name(reply)) => sheet.receive(reply, context),)*
                    _ => None,
                }
            }

            pub(crate) fn catch_up(&mut self, context: Context, effects: &mut Effects<SheetReply>) {
                match self {
                    $(Self::$name(sheet) => {
                        effects.lend(SheetReply::$name, |it| sheet.catch_up(context, it));
                    })*
                    $(Self::$stateless => {})*
                }
            }

            pub(crate) fn forget(&mut self) {
                match self {
                    $(Self::$name(sheet) => sheet.forget(),)*
                    $(Self::$stateless => {})*
                }
            }
        }
    };
}

every_sheet!(declare_sheets);
