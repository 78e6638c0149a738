//! Amounts as icons with numbers.

use omg_model::{Goods, Recipe, Resource, Resources};

use super::Art;
use crate::parts::Chip;
use crate::parts::art;

pub(crate) fn counted(art: Art, count: impl ToString) -> Chip {
    Chip { art, count: count.to_string() }
}

pub(crate) fn bare(art: Art) -> Chip {
    Chip { art, count: String::new() }
}

pub(crate) fn resources(resources: Resources) -> Vec<Chip> {
    resources.iter().map(|(kind, count)| counted(art::resource(kind), count)).collect()
}

/// All five, even those of which there are none.
pub(crate) fn totals(market: Resources) -> Vec<Chip> {
    Resource::ALL.map(|kind| counted(art::resource(kind), market[kind])).into()
}

pub(crate) fn recipe(recipe: Recipe) -> Vec<Chip> {
    match recipe {
        Recipe::Exactly(needs) => resources(needs),
        Recipe::Any(0) => Vec::new(),
        Recipe::Any(count) => vec![counted(Art::ResourcesAny, count)],
    }
}

pub(crate) fn goods(goods: &Goods) -> Vec<Chip> {
    goods.iter().map(|(kind, count)| counted(art::good(kind), count)).collect()
}
