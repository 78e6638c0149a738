//! Each reason that real games give is checked apart from the evaluation: against the exact forecast,
//! and against the cards.

use std::collections::HashSet;
use std::mem::discriminant;

use omg_model::{Input, Level, Question, Recipe, RuleSet, Site};
use omg_turn::Game;

use super::*;
use crate::coach::Coach;
use crate::{Cancel, decide};
use crate::{Possibilities, Possibility};

const KINDS: usize = 20;
/// What a sample of sunsets may be out by.
const NEARLY: f64 = 0.06;

struct Exact<'a> {
    view: View<'a>,
    facts: &'a Facts,
    possible: Possibilities,
}

impl<'a> Exact<'a> {
    fn of(view: View<'a>, facts: &'a Facts) -> Self {
        let build = facts.whole.build.filter(|_| view.own.slot.is_none());
        Self { possible: Possibilities::of(&view, &facts.whole.plan, build).unwrap(), view, facts }
    }

    fn mean(&self, figure: impl Fn(&Possibility) -> u32) -> f64 {
        self.possible.all.iter().map(|case| case.chance * f64::from(figure(case))).sum()
    }

    fn starts(&self) -> f64 {
        self.mean(|case| self.facts.whole.plan.worker.is_some_and(|it| case.starts(it.spot)).into())
    }

    fn pays(&self) -> f64 {
        self.mean(|case| case.payment.is_some().into())
    }

    fn change(&self) -> f64 {
        self.mean(|case| {
            case.payment.map_or(0, |paid| paid.coins() - u32::from(self.possible.cost.unwrap()))
        })
    }

    fn site(&self, is_paid: bool) -> Site {
        let mut site = self.view.site().clone();
        if let Some(card) = self.facts.card.filter(|_| is_paid) {
            site.build(card);
        }
        site
    }

    /// What the final round's chains would add after an evening, without some `cards`.
    fn hoard(&self, case: &Possibility, cards: Resources) -> u32 {
        let mut hand = (self.view.own.hand | self.view.own.slot.into_iter().collect()) - case.burnt;
        if let Some(card) = self.facts.card.filter(|_| case.payment.is_some()) {
            hand.remove(card.id);
        }
        let goods = case.account.goods.without(&case.payment.unwrap_or_default());
        free_chains(
            &self.site(case.payment.is_some()),
            &goods,
            self.view.cards.resources(hand) - cards,
        )
    }
}

fn holds(reason: Reason, own: &Exact, other: &Exact) -> bool {
    let (site, card) = (own.view.site(), own.facts.card);
    let new = card.and_then(|card| card.producer());
    let is_about = |stated: u32, [own, other]: [f64; 2]| {
        (own - other - f64::from(stated)).abs() <= 0.5 + NEARLY * (own + other).max(5.0)
    };
    match reason {
        Reason::Unpaid => own.pays() < NEARLY,
        Reason::MoreCoins(more) => {
            is_about(more, [own, other].map(|it| it.possible.expected_gain()))
        }
        Reason::StartsMoreOften => own.starts() > other.starts(),
        Reason::Scores { vp, cost } => {
            own.possible.cost == Some(cost)
                && card.map(|it| it.vp).or(own.facts.assistant.map(|it| it.vp)) == Some(vp)
        }
        Reason::PaidMoreOften => own.pays() > other.pays() && other.possible.cost.is_some(),
        Reason::WastesNoChange => own.change() < NEARLY && other.change() > own.change(),
        Reason::EndsTheGame => {
            own.site(true).buildings().len() == Rules::BUILDINGS_TO_END && own.facts.lead > 0.0
        }
        Reason::Feeds(customer) => {
            site.has(customer) && customer.chain().contains(&Input::Stock(new.unwrap().good()))
        }
        Reason::Takes(good) => {
            !site.makers(good).is_empty() && new.unwrap().chain().contains(&Input::Stock(good))
        }
        Reason::Unlocks(who) => {
            let may_hire = |site: Site| (who.requires - site.colours()).is_empty();
            own.view.table.offer.contains(&who)
                && may_hire(own.site(true))
                && !may_hire(own.site(false))
        }
        Reason::Staffs(post) => {
            site[own.facts.whole.plan.hire.unwrap().spot].card.producer() == Some(post)
        }
        Reason::Supplies(kind) => {
            let needs = |blueprint| {
                matches!(blueprint, Blueprint::Producer(_, Recipe::Any(_)))
                    || matches!(blueprint, Blueprint::Producer(_, Recipe::Exactly(needs)) if needs[kind] > 0)
            };
            own.site(true).office_resources()[kind] > site.office_resources()[kind]
                && site.buildings().iter().any(|it| needs(it.card.blueprint))
        }
        Reason::DearerGood(good) => {
            new.unwrap().good() == good
                && site
                    .buildings()
                    .iter()
                    .filter_map(|it| it.good())
                    .all(|own| own.value() < good.value())
        }
        Reason::Keeps { cards, coins } => own
            .possible
            .all
            .iter()
            .any(|it| own.hoard(it, Resources::NONE) - own.hoard(it, cards) == coins),
        Reason::Hoards(more) => {
            is_about(more, [own, other].map(|it| it.mean(|case| it.hoard(case, Resources::NONE))))
        }
        Reason::SparesCards(count) => {
            is_about(count, [other, own].map(|it| it.mean(|case| case.burnt.len() as u32)))
        }
        Reason::Saves(cost) => (own.possible.cost, other.possible.cost) == (None, Some(cost)),
        Reason::Later => own.facts.lead - own.facts.now() > other.facts.lead - other.facts.now(),
        Reason::Now => own.view.table.is_final_round() || own.facts.now() > other.facts.now(),
        Reason::Level => own.facts.lead - other.facts.lead < 0.1,
        Reason::FreshHandIsBetter(_) | Reason::ThisHandIsBetter(_) | Reason::HandsAreAlike => false,
    }
}

#[test]
fn each_kind_of_reason_is_true_of_its_position() {
    let (mut seen, cancel) = (HashSet::new(), Cancel::default());
    for seed in 0..40 {
        let mut game = Game::new(&omg_deck::standard_setup(RuleSet::Digital, 10, seed));
        while let Some(prompt) = game.prompt() {
            let view = game.view(prompt.seat);
            assert_eq!(prompt.question, Question::Plan);
            let mut coach = Coach::new(&view, &cancel).unwrap();
            let plans = coach.plans().unwrap();
            let facts: Vec<_> = plans
                .iter()
                .take(4)
                .map(|(it, rating)| Facts::of(&mut coach.planner, it, rating.lead))
                .collect();
            // With the piles nearly out, the exact forecast allows for other cards than the sample does.
            for pair in facts.windows(2).filter(|_| view.table.piles.draw >= 15) {
                let [own, other] = [&pair[0], &pair[1]].map(|facts| Exact::of(view, facts));
                for reason in between(&view, own.facts, other.facts) {
                    assert!(
                        holds(reason, &own, &other),
                        "{reason:?} in round {} of seed {seed}",
                        view.table.round
                    );
                    seen.insert(discriminant(&reason));
                }
            }
            let level = if seed % 4 == 0 { Level::Random } else { Level::Normal };
            game.play(&prompt.answer(decide(level, &view, seed, &cancel).unwrap())).unwrap();
        }
    }
    assert_eq!(seen.len(), KINDS);
}
