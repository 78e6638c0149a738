use omg_actor::{Actor, Mailbox, Reply, Stopped, Switch};
use omg_model::{Answer, Command, Query, Refusal, Seat, Setup, Snapshot};
use tracing::{Span, trace};

use crate::Report;
use crate::flow::Flow;
use crate::wiring::Actors;

/// The turn manager's answer, unless one of the five actors has stopped.
type Ruling<T> = Result<Result<T, Refusal>, Stopped>;

/// A handle on a game played by five actors. They all end when its last clone is dropped.
///
/// Once any call has failed with [`Stopped`], a step may be half done, so every later call fails
/// too. Nothing of that step was reported: start again from the decisions that were.
#[derive(Clone, Debug)]
pub struct TurnActor {
    mailbox: Mailbox<Manager>,
    switches: Vec<Switch>,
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

    /// One message can run through several phases, so the collaborators hold its span and can end it early.
    fn span(&mut self, message: &Message, _sender: Span) -> Span {
        self.flow.collaborators.message =
            Self::span_under(&self.flow.collaborators.phase(), message);
        Span::none()
    }

    async fn handle(&mut self, message: Message) {
        match message {
            Message::Begin(decisions, reply) => {
                let ruling = self.begin(&decisions).await;
                reply.send(self.publish(ruling));
            }
            Message::Play(command, reply) => {
                let ruling = self.play(&command).await;
                reply.send(self.publish(ruling));
            }
            Message::Resign(seat, reply) => {
                let ruling = self.resign(seat).await;
                reply.send(self.publish(ruling));
            }
            Message::Consult(decision, query, reply) => {
                reply.send(self.consult(decision, &query).await)
            }
            Message::View(seat, reply) => {
                reply.send(self.whole().map(|()| self.flow.view(seat).snapshot()))
            }
        }
        self.flow.collaborators.message = Span::none();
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
            trace!(parent: &self.flow.collaborators.phase(), ?command, "replaying");
            if let Err(refusal) = self.flow.apply(command).await? {
                return Ok(Err(refusal));
            }
        }
        self.flow.settle().await.map(Ok)
    }

    async fn play(&mut self, command: &Command) -> Ruling<()> {
        self.whole()?;
        trace!(parent: &self.flow.collaborators.phase(), ?command, "playing");
        let verdict = self.flow.play(command).await?;
        if let Err(refusal) = &verdict {
            trace!(parent: &self.flow.collaborators.phase(), %refusal, "refused");
        }
        Ok(verdict)
    }

    async fn resign(&mut self, seat: Seat) -> Ruling<()> {
        self.whole()?;
        self.flow.resign(seat).await
    }

    async fn consult(&self, decision: u32, query: &Query) -> Ruling<Answer> {
        self.whole()?;
        self.flow.consult(decision, query).await
    }

    /// Events are published only once their whole step has succeeded.
    fn publish(&mut self, ruling: Ruling<()>) -> Ruling<Report> {
        let verdict = ruling.inspect_err(|&stopped| self.broken = Some(stopped))?;
        Ok(verdict.map(|()| self.flow.take_report()))
    }
}

impl TurnActor {
    /// Spawns the five actors on the current tokio runtime. Nothing is dealt until [`Self::begin`].
    pub fn spawn(setup: &Setup) -> Self {
        let collaborators = Actors::spawn(setup);
        let mut switches = collaborators.switches().to_vec();
        let flow = Flow::new(setup, collaborators).logged();
        let mailbox = Mailbox::spawn(Manager { flow, begun: false, broken: None });
        switches.push(mailbox.switch());
        Self { mailbox, switches }
    }

    /// The switches of the deck, market, resolver, scorer and turn actors.
    pub fn switches(&self) -> &[Switch] {
        &self.switches
    }

    /// Deals, replays the `decisions` of a saved game (none for a new one), and reports it all.
    pub async fn begin(&self, decisions: Vec<Command>) -> Ruling<Report> {
        self.mailbox.ask(|reply| Message::Begin(decisions, reply)).await?
    }

    /// As [`Game::play`](crate::Game::play), with a report of what came of it.
    pub async fn play(&self, command: Command) -> Ruling<Report> {
        self.mailbox.ask(|reply| Message::Play(command, reply)).await?
    }

    /// As `Game::resign`; not part of the stable API.
    #[doc(hidden)]
    pub async fn resign(&self, seat: Seat) -> Ruling<Report> {
        self.mailbox.ask(|reply| Message::Resign(seat, reply)).await?
    }

    /// As [`Game::consult`](crate::Game::consult).
    pub async fn consult(&self, decision: u32, query: Query) -> Ruling<Answer> {
        self.mailbox.ask(|reply| Message::Consult(decision, query, reply)).await?
    }

    /// All that one player knows. This is the only way out for a secret.
    pub async fn view(&self, seat: Seat) -> Result<Snapshot, Stopped> {
        self.mailbox.ask(|reply| Message::View(seat, reply)).await?
    }
}
