//! Checks the coach against play: two choices are played out to the end, on the same deals.
//!
//! Both sides then play `expert`'s quick choice, because its full search would take days.

use omg_deck::standard_setup;
use omg_model::{Action, Command, Level, Question, RuleSet, Seat, View};
use omg_reasons::Skill;
use omg_strategy::coach::{Judged, advise, analyse};
use omg_strategy::puzzles::{LEVELS, puzzle};
use omg_strategy::{Cancel, Choice, decide, quick_choice};
use omg_turn::Game;
use rayon::prelude::*;

/// No other use of the evaluator has had these seeds.
const FIRST_SEED: u64 = 7_000_000;
/// The bands of loss, in VP, whose decisions are checked.
const BANDS: [[f32; 2]; 3] = [[0.2, 0.5], [0.5, 1.0], [1.0, f32::INFINITY]];

const PUZZLES: usize = 100;

/// How many positions are played out, and on how many deals. A tabletop game takes three times as long.
fn sample(rule_set: RuleSet) -> (usize, u64) {
    if rule_set.rules().automatic { (60, 300) } else { (40, 120) }
}

/// An argument that names one of these parts skips the others.
fn main() {
    let is_named = |part: &str| std::env::args().any(|it| it == part);
    let is_wanted =
        |part| is_named(part) || !["digital", "tabletop", "puzzles"].into_iter().any(is_named);
    if is_wanted("puzzles") {
        let sound = (0..PUZZLES).into_par_iter().filter(|&number| is_sound(number)).count();
        println!("puzzles whose answer plays out best: {sound} of {PUZZLES}");
    }
    for rule_set in
        [RuleSet::Digital, RuleSet::Tabletop].into_iter().filter(|it| is_wanted(it.name()))
    {
        let (positions, _) = sample(rule_set);
        let games = Vec::from_iter((0..2 * positions as u64).map(|it| judged(rule_set, it)));
        for [least, most] in BANDS {
            // One from each game, and from every part of a game.
            let one = |(number, game): (usize, &Vec<Judged>)| {
                let within =
                    Vec::from_iter(game.iter().filter(|it| (least..most).contains(&it.loss())));
                within.get(number % within.len().max(1)).map(|&it| it.clone())
            };
            let decisions =
                Vec::from_iter(games.iter().enumerate().filter_map(one).take(positions));
            println!("{}, losses of {least} to {most} VP: {}", rule_set.name(), check(&decisions));
        }
        let losses: Vec<_> =
            (0..positions).into_par_iter().map(|it| experts_loss(rule_set, it)).collect();
        let [fair, at_most] =
            [0, 1].map(|side| mean(&Vec::from_iter(losses.iter().map(|it| it[side]))));
        println!(
            "{}, expert's loss in a plan: {:.2} ± {:.2} VP, and {:.2} with the luck of choosing",
            rule_set.name(),
            fair.0,
            fair.1,
            at_most.0
        );
    }
}

/// Whether a puzzle's answer plays out better than the obvious plan and the next two ideas.
fn is_sound(number: usize) -> bool {
    let skill = Skill::ALL[number % Skill::ALL.len()];
    let level = 1 + number % LEVELS;
    let found = puzzle(skill, level, 2000 + number as u32, &Cancel::default());
    let obvious = found.expect("there are puzzles of every kind").obvious;
    let view = obvious.game.view(obvious.seat);
    let choices = obvious.candidates.iter().chain([&obvious.chosen]);
    let played = Vec::from_iter(choices.map(|it| mean(&leads(&view, &it.choice)).0));
    let is_sound = played[1..].iter().all(|&other| other < played[0]);
    if !is_sound {
        println!(
            "puzzle {number}, {skill:?}: the answer first, and the obvious plan last, {played:.2?}"
        );
    }
    is_sound
}

/// The decisions of a game between `easy` and `normal`.
fn judged(rule_set: RuleSet, number: u64) -> Vec<Judged> {
    let setup = standard_setup(rule_set, 8, FIRST_SEED + number);
    let never = Cancel::default();
    let mut game = Game::logged(&setup);
    while let Some(prompt) = game.prompt() {
        let level = [Level::Easy, Level::Normal][prompt.seat.index()];
        let action =
            decide(level, &game.view(prompt.seat), number, &never).expect("it is its turn");
        game.play(&prompt.answer(action)).expect("computer players play legally");
    }
    let decisions: Vec<Command> =
        game.take_report().decisions.into_iter().map(|it| it.command).collect();
    let analysis = analyse(&setup, &decisions, &never, |_| {}).expect("it was just played");
    analysis.decisions().cloned().collect()
}

