//! The disk actor, which reads and writes the saved games and the settings. File access blocks, so
//! the work runs on a blocking thread instead of the actors' thread.

use std::ops::Range;
use std::path::PathBuf;

use chrono::{SubsecRound, Utc};
use omg_actor::{Actor, Mailbox, Reply};
use omg_model::{BySeat, Player, Seat};
use omg_record::study::Observed;
use omg_record::{
    DealId, DealProgress, FileId, Journal, Library, Overview, Record, SavedDraft, SavedFile,
    Settings, Witness,
};
use omg_turn::Decision;

use crate::error::{DiskError, Warning};
use crate::finished::Finished;
use crate::new_game::NewGame;
use crate::trace::{Asked, blocking};

/// How many files one message replays. Small batches stop a long listing from delaying a save.
const BATCH: usize = 16;

type Done<T = ()> = Result<T, DiskError>;

/// One file among the saved games.
#[derive(Clone, Debug)]
pub struct SavedGame {
    pub id: FileId,
    pub file_name: String,
    pub game: Result<Overview, DiskError>,
}

/// One page of the list of saved games, with the most recently played first.
#[derive(Clone, Debug, Default)]
pub struct Page {
    /// The index of this page's first game in the whole list.
    pub first: usize,
    pub games: Vec<SavedGame>,
    pub total: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct DiskActor(Mailbox<Disk>);

/// The actor's state. It is `None` while a blocking thread has the `Files`, and after a panic
/// there.
struct Disk(Option<Files>);

struct Files {
    library: Option<Library>,
    /// The record of the game in progress.
    journal: Option<Journal>,
    /// Records how much of the deal the players of that game have seen.
    witness: Option<Witness>,
    /// The changes to the settings that could not be saved yet, each as `[before, after]`.
    unsaved: Vec<[Settings; 2]>,
}

/// What a save adds to the record.
#[derive(Default)]
pub(crate) struct Progress {
    pub(crate) decisions: Vec<Decision>,
    pub(crate) observed: Option<Observed>,
    pub(crate) resigned: Option<Seat>,
    /// How far the game has now come.
    pub(crate) deal_progress: Option<DealProgress>,
}

#[derive(strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Message {
    Open(Reply<Done<(Settings, Vec<Warning>)>>),
    #[strum(serialize = "change settings")]
    ChangeSettings([Settings; 2], Reply<Done>),
    Begin(NewGame, Reply<Done>),
    Rewind(NewGame, Reply<Done>),
    Resume(FileId, Reply<Done<(Record, Option<SavedDraft>)>>),
    Note(SavedDraft),
    Save(Progress, Reply<Done<FileId>>),
    Close(Reply<Done>),
    List(Reply<Done<Vec<SavedFile>>>),
    Describe(Vec<SavedFile>, Reply<Done<Vec<SavedGame>>>),
    Load(FileId, Reply<Done<Record>>),
    Adopt(PathBuf, Reply<Done<FileId>>),
    #[strum(serialize = "card sets")]
    CardSets(Reply<Done<(PathBuf, Vec<PathBuf>)>>),
    #[strum(serialize = "save copy")]
    SaveCopy(FileId, Box<Record>, Reply<Done<PathBuf>>),
    Delete(FileId, Reply<Done>),
    #[strum(serialize = "who knows the cards")]
    WhoKnowsTheCards(Reply<Done<BySeat<bool>>>),
    #[strum(serialize = "note analysis")]
    NoteAnalysis(Box<Finished>, BySeat<Player>, Reply<Done>),
}

impl Actor for Disk {
    const NAME: &str = "disk";
    type Message = Message;

    fn label(message: &Message) -> &'static str {
        message.into()
    }

    async fn handle(&mut self, message: Message) {
        let Some(files) = self.0.take() else { return };
        self.0 = blocking(move || files.handle(message)).await;
    }
}

