//! The sheet that shows one card large, with its parts labelled. The card may be a secret hand
//! card, so the sheet closes when the tab does.

use omg_model::{Blueprint, Building, Card};
use omg_words::{coins, name, recipe, tr};

use super::Behaviour;
use crate::context::{Beneath, Context};
use crate::parts::tiles::Piece;
use crate::parts::{CardPart, Tile};

shared_with_slint! {
    inspect;

    #[derive(Debug)]
    pub enum Message {}

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub title: String,
        /// Whether a lesson is showing the card, in which case the sheet has a button to go on.
        pub is_lesson: bool,
        pub tile: Tile,
        pub callouts: Vec<Callout>,
    }

    /// What one part of the card means.
    #[derive(Debug, PartialEq)]
    pub struct Callout {
        pub part: CardPart,
        pub text: String,
    }
}

pub(crate) struct State {
    piece: Piece,
    is_lesson: bool,
}

impl State {
    pub(crate) fn new(piece: Piece) -> Self {
        Self { piece, is_lesson: false }
    }

    pub(crate) fn in_a_lesson(card: Card) -> Self {
        Self { piece: Piece::Card(card), is_lesson: true }
    }
}

impl Behaviour for State {
    type Message = Message;
    type Reply = ();
    type View = View;

    fn view(&self, _: Context, beneath: Beneath) -> View {
        let (Self { piece, is_lesson }, Some(scene)) = (self, beneath.scene) else {
            return View::default();
        };
        View {
            title: if *is_lesson {
                tr!("A card is a building, or else a resource")
            } else {
                piece.name()
            },
            is_lesson: *is_lesson,
            tile: piece.tile(scene.table.rules()),
            callouts: callouts(piece),
        }
    }
}

fn callouts(piece: &Piece) -> Vec<Callout> {
    use CardPart::{Chain, Good, Needs, Points, Price, Resource, Stock};
    let mut callouts = Vec::new();
    let mut say = |part, text| callouts.push(Callout { part, text });
    let card = match *piece {
        Piece::Assistant(assistant) => {
            say(Price, tr!("Costs {}", coins(assistant.cost.into())));
            say(Points, tr!("Scores {} victory points", assistant.vp));
            let sentences = omg_words::assistant(&assistant).into_iter().skip(1);
            for (part, sentence) in [Needs, Good].into_iter().zip(sentences) {
                say(part, sentence);
            }
            return callouts;
        }
        Piece::Card(card) => {
            say(Price, tr!("Costs {} to build", coins(card.cost.into())));
            if let Some(kind) = card.resource() {
                say(
                    Resource,
                    tr!("In the market or from your hand, it is 1 {}", name::resource(kind)),
                );
            }
            card
        }
        Piece::Building(building @ Building { card, goods, assistant }) => {
            if let Some(assistant) = assistant {
                say(Price, tr!("An assistant worth {} VP works here.", assistant.vp));
            }
            if let Some(kind) = card.resource() {
                say(Resource, tr!("Colour, for hiring: {}", name::resource(kind)));
            }
            if let Some(good) = building.good() {
                say(Stock, tr!("Holds {}", omg_words::good(good, goods.into())));
            }
            card
        }
    };
    if card.vp > 0 {
        say(Points, tr!("Scores {} victory points", card.vp));
    }
    let mut sentences = omg_words::card(&card);
    match card.blueprint {
        Blueprint::Producer(producer, needs) => {
            let good = producer.good();
            let value = coins(producer.good().value().into());
            say(Needs, tr!("To produce, it needs {}", recipe(needs)));
            say(Good, tr!("Makes {}, at {} each", name::good(good), value));
            say(Chain, sentences.pop().unwrap_or_default());
        }
        Blueprint::Office(_) => say(Needs, sentences.split_off(2).join(" ")),
    }
    callouts
}
