//! A front end for tests. Like the window, it has the session on a thread of its own, awaits each
//! question there, and follows the events.

use std::path::{Path, PathBuf};

use futures_lite::future::block_on;
use omg_model::{BySeat, Command, Entry, Player, Setup, Table};
use omg_record::{FileId, Library, Record, Settings};
use omg_session_actor::{
    Began, Error, NewGame, SavedGame, Saving, SessionActor, SessionEvent, SessionThread,
};
use tempfile::TempDir;
use tokio::sync::broadcast::Receiver;
use tokio::task::JoinHandle;
use tracing::instrument::WithSubscriber;
use tracing::{Dispatch, Span, Subscriber};

use crate::script::{Move, Script, people};

pub(crate) struct FrontEnd {
    pub(crate) session: SessionActor,
    pub(crate) settings: Settings,
    pub(crate) id: Option<FileId>,
    pub(crate) table: Option<Table>,
    pub(crate) log: Vec<Entry>,
    /// How each step was saved.
    pub(crate) savings: Vec<Saving>,
    pub(crate) warnings: Vec<String>,
    pub(crate) failures: Vec<String>,
    folder: PathBuf,
    events: Receiver<(SessionEvent, Span)>,
    subscriber: Dispatch,
    thread: SessionThread,
}

impl FrontEnd {
    /// Every session has a subscriber, or tracing could switch off a callsite that another needs.
    pub(crate) fn new(folder: &Path) -> Self {
        Self::traced(folder, tracing_subscriber::registry())
    }

    /// The script's game, just dealt, in a folder of its own.
    pub(crate) fn begun(script: &Script) -> (TempDir, Self) {
        let folder = tempfile::tempdir().unwrap();
        let mut front_end = Self::new(folder.path());
        front_end.begin(&script.setup);
        (folder, front_end)
    }

    pub(crate) fn traced(folder: &Path, subscriber: impl Subscriber + Send + Sync) -> Self {
        let subscriber = Dispatch::new(subscriber);
        let start = || SessionThread::start(Some(folder.into()));
        let thread = tracing::dispatcher::with_default(&subscriber, start).unwrap();
        let mut front_end = Self {
            session: thread.session.clone(),
            settings: Settings::default(),
            id: None,
            table: None,
            log: Vec::new(),
            savings: Vec::new(),
            warnings: Vec::new(),
            failures: Vec::new(),
            folder: folder.into(),
            events: thread.session.subscribe(),
            subscriber,
            thread,
        };
        front_end.settings = front_end.ask(async |session| session.open().await);
        front_end
    }

    /// Asks, and does not wait.
    pub(crate) fn send<F>(&self, question: impl FnOnce(SessionActor) -> F) -> JoinHandle<F::Output>
    where
        F: Future<Output: Send> + Send + 'static,
    {
        let question = question(self.session.clone());
        self.thread.runtime.spawn(question.with_subscriber(self.subscriber.clone()))
    }

    pub(crate) fn ask<F>(&mut self, question: impl FnOnce(SessionActor) -> F) -> F::Output
    where
        F: Future<Output: Send> + Send + 'static,
    {
        self.wait_for(self.send(question))
    }

    pub(crate) fn wait_for<T>(&mut self, question: JoinHandle<T>) -> T {
        let answer = block_on(question).unwrap();
        self.follow();
        answer
    }

    /// Takes in the events so far.
    pub(crate) fn follow(&mut self) {
        while let Ok((event, _)) = self.events.try_recv() {
            match event {
                SessionEvent::Began(Began { entries, table, saving, .. }) => {
                    self.id = if let Saving::Saved(id) = &saving { Some(id.clone()) } else { None };
                    self.log = entries.to_vec();
                    self.table = Some(*table);
                    self.savings = vec![saving];
                }
                SessionEvent::Advanced { entries, table, saving } => {
                    self.log.extend(entries);
                    self.table = Some(*table);
                    self.savings.push(saving);
                }
                SessionEvent::Warned(warning) => self.warnings.push(warning.to_string()),
                SessionEvent::Broke(error) => self.failures.push(error.to_string()),
                SessionEvent::Analysing { .. } => {}
            }
        }
    }

    pub(crate) fn begin(&mut self, setup: &Setup) {
        self.begin_with(setup, people());
    }

    pub(crate) fn begin_with(&mut self, setup: &Setup, players: BySeat<Player>) {
        let game = NewGame::saved(setup.clone(), players);
        self.ask(async |session| session.new_game(game).await).unwrap();
    }

    pub(crate) fn send_move(&self, command: &Command) -> JoinHandle<Result<(), Error>> {
        let command = command.clone();
        self.send(async |session| session.play(command, None).await)
    }

    pub(crate) fn try_move(&mut self, command: &Command) -> Result<(), Error> {
        self.wait_for(self.send_move(command))
    }

    pub(crate) fn play(&mut self, moves: &[Move]) {
        for step in moves {
            self.try_move(&step.command).unwrap();
        }
    }

    /// How many decisions have been shown.
    pub(crate) fn decisions(&self) -> u32 {
        self.table.as_ref().unwrap().progress.decisions
    }

    /// Plays what is left of the script, and checks that the log and the record are the script's.
    pub(crate) fn finish(&mut self, script: &Script) {
        let made = script.moves.partition_point(|step| step.command.decision < self.decisions());
        self.play(&script.moves[made..]);
        assert_eq!(self.failures, [""; 0]);
        assert!(self.log == script.log, "the log differs from the script's");
        assert_eq!(self.record().decisions(), script.commands());
    }

    pub(crate) fn record(&self) -> Record {
        Library::new(&self.folder).load(self.id.as_ref().unwrap()).unwrap()
    }

    pub(crate) fn games(&mut self) -> Vec<SavedGame> {
        self.ask(async |session| session.saved_games(0..usize::MAX).await).unwrap().games
    }

    pub(crate) fn resume(&mut self, id: FileId) -> Result<(), Error> {
        self.ask(async |session| session.resume(id).await)
    }

    /// What Continue does.
    pub(crate) fn resume_latest(&mut self) -> Result<(), Error> {
        let id = self.games().remove(0).id;
        self.resume(id)
    }

    pub(crate) fn leave(&mut self) {
        self.ask(async |session| session.leave().await).unwrap();
    }
}
