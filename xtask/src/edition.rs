//! The two builds of the game.

use std::collections::BTreeSet;

use anyhow::ensure;
use xshell::{Shell, cmd};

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

    /// The flags that make a Cargo subcommand apply to this edition.
    pub(crate) fn flags(self) -> [&'static str; 6] {
        let manifest = "crates/app/Cargo.toml";
        [
            "--locked",
            "--manifest-path",
            manifest,
            "--no-default-features",
            "--features",
            self.feature(),
        ]
    }
}

pub(crate) fn check_embedded_needs_no_window_system(sh: &Shell) -> anyhow::Result<()> {
    let found = |edition: Edition| -> anyhow::Result<BTreeSet<String>> {
        let tree = cmd!(sh, "cargo tree --edges normal,no-proc-macro --prefix none");
        let tree = tree.args(edition.flags()).read()?;
        let names = tree.lines().filter_map(|line| line.split(' ').next()).map(String::from);
        let marks = ["wayland", "winit", "x11", "xcb"];
        Ok(names.filter(|name| marks.iter().any(|mark| name.contains(mark))).collect())
    };
    ensure!(!found(Edition::Desktop)?.is_empty(), "the check misses even the desktop's crates");
    let crates = found(Edition::Embedded)?;
    ensure!(crates.is_empty(), "the embedded build depends on {crates:?}");
    Ok(())
}
