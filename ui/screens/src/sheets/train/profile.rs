//! A person's results, how their play has come on, and what costs them most.

use omg_model::Skill;
use omg_session_actor::{Meetings, Profile};
use omg_words::{decimal, name, tr};

use super::State;
use crate::game::rivals::RIVALS;
use crate::game::seating::Seating;
use crate::parts::chart::chart;
use crate::parts::{Chart, Door, Item, Tone, art};

/// With more games, each point of the graph is the mean of several.
const MOST_POINTS: usize = 25;
const WEAKNESSES: usize = 2;

shared_with_slint! {
    profile;

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub facts: Vec<Item>,
        pub chart: Chart,
        pub caption: String,
        pub weaknesses: Vec<Weakness>,
    }

    #[derive(Debug, PartialEq)]
    pub struct Weakness {
        pub door: Door,
        /// Its place among the puzzles.
        pub skill: usize,
    }
}

pub(crate) fn view(train: Option<&State>) -> View {
    let Some(train) = train.filter(|train| train.shows_profile) else { return View::default() };
    let Some(profile) = &train.profile else { return View::default() };
    let weakness = |&(skill, vp): &(Skill, f32)| {
        let (art, detail) = (art::skill(skill), tr!("{} VP a game", decimal(vp)));
        let door = Door { art, label: name::skill(skill), detail, disabled: false };
        Weakness { door, skill: skill as usize }
    };
    View {
        facts: facts(profile),
        chart: graph(Seating::name_of(train.person()), &profile.lost),
        caption: match profile.costs.is_empty() {
            true => tr!("Your costliest kinds of mistake will be shown here."),
            false => tr!("What costs you most. Tap one for its puzzles."),
        },
        weaknesses: profile.costs.iter().take(WEAKNESSES).map(weakness).collect(),
    }
}

fn facts(profile: &Profile) -> Vec<Item> {
    let item = |art: &str, title, text| Item { art: art.into(), title, text, tone: Tone::Plain };
    let meetings = |Meetings { rival, won, shared, lost }: &Meetings| {
        let mut text = tr!("{} won, {} lost", won, lost);
        if *shared > 0 {
            text = tr!("{}, {} shared", text, shared);
        }
        let face = art::face(rival.computer.filter(|level| RIVALS.contains(level)));
        item(&face, tr!("Against {}", Seating::name_of(rival)), text)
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
    let lists = [
        ("marks/crown", tr!("Best scores"), Vec::from_iter(best)),
        ("glyphs/bulb", tr!("Games left out of these figures"), apart.collect()),
    ];
    let lists = lists.into_iter().filter(|(.., lines)| !lines.is_empty());
    let mut facts = Vec::from_iter(profile.rivals.iter().map(meetings));
    facts.extend(lists.map(|(art, title, lines)| item(art, title, lines.join("\n"))));
    if facts.is_empty() {
        let text = tr!("Finish a game, and its result will be here.");
        facts.push(item("glyphs/history", tr!("No games yet"), text));
    }
    facts
}

/// `lost` has the last game first.
fn graph(name: String, lost: &[f32]) -> Chart {
    let each = lost.len().div_ceil(MOST_POINTS).max(1);
    let mean =
        |games: &[f32]| u32::from((games.iter().sum::<f32>() / games.len() as f32).round() as u16);
    let title = match each {
        1 => tr!("VP lost by mistakes, game by game"),
        _ => tr!("VP lost a game by mistakes, {} games to a point", each),
    };
    chart(&[name], title, &[lost.chunks(each).rev().map(mean).collect()])
}
