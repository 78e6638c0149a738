//! The turn actor, which runs the turn flow and calls the other four actors.

use omg_actor::{Actor, Mailbox, Reply, Stopped, Stopwatch, Switch};
use omg_model::{Answer, Command, Query, Refusal, Seat, Setup, Snapshot};

use crate::flow::Flow;
use crate::wiring::Actors;
use crate::{Report, trace};

/// The turn actor's answer or refusal. The outer error means that one of the five actors stopped.
type Ruling<T> = Result<Result<T, Refusal>, Stopped>;

/// A handle on a game that five actors run. The actors end when the last handle is dropped.
///
/// Once a call has failed with [`Stopped`], a step may be half done, so every later call fails too.
/// Nothing from that step was reported. To recover, spawn new actors and replay the decisions that
/// were reported.
#[derive(Clone, Debug)]
pub struct TurnActor {
    mailbox: Mailbox<Manager>,
    switches: Vec<Switch>,
    game: u32,
}

struct Manager {
    flow: Flow<Actors>,
    begun: bool,
    broken: Option<Stopped>,
}

enum Message {
    Begin(Vec<Command>, Reply<Ruling<Report>>),
    Play(Command, Reply<Ruling<Report>>),
    Resign(Seat, Reply<Ruling<Report>>),
    Consult(u32, Query, Reply<Ruling<Answer>>),
    View(Seat, Reply<Result<Snapshot, Stopped>>),
}

impl Actor for Manager {
    const NAME: &str = "turn";
    type Message = Message;

    fn label(message: &Message) -> &'static str {
        match message {
            Message::Begin(..) => "begin",
            Message::Play(..) => "play",
            Message::Resign(..) => "resign",
            Message::Consult(..) => "consult",
            Message::View(..) => "view",
        }
    }

    async fn handle(&mut self, message: Message) {
        let ask = Self::label(&message);
        let watch = Stopwatch::start();
        let (seat, is_replayed) = match &message {
            Message::Begin(decisions, _) => (None, !decisions.is_empty()),
            Message::Play(Command { seat, .. }, _)
            | Message::Resign(seat, _)
            | Message::View(seat, _) => (Some(*seat), false),
            Message::Consult(..) => (self.flow.table.prompt.map(|prompt| prompt.seat), false),
        };
        self.flow.collaborators.game_span.open(seat, is_replayed);
        self.flow.collaborators.resolver.set_secret(matches!(message, Message::Consult(..)));
        match message {
            Message::Begin(decisions, reply) => {
                let ruling = self.begin(&decisions).await;
                reply.send(self.publish(ask, watch, ruling));
            }
            Message::Play(command, reply) => {
                let ruling = self.play(&command).await;
                reply.send(self.publish(ask, watch, ruling));
            }
            Message::Resign(seat, reply) => {
                let ruling = self.resign(seat).await;
                reply.send(self.publish(ask, watch, ruling));
            }
            Message::Consult(decision, query, reply) => {
                let ruling = self.consult(decision, &query).await;
                reply.send(self.traced(ask, watch, ruling));
            }
            Message::View(seat, reply) => {
                let _ = self.traced(ask, watch, self.whole().map(Ok));
                reply.send(self.whole().map(|()| self.flow.view(seat).snapshot()));
            }
        }
    }
}

impl Manager {
    fn whole(&self) -> Result<(), Stopped> {
        self.broken.map_or(Ok(()), Err)
    }

    async fn begin(&mut self, decisions: &[Command]) -> Ruling<()> {
        if std::mem::replace(&mut self.begun, true) {
            return Ok(Err(Refusal::Stale));
        }
        self.flow.begin().await?;
        for command in decisions {
            self.note(command);
            if let Err(refusal) = self.flow.apply(command).await? {
                return Ok(Err(refusal));
            }
        }
        self.flow.collaborators.game_span.open(None, false);
        self.flow.settle().await.map(Ok)
    }

    async fn play(&mut self, command: &Command) -> Ruling<()> {
        self.whole()?;
        self.note(command);
        self.flow.play(command).await
    }

    async fn resign(&mut self, seat: Seat) -> Ruling<()> {
        self.whole()?;
        self.flow.resign(seat).await
    }

    async fn consult(&self, decision: u32, query: &Query) -> Ruling<Answer> {
        self.whole()?;
        self.flow.consult(decision, query).await
    }

    fn note(&mut self, Command { seat, action, .. }: &Command) {
        self.flow.collaborators.game_span.set_seat(Some(*seat));
        let game_span = self.flow.collaborators.game_span.span();
        game_span.in_scope(|| trace::decision(&self.flow.view(*seat), action));
    }

    /// Turns a ruling into a report. Events are reported only once their whole step has succeeded.
    fn publish(&mut self, ask: &str, watch: Stopwatch, ruling: Ruling<()>) -> Ruling<Report> {
        let verdict =
            self.traced(ask, watch, ruling).inspect_err(|&stopped| self.broken = Some(stopped))?;
        Ok(verdict.map(|()| self.flow.take_report()))
    }

    /// Logs the outcome of a message.
    fn traced<T>(&mut self, ask: &str, watch: Stopwatch, ruling: Ruling<T>) -> Ruling<T> {
        self.flow.collaborators.game_span.span().in_scope(|| match &ruling {
            Ok(verdict) => {
                trace::answered(ask, verdict.as_ref().err().copied(), &self.flow.table, watch)
            }
            Err(stopped) => tracing::warn!(ask, stopped = stopped.actor, "broke off"),
        });
        self.flow.collaborators.game_span.close();
        ruling
    }
}

impl TurnActor {
    /// Spawns the five actors on the current tokio runtime. Nothing is dealt until [`Self::begin`].
    pub fn spawn(setup: &Setup) -> Self {
        let collaborators = Actors::spawn(setup);
        let mut switches = collaborators.switches().to_vec();
        let game = collaborators.game_span.game;
        let flow = Flow::new(setup, collaborators).logged();
        let mailbox = Mailbox::spawn(Manager { flow, begun: false, broken: None });
        switches.push(mailbox.switch());
        Self { mailbox, switches, game }
    }

    /// The number that identifies this game in the log.
    pub fn game(&self) -> u32 {
        self.game
    }

    /// The switches of the deck, market, resolver, scorer and turn actors.
    pub fn switches(&self) -> &[Switch] {
        &self.switches
    }

    /// Deals the game, replays the `decisions` of a saved game (none for a new game), and reports
    /// everything that happened.
    pub async fn begin(&self, decisions: Vec<Command>) -> Ruling<Report> {
        self.mailbox.ask(|reply| Message::Begin(decisions, reply)).await?
    }

    /// Like [`Game::play`](crate::Game::play), but also reports what happened.
    pub async fn play(&self, command: Command) -> Ruling<Report> {
        self.mailbox.ask(|reply| Message::Play(command, reply)).await?
    }

    /// Like [`Game::resign`](crate::Game::resign), but also reports what happened.
    pub async fn resign(&self, seat: Seat) -> Ruling<Report> {
        self.mailbox.ask(|reply| Message::Resign(seat, reply)).await?
    }

    /// Answers a player's query, like [`Game::consult`](crate::Game::consult).
    pub async fn consult(&self, decision: u32, query: Query) -> Ruling<Answer> {
        self.mailbox.ask(|reply| Message::Consult(decision, query, reply)).await?
    }

    /// Everything that one player knows, including their secrets, which no event or table holds.
    pub async fn view(&self, seat: Seat) -> Result<Snapshot, Stopped> {
        self.mailbox.ask(|reply| Message::View(seat, reply)).await?
    }
}
