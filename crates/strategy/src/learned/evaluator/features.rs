//! What the network is told. A card is described by its kind and its figures, never by which card it
//! is, so that an edited set is judged too.

use arrayvec::ArrayVec;
use omg_model::{
    Blueprint, Card, Gives, Goods, Position, Producer, Recipe, Resource, Resources, Rules, Site,
    Spots,
};

use super::{Clock, Holdings, Setting};
use crate::estimates::chains::Chain;
use crate::estimates::chances;

pub(crate) const INPUTS: usize = 608;
/// A site has only so many kinds of building, and a scale lights at most two inputs.
const MOST_ACTIVE: usize = 384;
const OWNED: usize = 14;
const HELD: usize = 9;
/// A value is kept as a byte, in steps of one over this.
const STEPS: f32 = 32.0;

/// The inputs that are not zero.
pub(crate) struct Features {
    pub(crate) active: ArrayVec<Feature, MOST_ACTIVE>,
    next: u16,
}

#[derive(Clone, Copy)]
pub(crate) struct Feature {
    input: u16,
    steps: i8,
}

/// What every card is measured against.
struct Means<'a> {
    site: &'a Site,
    goods: &'a Goods,
    hand: Resources,
    coins: u32,
}

impl Features {
    pub(crate) fn of(holdings: &Holdings, clock: Clock, setting: &Setting) -> Self {
        let Setting { cards: set, deck, .. } = *setting;
        let site = &*holdings.site;
        let hand = holdings.hand;
        let coins = holdings.goods.coins();
        let goods = &holdings.goods;
        let means = Means { site, goods, hand: set.resources(hand), coins };
        let mut features = Self::new([]);
        // Once the end is triggered, it makes no difference how many rounds were meant to be played.
        let rounds = if clock.horizon(site) == 1 { Some(1) } else { clock.rounds };
        features.one_of(rounds.map_or(0, |rounds| rounds.min(10)), 11);
        features.one_of(clock.horizon(site), 9);
        features.one_of(site.buildings().len(), 10);
        features.one_of(clock.rivals_buildings.min(9), 10);
        features.scale(
            means.coins as f32,
            &[1., 2., 3., 4., 6., 8., 10., 12., 15., 20., 30., 50., 90.],
        );
        features.scale(hand.len() as f32, &[1., 2., 3., 4., 5., 7., 10., 14., 24.]);
        features.scale(
            free_chains(site, goods, means.hand) as f32,
            &[2., 5., 10., 15., 22., 30., 45., 70., 120.],
        );
        for resource in Resource::ALL {
            features.scale(means.hand[resource].into(), &[1., 2., 3., 5., 10.]);
            features.scale(site.colours()[resource].into(), &[1., 2., 4.]);
            features.value(site.office_resources()[resource].into());
        }
        features.value(site.draw_offices().into());
        features.assistants(site, setting, means.hand);
        features.site(&means);
        features.hand(&means, set.faces(hand));
        // Each is about 0 for the standard cards.
        features.value((deck.size - 94.0) / 40.0);
        features.value((deck.cost - 8.5) / 4.0);
        features.value(deck.vp - 2.8);
        features.value(deck.needs - 5.0);
        features.value((clock.is_past_swap && setting.rules.hand_swap).into());
        debug_assert!(usize::from(features.next) <= INPUTS);
        features
    }

