//! The CSV file: one row for each player and round.

use omg_model::{Level, Mode};
use serde::Serialize;

use crate::played::{Played, Turn};

/// One player's round.
#[derive(Default, Serialize)]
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
    /// Builds the row for `turn`. `game` and `player` count from 0. `level` is `None` for a person.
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
}
