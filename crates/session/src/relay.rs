//! Puts each request to the session actor, and turns its answers and events into updates.

use std::mem::{replace, take};
use std::sync::Arc;

use omg_model::{BySeat, Player, Table};
use omg_record::{Listing, Settings};
use omg_session_actor::{
    Error, Event, NewGame, Questions, Saving, SessionActor, SessionThread, Warning,
};
use tokio::sync::{broadcast, mpsc};

use crate::outbox::Outbox;
use crate::protocol::{Request, Update};

pub(crate) struct Relay {
    pub(crate) settings: Settings,
    session: SessionActor,
    events: broadcast::Receiver<(Event, tracing::Span)>,
    outbox: Arc<Outbox>,
    thinking: Questions<Thought, Option<Update>>,
    players: BySeat<Player>,
    is_computers_turn: bool,
    is_unsaved: bool,
}

/// A new one outdates an older one of its kind.
#[derive(Clone, Copy, PartialEq)]
enum Thought {
    Move,
    Odds,
    Advice,
    Review,
}

impl Relay {
    pub(crate) async fn open(thread: &SessionThread, outbox: Arc<Outbox>) -> Self {
        let (session, events) = (thread.session.clone(), thread.session.subscribe());
        let mut relay = Self {
            settings: session.open().await,
            thinking: Questions::on(thread.runtime.clone()),
            players: BySeat::default(),
            is_computers_turn: false,
            is_unsaved: false,
            session,
            events,
            outbox,
        };
        relay.pass_on(Ok(None));
        relay
    }

    /// Runs until the last request has been handled and no more can come.
    pub(crate) async fn run(mut self, mut requests: mpsc::UnboundedReceiver<Request>) {
        let mut handled = 0;
        loop {
            let outcome = tokio::select! {
                biased;
                request = requests.recv() => {
                    let Some(request) = request else { break };
                    handled += 1;
                    self.handle(request).await
                }
                Some((_, outcome)) = self.thinking.answer() => outcome,
            };
            self.pass_on(outcome);
            if requests.is_empty() && take(&mut self.is_computers_turn) {
                self.think(Thought::Move, async |session| {
                    session.play_for_computer().await.map(|()| None)
                });
            }
            if self.thinking.is_empty() && !self.is_computers_turn {
                self.outbox.finish(take(&mut handled));
            }
        }
        let left = self.handle(Request::Leave).await;
        self.pass_on(left);
    }

    async fn handle(&mut self, request: Request) -> Result<Option<Update>, Error> {
        let session = self.session.clone();
        match request {
            Request::NewGame { setup, players, saved } => {
                session.new_game(NewGame { saved, ..NewGame::saved(setup, players) }).await?
            }
            Request::Rematch(id) => session.rematch(id, None).await?,
            Request::Resume(id) => session.resume(id).await?,
            Request::Leave => {
                self.stop_thinking();
                session.leave().await?;
            }
            Request::Play(command) => match session.play(command, None).await {
                Err(Error::Refused(refusal)) => return Ok(Some(Update::Refused(refusal))),
                played => played?,
            },
            Request::Consult { ticket, decision, query } => {
                let answer = match session.consult(decision, query).await {
                    Err(Error::Refused(refusal)) => Err(refusal),
                    answer => Ok(answer?),
                };
                return Ok(Some(Update::Answered { ticket, answer }));
            }
            Request::View(seat) => return Ok(Some(Update::View(session.view(seat).await?.into()))),
            Request::Odds { ticket, decision, plan } => {
                self.think(Thought::Odds, async move |session| {
                    Ok(Some(Update::Odds { ticket, odds: session.odds(decision, plan).await? }))
                })
            }
            Request::Advise { ticket, decision } => {
                self.think(Thought::Advice, async move |session| {
                    let advice = session
                        .advise(decision, Default::default())
                        .await?
                        .into_iter()
                        .map(|it| it.advice)
                        .collect();
                    Ok(Some(Update::Advice { ticket, advice }))
                })
            }
            Request::ListGames => return Ok(Some(self.games().await)),
            Request::Delete(id) => {
                self.pass_on(session.delete(id).await.map(|()| None));
                return Ok(Some(self.games().await));
            }
            Request::Watch(id) => return Ok(Some(Update::Replay(session.watch(id).await?.into()))),
            Request::Review(id) => self.think(Thought::Review, async |session| {
                Ok(Some(Update::Review(
                    session.analyse(id, Default::default()).await?.analysis.review.into(),
                )))
            }),
            Request::SaveSettings(after) => {
                session.change_settings(replace(&mut self.settings, after.clone()), after).await?;
            }
        }
        Ok(None)
    }

