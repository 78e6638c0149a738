//! Differences in what the town can do in the rounds to come.

use std::rc::Rc;

use omg_model::{
    Assistant, Blueprint, Building, Card, Cards, Gives, Good, GoodKinds, Input, Producer, Recipe,
    Resource, Resources, Rules, Site, Spot,
};
use omg_reasons::Reason;

use super::Comparison;
use crate::coach::outline;
use crate::coach::prospect::Prospect;
use crate::estimates::chances;
use crate::learned::evaluator::Holdings;
use crate::learned::planner::Acquired;

/// With more buildings still to go, one more or fewer says little of when the game ends.
const NEAR_THE_END: usize = 3;

impl Comparison<'_> {
    pub(super) fn town(&mut self) {
        self.assistants();
        let blueprint = |bought: Option<Acquired>| Some(self.view.cards[bought?.card()?].blueprint);
        let [own, other] = self.both.map(|it| blueprint(it.usual_purchase()));
        let meant = self.both.map(|it| blueprint(it.planned));
        // If both mean to build the same, the cause is whatever pays for it.
        if meant[0].is_some() && meant[0] == meant[1] {
            return;
        }
        self.pace();
        let (unlocked, other) = (self.offer(), other.or(meant[1]));
        match own.filter(|_| own != other) {
            Some(Blueprint::Producer(new, recipe)) => {
                let rival = other.and_then(|it| it.producer());
                let linked = if rival == Some(new) { 0.0 } else { self.links(new, rival) };
                self.workplace(new, recipe, other, linked.max(unlocked));
            }
            Some(Blueprint::Office(gives)) => self.office(gives),
            None => {}
        }
    }

    /// The assistants whom only the better choice brings within reach. Gives the most that one is worth.
    fn offer(&mut self) -> f32 {
        let (view, [own, other], mut most) = (self.view, self.both, 0.0_f32);
        let is_full = |site: &Site| {
            view.table
                .rules()
                .max_assistants
                .is_some_and(|limit| site.assistants().count() >= limit)
        };
        let gain = |who: &Assistant, [own, other]: [&Prospect; 2]| {
            let requires = who.requires;
            let within = |steps| move |site: &Site| (requires - site.colours()).total() <= steps;
            (0..=1).find(|&steps| own.usually(within(steps)) && !other.usually(within(steps)))
        };
        for offered @ &Assistant { id, .. } in &view.table.offer {
            if let Some(steps) = gain(offered, [own, other])
                && let Some(who) = outline::helper(&view, id).filter(|_| !own.usually(is_full))
            {
                let alone = self.shrink(|_, setting| setting.offer.retain(|it| it.id != id));
                // It is no advantage so far as the other gains somebody else.
                let net = self.shrink(|_, setting| {
                    setting.offer.retain(|it| it.id != id && gain(it, [other, own]).is_none())
                });
                let vp = alone.min(net);
                let reason = if steps == 0 { Reason::Unlocks(who) } else { Reason::Nears(who) };
                most = most.max(self.note(reason, vp));
            }
        }
        most
    }

    fn assistants(&mut self) {
        let is_assisted = |spot: Spot| move |site: &Site| site[spot].assistant.is_some();
        let differs = |spot| self.both.map(|it| it.usually(is_assisted(spot)));
        let spots = || self.view.site().spots().iter();
        let Some(gained) = spots().find(|&spot| differs(spot) == [true, false]) else { return };
        let lost = spots().find(|&spot| differs(spot) == [false, true]);
        let vp = self.rebuilt(|spot, building| {
            building.assistant.take_if(|_| spot == gained || Some(spot) == lost);
        });
        self.found
            .extend(self.view.site()[gained].card.producer().map(|at| (Reason::Staffs(at), vp)));
    }

    /// One of them builds, and the other does not.
    fn pace(&mut self) {
        let (table, built) = (self.view.table, self.view.site().buildings().len());
        let at_once = built + 1 == Rules::BUILDINGS_TO_END;
        let rounds_left = table.last_round.map_or(0, |last| usize::from(last - table.round));
        let may_fill_up =
            table.rules().max_buildings.is_some_and(|most| built + rounds_left >= most);
        let reason = match self.both.map(|it| it.usually(|site| site.buildings().len() > built)) {
            _ if built + NEAR_THE_END < Rules::BUILDINGS_TO_END => return,
            [true, false] if self.planner.is_a_race() => Reason::EndsSooner { at_once },
            [false, true] if self.planner.is_a_race() => Reason::EndsLater { at_once },
            [false, true] if may_fill_up => Reason::LeavesRoom,
            _ => return,
        };
        let blank = self.blank();
        let vp = self.shrink(|pair, _| {
            for left in pair.iter_mut().filter(|left| left.site.buildings().len() == built) {
                Rc::make_mut(&mut left.site).build(Card::new(blank, 0, 0));
            }
        });
        self.note(reason, vp);
    }

    /// The best chain that the better choice's `new` building makes, and the other's `rival` does not.
    /// Gives what it is worth.
    fn links(&mut self, new: Producer, rival: Option<Producer>) -> f32 {
        let (view, own, blank) = (self.view, self.both[0], self.blank());
        if view.site().has(new) {
            return 0.0;
        }
        let mut links = Vec::new();
        // Everybody has coal, so that link is no news.
        for partner in Producer::ALL.into_iter().filter(|it| it.good() != Good::Coal) {
            let (feeds, good) = (partner.chain_goods().contains(new.good()), partner.good());
            let is_linked = |it: Producer| {
                partner.chain_goods().contains(it.good()) || it.chain_goods().contains(good)
            };
            if !is_linked(new) || rival.is_some_and(is_linked) {
                continue;
            }
            let is_partner = |card: &Card| card.producer() == Some(partner);
            let (reason, vp) = if view.site().has(partner) {
                let vp = self.shrink(|pair, setting| {
                    setting.unchained = GoodKinds::NONE.with(good);
                    rebuild(pair, |_, it| {
                        if is_partner(&it.card) {
                            (it.card.blueprint, it.assistant) = (blank, None);
                        }
                    });
                });
                let takes = Reason::Takes { new, good };
                (if feeds { Reason::Feeds { new, customer: partner } } else { takes }, vp)
            } else {
                let held = view.cards.faces(view.own.hand).filter(|card| is_partner(card));
                let held: Cards = held.map(|card| card.id).collect();
                if own.chance(|ending| !(ending.left.hand & held).is_empty()) <= 0.5 {
                    continue;
                }
                let vp = self.shrink(|_, setting| setting.unbuildable = held);
                (Reason::Prepares { new, held: partner }, vp)
            };
            links.push((reason, vp));
        }
        if let Some(&Input::Hand(resource)) = new.chain().first()
            && rival.is_none_or(|it| !it.chain().contains(&Input::Hand(resource)))
        {
            let kind = view.cards.of_resource(resource);
            if own.chance(|ending| !(ending.left.hand & kind).is_empty()) > 0.5 {
                // It is no advantage so far as the rival's chain takes other cards.
                let both = match rival.and_then(|it| it.chain().first()) {
                    Some(&Input::Hand(other)) => kind | view.cards.of_resource(other),
                    _ => kind,
                };
                let [alone, net] = [kind, both].map(|cards| {
                    self.shrink(|pair, _| pair.iter_mut().for_each(|left| left.hand -= cards))
                });
                links.push((Reason::Uses { new, resource }, alone.min(net)));
            }
        }
        let best = links.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
        best.map_or(0.0, |(reason, vp)| self.note(reason, vp).max(0.0))
    }

    /// What the `new` building is worth to work at, beyond the VP that are `explained` already.
    fn workplace(
        &mut self,
        new: Producer,
        recipe: Recipe,
        other: Option<Blueprint>,
        explained: f32,
    ) {
        let (site, blank) = (self.view.site(), self.blank());
        let is_new = |spot: Spot| site.get(spot).is_none();
        let ease = |recipe: Recipe| chances::of(recipe.missing(site.office_resources())).in_a_day;
        // Any card will do for a Glassmaker, so its chance goes by the hand.
        if let Some(Blueprint::Producer(rival, harder @ Recipe::Exactly(_))) = other
            && matches!(recipe, Recipe::Exactly(_))
            && ease(recipe) >= ease(harder) + 0.05
        {
            let vp = self.rebuilt(|spot, building| {
                if let Blueprint::Producer(_, recipe) = &mut building.card.blueprint
                    && is_new(spot)
                {
                    *recipe = harder;
                }
            });
            self.note(Reason::StartsEasier([new, rival]), vp);
        }
        let is_cheaper = |good: Good| good.value() < new.good().value();
        let made = site.buildings().iter().filter_map(Building::good).max_by_key(|it| it.value());
        let (reason, instead) = match (other, made) {
            (Some(Blueprint::Producer(rival, _)), _) if is_cheaper(rival.good()) => {
                (Reason::DearerBuilding([new, rival]), Blueprint::Producer(rival, recipe))
            }
            (None | Some(Blueprint::Office(_)), Some(dearest)) if is_cheaper(dearest) => {
                (Reason::DearerGood([new.good(), dearest]), blank)
            }
            _ => return,
        };
        let vp = self.shrink(|[own, _], _| {
            rebuild(std::slice::from_mut(own), |spot, building| {
                if is_new(spot) {
                    building.card.blueprint = instead;
                }
            })
        });
        self.note(reason, vp - explained);
    }

    fn office(&mut self, gives: Gives) {
        let (site, blank) = (self.view.site(), self.blank());
        let reason = match gives {
            Gives::Resource(kind) if needs(site, kind) == 0 => return,
            Gives::Resource(kind) => Reason::Supplies(kind),
            Gives::Draw => Reason::DrawsMore,
        };
        let vp = self.rebuilt(|spot, building| {
            if site.get(spot).is_none() && building.card.blueprint == Blueprint::Office(gives) {
                building.card.blueprint = blank;
            }
        });
        self.note(reason, vp);
    }

    /// How far the gap shrinks once each building of both towns has had an `edit`.
    fn rebuilt(&self, edit: impl Fn(Spot, &mut Building)) -> f32 {
        self.shrink(|pair, _| rebuild(pair, &edit))
    }

    /// The building that would do the least: an office of the resource that is least needed.
    fn blank(&self) -> Blueprint {
        let least = Resource::ALL.into_iter().min_by_key(|&kind| needs(self.view.site(), kind));
        Blueprint::Office(Gives::Resource(least.unwrap_or(Resource::Wood)))
    }
}

fn rebuild(towns: &mut [Holdings], edit: impl Fn(Spot, &mut Building)) {
    for left in towns {
        let mut site = Site::default();
        for (spot, mut building) in left.site.iter().map(|(spot, &building)| (spot, building)) {
            edit(spot, &mut building);
            site.build(building.card);
            building.assistant.into_iter().for_each(|assistant| site.employ(spot, assistant));
        }
        left.site = site.into();
    }
}

/// How many buildings one more of a resource would help to start.
fn needs(site: &Site, kind: Resource) -> usize {
    let is_helped = |building: &&Building| match building.card.blueprint {
        Blueprint::Producer(_, recipe) => {
            !recipe.missing(site.office_resources()).served_by(Resources::of(kind, 1)).is_empty()
        }
        Blueprint::Office(_) => false,
    };
    site.buildings().iter().filter(is_helped).count()
}