fn check(decisions: &[Judged]) -> String {
    let played_out = decisions.par_iter().map(|judged| {
        let view = judged.game.view(judged.seat);
        let [best, chosen] = [judged.best(), &judged.chosen].map(|it| leads(&view, &it.choice));
        (
            f64::from(judged.loss()),
            mean(&Vec::from_iter(best.iter().zip(chosen).map(|(a, b)| a - b))),
        )
    });
    let all: Vec<_> = played_out.collect();
    let over = |figure: fn(f64, f64, f64) -> f64| {
        mean(&Vec::from_iter(
            all.iter().map(|&(rated, (played, error))| figure(rated, played, error)),
        ))
        .0
    };
    format!(
        "{} decisions, rated {:.2} and played out {:.2}; {:.0}% were worse; the coach is out by {:.2} and the play-outs by {:.2}",
        all.len(),
        over(|rated, _, _| rated),
        over(|_, played, _| played),
        over(|_, played, _| 100.0 * f64::from(played > 0.0)),
        over(|rated, played, error| (played - rated).powi(2) - error.powi(2)).max(0.0).sqrt(),
        over(|_, _, error| error.powi(2)).sqrt(),
    )
}

/// How much better than `expert`'s plan the best of the advised ones plays out. First with the best
/// picked on half of the deals and measured on the others, which errs low. Then on all, which errs high.
fn experts_loss(rule_set: RuleSet, number: usize) -> [f64; 2] {
    let mut game = Game::new(&standard_setup(rule_set, 8, FIRST_SEED + number as u64));
    let is_due = |game: &Game| {
        usize::from(game.table().round) > number % 8
            && game.prompt().is_some_and(|prompt| prompt.question == Question::Plan)
    };
    while !is_due(&game) {
        play(&mut game, None);
    }
    let seat = game.table().first;
    let never = Cancel::default();
    let view = game.view(seat);
    let mut later = game.clone();
    let mut own = Choice::from(decide(Level::Expert, &view, 0, &never).expect("it is its turn"));
    if let Action::Commit(card) = own.action {
        later.answer(&own.action).expect("it is legal");
        let action = decide(Level::Expert, &later.view(seat), 0, &never).expect("it is its turn");
        own = Choice { build: Some(card), action };
    }
    let advice = advise(&view, &never).expect("it is a plan");
    let base = leads(&view, &own);
    let others = advice.iter().filter(|it| it.choice != own);
    let gains = others
        .map(|it| Vec::from_iter(leads(&view, &it.choice).iter().zip(&base).map(|(a, b)| a - b)));
    let halves = gains.map(|gains| {
        [0, 1].map(|half| mean(&gains[half * gains.len() / 2..][..gains.len() / 2]).0)
    });
    let halves = Vec::from_iter(halves.chain([[0.0; 2]]));
    let fair = |half: usize| {
        halves.iter().max_by(|a, b| a[half].total_cmp(&b[half])).map_or(0.0, |it| it[1 - half])
    };
    [(fair(0) + fair(1)) / 2.0, halves.iter().map(|[a, b]| (a + b) / 2.0).fold(0.0, f64::max)]
}

/// The player's final lead on each deal.
fn leads(view: &View, choice: &Choice) -> Vec<f64> {
    let lead = |seed| {
        let mut game = Game::redeal(view, seed);
        for step in choice.clone().steps() {
            // A rival whose plan is still secret is asked for it again.
            while game.prompt().is_some_and(|prompt| prompt.seat != view.seat) {
                play(&mut game, None);
            }
            play(&mut game, Some(step.into()));
        }
        while game.prompt().is_some() {
            play(&mut game, None);
        }
        let vp = |seat: Seat| f64::from(omg_scorer::score(game.table().site(seat)).total());
        vp(view.seat) - vp(view.seat.other())
    };
    (0..sample(view.table.rule_set).1).map(lead).collect()
}

/// With no `choice`, the expert makes its quick choice.
fn play(game: &mut Game, choice: Option<Choice>) {
    let choice = choice.or_else(|| quick_choice(&game.view(game.prompt()?.seat)));
    let choice = choice.or_else(|| game.suggest().map(Choice::from)).expect("a decision is due");
    choice.steps().for_each(|action| game.answer(&action).expect("it is legal"));
    game.settle();
}

/// With its standard error.
fn mean(figures: &[f64]) -> (f64, f64) {
    let count = figures.len() as f64;
    let mean = figures.iter().sum::<f64>() / count;
    let variance = figures.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (mean, (variance / count).sqrt())
}