    pub(crate) fn new(active: impl IntoIterator<Item = Feature>) -> Self {
        Self { active: active.into_iter().collect(), next: 0 }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (usize, f32)> {
        self.active.iter().map(|feature| (feature.input.into(), f32::from(feature.steps) / STEPS))
    }

    /// Those hired, and those on offer by how many buildings they are away.
    fn assistants(&mut self, site: &Site, setting: &Setting, hand: Resources) {
        let hired = site.assistants().count();
        self.one_of(hired.min(4), 5);
        self.scale(site.vacancies(&[]).len() as f32, &[1., 2., 3., 6.]);
        let is_full = setting.rules.max_assistants.is_some_and(|limit| hired >= limit);
        let is_free = |id| site.assistants().all(|(_, own)| own.id != id);
        let mut counts = [0.0; 4];
        let mut bargains = [0.0_f32; 4];
        for assistant in setting.offer.iter().filter(|offered| !is_full && is_free(offered.id)) {
            let lacks = assistant.requires - site.colours();
            let distance = match lacks.total() {
                0 => 0,
                1 if hand.covers(lacks) => 1,
                1 => 2,
                2 => 3,
                _ => continue,
            };
            counts[distance] += 1.0;
            bargains[distance] = bargains[distance].max(bargain(assistant.cost, assistant.vp));
        }
        for (count, bargain) in counts.into_iter().zip(bargains) {
            self.scale(count, &[1., 2., 4.]);
            self.value(bargain / 2.0);
        }
    }

    fn site(&mut self, means: &Means) {
        // For the worker's best and second-best building, and for the assistants together.
        let mut incomes = [0.0_f32; 3];
        for producer in Producer::ALL {
            let makers = means.site.makers(producer.good());
            let start = self.next;
            let recipes = makers.iter().filter_map(|spot| match means.site[spot].card.blueprint {
                Blueprint::Producer(_, recipe) => {
                    Some((means.site[spot].assistant.is_some(), recipe))
                }
                Blueprint::Office(_) => None,
            });
            let mut best = [0.0_f32; 3];
            let mut assisted = 0.0;
            let runs = if makers.is_empty() { 0.0 } else { means.runs(producer) };
            for (has_assistant, recipe) in recipes {
                let [in_a_day, with_hand, whole] = means.chances(recipe);
                best = [best[0].max(in_a_day), best[1].max(with_hand), best[2].max(whole)];
                let good = f32::from(producer.good().value());
                let chained = runs * f32::from(producer.chain_gain());
                if has_assistant {
                    assisted += 0.5 + whole;
                    incomes[2] += whole * (good + chained);
                } else {
                    let income = with_hand * (2.0 * good + chained);
                    incomes[1] = incomes[1].max(income.min(incomes[0]));
                    incomes[0] = incomes[0].max(income);
                }
            }
            if !makers.is_empty() {
                self.scale(makers.len() as f32, &[1., 3.]);
                best.into_iter().chain([assisted]).for_each(|value| self.value(value));
                self.scale(means.goods[producer.good()].into(), &[1., 3., 6., 16.]);
                self.scale(runs, &[1., 3., 10.]);
                self.value(means.supplies(producer).into());
            }
            self.next = start + OWNED as u16;
        }
        incomes.into_iter().for_each(|income| self.scale(income, &[2., 4., 7., 12., 20., 50.]));
    }

    /// The best bargain of each kind of card, an office's last.
    fn hand<'a>(&mut self, means: &Means, cards: impl Iterator<Item = &'a Card>) {
        let mut best: [Option<&Card>; Producer::ALL.len() + 2] = Default::default();
        let mut by_price = [0.0_f32; 4];
        for card in cards {
            let kind = match card.blueprint {
                Blueprint::Producer(producer, _) => producer as usize,
                Blueprint::Office(gives) => Producer::ALL.len() + usize::from(gives == Gives::Draw),
            };
            let deal = bargain(card.cost, card.vp);
            let short = u32::from(card.cost).saturating_sub(means.coins);
            if best[kind].is_none_or(|known| deal > bargain(known.cost, known.vp)) {
                best[kind] = Some(card);
            }
            for (best, reach) in by_price.iter_mut().zip([0, 4, 9, u32::MAX]) {
                *best = best.max(if short <= reach { deal } else { 0.0 });
            }
        }
        by_price.into_iter().for_each(|deal| self.value(deal / 2.0));
        for card in best {
            let start = self.next;
            if let Some(card) = card {
                self.card(means, card);
            }
            self.next = start + HELD as u16;
        }
    }

