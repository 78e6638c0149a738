//! People's games as CSV.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use omg_simulation::export;

use crate::archive::Archive;
use crate::destination::Kind;
use crate::output;

/// Without it, Excel reads the file in the system's old code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const EXPORT: Kind = Kind { name: "export", recognises: is_export, check_contents: check_export };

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
    let export = |write: &mut dyn FnMut(&[u8]) -> anyhow::Result<()>| {
        write(&export::header()?)?;
        archive.each_game(!args.quick, |_, lines| {
            let mut csv = csv::WriterBuilder::new().has_headers(false).from_writer(Vec::new());
            lines.iter().try_for_each(|line| csv.serialize(line))?;
            write(&csv.into_inner()?)
        })
    };
    let Some(path) = &args.output else { return export(&mut output::write) };
    let destination = EXPORT.at(path);
    destination.check(&[])?;
    destination.reserve()?;
    destination.replace(|mut file| {
        file.write_all(BYTE_ORDER_MARK.as_bytes())?;
        export(&mut |bytes| Ok(file.write_all(bytes)?))
    })
}

fn is_export(start: &str) -> bool {
    let start = start.trim_start_matches(BYTE_ORDER_MARK).as_bytes();
    export::header().is_ok_and(|header| start.starts_with(&header))
}

/// A row of a researcher's own has another length, or no game's id.
fn check_export(path: &Path) -> anyhow::Result<()> {
    let mut reader = csv::Reader::from_reader(File::open(path)?);
    let id = reader.headers()?.iter().position(|column| column == "game_id").unwrap_or_default();
    for (row, record) in (2..).zip(reader.records()) {
        let is_ours = record
            .is_ok_and(|it| it.get(id).is_some_and(|id| id.starts_with('g') && id.len() == 17));
        ensure!(is_ours, "the file exists, and its row {row} is not as an export wrote it");
    }
    Ok(())
}
