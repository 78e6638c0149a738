//! The mean loss under each condition of a study.

use std::fmt;
use std::path::PathBuf;

use omg_simulation::means::{By, Condition, Estimate, Losses};
use serde::Serialize;

use crate::archive::Archive;
use crate::options;
use crate::output::Format;

/// Give the mean VP lost a plan under each condition, with intervals
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  oh-my-goods study games --by aids")]
pub(crate) struct StudyArgs {
    /// Saved games, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The column of the export that tells the conditions apart
    #[arg(long, value_parser = options::one_of(By::ALL, By::name), ignore_case = true, default_value = "aids")]
    by: By,
    #[command(flatten)]
    format: Format,
}

#[derive(Serialize)]
struct Report {
    by: &'static str,
    conditions: Vec<Condition>,
    rematches: u64,
    unplaced: u64,
    mixed: Vec<&'static str>,
}

pub(crate) fn run(args: &StudyArgs) -> anyhow::Result<()> {
    let (mut losses, mut rematches) = (Losses::new(args.by), 0);
    Archive::find(&args.paths)?.each_game(true, |record, lines| {
        if record.terms().rematch {
            rematches += 1;
        } else {
            lines.iter().for_each(|line| losses.add(record, line));
        }
        Ok(())
    })?;
    let (conditions, unplaced) = (losses.conditions(), losses.unplaced);
    args.format.print(&Report {
        by: args.by.name(),
        conditions,
        rematches,
        unplaced,
        mixed: losses.mixed(),
    })
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { by, rematches, unplaced, .. } = *self;
        if let Some(first) = self.conditions.first() {
            let loss = "VP lost a plan (95%)";
            writeln!(
                f,
                "{by:<13}{:>7}{:>8}  {loss:<22}  difference from {} (95%)",
                "players", "plans", first.condition
            )?;
        }
        for Condition { condition, players, plans, loss, difference } in &self.conditions {
            let loss = estimate(loss, |it| format!("{it:.2}"));
            let difference = difference.map(|it| estimate(&it, |it| format!("{it:+.2}")));
            let line = format!(
                "{condition:<13}{players:>7}{plans:>8}  {loss:<22}  {}",
                difference.unwrap_or_default()
            );
            writeln!(f, "{}", line.trim_end())?;
        }
        if !self.mixed.is_empty() {
            writeln!(f, "These games also differ in: {}.", self.mixed.join(", "))?;
        }
        if rematches > 0 {
            writeln!(f, "Rematches left out, since their cards were known: {rematches}.")?;
        }
        if unplaced > 0 {
            writeln!(
                f,
                "Plans left out, since their `{by}` or `loss` is blank: {unplaced}. For computers, use --by level."
            )?;
        }
        Ok(())
    }
}

fn estimate(Estimate { mean, low, high }: &Estimate, spell: fn(f64) -> String) -> String {
    match low.zip(*high) {
        Some((low, high)) => format!("{} ({} to {})", spell(*mean), spell(low), spell(high)),
        None => format!("{} (too few)", spell(*mean)),
    }
}
