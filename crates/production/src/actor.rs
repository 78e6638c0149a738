//! The resolver actor, which puts this crate's functions behind a mailbox and logs each answer.

use omg_actor::{Actor, Mailbox, Reply, Stopped, Stopwatch, Switch};
use omg_model::{Account, Goods, Position, Refusal, Step, Steps};

use crate::reasons::{self, Audience};
use crate::{Line, Spare};

/// A handle on the resolver running as an actor. Each async method sends a message that calls this
/// crate's function of the same name.
#[derive(Clone, Debug)]
pub struct ResolverActor(Mailbox<Resolver>, Audience);

struct Resolver;

enum Message {
    Resolve(Position, Reply<Line>),
    Account(Position, Steps, Reply<Result<Account, Refusal>>),
    Pay { purse: Goods, cost: u8, spare: Spare, reply: Reply<Option<Goods>> },
}

impl Actor for Resolver {
    const NAME: &str = "resolver";
    type Message = (Message, Audience);

    fn label((message, _): &Self::Message) -> &'static str {
        match message {
            Message::Resolve(..) => "resolve",
            Message::Account(..) => "account",
            Message::Pay { .. } => "pay",
        }
    }

    fn is_secret((_, audience): &Self::Message) -> bool {
        *audience == Audience::OnePlayer
    }

    async fn handle(&mut self, (message, audience): Self::Message) {
        let watch = Stopwatch::start();
        match message {
            Message::Resolve(position, reply) => {
                let line = crate::resolve(&position);
                reasons::production("resolve", &position, Ok(&line.account), audience, watch);
                reply.send(line);
            }
            Message::Account(position, steps, reply) => {
                let account = crate::account(&position, &steps);
                reasons::production("account", &position, account.as_ref(), audience, watch);
                reply.send(account);
            }
            Message::Pay { purse, cost, spare, reply } => {
                let payment = crate::pay(&purse, cost, spare);
                reasons::payment(&purse, cost, payment.as_ref(), audience, watch);
                reply.send(payment);
            }
        }
    }
}

impl ResolverActor {
    pub fn spawn() -> Self {
        Self(Mailbox::spawn(Resolver), Audience::Everybody)
    }

    /// Sets whether the following requests are one player's secret. Secret requests and their
    /// answers are logged only at `trace`.
    pub fn set_secret(&mut self, is_secret: bool) {
        self.1 = if is_secret { Audience::OnePlayer } else { Audience::Everybody };
    }

    pub fn switch(&self) -> Switch {
        self.0.switch()
    }

    pub async fn resolve(&self, position: &Position) -> Result<Line, Stopped> {
        self.0.ask(|reply| (Message::Resolve(position.clone(), reply), self.1)).await
    }

    pub async fn account(
        &self,
        position: &Position,
        steps: &[Step],
    ) -> Result<Result<Account, Refusal>, Stopped> {
        self.0.ask(|reply| (Message::Account(position.clone(), steps.into(), reply), self.1)).await
    }

    pub async fn pay(
        &self,
        purse: &Goods,
        cost: u8,
        spare: Spare,
    ) -> Result<Option<Goods>, Stopped> {
        self.0.ask(|reply| (Message::Pay { purse: *purse, cost, spare, reply }, self.1)).await
    }
}
