use std::sync::Arc;

use omg_model::{
    Action, Buy, BySeat, Card, CardSet, Command, Level, Plan, Question, RuleSet, Seat, Setup,
};
use omg_reasons::Habit;
use omg_strategy::coach::{
    Analysis, Candidate, Cause, Judged, Kind, LeadChangeKind, analyse, grades, rate,
};
use omg_strategy::{Cancel, Computer};

use crate::{analysis, cancelled, command, play, setup};

fn first_plan(analysis: &Analysis) -> &Judged {
    analysis.decisions().find(|it| it.kind == Kind::Plan).unwrap()
}

#[test]
fn idling_is_a_mistake_every_round_and_careful_play_is_none() {
    let setup = omg_deck::standard_setup(RuleSet::Digital, 4, 21);
    let (decisions, results) = play(&setup, |game| {
        let prompt = game.prompt().unwrap();
        assert_eq!(prompt.question, Question::Plan);
        let expert =
            || Computer::new(Level::Expert).decide(&game.view(Seat::B), 0, &Cancel::default());
        prompt.answer(match prompt.seat {
            Seat::A => Action::Finalise(Plan::default()),
            Seat::B => expert().unwrap(),
        })
    });
    let review = analysis(&setup, &decisions);
    let idle = || review.decisions().filter(|it| it.seat == Seat::A);
    assert_eq!(idle().filter(|it| it.is_mistake()).count(), 4);
    assert!(idle().all(
        |it| omg_reasons::words::outline(&it.chosen.outline) == "Rest the worker, buy nothing"
    ));
    assert_eq!(review.lost(Seat::A), idle().map(|it| f64::from(it.loss())).sum::<f64>());
    assert_eq!((review.luck(Seat::A), review.lost(Seat::B)), (0.0, 0.0));

    let incomes = || review.incomes.iter().filter(|it| it.seat == Seat::B);
    let produced: u32 = incomes().map(|it| it.produced.unwrap()[1]).sum();
    let expected: f64 = incomes().map(|it| it.expected).sum();
    assert!(produced > 0 && expected > 0.0);
    assert_eq!(produced, results.standings[Seat::B].earned);
    assert!((review.luck(Seat::B) - (f64::from(produced) - expected)).abs() < 1e-9);
}

#[test]
fn a_tabletop_plan_is_judged_on_what_was_known_and_coins_passed_up_are_not_luck() {
    let setup = setup(RuleSet::Tabletop, 4);
    let (decisions, _) = play(&setup, |game| command(game, Level::Greedy, 0));
    let is_production = |command: &Command| matches!(command.action, Action::Produce(_));
    let mut first_turn = decisions[..=decisions.iter().position(is_production).unwrap()].to_vec();
    let worked = analysis(&setup, &first_turn);
    first_turn.last_mut().unwrap().action = Action::Produce(Default::default());
    let passed = analysis(&setup, &first_turn);

    let [allowed, made] = worked.incomes[0].produced.unwrap();
    let seat = worked.incomes[0].seat;
    assert!(made > 0 && passed.incomes[0].produced == Some([allowed, 0]));
    assert_eq!(worked.luck(seat), passed.luck(seat));
    assert_eq!(first_plan(&worked).chosen, first_plan(&passed).chosen);
    let sunset =
        |it: &Analysis| *it.steps.iter().find(|step| step.kind == LeadChangeKind::Sunset).unwrap();
    assert_eq!(sunset(&worked), sunset(&passed));
}

#[test]
fn a_card_in_a_tabletop_slot_is_an_option_and_is_not_charged_as_a_purchase() {
    let mut cases = 0;
    for seed in 0..8 {
        let setup = setup(RuleSet::Tabletop, seed);
        let (decisions, _) = play(&setup, |game| command(game, Level::Easy, seed));
        let analysis = analysis(&setup, &decisions);
        for bought in analysis.decisions().filter(|it| it.kind == Kind::Purchase && it.loss() > 1.0)
        {
            let plan = analysis.plan(bought.round, bought.seat).unwrap();
            let builds = |it: &Candidate| matches!(&it.choice.action, Action::Produce(it) if it.purchase.is_some_and(|it| it.buy == Buy::Build));
            let view = plan.game.view(plan.seat);
            let never = Cancel::default();
            let card = plan.chosen.choice.build.filter(|_| builds(&bought.chosen));
            // Only as a resource can the card be missed in the hand.
            if card.is_some() && !builds(bought.best()) {
                let without = rate(&view, &plan.chosen.choice.action.clone().into(), None, &never);
                let for_the_card = plan.loss() - without.unwrap().gap();
                cases += 1;
                assert!(
                    for_the_card < bought.loss() / 2.0,
                    "seed {seed}: {for_the_card} and {}",
                    bought.loss()
                );
            }
        }
    }
    assert!(cases >= 3, "{cases}");
}

