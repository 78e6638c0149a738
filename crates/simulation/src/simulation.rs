//! Runs a simulation: spreads the games over threads, and writes their records and CSV rows.

pub mod comparison;
pub mod edits;
mod fixture;
mod tally;

use std::fs::{self, File};
use std::io::Write;
use std::num::NonZeroUsize;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use omg_model::{Dice, Setup, Stream};
use omg_record::{Deal, Record};
use omg_strategy::{Cancel, Computer};
use rayon::prelude::*;

use self::fixture::Fixture;
use self::tally::Tally;
use crate::played::Played;
use crate::rows::Row;
use crate::{Error, Summary, outputs};

/// How many pairs of games are played between writes to the CSV file. This limits the memory that
/// unwritten rows take.
const BATCH: u64 = 1024;
/// The most pairs that a thread takes at once, so that no thread is still busy long after the rest.
const SHARE: usize = 256;

/// A simulation's settings: who plays, how many games, and which files are written.
#[derive(Clone, Debug)]
pub struct Simulation {
    pub players: [Computer; 2],
    /// The number of games. If it is odd, the last game is not replayed with the seats swapped.
    pub games: u64,
    /// The seed from which each pair of games derives its own seed.
    pub seed: u64,
    /// The number of threads, or `None` for one thread on each core.
    pub threads: Option<NonZeroUsize>,
    /// Play through the tokio actors, as the window does.
    pub actors: bool,
    /// A folder in which to save a record of each game. Existing files with the same names are
    /// replaced.
    pub record: Option<PathBuf>,
    /// A CSV file that gets one row for each player and round.
    pub csv: Option<Arc<File>>,
}

/// The totals and the CSV rows of some games. Joining two batches keeps the rows in order.
#[derive(Default)]
struct Batch {
    tally: Tally,
    rows: Vec<u8>,
}

impl Simulation {
    /// A game that is not over after this many rounds is stopped and scored as it stands.
    pub const MAX_ROUNDS: u16 = 40;

    pub fn new(players: [Computer; 2], games: u64) -> Self {
        Self { players, games, seed: 0, threads: None, actors: false, record: None, csv: None }
    }

    /// Plays the games. `deal` sets up a game from a seed, and must use the same assistants for
    /// every seed. `progress` is called, on any thread, with the number of games that have just
    /// finished.
    ///
    /// # Errors
    /// If a file cannot be written, or the threads cannot be started.
    pub fn run(
        &self,
        deal: impl Fn(u64) -> Setup + Sync,
        progress: impl Fn(u64) + Sync,
    ) -> Result<Summary, Error> {
        if let Some(folder) = &self.record {
            fs::create_dir_all(folder).map_err(Error::writing(folder))?;
        }
        let pool = self.pool()?;
        let mut tally = Tally::default();
        let pairs = self.games.div_ceil(2);
        let batch = if self.csv.is_some() { BATCH } else { pairs.max(1) };
        for start in (0..pairs.div_ceil(batch)).map(|number| number * batch) {
            let pairs = start..pairs.min(start + batch);
            let batch = pool.install(|| self.play_pairs(pairs, &deal, &progress))?;
            tally.join(&batch.tally);
            if let Some(mut file) = self.csv.as_deref() {
                file.write_all(&batch.rows).map_err(Error::Rows)?;
            }
        }
        Ok(tally.summary(deal(self.seed).cards.assistants()))
    }

    fn pool(&self) -> Result<rayon::ThreadPool, Error> {
        let threads = self.threads.map_or(0, NonZeroUsize::get);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        pool.map_err(|error| Error::Threads(error.into()))
    }

    fn play_pairs(
        &self,
        pairs: Range<u64>,
        deal: &(impl Fn(u64) -> Setup + Sync),
        progress: &(impl Fn(u64) + Sync),
    ) -> Result<Batch, Error> {
        // Scramble the seed, so that runs with neighbouring seeds hardly ever share a game.
        let first_seed = Dice::new(self.seed, Stream::SetUp).seed();
        let never = Cancel::default();
        let play = |mut batch: Box<Batch>, pair: u64| {
            let setup = deal(first_seed.wrapping_add(pair) % Deal::SEEDS);
            let numbers = 2 * pair..self.games.min(2 * pair + 2);
            for number in numbers.clone() {
                let fixture =
                    Fixture { number, setup: &setup, players: self.players, never: &never };
                self.play(&fixture, &mut batch)?;
            }
            batch.tally.close_pair();
            progress(numbers.end - numbers.start);
            Ok(batch)
        };
        let join = |mut earlier: Box<Batch>, later: Box<Batch>| {
            earlier.tally.join(&later.tally);
            earlier.rows.extend(later.rows);
            Ok(earlier)
        };
        (0..usize::try_from(pairs.end - pairs.start).unwrap_or(usize::MAX))
            .into_par_iter()
            .with_max_len(SHARE)
            .map(|index| pairs.start + index as u64)
            .try_fold(Box::default, play)
            .try_reduce(Box::default, join)
            .map(|all| *all)
    }

    fn play(&self, fixture: &Fixture, batch: &mut Batch) -> Result<(), Error> {
        let keeps_turns = self.csv.is_some();
        let played = if self.actors {
            fixture.play_by_actors(keeps_turns)?
        } else {
            fixture.play(keeps_turns, self.record.is_some())?
        };
        batch.tally.add(fixture, &played);
        if keeps_turns {
            write_rows(&mut batch.rows, fixture, &played).map_err(|it| Error::Rows(it.into()))?;
        }
        if let Some(folder) = &self.record {
            let path = outputs::record_path(folder, fixture.number + 1);
            Record::write(&path, fixture.setup, &fixture.seating(), &played.decisions)
                .map_err(Error::writing(&path))?;
        }
        Ok(())
    }
}

/// Writes one game's CSV rows, preceded by the header if this is the first game.
fn write_rows(out: &mut Vec<u8>, fixture: &Fixture, played: &Played) -> csv::Result<()> {
    let mut writer = csv::WriterBuilder::new().has_headers(fixture.number == 0).from_writer(out);
    for turn in played.turns.iter().flatten() {
        let player = fixture.player(turn.seat);
        let level = Some(fixture.players[player].level);
        writer.serialize(Row::new(
            fixture.number,
            fixture.setup.seed,
            player,
            level,
            played,
            turn,
        ))?;
    }
    Ok(writer.flush()?)
}
