//! The session's public handle, with a method for each request that a front end can make.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use omg_actor::{Mailbox, Reply, Switch};
use omg_model::{
    Action, Answer, BySeat, CardId, Command, Level, Plan, Player, Query, Refusal, Seat, Snapshot,
    View,
};
use omg_reasons::Futures;
use omg_record::study::Observed;
use omg_record::{FileId, Library, Overview, Record, SavedDraft, Settings};
use omg_strategy::coach::{self, Candidate, Comparison, Rated};
use omg_strategy::{Cancel, Choice, Forecast, Hindsight, Jobs};
use tokio::sync::{broadcast, watch};
use tracing::{Instrument, Span};

use crate::disk::{DiskActor, Page};
use crate::error::{Error, Warning};
use crate::event::{Saving, SessionEvent};
use crate::finished::{Analysed, Finished, Source};
use crate::manager::{Manager, Message};
use crate::new_game::NewGame;
use crate::occasion::Occasion;
use crate::thinking::think;

/// How many events a subscriber may fall behind by. A game advances only on request, so only a
/// subscriber that makes no requests can fall behind.
const BACKLOG: usize = 256;

/// A handle on the session. Every question gets an answer or an [`Error`], and dropping its future
/// cancels any search that it needed. The futures must run on a tokio runtime.
#[derive(Clone, Debug)]
pub struct SessionActor {
    mailbox: Mailbox<Manager>,
    pub(crate) disk: DiskActor,
    data_dir: Option<Arc<Path>>,
    events: broadcast::Sender<(SessionEvent, Span)>,
    switches: watch::Receiver<Vec<Switch>>,
}

impl SessionActor {
    /// Spawns the session on the current runtime. Without a `data_dir`, it uses the platform's
    /// default.
    pub fn spawn(data_dir: Option<PathBuf>) -> Self {
        let library = data_dir.map(Library::new).or_else(Library::of_user);
        let data_dir = library.as_ref().map(|library| library.root().into());
        let disk = DiskActor::spawn(library);
        let events = broadcast::Sender::new(BACKLOG);
        let (board, switches) = watch::channel(vec![]);
        let mailbox = Mailbox::spawn(Manager::new(disk.clone(), events.clone(), board));
        Self { mailbox, disk, data_dir, events, switches }
    }

    /// The data directory. `None` if none was given and the user has no home folder.
    pub fn data_dir(&self) -> Option<&Path> {
        self.data_dir.as_deref()
    }

    /// Subscribes to all later events. Each event comes with the tracing span that caused it, and
    /// is sent before the answer to the request that caused it.
    pub fn subscribe(&self) -> broadcast::Receiver<(SessionEvent, Span)> {
        self.events.subscribe()
    }

    /// The switches of the current game's five actors, or none if there is no game. Recovering from
    /// a failure replaces all five.
    pub fn switches(&self) -> Vec<Switch> {
        self.switches.borrow().clone()
    }

    /// Readies the data directory and reads the settings, with a warning for whatever fails.
    pub async fn open(&self) -> Settings {
        let unread = |cause| (Settings::default(), vec![Warning::SettingsUnread(cause)]);
        let (settings, warnings) = self.disk.open().await.unwrap_or_else(unread);
        for warning in warnings {
            SessionEvent::Warned(warning).publish(&self.events);
        }
        settings
    }

    /// Saves the settings that differ between `before` and `after`, and leaves the other settings
    /// as they are on the disk.
    pub async fn change_settings(&self, before: Settings, after: Settings) -> Result<(), Error> {
        self.disk.change_settings(before, after).await.map_err(Error::SettingsUnsaved)
    }

    /// Leaves any game in progress and starts another. Like every way to open a game, this is
    /// refused while the game in progress has unsaved moves.
    pub async fn new_game(&self, game: NewGame) -> Result<(), Error> {
        self.ask(|reply| Message::NewGame(game, reply)).await
    }

    pub async fn resume(&self, id: FileId) -> Result<(), Error> {
        self.ask(|reply| Message::Resume(id, reply)).await
    }

    /// Stops the game's actors, and returns once the disk has done all that it was asked.
    pub async fn leave(&self) -> Result<(), Error> {
        self.ask(Message::Leave).await
    }

    /// Makes a person's decision.
    pub async fn play(&self, command: Command, observed: Option<Observed>) -> Result<(), Error> {
        self.ask(|reply| Message::Play(command, observed, reply)).await
    }

    /// Lets the computer make the pending decision. The computer moves only when this is called, so
    /// the front end sets the pace.
    pub async fn play_for_computer(&self) -> Result<(), Error> {
        self.play_by(omg_strategy::decide).await
    }

    /// Resigns for the person in a game against the computer.
    pub async fn resign(&self, observed: Option<Observed>) -> Result<(), Error> {
        self.ask(|reply| Message::Resign(observed, reply)).await
    }

