//! Running other programs, and the files that they work on.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, ensure};

/// The screens' code is smaller as one unit, but then only one core can build it.
pub(crate) const AS_SHIPPED: [&str; 2] =
    ["--release", "--config=profile.release.package.omg-slint.codegen-units=1"];

/// The top of the workspace.
pub(crate) fn root() -> &'static Path {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask)
}

/// Where Cargo puts what it builds.
pub(crate) fn target() -> anyhow::Result<PathBuf> {
    let metadata = json(&mut cargo("metadata --format-version 1 --no-deps"))?;
    Ok(metadata["target_directory"].as_str().context("Cargo named no target directory")?.into())
}

/// The Cargo that is running this, with `arguments` split at their spaces.
pub(crate) fn cargo(arguments: &str) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(root()).args(arguments.split_whitespace());
    command
}

/// A program and its first arguments, split at their spaces.
pub(crate) fn program(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words);
    command
}

pub(crate) fn run(command: &mut Command) -> anyhow::Result<()> {
    eprintln!("$ {}", line(command));
    output(command.stdin(Stdio::inherit()).stdout(Stdio::inherit())).map(drop)
}

/// What `command` prints.
pub(crate) fn output(command: &mut Command) -> anyhow::Result<String> {
    let line = line(command);
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run `{line}`"))?;
    ensure!(output.status.success(), "`{line}` failed: {}", output.status);
    Ok(String::from_utf8(output.stdout)?)
}

pub(crate) fn json(command: &mut Command) -> anyhow::Result<serde_json::Value> {
    Ok(serde_json::from_str(&output(command)?)?)
}

fn line(command: &Command) -> String {
    let words = std::iter::once(command.get_program()).chain(command.get_args());
    words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}

/// An empty directory, in place of whatever an earlier run left.
pub(crate) fn fresh(directory: PathBuf) -> anyhow::Result<PathBuf> {
    if directory.exists() {
        fs::remove_dir_all(&directory)?;
    }
    fs::create_dir_all(&directory)?;
    Ok(directory)
}

/// Copies a file, making the directory that it goes in.
pub(crate) fn copy(from: &Path, to: &Path) -> anyhow::Result<()> {
    to.parent().map(fs::create_dir_all).transpose()?;
    fs::copy(from, to).map(drop).with_context(|| format!("cannot copy {}", from.display()))
}

/// What a directory holds, in order.
pub(crate) fn list(directory: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(directory);
    let entries = entries.with_context(|| format!("cannot list {}", directory.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<anyhow::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
