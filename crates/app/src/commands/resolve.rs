//! The `resolve` command, which prints the best production for one position.

use std::fmt;
use std::path::PathBuf;

use omg_files::Resolution;
use omg_model::{Goods, Work};
use serde::Serialize;

use crate::output::OutputOptions;

/// Show the best production for one position
#[derive(Debug, clap::Args)]
#[command(after_help = r#"Example:
  oh-my-goods resolve mill.toml

where mill.toml holds:
  market = ["grain", "grain", "grain", "wool"]
  hand = ["grain", "clay"]
  cost = 5

  [[building]]
  name = "Mill"
  needs = { grain = 3, wool = 1 }
  staff = "efficient""#)]
pub(crate) struct ResolveArgs {
    /// A position, in TOML
    position: PathBuf,
    #[command(flatten)]
    output_options: OutputOptions,
}

#[derive(Serialize)]
struct Report {
    coins_before: u32,
    coins_after: u32,
    hand_spent: u16,
    cost: Option<u8>,
    paid: Option<u32>,
    payment: Option<Goods>,
    steps: Vec<Work>,
    summary: Vec<String>,
}

pub(crate) fn run(args: &ResolveArgs) -> anyhow::Result<()> {
    let resolution = Resolution::of(&omg_files::read_position(&args.position)?);
    args.output_options.print(|| Ok(Report::new(resolution)))
}

impl Report {
    fn new(resolution: Resolution) -> Self {
        let summary = resolution.summary();
        let Resolution { account, cost, payment } = resolution;
        Self {
            coins_before: account.coins_before,
            coins_after: account.coins_after,
            hand_spent: account.hand_spent.total(),
            cost,
            paid: payment.as_ref().map(Goods::coins),
            payment,
            steps: account.work.to_vec(),
            summary,
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.summary.join("\n"))
    }
}
