//! The session, which supervises a game's five actors, saves each decision and runs the computer
//! players.
//!
//! A front end asks a [`SessionActor`] a question and awaits the answer, and
//! [subscribes](SessionActor::subscribe) to its [`SessionEvent`]s. A front end with its own event
//! loop runs the session on a [`SessionThread`]. `examples/second_front_end.rs` plays a whole game.

mod disk;
mod error;
mod event;
mod files;
mod finished;
mod manager;
mod new_game;
mod occasion;
mod replay;
mod session;
mod supervisor;
mod thinking;
mod thread;
mod trace;

pub use disk::{Page, SavedGame};
pub use error::{Breakdown, DiskError, Error, Warning};
pub use event::{Began, Saving, SessionEvent};
pub use files::Opened;
pub use finished::{Analysed, Finished, Source, laid_out};
pub use new_game::NewGame;
pub use occasion::Occasion;
pub use omg_files::CARD_SET_ENDINGS;
pub use replay::{Frame, Held};
pub use session::SessionActor;
pub use thinking::think;
pub use thread::SessionThread;
pub use trace::blocking;