    fn card(&mut self, means: &Means, card: &Card) {
        self.value(1.0);
        self.value(bargain(card.cost, card.vp) / 2.0);
        self.value(1.0 - (f32::from(card.cost) - means.coins as f32).clamp(0.0, 12.0) / 12.0);
        match card.blueprint {
            Blueprint::Producer(producer, recipe) => {
                self.value(means.chances(recipe)[0]);
                self.value(means.site.has(producer).into());
                self.value((means.supplies(producer) && Chain::of(producer).good.is_some()).into());
                self.value(means.site.chain_goods().contains(producer.good()).into());
                self.scale(means.runs(producer), &[2., 8.]);
            }
            Blueprint::Office(Gives::Draw) => {}
            Blueprint::Office(Gives::Resource(kind)) => {
                let helped = means.site.buildings().iter().filter(|building| {
                    match building.card.blueprint {
                        Blueprint::Producer(_, recipe) => {
                            !recipe.served_by(Resources::of(kind, 1)).is_empty()
                        }
                        Blueprint::Office(_) => false,
                    }
                });
                self.value(helped.count() as f32 / 3.0);
            }
        }
    }

    #[inline]
    fn value(&mut self, value: f32) {
        let steps = (value * STEPS) as i8;
        if steps != 0 {
            self.active.push(Feature { input: self.next, steps });
        }
        self.next += 1;
    }

    fn one_of(&mut self, choice: usize, choices: u16) {
        self.active.push(Feature { input: self.next + choice as u16, steps: STEPS as i8 });
        self.next += choices;
    }

    /// An input for each of some rising `marks`. The two on either side of `amount` share its weight.
    #[inline(always)]
    fn scale(&mut self, amount: f32, marks: &[f32]) {
        let start = self.next;
        let above = marks.iter().position(|&mark| mark >= amount).unwrap_or(marks.len() - 1);
        let below = above.checked_sub(1).map_or(0.0, |below| marks[below]);
        let share = ((amount - below) / (marks[above] - below)).min(1.0);
        if above > 0 {
            self.next += above as u16 - 1;
            self.value(1.0 - share);
        }
        self.value(share);
        self.next = start + marks.len() as u16;
    }
}

impl Means<'_> {
    /// Of starting sloppily from a day's market, the same with the hand, and efficiently with the hand
    /// from half of it.
    fn chances(&self, recipe: Recipe) -> [f32; 3] {
        let shortfall = recipe.missing(self.site.office_resources());
        let aided = chances::of(shortfall.missing(self.hand));
        [chances::of(shortfall).in_a_day, aided.in_a_day, aided.efficient]
    }

    fn runs(&self, producer: Producer) -> f32 {
        Chain::of(producer).runs(self.hand, self.goods).into()
    }

    /// Whether the site makes the goods that this chain takes.
    fn supplies(&self, producer: Producer) -> bool {
        let chain = Chain::of(producer);
        [chain.good, chain.second]
            .into_iter()
            .flatten()
            .all(|good| !self.site.makers(good).is_empty())
    }
}

/// The VP that a purchase gains.
fn bargain(cost: u8, vp: u8) -> f32 {
    f32::from(vp) - f32::from(cost) / Rules::COINS_A_VP as f32
}

/// The coins that the chains would add with no staff, were the final round now.
fn free_chains(site: &Site, goods: &Goods, hand: Resources) -> u32 {
    let mut position = stocked(site, goods, hand);
    position.buildings.iter_mut().for_each(|building| building.staff = None);
    position.final_round = true;
    omg_production::resolve(&position).account.gain()
}

/// The `site` with these `goods` in place of its own, each kind on the oldest building that makes it.
fn stocked(site: &Site, goods: &Goods, hand: Resources) -> Position {
    let mut position = Position::new(Resources::NONE, hand);
    let mut left = *goods;
    position.set_site(site, None, Spots::NONE);
    for building in &mut position.buildings {
        let heap = building
            .blueprint
            .producer()
            .map(|producer| std::mem::take(&mut left[producer.good()]));
        building.goods = heap.unwrap_or(0) as u8;
    }
    position
}
