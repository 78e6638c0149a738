//! The screens, compiled from the `.slint` files beside this crate.
//!
//! It is a crate of its own because the generated code is slow to build. It has no behaviour:
//! `omg-ui` binds its globals to `omg-screens`.

#![allow(unreachable_pub, clippy::all, clippy::restriction, reason = "generated code")]

slint::include_modules!();
