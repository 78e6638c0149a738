use omg_actor::{Actor, Mailbox, Reply, Stopped, Switch};
use omg_model::{Card, Cards, Row};

use crate::{Market, Reveal};

/// A handle on a [`Market`] that runs as an actor. Each method is the market's own, sent as a message.
#[derive(Clone, Debug)]
pub struct MarketActor(Mailbox<Stall>);

struct Stall(Market);

enum Message {
    Reveal(Card, Row, Reply<Reveal>),
    Clear(Reply<Cards>),
}

impl Actor for Stall {
    const NAME: &str = "market";
    type Message = Message;

    fn label(message: &Message) -> &'static str {
        match message {
            Message::Reveal(..) => "reveal",
            Message::Clear(_) => "clear",
        }
    }

    async fn handle(&mut self, message: Message) {
        match message {
            Message::Reveal(card, row, reply) => reply.send(self.0.reveal(card, row)),
            Message::Clear(reply) => reply.send(self.0.clear()),
        }
    }
}

impl MarketActor {
    pub fn spawn(market: Market) -> Self {
        Self(Mailbox::spawn(Stall(market)))
    }

    pub fn switch(&self) -> Switch {
        self.0.switch()
    }

    pub async fn reveal(&self, card: Card, row: Row) -> Result<Reveal, Stopped> {
        self.0.ask(|reply| Message::Reveal(card, row, reply)).await
    }

    pub async fn clear(&self) -> Result<Cards, Stopped> {
        self.0.ask(Message::Clear).await
    }
}
