//! A forecast is what then happens.

use std::collections::HashSet;
use std::mem::discriminant;

use omg_model::{
    Action, Command, Event, Level, Mode, Outcome, Plan, RuleSet, Seat, Summary, Work, Worker,
};
use omg_strategy::{Choice, Forecast, Hindsight, Possibilities, Possibility, SurePoints, coach};
use omg_turn::Game;

use crate::{RULE_SETS, command, setup};

/// A plan, what was forecast of it, and what came of it.
struct Round {
    possible: Possibilities,
    spent: omg_model::Cards,
    summary: Summary,
}

/// Plays a game. Production by hand takes the line that is laid out, which is the one forecast.
fn rounds(rule_set: RuleSet, seed: u64, level: Level) -> Vec<Round> {
    let mut game = Game::logged(&setup(rule_set, seed));
    let mut forecast = [None, None];
    let mut rounds = Vec::new();
    // The line that is laid out may never buy, and a tabletop game would then not end.
    while let Some(prompt) = game.prompt().filter(|_| rounds.len() < 24) {
        let next = game
            .suggest()
            .map_or_else(|| command(&game, level, seed), |action| prompt.answer(action));
        if let Action::Finalise(plan) = &next.action {
            forecast[prompt.seat.index()] = Possibilities::of(&game.view(prompt.seat), plan, None);
        }
        game.play(&next).unwrap();
        let report = game.take_report();
        for entry in report.entries {
            let Event::Produced { seat, summary } = entry.event else { continue };
            let spent = report.decisions.iter().find_map(|decision| match &decision.command {
                Command { seat: whose, action: Action::Produce(production), .. }
                    if *whose == seat =>
                {
                    Some(production.cards)
                }
                _ => None,
            });
            let possible = forecast[seat.index()].take().unwrap();
            rounds.push(Round { possible, spent: spent.unwrap(), summary: *summary });
        }
    }
    rounds
}

#[test]
fn what_happens_is_one_of_the_evenings_forecast_down_to_the_cards_and_the_payment() {
    let mut checked = 0;
    let mut all = 0;
    let mut contested = 0;
    let mut overpaid = 0;
    for (rule_set, seed) in
        RULE_SETS.into_iter().flat_map(|rules| (0..120).map(move |seed| (rules, seed)))
    {
        for Round { possible, spent, summary } in
            rounds(rule_set, seed, [Level::Normal, Level::Random][seed as usize % 2])
        {
            let total: f64 = possible.all.iter().map(|case| case.chance).sum();
            assert!((total - 1.0).abs() < 1e-6, "the chances add up to {total}");
            let paid = summary.purchase.as_ref().and_then(Outcome::payment).copied();
            let happened = |case: &Possibility| {
                let work = |account: &omg_model::Account| {
                    account.work.iter().map(|work| (work.spot(), work.made())).collect::<Vec<_>>()
                };
                work(&case.account) == work(&summary.account)
                    && case.account.coins_after == summary.account.coins_after
                    && case.spent_cards == spent
                    && (case.payment == paid || summary.purchase == Some(Outcome::Outbid))
            };
            // So whatever holds of every case, and is called certain, has happened.
            assert!(
                possible.chance(happened) > 0.0,
                "seed {seed}: {summary:#?} is not in {possible:#?}"
            );

            all += 1;
            if let Some(case) =
                possible.all.iter().find(|case| happened(case)).filter(|_| !possible.piles_are_low)
            {
                checked += 1;
                contested += case.contests.len();
                overpaid += usize::from(
                    paid.zip(possible.cost).is_some_and(|(paid, cost)| paid.coins() > cost.into()),
                );
            }
        }
    }
    println!(
        "{checked} of {all} plans could be certain; {contested} contests, {overpaid} overpaid"
    );
    assert!(checked * 10 > all * 7 && contested > 10 && overpaid > 10);
}

#[test]
fn the_goods_made_less_those_used_are_the_coins_added() {
    let rounds = (0..40).flat_map(|seed| rounds(RuleSet::Digital, seed, Level::Normal));
    let accounts: Vec<_> =
        rounds.flat_map(|round| round.possible.all).map(|each| each.account).collect();
    assert!(accounts.iter().any(|account| account.goods_used().coins() > 0));
    for account in accounts {
        assert_eq!(account.goods_made().coins() - account.goods_used().coins(), account.gain());
    }
}

#[test]
fn trying_a_build_forecasts_what_committing_it_does() {
    for seed in 0..20 {
        let mut game = crate::planning(&setup(RuleSet::Digital, seed), 4);
        let prompt = game.prompt().unwrap();
        let view = game.view(prompt.seat);
        let worker = view
            .site()
            .vacancies(&[])
            .iter()
            .last()
            .map(|spot| omg_model::Worker { spot, mode: omg_model::Mode::Efficient });
        let plan = Plan { worker, ..Plan::default() };
        let card = view.own.hand.iter().next().unwrap();
        let tried = Possibilities::of(&view, &plan, Some(card));
        game.play(&prompt.answer(Action::Commit(card))).unwrap();
        let committed = Possibilities::of(&game.view(prompt.seat), &plan, None).unwrap();
        assert_eq!(format!("{:?}", tried.unwrap()), format!("{committed:?}"));
    }
}

