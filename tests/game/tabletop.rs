//! What the tabletop rules change. Each rule here is true of them, and false of the digital rules.

use omg_deck::standard_setup;
use omg_model::{
    Action, Buy, Edit, Entry, Event, Hire, Mode, Move, Outcome, Phase, Plan, Production, Question,
    Refusal, Resources, RuleSet, Seat, Spot, Staff, Step, Worker,
};
use omg_turn::{Game, may_employ};

use crate::bots::{Match, Style, after, boxes, mover, question, revise, seek};

macro_rules! tabletop_only {
    ($($rule:ident,)*) => {
        mod holds {
            use omg_model::RuleSet;
            $(
                #[test]
                fn $rule() {
                    assert!(super::$rule(RuleSet::Tabletop), "false of the tabletop rules");
                    assert!(!super::$rule(RuleSet::Digital), "true of the digital rules");
                }
            )*
        }
    };
}

tabletop_only! {
    the_deck_is_the_same_for_every_seed,
    half_suns_are_printed,
    an_opening_hand_may_hold_an_office,
    the_offer_is_never_refilled,
    a_whole_hand_may_be_swapped_before_the_deal,
    the_worker_must_be_placed,
    a_kept_card_may_still_be_spent,
    a_hire_is_not_declared,
    moves_are_paid_at_once,
    players_produce_in_turn_and_may_decline_the_best_line,
    players_choose_their_payment,
    a_chain_follows_its_own_start_at_once,
    a_committed_card_may_be_taken_back_for_a_hire,
    players_choose_what_to_discard,
    assistants_have_no_limit,
    buildings_have_no_limit,
    only_eight_buildings_end_the_game,
}

fn game_where(rule_set: RuleSet, wanted: impl Fn(&Game) -> bool) -> Option<Game> {
    seek(|seed| boxes::cheap(rule_set, seed), Style::Busy, wanted)
}

/// A player at the start of planning. Both rule sets get there.
fn planning(rule_set: RuleSet, wanted: impl Fn(&Game) -> bool) -> Game {
    let is_fresh =
        |game: &Game| question(game) == Some(Question::Plan) && mover(game).own.slot.is_none();
    game_where(rule_set, |game| is_fresh(game) && wanted(game)).expect("some game gets there")
}

fn at_the_charburner() -> Plan {
    Plan { worker: Some(Worker { spot: Spot::CHARBURNER, mode: Mode::Sloppy }), ..Plan::default() }
}

fn possible_hire(game: &Game) -> Option<Hire> {
    let view = mover(game);
    let assistant = view.table.offer.iter().find(|each| may_employ(&view, each.id).is_ok())?.id;
    Some(Hire { assistant, spot: view.site().vacancies(&[]).iter().next()? })
}

fn the_deck_is_the_same_for_every_seed(rule_set: RuleSet) -> bool {
    let [one, other] = [1, 2].map(|seed| standard_setup(rule_set, 8, seed).cards);
    one == other && one.deck().len() == 94 && one.cards().iter().filter(|c| c.sun).count() == 43
}

fn half_suns_are_printed(rule_set: RuleSet) -> bool {
    let entries = Match::busy(&boxes::cheap(rule_set, 1)).finish().take_report().entries;
    entries.iter().flat_map(|entry| &entry.table.market).all(|shown| shown.sun == shown.card.sun)
}

fn an_opening_hand_may_hold_an_office(rule_set: RuleSet) -> bool {
    (0..100).any(|seed| {
        let game = Game::new(&standard_setup(rule_set, 8, seed));
        let view = mover(&game);
        view.cards.faces(view.own.hand - view.own.new_cards).any(|card| card.producer().is_none())
    })
}

fn the_offer_is_never_refilled(rule_set: RuleSet) -> bool {
    let game = planning(rule_set, |game| mover(game).site().assistants().count() == 2);
    let hired: usize =
        Seat::ALL.map(|seat| game.table().site(seat).assistants().count()).iter().sum();
    game.table().offer.len() + hired == 4
}

