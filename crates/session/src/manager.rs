//! The session actor's state: the game in progress, from its deal until it is left.

use std::sync::Arc;

use omg_actor::{Actor, Reply, Switch};
use omg_model::{
    Action, Answer, BySeat, Command, Level, Player, Prompt, Query, Refusal, Seat, Setup, Snapshot,
    Table,
};
use omg_record::study::{Observed, Terms};
use omg_record::{DealProgress, FileId, SavedDraft};
use omg_turn::{Decision, Report};
use tokio::sync::{broadcast, watch};
use tracing::{Instrument, Span};

use crate::disk::{DiskActor, Progress};
use crate::error::{Breakdown, DiskError, Error, Warning};
use crate::event::{Began, Saving, SessionEvent};
use crate::finished::Finished;
use crate::new_game::NewGame;
use crate::supervisor::Supervisor;
use crate::trace::{self, Asked};

type Answered<T = ()> = Result<T, Error>;

pub(crate) struct Manager {
    disk: DiskActor,
    events: broadcast::Sender<(SessionEvent, Span)>,
    switches: watch::Sender<Vec<Switch>>,
    game: Option<Running>,
    games_begun: u64,
    /// The latest game, once it is over. It is kept here because it may never have been saved.
    just_played: Option<Finished>,
}

struct Running {
    actors: Supervisor,
    players: BySeat<Player>,
    terms: Terms,
    saved_draft: Option<SavedDraft>,
    /// The table after the latest step, or `None` until the game has been dealt.
    table: Option<Table>,
    id: Option<FileId>,
    /// The result of the latest save, or `None` until the first save has been tried.
    saving: Option<Saving>,
}

/// How much of a game is already saved when the game begins or resumes.
#[derive(Default)]
struct OnDisk {
    id: Option<FileId>,
    decisions: usize,
}

/// All that a computer player is given.
pub(crate) struct ComputersTurn {
    /// Which of the session's games this turn is in, so that a late move is refused in the next
    /// game.
    pub(crate) game: u64,
    pub(crate) prompt: Prompt,
    pub(crate) level: Level,
    pub(crate) snapshot: Snapshot,
    pub(crate) seed: u64,
    pub(crate) scene: Span,
}

#[derive(strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Message {
    #[strum(serialize = "new game")]
    NewGame(NewGame, Reply<Answered>),
    Resume(FileId, Reply<Answered>),
    Leave(Reply<Answered>),
    Play(Command, Option<Observed>, Reply<Answered>),
    Resign(Option<Observed>, Reply<Answered>),
    #[strum(serialize = "take back")]
    TakeBack(Reply<Answered>),
    Note(SavedDraft, Reply<Answered>),
    SavedDraft(Seat, Reply<Answered<Option<SavedDraft>>>),
    Save(Reply<Answered<Saving>>),
    Consult(u32, Query, Reply<Answered<Answer>>),
    View(Seat, Reply<Answered<Snapshot>>),
    #[strum(serialize = "view")]
    DecidersView(u32, Reply<Answered<Snapshot>>),
    #[strum(serialize = "past")]
    DecidersPast(u32, Reply<Answered<(Setup, Vec<Command>, Seat)>>),
    #[strum(serialize = "computer's turn")]
    ComputersTurn(Reply<Answered<ComputersTurn>>),
    /// The computer's move. `command` is `None` if the computer could not find a legal move.
    #[strum(serialize = "computer's move")]
    ComputersMove {
        game: u64,
        command: Option<Command>,
        reply: Reply<Answered>,
    },
    #[strum(serialize = "just played")]
    JustPlayed(Reply<Answered<Finished>>),
    Delete(FileId, Reply<Answered>),
}

impl Actor for Manager {
    const NAME: &str = "session";
    type Message = Message;

    fn label(message: &Message) -> &'static str {
        message.into()
    }

    async fn handle(&mut self, message: Message) {
        let scene = self.game.as_ref().map_or_else(Span::none, Running::scene);
        self.answer(message).instrument(scene).await;
    }
}

