//! Each player's buildings and construction slot, as anybody may see them.

use omg_model::{Seat, Spot};
use omg_words::tr;

use crate::action::Action;
use crate::game::scene::Scene;
use crate::parts::tiles::{Piece, buildings, slot, token};
use crate::parts::{PlayerSide, Tile, Token};
use crate::sheets::gallery::Collection;

shared_with_slint! {
    site;

    #[derive(Debug)]
    pub enum Message {
        Inspect { seat: Seat, spot: Spot },
        OpenHand { seat: Seat },
    }

    /// Both players' sites. Each list has one row for each seat.
    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub sides: Vec<PlayerSide>,
        pub tiles: Vec<Vec<Tile>>,
        /// The players' hands, face up. The list is empty except on the analysis board.
        pub open_hands: Vec<Vec<Token>>,
    }
}

pub(crate) fn update(message: Message, Scene { table, held, .. }: Scene) -> Option<Action> {
    match message {
        Message::Inspect { seat, spot } => {
            let building = table.site(seat).get(spot).copied().map(Piece::Building);
            building.or_else(|| held?[seat].slot.map(Piece::Card)).map(Action::inspect)
        }
        Message::OpenHand { seat } => {
            let hand = held.into_iter().flat_map(|held| &held[seat].hand);
            Some(Action::gallery(Collection::Hand(seat), hand.copied().map(Piece::Card)))
        }
    }
}

pub(crate) fn view(Scene { seating, table, held, .. }: Scene, turn: Option<Seat>) -> View {
    let side = |seat| PlayerSide { active: turn == Some(seat), ..seating.side(table, seat) };
    let tiles = |seat| {
        let slot = slot(table, seat, &seating.names[seat]).map(|slot| {
            match held.and_then(|held| held[seat].slot) {
                Some(card) => Tile {
                    id: slot.id,
                    note: tr!("Being built"),
                    ..Piece::Card(card).tile(table.rules())
                },
                None => slot,
            }
        });
        buildings(table, seat).chain(slot).collect()
    };
    let hands = held.iter().flat_map(|held| &held.0).map(|held| {
        let mut hand = held.hand.clone();
        hand.sort_by_key(|card| card.resource());
        hand.iter().map(|card| token(card, false)).collect()
    });
    View {
        sides: Seat::ALL.map(side).into(),
        tiles: Seat::ALL.map(tiles).into(),
        open_hands: hands.collect(),
    }
}
