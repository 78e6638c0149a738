//! What a plan's production comes to, over a sample of sunsets.
//!
//! The resolver is the costly part, so it runs once for all the sunsets that leave the staffed
//! buildings needing the same cards, and once for all the plans that produce alike.

use std::borrow::Cow;
use std::rc::Rc;

use arrayvec::ArrayVec;
use omg_model::{
    Blueprint, GoodKinds, Move, Plan, Position, Recipe, Resources, Rules, Site, Spots, Staff, View,
    Worker,
};
use omg_production::{Line, Spare, pay, resolve_into};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::purses::{PurseId, Purses};
use super::sunsets::Sunsets;

/// One result of production, before any purchase.
#[derive(PartialEq)]
pub(super) struct Outcome {
    pub(super) chance: f32,
    /// One of the sunsets that bring this result.
    pub(super) sunset: Resources,
    /// The player's goods afterwards, and their value.
    pub(super) purse: PurseId,
    pub(super) coins: u32,
    /// The coins that production added.
    pub(super) gain: u32,
    /// The hand cards that it took.
    pub(super) spent: Resources,
    pub(super) worker_started: bool,
}

pub(super) struct Outcomes {
    sunsets: Sunsets,
    is_before_sunset: bool,
    /// For each set of staffed buildings, the sunsets that those buildings can tell apart.
    by_staffed: FxHashMap<Spots, Sunsets>,
    known: FxHashMap<Work, Rc<[Outcome]>>,
}

/// The parts of a plan on which its production depends.
#[derive(PartialEq, Eq, Hash)]
struct Work {
    worker: Option<Worker>,
    moves: ArrayVec<Move, { Rules::ASSISTANTS_ON_OFFER }>,
    chains_off: Spots,
    /// The goods that do not pay the fee for those moves.
    kept: GoodKinds,
    hand: Resources,
}

/// What a building needs from the hand in order to start, as one word that is quick to compare.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Need(Resources);

/// The need of each staffed building.
type Needs = ArrayVec<Need, { Site::CAPACITY }>;

impl Outcomes {
    /// For a player who plans before the sunset.
    pub(super) fn foreseen(sunsets: Sunsets) -> Self {
        let by_staffed = FxHashMap::default();
        Self { sunsets, is_before_sunset: true, by_staffed, known: FxHashMap::default() }
    }

    /// For a player whose market will get no more cards.
    pub(super) fn after_sunset() -> Self {
        Self { is_before_sunset: false, ..Self::foreseen(Sunsets::certain(Resources::NONE)) }
    }

    /// The outcomes of a `plan` that may spend the cards in `hand`.
    pub(super) fn of(
        &mut self,
        view: &View,
        plan: &Plan,
        hand: Resources,
        purses: &mut Purses,
    ) -> Rc<[Outcome]> {
        let work = Work {
            worker: plan.worker,
            moves: plan.moves.clone(),
            chains_off: plan.orders.chains_off,
            kept: if plan.moves.is_empty() { GoodKinds::NONE } else { plan.orders.keep_goods },
            hand,
        };
        if let Some(known) = self.known.get(&work) {
            return Rc::clone(known);
        }
        let outcomes = self.resolve_each(view, plan, hand, purses);
        self.known.insert(work, Rc::clone(&outcomes));
        outcomes
    }

    /// What the resolver is given for a plan, before the sunset is added to the market.
    pub(super) fn position(&self, view: &View, plan: &Plan, hand: Resources) -> Position {
        let mut position =
            view.position(&after_moves(view.site(), plan), plan.worker, &plan.orders);
        position.hand = hand;
        if self.is_before_sunset {
            // The piles will not run out, because the rules halve the hands to refill them.
            position.supply = u8::MAX;
        }
        position
    }

