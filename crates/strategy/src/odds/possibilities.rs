//! What the resolver would do with a plan after every kind of sunset.

use std::ops::RangeInclusive;

use omg_model::{
    Account, Blueprint, CardId, Cards, Goods, Outlook, Plan, Position, Private, Resources, Site,
    Spot, Staff, View, Work,
};
use omg_production::{Spare, cards_to_spend, pay};

use super::sunset::Sunset;
use super::{accounts, likely_sunset, preview, sunset_from, tidy};

/// If the chance that the piles run out is below this, they are assumed not to run out.
const UNHEARD_OF: f64 = 1e-4;
/// A chance that is not a certainty is kept at least this far from 0 and from 1.
const DOUBT: f64 = 1e-3;

/// Every way in which a plan can turn out.
#[derive(Clone, Debug)]
pub struct Possibilities {
    /// The possible outcomes, the likeliest first. Never empty.
    pub all: Vec<Possibility>,
    /// For each spot, where the recipe's resources would come from if the sunset added nothing.
    pub outlooks: Vec<Option<Outlook>>,
    /// What the purchase costs, if there is one.
    pub cost: Option<u8>,
    /// Whether the piles may run out. Hands may then be halved, so no outcome is certain.
    pub piles_are_low: bool,
}

/// One way in which production can turn out.
#[derive(Clone, Debug)]
pub struct Possibility {
    pub chance: f64,
    pub account: Account,
    /// The hand cards that the production spends.
    pub spent_cards: Cards,
    /// `None` if there is nothing to buy, or too little to pay with.
    pub payment: Option<Goods>,
    pub contests: Vec<Contest>,
}

/// Two buildings that compete for the same hand cards. The `cards` could have started `loser`, but
/// they earn more at `winner`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contest {
    pub loser: Spot,
    pub winner: Spot,
    pub cards: Resources,
}

impl Possibilities {
    /// The outcomes of `plan`, with the card `build` in the slot. Returns `None` if the plan is not
    /// legal.
    pub fn of(view: &View, plan: &Plan, build: Option<CardId>) -> Option<Self> {
        let (own, plan) = committed(view, plan, build)?;
        let view = View { own: &own, ..*view };
        let preview = preview(&view, &plan)?;
        Some(Sunsets::over(&view).possible(&view, &preview.site, &plan, preview.cost))
    }

    /// The chance of an outcome for which `holds` is true. It is exactly 0 or 1 only for a
    /// certainty.
    pub fn chance(&self, holds: impl Fn(&Possibility) -> bool) -> f64 {
        let holding = || self.all.iter().filter(|case| holds(case));
        match holding().count() {
            0 if !self.piles_are_low => 0.0,
            all if all == self.all.len() && !self.piles_are_low => 1.0,
            _ => holding().map(|case| case.chance).sum::<f64>().clamp(DOUBT, 1.0 - DOUBT),
        }
    }

    pub fn is_sure(&self, holds: impl Fn(&Possibility) -> bool) -> bool {
        !self.piles_are_low && self.all.iter().all(holds)
    }

    pub fn expected_gain(&self) -> f64 {
        tidy(self.all.iter().map(|each| each.chance * f64::from(each.account.gain())).sum())
    }

    /// The fewest and the most coins that the building at `spot` earns, among the outcomes for
    /// which `works` is true.
    pub fn earns(
        &self,
        spot: Spot,
        works: impl Fn(&Possibility) -> bool,
    ) -> Option<RangeInclusive<u32>> {
        let coins = || self.all.iter().filter(|case| works(case)).map(|case| case.earned(spot));
        Some(coins().min()?..=coins().max()?)
    }

    /// The coins that the player is sure to have to pay with. `site` is their town now.
    pub fn least_coins(&self, site: &Site) -> u32 {
        let totals = self.all.iter().map(|case| case.account.coins_after);
        totals.min().filter(|_| !self.piles_are_low).unwrap_or(site.coins())
    }

    /// The most coins that the player can have when they come to pay.
    pub fn most_coins(&self) -> u32 {
        self.all.iter().map(|case| case.account.coins_after).max().unwrap_or(0)
    }
}

impl Possibility {
    pub fn made(&self, at: Spot) -> u16 {
        self.account.work.iter().filter(|work| work.spot() == at).map(Work::made).sum()
    }

    pub fn earned(&self, at: Spot) -> u32 {
        self.account.work.iter().filter(|work| work.spot() == at).map(Work::gain).sum()
    }

    pub fn starts(&self, at: Spot) -> bool {
        self.account.has_started(at)
    }
}

