//! The `export` command, which writes saved games as CSV or as an Excel workbook.

mod workbook;

use std::path::{Path, PathBuf};

use anyhow::Context;
use omg_simulation::export::{self, ExportRow};

use crate::archive::Archive;
use crate::destination::{Draft, cannot_write};
use crate::output;

/// Without this mark, Excel reads a CSV file in the system's legacy code page rather than as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Write finished games as CSV, with a row for each player and round
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Example:\n  oh-my-goods export ~/.local/share/oh-my-goods/games --output study.xlsx"
)]
pub(crate) struct ExportArgs {
    /// Saved games, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Write to this file. One that ends in .xlsx is an Excel workbook, and any other is CSV
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Review no game, and leave the columns that need it blank. It is far quicker
    #[arg(long)]
    quick: bool,
}

pub(crate) fn run(args: &ExportArgs) -> anyhow::Result<()> {
    let archive = Archive::find(&args.paths)?;
    let is_workbook =
        |path: &&Path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("xlsx"));
    if let Some(path) = args.output.as_deref().filter(is_workbook) {
        let draft = Draft::begin(path)?;
        let mut rows = workbook::Rows::new()?;
        archive.each_game(!args.quick, |_, lines| {
            rows.add(&lines).with_context(|| cannot_write(path))
        })?;
        rows.save(draft.file()?).with_context(|| cannot_write(path))?;
        return draft.finish();
    }
    let mut draft = args.output.as_deref().map(Draft::begin).transpose()?;
    // The header is written with the first game, so that a run which finds no game writes nothing.
    let mut bytes = draft.as_ref().map(|_| Vec::from(BYTE_ORDER_MARK)).unwrap_or_default();
    bytes.extend(export::header()?);
    archive.each_game(!args.quick, |_, lines| {
        let csv = csv_of(&lines, std::mem::take(&mut bytes))?;
        match &mut draft {
            Some(draft) => draft.write(&csv),
            None => output::write(&csv),
        }
    })?;
    draft.map_or(Ok(()), Draft::finish)
}

/// Appends the `lines` as CSV to the bytes in `before`.
fn csv_of(lines: &[ExportRow], before: Vec<u8>) -> anyhow::Result<Vec<u8>> {
    let mut csv = csv::WriterBuilder::new().has_headers(false).from_writer(before);
    lines.iter().try_for_each(|line| csv.serialize(line))?;
    Ok(csv.into_inner()?)
}
