//! The CSV file: one row for each player and round.

use std::collections::HashSet;
use std::io::Read;

use omg_model::{Blueprint, Gives, Level, Mode, Producer, Seat};
use serde::{Deserialize, Serialize};

use crate::played::{ASSISTANT, Played, Turn};

/// One player's round.
#[derive(Default, Serialize, Deserialize)]
pub struct Row<'a> {
    game: u64,
    seed: u64,
    pub(crate) player: usize,
    level: Option<Level>,
    seat: &'a str,
    round: u16,
    first: bool,
    market_size: usize,
    worker: Option<&'a str>,
    mode: Option<Mode>,
    moves: usize,
    chain_runs: u32,
    cards_spent: usize,
    coins_produced: u32,
    bought: Option<&'a str>,
    coins: u32,
    vp: u32,
    result: &'a str,
}

impl Row<'_> {
    /// `game` and `player` count from 0, and a person has no `level`.
    pub(crate) fn new(
        game: u64,
        seed: u64,
        player: usize,
        level: Option<Level>,
        played: &Played,
        turn: &Turn,
    ) -> Self {
        let (worker, mode) = turn.worker.unzip();
        Self {
            game: game + 1,
            seed,
            player: player + 1,
            level,
            seat: turn.seat.name(),
            round: turn.round,
            first: turn.went_first,
            market_size: turn.market_size,
            worker,
            mode,
            moves: turn.moves,
            chain_runs: turn.chain_runs,
            cards_spent: turn.cards_spent,
            coins_produced: turn.coins_produced,
            bought: turn.bought,
            coins: turn.coins,
            vp: turn.vp,
            result: match played.winner {
                Some(winner) if winner == turn.seat => "won",
                Some(_) => "lost",
                None => "tied",
            },
        }
    }

    fn has_only_our_words(&self) -> bool {
        let is_producer = |name| Producer::ALL.iter().any(|producer| producer.name() == name);
        let is_for_sale = |name| {
            is_producer(name) || [ASSISTANT, Blueprint::Office(Gives::Draw).name()].contains(&name)
        };
        Seat::ALL.iter().any(|seat| seat.name() == self.seat)
            && self.worker.is_none_or(is_producer)
            && self.bought.is_none_or(is_for_sale)
            && ["won", "lost", "tied"].contains(&self.result)
    }
}

/// The number, as a spreadsheet gives it, of the first row that no simulation could have written there.
///
/// # Errors
/// If the `table` cannot be read.
pub fn first_foreign_row(table: impl Read) -> csv::Result<Option<u64>> {
    let mut reader = csv::ReaderBuilder::new().flexible(true).from_reader(table);
    let (columns, mut record) = (reader.byte_headers()?.len(), csv::ByteRecord::new());
    let (mut game, mut turns, mut line) = (0, HashSet::new(), 0);
    let is_whole = |turns: &HashSet<(u16, usize)>| {
        turns.len() == 2 * turns.iter().map(|&(round, _)| round.into()).max().unwrap_or(0)
    };
    while reader.read_byte_record(&mut record)? {
        line = record.position().map_or(0, csv::Position::line);
        let row = record.deserialize::<Row>(None).ok().filter(Row::has_only_our_words);
        let Some(row) = row.filter(|_| record.len() == columns) else { return Ok(Some(line)) };
        if row.game == game + 1 && is_whole(&turns) {
            (game, turns) = (row.game, HashSet::new());
        }
        if row.game != game || !turns.insert((row.round, row.player)) {
            return Ok(Some(line));
        }
    }
    Ok((!is_whole(&turns)).then_some(line))
}
