//! The engine's speed and memory, and how long odds and the search keep a player waiting.

use std::hint::black_box;
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use omg_deck::standard_setup;
use omg_model::{Action, Level, RuleSet, Rules, Seat, View};
use omg_reasons::Skill;
use omg_simulation::Simulation;
use omg_strategy::coach::{advise, analyse};
use omg_strategy::puzzles::puzzle;
use omg_strategy::{Cancel, Computer, Possibilities, decide};
use omg_turn::Game;

const GAMES: u64 = 100_000;
const RULE_SETS: [RuleSet; 2] = [RuleSet::Digital, RuleSet::Tabletop];

fn main() {
    // First, since a peak cannot be measured below an earlier one.
    for games in [GAMES / 10, 5 * GAMES] {
        simulate(games, 2);
        println!("peak memory after {games} games: {}", peak_memory());
    }
    let [one, two] = [1, 2]
        .map(|threads| GAMES as f64 / best_of_three(|| simulate(GAMES, threads)).as_secs_f64());
    println!("random games a second, one thread: {one:.0} (target: 100000)");
    println!(
        "random games a second, two threads: {two:.0}, or {:.2} times (target: 1.8)",
        two / one
    );

    for rule_set in RULE_SETS {
        let rules = rule_set.name();
        let mut times = full_site_odds(rule_set);
        times.sort();
        let median = times[times.len() / 2];
        let slowest = times[times.len() - 1];
        println!(
            "{rules} odds for a full site: median {median:.2?}, slowest {slowest:.2?} (target: 5ms)"
        );
        for level in [Level::Hard, Level::Expert] {
            let slowest = slowest_decision(rule_set, level);
            println!("{rules} {}'s slowest decision: {slowest:.2?} (target: 1s)", level.name());
        }
        let [advice, review, futures] = slowest_coaching(rule_set);
        println!("{rules} slowest advice: {advice:.2?} (target: 100ms)");
        println!("{rules} slowest futures: {futures:.2?} (target: 1s)");
        println!("{rules} slowest review: {review:.2?} (target: 1s)");
    }
    let searches = Skill::ALL.into_iter().flat_map(|skill| (0..12).map(move |it| (skill, it)));
    let mut times = Vec::from_iter(
        searches.map(|(skill, it)| timed(|| puzzle(skill, 1, it, &Cancel::default())).0),
    );
    times.sort();
    let median = times[times.len() / 2];
    let slowest = times[times.len() - 1];
    println!("finding a puzzle: median {median:.2?}, slowest {slowest:.2?} (target: 1s)");
}

fn simulate(games: u64, threads: usize) {
    let mut simulation = Simulation::new([Computer::new(Level::Random); 2], games);
    simulation.threads = NonZeroUsize::new(threads);
    let summary = simulation.run(|seed| standard_setup(RuleSet::Digital, 8, seed), |_| {});
    assert_eq!(summary.expect("random players play legally").games, games);
}

fn full_site_odds(rule_set: RuleSet) -> Vec<Duration> {
    let mut times = Vec::new();
    for seed in 0..300 {
        play(rule_set, seed, |view| {
            let action = decide(Level::Normal, view, seed, &Cancel::default());
            if let Some(Action::Finalise(plan)) = &action
                && view.site().buildings().len() >= Rules::BUILDINGS_TO_END
            {
                times.push(best_of_three(|| Possibilities::of(view, plan, None)));
            }
            action
        });
    }
    times
}

fn slowest_decision(rule_set: RuleSet, level: Level) -> Duration {
    let mut slowest = Duration::ZERO;
    play(rule_set, 1, |view| {
        let (time, action) = timed(|| decide(level, view, 1, &Cancel::default()));
        slowest = slowest.max(time);
        action
    });
    slowest
}

/// Advice, a whole review, and the futures of a mistake, over 20 games.
fn slowest_coaching(rule_set: RuleSet) -> [Duration; 3] {
    let mut slowest = [Duration::ZERO; 3];
    let never = Cancel::default();
    for seed in 0..20 {
        let mut game = play(rule_set, seed, |view| {
            slowest[0] = slowest[0].max(timed(|| advise(view, &never)).0);
            decide(Level::Normal, view, seed, &never)
        });
        let decisions: Vec<_> =
            game.take_report().decisions.into_iter().map(|it| it.command).collect();
        let (time, review) =
            timed(|| analyse(&standard_setup(rule_set, 10, seed), &decisions, &never, |_| {}));
        slowest[1] = slowest[1].max(time);
        for mistake in review.expect("the game replays").mistakes(Seat::A) {
            slowest[2] = slowest[2].max(timed(|| mistake.futures(&never)).0);
        }
    }
    slowest
}

/// The longest game of the rule set, in which the playouts are longest too.
fn play(rule_set: RuleSet, seed: u64, mut decide: impl FnMut(&View) -> Option<Action>) -> Game {
    let mut game = Game::logged(&standard_setup(rule_set, 10, seed));
    while let Some(prompt) = game.prompt() {
        let action = decide(&game.view(prompt.seat)).expect("it is this player's turn");
        game.play(&prompt.answer(action)).expect("computer players play legally");
    }
    game
}

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let started = Instant::now();
    let result = black_box(work());
    (started.elapsed(), result)
}

fn best_of_three<T>(work: impl Fn() -> T) -> Duration {
    (0..3).map(|_| timed(&work).0).fold(Duration::MAX, Duration::min)
}

fn peak_memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    peak.map_or("unknown on this system", str::trim).into()
}
