//! The towns that this round's moves and purchase could leave, and the scores worked out for them.

use std::ops::Index;
use std::rc::Rc;

use arrayvec::ArrayVec;
use omg_model::{Cards, GoodKinds, Hire, Move, Rules, Site, View};
use omg_production::{Spare, pay};
use rustc_hash::FxHashMap;

use super::acquired::Acquired;
use super::outcomes::Outcome;
use super::purses::{PurseId, Purses};
use crate::learned::evaluator::{Clock, EvaluationContext, Evaluator, TownEvaluator};

/// Even a quick planner works out up to about this many scores.
const ROOM: usize = 200;

/// Many plans lead to the same town, and even to the same goods and hand, as when the worker fails.
/// So each town is built once, and each payment and each score is worked out once.
pub(super) struct NextTowns<'a> {
    view: View<'a>,
    evaluator: &'a Evaluator,
    context: EvaluationContext<'a>,
    clock: Clock,
    towns: Vec<NextTown<'a>>,
    pub(super) purses: Purses,
    /// What is left of a purse that pays for a town's purchase, when some kinds of good are kept.
    payments: FxHashMap<(TownId, PurseId, GoodKinds), PurseId>,
    scores: FxHashMap<(TownId, PurseId, Cards), f32>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct TownId(u32);

pub(super) struct NextTown<'a> {
    pub(super) site: Rc<Site>,
    pub(super) acquired: Option<Acquired>,
    /// The card that was built, if any.
    pub(super) built: Cards,
    moves: ArrayVec<Move, { Rules::ASSISTANTS_ON_OFFER }>,
    cost: u8,
    spare: Spare,
    evaluator: TownEvaluator<'a>,
}

impl<'a> NextTowns<'a> {
    pub(super) fn new(
        view: &View<'a>,
        evaluator: &'a Evaluator,
        context: EvaluationContext<'a>,
        clock: Clock,
    ) -> Self {
        Self {
            view: *view,
            evaluator,
            context,
            clock,
            towns: Vec::with_capacity(ROOM / 16),
            purses: Purses::with_capacity(ROOM / 4),
            payments: FxHashMap::with_capacity_and_hasher(ROOM / 2, Default::default()),
            scores: FxHashMap::with_capacity_and_hasher(ROOM, Default::default()),
        }
    }

    /// The town after some `moves` and a purchase. `None` if the assistant is no longer on offer.
    pub(super) fn after(&mut self, moves: &[Move], acquired: Option<Acquired>) -> Option<TownId> {
        let is_it = |town: &NextTown| town.acquired == acquired && town.moves[..] == *moves;
        if let Some(place) = self.towns.iter().position(is_it) {
            return Some(TownId(place as u32));
        }
        let (cost, _) = acquired.map_or(Some((0, 0)), |it| it.cost_and_vp(&self.view))?;
        let site = site_after(&self.view, moves, acquired);
        self.towns.push(NextTown {
            built: Cards::from_iter(acquired.and_then(Acquired::card)),
            moves: moves.iter().copied().collect(),
            spare: Spare::new(GoodKinds::NONE, site.producers()),
            evaluator: TownEvaluator::new(self.evaluator, &site, self.clock, &self.context),
            site,
            acquired,
            cost,
        });
        Some(TownId(self.towns.len() as u32 - 1))
    }

    /// Pays for a `town`'s purchase from the goods of an `outcome`, and gives the goods that are
    /// left. `None` if the goods are worth too little.
    #[inline]
    pub(super) fn pay(
        &mut self,
        town: TownId,
        outcome: &Outcome,
        kept: GoodKinds,
    ) -> Option<PurseId> {
        let NextTown { cost, spare, .. } = self[town];
        if cost == 0 {
            return Some(outcome.purse);
        }
        (outcome.coins >= cost.into()).then(|| {
            *self.payments.entry((town, outcome.purse, kept)).or_insert_with(|| {
                let goods = self.purses[outcome.purse];
                let payment = pay(&goods, cost, spare.keeping(kept)).unwrap_or_default();
                self.purses.id_of(&goods.without(&payment))
            })
        })
    }

    /// The final score to expect with this `purse` and this `hand` in a `town`.
    #[inline]
    pub(super) fn score(&mut self, town: TownId, purse: PurseId, hand: Cards) -> f32 {
        *self.scores.entry((town, purse, hand)).or_insert_with(|| {
            self.towns[town.0 as usize].evaluator.expect(&self.purses[purse], hand)
        })
    }
}

impl<'a> Index<TownId> for NextTowns<'a> {
    type Output = NextTown<'a>;

    fn index(&self, town: TownId) -> &Self::Output {
        &self.towns[town.0 as usize]
    }
}

/// The player's town after some `moves` and a purchase. Its goods are left as they were.
pub(super) fn site_after(view: &View, moves: &[Move], acquired: Option<Acquired>) -> Rc<Site> {
    let mut site = view.site().clone();
    site.move_assistants(moves);
    match acquired {
        Some(Acquired::Card(card)) => site.build(view.cards[card]),
        Some(Acquired::Assistant(Hire { assistant, spot })) => {
            view.table.on_offer(assistant).into_iter().for_each(|it| site.employ(spot, it))
        }
        None => {}
    }
    site.into()
}