    /// Takes back the person's last move in a game against the computer. The game becomes practice.
    pub async fn take_back(&self) -> Result<(), Error> {
        self.ask(Message::TakeBack).await
    }

    /// Saves a person's half-made decision, so that it comes back when the game is resumed.
    pub async fn note(&self, saved_draft: SavedDraft) -> Result<(), Error> {
        self.ask(|reply| Message::Note(saved_draft, reply)).await
    }

    /// The half-made decision last [noted](Self::note) for `seat`, if that decision is still
    /// pending.
    pub async fn saved_draft(&self, seat: Seat) -> Result<Option<SavedDraft>, Error> {
        self.ask(|reply| Message::SavedDraft(seat, reply)).await
    }

    /// Tries again to save a game whose last save failed.
    pub async fn save(&self) -> Result<Saving, Error> {
        self.ask(Message::Save).await
    }

    /// A person's view, including their secrets. A request for a computer's view is refused.
    pub async fn view(&self, seat: Seat) -> Result<Snapshot, Error> {
        self.ask(|reply| Message::View(seat, reply)).await
    }

    pub async fn consult(&self, about: impl Into<Occasion>, query: Query) -> Result<Answer, Error> {
        match about.into() {
            Occasion::Pending(it) => self.ask(|reply| Message::Consult(it, query, reply)).await,
            Occasion::Past(game) => Ok(game.consult(game.table().progress.decisions, &query)?),
        }
    }

    /// Forecasts the result of `plan`, with the card `build` in the construction slot.
    pub async fn forecast(
        &self,
        about: impl Into<Occasion>,
        plan: Plan,
        build: Option<CardId>,
        earlier: Option<Jobs>,
    ) -> Result<Forecast, Error> {
        let snapshot = self.deciders_view(about.into()).await?;
        think("forecast", move |_| Forecast::of(&snapshot.view(), &plan, build, earlier))
            .await
            .ok_or(Error::NoOdds)
    }

    /// The private details of a person's last production. The person is the one who must make the
    /// pending `decision`.
    pub async fn hindsight(&self, decision: u32) -> Result<Hindsight, Error> {
        let (setup, decisions, seat) =
            self.ask(|reply| Message::DecidersPast(decision, reply)).await?;
        Ok(think("hindsight", move |_| Hindsight::of(&setup, &decisions, seat))
            .await
            .unwrap_or_default())
    }

    pub async fn advise(&self, about: impl Into<Occasion>) -> Result<Vec<Candidate>, Error> {
        let snapshot = self.deciders_view(about.into()).await?;
        if !coach::is_familiar(snapshot.view().cards) {
            return Err(Error::StrangeCards);
        }
        let advice = think("advice", move |cancel| coach::advise(&snapshot.view(), cancel));
        advice.await.ok_or(Error::NoAdvice)
    }

    /// Rates `choice` against the best choice that the coach can find.
    pub async fn rate(
        &self,
        about: impl Into<Occasion>,
        choice: Choice,
        earlier: Option<Rated>,
    ) -> Result<Rated, Error> {
        let snapshot = self.deciders_view(about.into()).await?;
        let rate =
            move |cancel: &Cancel| coach::rate(&snapshot.view(), &choice, earlier.as_ref(), cancel);
        think("forecast", rate).await.ok_or(Error::NoAdvice)
    }

    /// Compares how the game usually goes on after the best choice and after another choice.
    pub async fn futures(&self, about: Occasion, of: Comparison) -> Result<Futures, Error> {
        let snapshot = self.deciders_view(about).await?;
        let futures = move |cancel: &Cancel| coach::futures(&snapshot.view(), &of, cancel);
        think("advice", futures).await.ok_or(Error::NoAdvice)
    }

    /// The given `rows` of the list of saved games. Only the files of those rows are opened.
    pub async fn saved_games(&self, rows: Range<usize>) -> Result<Page, Error> {
        self.disk.page(rows).await.map_err(Error::ListFailed)
    }

    /// The most recently played game for which `is_wanted` holds. Games played here come before any
    /// that were only copied in.
    pub async fn latest_game(
        &self,
        is_wanted: impl Fn(&Overview) -> bool,
    ) -> Result<Option<(FileId, Overview)>, Error> {
        self.disk.latest(is_wanted).await.map_err(Error::ListFailed)
    }

    pub async fn delete(&self, id: FileId) -> Result<(), Error> {
        self.ask(|reply| Message::Delete(id, reply)).await
    }

    /// Gets a finished game. An unfinished game is refused, because anything more than its overview
    /// would give away its secrets.
    pub async fn finished(&self, source: Source) -> Result<Finished, Error> {
        Ok(match source {
            Source::JustPlayed => self.ask(Message::JustPlayed).await?,
            Source::Saved(id) => {
                Finished::recorded(Some(id.clone()), &self.finished_record(id).await?)
            }
            Source::Expert(deal) => {
                let play = move |cancel: &Cancel| Finished::by_expert(deal, cancel);
                think("review", play).await.ok_or(Error::NoReview)?
            }
            Source::File(path) => {
                Finished::recorded(None, &if_finished(self.load_file(path).await?)?)
            }
        })
    }

