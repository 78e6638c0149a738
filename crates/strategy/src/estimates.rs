//! Quick, rough figures that both engines build on.

pub(crate) mod chains;
pub(crate) mod chances;
