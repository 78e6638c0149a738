//! Odds, advice, opponents and the review, on real games.

#![cfg(test)]

mod account;
mod advice;
mod calibration;
mod forecast;
mod futures;
mod odds;
mod players;
mod puzzles;
mod review;
mod secrecy;

use omg_model::{Command, Level, Question, Results, RuleSet, Setup};
use omg_strategy::coach::{Analysis, analyse};
use omg_strategy::{Cancel, Computer};
use omg_turn::Game;

const RULE_SETS: [RuleSet; 2] = [RuleSet::Digital, RuleSet::Tabletop];

fn setup(rule_set: RuleSet, seed: u64) -> Setup {
    omg_deck::standard_setup(rule_set, 8, seed)
}

/// What `level` does next. `hard` gets a small budget.
fn command(game: &Game, level: Level, seed: u64) -> Command {
    let prompt = game.prompt().unwrap();
    let computer = Computer::new(level).with_playouts(60);
    prompt.answer(computer.decide(&game.view(prompt.seat), seed, &Cancel::default()).unwrap())
}

/// A game between two of `level`, at each decision.
fn decisions(setup: &Setup, level: Level) -> impl Iterator<Item = Game> + use<> {
    let seed = setup.seed;
    std::iter::successors(Some(Game::new(setup)), move |game| {
        let mut game = game.clone();
        game.play(&command(&game, level, seed)).unwrap();
        game.prompt().map(|_| game)
    })
}

/// A game between `normal` players, as the second begins to plan `round`: the harder case,
/// since the first has a secret plan by then.
fn planning(setup: &Setup, round: u16) -> Game {
    let is_due = |game: &Game| {
        let table = game.table();
        let prompt = game.prompt().unwrap();
        table.round == round && prompt.question == Question::Plan && prompt.seat != table.first
    };
    decisions(setup, Level::Normal).find(is_due).unwrap()
}

/// The decisions of a whole game, and its results.
fn play(setup: &Setup, decide: impl Fn(&Game) -> Command) -> (Vec<Command>, Results) {
    let mut game = Game::logged(setup);
    while game.prompt().is_some() {
        game.play(&decide(&game)).unwrap();
    }
    let decisions = game.take_report().decisions.into_iter().map(|decision| decision.command);
    (decisions.collect(), game.results().unwrap())
}

fn analysis(setup: &Setup, decisions: &[Command]) -> Analysis {
    analyse(setup, decisions, &Cancel::default(), |_| {}).unwrap()
}

fn cancelled() -> Cancel {
    let cancel = Cancel::default();
    cancel.clone().cancel();
    cancel
}
