//! One moment of the analysis board, in words.

use omg_model::{Event, Phase, Seat, Spot, Work};
use omg_strategy::coach::{Cause, Judged, Kind};
use omg_words::{decimal, name, tr};

use super::State;
use crate::art;
use crate::parts::{Item, Tile, Tone};

/// Less luck than this, in VP, favours nobody.
const EVEN: f32 = 0.15;

pub(super) fn title(board: &State) -> String {
    let (moment, name) = (board.moment(), &board.seating.names[board.seat()]);
    let (round, vp, is_even) =
        (moment.round, decimal(moment.swing.abs()), moment.swing.abs() < EVEN);
    match &moment.cause {
        Cause::Draw if is_even => tr!("Round {}: an even draw", round),
        Cause::Draw => tr!("Round {}: the draw gave {} {} VP", round, name, vp),
        Cause::Sunset if is_even => tr!("Round {}: an even sunset", round),
        Cause::Sunset => tr!("Round {}: the sunset gave {} {} VP", round, name, vp),
        Cause::Decision(Judged { kind: Kind::Plan, .. }) => tr!("Round {}: {}'s plan", round, name),
        Cause::Decision(Judged { kind: Kind::Swap, .. }) => tr!("Round {}: {}'s hand", round, name),
        Cause::Decision(_) => tr!("Round {}: {}'s production", round, name),
    }
}

pub(super) fn accounts(board: &State) -> [Item; 2] {
    let about = |seat: Seat, text| Item {
        art: art::crest(seat),
        title: board.seating.names[seat].clone(),
        text,
        tone: Tone::Plain,
    };
    match &board.moment().cause {
        Cause::Decision(judged) => decision(judged),
        Cause::Draw => Seat::ALL.map(|seat| about(seat, drawn(board, seat))),
        Cause::Sunset => Seat::ALL.map(|seat| about(seat, produced(board, seat))),
    }
}

fn decision(Judged { seat, chosen, best, reason, loss, mistake, .. }: &Judged) -> [Item; 2] {
    let (vp, advice) = (decimal(*loss), format!("{best}.\n{reason}"));
    let (verdict, tone, title, text) = match (*mistake, *loss > 0.0) {
        (true, _) => (tr!("Played: a mistake"), Tone::Bad, tr!("Better by {} VP", vp), advice),
        (false, true) => (
            tr!("Played: a sound choice"),
            Tone::Plain,
            tr!("Slightly better, by {} VP", vp),
            advice,
        ),
        (false, false) => (tr!("Played: the best choice"), Tone::Good, tr!("Why"), reason.clone()),
    };
    [
        Item { art: art::crest(*seat), title: verdict, text: format!("{chosen}."), tone },
        Item { art: "glyphs/bulb".into(), title, text, tone: Tone::Good },
    ]
}

/// A building, with a note if either plan works it.
pub(super) fn marked(board: &State, tile: Tile) -> Tile {
    let Cause::Decision(judged) = &board.moment().cause else { return tile };
    let (note, tone) = match judged.workplaces.map(|spot| spot == Some(Spot(tile.id))) {
        [true, true] => (tr!("Both plans"), Tone::Plain),
        [true, false] => (tr!("Played"), if judged.mistake { Tone::Bad } else { Tone::Plain }),
        [false, true] => (tr!("Better"), Tone::Good),
        [false, false] => return tile,
    };
    Tile { label: format!("{} {note}", tile.label), note, tone, ..tile }
}

/// What the hand has gained since the round began, by a swap too.
fn drawn(board: &State, seat: Seat) -> String {
    let began = board.log().iter().rposition(|entry| entry.event == Event::RoundBegan).unwrap_or(0);
    let before = &board.held[began][seat].hand;
    match Vec::from_iter(board.held()[seat].hand.iter().filter(|card| !before.contains(card))) {
        cards if cards.is_empty() => tr!("Drew nothing."),
        cards => tr!("Drew {}.", name::cards(cards)),
    }
}

fn produced(board: &State, seat: Seat) -> String {
    let later = board.entries.iter().skip_while(|entry| {
        (entry.table.round, entry.table.phase) < (board.moment().round, Phase::ProductionResolution)
    });
    let mut summaries = later.filter_map(|entry| match &entry.event {
        Event::Produced { seat: whose, summary } if *whose == seat => Some(&summary.account),
        _ => None,
    });
    let Some(account) = summaries.next() else { return String::new() };
    let review = board
        .analysis
        .review
        .rounds
        .iter()
        .find(|it| (it.round, it.seat) == (board.moment().round, seat));
    let expected = decimal(review.map_or(0.0, |review| review.expected_coins));
    let failures = account.work.iter().filter(|work| matches!(work, Work::Idle { .. }));
    let failures =
        failures.map(|work| tr!("The {} made nothing.", name::producer(work.producer())));
    let made = tr!("Made {}, against {} expected.", omg_words::coins(account.gain()), expected);
    [made].into_iter().chain(failures).collect::<Vec<_>>().join(" ")
}
