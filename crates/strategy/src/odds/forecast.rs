//! The forecast that a player sees while planning.

use std::ops::RangeInclusive;

use omg_model::{CardId, Cards, Orders, Plan, Preview, Site, View};
use omg_production::resolve;

use super::jobs::Jobs;
use super::last_purchase::{SurePoints, sure_points};
use super::possibilities::{Possibilities, Sunsets, committed};
use super::preview;

/// All the odds and figures that a player is shown for one plan.
#[derive(Clone, Debug)]
pub struct Forecast {
    pub plan: Possibilities,
    /// The buildings once the plan's moves are made and paid for.
    pub site: Site,
    pub jobs: Jobs,
    /// The range of coins that the player could have to pay with, if no card left the hand to be
    /// built.
    pub coins_to_spend: RangeInclusive<u32>,
    /// The coins that the chains would produce without any staff, if this were the final round.
    pub free_chains: u32,
    /// A purchase that is sure to gain VP, if this is the final round and the plan buys nothing.
    pub unbought: Option<SurePoints>,
}

impl Forecast {
    /// Forecasts `plan`, with the card `build` in the slot. Returns `None` if the plan is not
    /// legal.
    ///
    /// `earlier` is the jobs from an earlier forecast in the same round. They are reused if they
    /// are still valid.
    pub fn of(
        view: &View,
        plan: &Plan,
        build: Option<CardId>,
        earlier: Option<Jobs>,
    ) -> Option<Self> {
        Self::within(view, plan, plan.orders, build, earlier)
    }

    /// Like [`Self::of`], but uses `orders` in place of the plan's orders. Under the tabletop
    /// rules, `orders` stands for what the player will hold back when producing by hand.
    pub fn within(
        view: &View,
        plan: &Plan,
        orders: Orders,
        build: Option<CardId>,
        earlier: Option<Jobs>,
    ) -> Option<Self> {
        let whole_hand = *view;
        let (own, plan) = committed(view, plan, build)?;
        let view = &View { own: &own, ..*view };
        let Preview { site, cost } = *preview(view, &plan)?;
        let sunsets = Sunsets::over(view);
        let keep = orders.keep - Cards::from_iter(build);
        let plan = Plan { orders: Orders { keep, ..orders }, ..plan };
        let with =
            |worker, cost| sunsets.possible(view, &site, &Plan { worker, ..plan.clone() }, cost);
        let position = view.foreseen(&site, None, &plan.orders);
        let jobs = earlier.filter(|jobs| jobs.position == position);

        let mut last_round = view.position(view.site(), None, &Orders::default());
        last_round.final_round = true;
        last_round.buildings.iter_mut().for_each(|building| building.staff = None);
        let buys_nothing = view.table.is_final_round() && cost.is_none();
        let planned = with(plan.worker, cost);
        let range = |possible: &Possibilities| possible.least_coins(&site)..=possible.most_coins();
        let coins_to_spend = match build {
            Some(_) => range(&sunsets.possible(&whole_hand, &site, &plan, None)),
            None => range(&planned),
        };
        Some(Self {
            plan: planned,
            coins_to_spend,
            jobs: jobs
                .unwrap_or_else(|| Jobs::new(position, &site, |worker| with(Some(worker), None))),
            free_chains: resolve(&last_round).account.gain(),
            unbought: buys_nothing
                .then(|| sure_points(view, &site, &plan, sunsets.widest()))
                .flatten(),
            site,
        })
    }
}
