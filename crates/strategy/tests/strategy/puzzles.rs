use omg_model::{Action, Cards};
use omg_reasons::Skill;
use omg_strategy::coach::{Judged, judge};
use omg_strategy::puzzles::{LEVELS, Puzzle, puzzle};
use omg_strategy::{Cancel, Choice};
use omg_turn::Game;

use crate::cancelled;

fn found(skill: Skill, level: usize, number: u32) -> Puzzle {
    puzzle(skill, level, number, &Cancel::default()).unwrap()
}

fn passes(obvious: &Judged, choice: &Choice) -> bool {
    obvious.is_put_right(judge(&obvious.game, choice, &Cancel::default()).unwrap().loss())
}

#[test]
fn every_skill_has_puzzles_in_which_only_one_idea_passes() {
    for skill in Skill::ALL {
        let Puzzle { setup, decisions, obvious } = found(skill, 1, 0);
        let mut game = Game::for_replay(&setup);
        decisions.iter().for_each(|command| game.replay(command).unwrap());
        assert_eq!(game.table(), obvious.game.table(), "{skill:?}");
        assert_eq!(obvious.skill, Some(skill));
        let choices = obvious.candidates.iter().chain([&obvious.chosen]);
        let passed = Vec::from_iter(choices.map(|it| passes(&obvious, &it.choice)));
        assert_eq!(passed, [true, false, false, false], "{skill:?}");
    }
}

#[test]
fn a_first_level_puzzle_has_a_small_town_and_needs_no_keep() {
    for skill in [Skill::Workplace, Skill::Buying, Skill::Chains, Skill::Assistants] {
        for number in 0..3 {
            let Puzzle { obvious, .. } = found(skill, 1, number);
            assert!(obvious.game.table().site(obvious.seat).buildings().len() <= 3);
            let mut answer = obvious.best().choice.clone();
            let Action::Finalise(plan) = &mut answer.action else { panic!() };
            plan.orders.keep = Cards::NONE;
            assert!(passes(&obvious, &answer), "{skill:?} {number}");
        }
    }
}

#[test]
fn a_puzzle_comes_again_only_by_its_number() {
    let [first, again, next] = [0, 0, 1].map(|it| found(Skill::Buying, 1, it).setup.seed);
    assert!(first == again && first != next);
    assert!(puzzle(Skill::Buying, 1, 0, &cancelled()).is_none());
}

#[test]
fn a_harder_puzzle_has_a_larger_town() {
    let town = |level| {
        let Puzzle { obvious, .. } = found(Skill::Buying, level, 0);
        obvious.game.table().site(obvious.seat).buildings().len()
    };
    assert!(town(1) < town(3) && town(1) < town(LEVELS));
}
