use std::collections::HashSet;

use omg_model::{Action, RuleSet};
use omg_strategy::{Advice, Cancel, advise};
use omg_turn::Game;

use crate::{cancelled, planning, setup};

fn advice(game: &Game) -> Vec<Advice> {
    advise(&game.view(game.prompt().unwrap().seat), &Cancel::default())
}

fn act(game: &mut Game, action: Action) {
    game.play(&game.prompt().unwrap().answer(action)).unwrap();
}

fn assert_three_whole_plans(game: &Game, advice: &[Advice]) {
    assert_eq!(advice.iter().map(|advice| &advice.title).collect::<HashSet<_>>().len(), 3);
    for Advice { commit, plan, title, reason } in advice {
        assert!(title.len() <= 90 && reason.len() <= 180, "{title}: {reason}");
        assert!(reason.contains("Expect"), "{reason}");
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
        text.extend(
            advice.iter().map(|advice| format!("  {}\n    {}\n", advice.title, advice.reason)),
        );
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
        assert!(advice.title.ends_with(card.name()));
    }
}

#[test]
fn there_is_none_out_of_turn_or_once_cancelled() {
    let game = planning(&setup(RuleSet::Digital, 2), 1);
    let seat = game.prompt().unwrap().seat;
    assert_eq!(advise(&game.view(seat.other()), &Cancel::default()), []);
    assert_eq!(advise(&game.view(seat), &cancelled()), []);
}
