//! What production comes to over a sample of sunsets. The resolver runs once for all that are alike.

use std::borrow::Cow;
use std::hash::Hash;
use std::rc::Rc;

use omg_model::{
    Blueprint, Dice, Goods, Orders, Plan, Position, Recipe, Resources, Rules, Site, Spots, Staff,
    View,
};
use omg_production::{Line, Spare, pay, resolve_into};
use rustc_hash::FxHashMap;

use super::rival::draw;

/// One result of production, before any purchase.
#[derive(PartialEq)]
pub(super) struct Outcome {
    pub(super) chance: f32,
    /// One of the sunsets that bring it.
    pub(super) sunset: Resources,
    pub(super) goods: Goods,
    /// The value of those goods.
    pub(super) coins: u32,
    pub(super) gain: u32,
    pub(super) spent: Resources,
    pub(super) worker_started: bool,
}

pub(super) struct Outcomes {
    /// One sunset of each kind that the town can tell apart, with its chance.
    sunsets: Vec<(Resources, f32)>,
    is_foreseen: bool,
    /// By spot and then by sunset, a number for what the building would then lack.
    shortfalls: Vec<Vec<u8>>,
    /// By the staffed buildings, one sunset of each kind that matters to them, with its chance.
    kinds: FxHashMap<Spots, Vec<(Resources, f32)>>,
    known: FxHashMap<(Plan, Resources), Rc<[Outcome]>>,
}

impl Outcomes {
    pub(super) fn sampled(view: &View, count: usize, dice: &mut Dice) -> Self {
        Self::foreseen(view, &sample(view, count, dice))
    }

    /// The sunset is past.
    pub(super) fn as_it_stands(view: &View) -> Self {
        Self { is_foreseen: false, ..Self::foreseen(view, &[Resources::NONE]) }
    }

    pub(super) fn foreseen(view: &View, sunsets: &[Resources]) -> Self {
        let market = view.own_market();
        let sunsets = distinct(view.site(), market, sunsets);
        let hand = view.cards.resources(view.own.hand);
        let shortfalls = view.site().buildings().iter().map(|building| {
            let Blueprint::Producer(_, recipe) = building.card.blueprint else { return Vec::new() };
            let mut seen = Vec::new();
            let number = |&(sunset, _): &(Resources, f32)| {
                let lacked = Some(recipe.missing(market + sunset));
                let lacked =
                    lacked.filter(|lacked| lacked.missing(hand).total() <= Staff::Sloppy.slack());
                seen.iter().position(|known| *known == lacked).unwrap_or_else(|| {
                    seen.push(lacked);
                    seen.len() - 1
                }) as u8
            };
            sunsets.iter().map(number).collect()
        });
        Self {
            shortfalls: shortfalls.collect(),
            sunsets,
            is_foreseen: true,
            kinds: FxHashMap::default(),
            known: FxHashMap::default(),
        }
    }

    /// `hand` is what may be spent.
    pub(super) fn of(&mut self, view: &View, plan: &Plan, hand: Resources) -> Rc<[Outcome]> {
        let mut orders = Orders { chains_off: plan.orders.chains_off, ..Orders::default() };
        if !plan.moves.is_empty() {
            orders.keep_goods = plan.orders.keep_goods;
        }
        let key = (Plan { hire: None, orders, ..plan.clone() }, hand);
        if let Some(known) = self.known.get(&key) {
            return Rc::clone(known);
        }
        let position = self.position(view, plan, hand);
        let outcomes: Rc<[_]> = self.resolved(position, plan).into();
        self.known.insert(key, Rc::clone(&outcomes));
        outcomes
    }

    /// What the resolver is given for a plan, before the sunset.
    pub(super) fn position(&self, view: &View, plan: &Plan, hand: Resources) -> Position {
        let mut position =
            view.position(&after_moves(view.site(), plan), plan.worker, &plan.orders);
        position.hand = hand;
        if self.is_foreseen {
            // Hands are halved to refill the piles before they could run out.
            position.supply = u8::MAX;
        }
        position
    }

