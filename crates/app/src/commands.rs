//! One module for each subcommand, with its arguments and a `run`.

pub(crate) mod window;
