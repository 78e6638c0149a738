//! Saved games as rows of a simulation's CSV file, with what a study wants beside them.

use std::collections::HashMap;

use omg_model::{Action, Plan, Refusal, View};
use omg_record::Record;
use omg_record::study::{Aids, Observed};
use omg_strategy::Possibilities;
use omg_turn::Game;
use serde::Serialize;

use crate::outputs;
use crate::played::Played;
use crate::rows::Row;

/// The columns that follow a simulation's. What is not known is blank.
#[derive(Default, Serialize)]
pub struct Study {
    name: String,
    seconds: Option<String>,
    aids: Option<Aids>,
    advice_opened: Option<bool>,
    start_chance: Option<String>,
    pay_chance: Option<String>,
}

/// What a round's decisions add to its row.
#[derive(Default)]
struct Notes {
    observed: Option<Observed>,
    start_chance: Option<f64>,
    pay_chance: Option<f64>,
}

/// The header line, which stands even if no game follows.
///
/// # Errors
/// None in practice, since it is written to memory.
pub fn header() -> csv::Result<Vec<u8>> {
    outputs::header((Row::default(), Study::default()))
}

/// One for each player and round of a finished game, which is the `game`th from 0.
///
/// # Errors
/// If the decisions do not replay.
pub fn rows(game: u64, record: &Record) -> Result<Vec<(Row<'static>, Study)>, Refusal> {
    let mut replay = Game::for_replay(record.setup());
    let (mut played, mut notes) = (Played::new(replay.table(), true), HashMap::<_, Notes>::new());
    for (command, observed) in record.decisions().iter().zip(record.observed()) {
        let notes = notes.entry((command.seat, replay.table().round)).or_default();
        notes.observed = notes.observed.into_iter().chain(*observed).reduce(Observed::and);
        if let Action::Finalise(plan) = &command.action {
            notes.foresee(&replay.view(command.seat), plan);
        }
        played.follow(&mut replay, Some(&command.action))?;
        replay.take_report();
    }
    played.winner = record.results().and_then(|results| results.verdict.winner());

    let rows = played.turns.iter().flatten().map(|turn| {
        let player = &record.players()[turn.seat];
        let Notes { observed, start_chance, pay_chance } =
            notes.remove(&(turn.seat, turn.round)).unwrap_or_default();
        let study = Study {
            name: as_text(&player.name),
            seconds: observed.map(|observed| format!("{:.1}", observed.seconds)),
            aids: observed.map(|observed| observed.aids),
            advice_opened: observed.map(|observed| observed.advice_opened),
            start_chance: start_chance.map(|chance| format!("{chance:.4}")),
            pay_chance: pay_chance.map(|chance| format!("{chance:.4}")),
        };
        (
            Row::new(game, record.setup().seed, turn.seat.index(), player.computer, &played, turn),
            study,
        )
    });
    Ok(rows.collect())
}

impl Notes {
    /// The figures that the window's forecast gives, whether or not they were shown.
    fn foresee(&mut self, view: &View, plan: &Plan) {
        let Some(possible) = Possibilities::of(view, plan, None) else { return };
        self.start_chance = plan.worker.map(|worker| possible.chance(|it| it.starts(worker.spot)));
        self.pay_chance = possible.cost.map(|_| possible.chance(|it| it.payment.is_some()));
    }
}

/// A spreadsheet would take "=1+1" for a formula and "3-4" for a date.
fn as_text(name: &str) -> String {
    let name = omg_words::plain_name(name);
    let is_risky = |first: char| first.is_numeric() || "=+-@.＝＋－＠".contains(first);
    if name.starts_with(is_risky) { format!("'{name}") } else { name }
}
