//! A second opinion on the best plans: deal the next round, plan it, and see how far that differs
//! from what the evaluator expected. Every plan meets the same cards.

use omg_model::{
    CardId, Dice, Goods, MarketCard, Phase, Private, Prompt, Question, Resources, Row, Rules, Site,
    Stream, Table, View,
};

use super::evenings::Evenings;
use super::rival::{Rival, draw};
use super::{Effort, Ending, Planner, Rating, WholePlan};
use crate::Cancel;
use crate::learned::evaluator::{Clock, Holdings, PAR};

/// How many plans are left in each heat, and on how many more deals each is tried.
const HEATS: [(usize, usize); 2] = [(6, 16), (3, 40)];
/// A plan that is further behind, in VP, is not worth a second look.
const WITHIN: f32 = 0.6;
/// The evaluator's own opinion counts as so many deals.
const TRUST: f32 = 8.0;
/// The most cards that a deal can give one player.
const MOST_DEALT: usize = Rules::CARDS_A_ROUND as usize + Site::CAPACITY;

/// The next round's cards.
struct Dawn {
    dealt: Vec<CardId>,
    sunrise: Vec<MarketCard>,
    seed: u64,
}

impl Planner<'_> {
    /// Sorts the best of some ranked `plans` again. `None` once it has been cancelled.
    pub(crate) fn look_ahead(
        &mut self,
        plans: Vec<(WholePlan, Rating)>,
        cancel: &Cancel,
    ) -> Option<Vec<WholePlan>> {
        let least = plans[0].1.edge - WITHIN;
        let mut runners: Vec<(WholePlan, f32, f32)> = Vec::new();
        for (whole, rating) in plans.into_iter().filter(|(_, rating)| rating.edge >= least) {
            if runners.iter().all(|(known, ..)| *known != whole) {
                runners.push((whole, rating.edge, 0.0));
            }
        }
        let mut deals = TRUST;
        for (count, more) in HEATS {
            runners.truncate(count);
            if runners.len() == 1 || self.view.table.is_final_round() {
                break;
            }
            let dawns: Vec<_> = (0..more).map(|_| self.dawn()).collect();
            for (whole, _, surprise) in &mut runners {
                cancel.check()?;
                *surprise += self.surprise(whole, &dawns);
            }
            deals += more as f32;
            runners.sort_by(|a, b| (b.1 + b.2 / deals).total_cmp(&(a.1 + a.2 / deals)));
        }
        Some(runners.into_iter().map(|(whole, ..)| whole).collect())
    }

    fn dawn(&mut self) -> Dawn {
        let (view, (suns, out_of)) = (self.view, Rules::SUN_ODDS);
        let mut unseen: Vec<_> = view.unseen().iter().collect();
        let mut cards: Vec<_> = (0..unseen.len().min(3 * MOST_DEALT))
            .map(|place| draw(&mut unseen, place, &mut self.dice))
            .collect();
        let (rest, mut sunrise) =
            (cards.split_off(MOST_DEALT.min(cards.len())), Vec::<MarketCard>::new());
        for card in rest.into_iter().map(|card| view.cards[card]) {
            if sunrise.iter().filter(|shown| shown.sun).count() < Rules::SUNS_A_ROW.into() {
                let sun = if view.table.rules().printed_suns {
                    card.sun
                } else {
                    self.dice.below(out_of) < suns
                };
                sunrise.push(MarketCard { card, sun, row: Row::Sunrise });
            }
        }
        Dawn { dealt: cards, sunrise, seed: self.dice.seed() }
    }

    /// Summed over the `dawns`, each of which follows one of the plan's endings, by their chances.
    fn surprise(&mut self, whole: &WholePlan, dawns: &[Dawn]) -> f32 {
        let mut endings = self.endings(whole);
        endings.sort_by_key(|ending| ending.gain);
        let sites = [self.site_after(&whole.unbought()), self.site_after(whole)];
        let each = dawns.iter().enumerate().map(|(place, dawn)| {
            let mut share = (place as f32 + 0.5) / dawns.len() as f32;
            let reaches = |ending: &&Ending| {
                share -= ending.chance;
                share <= 0.0
            };
            let ending = endings.iter().find(reaches).unwrap_or(&endings[0]);
            let site = &sites[usize::from(ending.purchase.is_some())];
            let holdings = Holdings { site, goods: &ending.goods, hand: ending.hand };
            self.next_round(site, ending, dawn)
                - PAR
                - self.evaluator.expect(&holdings, self.clock, self.view.table, self.view.cards)
        });
        each.sum()
    }

    /// The score of its best plan.
    fn next_round(&self, site: &Site, ending: &Ending, dawn: &Dawn) -> f32 {
        let bonus = if ending.hand.len() <= Rules::SMALL_HAND { site.draw_offices() } else { 0 };
        let dealt = dawn.dealt.iter().copied().take((Rules::CARDS_A_ROUND + bonus).into());
        let own = Private { hand: ending.hand | dealt.collect(), ..Private::default() };
        let table = self.next_table(site, &ending.goods, dawn);
        let view = View { table: &table, own: &own, ..self.view };
        let rivals = (self.clock.rivals_buildings + 1)
            .min(Rules::BUILDINGS_TO_END - 1)
            .max(self.clock.rivals_buildings);

        let mut dice = Dice::new(dawn.seed, Stream::Redeal);
        let mut planner = Planner {
            evenings: Evenings::new(&view, Effort::QUICK.sunsets, &mut dice),
            clock: Clock::after(&table, rivals),
            rival: Rival::default(),
            scores: Default::default(),
            effort: &Effort::QUICK,
            evaluator: self.evaluator,
            view,
            dice,
        };
        planner.plans(|rating| rating.score)[0].1.score
    }

    fn next_table(&self, site: &Site, goods: &Goods, dawn: &Dawn) -> Table {
        let (mut table, seat) = (self.view.table.clone(), self.view.seat);
        (table.round, table.phase) = (table.round + 1, Phase::Planning);
        table.last_round =
            if self.horizon(site) == 1 { Some(table.round) } else { table.last_round };
        table.prompt = Some(Prompt { decision: 0, seat, question: Question::Plan });
        table.market = dawn.sunrise.iter().copied().collect();
        table.market_totals =
            Resources::from_iter(dawn.sunrise.iter().filter_map(|shown| shown.card.resource()));
        table.offer.retain(|offered| site.assistants().all(|(_, hired)| hired.id != offered.id));

        let own = &mut table.areas[seat].site;
        own.clone_from(site);
        site.iter().for_each(|(spot, building)| own.remove_goods(spot, building.goods));
        for (good, count) in goods.iter() {
            if let Some(spot) = site.makers(good).nth(0) {
                own.add_goods(spot, count as u8);
            }
        }
        table
    }
}
