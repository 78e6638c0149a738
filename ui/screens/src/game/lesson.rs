//! Learn to play: a short game on the real engine, with a teacher at the player's elbow.
//!
//! The teacher reads the table rather than a script, so the player is free to go their own way.

mod pages;
mod steps;

use std::mem::{Discriminant, discriminant};
use std::sync::Arc;

use omg_model::{
    Assistant, BySeat, CardSet, Level, Player, Resource, Resources, RuleSet, Setup, View,
};
use omg_strategy::Forecast;
use omg_words::tr;

pub(crate) use self::pages::Page;
pub(crate) use self::steps::{Hint, Step};
use crate::game::plan::{Intention, Selection};
use crate::game::playback::Playback;

/// A deal in which following the teacher builds, chains cards and then goods, hires and overpays. A test holds it to that.
const SEED: u64 = 884;
const ROUNDS: u8 = 5;

#[derive(Debug, Default)]
pub(crate) struct Lesson {
    told: Vec<Discriminant<Page>>,
}

/// What the teacher sees of an open tab, during planning.
pub(crate) struct Pupil<'a> {
    pub(crate) view: View<'a>,
    pub(crate) intention: &'a Intention,
    pub(crate) forecast: Option<&'a Forecast>,
    pub(crate) selection: Selection,
    /// An assistant is waiting to be given a building.
    pub(crate) is_placing: bool,
    /// A small panel has the assistants in a drawer.
    pub(crate) sees_offer: bool,
}

impl Lesson {
    pub(crate) fn game() -> (Setup, BySeat<Player>) {
        // Real assistants ask for more buildings than five rounds allow.
        let colours = [Resource::Wood, Resource::Clay, Resource::Grain, Resource::Wool];
        let apprentices = colours.map(|colour| Assistant::new(2, 2, Resources::of(colour, 1)));
        let standard = omg_deck::standard_cards(RuleSet::Digital, SEED);
        let cards = CardSet::new(standard.cards().to_vec(), apprentices.to_vec());
        let setup = Setup::new(RuleSet::Digital, ROUNDS, SEED, cards.map_or(standard, Arc::new));
        let players = BySeat([
            Player { name: tr!("Apprentice"), computer: None },
            Player { name: tr!("Rival"), computer: Some(Level::Greedy) },
        ]);
        (setup, players)
    }

    pub(crate) fn page_at_the_table(&mut self, playback: &Playback) -> Option<Page> {
        self.first_untold(pages::at_the_table(playback))
    }

    pub(crate) fn page_in_the_tab(&mut self, pupil: &Pupil) -> Option<Page> {
        self.first_untold(pages::in_the_tab(pupil)?)
    }

    /// Each page is told once, when what it is about is first on show.
    fn first_untold(&mut self, due: Vec<Option<Page>>) -> Option<Page> {
        let page =
            due.into_iter().flatten().find(|page| !self.told.contains(&discriminant(page)))?;
        self.told.push(discriminant(&page));
        Some(page)
    }
}
