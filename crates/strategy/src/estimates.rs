//! Quick, rough estimates that both the rules of thumb and the learned engine use.

pub(crate) mod chains;
pub(crate) mod chances;
