//! The profile page of Train: a person's results, their progress and their costliest mistakes.

use omg_reasons::{Skill, words};
use omg_training::{DayPlayed, Meetings, Profile};
use omg_words::{decimal, tr};

use super::{ProfileView, Weakness};
use crate::game::seating::Seating;
use crate::parts::Art;
use crate::parts::chart::chart;
use crate::parts::{Chart, Control, Item, Tone, art};

/// The most points on the graph. With more games than this, each point is the mean of several.
const MOST_POINTS: usize = 25;
/// The most deals of the day that are listed.
const DAYS: usize = 14;
const WEAKNESSES: usize = 2;

pub(super) fn view(name: String, profile: &Profile) -> ProfileView {
    let weakness = |&(skill, vp): &(Skill, f32)| {
        let door = Control::new(words::skill(skill)).with_art(art::skill(skill));
        Weakness { door: door.with_detail(tr!("{} VP a game", decimal(vp))), skill: skill as usize }
    };
    ProfileView {
        facts: facts(profile),
        chart: graph(name, &profile.lost),
        caption: match profile.costs.is_empty() {
            true => tr!("Your costliest kinds of mistake will be shown here."),
            false => tr!("What costs you most. Tap one for its puzzles."),
        },
        weaknesses: profile.costs.iter().take(WEAKNESSES).map(weakness).collect(),
    }
}

fn facts(profile: &Profile) -> Vec<Item> {
    let item = |art: Art, title, text| Item { art, title, text, tone: Tone::Plain };
    let meetings = |Meetings { rival, won, shared, lost, .. }: &Meetings| {
        let mut text = tr!("{} won, {} lost", won, lost);
        if *shared > 0 {
            text = tr!("{}, {} shared", text, shared);
        }
        let face = art::face(rival.computer);
        item(face, tr!("Against {}", Seating::name_of(rival)), text)
    };
    let best = profile.best_vp.iter().map(|(rounds, vp)| match rounds {
        Some(rounds) => tr!("{} rounds: {} VP", rounds, vp),
        None => tr!("Tabletop: {} VP", vp),
    });
    let apart = [
        (profile.advised, tr!("With advice: {}", profile.advised)),
        (profile.rematches, tr!("Rematches: {}", profile.rematches)),
        (profile.practice, tr!("Practice: {}", profile.practice)),
    ];
    let apart = apart.into_iter().filter(|(count, _)| *count > 0).map(|(_, text)| text);
    let puzzles =
        profile.puzzles.iter().filter(|(_, done)| done.tried > 0).map(|(&skill, done)| {
            tr!("{}: {} of {}", words::skill(skill), done.solved, done.tried)
        });
    let days =
        profile.days.iter().take(DAYS).map(|&DayPlayed { day, vp, rivals_vp, was_advised }| {
            let line = tr!("{}: {} VP to {}", day, vp, rivals_vp);
            if was_advised { tr!("{}, with advice", line) } else { line }
        });
    let lists = [
        (Art::GlyphsCalendar, tr!("Deals of the day"), days.collect()),
        (Art::MarksCrown, tr!("Best scores"), Vec::from_iter(best)),
        (Art::GlyphsPuzzle, tr!("Puzzles solved at the first try"), puzzles.collect()),
        (Art::GlyphsBulb, tr!("Games left out of these figures"), apart.collect()),
    ];
    let lists = lists.into_iter().filter(|(.., lines)| !lines.is_empty());
    let mut facts = Vec::from_iter(profile.rivals.iter().map(meetings));
    facts.extend(lists.map(|(art, title, lines)| item(art, title, lines.join("\n"))));
    if facts.is_empty() {
        let text = tr!("Finish a game, and its result will be here.");
        facts.push(item(Art::GlyphsHistory, tr!("No games yet"), text));
    }
    facts
}

/// The graph of the VP lost by mistakes. `lost` has one value for each game, latest game first.
fn graph(name: String, lost: &[f32]) -> Chart {
    let each = lost.len().div_ceil(MOST_POINTS).max(1);
    let mean =
        |games: &[f32]| u32::from((games.iter().sum::<f32>() / games.len() as f32).round() as u16);
    let title = match each {
        1 => tr!("VP lost by mistakes, game by game"),
        _ => tr!("VP lost by mistakes, averaged over {} games", each),
    };
    chart(&[name], title, &[lost.chunks(each).rev().map(mean).collect()])
}
