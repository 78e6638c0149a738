//! A table of the approximate chances that a building starts. The exact chances are too slow for a
//! search.
//!
//! The table assumes the standard deck's mix of resources, and draws cards with replacement.

use std::sync::LazyLock;

use omg_model::{CardSet, Recipe, Resource, Resources, Rules};

/// How many of the standard deck's 94 cards show each resource.
const MIX: [f32; 5] = [26.0, 17.0, 17.0, 17.0, 17.0];
/// A shortfall is the resources that a building lacks. Its index in the table is a five-digit
/// number in this base. Each digit is the missing units of one resource, capped at 4.
const BASE: usize = 5;
/// The number of table rows for recipes that name their resources. The rows for recipes that take
/// any resources come after them.
const EXACT_RECIPE_ROWS: usize = BASE.pow(5);
const HALF_SUNS_PER_MARKET: usize = 2 * Rules::HALF_SUNS_PER_HALF_MARKET as usize;

/// The chances that the market supplies the resources that a building lacks.
#[derive(Clone, Copy, Default)]
pub(crate) struct Chances {
    /// The chance that the sunset supplies every missing unit.
    pub(crate) efficient: f32,
    /// The chance that the sunset leaves at most one unit missing.
    pub(crate) sloppy: f32,
    /// The chance that a sunrise and a sunset together leave at most one unit missing.
    pub(crate) sloppy_over_whole_market: f32,
}

#[inline]
pub(crate) fn of(missing: Recipe) -> Chances {
    static TABLE: LazyLock<Vec<Chances>> = LazyLock::new(table);
    let digit = |needs: Resources, resource| usize::from(needs[resource]);
    TABLE[match missing {
        Recipe::Any(count) => {
            EXACT_RECIPE_ROWS + usize::from(u16::from(count).min(CardSet::MAX_RECIPE))
        }
        Recipe::Exactly(needs) => {
            let needs = needs.min_each(Resources::new([BASE as u8 - 1; 5]));
            Resource::ALL.iter().rfold(0, |index, &resource| index * BASE + digit(needs, resource))
        }
    }]
}

fn table() -> Vec<Chances> {
    let [none_missing, at_most_one_missing] = [0, 1].map(by_suns_to_come);
    let sunset_suns = usize::from(Rules::HALF_SUNS_PER_HALF_MARKET);
    let chances =
        none_missing.iter().zip(&at_most_one_missing).map(|(none_missing, at_most_one_missing)| {
            Chances {
                efficient: none_missing[sunset_suns],
                sloppy: at_most_one_missing[sunset_suns],
                sloppy_over_whole_market: at_most_one_missing[HALF_SUNS_PER_MARKET],
            }
        });
    chances.collect()
}

/// Returns the chance that at most `slack` units are still missing when the market is complete.
/// The result is indexed first by the shortfall, and then by the number of half suns still to come.
fn by_suns_to_come(slack: usize) -> Vec<[f32; HALF_SUNS_PER_MARKET + 1]> {
    let sun = Rules::SUN_ODDS.0 as f32 / Rules::SUN_ODDS.1 as f32;
    let mut rows: Vec<[f32; HALF_SUNS_PER_MARKET + 1]> = Vec::new();
    for index in 0..=EXACT_RECIPE_ROWS + usize::from(CardSet::MAX_RECIPE) {
        let (missing, helps) = helpful_cards(index);
        let mut row = [if missing <= slack { 1.0 } else { 0.0 }; HALF_SUNS_PER_MARKET + 1];
        if missing > slack {
            let useless = 1.0 - helps.iter().map(|(chance, _)| chance).sum::<f32>();
            for suns in 1..=HALF_SUNS_PER_MARKET {
                let after = |row: &[f32]| sun * row[suns - 1] + (1.0 - sun) * row[suns];
                let helped: f32 = helps.iter().map(|&(chance, to)| chance * after(&rows[to])).sum();
                // A useless card with no half sun changes nothing. So consider only the other
                // cards, and divide by the chance of drawing one of them.
                row[suns] =
                    (helped + useless * sun * row[suns - 1]) / (1.0 - useless * (1.0 - sun));
            }
        }
        rows.push(row);
    }
    rows
}

/// For the shortfall at `index` in the table, returns the number of missing units and a list of the
/// cards that help. Each item is a card's chance, and the index of the shortfall that remains.
fn helpful_cards(index: usize) -> (usize, Vec<(f32, usize)>) {
    if let Some(count) = index.checked_sub(EXACT_RECIPE_ROWS) {
        return (count, vec![(1.0, index - 1)]);
    }
    let mut missing = 0;
    let mut helps = Vec::new();
    for (cards, place) in MIX.iter().zip((0..).map(|digit| BASE.pow(digit))) {
        let count = index / place % BASE;
        missing += count;
        if count > 0 {
            helps.push((cards / MIX.iter().sum::<f32>(), index - place));
        }
    }
    (missing, helps)
}
