use omg_model::{Action, BySeat, Command, Level, Plan, Question, Results, RuleSet, Seat, Setup};
use omg_strategy::coach::{Analysis, Cause, Judged, Kind, analyse};
use omg_strategy::{Cancel, Computer};
use omg_turn::Game;

use crate::{cancelled, command, setup};

fn play(setup: &Setup, decide: impl Fn(&Game) -> Command) -> (Vec<Command>, Results) {
    let mut game = Game::logged(setup);
    while game.prompt().is_some() {
        game.play(&decide(&game)).unwrap();
    }
    let decisions = game.take_report().decisions.into_iter().map(|decision| decision.command);
    (decisions.collect(), game.results().unwrap())
}

fn review(setup: &Setup, decisions: &[Command], cancel: &Cancel) -> Option<Analysis> {
    analyse(setup, decisions, cancel, |_| {})
}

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
    let review = review(&setup, &decisions, &Cancel::default()).unwrap();
    let of = |seat| review.decisions().filter(move |round| round.seat == seat);
    assert_eq!(of(Seat::A).filter(|round| round.mistake).count(), 4);
    assert!(of(Seat::A).all(|round| omg_words::coach::outline(&round.chosen) == "Rest the worker, buy nothing"));
    assert_eq!(review.lost(Seat::A), of(Seat::A).map(|round| round.loss).sum::<f64>());
    assert_eq!((review.luck[Seat::A], review.lost(Seat::B)), (0.0, 0.0));

    let produced: f64 = of(Seat::B).map(|round| round.produced_coins).sum();
    let expected: f64 = of(Seat::B).map(|round| round.expected_coins).sum();
    assert!(produced > 0.0 && expected > 0.0);
    assert_eq!(produced, f64::from(results.standings[Seat::B].earned));
    assert!((review.luck[Seat::B] - (produced - expected)).abs() < 1e-9);
}

#[test]
fn a_tabletop_plan_is_judged_on_what_was_known_and_coins_passed_up_are_not_luck() {
    let setup = setup(RuleSet::Tabletop, 4);
    let (decisions, _) = play(&setup, |game| command(game, Level::Greedy, 0));
    let is_production = |command: &Command| matches!(command.action, Action::Produce(_));
    let mut first_turn = decisions[..=decisions.iter().position(is_production).unwrap()].to_vec();
    let worked = review(&setup, &first_turn, &Cancel::default()).unwrap();
    first_turn.last_mut().unwrap().action = Action::Produce(Default::default());
    let passed = review(&setup, &first_turn, &Cancel::default()).unwrap();

    assert!(first_plan(&worked).produced_coins > 0.0 && first_plan(&passed).produced_coins == 0.0);
    assert_eq!(worked.luck, passed.luck);
    assert_eq!(first_plan(&worked).better, first_plan(&passed).better);
}

#[test]
fn there_is_none_of_another_games_decisions_or_once_cancelled() {
    let setup = setup(RuleSet::Digital, 4);
    let (decisions, _) = play(&setup, |game| command(game, Level::Greedy, 0));
    assert_eq!(review(&setup, &decisions[1..], &Cancel::default()), None);
    assert_eq!(review(&setup, &decisions, &cancelled()), None);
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
    let story = omg_words::coach::story(
        &analysis.story(results.verdict.winner()),
        &BySeat(["Ada".into(), "Bo".into()]),
    );
    assert!(
        story[0].starts_with("Missed purchases lost the game") && story[0].contains("cost Ada"),
        "{story:?}"
    );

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
        moments.iter().filter(|it| it.cause == Cause::Sunset).map(|it| it.swing).collect();
    assert!(sunsets.len() == 8 && sunsets.iter().all(|swing| swing.abs() < 0.01), "{sunsets:?}");
}
