//! The Learn to play lesson: a short game on the real engine, in which a teacher guides the player.
//!
//! The teacher reacts to the table and follows no script, so the player is free to ignore its
//! advice.

mod pages;
mod steps;

use std::sync::Arc;

use omg_model::{
    Assistant, BySeat, CardSet, Level, Player, Resource, Resources, RuleSet, RulesVersion, Setup,
    Spot, View,
};
use omg_strategy::Forecast;
use omg_words::tr;

pub(crate) use self::pages::Page;
pub(crate) use self::steps::{Hint, Instruction};
use crate::game::plan::{self, PlanDraft};

/// The seed of a deal in which every goal can be met, under the first version of the rules. A test
/// checks this.
const SEED: u64 = 884;
const ROUNDS: u8 = 5;
/// The number of rounds in which the teacher points at every tap. Later rounds only set a goal.
pub(crate) const GUIDED_ROUNDS: u16 = 2;

#[derive(Debug, Default)]
pub(crate) struct Lesson {
    pages_read: usize,
}

/// What the teacher sees of an open tab, during planning.
pub(crate) struct Pupil<'a> {
    pub(crate) view: View<'a>,
    pub(crate) plan_draft: &'a PlanDraft,
    pub(crate) forecast: Option<&'a Forecast>,
    pub(crate) selected: Option<Spot>,
    /// The only step that is visible, on a small panel. `None` if both steps are visible.
    pub(crate) only: Option<plan::TurnStep>,
    pub(crate) is_one_of_two: bool,
}

impl Lesson {
    /// The lesson's set-up and players. The people keep the names that they have in `seated`, the
    /// players on the start screen.
    pub(crate) fn game(is_for_two: bool, seated: &BySeat<Player>) -> (Setup, BySeat<Player>) {
        // The standard assistants require more buildings than five rounds allow.
        let colours = [Resource::Wood, Resource::Clay, Resource::Grain, Resource::Wool];
        let apprentices = colours.map(|colour| Assistant::new(2, 2, Resources::of(colour, 1)));
        let standard = omg_deck::standard_cards(RuleSet::Digital, SEED);
        let cards = CardSet::new(standard.cards().to_vec(), apprentices.to_vec());
        let setup = Setup::new(RuleSet::Digital, ROUNDS, SEED, cards.map_or(standard, Arc::new))
            .in_version(RulesVersion::First);
        let pupil = |seat| match &seated[seat] {
            Player { computer: Some(_), .. } => {
                Player { name: Player::default_name(seat), computer: None }
            }
            person => person.clone(),
        };
        let rival = Player { name: tr!("Rival"), computer: Some(Level::Greedy) };
        let players = match is_for_two {
            true => BySeat::from_fn(pupil),
            false => BySeat([pupil(Player::first_person(seated)), rival]),
        };
        (setup, players)
    }
}
