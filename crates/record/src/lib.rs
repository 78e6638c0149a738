//! Saved games, settings, codes for deals, and who has seen which cards.
//!
//! A [`Record`] is a game's set-up and decisions. Every record is replayed and checked as it is
//! loaded. A [`Library`] is a data directory of records, and a [`Journal`] keeps the record of a
//! game in progress up to date. `docs/saved-games.md` describes the files.
//!
//! ```
//! use omg_model::{Action, Plan, RuleSet};
//! use omg_record::{Library, Settings};
//! use omg_turn::Game;
//!
//! # let folder = tempfile::tempdir()?;
//! let library = Library::new(folder.path());
//! let setup = omg_deck::standard_setup(RuleSet::Digital, 4, 1234);
//! let mut journal = library.begin(&setup, &Settings::default().players, Default::default());
//!
//! let mut game = Game::logged(&setup);
//! while let Some(prompt) = game.prompt() {
//!     game.play(&prompt.answer(Action::Finalise(Plan::default())))?;
//!     journal.save(&game.take_report().decisions, None)?;
//! }
//!
//! let record = library.load(journal.id().unwrap())?;
//! assert_eq!(record.results(), game.results().as_ref());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod deal;
mod deal_progress;
mod disk;
mod error;
mod format;
mod identity;
mod library;
mod lines;
mod overview;
mod record;
mod saved_draft;
mod settings;
pub mod study;
mod versioned;

pub use deal::{CodeError, Deal};
pub use deal_progress::DealProgress;
pub use disk::behind_links;
pub use error::Error;
pub use format::Glance;
pub use identity::{DealId, GameId, PersonId};
pub use library::{FileId, Journal, Library, SavedFile, Witness};
pub use overview::Overview;
pub use record::Record;
pub use saved_draft::SavedDraft;
pub use settings::{Settings, Speed, Volume};
pub use versioned::JsonFile;
