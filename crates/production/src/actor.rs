use omg_actor::{Actor, Mailbox, Reply, Stopped, Switch};
use omg_model::{Account, GoodKinds, Goods, Position, Refusal, Step, Steps};

use crate::Line;

/// A handle on the resolver running as an actor. Each method is this crate's function of that name.
#[derive(Clone, Debug)]
pub struct ResolverActor(Mailbox<Resolver>);

struct Resolver;

enum Message {
    Resolve(Position, Reply<Line>),
    Account(Position, Steps, Reply<Result<Account, Refusal>>),
    Pay { purse: Goods, cost: u8, useful: GoodKinds, reply: Reply<Option<Goods>> },
}

impl Actor for Resolver {
    const NAME: &str = "resolver";
    type Message = Message;

    fn label(message: &Message) -> &'static str {
        match message {
            Message::Resolve(..) => "resolve",
            Message::Account(..) => "account",
            Message::Pay { .. } => "pay",
        }
    }

    async fn handle(&mut self, message: Message) {
        match message {
            Message::Resolve(position, reply) => {
                let line = crate::resolve(&position);
                // The position holds the hand, so it stays below the debug level.
                tracing::trace!(?position, steps = ?line.steps, "resolved");
                reply.send(line);
            }
            Message::Account(position, steps, reply) => {
                tracing::trace!(?position, ?steps, "checking a line");
                reply.send(crate::account(&position, &steps));
            }
            Message::Pay { purse, cost, useful, reply } => {
                reply.send(crate::pay(&purse, cost, useful))
            }
        }
    }
}

impl ResolverActor {
    pub fn spawn() -> Self {
        Self(Mailbox::spawn(Resolver))
    }

    pub fn switch(&self) -> Switch {
        self.0.switch()
    }

    pub async fn resolve(&self, position: &Position) -> Result<Line, Stopped> {
        self.0.ask(|reply| Message::Resolve(position.clone(), reply)).await
    }

    pub async fn account(
        &self,
        position: &Position,
        steps: &[Step],
    ) -> Result<Result<Account, Refusal>, Stopped> {
        self.0.ask(|reply| Message::Account(position.clone(), steps.into(), reply)).await
    }

    pub async fn pay(
        &self,
        purse: &Goods,
        cost: u8,
        useful: GoodKinds,
    ) -> Result<Option<Goods>, Stopped> {
        self.0.ask(|reply| Message::Pay { purse: *purse, cost, useful, reply }).await
    }
}
