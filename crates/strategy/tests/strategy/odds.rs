use omg_model::Resource::*;
use omg_model::{
    Action, Blueprint, Gives, Level, Mode, Plan, Position, Producer, Question, Recipe,
};
use omg_model::{Resources, RuleSet, Spot, Worker, Workplace};
use omg_strategy::{plan_odds, position_odds};

use crate::{RULE_SETS, decisions, planning, setup};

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
        assert_eq!(plan_odds(&view, &at_the_charburner(Mode::Efficient)).pay_chance, None);
        // Seven coal, and two more if the Charburner starts.
        let Some(card) = view.cards.faces(view.own.hand).find(|card| card.cost == 9) else {
            continue;
        };
        game.play(&prompt.answer(Action::Commit(card.id))).unwrap();

        let view = game.view(prompt.seat);
        let odds = plan_odds(&view, &at_the_charburner(Mode::Efficient));
        let starts = odds.buildings[0].unwrap().efficient;
        assert!((odds.pay_chance.unwrap() - starts).abs() < 1e-9);
        assert!((odds.expected_coins - 2.0 * starts).abs() < 1e-9);
        assert_eq!(plan_odds(&view, &at_the_charburner(Mode::Sloppy)).pay_chance, Some(0.0));
        tried += 1;
    }
    assert!(tried >= 3);
}

#[test]
fn kept_cards_start_nothing() {
    let mut hands_that_helped = 0;
    for seed in 0..20 {
        let game = planning(&setup(RuleSet::Digital, seed), 1);
        let (view, mut plan) =
            (game.view(game.prompt().unwrap().seat), at_the_charburner(Mode::Efficient));
        let spending = plan_odds(&view, &plan).buildings[0].unwrap();
        plan.orders.keep = view.own.hand;
        let keeping = plan_odds(&view, &plan).buildings[0].unwrap();
        assert_eq!(keeping.efficient, spending.efficient_without_hand);
        hands_that_helped += usize::from(spending.efficient > keeping.efficient);
    }
    assert!(hands_that_helped > 5);
}

#[test]
fn the_odds_are_marked_approximate_when_the_pile_may_run_out() {
    let mut seen = [0; 2];
    for (rule_set, seed) in RULE_SETS.into_iter().flat_map(|rules| (0..8).map(move |n| (rules, n)))
    {
        for game in decisions(&setup(rule_set, seed), Level::Greedy) {
            let (prompt, pile) = (game.prompt().unwrap(), game.table().piles.draw);
            if prompt.question == Question::Plan && !(8..30).contains(&pile) {
                let odds = plan_odds(&game.view(prompt.seat), &Plan::default());
                assert_eq!(odds.approximate, pile < 8, "with {pile} cards left");
                seen[usize::from(odds.approximate)] += 1;
            }
        }
    }
    assert!(seen[0] > 0 && seen[1] > 0);
}

#[test]
fn an_illegal_plan_still_gets_the_buildings_odds() {
    let game = planning(&setup(RuleSet::Digital, 1), 1);
    let view = game.view(game.prompt().unwrap().seat);
    let mut plan =
        Plan { worker: Some(Worker { spot: Spot(7), mode: Mode::Sloppy }), ..Plan::default() };
    plan.moves.push(omg_model::Move { from: Spot(200), to: Spot(0) });
    assert_eq!(plan_odds(&view, &plan), plan_odds(&view, &Plan::default()));
}
