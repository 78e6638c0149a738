//! The player's hand, and what the plan does with each card.

use omg_model::{Card, CardId};
use omg_words::{name, tr};

use super::Open;
use super::state::Task;
use crate::game::lesson::Hint;
use crate::parts::{Fate, HandCard, tiles};

impl Open<'_> {
    /// The hand cards, sorted by resource and then by cost.
    pub(super) fn hand(&self) -> Vec<Card> {
        let mut cards = Vec::from_iter(self.view.cards.faces(self.view.own.hand).copied());
        cards.sort_by_key(|card| (card.resource().map(|kind| kind as u8), card.cost, card.name()));
        cards
    }

    pub(super) fn hand_card(&self, card: &Card) -> HandCard {
        let fate = self.fate(card.id);
        let token = tiles::token(card, false);
        let name = name::card(card);
        let note = match fate {
            Fate::MayBeSpent => tr!("may be spent"),
            Fate::Spent => tr!("will be spent"),
            Fate::Built => tr!("to be built"),
            Fate::Stays | Fate::Kept | Fate::Discarded => String::new(),
        };
        let resource = card.resource().map(name::resource).unwrap_or_default();
        HandCard {
            id: card.id.0,
            label: tr!("Keep {}: {} {}", name, resource, note).trim_end().into(),
            // A small panel does not show the whole card here, so the note names the resource.
            note: if note.is_empty() && self.compact { resource } else { note },
            name,
            short_name: tiles::short_name(card),
            resource: token.art,
            suit: token.suit,
            fate,
            hinted: self.is_hinted(Hint::Keep(card.id)),
        }
    }

    /// Whether `card` is kept. A kept card stops counting as kept once the player has put it into
    /// their production draft.
    pub(super) fn is_kept(&self, card: CardId) -> bool {
        let spent = self.tab.draft().map(|draft| draft.production.cards).unwrap_or_default();
        self.tab.orders().is_some_and(|orders| (orders.keep - spent).contains(card))
    }

    fn fate(&self, card: CardId) -> Fate {
        let plan = self.forecast().map(|forecast| &forecast.plan);
        let is_spent = |case: &omg_strategy::Possibility| case.spent_cards.contains(card);
        match &self.tab.task {
            Task::Plan(planning) if planning.plan_draft.build == Some(card) => Fate::Built,
            _ if self.view.own.slot == Some(card) => Fate::Built,
            _ if self.is_kept(card) => Fate::Kept,
            Task::Plan(_) if plan.is_some_and(|plan| plan.is_sure(is_spent)) => Fate::Spent,
            Task::Plan(_) if plan.is_some_and(|plan| plan.all.iter().any(is_spent)) => {
                Fate::MayBeSpent
            }
            Task::Discard { cards, .. } if cards.contains(card) => Fate::Discarded,
            _ if self.tab.draft().is_some_and(|it| it.production.cards.contains(card)) => {
                Fate::Spent
            }
            _ => Fate::Stays,
        }
    }
}