/// The player's secrets and plan as they would be with `build` in the slot.
pub(crate) fn committed(
    view: &View,
    plan: &Plan,
    build: Option<CardId>,
) -> Option<(Private, Plan)> {
    let mut own = view.own.clone();
    let mut plan = plan.clone();
    if let Some(card) = build {
        omg_turn::may_commit(view, card).ok()?;
        own.hand.remove(card);
        plan.orders.keep.remove(card);
        own.slot = Some(card);
    }
    Some((own, plan))
}

/// The sunsets that are possible, as far as the player knows.
pub(super) struct Sunsets {
    likely: Sunset,
    /// The sunsets that are possible with the discards too, if the discards may be shuffled in.
    possible: Option<Sunset>,
    piles_are_low: bool,
}

impl Sunsets {
    pub(super) fn over(view: &View) -> Self {
        let table = view.table;
        let (likely, recycling) = likely_sunset(view);
        let all = sunset_from(view, view.unseen() | table.seen_in_discards | view.own.discarded);
        let staff =
            |site: &Site| usize::from(Staff::Efficient.output()) + site.assistants().count();
        let goods: usize = table.areas.0.iter().map(|area| staff(&area.site)).sum();
        let too_many = (usize::from(table.piles.total()) + 1).saturating_sub(goods);
        Self {
            likely,
            piles_are_low: all.chance_of_taking(too_many) > UNHEARD_OF,
            possible: (recycling > UNHEARD_OF).then_some(all),
        }
    }

    /// Every sunset that can occur, however unlikely.
    pub(super) fn widest(&self) -> &Sunset {
        self.possible.as_ref().unwrap_or(&self.likely)
    }

    pub(super) fn possible(
        &self,
        view: &View,
        site: &Site,
        plan: &Plan,
        cost: Option<u8>,
    ) -> Possibilities {
        let position = view.foreseen(site, plan.worker, &plan.orders);
        let to_come = view.own.slot.and_then(|card| view.cards[card].producer());
        let spare = Spare::new(plan.orders.keep_goods, view.site().producers().chain(to_come));
        let spendable = view.own.hand - plan.orders.keep;
        let mut all: Vec<Possibility> = Vec::new();
        let sunsets =
            [(&self.likely, 1.0)].into_iter().chain(self.possible.iter().map(|all| (all, 0.0)));
        for (sunset, weight) in sunsets {
            for (account, chance) in accounts(&position, sunset) {
                let chance = chance * weight;
                let contests = contests(&account, position.hand);
                let is_alike = |known: &&mut Possibility| {
                    made(&known.account).eq(made(&account)) && known.contests == contests
                };
                if let Some(known) = all.iter_mut().find(is_alike) {
                    known.chance += chance;
                    continue;
                }
                // Pick the cards and the payment in the same way as the turn flow does.
                let spent_cards =
                    cards_to_spend(view.cards, view.site(), spendable, account.hand_spent);
                let payment = cost.and_then(|cost| pay(&account.goods, cost, spare));
                all.push(Possibility { chance, account, spent_cards, payment, contests });
            }
        }
        all.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        let outlooks = outlooks(site, &position, &all);
        Possibilities { all, outlooks, cost, piles_are_low: self.piles_are_low }
    }
}

/// Where each building's resources would come from. Each building is shown every hand card that it
/// could use, even a card that another building may take, because its chance of starting counts on
/// that card. The exception is a building that could start but never does. It is shown no hand
/// cards, because they always go to other buildings.
fn outlooks(site: &Site, position: &Position, all: &[Possibility]) -> Vec<Option<Outlook>> {
    let market = position.market + site.office_resources();
    let each = site.iter().zip(&position.buildings).map(|((spot, building), workplace)| {
        let Blueprint::Producer(_, recipe) = building.card.blueprint else { return None };
        let outlook = Outlook::of(recipe, market, position.hand);
        let could_start = workplace.staff.is_some_and(|it| outlook.missing.total() <= it.slack());
        let is_passed_over = could_start && !all.iter().any(|case| case.starts(spot));
        Some(if is_passed_over { Outlook::of(recipe, market, Resources::NONE) } else { outlook })
    });
    each.collect()
}

fn made(account: &Account) -> impl Iterator<Item = (Spot, u16, Resources)> {
    account.work.iter().map(|work| (work.spot(), work.made(), work.hand_cards()))
}

fn contests(account: &Account, hand: Resources) -> Vec<Contest> {
    let contests = account.work.iter().filter_map(|idle| {
        let (winner, cards) = account.rival_of(idle, hand)?;
        Some(Contest { loser: idle.spot(), winner: winner.spot(), cards })
    });
    contests.collect()
}
