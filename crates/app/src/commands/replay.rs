//! The `replay` command, which prints the public log and the result of a saved game.

use std::fmt;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;
use omg_model::{BySeat, Entry};
use omg_record::Record;
use omg_turn::TurnActor;
use omg_words::tr;
use serde::Serialize;

use crate::destination;
use crate::output::OutputOptions;
use crate::trace::Tracing;

const STALL: Duration = Duration::from_secs(2);

/// Print the public log and the result of a saved game, finished or not
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  oh-my-goods replay game.jsonl --trace trace.json")]
pub(crate) struct ReplayArgs {
    /// A saved game, or a record from `simulate --record`
    record: PathBuf,
    /// Pause this actor for two seconds, to see what a hang looks like in the traces
    #[arg(long, value_name = "ACTOR", value_parser = ["deck", "market", "resolver", "scorer", "turn"])]
    stall: Option<String>,
    #[command(flatten)]
    output_options: OutputOptions,
    #[command(flatten)]
    tracing: Tracing,
}

/// The command's report, which holds only what both players saw.
#[derive(Serialize)]
struct Replayed {
    rules: &'static str,
    players: BySeat<String>,
    finished: bool,
    /// The number of completed rounds. A round in progress is not counted.
    rounds_played: u16,
    vp: Option<BySeat<u32>>,
    /// Whether the file ends partway through a decision, which was then left out.
    cut_off: bool,
    log: Vec<String>,
}

pub(crate) fn run(args: &ReplayArgs) -> anyhow::Result<()> {
    let record = Record::load(&args.record)
        .with_context(|| format!("cannot replay {}", args.record.display()))?;
    let trace = Vec::from_iter(args.tracing.trace.as_deref().map(|path| ("--trace", path)));
    destination::check_distinct(&[("the saved game", &args.record)], &trace)?;
    let entries = match record.results() {
        Some(_) => args.tracing.run(|| play_back(&record, args.stall.as_deref())),
        None => args.tracing.run_discreetly(|| play_back(&record, args.stall.as_deref())),
    }?;
    args.output_options.print(|| Ok(Replayed::new(&record, &entries)))
}

/// Replays the game through the actors, so that a trace looks like one from the window.
fn play_back(record: &Record, stalled: Option<&str>) -> anyhow::Result<Vec<Entry>> {
    let runtime = tokio::runtime::Builder::new_current_thread().build()?;
    let mut report = runtime.block_on(async {
        let turn = TurnActor::spawn(record.setup());
        if let Some(switch) = turn.switches().iter().find(|it| Some(it.name()) == stalled).cloned()
        {
            switch.pause();
            std::thread::spawn(move || {
                std::thread::sleep(STALL);
                switch.resume();
            });
        }
        let mut report = turn.begin(record.decisions().to_vec()).await??;
        if let Some(seat) = record.table().resigned {
            report.entries.extend(turn.resign(seat).await??.entries);
        }
        anyhow::Ok(report)
    })?;
    // If the record stops just before the resolver's decisions, the actors make those decisions
    // too. Drop the resulting entries.
    report.entries.truncate(record.log_length());
    Ok(report.entries)
}

impl Replayed {
    fn new(record: &Record, entries: &[Entry]) -> Self {
        let players = BySeat::from_fn(|seat| record.players()[seat].name.clone());
        let table = record.table();
        let results = record.results();
        Self {
            rules: table.rule_set.name(),
            finished: results.is_some(),
            rounds_played: table
                .round
                .saturating_sub((results.is_none() || table.resigned.is_some()).into()),
            vp: results.map(|end| BySeat::from_fn(|seat| end.standings[seat].score.total())),
            cut_off: record.is_cut_off(),
            log: entries.iter().filter_map(|entry| omg_words::log_line(entry, &players)).collect(),
            players,
        }
    }
}

impl fmt::Display for Replayed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in &self.log {
            writeln!(f, "{line}")?;
        }
        writeln!(f)?;
        if self.cut_off {
            writeln!(f, "{}", tr!("The file is cut off part of the way through a decision."))?;
        }
        if self.finished {
            f.write_str(&tr!("The game ended after {n} round."
                | "The game ended after {n} rounds." % self.rounds_played))
        } else {
            f.write_str(&tr!("The game is unfinished, in round {}.", self.rounds_played + 1))
        }
    }
}
