//! The market actor, which puts a `Market` behind a mailbox and logs each request.

use omg_actor::{Actor, Mailbox, Reply, Stopped, Stopwatch, Switch};
use omg_model::{Card, Cards, Row};
use tracing::debug;

use crate::{Market, Reveal};

/// A handle on a [`Market`] that runs as an actor. Each async method sends a message that calls the
/// [`Market`] method of the same name.
#[derive(Clone, Debug)]
pub struct MarketActor(Mailbox<MarketState>);

struct MarketState(Market);

enum Message {
    Reveal(Card, Row, Reply<Reveal>),
    Clear(Reply<Cards>),
}

impl Actor for MarketState {
    const NAME: &str = "market";
    type Message = Message;

    fn label(message: &Message) -> &'static str {
        match message {
            Message::Reveal(..) => "reveal",
            Message::Clear(_) => "clear",
        }
    }

    async fn handle(&mut self, message: Message) {
        let watch = Stopwatch::start();
        match message {
            Message::Reveal(card, row, reply) => {
                let reveal = self.0.reveal(card, row);
                debug!(
                    row = if row == Row::Sunrise { "sunrise" } else { "sunset" },
                    card = card.resource().map(omg_words::name::resource),
                    half_sun = reveal.sun,
                    closes_row = reveal.closes_row,
                    took_us = watch.micros(),
                    "reveal"
                );
                reply.send(reveal);
            }
            Message::Clear(reply) => {
                let cards = self.0.clear();
                debug!(cards = cards.len(), took_us = watch.micros(), "clear");
                reply.send(cards);
            }
        }
    }
}

impl MarketActor {
    pub fn spawn(market: Market) -> Self {
        Self(Mailbox::spawn(MarketState(market)))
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
