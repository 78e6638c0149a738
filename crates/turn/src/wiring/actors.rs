//! Connects the turn flow to the deck, market, resolver and scorer actors.

use omg_actor::{Stopped, Switch};
use omg_deck::{Deck, DeckActor, Draw, Opening, Purpose};
use omg_market::{Market, MarketActor, Reveal};
use omg_model::{
    Account, Assistant, BySeat, Card, Cards, Entry, Goods, Piles, Position, Refusal, Results, Row,
    Seat, Setup, Site, Step,
};
use omg_production::{Line, ResolverActor, Spare};
use omg_scorer::{Scorer, ScorerActor};
use tracing::Instrument;

use crate::collaborators::{Call, Collaborators};
use crate::trace::{GameSpan, story};

/// The collaborators as actors. Each message to them is traced inside the [`GameSpan`]'s span.
pub(crate) struct Actors {
    deck: DeckActor,
    market: MarketActor,
    pub(crate) resolver: ResolverActor,
    scorer: ScorerActor,
    pub(crate) game_span: GameSpan,
}

impl Actors {
    pub(crate) fn spawn(setup: &Setup) -> Self {
        Self {
            deck: DeckActor::spawn(Deck::new(setup)),
            market: MarketActor::spawn(Market::new(setup.rules(), setup.seed, &[])),
            resolver: ResolverActor::spawn(),
            scorer: ScorerActor::spawn(Scorer::default()),
            game_span: GameSpan::new(),
        }
    }

    pub(crate) fn switches(&self) -> [Switch; 4] {
        [self.deck.switch(), self.market.switch(), self.resolver.switch(), self.scorer.switch()]
    }
}

impl Collaborators for Actors {
    type Failure = Stopped;

    fn open(&mut self) -> impl Call<Opening, Self> {
        self.deck.open().instrument(self.game_span.span())
    }

    fn draw(&mut self, purpose: Purpose) -> impl Call<Draw, Self> {
        self.deck.draw(purpose).instrument(self.game_span.span())
    }

    fn discard(&mut self, cards: Cards) -> impl Call<Piles, Self> {
        self.deck.discard(cards).instrument(self.game_span.span())
    }

    fn next_assistant(&mut self) -> impl Call<Option<Assistant>, Self> {
        self.deck.next_assistant().instrument(self.game_span.span())
    }

    fn reveal(&mut self, card: &Card, row: Row) -> impl Call<Reveal, Self> {
        self.market.reveal(*card, row).instrument(self.game_span.span())
    }

    fn clear_market(&mut self) -> impl Call<Cards, Self> {
        self.market.clear().instrument(self.game_span.span())
    }

    fn resolve(&self, position: &Position, line: &mut Line) -> impl Call<(), Self> {
        async { self.resolver.resolve(position).await.map(|best| *line = best) }
            .instrument(self.game_span.span())
    }

    fn account(
        &self,
        position: &Position,
        steps: &[Step],
    ) -> impl Call<Result<Account, Refusal>, Self> {
        self.resolver.account(position, steps).instrument(self.game_span.span())
    }

    fn pay(&self, purse: &Goods, cost: u8, spare: Spare) -> impl Call<Option<Goods>, Self> {
        self.resolver.pay(purse, cost, spare).instrument(self.game_span.span())
    }

    fn tally(&mut self, sites: BySeat<&Site>, earned: BySeat<u32>) -> impl Call<(), Self> {
        self.scorer.tally(sites, earned).instrument(self.game_span.span())
    }

    fn results(&self) -> impl Call<Results, Self> {
        self.scorer.results().instrument(self.game_span.span())
    }

    fn set_seat(&mut self, seat: Option<Seat>) {
        self.game_span.set_seat(seat);
    }

    fn witness(&mut self, entry: &Entry) {
        self.game_span.update_round_and_phase(entry);
        self.game_span.span().in_scope(|| story::log(entry));
    }
}
