//! The `simulate` command, which plays games between computer players.

mod changes;
mod outputs;
mod plot;
mod report;

use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use clap::builder::ArgPredicate;
use omg_model::{Level, RuleSet, Setup};
use omg_simulation::Simulation;
use omg_simulation::edits::edits;
use omg_strategy::Computer;

use self::changes::Changes;
use self::outputs::Outputs;
use self::report::Report;
use crate::destination::Draft;
use crate::options::{self, Dealer};
use crate::output::{self, Format};
use crate::trace::Tracing;

const LEVELS: [Level; 6] =
    [Level::Random, Level::Greedy, Level::Easy, Level::Normal, Level::Hard, Level::Expert];
const MAX_THREADS: i64 = 1024;

/// Play games between computer players, and count who wins and with what
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  oh-my-goods simulate --games 2000 --players normal,greedy")]
pub(crate) struct SimulateArgs {
    /// How many games. They come in pairs, on one seed with the seats swapped
    #[arg(long, value_name = "N", default_value = "1000", value_parser = games)]
    games: NonZeroU64,
    /// The seed from which every game's is derived
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Two of random, greedy, easy, normal, hard and expert. With --against, the default is normal,normal
    #[arg(long, value_name = "A,B", default_value = "greedy,random", default_value_if("against", ArgPredicate::IsPresent, "normal,normal"), value_parser = players)]
    players: [Level; 2],
    /// The most rounds in a digital game
    #[arg(long, value_name = "N", default_value_t = Setup::DEFAULT_ROUNDS, value_parser = options::rounds)]
    rounds: u8,
    /// Which rules to play by
    #[arg(long, default_value = "digital", value_parser = options::rule_set(), ignore_case = true)]
    rules: RuleSet,
    /// A card set in CSV, in place of the rules' own
    #[arg(long, value_name = "FILE")]
    cards: Option<PathBuf>,
    /// Play this card set too, on the same seeds, and report what --cards changes from it
    #[arg(long, value_name = "FILE", requires = "cards", conflicts_with_all = ["record", "csv", "actors"])]
    against: Option<PathBuf>,
    /// Draw the cards' balance, or the changes, as SVG
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
    /// How many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MAX_THREADS))]
    threads: Option<u16>,
    /// Save each game in this folder, as game-000001.jsonl and so on
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
    /// Write one row for each player and round
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Play through the tokio actors, as the window does. The games are the same
    #[arg(long)]
    actors: bool,
    /// The most games that hard plays out for one decision
    #[arg(long, value_name = "N", default_value_t = Computer::PLAYOUTS, value_parser = clap::value_parser!(u32).range(1..))]
    playouts: u32,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    tracing: Tracing,
}

pub(crate) fn run(args: &SimulateArgs) -> anyhow::Result<()> {
    let dealer = Dealer::new(args.rules, args.rounds, args.cards.as_deref())?;
    let players = args.players.map(|level| Computer::new(level).with_playouts(args.playouts));
    let mut simulation = Simulation::new(players, args.games.get());
    simulation.seed = args.seed;
    simulation.threads = args.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
    // A timeline is made of the actors' messages, so it would be empty without them.
    simulation.actors = args.actors || args.tracing.trace.is_some();
    simulation.record.clone_from(&args.record);
    if let Some(against) = &args.against {
        let before = Dealer::new(args.rules, args.rounds, Some(against))?;
        return compare(args, &simulation, [&before, &dealer]);
    }
    let outputs = Outputs::prepare(args)?;

    let bar = output::progress(simulation.games, "games")?;
    let is_shown = !bar.is_hidden();
    let progress = |games| {
        if is_shown {
            bar.inc(games);
        }
    };
    let started = Instant::now();
    simulation.csv = outputs.table.as_ref().map(Draft::file).transpose()?.map(Arc::new);
    let summary = args.tracing.run(|| Ok(simulation.run(|seed| dealer.setup(seed), progress)?));
    bar.finish_and_clear();
    let summary = summary?;
    let seconds = started.elapsed().as_secs_f64();

    let speed = summary.games as f64 / seconds;
    output::remark(&format!("Took {seconds:.2} s: {speed:.1} games a second."));
    let report = Report { players: args.players, rules: args.rules, seed: args.seed, summary };
    outputs.finish(|| plot::balance(&report))?;
    args.format.print(&report)
}

fn compare(
    args: &SimulateArgs,
    simulation: &Simulation,
    [before, after]: [&Dealer; 2],
) -> anyhow::Result<()> {
    let outputs = Outputs::prepare(args)?;
    let bar = output::progress(simulation.games.saturating_mul(2), "games")?;
    let changes = args.tracing.run(|| {
        let deals = [before, after].map(|dealer| move |seed| dealer.setup(seed));
        Ok(simulation.compare([&deals[0], &deals[1]], |games| bar.inc(games))?)
    });
    bar.finish_and_clear();
    let name = |path: &Option<PathBuf>| {
        omg_words::plain_name(&path.as_deref().map(|it| it.to_string_lossy()).unwrap_or_default())
    };
    let changes = Changes {
        cards: name(&args.cards),
        against: name(&args.against),
        players: args.players,
        rules: args.rules,
        seed: args.seed,
        games: simulation.games,
        edits: edits(&before.setup(args.seed).cards, &after.setup(args.seed).cards),
        changes: changes?,
    };
    outputs.finish(|| plot::changes(&changes))?;
    args.format.print(&changes)
}

fn games(text: &str) -> Result<NonZeroU64, &'static str> {
    text.parse().or(Err("it takes a whole number of games, at least 1"))
}

fn players(text: &str) -> Result<[Level; 2], String> {
    let level = |name| options::named(name, "a player", LEVELS, Level::name);
    let levels = text.split(',').map(level).collect::<Result<Vec<_>, _>>()?;
    levels.try_into().or(Err("it takes two players, such as normal,greedy".into()))
}
