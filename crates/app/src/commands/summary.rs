//! The `summary` command, which prints a saved game's production summaries as the window shows
//! them.

use std::fmt;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use omg_model::BySeat;
use omg_record::Record;
use omg_turn::Game;
use omg_words::{RoundSummary, tr};
use serde::Serialize;

use crate::output::{self, OutputOptions};

/// Show both players' production side by side, round by round
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  oh-my-goods summary game.jsonl --round 6")]
pub(crate) struct SummaryArgs {
    /// A saved game, finished or not
    record: PathBuf,
    /// Only this round
    #[arg(long, value_name = "N")]
    round: Option<u16>,
    #[command(flatten)]
    output_options: OutputOptions,
}

#[derive(Serialize)]
struct Report {
    players: BySeat<String>,
    rounds: Vec<Round>,
}

#[derive(Serialize)]
struct Round {
    round: u16,
    lines: BySeat<Vec<String>>,
    #[serde(skip)]
    side_by_side: String,
}

pub(crate) fn run(args: &SummaryArgs) -> anyhow::Result<()> {
    let record = Record::load(&args.record)
        .with_context(|| format!("cannot summarise {}", args.record.display()))?;
    if record.is_cut_off() {
        output::remark("warning: the file is cut off within a decision, which is left out");
    }
    let mut game = Game::for_replay(record.setup());
    record.decisions().iter().try_for_each(|command| game.replay(command))?;
    let log = game.take_report().entries;
    let players = BySeat::from_fn(|seat| record.players()[seat].name.clone());

    args.output_options.print(|| {
        let summaries = (1..).map_while(|round| RoundSummary::of(&log, round, &players));
        let mut rounds: Vec<_> = summaries.map(|summary| Round::new(&summary)).collect();
        if let Some(wanted) = args.round {
            let last = rounds.len();
            rounds.retain(|each| each.round == wanted);
            ensure!(
                !rounds.is_empty(),
                "round {wanted} has no summary: the game has {last} so far"
            );
        }
        Ok(Report { players, rounds })
    })
}

impl Round {
    fn new(summary: &RoundSummary) -> Self {
        let lines = BySeat::from_fn(|seat| summary.columns[seat].text());
        Self { round: summary.table.round, lines, side_by_side: summary.to_string() }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.rounds.is_empty() {
            return f.write_str(&tr!("Nobody has produced yet."));
        }
        self.rounds.iter().try_for_each(|round| write!(f, "{}\n\n\n", round.side_by_side))
    }
}
