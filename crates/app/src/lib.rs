//! The `oh-my-goods` program: its command line, and the wiring of the window to the game.

mod cli;
mod commands;
mod options;
mod output;
mod trace;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

/// Runs the program with the process's arguments.
pub fn main() -> ExitCode {
    output::exit_status(cli::Cli::parse().run())
}

/// For generating the man pages and completions; not part of the stable API.
#[doc(hidden)]
pub fn command() -> clap::Command {
    cli::Cli::command()
}
