//! The session actor's state: the game in progress, from its deal until it is left.

use std::sync::Arc;

use omg_actor::{Actor, Reply, Switch};
use omg_model::{
    Answer, BySeat, Command, Level, Player, Prompt, Query, Refusal, Seat, Setup, Snapshot, Table,
};
use omg_record::GameId;
use omg_turn::{Decision, Report};
use tokio::sync::{broadcast, watch};

use crate::disk::{DiskActor, Progress};
use crate::error::{Breakdown, Error, Warning};
use crate::event::{Event, Saving};
use crate::supervisor::Supervisor;

type Answered<T = ()> = Result<T, Error>;

pub(crate) struct Manager {
    disk: DiskActor,
    events: broadcast::Sender<Event>,
    switches: watch::Sender<Vec<Switch>>,
    game: Option<Running>,
    games_begun: u64,
    /// The latest game, once it is over. It may never have been saved.
    just_played: Option<(Setup, Vec<Command>)>,
}

struct Running {
    actors: Supervisor,
    players: BySeat<Player>,
    prompt: Option<Prompt>,
    id: Option<GameId>,
    /// `None` until the first save has been tried.
    saving: Option<Saving>,
}

/// All that a computer player is given.
pub(crate) struct ComputersTurn {
    /// Its move is of no use in a later game.
    pub(crate) game: u64,
    pub(crate) prompt: Prompt,
    pub(crate) level: Level,
    pub(crate) snapshot: Snapshot,
    pub(crate) seed: u64,
}

pub(crate) enum Message {
    NewGame {
        setup: Setup,
        players: BySeat<Player>,
        saved: bool,
        reply: Reply<Answered>,
    },
    Resume(GameId, Reply<Answered>),
    Leave(Reply<Answered>),
    Play(Command, Reply<Answered>),
    Resign(Reply<Answered>),
    Save(Reply<Answered<Saving>>),
    Consult(u32, Query, Reply<Answered<Answer>>),
    View(Seat, Reply<Answered<Snapshot>>),
    DecidersView(u32, Reply<Answered<Snapshot>>),
    DecidersPast(u32, Reply<Answered<(Setup, Vec<Command>, Seat)>>),
    ComputersTurn(Reply<Answered<ComputersTurn>>),
    /// With no `command`, the computer has given up.
    ComputersMove {
        game: u64,
        command: Option<Command>,
        reply: Reply<Answered>,
    },
    JustPlayed(Reply<Answered<(Setup, Vec<Command>)>>),
    Delete(GameId, Reply<Answered>),
}

impl Actor for Manager {
    const NAME: &str = "session";
    type Message = Message;

    fn label(message: &Message) -> &'static str {
        match message {
            Message::NewGame { .. } => "new_game",
            Message::Resume(..) => "resume",
            Message::Leave(..) => "leave",
            Message::Play(..) => "play",
            Message::Resign(..) => "resign",
            Message::Save(..) => "save",
            Message::Consult(..) => "consult",
            Message::View(..) | Message::DecidersView(..) => "view",
            Message::DecidersPast(..) => "past",
            Message::ComputersTurn(..) => "computers_turn",
            Message::ComputersMove { .. } => "computers_move",
            Message::JustPlayed(..) => "just_played",
            Message::Delete(..) => "delete",
        }
    }

    async fn handle(&mut self, message: Message) {
        match message {
            Message::NewGame { setup, players, saved, reply } => {
                reply.send(self.new_game(setup, players, saved).await);
            }
            Message::Resume(id, reply) => reply.send(self.resume(id).await),
            Message::Leave(reply) => {
                self.leave().await;
                reply.send(Ok(()));
            }
            Message::Play(command, reply) => reply.send(self.play_for_person(&command).await),
            Message::Resign(reply) => reply.send(self.resign().await),
            Message::Save(reply) => reply.send(self.save(None).await),
            Message::Consult(decision, query, reply) => {
                reply.send(self.consult(decision, &query).await);
            }
            Message::View(seat, reply) => reply.send(self.persons_view(seat).await),
            Message::DecidersView(decision, reply) => {
                reply.send(self.deciders_view(decision).await)
            }
            Message::DecidersPast(decision, reply) => reply.send(self.deciders_past(decision)),
            Message::ComputersTurn(reply) => reply.send(self.computers_turn().await),
            Message::ComputersMove { game, command, reply } => reply.send(match command {
                _ if game != self.games_begun || self.game.is_none() => Err(Refusal::Stale.into()),
                Some(command) => self.play(&command).await,
                None => self.unless_broken(Err(Breakdown::Computer)).await,
            }),
            Message::JustPlayed(reply) => {
                reply.send(self.just_played.clone().ok_or(Error::Unfinished))
            }
            Message::Delete(id, reply) => reply.send(self.delete(id).await),
        }
    }
}

