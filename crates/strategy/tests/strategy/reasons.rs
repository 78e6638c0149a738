//! Whether a reason is true of both choices that it compares, by the exact odds and the real game.

use std::collections::HashSet;
use std::mem::{Discriminant, discriminant};

use omg_model::{
    Action, Blueprint, Buy, Card, CardName, Cards, Gives, Goods, Hire, Input, Producer, Recipe,
    Resources, View,
};
use omg_reasons::{Helper, Outline, Reason};
use omg_strategy::coach::{Candidate, Judged};
use omg_strategy::{Choice, Possibilities};

#[derive(Default)]
pub(crate) struct Tally {
    kinds: HashSet<Discriminant<Reason>>,
    mistakes: u32,
    unexplained: u32,
}

/// What can be known of a choice without the coach.
struct Facts {
    build: Option<Card>,
    hire: Option<Hire>,
    moves: usize,
    /// None for a swap, or a tabletop plan, whose ends the player has yet to choose.
    ends: Vec<End>,
}

struct End {
    chance: f32,
    gain: u32,
    goods: Goods,
    hand: Cards,
    /// The cost, and the coins paid.
    paid: Option<(u8, u32)>,
}

impl std::fmt::Debug for Tally {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{} of {} mistakes have no one reason", self.unexplained, self.mistakes)
    }
}

impl Tally {
    pub(crate) fn check(&mut self, judged: &Judged) {
        let view = judged.game.view(judged.seat);
        let played = judged.better().map(|_| &judged.chosen);
        for worse in judged.candidates[1..].iter().chain(played) {
            let both =
                [&judged.candidates[0], worse].map(|it: &Candidate| Facts::of(&view, &it.choice));
            assert!(!worse.reasons.is_empty());
            for &reason in &worse.reasons {
                self.kinds.insert(discriminant(&reason));
                let outlines = [&judged.candidates[0], worse]
                    .map(|it| omg_reasons::words::outline(&it.outline));
                assert!(holds(&view, reason, &both, worse.gap), "{reason:?} of {outlines:#?}");
            }
        }
        judged.candidates.iter().for_each(|it| check_the_words(&view, it));
        self.mistakes += u32::from(judged.is_mistake());
        self.unexplained +=
            u32::from(judged.is_mistake() && judged.chosen.reasons == [Reason::Several]);
    }

    pub(crate) fn assert_varied(&self) {
        assert!(
            self.kinds.len() >= 20 && 20 * self.unexplained < self.mistakes,
            "{} kinds; {self:?}",
            self.kinds.len()
        );
    }
}

/// A production's words leave no doubt about which cards it spends.
fn check_the_words(view: &View, candidate: &Candidate) {
    if let Outline::Production { cards, kept, .. } = &candidate.outline {
        let held = view.cards.resources(view.own.hand);
        let of_those_kinds = cards.iter().map(|(kind, _)| usize::from(held[kind])).sum::<usize>();
        assert_eq!(kept.len() + usize::from(cards.total()), of_those_kinds);
    }
}

impl Facts {
    fn of(view: &View, Choice { commit, action }: &Choice) -> Self {
        let held = view.own.hand | Cards::from_iter(view.own.slot);
        let end = |chance, gain, goods: &Goods, burnt, paid: Option<(u8, Goods)>, build| End {
            chance,
            gain,
            goods: goods.without(&paid.unwrap_or_default().1),
            hand: held - burnt - if paid.is_some() { Cards::from_iter(build) } else { Cards::NONE },
            paid: paid.map(|(cost, payment)| (cost, payment.coins())),
        };
        let (build, hire, moves, ends) = match action {
            Action::Finalise(plan) => {
                let odds = Possibilities::of(view, plan, *commit).unwrap();
                let ends = odds.all.iter().filter(|_| view.table.rules().automatic).map(|it| {
                    let paid = odds.cost.zip(it.payment);
                    end(
                        it.chance as f32,
                        it.account.gain(),
                        &it.account.goods,
                        it.burnt,
                        paid,
                        *commit,
                    )
                });
                (*commit, plan.hire, plan.moves.len(), ends.collect())
            }
            Action::Produce(production) => {
                let worker = view.table.areas[view.seat].worker;
                let position = view.position(view.site(), worker, &view.binding_orders());
                let made = omg_production::account(&position, &production.steps).unwrap();
                let (build, hire) = match production.purchase.map(|it| it.buy) {
                    Some(Buy::Hire(hire)) => (None, Some(hire)),
                    buy => (buy.and(view.own.slot), None),
                };
                let hired = hire.and_then(|it| view.table.on_offer(it.assistant));
                let cost = build.map(|card| view.cards[card].cost).or(hired.map(|it| it.cost));
                let paid = cost.zip(production.purchase.map(|it| it.payment));
                (
                    build,
                    hire,
                    0,
                    vec![end(1.0, made.gain(), &made.goods, production.cards, paid, build)],
                )
            }
            _ => Default::default(),
        };
        Self { build: build.map(|card| view.cards[card]), hire, moves, ends }
    }

