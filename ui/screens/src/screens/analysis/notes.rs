//! One step of the analysis board, in words.

use omg_model::{Event, Idle, Outcome, Seat, Work};
use omg_strategy::coach::{Candidate, Cause, Judged, Kind};
use omg_words::{coach, coins, decimal, name, percent, tr};

use super::{Note, State, alternatives};
use crate::parts::{Item, Tone};

/// Less luck than this, in VP, favours nobody.
const EVEN: f32 = 0.15;

pub(super) fn title(board: &State) -> String {
    let Some(moment) = board.moment() else { return tr!("How it adds up, and what to learn") };
    let (round, name) = (moment.round, &board.seating.names[board.seat()]);
    let (vp, is_even) = (decimal(moment.swing.abs()), moment.swing.abs() < EVEN);
    match &moment.cause {
        Cause::Draw if is_even => tr!("Round {}: an even draw", round),
        Cause::Draw => tr!("Round {}: the draw gave {} VP to {}", round, vp, name),
        Cause::Sunset if is_even => tr!("Round {}: an even sunset", round),
        Cause::Sunset => tr!("Round {}: the sunset gave {} VP to {}", round, vp, name),
        Cause::Decision(judged) => match judged.kind {
            Kind::Plan => tr!("Round {}: {}'s plan", round, name),
            Kind::Swap => tr!("Round {}: {}'s hand", round, name),
            Kind::Production | Kind::Purchase => tr!("Round {}: {}'s production", round, name),
        },
    }
}

/// That of the player whom the board follows, before the moment and after.
pub(super) fn chance(board: &State) -> String {
    let (seat, moments) = (board.followed, &board.analysis.moments);
    let around = (board.step.saturating_sub(1)..=board.step).filter_map(|step| moments.get(step));
    let mut chances = Vec::from_iter(around.map(|it| percent(it.chance_of(seat).into())));
    chances.dedup();
    tr!("{} to win: {}", board.seating.names[seat], chances.join(" → "))
}

pub(super) fn of(board: &State) -> Vec<Note> {
    let Some(moment) = board.moment() else { return lessons(board) };
    let both = |tell: fn(&State, u16, Seat) -> String| {
        let seats = [board.seat(), board.seat().other()];
        seats.map(|it| {
            note(board.seating.names[it].clone(), tell(board, moment.round, it), Tone::Warn)
        })
    };
    match &moment.cause {
        Cause::Decision(judged) => decision(board, judged),
        Cause::Draw => both(drawn).into(),
        Cause::Sunset => both(reaped).into(),
    }
}

fn note(title: String, text: String, tone: Tone) -> Note {
    let item = Item { title, text: text.trim_end().into(), tone, art: String::new() };
    Note { item, can_be_picked: false, is_picked: false }
}

/// What was played, and then each alternative. The best of them all says why.
fn decision(board: &State, judged: &Judged) -> Vec<Note> {
    let (chosen, loss) = (&judged.chosen, decimal(judged.loss()));
    let why = [coach::reasons(&chosen.reasons), coach::line(&board.line)].join(" ");
    let (played, others) = (coach::outline(&chosen.outline), alternatives(judged));
    let played = match judged.better() {
        Some(_) if judged.is_mistake() => {
            note(tr!("Played: a mistake of {} VP", loss), played, Tone::Bad)
        }
        Some(_) => note(tr!("Played: sound, {} VP behind", loss), played, Tone::Plain),
        None if others.iter().all(|it| it.gap == 0.0) => {
            note(tr!("Played: the best"), played, Tone::Good)
        }
        None => {
            let text = format!("{played}.\n{}", tr!("Against the next best: {}", why));
            note(tr!("Played: the best"), text, Tone::Good)
        }
    };
    let others = others.into_iter().enumerate().map(|(place, it @ Candidate { outline, .. })| {
        let (mut text, tone) =
            (coach::best(&chosen.outline, Some(outline)), super::exhibits::tone(judged, it));
        if place == 0 && judged.better().is_some() {
            text = format!("{text}.\n{}", tr!("Against what was played: {}", why));
        }
        Note { can_be_picked: true, is_picked: place == board.picked, ..note(rank(it), text, tone) }
    });
    [played].into_iter().chain(others).collect()
}

pub(super) fn rank(candidate: &Candidate) -> String {
    match candidate.gap {
        0.0 => tr!("Best"),
        gap => tr!("{} VP behind the best", decimal(gap)),
    }
}

/// What the hand has gained since the round began, by a swap too, and what that made possible.
fn drawn(board: &State, round: u16, seat: Seat) -> String {
    let began = board.log().iter().rposition(|entry| entry.event == Event::RoundBegan).unwrap_or(0);
    let before = &board.held[began][seat].hand;
    let cards =
        Vec::from_iter(board.held()[seat].hand.iter().filter(|card| !before.contains(card)));
    let drew =
        if cards.is_empty() { tr!("Drew nothing.") } else { tr!("Drew {}.", name::cards(cards)) };
    let opening = board
        .analysis
        .plan(round, seat)
        .map(|plan| coach::opening(&plan.best().outline, plan.best().coins));
    [drew, opening.unwrap_or_default()].join(" ")
}

fn reaped(board: &State, round: u16, seat: Seat) -> String {
    let harvest = board.analysis.harvests.iter().find(|it| (it.round, it.seat) == (round, seat));
    let Some(((harvest, [allowed, _]), summary)) =
        harvest.and_then(|it| Some((it, it.reaped?))).zip(board.produced(round, seat))
    else {
        return tr!("The game ended before production.");
    };
    let made = tr!(
        "The sunset allowed {}, against {} expected.",
        coins(allowed),
        decimal(harvest.expected)
    );
    // By hand, a building may stand idle by choice, which is no luck.
    let is_automatic = board.entry().table.rules().automatic;
    let failures = summary
        .account
        .work
        .iter()
        .filter(|it| matches!(it, Work::Idle { why: Idle::Short(_), .. }));
    let failures = failures
        .filter(|_| is_automatic)
        .map(|it| tr!("The {} did not start.", name::producer(it.producer())));
    let is_unpaid = matches!(summary.purchase, Some(Outcome::NotBuilt | Outcome::NotHired { .. }));
    let unpaid = (is_unpaid && is_automatic).then(|| tr!("The purchase could not be paid for."));
    Vec::from_iter([made].into_iter().chain(failures).chain(unpaid)).join(" ")
}

/// For each person, or for both of two computers.
fn lessons(board: &State) -> Vec<Note> {
    let (first, seating) = (board.followed, &board.seating);
    let seats = [first]
        .into_iter()
        .chain(Some(first.other()).filter(|&it| seating.is_person(it) == seating.is_person(first)));
    let each = seats.flat_map(|seat| {
        let (name, lessons) = (&seating.names[seat], board.analysis.lessons(seat));
        let taught = lessons.iter().map(coach::lesson);
        let mut notes = Vec::from_iter(
            taught.map(|[what, worth]| note(format!("{name}: {what}"), worth, Tone::Warn)),
        );
        if board.analysis.mistakes(seat).next().is_none() {
            notes.push(note(tr!("{name} made no clear mistake.", name), String::new(), Tone::Good));
        }
        notes
    });
    let turn = board
        .story
        .turning_round
        .map(|it| note(tr!("It turned in round {}.", it), String::new(), Tone::Plain));
    each.chain(turn).collect()
}
