//! A running game: supervises the actors, saves each decision and plays for the computer.
//!
//! A front end sends [`Request`]s to a [`Session`] and polls it for [`Update`]s. Neither call
//! blocks, because all the work is done on other threads.
//!
//! ```
//! use std::time::Duration;
//!
//! use omg_model::RuleSet;
//! use omg_session::{Request, Session, Update};
//!
//! # let folder = tempfile::tempdir()?;
//! let session = Session::start(Some(folder.path().into()), || { /* wake the event loop */ })?;
//! session.send(Request::NewGame {
//!     setup: omg_deck::standard_setup(RuleSet::Digital, 8, 1234),
//!     players: session.settings().players,
//!     saved: true,
//! });
//!
//! session.wait_idle(Duration::from_secs(60));
//! let Some(Update::Began { id, table, .. }) = session.poll() else { panic!() };
//! assert!(id.is_some(), "the game is on the disk before it is shown");
//! assert_eq!(table.round, 1);
//! # Ok::<(), std::io::Error>(())
//! ```

mod frames;
mod host;
mod jobs;
mod link;
mod protocol;
mod session;
mod supervisor;

pub use protocol::{Frame, Held, Replay, Request, Update};
pub use session::Session;
