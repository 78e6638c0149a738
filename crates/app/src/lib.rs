//! The `oh-my-goods` program: its command line, and the wiring of the window to the game.

use std::process::ExitCode;

/// Runs the program with the process's arguments.
pub fn main() -> ExitCode {
    ExitCode::SUCCESS
}