    fn mean(&self, figure: impl Fn(&End) -> u32) -> Option<f32> {
        (!self.ends.is_empty())
            .then(|| self.ends.iter().map(|it| it.chance * figure(it) as f32).sum())
    }

    fn buys(&self) -> Option<f32> {
        self.mean(|end| end.paid.is_some().into())
    }

    /// Whether it may build that. A card in the slot that is seldom built does not count against a reason.
    fn builds(&self, kind: Producer) -> bool {
        self.build.and_then(|card| card.producer()) == Some(kind)
            && self.buys().is_none_or(|it| it > 0.4)
    }

    fn mostly_builds(&self) -> Option<Card> {
        self.build.filter(|_| self.buys().is_some_and(|it| it > 0.6))
    }
}

fn holds(view: &View, reason: Reason, both @ [own, other]: &[Facts; 2], gap: f32) -> bool {
    let site = view.site();
    // The coach samples its sunsets, and does not reckon with the discards being shuffled in.
    let are = |said: [f32; 2], figure: &dyn Fn(&End) -> u32| {
        let is_near = |(facts, said): (&Facts, f32)| {
            let spread = || facts.ends.iter().map(figure);
            let room =
                0.01 + 0.1 * (spread().max().unwrap_or(0) - spread().min().unwrap_or(0)) as f32;
            view.table.piles.draw < 12
                || facts.mean(figure).is_none_or(|exact| (exact - said).abs() <= room)
        };
        both.iter().zip(said).all(is_near)
    };
    let more =
        |said: [f32; 2], figure: &dyn Fn(&End) -> u32| said[0] > said[1] && are(said, figure);
    let fewer =
        |said: [f32; 2], figure: &dyn Fn(&End) -> u32| said[0] < said[1] && are(said, figure);
    let has = |kind| site.has(kind) || own.builds(kind);
    let only_it_builds = |kind| {
        own.builds(kind)
            && !site.has(kind)
            && other.mostly_builds().and_then(|it| it.producer()) != Some(kind)
    };
    let is_office = |gives| {
        let office = Some(Blueprint::Office(gives));
        own.build.map(|it| it.blueprint) == office
            && other.mostly_builds().map(|it| it.blueprint) != office
    };
    let lacks = |requires: Resources, card: Option<Card>| {
        (requires - site.colours() - Resources::from_iter(card.and_then(|it| it.resource())))
            .total()
    };
    let comes_within = |who: Helper, steps| {
        let offered = view.table.offer.iter().filter(|it| (it.cost, it.vp) == (who.cost, who.vp));
        offered.clone().any(|it| {
            lacks(it.requires, own.build) == steps
                && lacks(it.requires, other.mostly_builds()) > steps
        })
    };
    let in_hand = || view.cards.faces(view.own.hand | Cards::from_iter(view.own.slot));
    let is_open = own.ends.is_empty();
    match reason {
        Reason::Coins { by_hand, .. } | Reason::Moves { by_hand, .. } if by_hand != is_open => {
            false
        }
        Reason::Coins { made, starts_more_often, .. } => {
            more(made, &|end| end.gain) && (!starts_more_often || view.table.rules().automatic)
        }
        Reason::Moves { made, fee, .. } => {
            more(made, &|end| end.gain) && usize::from(fee) == 2 * own.moves && other.moves == 0
        }
        Reason::Job { vp, at } => vp <= gap + 0.001 && site.has(at),
        Reason::Orders { vp, keeps } => {
            vp <= gap + 0.001
                && keeps.is_none_or(|name| in_hand().any(|it| CardName::from(it) == name))
        }
        Reason::WorthBuying(price) => is_open && other.build.is_some() && 5 * price.vp > price.cost,
        Reason::Bargain([_, None]) if is_open && other.build.is_some() => false,
        Reason::Bargain(prices) => {
            let prices = prices.map(|price| price.map(|price| (price.cost, price.vp)));
            let [worth, rivals] =
                prices.map(|it| it.map_or(0, |(cost, vp)| 5 * i32::from(vp) - i32::from(cost)));
            let is_its = |(facts, price): (&Facts, Option<(u8, u8)>)| {
                let hired = facts.hire.and_then(|it| view.table.on_offer(it.assistant));
                let planned =
                    facts.build.map(|it| (it.cost, it.vp)).or(hired.map(|it| (it.cost, it.vp)));
                is_open || price == planned || price.is_none() && facts.buys() < Some(0.02)
            };
            worth > rivals && both.iter().zip(prices).all(is_its)
        }
        Reason::Spent(spent) => {
            let held = in_hand().count() as u32;
            let in_hand = |end: &End| end.hand.len() as u32;
            let kept = both
                .each_ref()
                .map(|it| Some(it.mean(in_hand)? + it.buys()? * f32::from(it.build.is_some())));
            let is_near = |(kept, said): (Option<f32>, f32)| {
                kept.is_none_or(|it| (held as f32 - it - said).abs() < 0.6)
            };
            spent[0] < spent[1]
                && (view.table.piles.draw < 12 || kept.into_iter().zip(spent).all(is_near))
        }
        Reason::DearerBuilding([dear, cheap]) => {
            own.builds(dear)
                && other.build.and_then(|it| it.producer()) == Some(cheap)
                && dear.good().value() > cheap.good().value()
        }
        Reason::BuysMoreOften { .. } => is_open || own.buys() > other.buys(),
        Reason::Unpaid => {
            own.buys() > Some(0.0)
                && other.buys() == Some(0.0)
                && (other.build.is_some() || other.hire.is_some())
        }
        Reason::Change(lost) => {
            fewer(lost, &|end| end.paid.map_or(0, |(cost, paid)| paid - u32::from(cost)))
        }
        Reason::SavesFee => own.moves < other.moves,
        Reason::LeftOver(odd) => {
            view.table.is_final_round() && fewer(odd, &|end| end.goods.coins() % 5)
        }
        Reason::Purse(left) => more(left, &|end| end.goods.coins()),
        Reason::Goods { good, left, chain } => {
            has(chain)
                && chain.chain_goods().contains(good)
                && more(left, &|end| end.goods[good].into())
        }
        Reason::Resource { resource, left, chain } => {
            let is_named = |card: Card| matches!(card.blueprint, Blueprint::Producer(_, Recipe::Exactly(it)) if it[resource] > 0);
            let mut town = site.buildings().iter().map(|it| it.card).chain(own.build);
            let is_both = |it| site.has(it) || own.builds(it) && other.builds(it);
            chain.map_or(town.any(is_named), |it| {
                is_both(it) && it.chain().contains(&Input::Hand(resource))
            }) && more(left, &|end| view.cards.resources(end.hand)[resource].into())
        }
        Reason::Card(name) => in_hand().filter(|&it| CardName::from(it) == name).any(|card| {
            let [kept, spared] =
                both.each_ref().map(|it| it.mean(|end| end.hand.contains(card.id).into()));
            is_open || kept > spared && other.build != Some(*card)
        }),
        Reason::Feeds { new, customer } => {
            only_it_builds(new) && site.has(customer) && customer.chain_goods().contains(new.good())
        }
        Reason::Takes { new, good } => {
            let rival = other.mostly_builds().and_then(|it| it.producer());
            only_it_builds(new)
                && !site.makers(good).is_empty()
                && new.chain_goods().contains(good)
                && rival.is_none_or(|it| !it.chain_goods().contains(good))
        }
        Reason::Prepares { new, held } => {
            let is_linked =
                held.chain_goods().contains(new.good()) || new.chain_goods().contains(held.good());
            only_it_builds(new) && is_linked && in_hand().any(|card| card.producer() == Some(held))
        }
        Reason::Uses { new, resource } => {
            only_it_builds(new)
                && new.chain().contains(&Input::Hand(resource))
                && in_hand().any(|it| it.resource() == Some(resource))
        }
        Reason::DearerGood([good, dearest]) => {
            let made = site.buildings().iter().map(|it| it.card).chain(other.mostly_builds());
            own.build.and_then(|it| it.producer()).map(Producer::good) == Some(good)
                && good.value() > dearest.value()
                && made
                    .filter_map(|it| it.producer())
                    .all(|it| it.good().value() <= dearest.value())
        }
        Reason::StartsEasier([easy, hard]) => {
            own.builds(easy)
                && other.build.and_then(|it| it.producer()) == Some(hard)
                && own.build != other.build
                && ![easy, hard].contains(&Producer::Glassmaker)
        }
        Reason::Supplies(kind) => is_office(Gives::Resource(kind)),
        Reason::DrawsMore => is_office(Gives::Draw),
        Reason::Unlocks(who) => comes_within(who, 0),
        Reason::Nears(who) => comes_within(who, 1),
        Reason::Staffs(at) => {
            is_open
                || own.moves + other.moves > 0
                || own.hire.is_some_and(|it| {
                    site[it.spot].card.producer() == Some(at)
                        && (other.hire.map(|it| it.spot) != Some(it.spot)
                            || other.buys() < Some(0.6))
                })
        }
        Reason::EndsSooner { at_once } => {
            own.build.is_some()
                && other.mostly_builds().is_none()
                && at_once == (site.buildings().len() == 7)
        }
        Reason::EndsLater { at_once } => {
            other.build.is_some()
                && own.mostly_builds().is_none()
                && at_once == (site.buildings().len() == 7)
        }
        Reason::LeavesRoom => other.build.is_some() && own.mostly_builds().is_none(),
        Reason::FreshHand | Reason::Several => gap > 0.0,
        Reason::Level => gap == 0.0,
    }
}
