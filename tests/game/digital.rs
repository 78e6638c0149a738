//! The rules that only the digital game has, and the reasons that it gives for a refusal.

use omg_model::{
    Action, AssistantId, Cards, Event, Hire, Mode, Move, Orders, Outcome, Phase, Plan, Refusal,
    RuleSet, Seat, Setup, Spot, Spots, Step, Worker,
};
use omg_turn::{Game, may_employ};

use crate::bots::{Match, Style, after, boxes, mover, seek};

/// The first player at the start of planning.
fn game_where(wanted: impl Fn(&Game) -> bool) -> Game {
    let is_fresh = |game: &Game| {
        let view = mover(game);
        game.prompt().is_some() && view.seat == view.table.first && view.own.slot.is_none()
    };
    let found = [boxes::cheap, boxes::standard].into_iter().find_map(|dealer| {
        let setup = |seed| dealer(RuleSet::Digital, seed);
        seek(setup, Style::Busy, |game| is_fresh(game) && wanted(game))
    });
    found.expect("some game gets there")
}

/// The purchases that a round with these plans ends in, the first player's first.
fn purchases(game: &Game, plans: [Plan; 2]) -> Vec<Outcome> {
    let round =
        plans.into_iter().try_fold(game.clone(), |game, plan| after(&game, Action::Finalise(plan)));
    let entries = round.expect("both plans are legal").take_report().entries.into_iter();
    let outcome =
        |event| if let Event::Purchased { outcome, .. } = event { Some(outcome) } else { None };
    entries.filter_map(|entry| outcome(entry.event)).collect()
}

#[test]
fn the_first_player_gets_a_contested_assistant_if_they_can_pay() {
    let contest = |game: &Game| {
        let views = game.table().turn_order().map(|seat| game.view(seat));
        let is_open = |id| views.iter().all(|view| may_employ(view, id).is_ok());
        let assistant = game.table().offer.iter().map(|each| each.id).find(|&id| is_open(id))?;
        let idle = views.iter().all(|view| view.site().assistants().count() == 0);
        let hire = Some(Hire { assistant, spot: Spot::CHARBURNER });
        (idle && !game.table().is_final_round()).then(|| Plan { hire, ..Plan::default() })
    };
    let outcomes = |first_can_pay: bool| {
        let game = game_where(|game| {
            let [first, second] =
                game.table().turn_order().map(|seat| game.table().site(seat).coins());
            contest(game).is_some()
                && second >= 3
                && if first_can_pay { first >= 3 } else { first < 2 }
        });
        purchases(&game, [(); 2].map(|()| contest(&game).unwrap()))
    };
    assert!(matches!(outcomes(true)[..], [Outcome::Hired { .. }, Outcome::Outbid]));
    assert!(matches!(outcomes(false)[..], [Outcome::NotHired { .. }, Outcome::Hired { .. }]));
}

#[test]
fn a_card_that_cannot_be_paid_for_returns_to_the_hand() {
    let game = Game::logged(&boxes::standard(RuleSet::Digital, 1));
    let view = mover(&game);
    let card = view.cards.faces(view.own.hand).find(|card| card.cost > 7).unwrap().id;
    let actions = [
        Action::Commit(card),
        Action::Finalise(Plan::default()),
        Action::Finalise(Plan::default()),
    ];
    let next =
        actions.into_iter().try_fold(game.clone(), |game, action| after(&game, action)).unwrap();
    assert!(next.view(view.seat).own.hand.contains(card));
    assert_eq!(next.table().site(view.seat), view.site());
}

#[test]
fn orders_carry_over_until_the_final_round() {
    let mut game = Game::new(&omg_deck::standard_setup(RuleSet::Digital, 4, 1));
    let opening = game.view(Seat::A).own.clone();
    assert_eq!(opening.orders.chains_off, Spots::from_iter([Spot::CHARBURNER]));
    let orders = Orders { keep: opening.hand, ..opening.orders };
    for round in 1..=3 {
        for seat in game.table().turn_order() {
            let orders = if seat == Seat::A { orders } else { Orders::default() };
            game = after(&game, Action::Finalise(Plan { orders, ..Plan::default() })).unwrap();
        }
        let expected = if round < 3 { orders } else { Orders::default() };
        assert_eq!(game.view(Seat::A).own.orders, expected, "after round {round}");
    }
}

