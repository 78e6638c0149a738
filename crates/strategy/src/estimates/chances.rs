//! A table of the approximate chances that a building starts. The exact chances are too slow for a
//! search.
//!
//! The table assumes the standard deck's mix of resources, and draws cards with replacement.

use std::sync::LazyLock;

use omg_model::{CardSet, Recipe, Resource, Resources, Rules};

/// How many of the standard deck's 94 cards show each resource.
const MIX: [f32; 5] = [26.0, 17.0, 17.0, 17.0, 17.0];
/// The table distinguishes shortfalls of 0 to 4 units of each resource.
const BASE: usize = 5;
const NAMED: usize = BASE.pow(5);
const SUNS_A_DAY: usize = 2 * Rules::SUNS_A_ROW as usize;

/// The chances that the market supplies the resources that a building lacks.
#[derive(Clone, Copy, Default)]
pub(crate) struct Chances {
    /// The chance that the sunset supplies every missing unit.
    pub(crate) efficient: f32,
    /// The chance that the sunset leaves at most one unit missing.
    pub(crate) sloppy: f32,
    /// The chance that a sunrise and a sunset together leave at most one unit missing.
    pub(crate) in_a_day: f32,
}

#[inline]
pub(crate) fn of(missing: Recipe) -> Chances {
    static TABLE: LazyLock<Vec<Chances>> = LazyLock::new(table);
    let digit = |needs: Resources, resource| usize::from(needs[resource]);
    TABLE[match missing {
        Recipe::Any(count) => NAMED + usize::from(u16::from(count).min(CardSet::MAX_RECIPE)),
        Recipe::Exactly(needs) => {
            let needs = needs.overlap(Resources::new([BASE as u8 - 1; 5]));
            Resource::ALL.iter().rfold(0, |index, &resource| index * BASE + digit(needs, resource))
        }
    }]
}

fn table() -> Vec<Chances> {
    let [whole, nearly] = [0, 1].map(by_suns_to_come);
    let row = usize::from(Rules::SUNS_A_ROW);
    let chances = whole.iter().zip(&nearly).map(|(whole, nearly)| Chances {
        efficient: whole[row],
        sloppy: nearly[row],
        in_a_day: nearly[SUNS_A_DAY],
    });
    chances.collect()
}

/// For each shortfall and each number of half suns still to come, the chance that the shortfall
/// drops to `slack` units before the market closes.
fn by_suns_to_come(slack: usize) -> Vec<[f32; SUNS_A_DAY + 1]> {
    let sun = Rules::SUN_ODDS.0 as f32 / Rules::SUN_ODDS.1 as f32;
    let mut rows: Vec<[f32; SUNS_A_DAY + 1]> = Vec::new();
    for index in 0..=NAMED + usize::from(CardSet::MAX_RECIPE) {
        let (missing, helps) = helpful_cards(index);
        let mut row = [if missing <= slack { 1.0 } else { 0.0 }; SUNS_A_DAY + 1];
        if missing > slack {
            let useless = 1.0 - helps.iter().map(|(chance, _)| chance).sum::<f32>();
            for suns in 1..=SUNS_A_DAY {
                let after = |row: &[f32]| sun * row[suns - 1] + (1.0 - sun) * row[suns];
                let helped: f32 = helps.iter().map(|&(chance, to)| chance * after(&rows[to])).sum();
                // A useless card with no half sun changes nothing, so the division leaves such
                // cards out.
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
    if let Some(count) = index.checked_sub(NAMED) {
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