fn a_whole_hand_may_be_swapped_before_the_deal(rule_set: RuleSet) -> bool {
    let game = Game::new(&standard_setup(rule_set, 8, 1));
    let before = mover(&game);
    after(&game, Action::SwapHand(true)).is_ok_and(|game| {
        let hand = game.view(before.seat).own.hand;
        hand.len() == 5
            && (hand & before.own.hand).is_empty()
            && game.table().market.is_empty()
            && question(&game) == Some(Question::SwapHand)
    })
}

fn the_worker_must_be_placed(rule_set: RuleSet) -> bool {
    let rest = after(&planning(rule_set, |_| true), Action::Finalise(Plan::default()));
    rest.err() == Some(Refusal::WorkerMustWork)
}

fn a_kept_card_may_still_be_spent(rule_set: RuleSet) -> bool {
    let game = planning(rule_set, |_| true);
    let mut plan = at_the_charburner();
    let seat = mover(&game).seat;
    let hand = mover(&game).own.hand;
    plan.orders.keep = hand;
    let game = after(&game, Action::Finalise(plan)).expect("both rule sets have Keep");
    let view = game.view(seat);
    view.own.orders.keep == hand && view.binding_orders().keep.is_empty()
}

fn a_hire_is_not_declared(rule_set: RuleSet) -> bool {
    let game = planning(rule_set, |game| possible_hire(game).is_some());
    let plan = Plan { hire: possible_hire(&game), ..at_the_charburner() };
    after(&game, Action::Finalise(plan)).err() == Some(Refusal::HireComesLater)
}

fn moves_are_paid_at_once(rule_set: RuleSet) -> bool {
    let swap = |game: &Game| {
        let site = mover(game).site();
        let from = site.assistants().next().filter(|_| site.coins() >= 2)?.0;
        Some(Move { from, to: site.vacancies(&[]).iter().next()? })
    };
    let game = planning(rule_set, |game| swap(game).is_some());
    let worker = swap(&game).map(|step| Worker { spot: step.from, mode: Mode::Sloppy });
    let plan = Plan { worker, moves: swap(&game).into_iter().collect(), ..Plan::default() };
    let game = after(&game, Action::Finalise(plan)).expect("the move is legal");
    question(&game) == Some(Question::PayForMoves { fee: 2 })
        && game.table().phase == Phase::Planning
}

fn best(game: &Game) -> Option<Production> {
    revise(game, &Production::default(), Edit::Best).ok().map(|draft| draft.production)
}

fn players_produce_in_turn_and_may_decline_the_best_line(rule_set: RuleSet) -> bool {
    let is_first = |game: &Game| mover(game).seat == game.table().first;
    let has_work = |game: &Game| best(game).is_some_and(|best| !best.steps.is_empty());
    game_where(rule_set, |game| is_first(game) && has_work(game)).is_some_and(|game| {
        let seat = game.table().first;
        let idle = after(&game, Action::Produce(Production::default())).expect("idling is legal");
        game.suggest() == best(&game).map(Action::Produce)
            && idle.table().site(seat) == game.table().site(seat)
            && idle
                .prompt()
                .is_some_and(|next| (next.seat, next.question) == (seat.other(), Question::Produce))
    })
}

fn players_choose_their_payment(rule_set: RuleSet) -> bool {
    game_where(rule_set, |game| best(game).is_some_and(|best| best.purchase.is_some())).is_some_and(
        |game| {
            let best =
                revise(&game, &Production::default(), Edit::Best).expect("it is time to produce");
            let lavish =
                revise(&game, &best.production, Edit::Pay(best.account.goods)).expect("all held");
            let paid =
                after(&game, Action::Produce(lavish.production)).expect("overpaying is legal");
            best.account.coins_after > 1 && paid.table().site(mover(&game).seat).coins() == 0
        },
    )
}

