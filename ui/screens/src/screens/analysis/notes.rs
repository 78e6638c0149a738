//! One step of the analysis board, in words.

use omg_reasons::words as coach;
use omg_reasons::{Decider, Fortune, Story};
use omg_strategy::coach::{Candidate, Cause, Judged, Kind};
use omg_words::{decimal, percent, tr};

use super::{Note, State, alternatives};
use crate::parts::Art;
use crate::parts::{Item, Tone};

/// Less luck than this, in VP, favours nobody.
const EVEN: f32 = 0.15;
/// The game was still open if its end moves the chance of winning so far.
const CLOSE: f32 = 0.2;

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
    let fortunes = moment.fortunes.iter().map(|&Fortune { seat, vp, ref luck }| {
        let title = tr!("{}: {} VP", board.seating.names[seat], coach::signed(vp));
        let tone = match vp {
            EVEN.. => Tone::Good,
            _ if vp <= -EVEN => Tone::Bad,
            _ => Tone::Plain,
        };
        note(title, coach::fortune(luck), tone)
    });
    let notes = moment.decision().map_or_else(|| fortunes.collect(), |it| decision(board, it));
    let is_last = board.step + 1 == board.analysis.moments.len();
    let count = (is_last && moment.shift.abs() >= CLOSE).then(|| final_count(board)).flatten();
    count.into_iter().chain(notes).collect()
}

/// The last step ends on the result, which may move the chance more than the step itself did.
fn final_count(board: &State) -> Option<Note> {
    let Story { winner, decider, margin, .. } = board.story;
    let text = match (decider, margin.vp) {
        (Decider::GaveUp(_), _) => return None,
        (_, 0) => tr!("The VP were level, so it came down to the coins left over."),
        (_, vp) => tr!("It left {} ahead by {} VP.", board.seating.names[winner], vp),
    };
    Some(note(tr!("The final count"), text, Tone::Plain))
}

fn note(title: String, text: String, tone: Tone) -> Note {
    let item = Item { title, text: text.trim_end().into(), tone, art: Art::None };
    Note { item, can_be_picked: false, is_picked: false }
}

/// What was played, and then each alternative. The best of them all says why.
fn decision(board: &State, judged: &Judged) -> Vec<Note> {
    let (chosen, loss) = (&judged.chosen, decimal(judged.loss()));
    let other = if judged.loss() > 0.0 { tr!("What was played") } else { tr!("The next best") };
    let why = [coach::reasons(&chosen.reasons), coach::line(&board.line, &other)].join("\n");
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
            let text = format!("{played}.\n{}", tr!("Why it beats the next best: {}", why));
            note(tr!("Played: the best"), text, Tone::Good)
        }
    };
    let others = others.into_iter().enumerate().map(|(place, it @ Candidate { outline, .. })| {
        let (mut text, shade) = (coach::best(&chosen.outline, Some(outline)), tone(judged, it));
        if place == 0 && judged.better().is_some() {
            text = format!("{text}.\n{}", tr!("Why it beats what was played: {}", why));
        } else if place == board.picked && it.gap > 0.0 && place > 0 {
            text = format!(
                "{text}.\n{}",
                tr!("Why the best beats it: {}", coach::reasons(&it.reasons))
            );
        }
        Note {
            can_be_picked: true,
            is_picked: place == board.picked,
            ..note(rank(it), text, shade)
        }
    });
    [played].into_iter().chain(others).collect()
}

pub(super) fn tone(judged: &Judged, candidate: &Candidate) -> Tone {
    match candidate.gap {
        0.0 => Tone::Good,
        _ if *candidate == judged.chosen && judged.is_mistake() => Tone::Bad,
        _ => Tone::Plain,
    }
}

pub(super) fn rank(candidate: &Candidate) -> String {
    match candidate.gap {
        0.0 => tr!("Best"),
        gap => tr!("{} VP behind the best", decimal(gap)),
    }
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