impl Manager {
    pub(crate) fn new(
        disk: DiskActor,
        events: broadcast::Sender<Event>,
        switches: watch::Sender<Vec<Switch>>,
    ) -> Self {
        Self { disk, events, switches, game: None, games_begun: 0, just_played: None }
    }

    async fn new_game(&mut self, setup: Setup, players: BySeat<Player>, saved: bool) -> Answered {
        self.leave().await;
        if saved {
            // The first save fails for the same reason, and says so.
            let _ = self.disk.begin(setup.clone(), players.clone()).await;
        }
        self.begin(setup, players, None, saved).await
    }

    async fn resume(&mut self, id: GameId) -> Answered {
        self.leave().await;
        let record = self.disk.resume(id).await.map_err(Error::Unopened)?;
        if record.table().resigned.is_some() {
            self.leave().await;
            return Err(Refusal::GameOver.into());
        }
        if record.is_cut_off() {
            Event::Warned(Warning::CutOff).publish(&self.events);
        }
        let (setup, players) = (record.setup().clone(), record.players().clone());
        self.begin(setup, players, Some(record.decisions().to_vec()), true).await
    }

    /// `earlier` is a resumed game's decisions.
    async fn begin(
        &mut self,
        setup: Setup,
        players: BySeat<Player>,
        earlier: Option<Vec<Command>>,
        saved: bool,
    ) -> Answered {
        let (resumed, cards) = (earlier.is_some(), Arc::clone(&setup.cards));
        (self.just_played, self.games_begun) = (None, self.games_begun + 1);
        let game = self.game.insert(Running {
            actors: Supervisor::spawn(setup, earlier.unwrap_or_default(), self.switches.clone()),
            players: players.clone(),
            prompt: None,
            id: None,
            saving: (!saved).then_some(Saving::Off),
        });
        let report = game.actors.begin().await;
        let Report { entries, decisions, table, .. } = self.unless_broken(report).await?;
        let saving = self.keep(decisions, &table).await?;
        let (entries, table) = (Arc::new(entries), Box::new(table));
        Event::Began { players, cards, resumed, entries, table, saving }.publish(&self.events);
        Ok(())
    }

    async fn leave(&mut self) {
        let is_behind = |game: &Running| matches!(game.saving, Some(Saving::Failing(_)));
        if self.game.as_ref().is_some_and(is_behind)
            && let Ok(Saving::Failing(cause)) = self.save(None).await
        {
            Event::Warned(Warning::MovesLost(cause)).publish(&self.events);
        }
        if let Some(game) = self.game.take() {
            game.actors.stop().await;
        }
        // A disk actor that has stopped holds no lock.
        let _ = self.disk.close().await;
    }

    async fn play_for_person(&mut self, command: &Command) -> Answered {
        self.game()?.persons_turn(command.decision)?;
        self.play(command).await
    }

    async fn play(&mut self, command: &Command) -> Answered {
        let ruling = self.game()?.actors.play(command).await;
        self.advance(ruling).await
    }

