//! A game that runs without actors, for searches, simulations and replays.

use omg_model::{
    Action, Answer, CardId, Command, Production, Prompt, Query, Refusal, Results, Seat, Setup,
    Stage, Table, View,
};

use crate::Report;
use crate::flow::Flow;
use crate::wiring::{Direct, now};

/// A game that calls the rules directly, without actors or a runtime. It is cheap to clone at any
/// decision.
///
/// A `Game` holds every secret and the dice, so give a player, human or computer, only a
/// [`Game::view`].
#[derive(Clone, Debug)]
pub struct Game(pub(crate) Flow<Direct>);

impl Game {
    /// A game at its first decision that keeps no log, for speed.
    pub fn new(setup: &Setup) -> Self {
        let mut game = Self(Flow::new(setup, Direct::new(setup)));
        now(game.0.begin());
        game.settle();
        game
    }

    /// A game at its first decision that keeps a log for [`Game::take_report`].
    pub fn logged(setup: &Setup) -> Self {
        let mut game = Self::for_replay(setup);
        game.settle();
        game
    }

    /// A logged game in which the resolver has decided nothing yet, for [`Game::replay`].
    pub fn for_replay(setup: &Setup) -> Self {
        let mut game = Self(Flow::new(setup, Direct::new(setup)).logged());
        now(game.0.begin());
        game
    }

    /// Applies a player's command and plays on until a player must decide again.
    ///
    /// # Errors
    /// If the command is illegal. Nothing has then changed.
    pub fn play(&mut self, command: &Command) -> Result<(), Refusal> {
        now(self.0.play(command))
    }

    /// Applies one recorded decision, whether a player or the resolver made it. The resolver does
    /// not go on to make the next decision.
    ///
    /// # Errors
    /// If the command is illegal. Nothing has then changed.
    pub fn replay(&mut self, command: &Command) -> Result<(), Refusal> {
        now(self.0.apply(command))
    }

    /// Like [`Game::replay`], but answers the pending decision without checking its number or seat.
    ///
    /// # Errors
    /// If the action is illegal. Nothing has then changed.
    pub fn answer(&mut self, action: &Action) -> Result<(), Refusal> {
        let prompt = self.prompt().ok_or(Refusal::GameOver)?;
        now(self.0.answer(prompt, action)).map_err(|refusal| *refusal)
    }

    /// Lets the resolver decide until a player must decide. Call this after replaying a record that
    /// may end just before one of the resolver's decisions.
    pub fn settle(&mut self) {
        now(self.0.settle());
    }

    /// Lets the resolver make the pending decision, if the rules leave it to the resolver. Returns
    /// whether a decision was made. If the decision is a production, `witness` is called with it.
    pub fn settle_one(&mut self, witness: &mut (dyn FnMut(&Production) + Send)) -> bool {
        now(self.0.settle_one(witness))
    }

    /// Ends the game with a loss for `seat`.
    pub fn resign(&mut self, seat: Seat) -> Result<(), Refusal> {
        now(self.0.resign(seat))
    }

    /// Answers a query from the player who must make the pending `decision`.
    ///
    /// # Errors
    /// If the plan or the edit in the query is illegal, or `decision` is not the pending one.
    pub fn consult(&self, decision: u32, query: &Query) -> Result<Answer, Refusal> {
        now(self.0.consult(decision, query))
    }

    /// The resolver's answer to a pending production, payment or discard.
    pub fn suggest(&self) -> Option<Action> {
        now(self.0.suggest(self.prompt()?))
    }

    /// The pending decision, or `None` once the game is over.
    #[inline]
    pub fn prompt(&self) -> Option<Prompt> {
        self.0.table.prompt
    }

    #[inline]
    pub fn table(&self) -> &Table {
        &self.0.table
    }

    #[inline]
    pub fn view(&self, seat: Seat) -> View<'_> {
        self.0.view(seat)
    }

    /// The results, or `None` until the game is over.
    pub fn results(&self) -> Option<Results> {
        (self.0.table.progress.stage == Stage::Over).then(|| now(self.0.results()))
    }

    /// What has happened since the last report. Empty if the game keeps no log.
    pub fn take_report(&mut self) -> Report {
        self.0.take_report()
    }

    /// The cards that lie face down as a player's goods. This is for checking the engine.
    pub fn goods_faces(&self, seat: Seat) -> impl Iterator<Item = CardId> {
        let buildings = self.table().site(seat).iter();
        buildings.flat_map(move |(spot, building)| self.0.heaps.heap(seat, spot, building.goods))
    }

    /// Every card in play, listed once for each place that holds it. This is for checking that no
    /// card is lost or duplicated.
    pub fn census(&self) -> Vec<CardId> {
        let mut cards: Vec<_> = self.0.collaborators.deck.contents().collect();
        cards.extend(self.0.collaborators.market.display().iter());
        for seat in Seat::ALL {
            let view = self.view(seat);
            cards.extend(view.own.hand.iter().chain(view.own.slot).chain(self.goods_faces(seat)));
            cards.extend(view.site().buildings().iter().map(|building| building.card.id));
        }
        cards
    }
}
