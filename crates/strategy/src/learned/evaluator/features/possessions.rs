//! The inputs that depend on a player's goods and hand.

use omg_model::{Blueprint, Card, CardSet, Cards, Gives, Goods, Producer, Resource, Resources};

use super::scale::{Reading, Scale};
use super::{Features, Town, bargain, input};
use crate::estimates::chains::Chain;
use crate::estimates::chances;

/// The kinds of card: each production building, and the two sorts of office.
const KINDS: usize = Producer::ALL.len() + 2;
/// A card's bargain is reported for each of these numbers of coins that the player may still lack.
const REACHES: [u32; 4] = [0, 4, 9, u32::MAX];

static COINS: Scale = Scale::new(&[1., 2., 3., 4., 6., 8., 10., 12., 15., 20., 30., 50., 90.]);
static HAND_SIZE: Scale = Scale::new(&[1., 2., 3., 4., 5., 7., 10., 14., 24.]);
static CHAINED_COINS: Scale = Scale::new(&[2., 5., 10., 15., 22., 30., 45., 70., 120.]);
static CARDS: Scale = Scale::new(&[1., 2., 3., 5., 10.]);
static OFFERS: Scale = Scale::new(&[1., 2., 4.]);
static GOODS: Scale = Scale::new(&[1., 3., 6., 16.]);
static RUNS: Scale = Scale::new(&[1., 3., 10.]);
static RUNS_IF_BUILT: Scale = Scale::new(&[2., 8.]);
const INCOME_MARKS: [f32; 6] = [2., 4., 7., 12., 20., 50.];

/// What a player has to work and pay with.
struct Means<'a> {
    town: &'a Town,
    goods: &'a Goods,
    hand: Resources,
    coins: u32,
}

impl Features {
    #[inline(always)]
    pub(crate) fn add_possessions(
        &mut self,
        town: &Town,
        goods: &Goods,
        hand: Cards,
        set: &CardSet,
    ) {
        let means = Means { town, goods, hand: set.resources(hand), coins: goods.coins() };
        self.set_scale(input::COINS, COINS.read(means.coins as usize));
        self.set_scale(input::HAND_SIZE, HAND_SIZE.read(hand.len()));
        // These are the coins that the chains would add with no staff, if this were the final round.
        let chained = town.chains.most_coins(means.hand, goods);
        self.set_scale(input::FREE_CHAINS, CHAINED_COINS.read(chained as usize));
        for resource in Resource::ALL {
            self.set_scale(input::resource(resource), CARDS.read(means.hand[resource]));
        }
        self.add_offers(&means);
        self.add_workplaces(&means);
        self.add_hand(&means, set.faces(hand));
    }

    /// Groups the assistants on offer by how far the player is from being allowed to hire them.
    #[inline(always)]
    fn add_offers(&mut self, means: &Means) {
        let mut counts = [0_u8; 4];
        let mut bargains = [0.0_f32; 4];
        for offer in &means.town.offers {
            let distance = match offer.lacks.total() {
                0 => 0,
                1 => 2 - usize::from(means.hand.covers(offer.lacks)),
                2 => 3,
                _ => continue,
            };
            counts[distance] += 1;
            bargains[distance] = bargains[distance].max(offer.bargain);
        }
        for distance in 0..4 {
            let first = input::OFFERS + 4 * distance as u16;
            self.set_scale(first, OFFERS.read(counts[distance]));
            self.set(first + 3, bargains[distance] / 2.0);
        }
    }

