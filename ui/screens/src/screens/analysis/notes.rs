//! The text for one step of the analysis board.

use omg_model::Seat;
use omg_reasons::words as coach;
use omg_reasons::{Decider, Story, StrokeOfLuck};
use omg_strategy::coach::{Candidate, Cause, Kind};
use omg_words::{decimal, percent, tr};

use super::State;
use crate::parts::futures::{self, ChoiceHead};
use crate::parts::{Art, Item, Tone};

/// Luck that is worth less than this many VP counts as favouring nobody.
const EVEN: f32 = 0.15;
/// If the last step moves the chance of winning by this much, the game was still open, and a note
/// explains the final count.
const CLOSE: f32 = 0.2;

pub(super) fn title(board: &State) -> String {
    let Some(moment) = board.moment() else { return tr!("How it adds up, and what to learn") };
    let favoured = if moment.swing >= 0.0 { Seat::A } else { Seat::B };
    let seat = moment.decision().map_or(favoured, |judged| judged.seat);
    let round = moment.round;
    let name = &board.seating.names[seat];
    let vp = decimal(moment.swing.abs());
    let is_even = moment.swing.abs() < EVEN;
    match &moment.cause {
        Cause::Draw if is_even => tr!("Round {}: an even draw", round),
        Cause::Draw => tr!("Round {}: the draw gave {} VP to {}", round, vp, name),
        Cause::Sunset if is_even => tr!("Round {}: an even sunset", round),
        Cause::Sunset => tr!("Round {}: the sunset gave {} VP to {}", round, vp, name),
        Cause::Decision(judged) => {
            let what = match judged.kind {
                Kind::Plan => tr!("Round {}: {}'s plan", round, name),
                Kind::Swap => tr!("Round {}: {}'s hand", round, name),
                Kind::Production | Kind::Purchase => tr!("Round {}: {}'s production", round, name),
            };
            match judged.loss() {
                0.0 => tr!("{}, the best", what),
                loss if judged.is_mistake() => tr!("{}, a mistake of {} VP", what, decimal(loss)),
                loss => tr!("{}, sound but {} VP behind", what, decimal(loss)),
            }
        }
    }
}

/// A player's chance of winning before and after the moment, in words. The player is the one who
/// decides, or else the one whom the board follows.
pub(super) fn chance(board: &State) -> String {
    let seat = board.decision().map_or(board.followed, |judged| judged.seat);
    let moments = &board.analysis.moments;
    let around = (board.step.saturating_sub(1)..=board.step).filter_map(|step| moments.get(step));
    let mut chances = Vec::from_iter(around.map(|it| percent(it.chance_of(seat).into())));
    chances.dedup();
    tr!("{} to win: {}", board.seating.names[seat], chances.join(" → "))
}

pub(super) fn of(board: &State) -> Vec<Item> {
    let Some(moment) = board.moment() else { return lessons(board) };
    let strokes_of_luck =
        moment.strokes_of_luck.iter().map(|&StrokeOfLuck { seat, vp, ref luck }| {
            let title = tr!("{}: {} VP", board.seating.names[seat], coach::signed(vp));
            let tone = match vp {
                EVEN.. => Tone::Good,
                _ if vp <= -EVEN => Tone::Bad,
                _ => Tone::Plain,
            };
            note(title, coach::stroke_of_luck(luck), tone)
        });
    let is_last = board.step + 1 == board.analysis.moments.len();
    let count = (is_last && moment.shift.abs() >= CLOSE).then(|| final_count(board)).flatten();
    count.into_iter().chain(strokes_of_luck).collect()
}

/// A note on the final scores. The last step includes the game's result, which may move the chance
/// of winning more than the step itself did.
fn final_count(board: &State) -> Option<Item> {
    let Story { winner, decider, margin, .. } = board.story;
    let text = match (decider, margin.vp) {
        (Decider::GaveUp(_), _) => return None,
        (_, 0) => tr!("The VP were level, so it came down to the coins left over."),
        (_, vp) => tr!("{} finished ahead by {} VP.", board.seating.names[winner], vp),
    };
    Some(note(tr!("The final count"), text, Tone::Plain))
}

fn note(title: String, text: String, tone: Tone) -> Item {
    Item { title, text, tone, art: Art::None }
}

/// Compares the played choice with the best one. `None` unless the board shows a decision.
pub(crate) fn futures(board: &State) -> Option<futures::View> {
    let moment = board.moment().filter(|_| board.trial.is_none() && !board.shows_table)?;
    let judged = moment.decision()?;
    // The graph assumes best play, so the chance before the decision is the best choice's chance.
    let chance = moment.chance_of(judged.seat);
    let lost = moment.shift.abs();
    let head = |name, it: &Candidate, chance: f32| ChoiceHead {
        result: board.futures.as_ref().map_or_else(String::new, |futures| {
            let vp = decimal(futures.final_vp - (10.0 * it.gap).round() / 10.0);
            tr!("ends with about {} VP, wins {}", vp, percent(chance.into()))
        }),
        ..ChoiceHead::new(name, &it.outline)
    };
    let played = head(tr!("Played"), &judged.chosen, chance);
    let (own, best) = match judged.better() {
        Some(best) => {
            (Some((played, judged.loss())), head(tr!("The best"), best, (chance + lost).min(1.0)))
        }
        None => (None, played),
    };
    Some(futures::view(String::new(), own, best, board.futures.as_ref()))
}

/// The lessons for the followed player, and for the other too if both are people or both computers.
fn lessons(board: &State) -> Vec<Item> {
    let first = board.followed;
    let seating = &board.seating;
    let seats = [first]
        .into_iter()
        .chain(Some(first.other()).filter(|&it| seating.is_person(it) == seating.is_person(first)));
    let each = seats.flat_map(|seat| {
        let name = &seating.names[seat];
        let lessons = board.analysis.lessons(seat);
        let taught = lessons.iter().map(coach::lesson);
        let mut notes = Vec::from_iter(
            taught.map(|[what, worth]| note(format!("{name}: {what}"), worth, Tone::Warn)),
        );
        if board.analysis.mistakes(seat).next().is_none() {
            notes.push(note(tr!("{name} made no clear mistake.", name), String::new(), Tone::Good));
        } else if lessons.is_empty() {
            notes.push(note(
                tr!("{name}'s mistakes were all of different kinds.", name),
                String::new(),
                Tone::Good,
            ));
        }
        notes
    });
    let turn = board
        .story
        .turning_round
        .map(|it| note(tr!("It turned in round {}.", it), String::new(), Tone::Plain));
    each.chain(turn).collect()
}
