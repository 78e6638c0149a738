use omg_model::{Action, Level};
use omg_reasons::Skill;
use omg_strategy::coach::{Judged, judge};
use omg_strategy::puzzles::{LEVELS, Puzzle, puzzle};
use omg_strategy::{Cancel, Choice};
use omg_turn::Game;

use crate::{cancelled, command};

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
        assert_eq!(obvious.skill(), Some(skill));
        let choices = obvious.candidates.iter().chain([&obvious.chosen]);
        let passed = Vec::from_iter(choices.map(|it| passes(&obvious, &it.choice)));
        assert_eq!(passed, [true, false, false, false], "{skill:?}");
    }
}

#[test]
fn a_puzzle_comes_again_only_by_its_number() {
    let [first, again, next] = [0, 0, 1].map(|it| found(Skill::Buying, 1, it).setup.seed);
    assert!(first == again && first != next);
    assert!(puzzle(Skill::Buying, 1, 0, &cancelled()).is_none());
}

#[test]
fn normal_solves_fewer_of_the_hardest_than_of_the_easiest() {
    let is_solved = |Puzzle { obvious, .. }: &Puzzle| {
        let mut game = Game::clone(&obvious.game);
        let first = command(&game, Level::Normal, 0);
        let Action::Commit(card) = first.action else {
            return passes(obvious, &first.action.into());
        };
        game.replay(&first).unwrap();
        passes(
            obvious,
            &Choice { commit: Some(card), action: command(&game, Level::Normal, 0).action },
        )
    };
    let [easiest, hardest] = [1, LEVELS]
        .map(|level| (0..12).map(|it| found(Skill::Buying, level, it)).filter(is_solved).count());
    assert!(easiest > hardest, "{easiest} and {hardest} of 12");
}