    /// Describes how likely each kind of building is to start with this hand, and what it would earn.
    #[inline(always)]
    fn add_workplaces(&mut self, means: &Means) {
        let mut best_income = 0.0_f32;
        let mut second_income = 0.0_f32;
        let mut assistants_income = 0.0;
        for alike in means.town.kinds() {
            let producer = alike[0].producer;
            let runs = means.runs(producer);
            let good = f32::from(producer.good().value());
            let chained = f32::from(runs) * f32::from(producer.chain_gain());
            let mut best_over_whole_market = 0.0_f32;
            let mut best_efficient = 0.0_f32;
            let mut assisted = 0.0;
            for workplace in alike {
                let chances = chances::of(workplace.needs.missing(means.hand));
                best_over_whole_market =
                    best_over_whole_market.max(chances.sloppy_over_whole_market);
                best_efficient = best_efficient.max(chances.efficient);
                if workplace.has_assistant {
                    assisted += 0.5 + chances.efficient;
                    assistants_income += chances.efficient * (good + chained);
                } else {
                    let income = chances.sloppy_over_whole_market * (2.0 * good + chained);
                    second_income = second_income.max(income.min(best_income));
                    best_income = best_income.max(income);
                }
            }
            let first = input::built(producer);
            self.set(first + input::of_built::SLOPPY_CHANCE, best_over_whole_market);
            self.set(first + input::of_built::EFFICIENT_CHANCE, best_efficient);
            self.set(first + input::of_built::ASSISTED, assisted);
            self.set_scale(
                first + input::of_built::GOODS,
                GOODS.read(means.goods[producer.good()]),
            );
            self.set_scale(first + input::of_built::CHAIN_RUNS, RUNS.read(runs));
        }
        for (place, income) in (0..).zip([best_income, second_income, assistants_income]) {
            self.set_scale(input::INCOMES + 6 * place, Reading::of(income, &INCOME_MARKS));
        }
    }

    /// Describes the best bargain within each reach, and the best bargain of each kind of card.
    #[inline(always)]
    fn add_hand<'a>(&mut self, means: &Means, cards: impl Iterator<Item = &'a Card>) {
        let mut best: [Option<(&Card, f32)>; KINDS] = [None; KINDS];
        let mut held_kinds = 0_u32;
        let mut within_reach = [0.0_f32; REACHES.len()];
        for card in cards {
            let kind = match card.blueprint {
                Blueprint::Producer(producer, _) => producer as usize,
                Blueprint::Office(gives) => Producer::ALL.len() + usize::from(gives == Gives::Draw),
            };
            let bargain = bargain(card.cost, card.vp);
            if best[kind].is_none_or(|(_, known)| bargain > known) {
                best[kind] = Some((card, bargain));
            }
            held_kinds |= 1 << kind;
            let lacking = u32::from(card.cost).saturating_sub(means.coins);
            for (best, reach) in within_reach.iter_mut().zip(REACHES) {
                *best = best.max(bargain * f32::from(lacking <= reach));
            }
        }
        for (place, bargain) in (0..).zip(within_reach) {
            self.set(input::BARGAINS + place, bargain / 2.0);
        }
        while held_kinds != 0 {
            let kind = held_kinds.trailing_zeros() as usize;
            held_kinds &= held_kinds - 1;
            if let Some((card, bargain)) = best[kind] {
                self.add_card(input::held(kind), means, card, bargain);
            }
        }
    }

    #[inline(always)]
    fn add_card(&mut self, first: u16, means: &Means, card: &Card, bargain: f32) {
        let town = means.town;
        let lacking = (f32::from(card.cost) - means.coins as f32).clamp(0.0, 12.0);
        self.set(first + input::of_held::IS_HELD, 1.0);
        self.set(first + input::of_held::BARGAIN, bargain / 2.0);
        self.set(first + input::of_held::AFFORDABILITY, 1.0 - lacking / 12.0);
        match card.blueprint {
            Blueprint::Producer(producer, recipe) => {
                let is_fed = town.supplies(producer) & Chain::of(producer).good.is_some();
                self.set(
                    first + input::of_held::CHANCE,
                    chances::of(recipe.missing(town.office_resources)).sloppy_over_whole_market,
                );
                self.set(
                    first + input::of_held::GOOD_IS_ALREADY_MADE,
                    town.made.contains(producer.good()).into(),
                );
                self.set(first + input::of_held::IS_SUPPLIED, is_fed.into());
                self.set(
                    first + input::of_held::FEEDS_A_CHAIN,
                    town.taken.contains(producer.good()).into(),
                );
                self.set_scale(
                    first + input::of_held::CHAIN_RUNS,
                    RUNS_IF_BUILT.read(means.runs(producer)),
                );
            }
            Blueprint::Office(Gives::Resource(resource)) => {
                self.set(first + input::of_held::CHANCE, f32::from(town.users[resource]) / 3.0);
            }
            Blueprint::Office(Gives::Draw) => {}
        }
    }
}

impl Means<'_> {
    /// How often the chain of a `producer` could run.
    #[inline(always)]
    fn runs(&self, producer: Producer) -> u16 {
        Chain::of(producer).runs(self.hand, self.goods)
    }
}