#[test]
fn a_strange_deck_gets_its_coins_counted_and_nothing_judged() {
    let printed = omg_deck::standard_cards(RuleSet::Tabletop, 0);
    let dear = printed.cards().iter().map(|&card| Card { cost: 60, ..card }).collect();
    let setup =
        Setup::new(RuleSet::Digital, 4, 1, Arc::new(CardSet::new(dear, Vec::new()).unwrap()));
    let analysis = analysis(&setup, &play(&setup, |game| command(game, Level::Normal, 0)).0);
    assert!(analysis.moments.is_empty() && analysis.win_chance.is_empty());
    let steps = Vec::from_iter(analysis.steps.iter().map(|it| (it.kind, it.vp)));
    assert_eq!(
        (analysis.incomes.len(), steps),
        (8, vec![(LeadChangeKind::Other, analysis.margin.into())])
    );
}

#[test]
fn there_is_none_of_another_games_decisions_or_once_cancelled() {
    let setup = setup(RuleSet::Digital, 4);
    let (decisions, _) = play(&setup, |game| command(game, Level::Greedy, 0));
    assert!(analyse(&setup, &decisions[1..], &Cancel::default(), |_| {}).is_none());
    assert!(analyse(&setup, &decisions, &cancelled(), |_| {}).is_none());
}

#[test]
fn a_seats_grades_are_those_of_the_whole_analysis() {
    let gist = |it: &Judged| (it.place, it.kind, it.loss(), it.skill, it.best().choice.clone());
    for rule_set in [RuleSet::Digital, RuleSet::Tabletop] {
        let setup = setup(rule_set, 3);
        let (decisions, _) = play(&setup, |game| command(game, Level::Easy, 0));
        let never = Cancel::default();
        let analysis = analyse(&setup, &decisions, &never, |_| {}).unwrap();
        let grades = grades(&setup, &decisions, &[Seat::B], &never).unwrap();
        assert!(grades.decisions.iter().any(Judged::is_mistake));
        assert_eq!(
            Vec::from_iter(grades.decisions.iter().map(gist)),
            Vec::from_iter(analysis.decisions().filter(|it| it.seat == Seat::B).map(gist)),
        );
    }
}

#[test]
fn a_tabletop_game_that_is_lost_by_buying_nothing_says_so() {
    let setup = setup(RuleSet::Tabletop, 7);
    let (decisions, results) = play(&setup, |game| {
        let mut command = command(game, Level::Normal, 0);
        if let Action::Produce(production) = &mut command.action {
            production.purchase.take_if(|_| command.seat == Seat::A && game.table().round > 3);
        }
        command
    });
    let analysis = analyse(&setup, &decisions, &Cancel::default(), |_| {}).unwrap();
    let story = omg_reasons::words::story(
        &analysis.story(results.verdict.winner()),
        &BySeat(["Ada".into(), "Bo".into()]),
    );
    assert!(story[0].starts_with("Decisions") && story[1].starts_with("Bo's lead of"), "{story:?}");
    let costliest = analysis.lessons(Seat::A).into_iter().max_by(|a, b| a.lost.total_cmp(&b.lost));
    assert_eq!(costliest.unwrap().habit, Habit::BuysNothing);

    assert_eq!(
        (analysis.win_chance.len(), analysis.win_chance.last()),
        (results.history.len(), Some(&0.0))
    );
    let judged = decisions.iter().filter(|it| {
        matches!(it.action, Action::Finalise(_) | Action::SwapHand(_) | Action::Produce(_))
    });
    assert_eq!(analysis.decisions().count(), judged.count());
}

#[test]
fn a_sunset_that_could_change_nothing_is_not_called_luck() {
    let setup = setup(RuleSet::Digital, 3);
    let (decisions, _) =
        play(&setup, |game| game.prompt().unwrap().answer(Action::Finalise(Plan::default())));
    let moments = analyse(&setup, &decisions, &Cancel::default(), |_| {}).unwrap().moments;
    let sunsets: Vec<_> =
        moments.iter().filter(|it| matches!(it.cause, Cause::Sunset)).map(|it| it.swing).collect();
    assert!(sunsets.len() == 8 && sunsets.iter().all(|swing| swing.abs() < 0.01), "{sunsets:?}");
}
