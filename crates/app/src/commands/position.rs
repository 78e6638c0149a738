//! The `position` command, which extracts a position file from a saved game. The `resolve` command
//! and the snapshot tests read such files.

use std::path::PathBuf;

use anyhow::{Context, bail, ensure};
use omg_files::{PositionFile, Resolution};
use omg_model::{Action, Buy, Event, Production, Seat, View};
use omg_record::{PersonId, Record};
use omg_turn::Game;

use crate::output;

/// Write what the resolver was given in one round of a finished game, as a position file
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  oh-my-goods position game.jsonl --round 6 --seat a > bug.toml")]
pub(crate) struct PositionArgs {
    /// A finished game
    record: PathBuf,
    /// The round, from 1
    #[arg(long, value_name = "N")]
    round: u16,
    /// Whose production: a, b, or the player's name
    #[arg(long)]
    seat: String,
}

pub(crate) fn run(args: &PositionArgs) -> anyhow::Result<()> {
    let text = position(args)
        .with_context(|| format!("cannot take a position from {}", args.record.display()))?;
    output::print(&text)
}

fn position(args: &PositionArgs) -> anyhow::Result<String> {
    let record = Record::load(&args.record)?;
    ensure!(record.results().is_some(), "the game is unfinished, so its hands are still secret");
    let seat = seat(&record, &args.seat)?;
    let mut game = Game::for_replay(record.setup());
    for command in record.decisions() {
        let before = game.view(seat).snapshot();
        game.take_report();
        game.replay(command)?;
        let view = before.view();
        if let Action::Produce(production) = &command.action
            && (view.table.round, command.seat) == (args.round, seat)
        {
            let file = file(&view, production);
            let comments = comments(&view, &mut game).into_iter().map(|line| format!("# {line}\n"));
            let expectation = Resolution::of(&file).expectation();
            return Ok(format!(
                "{}{expectation}\n{}",
                String::from_iter(comments),
                omg_files::write_position(&file)
            ));
        }
    }
    bail!(
        "that player did not produce in round {}; the game ended in round {}",
        args.round,
        record.table().round
    )
}

fn seat(record: &Record, given: &str) -> anyhow::Result<Seat> {
    let given = given.trim().to_lowercase();
    let by_letter = Seat::ALL
        .into_iter()
        .find(|seat| seat.name() == given || (seat.index() + 1).to_string() == given);
    let by_name = Seat::ALL
        .into_iter()
        .filter(|&seat| PersonId::named(&record.players()[seat].name) == PersonId::named(&given));
    match (by_letter, &by_name.collect::<Vec<_>>()[..]) {
        (Some(seat), _) | (None, &[seat]) => Ok(seat),
        (None, []) => bail!("nobody in it is called {given:?}; the seats are a and b"),
        (None, _) => bail!("both players are called {given:?}, so say a or b"),
    }
}

fn file(view: &View, production: &Production) -> PositionFile {
    let area = &view.table.areas[view.seat];
    let position = view.position(view.site(), area.worker, &view.binding_orders());
    let hire = match production.purchase.map(|purchase| purchase.buy) {
        Some(Buy::Hire(hire)) => Some(hire),
        _ => area.hire,
    };
    let hired = hire.and_then(|hire| view.table.on_offer(hire.assistant));
    match (hired, view.own.slot.map(|card| view.cards[card])) {
        (None, Some(card)) => PositionFile::new(position, Some(card.cost), card.producer()),
        (hired, _) => PositionFile::new(position, hired.map(|assistant| assistant.cost), None),
    }
}

/// The comments at the top of the file: the production summary that the players saw, and the kept
/// cards that the position leaves out. `game` must be just after the production.
fn comments(view: &View, game: &mut Game) -> Vec<String> {
    let mut lines = vec![format!(
        "Seat {} in round {}. The game's summary was:",
        view.seat.name(),
        view.table.round
    )];
    for entry in game.take_report().entries {
        if let Event::Produced { summary, .. } = entry.event {
            lines.extend(omg_words::summary(&summary).into_iter().map(|line| format!("  {line}")));
        }
    }
    let kept = view.binding_orders().keep;
    lines.extend((!kept.is_empty()).then(|| {
        let names = omg_words::name::cards(view.cards.faces(kept));
        let kinds = view.cards.resources(kept);
        format!("Kept, and so not in the hand below: {names} ({}).", omg_words::resources(kinds))
    }));
    lines
}
