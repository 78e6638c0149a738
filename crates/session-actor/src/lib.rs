//! The session: supervises a game's five actors, saves each decision and thinks for the computer.
//! **Internal:** `omg-session` is its stable face.
//!
//! A front end asks a [`SessionActor`] a question and awaits the answer, and
//! [subscribes](SessionActor::subscribe) to its [`Event`]s. One that has an event loop of its own
//! runs it on a [`SessionThread`], and keeps what it is waiting for in [`Questions`].
//! `crates/session/examples/second_front_end.rs` plays a whole game.

mod disk;
mod error;
mod event;
mod finished;
mod manager;
mod questions;
mod replay;
mod rivalry;
mod session;
mod supervisor;
mod thinking;
mod thread;
mod trace;

pub use disk::{Page, SavedGame};
pub use error::{Breakdown, DiskError, Error, Warning};
pub use event::{Event, Saving};
pub use finished::{Analysed, Finished};
pub use manager::NewGame;
pub use questions::Questions;
pub use replay::{Frame, Held, Replay};
pub use rivalry::Rivalry;
pub use session::SessionActor;
pub use thread::SessionThread;
