//! The two builds of the game.

use std::collections::BTreeSet;
use std::process::Command;

use anyhow::ensure;

use crate::shell::{cargo, output};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Edition {
    Desktop,
    Embedded,
}

impl Edition {
    pub(crate) fn package(self) -> &'static str {
        match self {
            Self::Desktop => "oh-my-goods",
            Self::Embedded => "oh-my-goods-embedded",
        }
    }

    /// Its Cargo feature, which also names its variant in cargo-deb.
    pub(crate) fn feature(self) -> &'static str {
        match self {
            Self::Desktop => "desktop",
            Self::Embedded => "embedded",
        }
    }

    /// A Cargo subcommand, applied to this edition.
    pub(crate) fn cargo(self, subcommand: &str) -> Command {
        let mut command = cargo(subcommand);
        command.args(["--locked", "--manifest-path", "crates/app/Cargo.toml"]);
        command.args(["--no-default-features", "--features", self.feature()]);
        command
    }
}

pub(crate) fn check_embedded_needs_no_window_system() -> anyhow::Result<()> {
    let found = |edition: Edition| -> anyhow::Result<BTreeSet<String>> {
        let tree = output(&mut edition.cargo("tree --edges normal,no-proc-macro --prefix none"))?;
        let names = tree.lines().filter_map(|line| line.split(' ').next()).map(String::from);
        let marks = ["wayland", "winit", "x11", "xcb"];
        Ok(names.filter(|name| marks.iter().any(|mark| name.contains(mark))).collect())
    };
    ensure!(!found(Edition::Desktop)?.is_empty(), "the check misses even the desktop's crates");
    let crates = found(Edition::Embedded)?;
    ensure!(crates.is_empty(), "the embedded build depends on {crates:?}");
    Ok(())
}
