//! The staffed buildings that could start, and the ways in which each could.

use std::cmp::Reverse;

use omg_model::{
    Blueprint, Goods, Position, Producer, Recipe, Resources, Spot, Staff, Step, Steps,
};

use crate::chains::possible_runs;

/// A staffed building that the market and hand could start.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub(crate) spot: Spot,
    pub(crate) producer: Producer,
    pub(crate) staff: Staff,
    /// What the market lacks. The hand must supply all of it, except what the staff can do without.
    pub(crate) shortfall: Recipe,
}

impl Candidate {
    /// The building at `spot`, if it is staffed and `market` and the hand together could start it.
    #[inline]
    pub(crate) fn at(spot: Spot, position: &Position, market: Resources) -> Option<Self> {
        let building = &position.buildings[spot.index()];
        let Blueprint::Producer(producer, recipe) = building.blueprint else { return None };
        let staff = building.staff?;
        let shortfall = recipe.missing(market);
        let can_start = shortfall.missing(position.hand).total() <= staff.slack();
        can_start.then_some(Self { spot, producer, staff, shortfall })
    }

    /// Whether the building starts without any card from the hand.
    #[inline]
    pub(crate) fn is_free(&self) -> bool {
        self.shortfall.total() <= self.staff.slack()
    }

    /// Writes the best line when this is the only building that can work, which needs no search.
    /// The building starts with the cards that leave its chain the most runs. `needs` is the
    /// building's shortfall.
    #[inline]
    pub(crate) fn work_alone(
        &self,
        needs: Resources,
        position: &Position,
        goods: &Goods,
        steps: &mut Steps,
    ) {
        let Self { spot, producer, staff, .. } = *self;
        let may_chain = position.buildings[spot.index()].chain;
        let runs_after = |cards: Resources| {
            if may_chain { possible_runs(producer, position.hand - cards, goods) } else { 0 }
        };
        let hand = if self.is_free() {
            Resources::NONE
        } else if staff == Staff::Sloppy {
            sloppy_ways(needs)
                .filter(|&cards| position.hand.covers(cards))
                .min_by_key(|&cards| Reverse(runs_after(cards)))
                .expect("a candidate can be started")
        } else {
            needs
        };
        steps.push(Step::Start { spot, hand });
        if let runs @ 1.. = runs_after(hand) {
            steps.push(Step::Chain { spot, runs });
        }
    }
}

/// Each set of cards with which a sloppy worker could cover `needs`, by leaving out one resource.
/// The earlier set wins a tie.
pub(crate) fn sloppy_ways(needs: Resources) -> impl Iterator<Item = Resources> {
    needs.iter().map(move |(skipped, count)| needs.with(skipped, count - 1))
}

#[cfg(test)]
mod tests {
    use omg_model::{Dice, Good, Resource, Stream, Workplace};

    use super::*;
    use crate::search::Search;

    #[test]
    fn a_building_alone_works_as_the_search_would_have_it() {
        let dice = &mut Dice::new(1, Stream::Generation);
        let mut chained = 0;
        for _ in 0..20_000 {
            let [needs, hand] = [5, 8]
                .map(|most| (0..dice.below(most)).map(|_| Resource::ALL[dice.below(5)]).collect());
            let goods = Good::ALL.into_iter().map(|good| (good, dice.below(4) as u16)).collect();
            let mut position = Position::new(Resources::NONE, hand);
            position.supply = 1 + dice.below(3) as u8;
            position.buildings.push(Workplace {
                blueprint: Blueprint::Producer(
                    Producer::ALL[dice.below(17)],
                    Recipe::Exactly(needs),
                ),
                goods: 0,
                staff: Some([Staff::Efficient, Staff::Sloppy, Staff::Assistant][dice.below(3)]),
                chain: dice.below(4) > 0,
            });
            let Some(only) = Candidate::at(Spot(0), &position, position.market) else { continue };
            let mut alone = Steps::new();
            let mut searched = Steps::new();
            only.work_alone(needs, &position, &goods, &mut alone);
            Search::run(&position, &goods, &[only], u32::MAX, &mut searched);
            assert_eq!(alone, searched, "{position:?} with {goods:?}");
            chained += usize::from(alone.len() == 2);
        }
        assert!(chained > 1000, "only {chained} chains ran");
    }
}
