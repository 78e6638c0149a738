//! The public handle on training, and its list of the saved games.

use std::collections::HashSet;

use chrono::{NaiveDate, Utc};
use omg_record::{FileId, Library, Overview, PersonId};
use omg_session_actor::{Error, Page, SessionActor, Source, think};
use tokio::sync::broadcast;

use crate::keeper::{KeeperActor, Warning};
use crate::notebook::{Change, Notebook, Rename};
use crate::review::Review;

/// The capacity of the warnings channel. It can be small, because warnings are rare and read
/// promptly.
const BACKLOG: usize = 16;

/// A handle on training. Its futures must run on the session's runtime.
#[derive(Clone, Debug)]
pub struct Trainer {
    pub(crate) session: SessionActor,
    pub(crate) keeper: KeeperActor,
    warnings: broadcast::Sender<Warning>,
}

/// Some of the saved games, with all that training knows of them.
pub(crate) struct Shelf {
    /// The games, with the most recently played first. Several copies of one game are listed once.
    pub(crate) games: Vec<(FileId, Overview)>,
    pub(crate) notebook: Notebook,
    /// Whether every saved game was loaded, and not only the latest ones.
    pub(crate) covers_all_games: bool,
}

impl Trainer {
    /// Spawns training's actor on the current runtime.
    pub fn spawn(session: SessionActor) -> Self {
        let warnings = broadcast::Sender::new(BACKLOG);
        let keeper = KeeperActor::spawn(session.data_dir().map(Library::new), warnings.clone());
        Self { session, keeper, warnings }
    }

    /// Subscribes to all later warnings. Each is sent before the answer to the request that caused
    /// it.
    pub fn subscribe(&self) -> broadcast::Receiver<Warning> {
        self.warnings.subscribe()
    }

    /// Analyses a saved game, and stores its mistakes.
    pub async fn review(&self, file: FileId) -> Result<(), Error> {
        let game = self.session.finished(Source::Saved(file)).await?;
        let id = game.overview.as_ref().ok_or(Error::NoReview)?.id;
        let review = think("review", move |cancel| Review::work_out(&game, cancel));
        self.keeper.keep_review(id, review.await.ok_or(Error::NoReview)?).await
    }

    /// Stores a `review` that the caller has already made.
    pub async fn keep_review(&self, file: FileId, review: Review) -> Result<(), Error> {
        let game = self.session.finished(Source::Saved(file)).await?;
        self.keeper.keep_review(game.overview.ok_or(Error::NoReview)?.id, review).await
    }

    /// How many missed mistakes are due again today, for all people together. A mistake counts only
    /// if its game is still among the saved games.
    pub async fn missed_before(&self, today: NaiveDate) -> Result<usize, Error> {
        let notebook = self.keeper.notebook().await?;
        if notebook.missed_before(today).next().is_none() && notebook.first_version_games.is_empty()
        {
            return Ok(0);
        }
        let shelf = self.shelf(usize::MAX).await?;
        let reviews =
            self.keeper.reviews(shelf.games.iter().map(|(_, game)| game.id).collect()).await?;
        let at_hand =
            HashSet::<_>::from_iter(reviews.values().flat_map(Review::all).map(|it| it.id));
        Ok(shelf.notebook.missed_before(today).filter(|it| at_hand.contains(it)).count())
    }

    /// Whether a change of name may be one person renaming themselves: the old name has finished
    /// games or puzzles, and the new name has none.
    pub async fn may_follow(&self, from: &str, to: &str) -> Result<bool, Error> {
        let Shelf { games, notebook, .. } = self.shelf(usize::MAX).await?;
        let has_progress = |name| {
            let person = PersonId::named(name);
            let has_finished = |game: &Overview| {
                game.result.is_some() && notebook.seat_of(&person, game).is_some()
            };
            !notebook.puzzles(&person).is_empty()
                || games.iter().any(|(_, game)| has_finished(game))
        };
        Ok(has_progress(from) && !has_progress(to))
    }

    /// Moves all the results and progress so far from one name to another. No record is changed.
    pub async fn rename(&self, from: &str, to: &str) -> Result<(), Error> {
        let rename =
            Rename { from: PersonId::named(from), to: PersonId::named(to), at: Utc::now() };
        self.keeper.change(vec![Change::Renamed(rename)]).await.map(drop)
    }

    /// Loads the overviews of the `most` latest saved games, and the notebook.
    pub(crate) async fn shelf(&self, most: usize) -> Result<Shelf, Error> {
        let Page { games, total, .. } = self.session.saved_games(0..most).await?;
        let notebook = self.notebook_for(&games).await?;
        let covers_all_games = games.len() == total;
        let mut known = HashSet::new();
        let readable = games.into_iter().filter_map(|saved| Some((saved.id, saved.game.ok()?)));
        let games = readable.filter(|(_, game)| known.insert(game.id)).collect();
        Ok(Shelf { games, notebook, covers_all_games })
    }
}
