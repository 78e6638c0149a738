//! The `oh-my-goods` program: its command line, and the code that connects the window to the game.
//!
//! This crate is a library only so that the man pages can be generated. The whole binary is:
//!
//! ```no_run
//! fn main() -> std::process::ExitCode {
//!     oh_my_goods::main()
//! }
//! ```

mod archive;
mod cli;
mod commands;
mod destination;
#[cfg(any(feature = "desktop", feature = "embedded"))]
mod locale;
mod options;
mod output;
mod trace;

use std::process::ExitCode;

use clap::CommandFactory;

/// Runs the program with the process's arguments.
pub fn main() -> ExitCode {
    output::exit_status(cli::Cli::of_process().run())
}

/// The definition of the command line, for generating the man pages and shell completions.
pub fn command() -> clap::Command {
    cli::Cli::command()
}
