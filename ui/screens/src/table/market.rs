//! The market, the piles and the assistants on offer.

use omg_model::{AssistantId, Row};
use omg_words::{resources, tr};

use crate::gallery::Collection;
use crate::parts::{Chip, Tile, Token};
use crate::piece::{Piece, token};
use crate::{App, chips};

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

pub(crate) fn update(app: &mut App, message: Message) {
    let Some((_, table)) = app.table() else { return };
    match message {
        Message::OpenCards => {
            let cards = table.market.iter().map(|shown| Piece::Card(shown.card));
            app.open_gallery(Collection::Market, cards.collect());
        }
        Message::OpenDiscards => {
            let seen =
                app.game().into_iter().flat_map(|game| game.cards.faces(table.seen_in_discards));
            let mut cards: Vec<_> = seen.copied().collect();
            cards.sort_by_key(|card| card.resource());
            app.open_gallery(Collection::Discards, cards.into_iter().map(Piece::Card).collect());
        }
        Message::OpenOffer => {
            let offer = table.offer.iter().copied().map(Piece::Assistant);
            app.open_gallery(Collection::Offer, offer.collect());
        }
        Message::InspectAssistant { assistant } => {
            app.inspect(table.on_offer(assistant).map(Piece::Assistant))
        }
    }
}

pub(crate) fn view(app: &App) -> View {
    let Some((_, table)) = app.table() else { return View::default() };
    let row = |row| table.market.iter().filter(move |shown| shown.row == row);
    let tokens = |of| row(of).map(|shown| token(&shown.card, shown.sun)).collect();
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
