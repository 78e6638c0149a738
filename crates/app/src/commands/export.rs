//! People's games as CSV.

use std::path::PathBuf;

use omg_simulation::export;

use crate::archive::Archive;
use crate::destination::Draft;
use crate::output;

/// Without it, Excel reads the file in the system's old code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Write finished games as CSV, with a row for each player and round
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Example:\n  oh-my-goods export ~/.local/share/oh-my-goods/games --output study.csv"
)]
pub(crate) struct ExportArgs {
    /// Saved games, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Write a file that Excel can open, in place of standard output
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Review no game, and leave the columns that need it blank. It is far quicker
    #[arg(long)]
    quick: bool,
}

pub(crate) fn run(args: &ExportArgs) -> anyhow::Result<()> {
    let archive = Archive::find(&args.paths)?;
    let mut draft = args.output.as_deref().map(Draft::begin).transpose()?;
    // The header waits for the first game, so that a run which finds none writes nothing.
    let mut bytes = draft.as_ref().map(|_| Vec::from(BYTE_ORDER_MARK)).unwrap_or_default();
    bytes.extend(export::header()?);
    archive.each_game(!args.quick, |_, lines| {
        let rows = std::mem::take(&mut bytes);
        let mut csv = csv::WriterBuilder::new().has_headers(false).from_writer(rows);
        lines.iter().try_for_each(|line| csv.serialize(line))?;
        match &mut draft {
            Some(draft) => draft.write(&csv.into_inner()?),
            None => output::write(&csv.into_inner()?),
        }
    })?;
    draft.map_or(Ok(()), Draft::finish)
}
