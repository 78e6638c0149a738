//! The sheet that shows several cards side by side.

use omg_model::Seat;
use omg_words::tr;

use super::Behaviour;
use crate::action::Action;
use crate::context::{Beneath, Context};
use crate::effect::Effects;
use crate::game::scene::Scene;
use crate::parts::Tile;
use crate::parts::tiles::Piece;

shared_with_slint! {
    gallery;

    #[derive(Debug)]
    pub enum Message {
        Inspect { place: usize },
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub title: String,
        pub tiles: Vec<Tile>,
    }
}

pub(crate) struct State {
    of: Collection,
    pieces: Vec<Piece>,
}

pub(crate) enum Collection {
    Market,
    Offer,
    Discards,
    Hand(Seat),
    Town(Seat),
}

impl State {
    /// Returns `None` if there are no pieces to show.
    pub(crate) fn new(of: Collection, pieces: impl IntoIterator<Item = Piece>) -> Option<Self> {
        Some(Self { of, pieces: Vec::from_iter(pieces) }).filter(|it| !it.pieces.is_empty())
    }
}

impl Behaviour for State {
    type Message = Message;
    type Reply = ();
    type View = View;

    fn update(
        &mut self,
        Message::Inspect { place }: Message,
        _: Context,
        _: Beneath,
        _: &mut Effects<()>,
    ) -> Option<Action> {
        self.pieces.get(place).copied().map(Action::inspect)
    }

    fn view(&self, _: Context, beneath: Beneath) -> View {
        let Some(Scene { seating, table, .. }) = beneath.scene else { return View::default() };
        let tile = |(piece, id): (&Piece, u8)| Tile { id, ..piece.tile(table.rules()) };
        View {
            title: match self.of {
                Collection::Market => tr!("The market"),
                Collection::Discards => tr!("Seen going to the discards"),
                Collection::Offer => tr!("Assistants on offer"),
                Collection::Town(seat) => tr!("{}'s town", seating.names[seat]),
                Collection::Hand(seat) => tr!("{}'s hand", seating.names[seat]),
            },
            tiles: self.pieces.iter().zip(0..=u8::MAX).map(tile).collect(),
        }
    }
}
