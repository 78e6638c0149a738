//! Tries every way of starting the staffed buildings, each with its best chains.

#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::BTreeSet;

use arrayvec::ArrayVec;
use omg_model::{
    Account, Goods, Input, Position, Producer, Recipe, Resource, Resources, Spot, Spots, Staff,
    Step, Steps, Survey,
};

use crate::candidate::{Candidate, sloppy_ways};
use crate::ceiling::{self, Owing};
use crate::chains::{Chains, Runs};
use crate::effort;
use crate::ledger::carry_out;

/// How many lines the search evaluates before it starts to prune. A real game has so few lines that
/// pruning would cost more than it saves.
const PATIENCE: u32 = 64;

/// A line of production, with its account.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub steps: Steps,
    pub account: Account,
}

/// The line that ends with the most coins and, among those, spends the fewest hand cards.
///
/// Remaining ties go, in turn, to starting the older building; to a sloppy worker doing without the
/// resource that comes first in [`Resource::ALL`]; and to running the chains of the Charburner, the
/// Mill and the Iron Smelter more often. A Glassmaker prefers cards that no chain can use, starting
/// with the most plentiful resource.
pub fn resolve(position: &Position) -> Line {
    let mut line = Line::default();
    resolve_into(position, &mut line);
    line
}

/// Like [`resolve`], but fills an empty `line` in place, because a `Line` is slow to move.
pub fn resolve_into(position: &Position, line: &mut Line) {
    let survey = position.survey();
    choose(position, &survey, PATIENCE, &mut line.steps);
    // Only a debug build checks the search's own steps.
    carry_out::<{ cfg!(debug_assertions) }>(position, &survey, &line.steps, &mut line.account)
        .expect("the search takes only legal steps");
}

/// Writes the best line into `steps`. In most rounds at most one building can work, and the search
/// is skipped.
#[inline]
fn choose(position: &Position, survey: &Survey, patience: u32, steps: &mut Steps) {
    let mut candidates = ArrayVec::<_, { Position::CAPACITY }>::new();
    for spot in survey.staffed.iter() {
        if let Some(candidate) = Candidate::at(spot, position, survey.market) {
            candidates.push(candidate);
        }
    }
    match (position.final_round, &candidates[..]) {
        (false, []) => {}
        (false, [only @ Candidate { shortfall: Recipe::Exactly(needs), .. }])
            if position.supply > 0 =>
        {
            only.work_alone(*needs, position, &survey.goods, steps);
        }
        _ => Search::run(position, &survey.goods, &candidates, patience, steps),
    }
}

/// A building that is started, and what it takes from the hand.
#[derive(Clone, Copy)]
struct Start {
    spot: Spot,
    producer: Producer,
    staff: Staff,
    cards: Recipe,
}

type Starts = ArrayVec<Start, { Position::CAPACITY }>;

#[derive(Default)]
struct Best {
    /// The coins gained and the cards spent. More coins are better, and then fewer cards.
    merit: Option<(u32, Reverse<u16>)>,
    starts: Starts,
    /// The cards spent on all the starts that accept any resource, such as a Glassmaker's. The
    /// search calls these cards "loose".
    loose_cards: Resources,
    chains: Chains,
    runs: Runs,
}

pub(crate) struct Search<'a> {
    position: &'a Position,
    goods: &'a Goods,
    /// Where each kind of production building stands.
    spots: [Spots; Producer::ALL.len()],
    /// The chains that may run even if their building does not start, as in the final round.
    unstaffed_chains: Chains,
    candidates: &'a [Candidate],
    starts: Starts,
    /// The states already searched, among those that can be reached in more than one way. A state
    /// is the started spots, the hand, and how many resources remain to take loose cards from.
    tried: BTreeSet<(u16, [u8; 5], Option<u8>)>,
    /// What is left of [`PATIENCE`].
    patience: u32,
    best: Best,
}

