//! Opens the game.

use std::path::PathBuf;

use omg_model::RuleSet;

use crate::options;

#[derive(Debug, clap::Args)]
pub(crate) struct WindowArgs {
    /// Deal from this seed, so that the game can be played again
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// Play up to this many rounds, from 4 to 10
    #[arg(long, value_name = "N", value_parser = options::rounds)]
    pub(crate) rounds: Option<u8>,
    /// The rule set
    #[arg(long, value_parser = options::rule_set(), ignore_case = true)]
    pub(crate) rules: Option<RuleSet>,
    /// Play with the card set in this CSV file
    #[arg(long, value_name = "FILE")]
    pub(crate) cards: Option<PathBuf>,
    /// Fill the screen
    #[arg(long)]
    pub(crate) fullscreen: bool,
    /// Keep saved games and settings here
    #[arg(long, value_name = "DIR")]
    pub(crate) data_dir: Option<PathBuf>,
}

pub(crate) fn run(_args: &WindowArgs) -> anyhow::Result<()> {
    anyhow::bail!("this build has no window")
}