#[test]
fn the_resolver_keeps_to_the_standing_orders() {
    let mut spent = 0;
    for seed in 0..40 {
        let mut bout = Match::busy(&boxes::cheap(RuleSet::Digital, seed));
        let mut orders = [Orders::default(); 2];
        while let Some(command) = bout.step() {
            if let Action::Finalise(plan) = command.action {
                orders[command.seat.index()] = plan.orders;
            }
            for decision in bout.game.take_report().decisions {
                let Action::Produce(production) = decision.command.action else { continue };
                let orders = orders[decision.command.seat.index()];
                assert_eq!(production.cards & orders.keep, Cards::NONE);
                let mut chains =
                    production.steps.iter().filter(|s| matches!(s, Step::Chain { .. }));
                assert!(chains.all(|chain| !orders.chains_off.contains(chain.spot())));
                spent += production.cards.len();
            }
        }
    }
    assert!(spent > 100);
}

#[test]
fn two_assistants_swap_for_one_payment_made_before_production() {
    let game = game_where(|game| {
        mover(game).site().assistants().count() == 2 && mover(game).site().coins() >= 4
    });
    let view = mover(&game);
    let [(one, walker), (other, _)] = view.site().assistants().collect::<Vec<_>>()[..] else {
        unreachable!()
    };
    let moves =
        [Move { from: one, to: other }, Move { from: other, to: one }].into_iter().collect();
    let game = after(&game, Action::Finalise(Plan { moves, ..Plan::default() })).unwrap();
    let mut game = after(&game, Action::Finalise(Plan::default())).unwrap();
    let entries = game.take_report().entries;
    let mut phase = entries.iter().skip_while(|e| e.event != Event::PhaseBegan(Phase::Production));
    assert!(matches!(phase.nth(1).map(|entry| &entry.event), Some(Event::FeePaid { fee: 4, .. })));
    assert_eq!(game.table().site(view.seat)[other].assistant, Some(walker));
}

#[test]
fn the_game_lasts_as_many_rounds_as_were_chosen() {
    for rounds in Setup::ROUNDS {
        let setup = omg_deck::standard_setup(RuleSet::Digital, rounds, 1);
        let game = Match::new(&setup, [Style::Hoarder; 2]).finish();
        assert_eq!(game.results().map(|results| results.history.len()), Some(rounds.into()));
    }
}

#[test]
fn an_eighth_building_ends_the_game_early() {
    let game =
        game_where(|game| mover(game).site().buildings().len() == 8 && game.table().round < 10);
    assert!(game.table().is_final_round());
}

#[test]
fn an_illegal_plan_is_refused_with_its_reason() {
    let is_office = |game: &Game| {
        mover(game).site().iter().find(|(_, b)| b.good().is_none()).map(|(spot, _)| spot)
    };
    let game = game_where(|game| {
        let site = mover(game).site();
        site.assistants().count() == 2
            && is_office(game).is_some()
            && !site.vacancies(&[]).is_empty()
    });
    let site = mover(&game).site();
    let staffed: Vec<_> = site.assistants().map(|(spot, _)| spot).collect();
    let office = is_office(&game).unwrap();
    let free = site.vacancies(&[]).iter().next().unwrap();
    let work = |spot| Plan { worker: Some(Worker { spot, mode: Mode::Sloppy }), ..Plan::default() };
    let walk =
        |from, to| Plan { moves: [Move { from, to }].into_iter().collect(), ..Plan::default() };
    let hire = |assistant| Plan { hire: Some(Hire { assistant, spot: free }), ..Plan::default() };
    let willing = game.table().offer.iter().find(|each| each.requires.is_empty()).unwrap().id;
    for (plan, reason) in [
        (work(office), Refusal::OfficeHoldsNobody),
        (work(staffed[0]), Refusal::Occupied),
        (work(Spot(9)), Refusal::NoSuchBuilding),
        (walk(free, staffed[0]), Refusal::NobodyToMove),
        (walk(staffed[0], staffed[0]), Refusal::AlreadyThere),
        (walk(staffed[0], staffed[1]), Refusal::Occupied),
        (walk(staffed[0], office), Refusal::OfficeHoldsNobody),
        (hire(willing), Refusal::TooManyAssistants { limit: 2 }),
        (hire(AssistantId(99)), Refusal::NotOnOffer),
    ] {
        assert_eq!(after(&game, Action::Finalise(plan)).err(), Some(reason));
    }
}

#[test]
fn a_round_allows_one_purchase() {
    let game = game_where(|_| true);
    let hand: Vec<_> = mover(&game).own.hand.iter().collect();
    let game = after(&game, Action::Commit(hand[0])).unwrap();
    assert_eq!(after(&game, Action::Commit(hand[1])).err(), Some(Refusal::SlotFilled));
    let hire = Some(Hire { assistant: game.table().offer[0].id, spot: Spot::CHARBURNER });
    let both = Action::Finalise(Plan { hire, ..Plan::default() });
    assert_eq!(after(&game, both).err(), Some(Refusal::BuildOrHire));
}