impl<'a> Search<'a> {
    #[inline(never)]
    pub(crate) fn run(
        position: &'a Position,
        goods: &'a Goods,
        candidates: &'a [Candidate],
        patience: u32,
        steps: &mut Steps,
    ) {
        let mut spots = [Spots::NONE; Producer::ALL.len()];
        let mut allowed = Chains::default();
        for (spot, building) in position.iter() {
            if let Some(producer) = building.blueprint.producer() {
                spots[producer as usize].set(spot, true);
                if building.chain {
                    allowed.insert(producer);
                }
            }
        }
        let mut search = Self {
            position,
            goods,
            spots,
            unstaffed_chains: if position.final_round { allowed } else { Chains::default() },
            candidates,
            starts: Starts::new(),
            tried: BTreeSet::new(),
            patience,
            best: Best::default(),
        };
        search.decide(0, position.hand);
        search.write(steps);
    }

    /// Decides for each candidate from `index` on whether it starts, and with which cards.
    fn decide(&mut self, index: usize, hand: Resources) {
        effort::note();
        let Some(&candidate) = self.candidates.get(index) else { return self.weigh(hand) };
        let Candidate { shortfall, staff, .. } = candidate;
        let is_free = candidate.is_free();
        match shortfall {
            _ if is_free => self.start(index, hand, Recipe::Exactly(Resources::NONE)),
            Recipe::Any(count) => self.start(index, hand, Recipe::Any(count - staff.slack() as u8)),
            Recipe::Exactly(needs) if staff == Staff::Sloppy => {
                for cards in sloppy_ways(needs) {
                    self.start(index, hand, Recipe::Exactly(cards));
                }
            }
            Recipe::Exactly(_) => self.start(index, hand, shortfall),
        }
        // A start that costs no hand card always helps, so skipping it is tried only if the piles
        // are so low that another building may need the card for its own goods.
        if !is_free || usize::from(self.position.supply) < 2 * self.candidates.len() {
            self.decide(index + 1, hand);
        }
    }

    fn start(&mut self, index: usize, hand: Resources, cards: Recipe) {
        let named = if let Recipe::Exactly(named) = cards { named } else { Resources::NONE };
        if hand.covers(named) && self.starts.len() < self.position.supply.into() {
            let Candidate { spot, producer, staff, .. } = self.candidates[index];
            self.starts.push(Start { spot, producer, staff, cards });
            if staff != Staff::Sloppy || self.is_untried(hand - named, None) {
                self.decide(index + 1, hand - named);
            }
            self.starts.pop();
        }
    }

    /// Whether the search has not been in this state before, and records the state. A position file
    /// may have many sloppy workers, whose different choices often leave the same hand.
    fn is_untried(&mut self, hand: Resources, loose_kinds: Option<u8>) -> bool {
        let spots = || self.starts.iter().fold(0, |spots, start| spots | 1 << start.spot.0);
        self.starts.iter().filter(|start| start.staff == Staff::Sloppy).count() < 2
            || self.tried.insert((
                spots(),
                Resource::ALL.map(|resource| hand[resource]),
                loose_kinds,
            ))
    }

    /// Evaluates the starts chosen so far. `hand` is what they leave before loose cards are taken.
    fn weigh(&mut self, hand: Resources) {
        let mut made = Made { goods: *self.goods, gain: 0, chains: self.unstaffed_chains };
        let mut spare = self.position.supply - self.starts.len() as u8;
        let mut loose = 0;
        for start in &self.starts {
            let extra = spare.min(start.staff.output() - 1);
            spare -= extra;
            let good = start.producer.good();
            let count = u16::from(1 + extra);
            made.goods[good] += count;
            made.gain += u32::from(good.value() * count);
            if self.position.buildings[start.spot.index()].chain {
                made.chains.insert(start.producer);
            }
            if let Recipe::Any(count) = start.cards {
                loose += u16::from(count);
            }
        }
        if loose == 0 {
            if self.patience > 0 || self.is_promising(&made, Owing { hand, count: 0, from: &[] }) {
                self.consider(&made, hand, Resources::NONE);
            }
        } else if loose <= hand.total() {
            let unwanted = unwanted_cards(hand, made.chains, loose);
            self.take_loose(&made, hand, unwanted, loose - unwanted.total(), &Resource::ALL);
        }
    }

