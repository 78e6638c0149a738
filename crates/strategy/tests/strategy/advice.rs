use std::collections::HashSet;
use std::sync::Arc;

use omg_model::{
    Action, Assistant, Blueprint, Card, CardId, CardName, CardSet, Cards, Good, Hire, Level, Mode,
    Move, Plan, Question, RuleSet, Setup, View, Worker,
};
use omg_reasons::words::outline;
use omg_reasons::{Bought, BuildingRef, HandCardName, Outline, PlanOutline};
use omg_strategy::coach::{Candidate, advise, is_familiar, rate};
use omg_strategy::{Cancel, Choice, Possibilities, Possibility};
use omg_turn::Game;

use crate::{RULE_SETS, cancelled, command, decisions, planning, setup};

fn advice(game: &Game) -> Vec<Candidate> {
    advise(&game.view(game.prompt().unwrap().seat), &Cancel::default()).unwrap()
}

fn play(game: &mut Game, choice: &Choice) {
    for action in choice.clone().steps() {
        game.play(&game.prompt().unwrap().answer(action)).unwrap();
    }
}

fn assert_three_whole_plans(game: &Game, advice: &[Candidate]) {
    let titles = HashSet::<_>::from_iter(advice.iter().map(|it| outline(&it.outline)));
    assert_eq!(titles.len(), 3);
    advice.iter().for_each(|it| play(&mut game.clone(), &it.choice));
}

#[test]
fn advice_is_three_different_legal_plans() {
    for (rule_set, round) in [(RuleSet::Digital, 4), (RuleSet::Digital, 8), (RuleSet::Tabletop, 8)]
    {
        let game = planning(&setup(rule_set, 11), round);
        assert_three_whole_plans(&game, &advice(&game));
    }
}

#[test]
fn once_a_card_is_committed_every_plan_builds_it_and_is_still_set_against_the_best_of_all() {
    let mut game = planning(&setup(RuleSet::Digital, 2), 7);
    let before = game.clone();
    let seat = game.prompt().unwrap().seat;
    let view = before.view(seat);
    let card = *view.cards.faces(view.own.hand).max_by_key(|card| card.cost).unwrap();
    play(&mut game, &Action::Commit(card.id).into());
    let advice = advice(&game);
    assert_three_whole_plans(&game, &advice);
    assert!(advice[0].gap > 0.0);
    for Candidate { choice, outline: words, gap, .. } in advice {
        assert_eq!((choice.build, choice.plan().unwrap().hire), (None, None));
        assert!(outline(&words).contains(&format!("build {}", card.name())));
        let whole = Choice { build: Some(card.id), ..choice };
        assert_eq!(rate(&view, &whole, None, &Cancel::default()).unwrap().gap(), gap);
    }
}

#[test]
fn there_is_none_out_of_turn_or_once_cancelled() {
    let game = planning(&setup(RuleSet::Digital, 2), 1);
    let seat = game.prompt().unwrap().seat;
    assert_eq!(advise(&game.view(seat.other()), &Cancel::default()), None);
    assert_eq!(advise(&game.view(seat), &cancelled()), None);
}

#[test]
fn one_odd_card_keeps_the_coach_and_a_strange_deck_has_none() {
    let printed = omg_deck::standard_cards(RuleSet::Tabletop, 0);
    let edited = |edit: &dyn Fn(Card) -> Card| {
        let cards = printed.cards().iter().map(|&card| edit(card)).collect();
        Arc::new(CardSet::new(cards, printed.assistants().to_vec()).unwrap())
    };
    for odd in printed.faces(printed.deck()) {
        for (cost, vp) in [(0, 60), (60, 0)] {
            assert!(
                is_familiar(&edited(&|it| if it.name() == odd.name() {
                    Card { cost, vp, ..it }
                } else {
                    it
                })),
                "{odd:?}"
            );
        }
    }
    let game =
        Game::new(&Setup::new(RuleSet::Digital, 8, 1, edited(&|it| Card { cost: 60, ..it })));
    assert_eq!(advise(&game.view(game.prompt().unwrap().seat), &Cancel::default()), None);
}

#[test]
fn a_swap_a_plan_and_a_production_each_have_legal_advice_that_rates_as_its_gap_says() {
    let never = Cancel::default();
    let mut asked = HashSet::new();
    for game in RULE_SETS.into_iter().flat_map(|it| decisions(&setup(it, 3), Level::Normal)) {
        let view = game.view(game.prompt().unwrap().seat);
        for candidate in advise(&view, &never).into_iter().flatten() {
            assert_eq!(rate(&view, &candidate.choice, None, &never).unwrap().gap(), candidate.gap);
            play(&mut game.clone(), &candidate.choice);
            asked.insert(std::mem::discriminant(&candidate.choice.action));
        }
    }
    assert_eq!(asked.len(), 3);
}

