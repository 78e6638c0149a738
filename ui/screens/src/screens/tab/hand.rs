//! The hand. One too big for its shelf is shown a resource at a time.

use omg_model::{Card, CardId, Resource};
use omg_strategy::Possibility;
use omg_words::{name, tr};

use super::links::is_linked;
use super::state::Task;
use super::{HandGroup, Open};
use crate::game::plan::Selection;
use crate::parts::art;
use crate::parts::tiles::Piece;
use crate::parts::{Tile, Tone};

/// The cards that fit side by side.
const SHELF: usize = 10;
/// The buttons for the groups take the room of this many cards.
const GROUP_BUTTONS: usize = 2;

impl Open<'_> {
    /// The cards on show, the buttons for the other groups, and which page this is.
    pub(super) fn hand(&self) -> (Vec<Tile>, Vec<HandGroup>, String) {
        let mut cards: Vec<_> = self.view.cards.faces(self.view.own.hand).collect();
        cards.sort_by_key(|card| (card.resource().map(|kind| kind as u8), card.cost, card.name()));
        if cards.len() <= SHELF {
            return (
                cards.into_iter().map(|card| self.hand_card(card)).collect(),
                Vec::new(),
                String::new(),
            );
        }

        let counts = self.view.cards.resources(self.view.own.hand);
        let group = self.tab.group.filter(|&kind| counts[kind] > 0).or(cards[0].resource());
        cards.retain(|card| card.resource() == group);
        let pages: Vec<_> = cards.chunks(SHELF - GROUP_BUTTONS).collect();
        let page = self.tab.page % pages.len();

        let button = |kind: Resource| HandGroup {
            art: art::resource(kind),
            label: tr!("{} {} in hand", counts[kind], name::resource(kind)),
            count: counts[kind],
            on: group == Some(kind),
        };
        let place = (pages.len() > 1).then(|| format!("{}/{}", page + 1, pages.len()));
        let tiles = pages[page].iter().map(|card| self.hand_card(card)).collect();
        (tiles, Resource::ALL.map(button).into(), place.unwrap_or_default())
    }

    fn hand_card(&self, card: &Card) -> Tile {
        let draggable = self.tab.planning().is_some() && self.view.own.slot.is_none();
        let tile = Tile { draggable, ..Piece::Card(*card).tile(self.view.table.rules()) };
        let is_new = self.view.own.new_cards.contains(card.id);
        let link = is_linked(card, self.view.site()).then(|| (tr!("Chains"), Tone::Good));
        let note = self.fate(card.id).or(link).or(is_new.then(|| (tr!("New"), Tone::Good)));
        self.selectable(tile.noted(note), Selection::Card(card.id))
    }

    /// What is to become of a card, as things stand.
    fn fate(&self, card: CardId) -> Option<(String, Tone)> {
        let spent = (tr!("To be spent"), Tone::Bad);
        match &self.tab.task {
            Task::Plan(planning) if planning.intention.build == Some(card) => {
                Some((tr!("To be built"), Tone::Good))
            }
            Task::Plan(planning) if planning.intention.plan.orders.keep.contains(card) => {
                Some((tr!("Kept"), Tone::Plain))
            }
            Task::Plan(_) => {
                let plan = &self.forecast()?.plan;
                let spends = |case: &Possibility| case.burnt.contains(card);
                if plan.is_sure(spends) {
                    return Some(spent);
                }
                plan.all.iter().any(spends).then(|| (tr!("May spend"), Tone::Warn))
            }
            Task::Produce { .. } => {
                self.tab.draft()?.production.cards.contains(card).then_some(spent)
            }
            Task::Discard { cards, .. } => {
                cards.contains(card).then(|| (tr!("Discard"), Tone::Bad))
            }
            Task::Swap { .. } | Task::Pay { .. } => None,
        }
    }
}
