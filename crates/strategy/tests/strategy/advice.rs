use std::collections::HashSet;

use omg_model::{Action, Level, Mode, Plan, Question, RuleSet, Worker};
use omg_strategy::Cancel;
use omg_strategy::Possibilities;
use omg_strategy::coach::{Advice, advise, rate};
use omg_turn::Game;
use omg_words::coach::{outline, reasons};

use crate::{cancelled, decisions, planning, setup};

fn advice(game: &Game) -> Vec<Advice> {
    advise(&game.view(game.prompt().unwrap().seat), &Cancel::default())
}

fn act(game: &mut Game, action: Action) {
    game.play(&game.prompt().unwrap().answer(action)).unwrap();
}

fn assert_three_whole_plans(game: &Game, advice: &[Advice]) {
    assert_eq!(
        advice.iter().map(|advice| outline(&advice.outline)).collect::<HashSet<_>>().len(),
        3
    );
    for it @ Advice { commit, plan, .. } in advice {
        let (title, reason) = (outline(&it.outline), reasons(&it.reasons));
        assert!(title.len() <= 130 && (1..=200).contains(&reason.len()), "{title}: {reason}");
        let mut game = game.clone();
        commit.iter().for_each(|&card| act(&mut game, Action::Commit(card)));
        act(&mut game, Action::Finalise(plan.clone()));
    }
}

#[test]
fn advice_is_three_different_legal_plans_in_plain_words() {
    let mut text = String::new();
    for (rule_set, round) in [(RuleSet::Digital, 4), (RuleSet::Digital, 8), (RuleSet::Tabletop, 8)]
    {
        let game = planning(&setup(rule_set, 11), round);
        let advice = advice(&game);
        assert_three_whole_plans(&game, &advice);
        text += &format!("{} round {round}\n", rule_set.name());
        text.extend(advice.iter().map(|advice| {
            format!("  {}\n    {}\n", outline(&advice.outline), reasons(&advice.reasons))
        }));
    }
    insta::assert_snapshot!(text);
}

#[test]
fn once_a_card_is_committed_every_plan_builds_it() {
    let mut game = planning(&setup(RuleSet::Digital, 2), 7);
    let view = game.view(game.prompt().unwrap().seat);
    let card = *view.cards.faces(view.own.hand).next().unwrap();
    act(&mut game, Action::Commit(card.id));
    let advice = advice(&game);
    assert_three_whole_plans(&game, &advice);
    for advice in advice {
        assert_eq!((advice.commit, advice.plan.hire), (None, None));
        assert!(outline(&advice.outline).contains(&format!("build {}", card.name())));
    }
}

#[test]
fn there_is_none_out_of_turn_or_once_cancelled() {
    let game = planning(&setup(RuleSet::Digital, 2), 1);
    let seat = game.prompt().unwrap().seat;
    assert_eq!(advise(&game.view(seat.other()), &Cancel::default()), []);
    assert_eq!(advise(&game.view(seat), &cancelled()), []);
}

#[test]
fn no_plan_is_dominated_or_hopeless_and_each_rates_as_its_gap_says() {
    let never = Cancel::default();
    let games = (0..6).flat_map(|seed| decisions(&setup(RuleSet::Digital, seed), Level::Normal));
    for game in games.filter(|game| game.prompt().unwrap().question == Question::Plan) {
        let view = game.view(game.prompt().unwrap().seat);
        for advice @ Advice { commit, plan, .. } in &advise(&view, &never) {
            let (title, reason) = (outline(&advice.outline), reasons(&advice.reasons));
            assert!(
                (rate(&view, plan, *commit, None, &never).unwrap().gap() - advice.gap).abs() < 0.1,
                "{title}"
            );
            let possible = Possibilities::of(&view, plan, *commit).unwrap();
            let is_hopeless =
                possible.cost.is_some() && possible.all.iter().all(|it| it.payment.is_none());
            assert!(!is_hopeless || reason.contains("cannot be paid for"), "{title}: {reason}");

            let Some(worker) = plan.worker.filter(|worker| worker.mode == Mode::Sloppy) else {
                continue;
            };
            let efficient =
                Plan { worker: Some(Worker { mode: Mode::Efficient, ..worker }), ..plan.clone() };
            let efficient = Possibilities::of(&view, &efficient, *commit).unwrap();
            let is_free =
                |it: &omg_strategy::Possibility| it.starts(worker.spot) && it.burnt.is_empty();
            assert!(!efficient.is_sure(is_free), "{title}");
        }
    }
}
