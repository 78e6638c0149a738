//! One moment of the analysis board, in words.

use omg_model::{Card, Event, Phase, Seat, Spot, Work};
use omg_strategy::coach::{Cause, Judged, Kind};
use omg_words::{coach, decimal, name, percent, tr};

use super::State;
use crate::parts::art;
use crate::parts::tiles::{self, Piece};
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
        Cause::Decision(judged) => match judged.kind {
            Kind::Plan => tr!("Round {}: {}'s plan", round, name),
            Kind::Swap => tr!("Round {}: {}'s hand", round, name),
            Kind::Production | Kind::Purchase => tr!("Round {}: {}'s production", round, name),
        },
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

fn decision(Judged { seat, chosen, better, reasons, loss, mistake, .. }: &Judged) -> [Item; 2] {
    let (best, reason) = (coach::best(chosen, better.as_ref()), coach::reasons(reasons));
    let (vp, advice) = (decimal(*loss), format!("{best}.\n{reason}"));
    let (verdict, tone, title, text) = match (*mistake, *loss > 0.0) {
        (true, _) => (tr!("Played: a mistake"), Tone::Bad, tr!("Better by {} VP", vp), advice),
        (false, true) => (
            tr!("Played: a sound choice"),
            Tone::Plain,
            tr!("Slightly better, by {} VP", vp),
            advice,
        ),
        (false, false) => (tr!("Played: the best choice"), Tone::Good, tr!("Why"), reason),
    };
    [
        Item {
            art: art::crest(*seat),
            title: verdict,
            text: format!("{}.", coach::outline(chosen)),
            tone,
        },
        Item { art: "glyphs/bulb".into(), title, text, tone: Tone::Good },
    ]
}

/// The buildings, and after them any card that either plan would build.
pub(super) fn site(board: &State) -> Vec<Tile> {
    let table = &board.entry().table;
    let buildings = tiles::buildings(table, board.seat());
    let Cause::Decision(judged) = &board.moment().cause else { return buildings.collect() };
    let buildings = buildings.map(|tile| {
        let is_worked = judged.workplaces.map(|spot| spot == Some(Spot(tile.id)));
        marked(judged, is_worked, tile)
    });
    let first = table.site(board.seat()).iter().count() as u8;
    let builds = (first..).zip(builds(board)).map(|(id, card)| {
        let tile = Tile { id, ..Piece::Card(card).tile(table.rules()) };
        marked(judged, judged.builds.map(|built| built == Some(card)), tile)
    });
    buildings.chain(builds).collect()
}

pub(super) fn builds(board: &State) -> Vec<Card> {
    let Cause::Decision(judged) = &board.moment().cause else { return Vec::new() };
    let mut cards = Vec::from_iter(judged.builds.into_iter().flatten());
    cards.dedup();
    cards
}

/// `uses` says whether the chosen plan and the better one have a use for it.
fn marked(judged: &Judged, uses: [bool; 2], tile: Tile) -> Tile {
    let note = match uses {
        [true, true] if judged.loss > 0.0 => (tr!("Both plans"), Tone::Plain),
        [true, _] => (tr!("Played"), if judged.mistake { Tone::Bad } else { Tone::Plain }),
        [false, true] => (tr!("Better"), Tone::Good),
        [false, false] => return tile,
    };
    tile.noted(Some(note))
}

/// The chance of whoever the moment is about, before it and after.
pub(super) fn chance(board: &State) -> String {
    let (seat, moments) = (board.seat(), &board.analysis.moments);
    let steps = board.step.saturating_sub(1)..=board.step;
    let mut chances =
        Vec::from_iter(steps.map(|step| percent(moments[step].chance_of(seat).into())));
    chances.dedup();
    tr!("{} to win: {}", board.seating.names[seat], chances.join(" → "))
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
    let is_the_plan =
        |it: &&Judged| (it.round, it.seat, it.kind) == (board.moment().round, seat, Kind::Plan);
    let plan = board.analysis.decisions().find(is_the_plan);
    let expected = decimal(plan.map_or(0.0, |plan| plan.expected_coins));
    let failures = account.work.iter().filter(|work| matches!(work, Work::Idle { .. }));
    let failures =
        failures.map(|work| tr!("The {} made nothing.", name::producer(work.producer())));
    let made = tr!("Made {}, against {} expected.", omg_words::coins(account.gain()), expected);
    [made].into_iter().chain(failures).collect::<Vec<_>>().join(" ")
}
