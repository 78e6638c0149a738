//! The whole hand, and what is to become of each card.

use omg_model::{Account, Card, CardId, Cards, Work};
use omg_words::{resources, tr};

use super::Open;
use super::state::Task;
use crate::game::plan::Selection;
use crate::parts::Art;
use crate::parts::tiles::Piece;
use crate::parts::{Tile, Tone, art};

shared_with_slint! {
    hand;

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub label: String,
        pub cards: Vec<HandCard>,
        pub size: usize,
    }

    #[derive(Debug, PartialEq)]
    pub struct HandCard {
        pub tile: Tile,
        pub fate: Fate,
        /// The good that it is spent on.
        pub becomes: Art,
        /// Its chain would join the town's.
        pub linked: bool,
    }

    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum Fate { Stays, Kept, MayBeSpent, Spent, Built, Discarded }
}

pub(crate) fn view(open @ Open { view, .. }: &Open) -> View {
    let mut cards = Vec::from_iter(view.cards.faces(view.own.hand));
    cards.sort_by_key(|card| (card.resource().map(|kind| kind as u8), card.cost, card.name()));
    View {
        label: tr!("Your hand is {}.", resources(view.cards.resources(view.own.hand))),
        size: cards.len(),
        cards: cards.into_iter().map(|card| open.hand_card(card)).collect(),
    }
}

impl Open<'_> {
    fn hand_card(&self, card: &Card) -> HandCard {
        let draggable = self.tab.planning().is_some() && self.view.own.slot.is_none();
        let tile = Tile { draggable, ..Piece::Card(*card).tile(self.view.table.rules()) };
        let ((fate, work), linked) = (self.fate(card.id), self.is_linked(card));
        let note = match fate {
            Fate::Stays if linked => Some((tr!("Chains"), Tone::Good)),
            Fate::Stays => {
                self.view.own.new_cards.contains(card.id).then(|| (tr!("New"), Tone::Good))
            }
            Fate::Kept => Some((tr!("Kept"), Tone::Plain)),
            Fate::MayBeSpent => Some((tr!("May spend"), Tone::Warn)),
            Fate::Spent => Some((tr!("To be spent"), Tone::Bad)),
            Fate::Built => Some((tr!("To be built"), Tone::Good)),
            Fate::Discarded => Some((tr!("Discard"), Tone::Bad)),
        };
        HandCard {
            tile: self.selectable(tile.noted(note), Selection::Card(card.id)),
            fate,
            becomes: work.map(|work| art::good(work.producer().good())).unwrap_or_default(),
            linked,
        }
    }

    /// A kept card that the player has put into their production by hand is kept no longer.
    pub(super) fn is_kept(&self, card: CardId) -> bool {
        let spent = self.tab.draft().map(|draft| draft.production.cards).unwrap_or_default();
        self.tab.orders().is_some_and(|orders| (orders.keep - spent).contains(card))
    }

    /// With the work that is likeliest to take it.
    fn fate(&self, card: CardId) -> (Fate, Option<Work>) {
        match &self.tab.task {
            Task::Plan(planning) if planning.intention.build == Some(card) => (Fate::Built, None),
            _ if self.is_kept(card) => (Fate::Kept, None),
            Task::Plan(_) => {
                let Some(plan) = self.forecast().map(|forecast| &forecast.plan) else {
                    return (Fate::Stays, None);
                };
                let work = plan.all.iter().find_map(|it| self.taker(&it.account, it.burnt, card));
                match work {
                    None => (Fate::Stays, None),
                    _ if plan.is_sure(|case| case.burnt.contains(card)) => (Fate::Spent, work),
                    _ => (Fate::MayBeSpent, work),
                }
            }
            Task::Produce { drafts, .. } => {
                let work =
                    drafts.last().and_then(|it| self.taker(&it.account, it.production.cards, card));
                (if work.is_some() { Fate::Spent } else { Fate::Stays }, work)
            }
            Task::Discard { cards, .. } if cards.contains(card) => (Fate::Discarded, None),
            Task::Discard { .. } | Task::Swap { .. } | Task::Pay { .. } => (Fate::Stays, None),
        }
    }

    /// The work that takes `card`, of all those that are `spent`.
    fn taker(&self, account: &Account, mut spent: Cards, card: CardId) -> Option<Work> {
        if !spent.contains(card) {
            return None;
        }
        account.work.iter().copied().find(|work| {
            spent -= self.view.cards.first_of(spent, work.hand_cards());
            !spent.contains(card)
        })
    }
}
