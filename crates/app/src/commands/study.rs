//! The `study` command, which prints the mean loss under each condition of a study.

use std::fmt;
use std::path::PathBuf;

use omg_simulation::Estimate;
use omg_simulation::export::ExportRow;
use omg_simulation::means::{By, Condition, Difference, Losses, Pairing};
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
    undated_repeats: usize,
    unplaced: u64,
    mixed: Vec<&'static str>,
}

pub(crate) fn run(args: &StudyArgs) -> anyhow::Result<()> {
    let mut losses = Losses::new(args.by);
    let mut rematches = 0;
    Archive::find(&args.paths)?.each_game(true, |record, lines| {
        let is_rematch = |ExportRow(_, _, setting, ..): &&ExportRow| setting.rematch;
        rematches += u64::from(lines.iter().any(|line| is_rematch(&line)));
        lines.iter().filter(|line| !is_rematch(line)).for_each(|line| losses.add(record, line));
        Ok(())
    })?;
    let conditions = losses.conditions();
    let unplaced = losses.unplaced;
    args.format.print(&Report {
        by: args.by.name(),
        conditions,
        rematches,
        undated_repeats: losses.undated_repeats(),
        unplaced,
        mixed: losses.mixed(),
    })
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { by, rematches, unplaced, .. } = *self;
        let Some(first) = self.conditions.first() else {
            if rematches > 0 && unplaced == 0 {
                return writeln!(
                    f,
                    "No plan is left to compare. Rematches left out, since their cards were known: \
                     {rematches}."
                );
            }
            return writeln!(
                f,
                "No plan has both a loss and a value of `{by}`. For computers, use --by level."
            );
        };
        let loss = "VP lost a plan (95%)";
        let base = &first.condition;
        writeln!(
            f,
            "{by:<13}{:>7}{:>8}  {loss:<22}{:>5}  difference from {base} (95%)",
            "players", "plans", "SD"
        )?;
        for Condition { condition, players, plans, loss, difference } in &self.conditions {
            let sd = loss.sd.map_or("-".into(), |sd| format!("{sd:.2}"));
            let loss = estimate(loss, |it| format!("{it:.2}"));
            let difference =
                difference.as_ref().map(|it| estimate(&it.estimate, |it| format!("{it:+.2}")));
            let difference = difference.unwrap_or_default();
            let line =
                format!("{condition:<13}{players:>7}{plans:>8}  {loss:<22}{sd:>5}  {difference}");
            writeln!(f, "{}", line.trim_end())?;
        }
        for Condition { condition, difference, .. } in &self.conditions {
            if let Some(difference) = difference {
                writeln!(f, "{condition}: {}", verdict(difference, self.conditions.len() - 1))?;
            }
        }
        if self.undated_repeats > 0 {
            writeln!(
                f,
                "Games that repeat a deal for a person: {}. They are counted, since their records do not say which came first.",
                self.undated_repeats
            )?;
        }
        if !self.mixed.is_empty() {
            writeln!(f, "These games also differ in: {}.", self.mixed.join(", "))?;
        }
        if rematches > 0 {
            writeln!(f, "Rematches left out, since their cards were known: {rematches}.")?;
        }
        if unplaced > 0 {
            writeln!(f, "Plans left out, since their `{by}` or `loss` is blank: {unplaced}.")?;
        }
        Ok(())
    }
}

fn verdict(difference: &Difference, comparisons: usize) -> String {
    let Difference { paired_by, pairs, in_both, .. } = *difference;
    let mut method = match paired_by {
        Some(Pairing::Person) => format!("t-test paired by person, of {pairs} people"),
        Some(Pairing::Deal) => format!("t-test paired by deal, of {pairs} deals"),
        None => "Welch's t-test".into(),
    };
    if in_both > 0 && paired_by != Some(Pairing::Person) {
        method += &format!(", without the {in_both} who played under both conditions");
    }
    let Difference { t: Some(t), df: Some(df), effect_size: Some(d), p_corrected: Some(p), .. } =
        *difference
    else {
        return format!("too few players for a {method}.");
    };
    let p = if p < 0.001 { "p < 0.001".into() } else { format!("p = {p:.3}") };
    let corrected = (comparisons > 1).then(|| format!(" corrected for {comparisons} comparisons"));
    let corrected = corrected.unwrap_or_default();
    let df = (10.0 * df).round() / 10.0;
    let outcome = if difference.finding { "a finding" } else { "no finding" };
    format!("{outcome}, by a {method}: t({df}) = {t:.2}, {p}{corrected}, d = {d:.2}.")
}

fn estimate(Estimate { mean, low, high, .. }: &Estimate, spell: fn(f64) -> String) -> String {
    match low.zip(*high) {
        None if mean.is_nan() => "too few".into(),
        Some((low, high)) => format!("{} ({} to {})", spell(*mean), spell(low), spell(high)),
        None => format!("{} (too few)", spell(*mean)),
    }
}