    fn resolved(&mut self, mut position: Position, plan: &Plan) -> Vec<Outcome> {
        let sunrise = position.market;
        let mut outcomes = Vec::<Outcome>::new();
        for &(sunset, chance) in self.kinds(position.survey().staffed) {
            position.market = sunrise + sunset;
            let mut line = Line::default();
            resolve_into(&position, &mut line);
            let account = &line.account;
            let goods = account.goods;
            let spent = account.hand_spent;
            let worker_started = plan.worker.is_some_and(|it| account.has_started(it.spot));
            match outcomes.iter_mut().find(|known| {
                (known.spent, known.worker_started) == (spent, worker_started)
                    && known.goods == goods
            }) {
                Some(known) => known.chance += chance,
                None => outcomes.push(Outcome {
                    chance,
                    sunset,
                    goods,
                    coins: account.coins_after,
                    gain: account.gain(),
                    spent,
                    worker_started,
                }),
            }
        }
        outcomes
    }

    fn kinds(&mut self, staffed: Spots) -> &[(Resources, f32)] {
        self.kinds.entry(staffed).or_insert_with(|| {
            merge(self.sunsets.iter().enumerate().map(|(index, &(sunset, chance))| {
                let key = staffed.iter().fold(0, |key: u128, spot| {
                    key << 8 | u128::from(self.shortfalls[spot.index()][index])
                });
                (key, sunset, chance)
            }))
        })
    }
}

/// Groups the `sunsets` that differ only in resources beyond what any building of the `site` lacks.
/// Each group is given as its first sunset and its share of them all.
fn distinct(site: &Site, market: Resources, sunsets: &[Resources]) -> Vec<(Resources, f32)> {
    let mut most_of_each = Resources::NONE;
    let mut most_of_any = 0;
    for building in site.buildings() {
        let Blueprint::Producer(_, recipe) = building.card.blueprint else { continue };
        match recipe.missing(market) {
            Recipe::Exactly(lacked) => most_of_each += lacked - most_of_each,
            Recipe::Any(count) => most_of_any = most_of_any.max(count.into()),
        }
    }
    let share = 1.0 / sunsets.len() as f32;
    merge(
        sunsets
            .iter()
            .map(|&it| ((it.overlap(most_of_each), it.total().min(most_of_any)), it, share)),
    )
}

/// Merges the sunsets that have the same key into the first of them, and adds up their chances.
fn merge<K: Hash + Eq>(
    sunsets: impl ExactSizeIterator<Item = (K, Resources, f32)>,
) -> Vec<(Resources, f32)> {
    let room = sunsets.len().min(100);
    let mut places = FxHashMap::with_capacity_and_hasher(room, Default::default());
    let mut merged = Vec::with_capacity(room);
    for (key, sunset, chance) in sunsets {
        let place = *places.entry(key).or_insert_with(|| {
            merged.push((sunset, 0.0));
            merged.len() - 1
        });
        merged[place].1 += chance;
    }
    merged
}

fn sample(view: &View, count: usize, dice: &mut Dice) -> Vec<Resources> {
    let mut cards: Vec<_> =
        view.cards.faces(view.unseen()).map(|card| (card.resource(), card.sun)).collect();
    let printed = view.table.rules().printed_suns;
    let (suns, out_of) = Rules::SUN_ODDS;
    let sunset = |_| {
        let mut sunset = Resources::NONE;
        let mut shown = 0;
        for place in 0..cards.len() {
            let (resource, sun) = draw(&mut cards, place, dice);
            if let Some(resource) = resource {
                sunset[resource] += 1;
            }
            shown += u8::from(if printed { sun } else { dice.below(out_of) < suns });
            if shown == Rules::SUNS_A_ROW {
                break;
            }
        }
        sunset
    };
    (0..count).map(sunset).collect()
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
