//! Several cards side by side, or one large with its parts labelled.

use omg_model::{Blueprint, Building, Seat};
use omg_words::{coins, name, recipe, tr};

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
        pub callouts: Vec<Callout>,
    }

    /// What one part of a large card means.
    #[derive(Debug, PartialEq)]
    pub struct Callout {
        pub part: CardPart,
        pub text: String,
    }

    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum CardPart { Price, Points, Resource, Stock, Needs, Good, Chain }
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
            callouts: callouts(piece),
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
            callouts: Vec::new(),
        },
        _ => View::default(),
    }
}

fn callouts(piece: &Piece) -> Vec<Callout> {
    use CardPart::{Chain, Good, Needs, Points, Price, Resource, Stock};
    let mut callouts = Vec::new();
    let mut say = |part, text| callouts.push(Callout { part, text });
    let card = match *piece {
        Piece::Assistant(assistant) => {
            say(Price, tr!("Costs {}", coins(assistant.cost.into())));
            say(Points, tr!("Worth {} VP", assistant.vp));
            let sentences = omg_words::assistant(&assistant).into_iter().skip(1);
            for (part, sentence) in [Needs, Good].into_iter().zip(sentences) {
                say(part, sentence);
            }
            return callouts;
        }
        Piece::Card(card) => {
            say(Price, tr!("Costs {}", coins(card.cost.into())));
            if let Some(kind) = card.resource() {
                say(Resource, tr!("Can be spent as 1 {}", name::resource(kind)));
            }
            card
        }
        Piece::Building(building @ Building { card, goods, assistant }) => {
            if let Some(assistant) = assistant {
                say(Price, tr!("An assistant worth {} VP works here.", assistant.vp));
            }
            if let Some(kind) = card.resource() {
                say(Resource, tr!("Its kind, for assistants: {}", name::resource(kind)));
            }
            if let Some(good) = building.good() {
                say(Stock, tr!("Holds {}", omg_words::good(good, goods.into())));
            }
            card
        }
    };
    if card.vp > 0 {
        say(Points, tr!("Worth {} VP", card.vp));
    }
    let mut sentences = omg_words::card(&card);
    match card.blueprint {
        Blueprint::Producer(producer, needs) => {
            let (good, value) = (producer.good(), coins(producer.good().value().into()));
            say(Needs, tr!("Needs {}", recipe(needs)));
            say(Good, tr!("Makes {}, at {} each", name::good(good), value));
            say(Chain, sentences.pop().unwrap_or_default());
        }
        Blueprint::Office(_) => say(Needs, sentences.split_off(2).join(" ")),
    }
    callouts
}