impl Manager {
    async fn answer(&mut self, message: Message) {
        let asked = Asked::of(Self::NAME, Self::label(&message));
        match message {
            Message::NewGame(game, reply) => asked.answer(reply, self.new_game(game).await),
            Message::Resume(id, reply) => asked.answer(reply, self.resume(id).await),
            Message::Leave(reply) => {
                self.leave().await;
                asked.answer(reply, Ok(()));
            }
            Message::Play(command, observed, reply) => {
                asked.answer(reply, self.play_for_person(&command, observed).await)
            }
            Message::Resign(observed, reply) => asked.answer(reply, self.resign(observed).await),
            Message::TakeBack(reply) => asked.answer(reply, self.take_back().await),
            Message::Note(saved_draft, reply) => asked.answer(reply, self.note(saved_draft).await),
            Message::SavedDraft(seat, reply) => asked.answer(reply, self.saved_draft(seat)),
            Message::Save(reply) => asked.answer(reply, self.save(None).await),
            Message::Consult(decision, query, reply) => {
                asked.answer(reply, self.consult(decision, &query).await);
            }
            Message::View(seat, reply) => asked.answer(reply, self.persons_view(seat).await),
            Message::DecidersView(decision, reply) => {
                asked.answer(reply, self.deciders_view(decision).await)
            }
            Message::DecidersPast(decision, reply) => {
                asked.answer(reply, self.deciders_past(decision))
            }
            Message::ComputersTurn(reply) => asked.answer(reply, self.computers_turn().await),
            Message::ComputersMove { game, command, reply } => {
                asked.answer(reply, self.play_for_computer(game, command).await)
            }
            Message::JustPlayed(reply) => asked.answer(reply, self.just_played()),
            Message::Delete(id, reply) => asked.answer(reply, self.delete(id).await),
        }
    }

    pub(crate) fn new(
        disk: DiskActor,
        events: broadcast::Sender<(SessionEvent, Span)>,
        switches: watch::Sender<Vec<Switch>>,
    ) -> Self {
        Self { disk, events, switches, game: None, games_begun: 0, just_played: None }
    }

    async fn new_game(&mut self, game: NewGame) -> Answered {
        self.make_way().await?;
        if game.saved {
            // If this fails, the first save fails for the same reason and reports it.
            let _ = self.disk.begin(game.clone()).await;
        }
        self.begin(game, OnDisk::default()).await
    }

    async fn resume(&mut self, id: FileId) -> Answered {
        self.make_way().await?;
        let (record, saved_draft) =
            self.disk.resume(id.clone()).await.map_err(Error::OpenFailed)?;
        if record.table().resigned.is_some() {
            self.leave().await;
            return Err(Refusal::GameOver.into());
        }
        if record.is_cut_off() {
            SessionEvent::Warned(Warning::CutOff).publish(&self.events);
        }
        let game = NewGame {
            terms: record.terms(),
            past: record.decisions().to_vec(),
            saved_draft,
            ..NewGame::saved(record.setup().clone(), record.players().clone())
        };
        let on_disk = OnDisk { id: Some(id), decisions: game.past.len() };
        self.begin(game, on_disk).await
    }