    fn think<F>(&mut self, thought: Thought, question: impl FnOnce(SessionActor) -> F)
    where
        F: Future<Output = Result<Option<Update>, Error>> + Send + 'static,
    {
        self.thinking.withdraw(|&earlier| earlier == thought);
        self.thinking.ask(thought, question(self.session.clone()));
    }

    fn stop_thinking(&mut self) {
        self.thinking.withdraw(|_| true);
        self.is_computers_turn = false;
    }

    async fn games(&mut self) -> Update {
        let page = self.session.saved_games(0..usize::MAX).await.unwrap_or_else(|error| {
            self.pass_on(Err(error));
            Default::default()
        });
        let listings = page.games.into_iter().map(|saved| Listing {
            id: saved.id,
            file_name: saved.file_name,
            game: saved.game.map(|game| game.overview).map_err(|cause| cause.to_string()),
        });
        Update::Games(listings.collect())
    }

    /// Publishes the events so far, and then the `outcome` that they led to.
    fn pass_on(&mut self, outcome: Result<Option<Update>, Error>) {
        while let Ok((event, _)) = self.events.try_recv() {
            if let Some(update) = self.follow(event) {
                self.outbox.publish(update);
            }
        }
        self.outbox.publish(match outcome {
            Ok(Some(update)) => update,
            // An outdated question is passed over, and a breakdown was an event.
            Ok(None) | Err(Error::Refused(_) | Error::Broken { .. }) => return,
            Err(
                error @ (Error::Unopened(_) | Error::Unfinished | Error::NoReplay | Error::Stopped),
            ) => Update::Failed(error.to_string()),
            Err(error) => Update::Warning(error.to_string()),
        });
    }

    fn follow(&mut self, event: Event) -> Option<Update> {
        Some(match event {
            Event::Analysing { .. } => return None,
            Event::Began { players, resumed, entries, table, saving, .. } => {
                self.stop_thinking();
                (self.players, self.is_unsaved) = (players.clone(), false);
                self.note(&table, &saving);
                let id = if let Saving::Saved(id) = saving { Some(id) } else { None };
                Update::Began {
                    id,
                    players,
                    resumed,
                    entries: Arc::unwrap_or_clone(entries),
                    table,
                }
            }
            Event::Advanced { entries, table, saving } => {
                self.thinking.withdraw(|&thought| thought != Thought::Review);
                self.note(&table, &saving);
                Update::Advanced { entries, table }
            }
            Event::Warned(warning) => Update::Warning(warning.to_string()),
            Event::Broke(error) => {
                self.stop_thinking();
                Update::Failed(error.to_string())
            }
        })
    }

    /// Warns once each time that the disk begins to refuse.
    fn note(&mut self, table: &Table, saving: &Saving) {
        self.is_computers_turn =
            table.prompt.is_some_and(|prompt| self.players[prompt.seat].computer.is_some());
        let was_unsaved = replace(&mut self.is_unsaved, saving.failure().is_some());
        if let Some(cause) = saving.failure().filter(|_| !was_unsaved) {
            self.outbox.publish(Update::Warning(Warning::Unsaved(cause.clone()).to_string()));
        }
    }
}
