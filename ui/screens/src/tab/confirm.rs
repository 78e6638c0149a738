//! The steps that cannot be undone ask first.

use omg_model::{Action, CardId};
use omg_words::{coins, tr};

use super::Reaction;
use super::state::State;
use crate::parts::Tile;
use crate::piece::Piece;
use crate::{App, Sheet};

shared_with_slint! {
    confirm;

    #[derive(Debug)]
    pub enum Message {
        Commit { card: CardId },
        Swap,
        BuildNothing,
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub card: Tile,
        pub text: String,
        pub alert: String,
    }
}

pub(super) fn update(tab: &State, message: Message) -> Option<Reaction> {
    Some(Reaction::Decide(match message {
        Message::Commit { card } => Action::Commit(card),
        Message::Swap => Action::SwapHand(true),
        Message::BuildNothing => Action::Produce(tab.draft()?.production.clone()),
    }))
}

pub(crate) fn view(app: &App) -> View {
    let Some((_, table)) = app.table() else { return View::default() };
    let tile = |card| Piece::Card(card).tile(table.rules());
    match app.sheets.last() {
        Some(&Sheet::Unbuilt(card)) => View { card: tile(card), ..View::default() },
        Some(&Sheet::Commit { card, best_case }) => {
            let (cost, best) = (coins(card.cost.into()), coins(best_case));
            let locked =
                tr!("The card is locked face down for this round, and is no longer a resource.");
            let (text, alert) = if best_case < card.cost.into() {
                let alert = tr!(
                    "You cannot pay {} this round: even in the best case you will have {}. \
                     Unpaid, it returns to your hand afterwards.",
                    cost,
                    best
                );
                (locked, alert)
            } else {
                let price = tr!(
                    "You pay {} after production. At the very most, with the right worker and \
                     every chain on, you will have {}.",
                    cost,
                    best
                );
                ([price, locked].join("\n\n"), String::new())
            };
            View { card: tile(card), text, alert }
        }
        _ => View::default(),
    }
}
