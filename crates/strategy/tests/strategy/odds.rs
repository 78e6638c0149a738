use omg_model::Resource::*;
use omg_model::{
    Action, Blueprint, Gives, Mode, Plan, Position, Producer, Recipe, Resources, RuleSet, Spot,
    View, Worker, Workplace,
};
use omg_strategy::{Possibilities, Possibility, position_odds};

use crate::{planning, setup};

fn starts(view: &View, plan: &Plan) -> f64 {
    Possibilities::of(view, plan, None).unwrap().chance(|case| case.starts(Spot::CHARBURNER))
}

fn at_the_charburner(mode: Mode) -> Plan {
    let mut plan =
        Plan { worker: Some(Worker { spot: Spot::CHARBURNER, mode }), ..Plan::default() };
    plan.orders.chains_off.set(Spot::CHARBURNER, true);
    plan
}

#[test]
fn a_worked_example_comes_out_to_nine_places() {
    let mut position =
        Position::new(Resources::from_iter([Grain, Stone, Clay]), Resources::of(Grain, 1));
    let needs = Recipe::Exactly(Resources::from_iter([Grain, Grain, Wood]));
    for blueprint in [
        Blueprint::Producer(Producer::Charburner, needs),
        Blueprint::Office(Gives::Draw),
        Blueprint::Producer(Producer::Glassmaker, Recipe::Any(11)),
    ] {
        position.buildings.push(Workplace { blueprint, goods: 0, staff: None, chain: true });
    }
    let odds = position_odds(&position, Resources::new([24, 15, 15, 14, 16]));
    let figures = odds.iter().map(|odds| {
        odds.map(|o| [o.efficient, o.sloppy, o.efficient_without_hand, o.sloppy_without_hand])
    });
    assert_eq!(
        figures.map(|figures| format!("{figures:.9?}")).collect::<Vec<_>>(),
        [
            "Some([0.721881897, 1.000000000, 0.368238923, 0.877022974])",
            "None",
            "Some([0.154540473, 0.245201472, 0.095514376, 0.154540473])",
        ]
    );
}

#[test]
fn a_purchase_that_needs_the_worker_is_as_likely_as_the_start() {
    let mut tried = 0;
    for seed in 0..20 {
        let mut game = planning(&setup(RuleSet::Digital, seed), 1);
        let prompt = game.prompt().unwrap();
        let view = game.view(prompt.seat);
        // Seven coal, and two more if the Charburner starts.
        let Some(card) = view.cards.faces(view.own.hand).find(|card| card.cost == 9) else {
            continue;
        };
        game.play(&prompt.answer(Action::Commit(card.id))).unwrap();

        let view = game.view(prompt.seat);
        let [efficient, sloppy] = [Mode::Efficient, Mode::Sloppy]
            .map(|mode| Possibilities::of(&view, &at_the_charburner(mode), None).unwrap());
        let starts = starts(&view, &at_the_charburner(Mode::Efficient));
        let pays = |case: &Possibility| case.payment.is_some();
        assert!((efficient.chance(pays) - starts).abs() < 1e-9);
        assert!((efficient.expected_gain() - 2.0 * starts).abs() < 1e-9);
        assert_eq!(sloppy.chance(pays), 0.0);
        tried += 1;
    }
    assert!(tried >= 3);
}

#[test]
fn kept_cards_start_nothing() {
    let mut hands_that_helped = 0;
    for seed in 0..20 {
        let game = planning(&setup(RuleSet::Digital, seed), 1);
        let view = game.view(game.prompt().unwrap().seat);
        let mut plan = at_the_charburner(Mode::Efficient);
        let spending = starts(&view, &plan);
        plan.orders.keep = view.own.hand;
        let keeping = starts(&view, &plan);
        let position = view.position(view.site(), None, &plan.orders);
        let alone = position_odds(&position, view.cards.resources(view.unseen()))[0].unwrap();
        assert!((keeping - alone.efficient_without_hand).abs() < 1e-9);
        hands_that_helped += usize::from(spending > keeping);
    }
    assert!(hands_that_helped > 5);
}