    async fn begin(&mut self, game: NewGame, on_disk: OnDisk) -> Answered {
        let NewGame { setup, players, saved, terms, past, saved_draft, .. } = game;
        let has_file = on_disk.id.is_some();
        let cards = Arc::clone(&setup.cards);
        let resumed = has_file || terms.practice;
        // If a card was committed after the draft was saved, that decision already recorded the
        // draft's time and help, so they must not be counted again.
        let pending = saved_draft.as_ref().filter(|it| it.decision as usize == past.len());
        let observed = pending.and_then(|it| it.observed).unwrap_or_default();
        self.just_played = None;
        self.games_begun += 1;
        let game = self.game.insert(Running {
            actors: Supervisor::spawn(setup, past, self.switches.clone()),
            players: players.clone(),
            terms,
            saved_draft,
            table: None,
            id: on_disk.id,
            saving: (!saved).then_some(Saving::Off),
        });
        let report = game.actors.begin(on_disk.decisions).await;
        let number = game.actors.game();
        let Report { entries, decisions, table, .. } = self.unless_broken(report).await?;
        let saving = self.keep(decisions, None, &table).await?;
        let knows_cards = self.disk.who_knows_the_cards().await.unwrap_or_default();
        let entries = Arc::new(entries);
        let table = Box::new(table);
        let began = Began {
            players,
            cards,
            number,
            terms,
            resumed,
            has_file,
            knows_cards,
            observed,
            entries,
            table,
            saving,
        };
        SessionEvent::Began(began).publish(&self.events);
        Ok(())
    }

    /// Leaves the current game so that another can be opened, but refuses if unsaved moves would be
    /// lost. Only an explicit request to leave may lose moves.
    async fn make_way(&mut self) -> Answered {
        if self.unsaved().await.is_some() {
            return Err(Error::WouldLoseMoves);
        }
        self.leave().await;
        Ok(())
    }

    /// Retries a failed save, and returns the error if the game still has unsaved moves.
    async fn unsaved(&mut self) -> Option<DiskError> {
        self.game.as_ref().filter(|game| game.is_behind())?;
        self.save(None).await.ok()?.failure().cloned()
    }

    async fn leave(&mut self) {
        if let Some(cause) = self.unsaved().await {
            SessionEvent::Warned(Warning::MovesLost(cause)).publish(&self.events);
        }
        if let Some(game) = self.game.take() {
            game.actors.stop().await;
        }
        // Closing fails only if the disk actor has stopped, and then it holds no lock anyway.
        let _ = self.disk.close().await;
    }

    async fn play_for_person(&mut self, command: &Command, observed: Option<Observed>) -> Answered {
        self.game()?.persons_turn(command.decision)?;
        let ruling = self.game()?.actors.play(command).await;
        self.advance(ruling, observed).await
    }

    async fn play_for_computer(&mut self, game: u64, command: Option<Command>) -> Answered {
        if game != self.games_begun || self.game.is_none() {
            return Err(Refusal::Stale.into());
        }
        let ruling = match command {
            Some(command) => self.game()?.actors.play(&command).await,
            None => Err(Breakdown::Computer),
        };
        self.advance(ruling, None).await
    }

    async fn resign(&mut self, observed: Option<Observed>) -> Answered {
        let game = self.game()?;
        let ruling = game.actors.resign(game.lone_person()?).await;
        self.advance(ruling, observed).await
    }

    /// Goes back to before the person's latest plan, or their latest production by hand. The same
    /// record is rewritten as practice. A second record would leave the original as a game that
    /// still counts, although its cards have been seen.
    async fn take_back(&mut self) -> Answered {
        let game = self.game()?;
        if game.terms.aids.is_some() || game.prompt().is_none() {
            return Err(Refusal::WrongQuestion.into());
        }
        let seat = game.lone_person()?;
        let setup = game.actors.setup();
        let past = game.actors.decisions();
        let is_own_step = |command: &Command| {
            command.seat == seat
                && match command.action {
                    Action::Commit(_) | Action::Finalise(_) => true,
                    Action::Produce(_) => !setup.rules().automatic,
                    _ => false,
                }
        };
        let mut kept = &past[..past.iter().rposition(is_own_step).ok_or(Refusal::WrongQuestion)?];
        if let [earlier @ .., Command { action: Action::Commit(_), .. }] = kept {
            kept = earlier;
        }
        let practice = NewGame {
            setup: setup.clone(),
            players: game.players.clone(),
            saved: !matches!(game.saving, Some(Saving::Off)),
            terms: Terms { practice: true, ..game.terms },
            is_fresh: false,
            past: kept.into(),
            saved_draft: None,
        };
        let on_disk = OnDisk { id: game.id.clone(), ..OnDisk::default() };
        game.actors.stop().await;
        // If this fails, the next save fails for the same reason and reports it.
        let _ = self.disk.rewind(practice.clone()).await;
        self.begin(practice, on_disk).await
    }

