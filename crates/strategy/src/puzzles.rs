//! Puzzles: positions from seeded computer games in which one idea is clearly best, and the obvious
//! plan is not it.
//!
//! They use the digital rules, under which the coach is surest.

use std::sync::Arc;

use omg_deck::standard_setup;
use omg_model::{Action, Command, Level, Plan, Question, RuleSet, Rules, Setup, View};
use omg_reasons::Skill;
use omg_turn::Game;

use crate::choice::Choice;
use crate::coach::{Judged, glimpse, judge, rate, second_opinion};
use crate::learned::planner::WholePlan;
use crate::players::greedy;
use crate::rules_of_thumb::{Judge, Weights};
use crate::{Cancel, decide};

/// How hard a puzzle can be asked to be, from 1.
pub const LEVELS: usize = 5;
/// The VP by which the obvious plan is behind, and by which every other idea is.
const LOSS: f32 = 1.0;
const MARGIN: f32 = 0.7;
/// A glance is unsure, so it lets through what seems to have this share of that margin.
const AT_A_GLANCE: f32 = 0.7;
/// Once it has one, the search for others to choose from ends after so many positions.
const PATIENCE: usize = 200;
/// Beyond the seeds of new games, so that no puzzle gives a deal away. Each puzzle has its own run.
const FIRST_SEED: u64 = 1 << 60;
const GAMES_EACH: u64 = 1 << 16;

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub setup: Setup,
    /// Those that lead to it.
    pub decisions: Vec<Command>,
    /// The obvious plan against the answer.
    pub obvious: Judged,
}

/// The same arguments give the same puzzle. It finds several, and the `level` picks among them.
/// `None` once it is cancelled.
pub fn puzzle(skill: Skill, level: usize, number: u32, cancel: &Cancel) -> Option<Puzzle> {
    let first = FIRST_SEED + (u64::from(number) << 8 | skill as u64) * GAMES_EACH;
    let (mut found, mut tried) = (Vec::new(), 0);
    for seed in first..first + GAMES_EACH {
        cancel.check()?;
        found.extend(in_game(skill, seed, &mut tried, cancel));
        while found.len() == LEVELS || tried >= PATIENCE && !found.is_empty() {
            found.sort_by_cached_key(|puzzle| difficulty(&puzzle.obvious, cancel));
            let puzzle =
                found.remove((2 * level.clamp(1, LEVELS) - 1) * found.len() / (2 * LEVELS));
            if second_opinion(&puzzle.obvious, cancel)? >= MARGIN {
                return Some(puzzle);
            }
        }
    }
    None
}

/// The first in a game between two `normal` players.
fn in_game(skill: Skill, seed: u64, tried: &mut usize, cancel: &Cancel) -> Option<Puzzle> {
    // A shorter game runs out of rounds before anybody could end it.
    let rounds = if skill == Skill::Ending { *Setup::ROUNDS.end() } else { Setup::DEFAULT_ROUNDS };
    let setup = standard_setup(RuleSet::Digital, rounds, seed);
    let (mut game, mut actions) = (Game::new(&setup), Vec::new());
    loop {
        let view = game.view(game.prompt()?.seat);
        if may_arise(skill, &view) {
            *tried += 1;
            let obvious =
                lure(skill, &view).and_then(|it| judge(&Arc::new(game.clone()), &it, cancel));
            if let Some(obvious) = obvious.filter(|it| is_clear(skill, it)) {
                return Some(Puzzle { decisions: decisions(&setup, actions)?, setup, obvious });
            }
        }
        let mut action = decide(Level::Normal, &view, seed, cancel)?;
        if let Action::Finalise(Plan { orders, .. }) = &mut action {
            // What is kept stays kept, and a puzzle should begin with a clean slate.
            (orders.keep, orders.keep_goods) = Default::default();
        }
        game.answer(&action).ok()?;
        game.settle();
        actions.push(action);
    }
}

/// With the resolver's, as a record has them.
fn decisions(setup: &Setup, actions: Vec<Action>) -> Option<Vec<Command>> {
    let mut game = Game::logged(setup);
    for action in actions {
        game.play(&game.prompt()?.answer(action)).ok()?;
    }
    Some(game.take_report().decisions.into_iter().map(|it| it.command).collect())
}

/// Spares the search the positions in which a skill seldom decides.
fn may_arise(skill: Skill, view: &View) -> bool {
    let (table, site) = (view.table, view.site());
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

/// The obvious plan, if at a glance it falls short for want of that `skill`.
fn lure(skill: Skill, view: &View) -> Option<Choice> {
    let (choice, lacked) = glimpse(view, |best| obvious(skill, view, best), AT_A_GLANCE * MARGIN)?;
    (lacked == skill).then_some(choice)
}

/// The `best` plan with the part that a skill is about done as `greedy` does it: the most VP that the
/// purse allows, the dearest building that can start, and no orders.
fn obvious(skill: Skill, view: &View, best: &WholePlan) -> WholePlan {
    let (mut plan, mut build) = (Plan { orders: view.own.orders, ..best.plan.clone() }, best.build);
    if matches!(skill, Skill::Workplace | Skill::Mode | Skill::Chains) {
        plan.worker = greedy::worker(view);
    }
    if !matches!(skill, Skill::Workplace | Skill::Mode | Skill::Keeping) {
        (plan.hire, build) = (None, greedy::card(view));
    }
    WholePlan { plan, build }
}

fn is_clear(skill: Skill, obvious: &Judged) -> bool {
    let is_alone = obvious.candidates.get(1).is_some_and(|next| next.gap >= MARGIN);
    is_alone && obvious.loss() >= LOSS && obvious.skill() == Some(skill)
}

/// First whether the rules of thumb miss it too, and then how much there is to choose from.
fn difficulty(obvious: &Judged, cancel: &Cancel) -> (bool, usize) {
    let view = obvious.game.view(obvious.seat);
    let favourite = Judge::new(&view, &Weights::TUNED).favourite(Question::Plan);
    let rated = favourite.and_then(|it| rate(&view, &it, None, cancel));
    let size = 2 * view.site().buildings().len() + view.own.hand.len();
    (rated.is_none_or(|it| !obvious.is_put_right(it.gap())), size)
}
