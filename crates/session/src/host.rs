//! The session's thread: takes requests in order, and hands each to the part that deals with it.

mod autosave;
mod computer;
mod counsel;
mod past;
mod play;

use std::sync::Arc;

use omg_model::{Command, Setup};
use omg_record::Library;
use tokio::sync::mpsc::UnboundedReceiver;

use self::play::Current;
use crate::jobs::{Finding, Finished, Jobs, Kind};
use crate::link::{Busy, Link};
use crate::supervisor::Breakdown;
use crate::{Request, Update};

pub(crate) struct Host {
    /// `None` if there is nowhere to keep anything.
    library: Option<Library>,
    link: Arc<Link>,
    game: Option<Current>,
    /// The latest game, once it is over. It may never have been saved.
    just_played: Option<(Setup, Vec<Command>)>,
    jobs: Jobs,
}

/// Why a request came to nothing.
enum Failure {
    /// The game in progress cannot go on.
    Broken(Breakdown),
    /// A saved game cannot be used, and why.
    Unopened(String),
}

impl From<Breakdown> for Failure {
    fn from(breakdown: Breakdown) -> Self {
        Self::Broken(breakdown)
    }
}

impl From<omg_record::Error> for Failure {
    fn from(error: omg_record::Error) -> Self {
        Self::Unopened(error.to_string())
    }
}

type Handled<T = ()> = Result<T, Failure>;

impl Host {
    pub(crate) fn new(library: Option<Library>, link: Arc<Link>) -> Self {
        Self { library, link, game: None, just_played: None, jobs: Jobs::default() }
    }

    /// Runs until the last request has been handled and no more can come.
    pub(crate) async fn run(mut self, mut requests: UnboundedReceiver<(Request, Busy)>) {
        loop {
            tokio::select! {
                biased;
                next = requests.recv() => {
                    let Some((request, _busy)) = next else { break };
                    let handled = self.handle(request).await;
                    self.own_up(handled).await;
                }
                mut finished = self.jobs.next() => {
                    let handled = self.act_on(&mut finished).await;
                    self.own_up(handled).await;
                }
            }
        }
        self.leave().await;
    }

    async fn handle(&mut self, request: Request) -> Handled {
        match request {
            Request::NewGame { setup, players, saved } => {
                self.new_game(setup, players, saved).await?;
            }
            Request::Rematch(id) => self.rematch(&id).await?,
            Request::Resume(id) => self.resume(&id).await?,
            Request::Leave => self.leave().await,
            Request::Play(command) => self.play_for_person(&command).await?,
            Request::Consult { ticket, decision, query } => {
                self.consult(ticket, decision, &query).await?;
            }
            Request::View(seat) => self.view(seat).await?,
            Request::Odds { ticket, decision, plan } => self.odds(ticket, decision, plan).await?,
            Request::Advise { ticket, decision } => self.advise(ticket, decision).await?,
            Request::ListGames => self.list_games(),
            Request::Delete(id) => self.delete(&id).await,
            Request::Watch(id) => self.watch(id)?,
            Request::Review(id) => self.review(id.as_ref())?,
            Request::SaveSettings(settings) => self.save_settings(&settings),
        }
        Ok(())
    }

    async fn act_on(&mut self, finished: &mut Finished) -> Handled {
        match (finished.finding.take(), finished.kind) {
            (Some(Finding::Move(command)), kind) => {
                if self.play(&command).await?.is_err() {
                    self.stand_in(kind).await?;
                }
            }
            (Some(Finding::Update(update)), _) => self.link.publish(update),
            (None, kind @ (Kind::Move | Kind::StandIn)) => self.stand_in(kind).await?,
            (None, Kind::Odds) => self.link.warn("The odds could not be worked out.".into()),
            (None, Kind::Advice) => self.link.warn("No advice could be worked out.".into()),
            (None, Kind::Review) => self.link.warn("The game could not be reviewed.".into()),
        }
        Ok(())
    }

    /// Tells the player of a failure.
    async fn own_up(&mut self, handled: Handled) {
        let message = match handled {
            Ok(()) => return,
            Err(Failure::Unopened(cause)) => {
                format!("The game cannot be opened: {}.", cause.trim_end_matches('!'))
            }
            Err(Failure::Broken(cause)) => {
                let is_saved = self.game.as_ref().is_some_and(|game| game.id().is_some());
                self.leave().await;
                let comfort =
                    if is_saved { " Its record is kept, so you can continue it." } else { "" };
                format!("The game cannot go on: {cause}.{comfort}")
            }
        };
        tracing::error!("{message}");
        self.link.publish(Update::Failed(message));
    }
}
