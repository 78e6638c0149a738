//! Differences in the cards and goods that are left.

use omg_model::{
    Action, Blueprint, Cards, Good, GoodKinds, Input, Producer, Recipe, Resource, Site,
};
use omg_reasons::Reason;

use super::Comparison;
use crate::learned::planner::Acquired;

/// A smaller difference in a mean count is not worth a word.
const NOTABLE: f32 = 0.5;
const MOST: f32 = 0.6;

impl Comparison<'_> {
    pub(super) fn stores(&mut self) {
        self.cards();
        self.goods();
    }

    fn cards(&mut self) {
        let (view, both) = (self.view, self.both);
        // No card counts for more than the whole hand does, as the other choice keeps cards too.
        let hand = self.shrink(|[own, other], _| {
            own.hand = own.hand & other.hand;
            other.hand = own.hand;
        });
        let (held, earlier) = (view.own.hand | Cards::from_iter(view.own.slot), self.found.len());
        // A fresh hand brings cards to build too.
        let is_swap = matches!(both[0].choice.action, Action::SwapHand(_));
        let mut to_build_at_most = hand;
        if is_swap {
            to_build_at_most = self.shrink(|_, setting| setting.unbuildable = view.cards.deck());
        }
        if both[0].choice.action == Action::SwapHand(true) {
            self.note(Reason::FreshHand, to_build_at_most);
        }
        for resource in Resource::ALL {
            let (kind, mut to_build) = (view.cards.of_resource(resource), 0.0_f32);
            for card in (held & kind).iter() {
                let [own, other] =
                    both.map(|it| it.chance(|ending| ending.left.hand.contains(card)));
                if own >= other + NOTABLE {
                    let vp = self.shrink(|_, setting| setting.unbuildable = Cards::of(card));
                    to_build = to_build.max(vp);
                    if both[1].chance(|it| it.burnt.contains(card)) >= NOTABLE {
                        self.note(
                            Reason::Card((&view.cards[card]).into()),
                            vp.min(to_build_at_most),
                        );
                    }
                }
            }
            let left = both.map(|it| it.mean(|ending| (ending.left.hand & kind).len() as u32));
            let chain = self.customer(Input::Hand(resource));
            let chain = chain.filter(|&it| both[1].usually(|site| site.has(it)));
            let is_built = |it: Acquired| it.card().is_some_and(|card| kind.contains(card));
            let starts = both[0].usually(|site| asks_for(site, resource))
                && !both[1].usual_purchase().is_some_and(is_built);
            if left[0] >= left[1] + NOTABLE && (chain.is_some() || starts) {
                let vp = self.shrink(|[own, other], _| {
                    own.hand = (own.hand - kind) | (other.hand & kind);
                });
                self.note(Reason::Resource { resource, left, chain }, (vp - to_build).min(hand));
            }
        }
        // Where no one kind of card accounts for most of it, it is their number that matters.
        let spent = both.map(|it| it.mean(|ending| ending.burnt.len() as u32));
        let is_minor = |&(_, vp): &(Reason, f32)| vp < MOST * hand;
        if !is_swap
            && spent[1] >= spent[0] + 3.0 * NOTABLE
            && self.found[earlier..].iter().all(is_minor)
        {
            self.found.truncate(earlier);
            self.note(Reason::Spent(spent), hand);
        }
    }

    fn goods(&mut self) {
        let both = self.both;
        let all = self.shrink(|[own, other], _| other.goods = own.goods);
        let mut chained = 0.0_f32;
        for good in Good::ALL {
            let left = both.map(|it| it.goods(|goods| goods[good].into()));
            if let Some(chain) = self.customer(Input::Stock(good))
                && both[1].usually(|site| site.has(chain))
                && left[0] >= left[1] + NOTABLE
            {
                let vp = self.shrink(|_, setting| setting.unchained = GoodKinds::NONE.with(good));
                chained = chained.max(self.note(Reason::Goods { good, left, chain }, vp));
            }
        }
        let purse = both.map(|it| it.goods(|goods| goods.coins()));
        let (more, vp) = (purse[0] - purse[1], all - chained);
        // A fuller purse that comes of making more is the same difference.
        let made_it = |(reason, _): &&mut (Reason, f32)| match reason {
            Reason::Coins { made, .. } | Reason::Moves { made, .. } => {
                2.0 * (made[0] - made[1]) >= more
            }
            _ => false,
        };
        match self.found.iter_mut().find(made_it) {
            _ if more < 1.0 || vp <= 0.0 => {}
            Some((_, weight)) => *weight += vp,
            None => _ = self.note(Reason::Purse(purse), vp),
        }
    }

    /// The building of the better choice's town whose chain gains the most by this `input`.
    fn customer(&self, input: Input) -> Option<Producer> {
        let takers = Producer::ALL.into_iter().filter(|it| it.chain().contains(&input));
        let takers = takers.filter(|&it| it != Producer::Charburner);
        let can_run = |site: &Site, taker: Producer| {
            let mut goods =
                Good::ALL.into_iter().filter(|&good| taker.chain_goods().contains(good));
            site.has(taker) && goods.all(|good| !site.makers(good).is_empty())
        };
        takers
            .filter(|&it| self.both[0].usually(|site| can_run(site, it)))
            .max_by_key(|it| it.chain_gain())
    }
}

/// Whether a recipe names that `kind`, beyond what the offices give. Any card will do for a Glassmaker.
fn asks_for(site: &Site, kind: Resource) -> bool {
    site.buildings().iter().any(|it| {
        matches!(it.card.blueprint, Blueprint::Producer(_, Recipe::Exactly(needs))
            if needs[kind] > site.office_resources()[kind])
    })
}
