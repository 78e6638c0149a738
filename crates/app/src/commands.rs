//! One module for each subcommand, with its arguments and a `run`.

pub(crate) mod cards;
pub(crate) mod export;
pub(crate) mod odds;
pub(crate) mod position;
pub(crate) mod replay;
pub(crate) mod resolve;
pub(crate) mod review;
pub(crate) mod simulate;
pub(crate) mod study;
pub(crate) mod summary;
pub(crate) mod window;
