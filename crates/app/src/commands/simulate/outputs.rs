//! The files that a simulation writes. They are prepared before the first game is played.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;
use omg_simulation::outputs::is_record_name;

use super::SimulateArgs;
use crate::destination::{self, Draft};

pub(super) struct Outputs {
    pub(super) table: Option<Draft>,
    plot: Option<Draft>,
}

impl Outputs {
    pub(super) fn prepare(args: &SimulateArgs) -> anyhow::Result<Self> {
        let read = given([("--cards", &args.cards), ("--against", &args.against)]);
        let written =
            given([("--trace", &args.tracing.trace), ("--csv", &args.csv), ("--plot", &args.plot)]);
        destination::check_distinct(&read, &written)?;

        let cannot_record =
            || args.record.as_deref().map(destination::cannot_write).unwrap_or_default();
        // Create the records' folder first, because the other output files may be inside it.
        args.record.iter().try_for_each(fs::create_dir_all).with_context(cannot_record)?;
        let begin = |path: &Option<PathBuf>| path.as_deref().map(Draft::begin).transpose();
        let outputs = Self { table: begin(&args.csv)?, plot: begin(&args.plot)? };
        args.record.as_deref().map_or(Ok(()), clear_earlier_games).with_context(cannot_record)?;
        Ok(outputs)
    }

    pub(super) fn finish(
        self,
        plot: impl FnOnce() -> anyhow::Result<String>,
    ) -> anyhow::Result<()> {
        self.table.map_or(Ok(()), Draft::finish)?;
        let Some(mut draft) = self.plot else { return Ok(()) };
        draft.write(plot()?.as_bytes())?;
        draft.finish()
    }
}

fn given<'a, const N: usize>(
    flags: [(&'a str, &'a Option<PathBuf>); N],
) -> Vec<(&'a str, &'a Path)> {
    flags.into_iter().filter_map(|(flag, path)| Some((flag, path.as_deref()?))).collect()
}

/// Moves an earlier run's games out of the folder, so that `study` does not count them with this
/// run's games.
fn clear_earlier_games(folder: &Path) -> anyhow::Result<()> {
    let names = fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name()));
    let mut games = names.collect::<std::io::Result<Vec<_>>>()?;
    games.retain(|name| name.to_str().is_some_and(is_record_name));
    destination::move_aside_together(folder, &games)
        .context("the earlier run's games cannot be moved to a folder beside it")
}
