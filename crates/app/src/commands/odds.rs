//! The `odds` command, which prints each building's chance of starting in one position.

use std::fmt;
use std::path::PathBuf;

use anyhow::Context;
use omg_files::PositionFile;
use omg_strategy::StartOdds;
use omg_words::{decimal, name, tr};
use serde::Serialize;

use crate::output::OutputOptions;

/// Show each building's exact chance of starting after the sunset
#[derive(Debug, clap::Args)]
#[command(after_help = r#"Example:
  oh-my-goods odds mill.toml

where mill.toml holds:
  unseen = { wood = 24, stone = 15, clay = 15, grain = 14, wool = 16 }
  market = ["grain", "stone", "wool"]
  hand = ["grain"]

  [[building]]
  name = "Mill"
  needs = { grain = 3, wool = 1 }"#)]
pub(crate) struct OddsArgs {
    /// A position at sunrise, in TOML, with the cards that are `unseen`
    position: PathBuf,
    #[command(flatten)]
    output_options: OutputOptions,
}

#[derive(Serialize)]
struct Report {
    buildings: Vec<Building>,
}

#[derive(Serialize)]
struct Building {
    name: String,
    #[serde(flatten)]
    odds: StartOdds,
}

pub(crate) fn run(args: &OddsArgs) -> anyhow::Result<()> {
    let PositionFile { position, unseen, .. } = omg_files::read_position(&args.position)?;
    let unseen = unseen.with_context(|| {
        format!(
            "{}: the top level has no `unseen`, the cards that the sunset is drawn from, such as \
             unseen = {{ wood = 24, stone = 15 }}",
            args.position.display()
        )
    })?;
    let odds = omg_strategy::position_odds(&position, unseen);
    let buildings = position.buildings.iter().zip(odds).filter_map(|(building, odds)| {
        Some(Building { name: name::producer(building.blueprint.producer()?), odds: odds? })
    });
    args.output_options.print(|| Ok(Report { buildings: buildings.collect() }))
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:20}{:>22}{:>22}", "", tr!("with the hand"), tr!("without the hand"))?;
        let headings = (tr!("building"), tr!("efficient"), tr!("sloppy"));
        writeln!(f, "{:20}{1:>12}{2:>10}{1:>12}{2:>10}", headings.0, headings.1, headings.2)?;
        for Building { name, odds } in &self.buildings {
            write!(f, "{:20}", name)?;
            for (efficient, sloppy) in [
                (odds.efficient, odds.sloppy),
                (odds.efficient_without_hand, odds.sloppy_without_hand),
            ] {
                let [efficient, sloppy] =
                    [efficient, sloppy].map(|chance| tr!("{}%", decimal(100.0 * chance)));
                write!(f, "{efficient:>12}{sloppy:>10}")?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
