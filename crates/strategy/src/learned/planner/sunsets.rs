//! A sample of sunsets, in which those that make no difference to the player are merged.

use std::hash::Hash;

use omg_model::{Blueprint, Dice, Recipe, Resources, Rules, View};
use rustc_hash::FxHashMap;

use super::rival::draw;

/// Some sunsets, each with its chance. Each stands for all the sunsets that were merged into it.
pub(super) struct Sunsets(Vec<(Resources, f32)>);

impl Sunsets {
    pub(super) fn certain(sunset: Resources) -> Self {
        Self(vec![(sunset, 1.0)])
    }

    /// Deals so many sunsets from the cards that the player has not seen.
    pub(super) fn sample(view: &View, count: usize, dice: &mut Dice) -> Self {
        let faces = view.cards.faces(view.unseen());
        let mut cards = Vec::from_iter(faces.map(|card| (card.resource(), card.sun)));
        let printed = view.table.rules().printed_suns;
        let (suns, out_of) = Rules::SUN_ODDS;
        let deal = |_| {
            let mut sunset = Resources::NONE;
            let mut shown = 0;
            for place in 0..cards.len() {
                let (resource, sun) = draw(&mut cards, place, dice);
                sunset += resource.map_or(Resources::NONE, |it| Resources::of(it, 1));
                shown += u8::from(if printed { sun } else { dice.below(out_of) < suns });
                if shown == Rules::HALF_SUNS_PER_HALF_MARKET {
                    break;
                }
            }
            (sunset, 1.0 / count as f32)
        };
        let (of_each, of_any) = most_lacked(view);
        let useful = |sunset: Resources| (sunset.min_each(of_each), sunset.total().min(of_any));
        Self((0..count).map(deal).collect()).merged_by(useful)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (Resources, f32)> {
        self.0.iter().copied()
    }

    /// Merges the sunsets that have the same `key` into the first of them.
    pub(super) fn merged_by<K: Hash + Eq>(&self, key: impl Fn(Resources) -> K) -> Self {
        let room = self.0.len().min(100);
        let mut places = FxHashMap::with_capacity_and_hasher(room, Default::default());
        let mut merged = Vec::with_capacity(room);
        for (sunset, chance) in self.iter() {
            let place = *places.entry(key(sunset)).or_insert_with(|| {
                merged.push((sunset, 0.0));
                merged.len() - 1
            });
            merged[place].1 += chance;
        }
        Self(merged)
    }
}

/// The most that any of the player's buildings lacks: of each resource, and of resources of any kind.
fn most_lacked(view: &View) -> (Resources, u16) {
    let market = view.own_market();
    let mut of_each = Resources::NONE;
    let mut of_any = 0;
    for building in view.site().buildings() {
        let Blueprint::Producer(_, recipe) = building.card.blueprint else { continue };
        match recipe.missing(market) {
            Recipe::Exactly(lacked) => of_each += lacked - of_each,
            Recipe::Any(count) => of_any = of_any.max(count.into()),
        }
    }
    (of_each, of_any)
}
