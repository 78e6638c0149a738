//! Several cards side by side, or one with its description.

use omg_model::Seat;
use omg_words::tr;

use crate::parts::Tile;
use crate::piece::Piece;
use crate::shell::Toast;
use crate::{App, Sheet};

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

pub(crate) fn update(app: &mut App, Message::Inspect { place }: Message) {
    if let Some(Sheet::Gallery(gallery)) = app.sheets.last() {
        app.inspect(gallery.pieces.get(place).copied());
    }
}

pub(crate) fn view(app: &App) -> View {
    let Some((seating, table)) = app.table() else { return View::default() };
    match app.sheets.last() {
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

impl App {
    pub(crate) fn open_gallery(&mut self, of: Collection, pieces: Vec<Piece>) {
        if pieces.is_empty() {
            self.refuse(Toast::NothingHere);
        } else {
            self.open(Sheet::Gallery(State { of, pieces }));
        }
    }

    pub(crate) fn inspect(&mut self, piece: Option<Piece>) {
        piece.into_iter().for_each(|piece| self.open(Sheet::Inspect(piece)));
    }
}
