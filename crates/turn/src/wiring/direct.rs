use std::convert::Infallible;
use std::future::ready;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

use omg_deck::{Deck, Draw, Opening};
use omg_market::{Market, Reveal};
use omg_model::{
    Account, Assistant, BySeat, Card, Cards, Good, Goods, Piles, Position, Refusal, Results, Row,
    Setup, Site, Step,
};
use omg_production::Line;
use omg_scorer::Scorer;

use crate::crew::{Call, Crew};

/// The collaborators' plain state, called directly.
#[derive(Clone, Debug)]
pub(crate) struct Direct {
    pub(crate) deck: Deck,
    pub(crate) market: Market,
    pub(crate) scorer: Scorer,
}

impl Direct {
    pub(crate) fn new(setup: &Setup) -> Self {
        let market = Market::new(setup.rule_set, setup.seed);
        Self { deck: Deck::new(setup), market, scorer: Scorer::default() }
    }
}

/// Runs a part of the flow over [`Direct`], which never has to wait.
#[inline]
pub(crate) fn now<T>(flow: impl Future<Output = Result<T, Infallible>>) -> T {
    match pin!(flow).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(Ok(value)) => value,
        Poll::Pending => unreachable!("every direct call is ready at once"),
    }
}

impl Crew for Direct {
    type Failure = Infallible;

    fn open(&mut self) -> impl Call<Opening, Self> {
        ready(Ok(self.deck.open()))
    }

    fn draw(&mut self) -> impl Call<Draw, Self> {
        ready(Ok(self.deck.draw()))
    }

    fn discard(&mut self, cards: Cards) -> impl Call<Piles, Self> {
        ready(Ok(self.deck.discard(cards)))
    }

    fn next_assistant(&mut self) -> impl Call<Option<Assistant>, Self> {
        ready(Ok(self.deck.next_assistant()))
    }

    fn reveal(&mut self, card: Card, row: Row) -> impl Call<Reveal, Self> {
        ready(Ok(self.market.reveal(card, row)))
    }

    fn clear_market(&mut self) -> impl Call<Cards, Self> {
        ready(Ok(self.market.clear()))
    }

    fn resolve(&self, position: &Position) -> impl Call<Line, Self> {
        ready(Ok(omg_production::resolve(position)))
    }

    fn account(
        &self,
        position: &Position,
        steps: &[Step],
    ) -> impl Call<Result<Account, Refusal>, Self> {
        ready(Ok(omg_production::account(position, steps)))
    }

    fn pay(&self, purse: &Goods, cost: u8, useful: &[Good]) -> impl Call<Option<Goods>, Self> {
        ready(Ok(omg_production::pay(purse, cost, useful)))
    }

    fn tally(&mut self, sites: BySeat<&Site>, earned: BySeat<u32>) -> impl Call<(), Self> {
        self.scorer.tally(sites, earned);
        ready(Ok(()))
    }

    fn results(&self) -> impl Call<Results, Self> {
        ready(Ok(self.scorer.results()))
    }
}
