//! The actor that reads and writes training's files. Training goes on even if the disk fails.

use std::collections::HashMap;

use omg_actor::{Actor, Mailbox, Reply};
use omg_record::{DealId, DealProgress, GameId, JsonFile, Library, PersonId};
use omg_session_actor::{DiskError, Error, blocking};
use omg_words::tr;
use tokio::sync::broadcast;

use crate::notebook::{self, Change, Notebook};
use crate::review::{self, Review};

/// A failure that does not stop training.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Warning {
    #[error("{}", tr!("Your training progress could not be read, so it starts afresh: {}. No game is lost.", .0))]
    Unread(DiskError),
    #[error("{}", tr!("Your training cannot be saved, so it is remembered only until you quit: {}.", .0))]
    Unsaved(DiskError),
}

#[derive(Clone, Debug)]
pub(crate) struct KeeperActor(Mailbox<Keeper>);

/// The actor's state. It is `None` while a blocking thread has the `Files`, and after a panic
/// there.
struct Keeper(Option<Files>);

struct Files {
    library: Option<Library>,
    warnings: broadcast::Sender<Warning>,
    /// The changes to the notebook that could not be saved yet.
    unsaved_changes: Vec<Change>,
    unsaved_reviews: HashMap<GameId, Review>,
}

enum Message {
    Change(Vec<Change>, Reply<Notebook>),
    Reviews(Vec<GameId>, Reply<HashMap<GameId, Review>>),
    KeepReview(GameId, Review, Reply<()>),
    SeenBy(PersonId, DealId, Reply<DealProgress>),
}

impl Actor for Keeper {
    const NAME: &str = "training";
    type Message = Message;

    fn label(message: &Message) -> &'static str {
        match message {
            Message::Change(..) => "notebook",
            Message::Reviews(..) => "reviews",
            Message::KeepReview(..) => "keep review",
            Message::SeenBy(..) => "seen by",
        }
    }

    async fn handle(&mut self, message: Message) {
        let Some(files) = self.0.take() else { return };
        self.0 = blocking(move || files.handle(message)).await;
    }
}

impl Files {
    fn handle(mut self, message: Message) -> Self {
        match message {
            Message::Change(changes, reply) => reply.send(self.change(changes)),
            Message::Reviews(games, reply) => {
                reply.send(
                    games.into_iter().filter_map(|id| Some((id, self.review(id)?))).collect(),
                );
            }
            Message::KeepReview(game, review, reply) => {
                if self
                    .review_file(game)
                    .is_none_or(|file| file.write_without_waiting(&review).is_err())
                {
                    self.unsaved_reviews.insert(game, review);
                }
                reply.send(());
            }
            Message::SeenBy(person, deal, reply) => {
                let seen = self.library.as_ref().map(|library| library.seen_by(&person, deal));
                reply.send(seen.unwrap_or_default());
            }
        }
        self
    }

    /// Applies changes to the notebook, and returns the result. If saving fails, a warning is sent
    /// only the first time, and each later call tries again.
    fn change(&mut self, new: Vec<Change>) -> Notebook {
        for change in &new {
            if let (Change::Renamed(rename), Some(library)) = (change, &self.library) {
                library.rename_in_seen(&rename.from, &rename.to);
            }
        }
        let was_refused = !self.unsaved_changes.is_empty();
        let warnings = self.warnings.clone();
        // Sending fails only if there are no subscribers, which is allowed.
        let warn = |warning| _ = (!was_refused).then(|| warnings.send(warning));
        self.unsaved_changes.extend(new);

        let read = self.notebook_file().map_or(Ok(Notebook::default()), |file| file.read());
        let mut notebook = read.unwrap_or_else(|error| {
            warn(Warning::Unread(error.into()));
            Notebook::default()
        });
        if self.unsaved_changes.is_empty() {
            return notebook;
        }
        let apply = |notebook: &mut Notebook| {
            self.unsaved_changes.iter().for_each(|change| notebook.apply(change.clone()));
        };
        let file = self.notebook_file().ok_or(DiskError::NoFolder);
        match file.and_then(|file| Ok(file.update(apply)?)) {
            Ok(saved) => {
                self.unsaved_changes.clear();
                saved
            }
            Err(error) => {
                warn(Warning::Unsaved(error));
                apply(&mut notebook);
                notebook
            }
        }
    }

    fn review(&self, game: GameId) -> Option<Review> {
        self.unsaved_reviews.get(&game).cloned().or_else(|| self.review_file(game)?.read_if_sound())
    }

    fn notebook_file(&self) -> Option<JsonFile<Notebook>> {
        Some(JsonFile::new(self.library.as_ref()?.root().join("training.json"), notebook::VERSION))
    }

    /// Each game has a file of its own, so that reviewing one more never rewrites the others.
    fn review_file(&self, game: GameId) -> Option<JsonFile<Review>> {
        let path = self.library.as_ref()?.root().join("reviews").join(format!("{game}.json"));
        Some(JsonFile::new(path, review::VERSION))
    }
}

impl KeeperActor {
    pub(crate) fn spawn(library: Option<Library>, warnings: broadcast::Sender<Warning>) -> Self {
        let files = Files {
            library,
            warnings,
            unsaved_changes: Vec::new(),
            unsaved_reviews: HashMap::new(),
        };
        Self(Mailbox::spawn(Keeper(Some(files))))
    }

    pub(crate) async fn notebook(&self) -> Result<Notebook, Error> {
        self.change(Vec::new()).await
    }

    /// Applies `changes`, and returns the updated notebook.
    pub(crate) async fn change(&self, changes: Vec<Change>) -> Result<Notebook, Error> {
        self.ask(|reply| Message::Change(changes, reply)).await
    }

    /// The stored reviews of `games`. A game that has no review is left out.
    pub(crate) async fn reviews(
        &self,
        games: Vec<GameId>,
    ) -> Result<HashMap<GameId, Review>, Error> {
        self.ask(|reply| Message::Reviews(games, reply)).await
    }

    pub(crate) async fn keep_review(&self, game: GameId, review: Review) -> Result<(), Error> {
        self.ask(|reply| Message::KeepReview(game, review, reply)).await
    }

    pub(crate) async fn seen_by(
        &self,
        person: PersonId,
        deal: DealId,
    ) -> Result<DealProgress, Error> {
        self.ask(|reply| Message::SeenBy(person, deal, reply)).await
    }

    async fn ask<T>(&self, write: impl FnOnce(Reply<T>) -> Message) -> Result<T, Error> {
        self.0.ask(write).await.or(Err(Error::Stopped))
    }
}
