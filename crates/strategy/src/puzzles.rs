//! Finds puzzles in seeded games between computers. A puzzle is a position in which one plan is
//! clearly best, and the obvious plan is a different one.
//!
//! Puzzles use the digital rules, under which the coach's ratings are most reliable.

use std::ops::RangeInclusive;
use std::sync::Arc;

use omg_deck::standard_setup;
use omg_model::{Action, Cards, Command, Level, Plan, Question, RuleSet, Rules, Seat, Setup, View};
use omg_reasons::Skill;
use omg_turn::Game;

use crate::choice::Choice;
use crate::coach::{Judged, judge, second_opinion, seems_to_lack};
use crate::rules_of_thumb::{Judge, Weights};
use crate::{Cancel, decide};

/// The number of levels. Level 1 is the easiest.
pub const LEVELS: usize = TOWNS.len();
/// How many buildings the player has at each level.
const TOWNS: [RangeInclusive<usize>; 5] = [1..=3, 3..=4, 4..=5, 5..=6, 6..=8];
/// In a puzzle, the obvious plan is at least `LOSS` VP behind the best, and every other plan is at
/// least `MARGIN` VP behind.
const LOSS: f32 = 1.0;
const MARGIN: f32 = 0.7;
/// The quick first rating is unreliable, so it asks for only this share of the margin.
const AT_A_GLANCE: f32 = 0.7;
/// After this many games without a puzzle, the search also accepts a town with one building fewer.
const PATIENCE: u64 = 12;
/// Puzzles use higher seeds than new games do, so that no puzzle reveals a real game's cards. Each
/// puzzle has `GAMES_EACH` seeds of its own.
const FIRST_SEED: u64 = 1 << 60;
const GAMES_EACH: u64 = 1 << 16;

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub setup: Setup,
    /// The decisions that lead to the puzzle's position.
    pub decisions: Vec<Command>,
    /// The obvious plan, graded against the best one.
    pub obvious: Judged,
}

/// Finds a puzzle. The same arguments always give the same puzzle. `None` if it is cancelled.
pub fn puzzle(skill: Skill, level: usize, number: u32, cancel: &Cancel) -> Option<Puzzle> {
    let first = FIRST_SEED + (u64::from(number) << 8 | skill as u64) * GAMES_EACH;
    let level = level.clamp(1, LEVELS);
    (0..GAMES_EACH).take_while(|_| cancel.check().is_some()).find_map(|game| {
        let (least, most) = TOWNS[level - 1].clone().into_inner();
        let town = least.saturating_sub((game / PATIENCE) as usize)..=most;
        in_game(skill, level, town, first + game, cancel)
    })
}

/// Plays one game between two `normal` players, and returns its first puzzle, if it has one.
fn in_game(
    skill: Skill,
    level: usize,
    town: RangeInclusive<usize>,
    seed: u64,
    cancel: &Cancel,
) -> Option<Puzzle> {
    let rounds = match skill {
        // A shorter game runs out of rounds before anybody could end it.
        Skill::Ending => *Setup::ROUNDS.end(),
        // Cards are best kept for the final round, which must come while the town has its size.
        Skill::Keeping => *town.end() as u8 + 1,
        _ => Setup::DEFAULT_ROUNDS.max(*town.end() as u8 + 2),
    };
    // Nobody can end the game with a small town, so that skill takes a town of any size.
    let town = if skill == Skill::Ending { 0..=usize::MAX } else { town };
    let setup = standard_setup(RuleSet::Digital, rounds, seed);
    let mut game = Game::new(&setup);
    let mut actions = Vec::new();
    loop {
        let view = game.view(game.prompt()?.seat);
        let size = |seat| view.table.site(seat).buildings().len();
        if Seat::ALL.into_iter().all(|seat| size(seat) > *town.end()) {
            return None;
        }
        if town.contains(&size(view.seat)) && may_arise(skill, &view) {
            let obvious = obvious_plan(skill, &view)
                .and_then(|it| judge(&Arc::new(game.clone()), &it, cancel))
                .filter(|it| is_clear(skill, it))
                .filter(|it| level > 1 || skill == Skill::Keeping || needs_no_keep(it, cancel))
                .filter(|it| second_opinion(it, cancel) >= Some(MARGIN));
            if let Some(obvious) = obvious {
                return Some(Puzzle { decisions: decisions(&setup, actions)?, setup, obvious });
            }
        }
        let mut action = decide(Level::Normal, &view, seed, cancel)?;
        if let Action::Finalise(Plan { orders, .. }) = &mut action {
            // Keeps last from round to round, and a puzzle should begin without any.
            orders.keep = Cards::NONE;
            orders.keep_goods = Default::default();
        }
        game.answer(&action).ok()?;
        game.settle();
        actions.push(action);
    }
}

/// Replays the players' `actions` to get the decisions of a record, which include the resolver's.
fn decisions(setup: &Setup, actions: Vec<Action>) -> Option<Vec<Command>> {
    let mut game = Game::logged(setup);
    for action in actions {
        game.play(&game.prompt()?.answer(action)).ok()?;
    }
    Some(game.take_report().decisions.into_iter().map(|it| it.command).collect())
}

/// Whether a `skill` is likely to matter in a position. The search skips the other positions.
fn may_arise(skill: Skill, view: &View) -> bool {
    let table = view.table;
    let site = view.site();
    let left = table.last_round.unwrap_or_default().saturating_sub(table.round);
    let is_open = table.prompt.is_some_and(|it| it.question == Question::Plan);
    (is_open && view.own.slot.is_none() && table.round > 1)
        && match skill {
            Skill::Keeping => (1..=2).contains(&left),
            Skill::Ending => left > 1 && site.buildings().len() + 2 >= Rules::BUILDINGS_TO_END,
            Skill::Assistants => {
                left > 0 && table.offer.iter().any(|it| (it.requires - site.colours()).total() <= 1)
            }
            Skill::Paying | Skill::Chains => table.round > 2,
            Skill::Workplace | Skill::Mode | Skill::Buying => true,
        }
}

/// The plan that a decent player picks by rules of thumb. `None` unless a quick rating suggests
/// that the plan is a mistake of this `skill`.
fn obvious_plan(skill: Skill, view: &View) -> Option<Choice> {
    let plan = Judge::new(view, &Weights::TUNED).best_choice(Question::Plan)?;
    seems_to_lack(skill, view, &plan, AT_A_GLANCE * MARGIN).then_some(plan)
}

fn is_clear(skill: Skill, obvious: &Judged) -> bool {
    let is_alone = obvious.candidates.get(1).is_some_and(|next| next.gap >= MARGIN);
    is_alone && obvious.loss() >= LOSS && obvious.skill == Some(skill)
}

/// Whether the best plan would still solve the puzzle if it kept no cards.
fn needs_no_keep(obvious: &Judged, cancel: &Cancel) -> bool {
    let mut answer = obvious.best().choice.clone();
    if let Action::Finalise(plan) = &mut answer.action {
        plan.orders.keep = Cards::NONE;
    }
    judge(&obvious.game, &answer, cancel).is_some_and(|it| obvious.is_put_right(it.loss()))
}
