//! The command line's grammar, and which command each form runs.

use clap::{Parser, Subcommand};

use crate::commands;
use crate::trace::Tracing;

/// An unofficial digital edition of the card game Oh My Goods!
///
/// With no subcommand, it opens the game.
#[derive(Debug, Parser)]
#[command(
    name = "oh-my-goods",
    version,
    args_conflicts_with_subcommands = true,
    after_help = "Example:\n  oh-my-goods --rules tabletop --fullscreen"
)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    window: commands::window::WindowArgs,
    #[command(flatten)]
    tracing: Tracing,
}

#[derive(Debug, Subcommand)]
enum Command {
    Resolve(commands::resolve::ResolveArgs),
    Cards(commands::cards::CardsArgs),
    Replay(commands::replay::ReplayArgs),
    Summary(commands::summary::SummaryArgs),
    Position(commands::position::PositionArgs),
    Export(commands::export::ExportArgs),
    Review(commands::review::ReviewArgs),
    Odds(commands::odds::OddsArgs),
    Simulate(commands::simulate::SimulateArgs),
}

impl Cli {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let Some(command) = self.command else {
            return self.tracing.run(|| commands::window::run(&self.window));
        };
        match command {
            Command::Resolve(args) => commands::resolve::run(&args),
            Command::Cards(args) => commands::cards::run(&args),
            Command::Replay(args) => commands::replay::run(&args),
            Command::Summary(args) => commands::summary::run(&args),
            Command::Position(args) => commands::position::run(&args),
            Command::Export(args) => commands::export::run(&args),
            Command::Review(args) => commands::review::run(&args),
            Command::Odds(args) => commands::odds::run(&args),
            Command::Simulate(args) => commands::simulate::run(&args),
        }
    }
}
