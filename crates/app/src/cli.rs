//! Parses the command line, and runs the command that it names.

use std::path::Path;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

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
    Study(commands::study::StudyArgs),
    Review(commands::review::ReviewArgs),
    Odds(commands::odds::OddsArgs),
    Simulate(commands::simulate::SimulateArgs),
}

impl Cli {
    /// Parses the process's arguments. If the first is a plain word that names no file, it is
    /// treated as a subcommand, so that a misspelling gets clap's suggestion.
    pub(crate) fn of_process() -> Self {
        let first = std::env::args_os().nth(1).unwrap_or_default();
        let is_word = first.to_str().is_some_and(|it| it.chars().all(char::is_alphanumeric));
        let mut command = Self::command();
        if is_word && !Path::new(&first).is_file() {
            command = command.mut_arg("game", |game| game.long("game").hide(true));
        }
        Self::from_arg_matches(&command.get_matches()).unwrap_or_else(|error| error.exit())
    }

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
            Command::Study(args) => commands::study::run(&args),
            Command::Review(args) => commands::review::run(&args),
            Command::Odds(args) => commands::odds::run(&args),
            Command::Simulate(args) => commands::simulate::run(&args),
        }
    }
}
