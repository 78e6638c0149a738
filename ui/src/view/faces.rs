//! Cards, buildings and assistants as tiles.

use omg_model::{Assistant, Blueprint, Building, Card, Gives, Producer, Seat, Spot, Worker};
use omg_slint::{Chip, Face, Tile, TileKind, Token};

use super::chips;
use super::kit::Kit;
use crate::art;
use crate::intent::{Intent, Piece};

/// Places in the theme's suits, after the five resources.
const NO_RESOURCE: i32 = 5;
const ASSISTANT: i32 = 6;
/// An assistant's requirement is a row of icons up to this many, and numbers beyond.
const MOST_ICONS: u16 = 5;

impl Kit {
    /// A tile that opens large when it is tapped.
    pub(super) fn piece(&self, piece: Piece) -> Tile {
        self.tile(piece, piece)
    }

    pub(super) fn tile(&self, piece: Piece, intent: impl Into<Intent>) -> Tile {
        let tile = match piece {
            Piece::Card(card) => Tile { face: self.face(&card), ..Tile::default() },
            Piece::Building(Building { card, goods, assistant }) => Tile {
                face: self.face(&card),
                built: true,
                goods: goods.into(),
                people: self.list(assistant.iter().map(art::assistant).map(chips::bare).collect()),
                ..Tile::default()
            },
            Piece::Assistant(assistant) => {
                Tile { face: self.portrait(&assistant), ..Tile::default() }
            }
        };
        let label = slint::format!("{}. {}", name(piece), describe(piece).join(" "));
        self.tapped(Tile { label, ..tile }, intent)
    }

    pub(super) fn tapped(&self, tile: Tile, intent: impl Into<Intent>) -> Tile {
        let intent = intent.into();
        Tile { hinted: self.is_hinted(&intent), intent: self.number(intent), ..tile }
    }

    /// Puts the worker, and any assistant who is about to be hired, on the building at `spot`.
    pub(super) fn staff(
        &self,
        tile: &mut Tile,
        spot: Spot,
        worker: Option<Worker>,
        hire: Option<Spot>,
    ) {
        let worker = worker.filter(|worker| worker.spot == spot).map(|worker| worker.mode.into());
        let mut people: Vec<Chip> = worker.map(art::staff).map(chips::bare).into_iter().collect();
        if let Some(worker) = worker {
            tile.label.push_str(&format!(" The {} is here.", omg_text::staff(worker)));
        }
        if hire == Some(spot) {
            people.push(chips::bare("people/assistant".into()));
            tile.label.push_str(" An assistant is to be hired here.");
        }
        if !people.is_empty() {
            tile.people = self.list(people);
        }
    }

    pub(super) fn face(&self, card: &Card) -> Face {
        let face = Face {
            name: card.name().into(),
            short_name: short_name(card).into(),
            scene: art::building(card.blueprint),
            suit: suit(card),
            resource: card.resource().map(art::resource).unwrap_or_default(),
            cost: card.cost.into(),
            vp: card.vp.into(),
            sun: card.sun && self.printed_suns,
            ..Face::default()
        };
        let (gives, remark) = match card.blueprint {
            Blueprint::Office(Gives::Resource(kind)) => (art::resource(kind), "In your market"),
            Blueprint::Office(Gives::Draw) => ("marks/draw".into(), "If holding 0 to 3"),
            Blueprint::Producer(producer, recipe) => {
                let chain = producer.chain().iter().copied().map(art::input).map(chips::bare);
                return Face {
                    needs: self.list(chips::recipe(recipe)),
                    good: art::good(producer.good()),
                    value: producer.good().value().into(),
                    chain: self.list(chain.collect()),
                    remark: if producer.chain().is_empty() { "No chain" } else { "" }.into(),
                    ..face
                };
            }
        };
        Face { needs: self.list(vec![chips::counted(gives, "+1")]), remark: remark.into(), ..face }
    }

    fn portrait(&self, assistant: &Assistant) -> Face {
        let each = |(kind, count)| vec![chips::bare(art::resource(kind)); usize::from(count)];
        let needs = match assistant.requires.total() {
            // The house says that these are buildings to own, and not a price.
            ..MOST_ICONS => {
                let house = chips::bare("marks/house".into());
                [house].into_iter().chain(assistant.requires.iter().flat_map(each)).collect()
            }
            MOST_ICONS => assistant.requires.iter().flat_map(each).collect(),
            _ => chips::resources(assistant.requires),
        };
        Face {
            name: "Assistant".into(),
            short_name: "Assistant".into(),
            scene: art::assistant(assistant),
            portrait: true,
            suit: ASSISTANT,
            cost: assistant.cost.into(),
            vp: assistant.vp.into(),
            needs: self.list(needs),
            remark: "Buildings needed".into(),
            ..Face::default()
        }
    }
}

/// A construction slot, as anybody may see it.
pub(super) fn slot(seat: Seat, owner: &str, filled: bool) -> Tile {
    let (kind, scene, note, label) = if filled {
        let label = slint::format!("{owner}'s construction slot holds a card, face down.");
        (TileKind::FaceDown, art::crest(seat), "Being built", label)
    } else {
        let label = slint::format!("{owner}'s construction slot is empty.");
        (TileKind::Slot, "marks/hammer".into(), "Construction slot", label)
    };
    Tile {
        kind,
        face: Face { scene, ..Face::default() },
        note: note.into(),
        label,
        ..Tile::default()
    }
}

pub(super) fn token(card: &Card, sun: bool) -> Token {
    let art = card.resource().map(art::resource).unwrap_or_default();
    Token { art, suit: suit(card), sun }
}

pub(super) fn name(piece: Piece) -> &'static str {
    match piece {
        Piece::Card(card) | Piece::Building(Building { card, .. }) => card.name(),
        Piece::Assistant(_) => "Assistant",
    }
}

/// The piece in sentences.
pub(super) fn describe(piece: Piece) -> Vec<String> {
    match piece {
        Piece::Card(card) => omg_text::card(&card),
        Piece::Assistant(assistant) => omg_text::assistant(&assistant),
        Piece::Building(building) => {
            let stock = building.good().map(|good| {
                let worth = omg_text::coins(u32::from(building.goods) * u32::from(good.value()));
                format!("It holds {}, worth {worth}.", omg_text::good(good, building.goods.into()))
            });
            let assistant = building
                .assistant
                .map(|assistant| format!("An assistant worth {} VP works here.", assistant.vp));
            // Its first sentence is about the card as a resource, which a building no longer is.
            let face = omg_text::card(&building.card).into_iter().skip(1);
            stock.into_iter().chain(assistant).chain(face).collect()
        }
    }
}

fn suit(card: &Card) -> i32 {
    card.resource().map_or(NO_RESOURCE, |resource| resource as i32)
}

/// A name that fits the smallest tile.
fn short_name(card: &Card) -> &'static str {
    match card.producer() {
        None => "Office",
        Some(Producer::IronSmelter) => "Smelter",
        Some(Producer::WindowManufacturer) => "Windows",
        Some(Producer::FoodFactory) => "Food",
        Some(Producer::BrickManufacturer) => "Bricks",
        Some(Producer::CattleRanch) => "Ranch",
        Some(Producer::WeavingMill) => "Weaving",
        Some(Producer::TailorsShop) => "Tailor",
        Some(producer) => producer.name(),
    }
}
