//! Collects the statistics of one game while the game is played.

use omg_model::{
    Action, Buy, BySeat, Mode, Production, Prompt, Question, Refusal, Seat, Site, Step,
};
use omg_model::{Table, View};
use omg_scorer::{score, verdict};
use omg_turn::{Decision, Game};

pub(crate) struct Played {
    /// Who went first in the first round.
    pub(crate) opener: Seat,
    pub(crate) rounds: u16,
    /// Whether the game was stopped at the limit on rounds.
    pub(crate) stopped: bool,
    pub(crate) market_cards: u64,
    pub(crate) moves: u64,
    pub(crate) chains: u64,
    /// A bit for each assistant that was ever on offer.
    pub(crate) offered: u64,
    pub(crate) sites: BySeat<Site>,
    pub(crate) vp: BySeat<u32>,
    pub(crate) winner: Option<Seat>,
    /// Each player's rounds. `None` unless the caller asked to keep them.
    pub(crate) turns: Option<Vec<Turn>>,
    /// The game's decisions. Empty unless the caller needs them.
    pub(crate) decisions: Vec<Decision>,
}

/// The name that stands for a hire in the columns that name a purchase.
pub(crate) const ASSISTANT: &str = "Assistant";

/// One player's round.
pub(crate) struct Turn {
    pub(crate) seat: Seat,
    pub(crate) round: u16,
    pub(crate) went_first: bool,
    pub(crate) market_size: usize,
    pub(crate) worker: Option<(&'static str, Mode)>,
    pub(crate) moves: usize,
    pub(crate) chain_runs: u32,
    pub(crate) cards_spent: usize,
    pub(crate) bought: Option<&'static str>,
    /// The planned purchase: the name of the card in the slot, or `ASSISTANT` for a hire.
    pub(crate) planned: Option<&'static str>,
    paid: u32,
    pub(crate) coins_produced: u32,
    pub(crate) coins: u32,
    pub(crate) vp: u32,
}

impl Played {
    pub(crate) fn new(table: &Table, keeps_turns: bool) -> Self {
        Self {
            opener: table.first,
            rounds: 0,
            stopped: false,
            market_cards: 0,
            moves: 0,
            chains: 0,
            offered: 0,
            sites: BySeat::default(),
            vp: BySeat::default(),
            winner: None,
            turns: keeps_turns.then(Vec::new),
            decisions: Vec::new(),
        }
    }

    /// Makes one decision in `game`, and notes its effects. If `action` is `None`, the resolver
    /// decides.
    #[inline]
    pub(crate) fn play_and_record(
        &mut self,
        game: &mut Game,
        action: Option<&Action>,
    ) -> Result<(), Refusal> {
        match (game.prompt(), action) {
            (Some(Prompt { question: Question::Produce, seat, .. }), _) => {
                self.follow_production(game, seat, action)
            }
            (_, Some(action)) => game.answer(action),
            (_, None) => settle(game, &mut |_| {}),
        }
    }

    fn follow_production(
        &mut self,
        game: &mut Game,
        seat: Seat,
        action: Option<&Action>,
    ) -> Result<(), Refusal> {
        let mut turn = self.note_before_production(&game.view(seat));
        let mut witness = |production: &Production| {
            self.chains += chain_runs(production).count() as u64;
            if let Some(turn) = &mut turn {
                turn.note(production);
            }
        };
        match action {
            Some(action) => {
                game.answer(action)?;
                if let Action::Produce(production) = action {
                    witness(production);
                }
            }
            None => settle(game, &mut witness)?,
        }
        if let (Some(turns), Some(turn)) = (&mut self.turns, turn) {
            let site = game.table().site(turn.seat);
            let coins_produced = site.coins() + turn.paid - turn.coins;
            turns.push(Turn {
                coins_produced,
                coins: site.coins(),
                vp: score(site).total(),
                ..turn
            });
        }
        Ok(())
    }

    /// Notes the state just before a player produces. Returns a new `Turn` if turns are being kept.
    #[inline]
    fn note_before_production(&mut self, view: &View) -> Option<Turn> {
        if view.seat == view.table.first {
            self.rounds = view.table.round;
            self.market_cards += view.table.market.len() as u64;
            view.table.offer.iter().for_each(|assistant| self.offered |= 1 << assistant.id.0);
        }
        self.moves += moves(view) as u64;
        self.turns.is_some().then(|| Turn::begun(view))
    }

    pub(crate) fn finish(&mut self, table: &Table) {
        let scores = BySeat::from_fn(|seat| score(table.site(seat)));
        self.stopped = table.prompt.is_some();
        self.sites = BySeat::from_fn(|seat| table.site(seat).clone());
        self.vp = BySeat::from_fn(|seat| scores[seat].total());
        self.winner = verdict(scores).winner();
    }
}

impl Turn {
    /// Starts the notes of a turn. For now, `coins` holds the coins before production.
    fn begun(view: &View) -> Self {
        let table = view.table;
        let site = view.site();
        let worker = table.areas[view.seat].worker;
        let in_slot = view.own.slot.map(|card| view.cards[card].name());
        Self {
            seat: view.seat,
            round: table.round,
            went_first: table.first == view.seat,
            market_size: table.market.len(),
            worker: worker.map(|worker| (site[worker.spot].card.name(), worker.mode)),
            moves: moves(view),
            chain_runs: 0,
            cards_spent: 0,
            bought: None,
            planned: in_slot.or(table.areas[view.seat].hire.map(|_| ASSISTANT)),
            paid: 0,
            coins_produced: 0,
            coins: site.coins(),
            vp: 0,
        }
    }

    fn note(&mut self, production: &Production) {
        self.chain_runs = chain_runs(production).map(u32::from).sum();
        self.cards_spent = production.cards.len();
        self.paid = production.purchase.map_or(0, |purchase| purchase.payment.coins());
        self.bought = production.purchase.and_then(|purchase| match purchase.buy {
            Buy::Build => self.planned,
            Buy::Hire(_) => Some(ASSISTANT),
        });
    }
}

fn settle(game: &mut Game, witness: &mut (dyn FnMut(&Production) + Send)) -> Result<(), Refusal> {
    if game.settle_one(witness) { Ok(()) } else { Err(Refusal::WrongQuestion) }
}

fn moves(view: &View) -> usize {
    view.own.plan.as_ref().map_or(0, |plan| plan.moves.len())
}

fn chain_runs(production: &Production) -> impl Iterator<Item = u8> {
    production.steps.iter().filter_map(|step| match *step {
        Step::Chain { runs, .. } => Some(runs),
        Step::Start { .. } => None,
    })
}