/// The player takes the advice, so that its orders are standing in the next round.
#[test]
fn advice_that_is_followed_to_the_letter_has_its_rating_and_is_neither_dominated_nor_hopeless() {
    let never = Cancel::default();
    let mut seen = HashSet::new();
    for seed in 0..10 {
        let mut game = Game::new(&setup(RuleSet::Digital, seed));
        while let Some(prompt) = game.prompt() {
            if prompt.seat.index() == 1 || prompt.question != Question::Plan {
                game.play(&command(&game, Level::Normal, seed)).unwrap();
                continue;
            }
            let view = game.view(prompt.seat);
            let advice = advice(&game);
            for candidate in &advice {
                let (Outline::Plan(words), text) =
                    (&candidate.outline, outline(&candidate.outline))
                else {
                    panic!()
                };
                let gap = rate(&view, &followed(&view, words), None, &never).unwrap().gap();
                assert!((gap - candidate.gap).abs() < 0.01, "{text}: {gap} for {}", candidate.gap);
                assert_sensible(&view, &candidate.choice);
                seen.extend(
                    ["stop keeping", "second", " + ", "keep your"]
                        .into_iter()
                        .filter(|it| text.contains(it)),
                );
            }
            play(&mut game, &advice[0].choice);
        }
    }
    assert_eq!(seen.len(), 4, "{seen:?}");
}

/// Changes the standing orders only as the words say. Of the cards that they could mean, it takes the last.
fn followed(view: &View, words: &PlanOutline) -> Choice {
    let spot = |post: BuildingRef| {
        let mut named = view.site().iter().filter(|(_, it)| CardName::from(&it.card) == post.name);
        named.nth(post.older).unwrap().0
    };
    let find = |among: Cards, it: &HandCardName| -> CardId {
        let fits = |card: &&Card| {
            CardName::from(*card) == it.name
                && it.cost.is_none_or(|cost| cost == card.cost)
                && it.vp.is_none_or(|vp| vp == card.vp)
                && it.recipe.is_none_or(
                    |needs| matches!(card.blueprint, Blueprint::Producer(_, its) if its == needs),
                )
        };
        view.cards.faces(among).filter(fits).last().unwrap().id
    };
    let mut plan = Plan { orders: view.own.orders, ..Plan::default() };
    plan.worker = words.worker.map(|(mode, at)| Worker { mode, spot: spot(at) });
    plan.moves
        .extend(words.moves.iter().map(|&[from, to]| Move { from: spot(from), to: spot(to) }));
    let mut build = None;
    match words.purchase {
        Some(Bought::Card(card)) => build = Some(find(view.own.hand, &card)),
        Some(Bought::Assistant { who, at }) => {
            let fits = |it: &&Assistant| {
                (it.cost, it.vp) == (who.cost, who.vp)
                    && who.requires.is_none_or(|its| its == it.requires)
            };
            let assistant = view
                .table
                .offer
                .iter()
                .filter(|it| omg_turn::may_employ(view, it.id).is_ok())
                .rfind(fits)
                .unwrap()
                .id;
            plan.hire = Some(Hire { assistant, spot: spot(at) });
        }
        None => {}
    }
    let orders = &mut plan.orders;
    let spendable = view.own.hand - Cards::from_iter(build);
    words.chains.iter().for_each(|&(at, is_on)| orders.chains_off.set(spot(at), !is_on));
    let mut kept = Cards::NONE;
    let standing = orders.keep & spendable;
    words.kept.iter().for_each(|card| kept.insert(find(spendable - kept, card)));
    let is_released = |card: &CardId| {
        words.released.iter().chain(&words.kept).any(|it| it.name == (&view.cards[*card]).into())
    };
    orders.keep = kept | standing.iter().filter(|card| !is_released(card)).collect();
    let stays =
        |&good: &Good| orders.keep_goods.contains(good) && !words.released_goods.contains(good);
    orders.keep_goods = words.kept_goods | Good::ALL.into_iter().filter(stays).collect();
    Choice { build, action: Action::Finalise(plan) }
}

fn assert_sensible(view: &View, choice: &Choice) {
    let plan = choice.plan().unwrap();
    let possible = Possibilities::of(view, plan, choice.build).unwrap();
    assert!(
        possible.cost.is_none() || possible.all.iter().any(|it| it.payment.is_some()),
        "{choice:?}"
    );
    if let Some(worker) = plan.worker.filter(|worker| worker.mode == Mode::Sloppy) {
        let efficient =
            Plan { worker: Some(Worker { mode: Mode::Efficient, ..worker }), ..plan.clone() };
        let is_free = |it: &Possibility| it.starts(worker.spot) && it.spent_cards.is_empty();
        assert!(
            !Possibilities::of(view, &efficient, choice.build).unwrap().is_sure(is_free),
            "{choice:?}"
        );
    }
}
