//! Two games that differ in all that a player cannot see: the other hand, the goods' faces, the
//! piles and every generator's state.

use omg_model::{Action, Level, Question};
use omg_strategy::coach::advise;
use omg_strategy::{Cancel, Forecast};
use omg_turn::Game;

use crate::{RULE_SETS, command, decisions, planning, setup};

fn twin(game: &Game) -> Game {
    let seat = game.prompt().unwrap().seat;
    let twin = Game::redeal(&game.view(seat), 77);
    assert_ne!(twin.census(), game.census());
    twin
}

#[test]
fn hidden_cards_change_neither_the_odds_nor_any_move() {
    for rule_set in RULE_SETS {
        for game in decisions(&setup(rule_set, 5), Level::Normal) {
            let twin = twin(&game);
            let prompt = game.prompt().unwrap();
            for level in [Level::Random, Level::Easy, Level::Normal] {
                assert_eq!(command(&game, level, 1), command(&twin, level, 1));
            }
            // These do not even use the seed.
            for level in [Level::Greedy, Level::Hard] {
                assert_eq!(command(&game, level, 1), command(&twin, level, 2));
            }
            if let Action::Finalise(plan) = command(&game, Level::Normal, 0).action {
                assert_eq!(prompt.question, Question::Plan);
                let odds = |game: &Game| {
                    format!(
                        "{:?}",
                        Forecast::of(&game.view(prompt.seat), &plan, None, None).unwrap()
                    )
                };
                assert_eq!(odds(&game), odds(&twin));
            }
        }
    }
}

#[test]
fn hidden_cards_do_not_change_the_advice() {
    for rule_set in RULE_SETS {
        let game = planning(&setup(rule_set, 5), 7);
        let advice =
            |game: &Game| advise(&game.view(game.prompt().unwrap().seat), &Cancel::default());
        let given = advice(&game);
        assert_eq!(given.as_ref().unwrap().len(), 3);
        assert_eq!(given, advice(&twin(&game)));
    }
}

#[test]
fn hidden_cards_do_not_change_what_the_expert_does() {
    for rule_set in RULE_SETS {
        for game in decisions(&setup(rule_set, 5), Level::Normal).step_by(7) {
            assert_eq!(command(&game, Level::Expert, 1), command(&twin(&game), Level::Expert, 2));
        }
    }
}
