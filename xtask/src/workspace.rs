//! Where the workspace and its build output are.

use std::path::{Path, PathBuf};

use anyhow::Context;
use xshell::{Cmd, Shell, cmd};

/// Cargo's flags for a build that is shipped. They optimise the whole program at once. The build
/// takes minutes longer, but the program is much smaller and so uses less memory.
pub(crate) const AS_SHIPPED: [&str; 3] =
    ["--release", "--config=profile.release.lto=true", "--config=profile.release.codegen-units=1"];

/// The top of the workspace.
pub(crate) fn root() -> &'static Path {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask)
}

/// A shell whose commands run in `directory`.
pub(crate) fn shell_in(directory: impl AsRef<Path>) -> anyhow::Result<Shell> {
    let sh = Shell::new()?;
    sh.change_dir(directory);
    Ok(sh)
}

/// Where Cargo puts what it builds.
pub(crate) fn target_dir() -> anyhow::Result<PathBuf> {
    let sh = shell_in(root())?;
    let metadata = run_and_parse_json(cmd!(sh, "cargo metadata --format-version 1 --no-deps"))?;
    Ok(metadata["target_directory"].as_str().context("Cargo named no target directory")?.into())
}

/// Runs a command that prints JSON.
pub(crate) fn run_and_parse_json(command: Cmd) -> anyhow::Result<serde_json::Value> {
    Ok(serde_json::from_str(&command.read()?)?)
}

/// Makes an empty directory, in place of whatever an earlier run left there.
pub(crate) fn recreate_dir(sh: &Shell, directory: impl AsRef<Path>) -> anyhow::Result<PathBuf> {
    sh.remove_path(&directory)?;
    Ok(sh.create_dir(directory)?)
}
