use omg_actor::{Stopped, Switch};
use omg_deck::{Deck, DeckActor, Draw, Opening};
use omg_market::{Market, MarketActor, Reveal};
use omg_model::{
    Account, Assistant, BySeat, Card, Cards, Entry, Event, GoodKinds, Goods, Phase, Piles,
    Position, Refusal, Results, Row, Setup, Site, Step,
};
use omg_production::{Line, ResolverActor};
use omg_scorer::{Scorer, ScorerActor};
use tracing::{Instrument, Span, debug, info_span};

use crate::collaborators::{Call, Collaborators};

/// The collaborators as actors, each message traced under game > round > phase.
pub(crate) struct Actors {
    deck: DeckActor,
    market: MarketActor,
    resolver: ResolverActor,
    scorer: ScorerActor,
    // Innermost first, so that they close in order.
    /// The message that the turn manager is handling, until its phase ends.
    pub(crate) message: Span,
    phase: Span,
    round: Span,
    game: Span,
}

impl Actors {
    pub(crate) fn spawn(setup: &Setup) -> Self {
        let game = info_span!(parent: None, "game", rules = setup.rule_set.name());
        let round = info_span!(parent: &game, "round", number = 0);
        Self {
            deck: DeckActor::spawn(Deck::new(setup)),
            market: MarketActor::spawn(Market::under(setup.rules(), setup.seed, &[])),
            resolver: ResolverActor::spawn(),
            scorer: ScorerActor::spawn(Scorer::default()),
            message: Span::none(),
            phase: info_span!(parent: &round, "phase", name = ?Phase::GameStart),
            round,
            game,
        }
    }

    pub(crate) fn switches(&self) -> [Switch; 4] {
        [self.deck.switch(), self.market.switch(), self.resolver.switch(), self.scorer.switch()]
    }

    pub(crate) fn phase(&self) -> Span {
        self.phase.clone()
    }

    /// A timeline can nest spans only if each ends before the next begins.
    fn end_phase(&mut self) {
        self.message = Span::none();
        self.phase = Span::none();
    }
}

impl Collaborators for Actors {
    type Failure = Stopped;

    fn open(&mut self) -> impl Call<Opening, Self> {
        self.deck.open().instrument(self.phase())
    }

    fn draw(&mut self) -> impl Call<Draw, Self> {
        self.deck.draw().instrument(self.phase())
    }

    fn discard(&mut self, cards: Cards) -> impl Call<Piles, Self> {
        self.deck.discard(cards).instrument(self.phase())
    }

    fn next_assistant(&mut self) -> impl Call<Option<Assistant>, Self> {
        self.deck.next_assistant().instrument(self.phase())
    }

    fn reveal(&mut self, card: &Card, row: Row) -> impl Call<Reveal, Self> {
        self.market.reveal(*card, row).instrument(self.phase())
    }

    fn clear_market(&mut self) -> impl Call<Cards, Self> {
        self.market.clear().instrument(self.phase())
    }

    fn resolve(&self, position: &Position, line: &mut Line) -> impl Call<(), Self> {
        async { self.resolver.resolve(position).await.map(|best| *line = best) }
            .instrument(self.phase())
    }

    fn account(
        &self,
        position: &Position,
        steps: &[Step],
    ) -> impl Call<Result<Account, Refusal>, Self> {
        self.resolver.account(position, steps).instrument(self.phase())
    }

    fn pay(&self, purse: &Goods, cost: u8, useful: GoodKinds) -> impl Call<Option<Goods>, Self> {
        self.resolver.pay(purse, cost, useful).instrument(self.phase())
    }

    fn tally(&mut self, sites: BySeat<&Site>, earned: BySeat<u32>) -> impl Call<(), Self> {
        self.scorer.tally(sites, earned).instrument(self.phase())
    }

    fn results(&self) -> impl Call<Results, Self> {
        self.scorer.results().instrument(self.phase())
    }

    fn witness(&mut self, entry: &Entry) {
        match &entry.event {
            Event::RoundBegan => {
                self.end_phase();
                self.round = Span::none();
                self.round = info_span!(parent: &self.game, "round", number = entry.table.round);
            }
            Event::PhaseBegan(phase) => {
                self.end_phase();
                self.phase = info_span!(parent: &self.round, "phase", name = ?phase);
            }
            event => debug!(parent: &self.phase, number = entry.number, ?event),
        }
    }
}