fn a_chain_follows_its_own_start_at_once(rule_set: RuleSet) -> bool {
    let game = planning(rule_set, |_| true);
    let view = mover(&game);
    let mut position = view.position(view.site(), None, &Default::default());
    position.buildings[0].staff = Some(Staff::Assistant);
    position.buildings.push(position.buildings[0]);
    [position.market, position.hand] = [Resources::new([2; 5]); 2];
    let start = |spot| Step::Start { spot: Spot(spot), hand: Default::default() };
    let late = [start(0), start(1), Step::Chain { spot: Spot(0), runs: 1 }];
    omg_production::account(&position, &late).err() == Some(Refusal::ChainTooLate)
}

fn a_committed_card_may_be_taken_back_for_a_hire(rule_set: RuleSet) -> bool {
    let hiring = |game: &Game| {
        mover(game).own.slot?;
        revise(game, &best(game)?, Edit::Buy(Some(Buy::Hire(possible_hire(game)?)))).ok()
    };
    game_where(rule_set, |game| hiring(game).is_some()).is_some_and(|game| {
        let view = mover(&game);
        let draft = hiring(&game).expect("it was just found");
        let mut next = after(&game, Action::Produce(draft.production)).expect("the hire is legal");
        let is_hire = |event: &Event| {
            matches!(event, Event::Purchased { outcome: Outcome::Hired { .. }, .. })
        };
        view.own.slot.is_some_and(|card| next.view(view.seat).own.hand.contains(card))
            && next.take_report().entries.iter().any(|entry| is_hire(&entry.event))
    })
}

fn players_choose_what_to_discard(rule_set: RuleSet) -> bool {
    let must_discard = |game: &Game| matches!(question(game), Some(Question::Discard { .. }));
    seek(|seed| boxes::thin(rule_set, seed), Style::Hoarder, must_discard).is_some_and(|game| {
        let hand: Vec<_> = mover(&game).own.hand.iter().collect();
        let discard = |cards: &[_]| after(&game, Action::Discard(cards.iter().copied().collect()));
        hand.chunks_exact(hand.len() / 2).all(|half| discard(half).is_ok())
            && discard(&hand).is_err()
    })
}

fn assistants_have_no_limit(rule_set: RuleSet) -> bool {
    game_where(rule_set, |game| mover(game).site().assistants().count() > 2).is_some()
}

fn buildings_have_no_limit(rule_set: RuleSet) -> bool {
    let is_full = |game: &Game| mover(game).site().buildings().len() == 8;
    let game = planning(rule_set, |game| is_full(game) && !mover(game).own.hand.is_empty());
    let card = mover(&game).own.hand.iter().next();
    card.is_some_and(|card| after(&game, Action::Commit(card)).is_ok())
}

fn only_eight_buildings_end_the_game(rule_set: RuleSet) -> bool {
    let idle = Match::new(&boxes::cheap(rule_set, 1), [Style::Hoarder; 2]).finish();
    let mut busy = Match::busy(&boxes::cheap(rule_set, 1)).finish();
    let has_eight =
        |entry: &Entry| entry.table.areas.0.iter().any(|area| area.site.buildings().len() == 8);
    let eighth = busy.take_report().entries.into_iter().find(has_eight);
    idle.results().is_none()
        && busy.results().is_some()
        && eighth.is_some_and(|entry| busy.table().round == entry.table.round + 1)
}

#[test]
fn the_first_market_averages_8_64_cards() {
    const GAMES: u64 = 40_000;
    let cards: usize = (0..GAMES)
        .map(|seed| {
            let mut game = Game::new(&standard_setup(RuleSet::Tabletop, 8, seed));
            while let Some(prompt) = game.prompt().filter(|p| p.question != Question::Produce) {
                let action = match prompt.question {
                    Question::SwapHand => Action::SwapHand(false),
                    _ => Action::Finalise(at_the_charburner()),
                };
                game.play(&prompt.answer(action)).unwrap();
            }
            game.table().market.len()
        })
        .sum();
    // One market's deviation is about 3 cards, so this allows about three standard errors.
    let mean = cards as f64 / GAMES as f64;
    assert!((mean - 8.64).abs() < 0.045, "{mean}");
}
