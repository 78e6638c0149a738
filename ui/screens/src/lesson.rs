//! Learn to play: a short game on the real engine, with a teacher at the player's elbow.
//!
//! The teacher reads the table rather than a script, so the player is free to go their own way.

mod pages;
mod steps;

use std::mem::{Discriminant, discriminant};
use std::sync::Arc;

use omg_model::{Assistant, BySeat, CardSet, Level, Player, Resource, Resources, RuleSet, Setup};
use omg_words::tr;

pub(crate) use self::pages::Page;
pub(crate) use self::steps::next as next_step;
use crate::playback::Playback;
use crate::tab;

/// A deal in which following the teacher builds, chains cards and then goods, hires and overpays. A test holds it to that.
const SEED: u64 = 884;
const ROUNDS: u8 = 5;

#[derive(Debug, Default)]
pub(crate) struct Lesson {
    told: Vec<Discriminant<Page>>,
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

    /// Each page is told once, when the table first shows what it is about.
    pub(crate) fn next_page(
        &mut self,
        playback: &Playback,
        tab: Option<&tab::State>,
    ) -> Option<Page> {
        let due = tab.map_or_else(
            || pages::at_the_table(playback),
            |tab| pages::in_the_tab(tab).unwrap_or_default(),
        );
        let page =
            due.into_iter().flatten().find(|page| !self.told.contains(&discriminant(page)))?;
        self.told.push(discriminant(&page));
        Some(page)
    }
}
