//! The screens, compiled from the `.slint` files beside this crate.
//!
//! This is a separate crate because the generated code is slow to build. The crate has no behaviour
//! of its own: `omg-ui` binds its globals to `omg-screens`.

#![allow(unreachable_pub, clippy::all, clippy::restriction, reason = "generated code")]

slint::include_modules!();
