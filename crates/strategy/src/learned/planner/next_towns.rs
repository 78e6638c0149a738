//! The towns that this round's moves and purchase could leave, and the scores worked out for them.

use std::ops::Index;
use std::rc::Rc;

use arrayvec::ArrayVec;
use omg_model::{Cards, GoodKinds, Goods, Hire, Move, Rules, Site, View};
use omg_production::{Spare, pay};
use rustc_hash::FxHashMap;

use super::Acquired;
use super::outcomes::Outcome;
use crate::learned::evaluator::{Clock, Evaluator, Setting, TownEvaluator};

/// Many plans lead to the same town, and even to the same goods and hand, as when the worker fails.
/// So each town is built once, and each score is worked out once.
pub(super) struct NextTowns<'a> {
    view: View<'a>,
    evaluator: &'a Evaluator,
    setting: Setting<'a>,
    clock: Clock,
    towns: Vec<NextTown<'a>>,
    scores: FxHashMap<(TownId, Goods, Cards), f32>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct TownId(usize);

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
        setting: Setting<'a>,
        clock: Clock,
    ) -> Self {
        // Even a quick planner needs about this much room.
        let towns = Vec::with_capacity(8);
        let scores = FxHashMap::with_capacity_and_hasher(100, Default::default());
        Self { view: *view, evaluator, setting, clock, towns, scores }
    }

    /// The town after some `moves` and a purchase. `None` if the assistant is no longer on offer.
    pub(super) fn after(&mut self, moves: &[Move], acquired: Option<Acquired>) -> Option<TownId> {
        let is_it = |town: &NextTown| town.acquired == acquired && town.moves[..] == *moves;
        if let Some(place) = self.towns.iter().position(is_it) {
            return Some(TownId(place));
        }
        let (cost, _) = acquired.map_or(Some((0, 0)), |it| it.price(&self.view))?;
        let site = site_after(&self.view, moves, acquired);
        self.towns.push(NextTown {
            built: Cards::from_iter(acquired.and_then(Acquired::card)),
            moves: moves.iter().copied().collect(),
            spare: Spare::new(GoodKinds::NONE, site.producers()),
            evaluator: TownEvaluator::new(self.evaluator, &site, self.clock, &self.setting),
            site,
            acquired,
            cost,
        });
        Some(TownId(self.towns.len() - 1))
    }

    /// The final score to expect with these `goods` and this `hand` in a `town`.
    #[inline]
    pub(super) fn score(&mut self, town: TownId, goods: Goods, hand: Cards) -> f32 {
        let known = self.scores.entry((town, goods, hand));
        *known.or_insert_with(|| self.towns[town.0].evaluator.expect(&goods, hand))
    }
}

impl<'a> Index<TownId> for NextTowns<'a> {
    type Output = NextTown<'a>;

    fn index(&self, town: TownId) -> &Self::Output {
        &self.towns[town.0]
    }
}

impl NextTown<'_> {
    /// The goods that pay for this town's purchase. `None` if the `outcome` leaves too few.
    #[inline]
    pub(super) fn payment(&self, outcome: &Outcome, kept: GoodKinds) -> Option<Goods> {
        match self.cost {
            0 => Some(Goods::default()),
            cost if outcome.coins < cost.into() => None,
            cost => pay(&outcome.goods, cost, self.spare.keeping(kept)),
        }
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
