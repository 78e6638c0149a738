//! A running game: supervises the actors, saves each decision and plays for the computer.
//!
//! A front end sends [`Request`]s to a [`Session`] and polls it for [`Update`]s. Neither call
//! blocks, because all the work is done on other threads. It is a thin layer over the session actor,
//! which the window and the example `second_front_end` await directly.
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

mod outbox;
mod protocol;
mod relay;
mod session;

pub use omg_session_actor::{Frame, Held, Replay};
pub use protocol::{Request, Update};
pub use session::Session;
