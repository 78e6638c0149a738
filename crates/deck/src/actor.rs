use omg_actor::{Actor, Mailbox, Reply, Stopped, Switch};
use omg_model::{Assistant, Cards, Piles};

use crate::{Deck, Draw, Opening};

/// A handle on a [`Deck`] that runs as an actor. Each method is the deck's own, sent as a message.
#[derive(Clone, Debug)]
pub struct DeckActor(Mailbox<Manager>);

struct Manager(Deck);

enum Message {
    Open(Reply<Opening>),
    Draw(Reply<Draw>),
    Discard(Cards, Reply<Piles>),
    NextAssistant(Reply<Option<Assistant>>),
}

impl Actor for Manager {
    const NAME: &str = "deck";
    type Message = Message;

    fn label(message: &Message) -> &'static str {
        match message {
            Message::Open(_) => "open",
            Message::Draw(_) => "draw",
            Message::Discard(..) => "discard",
            Message::NextAssistant(_) => "next assistant",
        }
    }

    async fn handle(&mut self, message: Message) {
        match message {
            Message::Open(reply) => reply.send(self.0.open()),
            Message::Draw(reply) => reply.send(self.0.draw()),
            Message::Discard(cards, reply) => reply.send(self.0.discard(cards)),
            Message::NextAssistant(reply) => reply.send(self.0.next_assistant()),
        }
    }
}

impl DeckActor {
    pub fn spawn(deck: Deck) -> Self {
        Self(Mailbox::spawn(Manager(deck)))
    }

    pub fn switch(&self) -> Switch {
        self.0.switch()
    }

    pub async fn open(&self) -> Result<Opening, Stopped> {
        self.0.ask(Message::Open).await
    }

    pub async fn draw(&self) -> Result<Draw, Stopped> {
        self.0.ask(Message::Draw).await
    }

    pub async fn discard(&self, cards: Cards) -> Result<Piles, Stopped> {
        self.0.ask(|reply| Message::Discard(cards, reply)).await
    }

    pub async fn next_assistant(&self) -> Result<Option<Assistant>, Stopped> {
        self.0.ask(Message::NextAssistant).await
    }
}
