//! The deck actor, which puts a `Deck` behind a mailbox and logs each request.

use omg_actor::{Actor, Mailbox, Reply, Stopped, Stopwatch, Switch};
use omg_model::{Assistant, Cards, Piles, Seat};
use tracing::{debug, trace};

use crate::{Deck, Draw, Opening, Purpose};

/// A handle on a [`Deck`] that runs as an actor. Each async method sends a message that calls the
/// [`Deck`] method of the same name.
#[derive(Clone, Debug)]
pub struct DeckActor(Mailbox<Manager>);

struct Manager(Deck);

enum Message {
    Open(Reply<Opening>),
    Draw(Purpose, Reply<Draw>),
    Discard(Cards, Reply<Piles>),
    NextAssistant(Reply<Option<Assistant>>),
}

impl Actor for Manager {
    const NAME: &str = "deck";
    type Message = Message;

    fn label(message: &Message) -> &'static str {
        match message {
            Message::Open(_) => "open",
            Message::Draw(..) => "draw",
            Message::Discard(..) => "discard",
            Message::NextAssistant(_) => "next assistant",
        }
    }

    async fn handle(&mut self, message: Message) {
        let watch = Stopwatch::start();
        match message {
            Message::Open(reply) => {
                let opening = self.0.open();
                let first = opening.first.name();
                let draw_pile = opening.piles.draw;
                debug!(first, draw_pile, took_us = watch.micros(), "open");
                for seat in Seat::ALL {
                    trace!(seat = seat.name(), hand = self.names(opening.hands[seat]), "dealt");
                }
                reply.send(opening);
            }
            Message::Draw(purpose, reply) => {
                let draw = self.0.draw(purpose);
                debug!(
                    got = if draw.card.is_some() { "a card" } else { "nothing" },
                    reshuffled = (draw.recycled > 0).then_some(draw.recycled),
                    draw_pile = draw.piles.draw,
                    discards = draw.piles.discard,
                    took_us = watch.micros(),
                    "draw"
                );
                trace!(card = draw.card.map(|card| self.names(Cards::of(card))), "drawn");
                reply.send(draw);
            }
            Message::Discard(cards, reply) => {
                let piles = self.0.discard(cards);
                debug!(
                    cards = cards.len(),
                    discards = piles.discard,
                    took_us = watch.micros(),
                    "discard"
                );
                trace!(cards = self.names(cards), "discarded");
                reply.send(piles);
            }
            Message::NextAssistant(reply) => {
                let next = self.0.next_assistant();
                let (cost, vp) = next.map(|assistant| (assistant.cost, assistant.vp)).unzip();
                let got = if next.is_some() { "an assistant" } else { "nothing" };
                debug!(got, cost, vp, took_us = watch.micros(), "next assistant");
                reply.send(next);
            }
        }
    }
}

impl Manager {
    fn names(&self, cards: Cards) -> String {
        omg_words::name::cards(self.0.cards().faces(cards))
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

    pub async fn draw(&self, purpose: Purpose) -> Result<Draw, Stopped> {
        self.0.ask(|reply| Message::Draw(purpose, reply)).await
    }

    pub async fn discard(&self, cards: Cards) -> Result<Piles, Stopped> {
        self.0.ask(|reply| Message::Discard(cards, reply)).await
    }

    pub async fn next_assistant(&self) -> Result<Option<Assistant>, Stopped> {
        self.0.ask(Message::NextAssistant).await
    }
}
