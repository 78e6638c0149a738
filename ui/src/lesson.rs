//! Learn to play: a short game on the real engine, with a teacher at the player's elbow.
//!
//! The teacher reads the table rather than a script, so the player is free to go their own way.

mod pages;
mod steps;

use std::sync::Arc;

use omg_model::{Assistant, BySeat, CardSet, Level, Player, Resource, Resources, RuleSet, Setup};

use self::pages::Topic;
pub(crate) use self::steps::next_step;
use crate::game::Stage;
use crate::sheet::Notice;
use crate::turn::Turn;

/// A deal in which following the teacher builds, chains, hires and overpays. A test holds it to that.
const SEED: u64 = 884;
const ROUNDS: u8 = 4;

#[derive(Debug, Default)]
pub(crate) struct Lesson {
    told: Vec<Topic>,
}

impl Lesson {
    pub(crate) fn game() -> (Setup, BySeat<Player>) {
        // Real assistants ask for more buildings than four rounds allow.
        let colours = [Resource::Wood, Resource::Clay, Resource::Grain, Resource::Wool];
        let apprentices = colours.map(|colour| Assistant::new(2, 2, Resources::of(colour, 1)));
        let standard = omg_deck::standard_cards(RuleSet::Digital, SEED);
        let cards = CardSet::new(standard.cards().to_vec(), apprentices.to_vec());
        let setup = Setup::new(RuleSet::Digital, ROUNDS, SEED, cards.map_or(standard, Arc::new));
        let players = BySeat([
            Player { name: "Apprentice".into(), computer: None },
            Player { name: "Rival".into(), computer: Some(Level::Greedy) },
        ]);
        (setup, players)
    }

    /// Each page is told once, when the table first shows what it is about.
    pub(crate) fn next_page(&mut self, stage: &Stage, turn: Option<&Turn>) -> Option<Notice> {
        let untold = Topic::ALL.into_iter().filter(|topic| !self.told.contains(topic));
        let (topic, page) =
            untold.into_iter().find_map(|topic| Some((topic, topic.page(stage, turn)?)))?;
        self.told.push(topic);
        Some(page)
    }
}