    fn resolve_each(
        &mut self,
        view: &View,
        plan: &Plan,
        hand: Resources,
        purses: &mut Purses,
    ) -> Rc<[Outcome]> {
        let mut position = self.position(view, plan, hand);
        let sunrise = position.market;
        let survey = position.survey();
        let staffed = ArrayVec::<_, { Site::CAPACITY }>::from_iter(
            position.buildings.iter().filter_map(|it| {
                let Blueprint::Producer(_, recipe) = it.blueprint else { return None };
                Some((recipe.missing(survey.market), it.staff?))
            }),
        );

        // These sunsets serve every plan that staffs the same buildings, so they are merged only
        // where not even a sloppy worker with the whole hand could tell them apart.
        let sunsets = self.by_staffed.entry(survey.staffed).or_insert_with(|| {
            let whole_hand = view.cards.resources(view.own.hand);
            self.sunsets.merged_by(|sunset| -> Needs {
                let each = staffed.iter().map(|(lacked, _)| lacked.missing(sunset));
                each.map(|it| Need::of(it, Staff::Sloppy, whole_hand)).collect()
            })
        });

        let mut outcomes = SmallVec::<[Outcome; 16]>::new();
        let mut resolved = SmallVec::<[(Needs, usize); 16]>::new();
        for (sunset, chance) in sunsets.iter() {
            let each = staffed
                .iter()
                .map(|&(it, staff)| Need::with_slack(it.missing(sunset), staff, hand));
            let needs = Needs::from_iter(each);
            if let Some(&(_, place)) = resolved.iter().find(|(known, _)| *known == needs) {
                outcomes[place].chance += chance;
                continue;
            }
            position.market = sunrise + sunset;
            let outcome = Outcome::of(&position, plan.worker, sunset, purses);
            let place = outcomes.iter().position(|it| it.is_like(&outcome)).unwrap_or_else(|| {
                outcomes.push(outcome);
                outcomes.len() - 1
            });
            outcomes[place].chance += chance;
            resolved.push((needs, place));
        }
        outcomes.into_iter().collect()
    }
}

impl Outcome {
    /// Resolves a `position` whose market has the `sunset` in it. The chance is left at 0.
    fn of(
        position: &Position,
        worker: Option<Worker>,
        sunset: Resources,
        purses: &mut Purses,
    ) -> Self {
        let mut line = Line::default();
        resolve_into(position, &mut line);
        let account = &line.account;
        Self {
            chance: 0.0,
            sunset,
            purse: purses.id_of(&account.goods),
            coins: account.coins_after,
            gain: account.gain(),
            spent: account.hand_spent,
            worker_started: worker.is_some_and(|it| account.has_started(it.spot)),
        }
    }

    fn is_like(&self, other: &Self) -> bool {
        (self.purse, self.spent, self.worker_started)
            == (other.purse, other.spent, other.worker_started)
    }
}

impl Need {
    const NOTHING: Self = Self(Resources::NONE);
    /// The need of a building that the hand cannot start.
    const TOO_MUCH: Self = Self(Resources::new([u8::MAX; 5]));

    #[inline]
    fn of(lacked: Recipe, staff: Staff, hand: Resources) -> Self {
        let can_start = lacked.missing(hand).total() <= staff.slack();
        let need = Self(match lacked {
            Recipe::Exactly(resources) => resources,
            Recipe::Any(count) => Resources::new([count; 5]),
        });
        if can_start { need } else { Self::TOO_MUCH }
    }

    /// As [`Self::of`], but a resource that a sloppy worker can do without is no need.
    #[inline]
    fn with_slack(lacked: Recipe, staff: Staff, hand: Resources) -> Self {
        let need = Self::of(lacked, staff, hand);
        if lacked.total() <= staff.slack() { Self::NOTHING } else { need }
    }
}

/// The town once the plan's assistants have moved and their fee is paid.
fn after_moves<'a>(site: &'a Site, plan: &Plan) -> Cow<'a, Site> {
    if plan.moves.is_empty() {
        return Cow::Borrowed(site);
    }
    let mut site = site.clone();
    site.move_assistants(&plan.moves);
    let spare = Spare::new(plan.orders.keep_goods, site.producers());
    site.take_goods(&pay(&site.goods(), plan.fee(), spare).unwrap_or_default());
    Cow::Owned(site)
}