    async fn advance(
        &mut self,
        ruling: Result<Result<Report, Refusal>, Breakdown>,
        observed: Option<Observed>,
    ) -> Answered {
        let Report { entries, decisions, table, .. } = self.unless_broken(ruling).await??;
        let saving = self.keep(decisions, observed, &table).await?;
        SessionEvent::Advanced { entries, table: Box::new(table), saving }.publish(&self.events);
        Ok(())
    }

    /// Stores a step's result and saves its decisions. A step must not be shown before this is
    /// done.
    async fn keep(
        &mut self,
        decisions: Vec<Decision>,
        observed: Option<Observed>,
        table: &Table,
    ) -> Answered<Saving> {
        let game = self.game()?;
        game.table = Some(table.clone());
        if table.prompt.is_none() {
            self.just_played = Some(Finished {
                id: game.id.clone(),
                setup: game.actors.setup().clone(),
                players: game.players.clone(),
                terms: game.terms,
                decisions: game.actors.decisions().to_vec(),
                rounds: table.round,
                resigned: table.resigned,
                overview: None,
            });
        }
        let resigned = table.resigned;
        let deal_progress = Some(DealProgress::of(table));
        self.save(Some(Progress { decisions, observed, resigned, deal_progress })).await
    }

    async fn save(&mut self, progress: Option<Progress>) -> Answered<Saving> {
        let game = self.game.as_mut().ok_or(Refusal::GameOver)?;
        let saving = match &game.saving {
            Some(Saving::Off) => Saving::Off,
            Some(saved @ Saving::Saved(_)) if progress.is_none() => saved.clone(),
            _ => match self.disk.save(progress.unwrap_or_default()).await {
                Ok(id) => Saving::Saved(id),
                Err(cause) => Saving::Failing(cause),
            },
        };
        match &saving {
            Saving::Saved(id) => {
                game.id = Some(id.clone());
                if game.prompt().is_none() {
                    let _ = self.disk.close().await;
                }
            }
            Saving::Failing(cause) => tracing::warn!("the game could not be saved: {cause}"),
            Saving::Off => {}
        }
        Ok(game.saving.insert(saving).clone())
    }

    async fn consult(&mut self, decision: u32, query: &Query) -> Answered<Answer> {
        self.game()?.persons_turn(decision)?;
        let ruling = self.game()?.actors.consult(decision, query).await;
        Ok(self.unless_broken(ruling).await??)
    }

    async fn persons_view(&mut self, seat: Seat) -> Answered<Snapshot> {
        match self.game()?.players[seat].computer {
            None => self.view(seat).await,
            Some(_) => Err(Refusal::NotYourTurn.into()),
        }
    }

    async fn deciders_view(&mut self, decision: u32) -> Answered<Snapshot> {
        let seat = self.game()?.persons_turn(decision)?.seat;
        self.view(seat).await
    }

    fn deciders_past(&mut self, decision: u32) -> Answered<(Setup, Vec<Command>, Seat)> {
        let game = self.game()?;
        let seat = game.persons_turn(decision)?.seat;
        Ok((game.actors.setup().clone(), game.actors.decisions().to_vec(), seat))
    }

    async fn computers_turn(&mut self) -> Answered<ComputersTurn> {
        let running = self.game()?;
        let prompt = running.prompt().ok_or(Refusal::GameOver)?;
        let level = running.players[prompt.seat].computer.ok_or(Refusal::NotYourTurn)?;
        let seed = running.actors.setup().seed;
        let scene = running.scene();
        let snapshot = self.view(prompt.seat).await?;
        Ok(ComputersTurn { game: self.games_begun, prompt, level, snapshot, seed, scene })
    }