    /// Analyses a finished game. The analysis shows every card, so the `seated` players, who are
    /// those named on the start screen, are recorded as having seen the deal.
    pub async fn analyse(&self, source: Source, seated: BySeat<Player>) -> Result<Analysed, Error> {
        let is_just_played = matches!(source, Source::JustPlayed);
        let game = self.finished(source).await?;
        if !coach::is_familiar(&game.setup.cards) {
            return Err(Error::StrangeCards);
        }
        let events = self.events.clone();
        let rounds = game.rounds;
        let progress = move |round| SessionEvent::Analysing { round, rounds }.publish(&events);
        let analysed = think("review", move |cancel| game.analysed(cancel, progress)).await;
        let analysed = analysed.ok_or(Error::NoReview)?;
        if !is_just_played {
            // The analysis is still wanted if the disk has failed.
            let _ = self.disk.note_analysis(analysed.game.clone(), seated).await;
        }
        Ok(analysed)
    }

    async fn deciders_view(&self, about: Occasion) -> Result<Snapshot, Error> {
        match about {
            Occasion::Pending(it) => self.ask(|reply| Message::DecidersView(it, reply)).await,
            Occasion::Past(game) => {
                Ok(game.view(game.prompt().ok_or(Refusal::GameOver)?.seat).snapshot())
            }
        }
    }

    /// Makes the computer's move with `decide`. If that fails, the simple `greedy` player moves
    /// instead, because the same level would fail in the same way every time the game was resumed.
    async fn play_by(
        &self,
        decide: fn(Level, &View, u64, &Cancel) -> Option<Action>,
    ) -> Result<(), Error> {
        let turn = Arc::new(self.ask(Message::ComputersTurn).await?);
        let play =
            |command| self.ask(|reply| Message::ComputersMove { game: turn.game, command, reply });
        for (level, is_stand_in) in [(turn.level, false), (Level::Greedy, true)] {
            if is_stand_in {
                SessionEvent::Warned(Warning::StandIn).publish(&self.events);
            }
            let known = Arc::clone(&turn);
            let action = think(level.name(), move |cancel| {
                decide(level, &known.snapshot.view(), known.seed, cancel)
            });
            let Some(action) = action.instrument(turn.scene.clone()).await else { continue };
            match play(Some(turn.prompt.answer(action))).await {
                Err(Error::Refused(why)) if !matches!(why, Refusal::Stale | Refusal::GameOver) => {}
                played => return played,
            }
        }
        play(None).await
    }

    pub(crate) async fn finished_record(&self, id: FileId) -> Result<Record, Error> {
        if_finished(self.disk.load(id).await.map_err(Error::OpenFailed)?)
    }

    async fn ask<T>(
        &self,
        write: impl FnOnce(Reply<Result<T, Error>>) -> Message,
    ) -> Result<T, Error> {
        self.mailbox.ask(write).await.unwrap_or(Err(Error::Stopped))
    }
}

fn if_finished(record: Record) -> Result<Record, Error> {
    if record.results().is_some() { Ok(record) } else { Err(Error::Unfinished) }
}

#[cfg(test)]
mod tests {
    use omg_model::RuleSet;

    use super::*;

    async fn events_of(
        decide: fn(Level, &View, u64, &Cancel) -> Option<Action>,
    ) -> Vec<SessionEvent> {
        let folder = tempfile::tempdir().unwrap();
        let session = SessionActor::spawn(Some(folder.path().into()));
        let computer = Player { name: String::new(), computer: Some(Level::Easy) };
        let setup = omg_deck::standard_setup(RuleSet::Digital, 4, 1);
        session
            .new_game(NewGame::saved(setup, BySeat([computer.clone(), computer])))
            .await
            .unwrap();
        let mut events = session.subscribe();
        let played = session.play_by(decide).await;
        let events: Vec<_> = std::iter::from_fn(|| Some(events.try_recv().ok()?.0)).collect();
        assert_eq!(played.is_ok(), matches!(events.last(), Some(SessionEvent::Advanced { .. })));
        events
    }

    #[tokio::test]
    async fn a_player_that_fails_is_stood_in_for_once() {
        let illegal = events_of(|level, view, seed, cancel| match level {
            Level::Greedy => omg_strategy::decide(level, view, seed, cancel),
            _ => Some(Action::SwapHand(true)),
        });
        assert!(matches!(
            illegal.await[..],
            [SessionEvent::Warned(Warning::StandIn), SessionEvent::Advanced { .. }]
        ));
        let hopeless = events_of(|_, _, _, _| panic!("a fault in the search")).await;
        assert!(matches!(
            hopeless[..],
            [SessionEvent::Warned(Warning::StandIn), SessionEvent::Broke(_)]
        ));
    }
}
