//! The market, the piles and the assistants on offer.

use omg_model::{AssistantId, MarketCard, Row};
use omg_words::{resources, tr};

use crate::action::Action;
use crate::game::scene::Scene;
use crate::parts::tiles::{Piece, token};
use crate::parts::{Chip, Tile, Token, chips};
use crate::sheets::gallery::Collection;

shared_with_slint! {
    market;

    #[derive(Debug)]
    pub enum Message {
        OpenCards,
        OpenOffer,
        OpenDiscards,
        InspectAssistant { assistant: AssistantId },
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub sunrise: Vec<Token>,
        pub sunset: Vec<Token>,
        pub suns: Vec<usize>,
        pub totals: Vec<Chip>,
        pub label: String,
        pub totals_label: String,
        pub draw_pile: u8,
        pub discard_pile: u8,
        pub offer: Vec<Tile>,
    }
}

pub(crate) fn update(message: Message, Scene { table, cards, .. }: Scene) -> Option<Action> {
    Some(match message {
        Message::OpenCards => {
            Action::gallery(Collection::Market, table.market.iter().map(|it| Piece::Card(it.card)))
        }
        Message::OpenDiscards => {
            let mut seen = Vec::from_iter(cards.faces(table.seen_in_discards).copied());
            seen.sort_by_key(|card| card.resource());
            Action::gallery(Collection::Discards, seen.into_iter().map(Piece::Card))
        }
        Message::OpenOffer => {
            Action::gallery(Collection::Offer, table.offer.iter().copied().map(Piece::Assistant))
        }
        Message::InspectAssistant { assistant } => {
            Action::inspect(Piece::Assistant(table.on_offer(assistant)?))
        }
    })
}

/// The market's view. An `arriving` card is shown, but is not yet counted in the totals.
pub(crate) fn view(Scene { table, .. }: Scene, arriving: Option<MarketCard>) -> View {
    let row = |row| table.market.iter().filter(move |shown| shown.row == row);
    let tokens = |of| {
        let arriving = arriving.iter().filter(|shown| shown.row == of);
        row(of).chain(arriving).map(|shown| token(&shown.card, shown.sun)).collect()
    };
    let words = |of| resources(row(of).filter_map(|shown| shown.card.resource()).collect());
    View {
        sunrise: tokens(Row::Sunrise),
        sunset: tokens(Row::Sunset),
        suns: [Row::Sunrise, Row::Sunset]
            .map(|of| row(of).filter(|shown| shown.sun).count())
            .into(),
        totals: chips::totals(table.market_totals),
        label: tr!("Market. Sunrise: {}. Sunset: {}.", words(Row::Sunrise), words(Row::Sunset)),
        totals_label: tr!("Market totals: {}", resources(table.market_totals)),
        draw_pile: table.piles.draw,
        discard_pile: table.piles.discard,
        offer: table.offer.iter().map(|&each| Piece::Assistant(each).tile(table.rules())).collect(),
    }
}