#[test]
fn hindsight_names_the_kept_card_that_a_building_needed() {
    let fixture = include_bytes!("../../../record/tests/fixtures/v1-digital.jsonl");
    let record = omg_record::Record::parse(fixture).unwrap();
    let is_adas = |command: &&Command| {
        command.seat == Seat::A && matches!(command.action, Action::Produce(_))
    };
    let round_six = record.decisions().iter().filter(is_adas).nth(5).unwrap().decision as usize;
    let hindsight =
        Hindsight::of(record.setup(), &record.decisions()[..=round_six], Seat::A).unwrap();
    let [(building, kept)] = &hindsight.kept_from[..] else { panic!("{hindsight:?}") };
    assert_eq!((building.name(), kept[0].name()), ("Window Manufacturer", "Glassmaker"));
}

/// The seat's final score, if it finalises `plan` after `commit` and the rest is played as usual.
fn final_score(mut game: Game, seed: u64, build: Option<Action>, plan: &Plan) -> u32 {
    let seat = game.prompt().unwrap().seat;
    for action in build.into_iter().chain([Action::Finalise(plan.clone())]) {
        game.play(&game.prompt().unwrap().answer(action)).unwrap();
    }
    while game.prompt().is_some() {
        game.play(&command(&game, Level::Greedy, seed)).unwrap();
    }
    game.results().unwrap().standings[seat].score.total()
}

#[test]
fn a_purchase_that_is_called_sure_adds_at_least_the_points_promised() {
    let mut builds = 0;
    let mut exact = 0;
    for seed in 0..150 {
        let setup = setup(RuleSet::Digital, seed);
        let is_final = |game: &Game| game.table().is_final_round();
        let game = crate::decisions(&setup, Level::Normal).find(is_final).unwrap();
        let view = game.view(game.prompt().unwrap().seat);
        let spot = view.site().vacancies(&[]).iter().last().unwrap();
        let worker = Forecast::of(&view, &Plan::default(), None, None).unwrap().jobs.best(spot);
        let plan = Plan { worker, ..Plan::default() };
        let forecast = Forecast::of(&view, &plan, None, None).unwrap();
        let sure = forecast.unbought.filter(|_| !forecast.plan.piles_are_low);
        let Some(SurePoints { card: Some(card), vp }) = sure else { continue };
        let [without, with] = [None, Some(Action::Commit(card.id))]
            .map(|build| final_score(game.clone(), seed, build, &plan));
        assert!(with >= without + vp, "seed {seed}: {with} against {without}, for {vp}");
        builds += 1;
        exact += usize::from(with == without + vp);
    }
    assert!(builds > 20 && exact * 2 > builds, "{exact} of {builds}");
}

#[test]
fn what_is_used_again_from_an_earlier_tap_changes_no_figure() {
    for (rule_set, seed) in
        RULE_SETS.into_iter().flat_map(|rules| (0..3).map(move |seed| (rules, seed)))
    {
        let is_late = |game: &Game| {
            game.table().round == 6 && game.prompt().unwrap().question == omg_model::Question::Plan
        };
        let game = crate::decisions(&setup(rule_set, seed), Level::Normal).find(is_late).unwrap();
        let view = game.view(game.prompt().unwrap().seat);
        let never = Default::default();
        let mut jobs = None;
        let mut rated = None;
        for (card, spot) in view
            .own
            .hand
            .iter()
            .zip(view.site().vacancies(&[]).iter().collect::<Vec<_>>().into_iter().cycle())
        {
            let mut plan =
                Plan { worker: Some(Worker { spot, mode: Mode::Sloppy }), ..Plan::default() };
            plan.orders.chains_off.set(spot, rule_set == RuleSet::Digital && card.0 % 3 == 0);
            let [again, afresh] =
                [jobs, None].map(|it| Forecast::of(&view, &plan, Some(card), it).unwrap().jobs);
            assert_eq!(again, afresh);
            jobs = Some(again);
            let choice = Choice { build: Some(card), action: Action::Finalise(plan) };
            let [again, afresh] =
                [rated.as_ref(), None].map(|it| coach::rate(&view, &choice, it, &never));
            assert_eq!(again, afresh);
            rated = again;
        }
    }
}

#[test]
fn every_chain_that_did_not_run_has_its_cause() {
    let mut causes = HashSet::new();
    for seed in 0..60 {
        let setup = setup(RuleSet::Digital, seed);
        let mut game = Game::logged(&setup);
        let mut decisions = Vec::new();
        while game.prompt().is_some() {
            game.play(&command(&game, Level::Normal, seed)).unwrap();
            let report = game.take_report();
            decisions.extend(report.decisions.into_iter().map(|decision| decision.command));
            for entry in report.entries {
                let Event::Produced { seat, summary } = entry.event else { continue };
                let work = summary.account.work.iter();
                let skipped = work.filter(|work| summary.account.skipped_chain(work).is_some());
                let told = Hindsight::of(&setup, &decisions, seat).unwrap().unchained;
                assert!(skipped.map(Work::producer).eq(told.iter().map(|it| it.0)), "seed {seed}");
                causes.extend(told.iter().map(|(_, cause)| discriminant(cause)));
            }
        }
    }
    assert_eq!(causes.len(), 4);
}