impl Files {
    fn handle(mut self, message: Message) -> Self {
        let asked = Asked::of(Disk::NAME, Disk::label(&message));
        match message {
            Message::Open(reply) => {
                // Answer before migrating, because the window's first frame waits for the answer.
                asked.answer(reply, Ok(self.open()));
                if let Some(library) = &mut self.library {
                    library.migrate();
                }
            }
            Message::ChangeSettings(change, reply) => {
                asked.answer(reply, self.change_settings(change))
            }
            Message::Begin(game, reply) => asked.answer(reply, self.begin(game)),
            Message::Rewind(NewGame { setup, players, terms, .. }, reply) => {
                if let (Some(journal), Some(library)) = (&mut self.journal, &self.library) {
                    journal.rewind(&setup, &players, terms);
                    self.witness = Some(library.witness(&setup, &players, terms));
                }
                asked.answer(reply, Ok(()));
            }
            Message::Note(saved_draft) => {
                if let Some(Err(error)) =
                    self.journal.as_ref().map(|it| it.save_draft(&saved_draft))
                {
                    tracing::warn!("a half-made decision could not be saved: {error}");
                }
            }
            Message::Resume(id, reply) => asked.answer(reply, self.resume(&id)),
            Message::Save(progress, reply) => {
                let saved = self.save(&progress);
                asked.answer(reply, saved.map_err(|error| self.located(error)));
            }
            Message::Close(reply) => {
                self.journal = None;
                self.witness = None;
                asked.answer(reply, Ok(()));
            }
            Message::List(reply) => {
                let files = self.with(|library| library.files());
                asked.answer(reply, files.map_err(|error| self.located(error)));
            }
            Message::Describe(files, reply) => {
                asked
                    .answer(reply, Ok(files.into_iter().map(|file| self.describe(file)).collect()));
            }
            Message::Load(id, reply) => asked.answer(reply, self.with(|library| library.load(&id))),
            Message::Adopt(path, reply) => {
                asked.answer(reply, self.with(|library| library.import(&path)))
            }
            Message::CardSets(reply) => {
                asked.answer(reply, self.with(|library| Ok(library.card_sets())))
            }
            Message::SaveCopy(id, record, reply) => {
                asked.answer(reply, self.with(|library| library.save_copy(&id, &record)))
            }
            Message::Delete(id, reply) => {
                asked.answer(reply, self.with(|library| library.delete(&id)))
            }
            Message::WhoKnowsTheCards(reply) => {
                asked.answer(reply, Done::Ok(self.who_knows_the_cards()))
            }
            Message::NoteAnalysis(game, seated, reply) => {
                if let Some(library) = &self.library {
                    library.note_analysis(&game.setup, &game.players, &seated);
                }
                asked.answer(reply, Ok(()));
            }
        }
        self
    }

    fn with<T>(
        &mut self,
        work: impl FnOnce(&mut Library) -> Result<T, omg_record::Error>,
    ) -> Done<T> {
        Ok(work(self.library.as_mut().ok_or(DiskError::NoFolder)?)?)
    }

    fn located(&self, error: DiskError) -> DiskError {
        match (error, &self.library) {
            (DiskError::File(cause), Some(library))
                if matches!(*cause, omg_record::Error::Io(_)) =>
            {
                DiskError::Folder(library.root().into(), cause)
            }
            (error, _) => error,
        }
    }

    fn open(&self) -> (Settings, Vec<Warning>) {
        let Some(library) = &self.library else {
            return (Settings::default(), vec![Warning::NoHome]);
        };
        let mut warnings = Vec::new();
        if let Err(error) = library.prepare() {
            warnings.push(Warning::FolderUnusable(library.root().into(), error.into()));
        }
        let (settings, unread) = library.settings().unwrap_or_else(|error| {
            warnings.push(Warning::SettingsUnread(error.into()));
            Default::default()
        });
        warnings.extend((!unread.is_empty()).then_some(Warning::BadSettings(unread)));
        (settings, warnings)
    }

    fn change_settings(&mut self, change: [Settings; 2]) -> Done {
        self.unsaved.push(change);
        while let Some([before, after]) = self.unsaved.first().cloned() {
            self.with(|library| library.change_settings(&before, &after))?;
            self.unsaved.remove(0);
        }
        Ok(())
    }

    fn begin(&mut self, NewGame { setup, players, mut terms, is_fresh, .. }: NewGame) -> Done {
        let library = self.library.as_mut().ok_or(DiskError::NoFolder)?;
        if !is_fresh {
            library.recall(DealId::of(&setup));
        }
        terms.started = Some(Utc::now().trunc_subsecs(0));
        self.journal = Some(library.begin(&setup, &players, terms));
        self.witness = Some(library.witness(&setup, &players, terms));
        Ok(())
    }

    fn resume(&mut self, id: &FileId) -> Done<(Record, Option<SavedDraft>)> {
        let library = self.library.as_mut().ok_or(DiskError::NoFolder)?;
        let (record, journal) = library.resume(id)?;
        let deal = DealId::of(record.setup());
        if !library.has_witnessed(deal) {
            library.recall(deal);
        }
        self.witness = Some(library.witness(record.setup(), record.players(), record.terms()));
        let saved_draft = self.journal.insert(journal).saved_draft();
        // Drop a draft that is not due now. If the record was cut off, the draft's decision number
        // could otherwise come up later, in a different situation.
        let due = saved_draft.filter(|it| it.is_due(record.decisions()));
        Ok((record, due))
    }

    fn save(&mut self, progress: &Progress) -> Done<FileId> {
        let knows_cards = self.who_knows_the_cards();
        let journal = self.journal.as_mut().ok_or(DiskError::NoFolder)?;
        journal.set_who_knows_the_cards(knows_cards);
        if let Some(seat) = progress.resigned {
            journal.resign(seat, progress.observed);
        }
        let saved = journal.save(&progress.decisions, progress.observed);
        // Record what the players have seen only after saving the game. Otherwise a power cut
        // between the two would make it look as if they had seen further than the saved game.
        if let Some((witness, deal_progress)) = self.witness.as_mut().zip(progress.deal_progress) {
            witness.advance_to(deal_progress);
        }
        saved?;
        journal.id().cloned().ok_or(DiskError::NoFolder)
    }

