//! The trait through which the turn flow calls its four collaborators: the deck, the market, the
//! resolver and the scorer.

use omg_deck::{Draw, Opening, Purpose};
use omg_market::Reveal;
use omg_model::{
    Account, Assistant, BySeat, Card, Cards, Entry, Goods, Piles, Position, Refusal, Results, Row,
    Seat, Site, Step,
};
use omg_production::{Line, Spare};

/// The future that a call to a collaborator returns.
pub(crate) trait Call<T, C: Collaborators + ?Sized>:
    Future<Output = Result<T, C::Failure>> + Send
{
}

impl<T, C: Collaborators + ?Sized, F: Future<Output = Result<T, C::Failure>> + Send> Call<T, C>
    for F
{
}

/// The calls that the turn flow makes to the deck, the market, the resolver and the scorer.
pub(crate) trait Collaborators: Send + Sync {
    /// How a collaborator can fail to answer.
    type Failure: Send;

    fn open(&mut self) -> impl Call<Opening, Self>;
    fn draw(&mut self, purpose: Purpose) -> impl Call<Draw, Self>;
    fn discard(&mut self, cards: Cards) -> impl Call<Piles, Self>;
    fn next_assistant(&mut self) -> impl Call<Option<Assistant>, Self>;

    fn reveal(&mut self, card: &Card, row: Row) -> impl Call<Reveal, Self>;
    fn clear_market(&mut self) -> impl Call<Cards, Self>;

    /// Writes the best line for `position` into `line`, which must be empty.
    fn resolve(&self, position: &Position, line: &mut Line) -> impl Call<(), Self>;
    fn account(
        &self,
        position: &Position,
        steps: &[Step],
    ) -> impl Call<Result<Account, Refusal>, Self>;
    fn pay(&self, purse: &Goods, cost: u8, spare: Spare) -> impl Call<Option<Goods>, Self>;

    fn tally(&mut self, sites: BySeat<&Site>, earned: BySeat<u32>) -> impl Call<(), Self>;
    fn results(&self) -> impl Call<Results, Self>;

    /// Says which player, if any, the following calls are for. Only tracing uses this.
    #[inline]
    fn set_seat(&mut self, _seat: Option<Seat>) {}

    /// Receives each entry as it is added to the game's log.
    fn witness(&mut self, _entry: &Entry) {}
}
