//! The hand. One too big for its shelf is shown a resource at a time.

use omg_model::{Card, CardId, Resource};
use omg_slint::{Choice, Tile, Tone};

use super::Open;
use super::site::noted;
use crate::art;
use crate::intent::{Piece, Selection, TurnIntent};
use crate::turn::Task;

/// The cards that fit side by side.
const SHELF: usize = 10;
/// The buttons for the groups take the room of this many cards.
const GROUP_BUTTONS: usize = 2;

impl Open<'_> {
    /// The cards on show, and the buttons for the others.
    pub(super) fn hand(&self) -> (Vec<Tile>, Vec<Choice>) {
        let mut cards: Vec<_> = self.view.cards.faces(self.view.own.hand).collect();
        cards.sort_by_key(|card| (card.resource().map(|kind| kind as u8), card.cost, card.name()));
        if cards.len() <= SHELF {
            return (cards.into_iter().map(|card| self.hand_card(card)).collect(), Vec::new());
        }

        let counts = self.view.cards.resources(self.view.own.hand);
        let group = self.turn.group.filter(|&kind| counts[kind] > 0).or(cards[0].resource());
        cards.retain(|card| card.resource() == group);
        let pages: Vec<_> = cards.chunks(SHELF - GROUP_BUTTONS).collect();
        let page = self.turn.page % pages.len();

        let button = |kind: Resource| Choice {
            badge: slint::format!("{}", counts[kind]),
            icon_only: true,
            disabled: counts[kind] == 0,
            ..self.kit.toggle(
                &format!("{} {} in hand", counts[kind], kind.name()),
                &art::resource(kind),
                group == Some(kind),
                TurnIntent::ShowGroup(kind),
            )
        };
        let next = (pages.len() > 1).then(|| Choice {
            badge: slint::format!("{}/{}", page + 1, pages.len()),
            ..self.kit.icon("More cards", "glyphs/forward", TurnIntent::NextPage)
        });
        let tiles = pages[page].iter().map(|card| self.hand_card(card)).collect();
        (tiles, Resource::ALL.map(button).into_iter().chain(next).collect())
    }

    fn hand_card(&self, card: &Card) -> Tile {
        let mut tile = self.selectable(Piece::Card(*card), Selection::Card(card.id));
        if self.turn.planning().is_some() && self.view.own.slot.is_none() {
            tile.drop_intent = self.kit.number(TurnIntent::AskToCommit(card.id));
        }
        let is_new = self.view.own.new_cards.contains(card.id);
        let note = self.fate(card.id).or(is_new.then_some(("New", Tone::Good)));
        noted(tile, note.map(|(note, tone)| (note.into(), tone)))
    }

    /// What is to become of a card, as things stand.
    fn fate(&self, card: CardId) -> Option<(&'static str, Tone)> {
        let spent = ("To be spent", Tone::Bad);
        match &self.turn.task {
            Task::Plan(planning) if planning.intention.plan.orders.keep.contains(card) => {
                Some(("Kept", Tone::Plain))
            }
            Task::Plan(planning) => {
                let preview = planning.preview.as_ref()?;
                if (preview.bare.cards & preview.hoped.cards).contains(card) {
                    return Some(spent);
                }
                let at_stake = preview.bare.cards | preview.hoped.cards | preview.at_stake;
                at_stake.contains(card).then_some(("Maybe spent", Tone::Warn))
            }
            Task::Produce { .. } => {
                self.turn.draft()?.production.cards.contains(card).then_some(spent)
            }
            Task::Discard { cards, .. } => cards.contains(card).then_some(("Discard", Tone::Bad)),
            Task::Swap { .. } | Task::Pay { .. } => None,
        }
    }
}