    /// Tries every way of taking `count` more cards of the resources in `from`.
    fn take_loose(
        &mut self,
        made: &Made,
        hand: Resources,
        taken: Resources,
        count: u16,
        from: &[Resource],
    ) {
        effort::note();
        match from {
            _ if self.patience == 0
                && !self.is_promising(made, Owing { hand: hand - taken, count, from }) => {}
            _ if count == 0 => self.consider(made, hand - taken, taken),
            [] => {}
            [resource, rest @ ..] => {
                let most = count.min((hand - taken)[*resource].into());
                for some in (0..=most).rev() {
                    let taken = taken + Resources::of(*resource, some as u8);
                    self.take_loose(made, hand, taken, count - some, rest);
                }
            }
        }
    }

    /// Whether a line from here might beat the best so far. A line that could only equal the best
    /// is pruned too, which is safe because the earlier line wins a tie.
    #[cold]
    fn is_promising(&mut self, made: &Made, cards: Owing) -> bool {
        let Owing { hand, count, from } = cards;
        if count > from.iter().map(|&resource| u16::from(hand[resource])).sum() {
            return false;
        }
        let Some((gain, Reverse(spent))) = self.best.merit else { return true };
        let may_spend_fewer = self.position.hand.total() - hand.total() + count < spent;
        let wanted = (gain + u32::from(!may_spend_fewer)).saturating_sub(made.gain);
        ceiling::may_gain(wanted, made.chains, cards, &made.goods)
            && self.is_untried(hand, Some(if count == 0 { 0 } else { from.len() as u8 }))
    }

    fn consider(&mut self, made: &Made, hand: Resources, loose_cards: Resources) {
        self.patience = self.patience.saturating_sub(1);
        let runs = made.chains.best(hand, &made.goods);
        let spent = self.position.hand.total() - hand.total() + runs.cards_spent;
        let merit = Some((made.gain + runs.gain, Reverse(spent)));
        if merit > self.best.merit {
            let best = &mut self.best;
            best.starts.clone_from(&self.starts);
            best.merit = merit;
            best.loose_cards = loose_cards;
            best.chains = made.chains;
            best.runs = runs;
        }
    }

    /// Writes out the best line, each chain straight after its own building's start.
    fn write(&self, steps: &mut Steps) {
        let Best { starts, chains, runs, .. } = &self.best;
        let mut loose_cards = self.best.loose_cards;
        let mut kinds = runs.chains;
        starts.iter().for_each(|start| kinds.insert(start.producer));

        for producer in chains.in_order(kinds) {
            let mut runs = runs.of(producer);
            for spot in self.spots[producer as usize].iter() {
                if let Some(start) = starts.iter().find(|start| start.spot == spot) {
                    let hand = match start.cards {
                        Recipe::Exactly(cards) => cards,
                        Recipe::Any(_) => {
                            let cards = start.cards.served_by(loose_cards);
                            loose_cards -= cards;
                            cards
                        }
                    };
                    steps.push(Step::Start { spot, hand });
                }
                // If two buildings are of the same kind, the oldest that may chain does all the
                // runs.
                if runs > 0 && may_chain(self.position, starts, spot) {
                    steps.push(Step::Chain { spot, runs: std::mem::take(&mut runs) });
                }
            }
        }
    }
}

/// The result of the chosen starts: the goods held, the coins gained and the chains that may run.
struct Made {
    goods: Goods,
    gain: u32,
    chains: Chains,
}

fn may_chain(position: &Position, starts: &[Start], spot: Spot) -> bool {
    position.buildings[spot.index()].chain
        && (position.final_round || starts.iter().any(|start| start.spot == spot))
}

/// Up to `count` cards that none of `chains` could use, the most plentiful first.
fn unwanted_cards(hand: Resources, chains: Chains, count: u16) -> Resources {
    let mut spare = hand;
    for producer in Producer::ALL.into_iter().filter(|&producer| chains.contains(producer)) {
        for input in producer.chain() {
            if let Input::Hand(resource) = *input {
                spare[resource] = 0;
            }
        }
    }
    let take = |_| {
        let (resource, _) = spare.iter().min_by_key(|&(_, held)| Reverse(held))?;
        spare[resource] -= 1;
        Some(resource)
    };
    (0..count).map_while(take).collect()
}
