//! The parts of a choice's rating, averaged over the ways in which it can end.

use omg_model::{Assistant, Card, Goods, Resources, Rules, Site};

use crate::learned::evaluator::features::free_chains;
use crate::learned::planner::{Ending, Planner, WholePlan};

pub(super) struct Facts {
    pub(super) whole: WholePlan,
    pub(super) lead: f32,
    /// With the purchase made.
    pub(super) site: Site,
    pub(super) card: Option<Card>,
    pub(super) assistant: Option<Assistant>,
    /// Chances.
    pub(super) starts: f32,
    pub(super) pays: f32,
    /// Coins: made, lost for want of change, and that the final round's chains would add.
    pub(super) gain: f32,
    pub(super) change: f32,
    pub(super) hoard: f32,
    pub(super) cards_burnt: f32,
    /// What the likeliest ending leaves.
    pub(super) goods: Goods,
    pub(super) hand: Resources,
}

impl Facts {
    pub(super) fn of(planner: &mut Planner, whole: &WholePlan, lead: f32) -> Self {
        let endings = planner.endings(whole);
        Self::of_endings(planner, whole, lead, &endings)
    }

    pub(super) fn of_endings(
        planner: &Planner,
        whole: &WholePlan,
        lead: f32,
        endings: &[Ending],
    ) -> Self {
        let (view, site, cost) =
            (planner.view, planner.site_after(whole), planner.cost(whole).unwrap_or(0));
        let mean = |figure: &dyn Fn(&Ending) -> u32| {
            endings.iter().map(|ending| ending.chance * figure(ending) as f32).sum()
        };
        let hoard = |ending: &Ending| {
            let site = if ending.purchase.is_some() { &site } else { view.site() };
            free_chains(site, &ending.goods, view.cards.resources(ending.hand))
        };
        let likeliest = endings.iter().max_by(|a, b| a.chance.total_cmp(&b.chance));
        Self {
            whole: whole.clone(),
            lead,
            card: whole.build.map(|card| view.cards[card]),
            assistant: whole.plan.hire.and_then(|hire| view.table.on_offer(hire.assistant)),
            starts: mean(&|ending| ending.worker_started.into()),
            pays: mean(&|ending| ending.purchase.is_some().into()),
            gain: mean(&|ending| ending.gain),
            change: mean(&|ending| {
                ending.purchase.map_or(0, |it| it.payment.coins() - u32::from(cost))
            }),
            hoard: if view.table.is_final_round() { 0.0 } else { mean(&hoard) },
            cards_burnt: mean(&|ending| ending.burnt.len() as u32),
            goods: likeliest.map(|ending| ending.goods).unwrap_or_default(),
            hand: likeliest.map(|ending| view.cards.resources(ending.hand)).unwrap_or_default(),
            site,
        }
    }

    /// The purchase's cost and VP.
    pub(super) fn price(&self) -> Option<(u8, u8)> {
        self.card.map(|card| (card.cost, card.vp)).or(self.assistant.map(|it| (it.cost, it.vp)))
    }

    /// The VP that the purchase gains, if it is paid for.
    pub(super) fn bargain(&self) -> f32 {
        self.price().map_or(0.0, |(cost, vp)| f32::from(vp) - in_vp(cost.into()))
    }

    /// The VP that this round itself adds. The rest of the lead is what the evaluator expects later.
    pub(super) fn now(&self) -> f32 {
        self.pays * self.bargain()
            + in_vp(self.gain - self.change - f32::from(self.whole.plan.fee()))
    }
}

pub(super) fn in_vp(coins: f32) -> f32 {
    coins / Rules::COINS_A_VP as f32
}
