//! Lists every way in which a sunset can turn out, with its exact chance.
//!
//! Two sets of cards are equally likely to be the sunset if they have the same number of cards and
//! the same number of printed half suns. So it is enough to count sets, one resource at a time.
//! Counts of a resource that make no difference to the player's buildings are grouped into one
//! band.

use std::ops::RangeInclusive;

use omg_model::{Recipe, Resource, Resources, Rules};

/// A table indexed first by the number of printed half suns (0 to 2), then by the number of cards.
type Grid = [Vec<f64>; 3];

/// A range of card counts that all have the same effect on the player's buildings.
type Band = RangeInclusive<usize>;

/// The cards that a sunset is drawn from, without replacement.
pub(super) struct Sunset {
    plain: Resources,
    sunny: Resources,
    /// The chance that one particular set of cards is the sunset.
    set_chance: Grid,
}

/// The sets of one resource's cards whose size is in `band`, as (half suns, cards, how many sets).
struct Sets {
    band: Band,
    counts: Vec<(usize, usize, f64)>,
}

impl Sunset {
    /// A sunset in which each card's half sun is rolled at random. The market also closes if the
    /// cards run out.
    pub(super) fn rolled(cards: Resources) -> Self {
        let all = usize::from(cards.total());
        let sun = Rules::SUN_ODDS.0 as f64 / Rules::SUN_ODDS.1 as f64;
        let mut set_chance = grid(all);
        // `none` and `one` are the chances that the cards so far show no half sun and one half sun.
        let mut none = 1.0;
        let mut one = 0.0;
        let mut closing = 0.0;
        for (length, chance) in set_chance[0].iter_mut().enumerate() {
            let ends = if length == all { closing + none + one } else { closing };
            *chance = ends / choose(all, length);
            closing = one * sun;
            one = none * sun + one * (1.0 - sun);
            none *= 1.0 - sun;
        }
        Self { plain: cards, sunny: Resources::NONE, set_chance }
    }

    /// A sunset in which half suns are printed on the `sunny` cards, and not on the `plain` cards.
    pub(super) fn printed(plain: Resources, sunny: Resources) -> Self {
        let suns = usize::from(sunny.total());
        let all = usize::from(plain.total()) + suns;
        let mut set_chance = grid(all);
        if suns < 2 {
            set_chance[suns][all] = 1.0;
        } else {
            for (length, chance) in set_chance[2].iter_mut().enumerate().skip(2) {
                // The set must be the top cards of the pile, and one of its two half suns must come
                // last.
                *chance = 2.0 / length as f64 / choose(all, length);
            }
        }
        Self { plain, sunny, set_chance }
    }

    /// The chance that the sunset has at least `cards` cards.
    pub(super) fn chance_of_taking(&self, cards: usize) -> f64 {
        let [plain, sunny] = [self.plain, self.sunny].map(|pile| usize::from(pile.total()));
        let counts = count_sets(plain, sunny, cards..=plain + sunny).counts;
        counts.iter().map(|&(suns, cards, sets)| sets * self.set_chance[suns][cards]).sum()
    }

    /// Visits one sunset of each kind that matters to buildings with these `shortfalls`, with the
    /// chance of that kind. The chances add up to 1.
    pub(super) fn for_each(
        &self,
        shortfalls: &[Recipe],
        hand: Resources,
        mut visit: impl FnMut(Resources, f64),
    ) {
        let by_resource = Resource::ALL.map(|resource| {
            let needs = shortfalls.iter().filter_map(|shortfall| match shortfall {
                Recipe::Exactly(needs) => Some(needs[resource]),
                Recipe::Any(_) => None,
            });
            let [plain, sunny] = [self.plain, self.sunny].map(|pile| usize::from(pile[resource]));
            let bands = bands(plain + sunny, needs, hand[resource].into());
            bands.into_iter().map(|band| count_sets(plain, sunny, band)).collect::<Vec<_>>()
        });
        let loose_needs = shortfalls.iter().filter_map(|shortfall| match *shortfall {
            Recipe::Any(count) => Some(count),
            Recipe::Exactly(_) => None,
        });
        let lengths = bands(self.set_chance[0].len() - 1, loose_needs, hand.total().into());

        let mut only_the_empty_set = grid(0);
        only_the_empty_set[0][0] = 1.0;
        combine(&by_resource, &only_the_empty_set, &mut Vec::new(), &mut |bands, sets| {
            for band in &lengths {
                let chance = |length| -> f64 {
                    (0..3).map(|suns| sets[suns][length] * self.set_chance[suns][length]).sum()
                };
                let possible = *band.start()..sets[0].len().min(band.end() + 1);
                if let Some(length) = possible.clone().find(|&length| chance(length) > 0.0) {
                    visit(example(bands, length), possible.map(chance).sum());
                }
            }
        });
    }
}

/// Visits every combination of one band for each resource, with the number of card sets that fit
/// that combination.
fn combine(
    resources: &[Vec<Sets>],
    so_far: &Grid,
    chosen: &mut Vec<Band>,
    visit: &mut impl FnMut(&[Band], &Grid),
) {
    let Some((resource, rest)) = resources.split_first() else { return visit(chosen, so_far) };
    for sets in resource {
        let mut joined = grid(so_far[0].len() - 1 + sets.band.end());
        for (earlier_suns, row) in so_far.iter().enumerate() {
            let Some(first) = row.iter().position(|&count| count > 0.0) else { continue };
            for &(suns, cards, count) in &sets.counts {
                let Some(target) = joined.get_mut(earlier_suns + suns) else { continue };
                for (sum, earlier) in target[first + cards..].iter_mut().zip(&row[first..]) {
                    *sum += earlier * count;
                }
            }
        }
        chosen.push(sets.band.clone());
        combine(rest, &joined, chosen, visit);
        chosen.pop();
    }
}

/// Splits `0..=most` wherever one more card changes what some building would take from the hand.
fn bands(most: usize, needs: impl Iterator<Item = u8> + Clone, hand: usize) -> Vec<Band> {
    // All shortfalls that the hand and a sloppy worker's one missing unit cannot cover are equally
    // hopeless, so they share a band.
    let matters = |count: usize| {
        needs.clone().map(usize::from).any(|need| count < need && need - count <= hand + 2)
    };
    let mut start = 0;
    let ends = (0..=most).filter(|&count| count == most || matters(count));
    ends.map(|end| std::mem::replace(&mut start, end + 1)..=end).collect()
}

fn count_sets(plain: usize, sunny: usize, band: Band) -> Sets {
    let mut counts = Vec::new();
    for suns in 0..=sunny.min(2) {
        for cards in band.clone().filter(|cards| (suns..=plain + suns).contains(cards)) {
            counts.push((suns, cards, choose(sunny, suns) * choose(plain, cards - suns)));
        }
    }
    Sets { band, counts }
}

/// An example sunset of `length` cards, in which each resource's count is within its band.
fn example(bands: &[Band], length: usize) -> Resources {
    let mut spare = length - bands.iter().map(Band::start).sum::<usize>();
    Resources::new(std::array::from_fn(|resource| {
        let &least = bands[resource].start();
        let &most = bands[resource].end();
        let more = spare.min(most - least);
        spare -= more;
        (least + more) as u8
    }))
}

fn grid(most_cards: usize) -> Grid {
    std::array::from_fn(|_| vec![0.0; most_cards + 1])
}

fn choose(from: usize, count: usize) -> f64 {
    let steps = 0..count.min(from - count);
    steps.fold(1.0, |ways, step| ways * ((from - step) as f64 / (step + 1) as f64))
}