    /// Only a person who plays the computer may, since a finished game shows both hands.
    async fn resign(&mut self) -> Answered {
        let game = self.game()?;
        let seat = match game.players.0.each_ref().map(|player| player.computer) {
            [None, Some(_)] => Seat::A,
            [Some(_), None] => Seat::B,
            _ => return Err(Refusal::WrongQuestion.into()),
        };
        let ruling = game.actors.resign(seat).await;
        self.advance(ruling).await
    }

    async fn advance(&mut self, ruling: Result<Result<Report, Refusal>, Breakdown>) -> Answered {
        let Report { entries, decisions, table, .. } = self.unless_broken(ruling).await??;
        let saving = self.keep(decisions, &table).await?;
        Event::Advanced { entries, table: Box::new(table), saving }.publish(&self.events);
        Ok(())
    }

    /// Makes a step durable. Only then may it be shown.
    async fn keep(&mut self, decisions: Vec<Decision>, table: &Table) -> Answered<Saving> {
        let game = self.game()?;
        game.prompt = table.prompt;
        if table.prompt.is_none() {
            self.just_played =
                Some((game.actors.setup().clone(), game.actors.decisions().to_vec()));
        }
        self.save(Some(Progress { decisions, resigned: table.resigned })).await
    }

    async fn save(&mut self, progress: Option<Progress>) -> Answered<Saving> {
        let game = self.game.as_mut().ok_or(Refusal::GameOver)?;
        let saving = match &game.saving {
            Some(Saving::Off) => Saving::Off,
            Some(saved @ Saving::Saved(_)) if progress.is_none() => saved.clone(),
            _ => self
                .disk
                .save(progress.unwrap_or_default())
                .await
                .map_or_else(Saving::Failing, Saving::Saved),
        };
        match &saving {
            Saving::Saved(id) => {
                game.id = Some(id.clone());
                if game.prompt.is_none() {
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
        let prompt = running.prompt.ok_or(Refusal::GameOver)?;
        let level = running.players[prompt.seat].computer.ok_or(Refusal::NotYourTurn)?;
        let seed = running.actors.setup().seed;
        let snapshot = self.view(prompt.seat).await?;
        Ok(ComputersTurn { game: self.games_begun, prompt, level, snapshot, seed })
    }

    async fn view(&mut self, seat: Seat) -> Answered<Snapshot> {
        let snapshot = self.game()?.actors.view(seat).await;
        self.unless_broken(snapshot).await
    }

    async fn delete(&mut self, id: GameId) -> Answered {
        if self.game.as_ref().is_some_and(|game| game.id.as_ref() == Some(&id)) {
            self.leave().await;
        }
        self.disk.delete(id).await.map_err(Error::Undeleted)
    }

    fn game(&mut self) -> Result<&mut Running, Refusal> {
        self.game.as_mut().ok_or(Refusal::GameOver)
    }

    /// Leaves a game that has broken down, and tells everybody.
    async fn unless_broken<T>(&mut self, outcome: Result<T, Breakdown>) -> Answered<T> {
        let cause = match outcome {
            Ok(answer) => return Ok(answer),
            Err(cause) => cause,
        };
        let error = Error::Broken { cause, is_saved: self.game()?.id.is_some() };
        self.leave().await;
        Event::Broke(error.clone()).publish(&self.events);
        Err(error)
    }
}

impl Running {
    /// The pending prompt, if `decision` names it and it is a person's to answer.
    fn persons_turn(&self, decision: u32) -> Result<Prompt, Refusal> {
        match self.prompt {
            None => Err(Refusal::GameOver),
            Some(prompt) if prompt.decision != decision => Err(Refusal::Stale),
            Some(prompt) if self.players[prompt.seat].computer.is_some() => {
                Err(Refusal::NotYourTurn)
            }
            Some(prompt) => Ok(prompt),
        }
    }
}
