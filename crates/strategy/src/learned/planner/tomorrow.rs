//! Plays the rounds after this one, with fresh deals and without a rival. Every choice that is
//! compared meets the same cards.

use omg_model::{
    Account, CardId, Cards, Dice, MarketCard, Phase, Private, Prompt, Question, Resources, Row,
    Rules, Site, Stream, Table, View,
};

use super::rival::draw;
use super::{Acquired, Effort, Ending, Planner};
use crate::Cancel;
use crate::learned::evaluator::{Clock, Holdings};

/// The most cards that a deal can give one player.
const MOST_DEALT: usize = Rules::CARDS_A_ROUND as usize + Site::CAPACITY;

/// The cards of one imagined round.
pub(super) struct Dawn {
    dealt: Vec<CardId>,
    sunrise: Vec<MarketCard>,
    seed: u64,
}

/// What the player does in one round.
#[derive(Clone)]
pub(crate) struct Round {
    pub(crate) account: Account,
    pub(crate) acquired: Option<Acquired>,
    /// The coins paid for that purchase.
    pub(crate) paid: u32,
}

impl Round {
    pub(crate) fn new(account: Account, ending: &Ending) -> Self {
        let paid = ending.paid();
        Self { account, acquired: ending.acquired, paid }
    }
}

impl Planner<'_> {
    /// Plays each of the `choices` on to the end of the game, over several deals. The result is
    /// indexed by choice, then by deal, then by round. `rounds` is roughly how many rounds to plan
    /// for each choice. `None` if it is cancelled.
    pub(crate) fn play_on(
        &mut self,
        choices: &[&[Ending]],
        rounds: usize,
        cancel: &Cancel,
    ) -> Option<Vec<Vec<Vec<Round>>>> {
        let deals = rounds / self.clock.horizon(self.view.site()).max(2);
        let mut games = vec![Vec::new(); choices.len()];
        for deal in 0..deals {
            cancel.check()?;
            let dawns = Vec::from_iter((0..Site::CAPACITY + 1).map(|_| self.dawn()));
            for (endings, games) in choices.iter().zip(&mut games) {
                let share = (deal as f32 + 0.5) / deals as f32;
                let mut game = Vec::new();
                self.play_from(Ending::at(endings, share), &dawns, &mut game);
                games.push(game);
            }
        }
        Some(games)
    }

    /// Plays on from an `ending`, and adds each round to the `game`. The rival is assumed to build
    /// in every round.
    fn play_from(&self, ending: &Ending, dawns: &[Dawn], game: &mut Vec<Round>) {
        let is_over = self.clock.horizon(&ending.left.site) == 0;
        let Some((dawn, later)) = dawns.split_first().filter(|_| !is_over) else { return };
        self.tomorrow(&ending.left, dawn, self.clock.rivals_buildings + 1, |next| {
            let (best, _) = next.plans().swap_remove(0);
            // Sorting the endings by coins makes one deal equally lucky for every choice.
            let mut endings = next.endings(&best);
            endings.sort_by_key(|ending| ending.gain);
            let ending = Ending::at(&endings, (dawn.seed % 1000) as f32 / 1000.0);
            game.push(Round::new(next.account_of(&best, ending), ending));
            next.play_from(ending, later, game);
        });
    }

    pub(super) fn dawn(&mut self) -> Dawn {
        let view = self.view;
        let (suns, out_of) = Rules::SUN_ODDS;
        let mut unseen: Vec<_> = view.unseen().iter().collect();
        let mut cards: Vec<_> = (0..unseen.len().min(3 * MOST_DEALT))
            .map(|place| draw(&mut unseen, place, &mut self.dice))
            .collect();
        let rest = cards.split_off(MOST_DEALT.min(cards.len()));
        let mut sunrise = Vec::<MarketCard>::new();
        for card in rest.into_iter().map(|card| view.cards[card]) {
            if sunrise.iter().filter(|shown| shown.sun).count()
                < Rules::HALF_SUNS_PER_HALF_MARKET.into()
            {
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

    /// Calls `plan` with a quick planner for the next round. `buildings` is the number that the
    /// rival will have at the end of that round.
    pub(super) fn tomorrow<T>(
        &self,
        left: &Holdings,
        dawn: &Dawn,
        buildings: usize,
        plan: impl FnOnce(&mut Planner) -> T,
    ) -> T {
        let Holdings { site, hand, .. } = left;
        let bonus = if hand.len() <= Rules::SMALL_HAND { site.draw_offices() } else { 0 };
        let held = *hand | site.buildings().iter().map(|building| building.card.id).collect();
        let dealt = dawn.dealt.iter().copied().filter(|&card| !held.contains(card));
        let dealt: Cards = dealt.take((Rules::CARDS_A_ROUND + bonus).into()).collect();
        let own = Private { hand: *hand | dealt, ..Private::default() };
        let table = self.next_table(left, dawn);
        let view = View { table: &table, own: &own, ..self.view };
        let clock = Clock::after(&table, buildings);
        let dice = Dice::new(dawn.seed, Stream::Redeal);
        let mut context = self.context.clone();
        context.offer.clone_from(&table.offer);
        plan(&mut Planner::alone(&view, self.evaluator, context, &Effort::QUICK, clock, dice))
    }

    fn next_table(&self, Holdings { site, goods, .. }: &Holdings, dawn: &Dawn) -> Table {
        let mut table = self.view.table.clone();
        let seat = self.view.seat;
        // A hand swap comes before its round's deal, so after a swap the round number stays the
        // same.
        table.round += u16::from(table.phase != Phase::Preparation);
        table.phase = Phase::Planning;
        table.last_round =
            if self.clock.horizon(site) == 1 { Some(table.round) } else { table.last_round };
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