    fn who_knows_the_cards(&self) -> BySeat<bool> {
        self.witness.as_ref().map(Witness::who_knows_the_cards).unwrap_or_default()
    }

    fn describe(&mut self, file: SavedFile) -> SavedGame {
        let game = self.with(|library| library.describe(&file));
        SavedGame { file_name: file.name(), id: file.id, game }
    }
}

impl DiskActor {
    pub(crate) fn spawn(library: Option<Library>) -> Self {
        let files = Files { library, journal: None, witness: None, unsaved: Vec::new() };
        Self(Mailbox::spawn(Disk(Some(files))))
    }

    pub(crate) async fn open(&self) -> Done<(Settings, Vec<Warning>)> {
        self.0.ask(Message::Open).await?
    }

    pub(crate) async fn change_settings(&self, before: Settings, after: Settings) -> Done {
        self.0.ask(|reply| Message::ChangeSettings([before, after], reply)).await?
    }

    /// Starts the record of a new game. The first save creates the file.
    pub(crate) async fn begin(&self, game: NewGame) -> Done {
        self.0.ask(|reply| Message::Begin(game, reply)).await?
    }

    /// Restarts the current game's record, for a take-back. The next save replaces the file.
    pub(crate) async fn rewind(&self, game: NewGame) -> Done {
        self.0.ask(|reply| Message::Rewind(game, reply)).await?
    }

    /// Saves a half-made decision. This does not wait for the disk, so it never delays a tap. The
    /// draft is still written before the next decision is.
    pub(crate) async fn note(&self, saved_draft: SavedDraft) -> Done {
        Ok(self.0.send(Message::Note(saved_draft)).await?)
    }

    pub(crate) async fn resume(&self, id: FileId) -> Done<(Record, Option<SavedDraft>)> {
        self.0.ask(|reply| Message::Resume(id, reply)).await?
    }

    pub(crate) async fn save(&self, progress: Progress) -> Done<FileId> {
        self.0.ask(|reply| Message::Save(progress, reply)).await?
    }

    /// Closes the current game's record, so that another window may open the game.
    pub(crate) async fn close(&self) -> Done {
        self.0.ask(Message::Close).await?
    }

    pub(crate) async fn load(&self, id: FileId) -> Done<Record> {
        self.0.ask(|reply| Message::Load(id, reply)).await?
    }

    pub(crate) async fn import(&self, path: PathBuf) -> Done<FileId> {
        self.0.ask(|reply| Message::Adopt(path, reply)).await?
    }

    pub(crate) async fn card_sets(&self) -> Done<(PathBuf, Vec<PathBuf>)> {
        self.0.ask(Message::CardSets).await?
    }

    pub(crate) async fn save_copy(&self, id: FileId, record: Record) -> Done<PathBuf> {
        self.0.ask(|reply| Message::SaveCopy(id, record.into(), reply)).await?
    }

    pub(crate) async fn delete(&self, id: FileId) -> Done {
        self.0.ask(|reply| Message::Delete(id, reply)).await?
    }

    /// Which players of the game in progress have already seen later cards of its deal.
    pub(crate) async fn who_knows_the_cards(&self) -> Done<BySeat<bool>> {
        self.0.ask(Message::WhoKnowsTheCards).await?
    }

    pub(crate) async fn note_analysis(&self, game: Finished, seated: BySeat<Player>) -> Done {
        self.0.ask(|reply| Message::NoteAnalysis(game.into(), seated, reply)).await?
    }

    pub(crate) async fn page(&self, rows: Range<usize>) -> Done<Page> {
        let files = self.0.ask(Message::List).await??;
        let first = rows.start.min(files.len());
        let mut games = Vec::new();
        for batch in files[first..rows.end.clamp(first, files.len())].chunks(BATCH) {
            games.extend(self.describe(batch).await?);
        }
        Ok(Page { first, games, total: files.len() })
    }

    /// The most recently played game for which `is_wanted` holds. Games that were only copied in
    /// come after all the games that were played here.
    pub(crate) async fn latest(
        &self,
        is_wanted: impl Fn(&Overview) -> bool,
    ) -> Done<Option<(FileId, Overview)>> {
        let mut files = self.0.ask(Message::List).await??;
        files.sort_by_key(|file| !file.played_here);
        for batch in files.chunks(BATCH) {
            let mut games = self.describe(batch).await?.into_iter();
            let found =
                games.find_map(|saved| Some((saved.id, saved.game.ok().filter(&is_wanted)?)));
            if found.is_some() {
                return Ok(found);
            }
        }
        Ok(None)
    }

    async fn describe(&self, files: &[SavedFile]) -> Done<Vec<SavedGame>> {
        self.0.ask(|reply| Message::Describe(files.to_vec(), reply)).await?
    }
}
