//! Several cards side by side, or one with its description.

use omg_model::Seat;
use omg_words::tr;

use crate::game::scene::Scene;
use crate::parts::Tile;
use crate::parts::tiles::Piece;
use crate::sheets::Sheet;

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
        pub description: String,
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
}

impl State {
    /// `None` if there is nothing to show.
    pub(crate) fn new(of: Collection, pieces: impl IntoIterator<Item = Piece>) -> Option<Self> {
        Some(Self { of, pieces: Vec::from_iter(pieces) }).filter(|it| !it.pieces.is_empty())
    }

    /// Gives the sheet to open over this one.
    pub(crate) fn update(&self, Message::Inspect { place }: Message) -> Option<Sheet> {
        self.pieces.get(place).copied().map(Sheet::Inspect)
    }
}

pub(crate) fn view(top: Option<&Sheet>, scene: Option<Scene>) -> View {
    let Some(Scene { seating, table, .. }) = scene else { return View::default() };
    match top {
        Some(Sheet::Inspect(piece)) => View {
            title: piece.name(),
            tiles: vec![piece.tile(table.rules())],
            description: piece.describe().join("\n\n"),
        },
        Some(Sheet::Gallery(State { of, pieces })) => View {
            title: match of {
                Collection::Market => tr!("The market"),
                Collection::Discards => tr!("Seen going to the discards"),
                Collection::Offer => tr!("Assistants on offer"),
                Collection::Hand(seat) => tr!("{}'s hand", seating.names[*seat]),
            },
            tiles: pieces
                .iter()
                .zip(0..=u8::MAX)
                .map(|(piece, id)| Tile { id, ..piece.tile(table.rules()) })
                .collect(),
            description: String::new(),
        },
        _ => View::default(),
    }
}
