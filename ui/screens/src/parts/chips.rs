//! Builds chips, which show amounts as icons with numbers.

use omg_model::{Goods, Recipe, Resource, Resources};

use super::Art;
use crate::parts::Chip;
use crate::parts::art;

pub(crate) fn counted(art: Art, count: impl ToString) -> Chip {
    Chip { count: count.to_string(), ..icon(art) }
}

pub(crate) fn icon(art: Art) -> Chip {
    Chip { art, ..Chip::default() }
}

pub(crate) fn words(words: String) -> Chip {
    counted(Art::None, words)
}

pub(crate) fn coins(count: u32) -> Chip {
    Chip { figure: count.to_string(), ..icon(Art::MarksCoin) }
}

impl Chip {
    /// Puts `word` before the chip, on cards that are at least `word_from` wide.
    pub(crate) fn with_prefix(self, word: String, word_from: u8) -> Self {
        Self { word, word_from, ..self }
    }
}

pub(crate) fn resources(resources: Resources) -> Vec<Chip> {
    resources.iter().map(|(kind, count)| counted(art::resource(kind), count)).collect()
}

/// A chip for each of the five resources, even where the market has none.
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
