//! The files that a simulation writes, cleared before its first game.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use omg_record::Record;
use omg_simulation::outputs;

use super::SimulateArgs;
use crate::destination::Kind;
use crate::output;

pub(super) const TABLE: Kind =
    Kind { name: "table of results", recognises: outputs::is_table, check_contents: check_table };
const GAME: Kind =
    Kind { name: "simulated game", recognises: outputs::is_record, check_contents: check_game };
const PLOT: Kind = Kind {
    name: "plot",
    recognises: |start| start.starts_with(SIGNED),
    check_contents: check_plot,
};
/// Begins every plot, with the length of the rest.
const SIGNED: &str = "<!-- oh-my-goods plot, bytes: ";

pub(super) fn draw(
    args: &SimulateArgs,
    svg: impl FnOnce() -> anyhow::Result<String>,
) -> anyhow::Result<()> {
    let Some(path) = &args.plot else { return Ok(()) };
    let svg = svg()?;
    PLOT.at(path).replace(|mut file| Ok(write!(file, "{SIGNED}{} -->\n{svg}", svg.len())?))?;
    output::move_to_end();
    Ok(())
}

fn check_plot(path: &Path) -> anyhow::Result<()> {
    let text = fs::read_to_string(path)?;
    let is_as_drawn = text
        .split_once('\n')
        .is_some_and(|(first, svg)| first == format!("{SIGNED}{} -->", svg.len()));
    ensure!(is_as_drawn, "the file exists, and is a plot that has been changed");
    Ok(())
}

pub(super) fn prepare(args: &SimulateArgs) -> anyhow::Result<()> {
    let files = [
        ("--trace", args.tracing.destination()),
        ("--csv", args.csv.as_ref().map(|path| TABLE.at(path))),
        ("--plot", args.plot.as_ref().map(|path| PLOT.at(path))),
    ];
    let files = || files.iter().filter_map(|(flag, file)| Some((*flag, file.as_ref()?)));
    let check = || {
        let mut taken = Vec::from_iter(args.cards.as_deref().map(|path| ("--cards", path)));
        taken.extend(args.against.as_deref().map(|path| ("--against", path)));
        for (flag, file) in files() {
            file.check(&taken)?;
            taken.push((flag, file.path()));
        }
        let Some(folder) = args.record.as_deref().filter(|folder| folder.is_dir()) else {
            return Ok(());
        };
        let records = records(folder, args.games.get()).with_context(|| cannot_write(folder))?;
        records.into_iter().try_for_each(|path| GAME.at(path).check(&taken))
    };

    check()?;
    if let Some(folder) = &args.record {
        fs::create_dir_all(folder).with_context(|| cannot_write(folder))?;
    }
    files().try_for_each(|(_, file)| file.reserve())?;
    // Only now that they exist can two names be seen to be one file.
    check()
}

fn check_table(path: &Path) -> anyhow::Result<()> {
    if let Some(row) = outputs::first_foreign_row(fs::File::open(path)?)? {
        bail!("the file exists, and its row {row} is not as a simulation wrote it");
    }
    Ok(())
}

fn check_game(path: &Path) -> anyhow::Result<()> {
    let is_as_written = Record::load(path).is_ok_and(|record| !record.is_cut_off());
    ensure!(is_as_written, "the file exists, and is a simulated game that has been changed");
    Ok(())
}

/// Those of the first so many `games` that may be in the `folder` already.
fn records(folder: &Path, games: u64) -> std::io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        // By number, since a disk may take "Game-000001.JSONL" for the same name.
        let digits =
            entry?.file_name().to_string_lossy().replace(|c: char| !c.is_ascii_digit(), "");
        let number = digits.parse().ok().filter(|number| (1..=games).contains(number));
        paths.extend(number.map(|number| outputs::record_path(folder, number)));
    }
    paths.sort();
    Ok(paths)
}

fn cannot_write(folder: &Path) -> String {
    format!("cannot write {}", folder.display())
}
