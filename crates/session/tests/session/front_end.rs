//! A front end for tests: it sends a request, waits, and keeps what it is shown.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use omg_model::{BySeat, Entry, Player, Setup, Table};
use omg_record::{GameId, Library, Listing, Record};
use omg_session::{Request, Session, Update};
use tracing::Subscriber;

use crate::script::{Move, Script, people};

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(120);

pub(crate) struct FrontEnd {
    pub(crate) session: Arc<Session>,
    folder: PathBuf,
    pub(crate) id: Option<GameId>,
    pub(crate) table: Option<Table>,
    pub(crate) log: Vec<Entry>,
    pub(crate) warnings: Vec<String>,
    pub(crate) failures: Vec<String>,
}

impl FrontEnd {
    pub(crate) fn new(folder: &Path) -> Self {
        Self::traced(folder, tracing_subscriber::registry())
    }

    pub(crate) fn traced(folder: &Path, subscriber: impl Subscriber + Send + Sync) -> Self {
        Self::start(folder, subscriber, || {})
    }

    /// Every session has a subscriber, or tracing could switch off a callsite that another needs.
    pub(crate) fn start(
        folder: &Path,
        subscriber: impl Subscriber + Send + Sync,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        let start = || Session::start(Some(folder.into()), wake).unwrap();
        Self {
            session: Arc::new(tracing::subscriber::with_default(subscriber, start)),
            folder: folder.into(),
            id: None,
            table: None,
            log: Vec::new(),
            warnings: Vec::new(),
            failures: Vec::new(),
        }
    }

    pub(crate) fn ask(&mut self, request: Request) -> Vec<Update> {
        self.session.send(request);
        self.wait()
    }

    pub(crate) fn wait(&mut self) -> Vec<Update> {
        assert!(self.session.wait_idle(PATIENCE), "the session hangs");
        let updates: Vec<_> = std::iter::from_fn(|| self.session.poll()).collect();
        for update in updates.iter().cloned() {
            match update {
                Update::Began { id, entries, table, .. } => {
                    (self.id, self.log, self.table) = (id, entries, Some(*table));
                }
                Update::Advanced { entries, table } => {
                    self.log.extend(entries);
                    self.table = Some(*table);
                }
                Update::Warning(warning) => self.warnings.push(warning),
                Update::Failed(failure) => self.failures.push(failure),
                _ => {}
            }
        }
        updates
    }

    pub(crate) fn begin(&mut self, setup: &Setup) {
        self.begin_with(setup, people());
    }

    pub(crate) fn begin_with(&mut self, setup: &Setup, players: BySeat<Player>) {
        self.ask(Request::NewGame { setup: setup.clone(), players, saved: true });
    }

    pub(crate) fn play(&mut self, moves: &[Move]) {
        for step in moves {
            self.ask(Request::Play(step.command.clone()));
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

    pub(crate) fn games(&mut self) -> Vec<Listing> {
        let Some(Update::Games(games)) = self.ask(Request::ListGames).pop() else { panic!() };
        games
    }

    /// What Continue does.
    pub(crate) fn resume_latest(&mut self) {
        let id = self.games().remove(0).id;
        self.ask(Request::Resume(id));
    }
}
