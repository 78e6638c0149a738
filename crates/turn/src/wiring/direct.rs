//! Connects the turn flow directly to its collaborators' state, without actors or a runtime.

use std::convert::Infallible;
use std::future::{poll_fn, ready};
use std::pin::pin;
use std::task::{Context, Poll, Waker};

use omg_deck::{Deck, Draw, Opening, Purpose};
use omg_market::{Market, Reveal};
use omg_model::{
    Account, Assistant, BySeat, Card, Cards, Goods, Piles, Position, Refusal, Results, Row, Setup,
    Site, Step,
};
use omg_production::{Line, Spare};
use omg_scorer::Scorer;

use crate::collaborators::{Call, Collaborators};

/// The collaborators' plain state, called directly.
#[derive(Clone, Debug)]
pub(crate) struct Direct {
    pub(crate) deck: Deck,
    pub(crate) market: Market,
    pub(crate) scorer: Scorer,
}

impl Direct {
    pub(crate) fn new(setup: &Setup) -> Self {
        let market = Market::new(setup.rules(), setup.seed, &[]);
        Self { deck: Deck::new(setup), market, scorer: Scorer::default() }
    }
}

/// Runs a future of the turn flow to completion. One poll is enough, because a call to [`Direct`]
/// never waits.
#[inline]
pub(crate) fn now<T>(flow: impl Future<Output = Result<T, Infallible>>) -> T {
    match pin!(flow).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(Ok(value)) => value,
        Poll::Pending => unreachable!("every direct call is ready at once"),
    }
}

/// Wraps `call` in a future that is ready at once. Unlike `ready`, this makes the call only when
/// polled, so a large answer is not copied through the waiting future.
#[inline]
fn at_once<T>(mut call: impl FnMut() -> T + Send) -> impl Call<T, Direct> {
    poll_fn(move |_| Poll::Ready(Ok(call())))
}

impl Collaborators for Direct {
    type Failure = Infallible;

    fn open(&mut self) -> impl Call<Opening, Self> {
        at_once(move || self.deck.open())
    }

    #[inline(always)]
    fn draw(&mut self, purpose: Purpose) -> impl Call<Draw, Self> {
        ready(Ok(self.deck.draw(purpose)))
    }

    fn discard(&mut self, cards: Cards) -> impl Call<Piles, Self> {
        at_once(move || self.deck.discard(cards))
    }

    fn next_assistant(&mut self) -> impl Call<Option<Assistant>, Self> {
        at_once(move || self.deck.next_assistant())
    }

    #[inline(always)]
    fn reveal(&mut self, card: &Card, row: Row) -> impl Call<Reveal, Self> {
        ready(Ok(self.market.reveal(*card, row)))
    }

    fn clear_market(&mut self) -> impl Call<Cards, Self> {
        at_once(move || self.market.clear())
    }

    fn resolve(&self, position: &Position, line: &mut Line) -> impl Call<(), Self> {
        at_once(move || omg_production::resolve_into(position, line))
    }

    fn account(
        &self,
        position: &Position,
        steps: &[Step],
    ) -> impl Call<Result<Account, Refusal>, Self> {
        at_once(move || omg_production::account(position, steps))
    }

    fn pay(&self, purse: &Goods, cost: u8, spare: Spare) -> impl Call<Option<Goods>, Self> {
        at_once(move || omg_production::pay(purse, cost, spare))
    }

    fn tally(&mut self, sites: BySeat<&Site>, earned: BySeat<u32>) -> impl Call<(), Self> {
        at_once(move || self.scorer.tally(sites, earned))
    }

    fn results(&self) -> impl Call<Results, Self> {
        at_once(move || self.scorer.results())
    }
}