    async fn view(&mut self, seat: Seat) -> Answered<Snapshot> {
        let snapshot = self.game()?.actors.view(seat).await;
        self.unless_broken(snapshot).await
    }

    async fn note(&mut self, saved_draft: SavedDraft) -> Answered {
        let game = self.game()?;
        game.persons_turn(saved_draft.decision)?;
        if game.saved_draft.replace(saved_draft.clone()).as_ref() != Some(&saved_draft) {
            // If this fails, the next save fails for the same reason and reports it.
            let _ = self.disk.note(saved_draft).await;
        }
        Ok(())
    }

    fn saved_draft(&mut self, seat: Seat) -> Answered<Option<SavedDraft>> {
        let game = self.game()?;
        let is_theirs = game.prompt().is_some_and(|prompt| prompt.seat == seat);
        Ok(game.saved_draft.clone().filter(|it| is_theirs && it.is_due(game.actors.decisions())))
    }

    /// The game that has just ended. It is withheld while a resignation is unsaved, because the
    /// player could see all the cards and then resume the game from the disk.
    fn just_played(&self) -> Answered<Finished> {
        let finished = self.just_played.clone().ok_or(Error::Unfinished)?;
        match &self.game {
            Some(game) if finished.resigned.is_some() && game.id.is_some() && game.is_behind() => {
                Err(Error::ResignationUnsaved)
            }
            // Take the current id, because the game may have got its file only after it ended.
            Some(game) => Ok(Finished { id: game.id.clone(), ..finished }),
            None => Ok(finished),
        }
    }

    async fn delete(&mut self, id: FileId) -> Answered {
        if self.game.as_ref().is_some_and(|game| game.id.as_ref() == Some(&id)) {
            self.leave().await;
        }
        self.disk.delete(id).await.map_err(Error::Undeleted)
    }

    fn game(&mut self) -> Result<&mut Running, Refusal> {
        self.game.as_mut().ok_or(Refusal::GameOver)
    }

    /// Passes on a successful `outcome`. After a breakdown, leaves the game and tells the
    /// subscribers.
    async fn unless_broken<T>(&mut self, outcome: Result<T, Breakdown>) -> Answered<T> {
        let cause = match outcome {
            Ok(answer) => return Ok(answer),
            Err(cause) => cause,
        };
        let error = Error::Broken { cause, is_saved: self.game()?.id.is_some() };
        self.leave().await;
        SessionEvent::Broke(error.clone()).publish(&self.events);
        Err(error)
    }
}

impl Running {
    /// The seat of the person, in a game between a person and the computer. Only such a person may
    /// resign or take a move back, because either can reveal secrets.
    fn lone_person(&self) -> Result<Seat, Refusal> {
        match self.players.0.each_ref().map(|player| player.computer) {
            [None, Some(_)] => Ok(Seat::A),
            [Some(_), None] => Ok(Seat::B),
            _ => Err(Refusal::WrongQuestion),
        }
    }

    /// Whether the game has moves that could not be saved.
    fn is_behind(&self) -> bool {
        matches!(self.saving, Some(Saving::Failing(_)))
    }

    fn prompt(&self) -> Option<Prompt> {
        self.table.as_ref()?.prompt
    }

    fn scene(&self) -> Span {
        self.table.as_ref().map_or_else(Span::none, |table| trace::scene(self.actors.game(), table))
    }

    /// The pending prompt, if `decision` names it and it is a person's to answer.
    fn persons_turn(&self, decision: u32) -> Result<Prompt, Refusal> {
        match self.prompt() {
            None => Err(Refusal::GameOver),
            Some(prompt) if prompt.decision != decision => Err(Refusal::Stale),
            Some(prompt) if self.players[prompt.seat].computer.is_some() => {
                Err(Refusal::NotYourTurn)
            }
            Some(prompt) => Ok(prompt),
        }
    }
}
