//! The two builds of the game.

use std::collections::BTreeSet;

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

    /// What selects it on Cargo's command line.
    pub(crate) fn flags(self) -> &'static str {
        match self {
            Self::Desktop => "--locked --package oh-my-goods",
            Self::Embedded => {
                "--locked --package oh-my-goods --no-default-features --features embedded"
            }
        }
    }

    /// The name and version of every crate that is linked into it on this system.
    pub(crate) fn crates(self) -> anyhow::Result<BTreeSet<(String, String)>> {
        let tree = format!("tree {} --edges normal,no-proc-macro --prefix none", self.flags());
        let tree = output(&mut cargo(&tree))?;
        let parse = |line: &str| {
            let (name, rest) = line.split_once(" v")?;
            Some((name.into(), rest.split(' ').next()?.into()))
        };
        Ok(tree.lines().filter_map(parse).collect())
    }
}

pub(crate) fn check_embedded_needs_no_window_system() -> anyhow::Result<()> {
    let found = |edition: Edition| -> anyhow::Result<Vec<String>> {
        let names = edition.crates()?.into_iter().map(|(name, _)| name);
        let marks = ["wayland", "winit", "x11", "xcb"];
        Ok(names.filter(|name| marks.iter().any(|mark| name.contains(mark))).collect())
    };
    ensure!(!found(Edition::Desktop)?.is_empty(), "the check misses even the desktop's crates");
    let crates = found(Edition::Embedded)?;
    ensure!(crates.is_empty(), "the embedded build depends on {}", crates.join(", "));
    Ok(())
}
