//! The production summary of one position.

use std::fmt;
use std::path::PathBuf;

use omg_files::PositionFile;
use omg_model::{Goods, Summary, Work};
use serde::Serialize;

use crate::output::Format;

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
    format: Format,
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
    let PositionFile { position, cost, .. } = omg_files::read_position(&args.position)?;
    let account = omg_production::resolve(&position).account;
    let producers = position.buildings.iter().filter_map(|building| building.blueprint.producer());
    let useful = omg_production::chain_goods(producers);
    let payment = cost.and_then(|cost| omg_production::pay(&account.goods, cost, useful));

    let mut summary =
        omg_text::summary(&Summary { fee: None, account: account.clone(), purchase: None });
    summary.extend(cost.map(|cost| omg_text::payment(cost, payment.as_ref())));
    args.format.print(&Report {
        coins_before: account.coins_before,
        coins_after: account.coins_after,
        hand_spent: account.hand_spent.total(),
        cost,
        paid: payment.as_ref().map(Goods::coins),
        payment,
        steps: account.work.to_vec(),
        summary,
    })
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.summary.join("\n"))
    }
}
