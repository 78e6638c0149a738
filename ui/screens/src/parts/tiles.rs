//! Cards, buildings and assistants as tiles and in words.

use omg_model::{
    Assistant, Blueprint, Building, Card, Gives, Input, Producer, Rules, Seat, Site, Spot, Table,
    Worker,
};
use omg_words::{coins, name, tr};

use crate::parts::{Art, Face, Tile, TileKind, Token};
use crate::parts::{art, chips};

/// Places in the theme's suits, after the five resources.
const NO_RESOURCE: u8 = 5;
const ASSISTANT: u8 = 6;
/// An assistant's requirement is a row of icons up to this many, and numbers beyond.
const MOST_ICONS: u16 = 5;

/// Anything that opens large.
#[derive(Clone, Copy)]
pub(crate) enum Piece {
    Card(Card),
    Building(Building),
    Assistant(Assistant),
}

impl Piece {
    pub(crate) fn tile(self, rules: &Rules) -> Tile {
        let tile = Tile {
            label: format!("{}. {}", self.name(), self.describe().join(" ")),
            ..Tile::default()
        };
        match self {
            Self::Card(card) => Tile { id: card.id.0, face: face(&card, rules), ..tile },
            Self::Building(Building { card, goods, assistant }) => {
                let people = assistant.iter().map(art::assistant).map(chips::bare).collect();
                Tile { face: face(&card, rules), built: true, goods, people, ..tile }
            }
            Self::Assistant(assistant) => {
                Tile { id: assistant.id.0, face: portrait(&assistant), ..tile }
            }
        }
    }

    pub(crate) fn name(self) -> String {
        match self {
            Self::Card(card) | Self::Building(Building { card, .. }) => name::card(&card),
            Self::Assistant(_) => name::assistant(),
        }
    }

    /// The piece in sentences.
    pub(crate) fn describe(self) -> Vec<String> {
        match self {
            Self::Card(card) => omg_words::card(&card),
            Self::Assistant(assistant) => omg_words::assistant(&assistant),
            Self::Building(building) => {
                let stock = building.good().map(|good| {
                    let worth = coins(u32::from(building.goods) * u32::from(good.value()));
                    tr!(
                        "It holds {}, worth {}.",
                        omg_words::good(good, building.goods.into()),
                        worth
                    )
                });
                let assistant = building
                    .assistant
                    .map(|hired| tr!("An assistant worth {} VP works here.", hired.vp));
                // Its first sentence is about the card as a resource, which a building no longer is.
                let face = omg_words::card(&building.card).into_iter().skip(1);
                stock.into_iter().chain(assistant).chain(face).collect()
            }
        }
    }
}

/// A player's buildings, as anybody may see them.
pub(crate) fn buildings(table: &Table, seat: Seat) -> impl Iterator<Item = Tile> {
    let area = &table.areas[seat];
    staffed(&area.site, table.rules(), area.worker, area.hire.map(|hire| hire.spot))
}

/// A site's buildings, with the worker and any assistant who is about to be hired.
pub(crate) fn staffed(
    site: &Site,
    rules: &Rules,
    worker: Option<Worker>,
    hire: Option<Spot>,
) -> impl Iterator<Item = Tile> {
    site.iter().map(move |(spot, building)| {
        let mut tile = Tile { id: spot.0, ..Piece::Building(*building).tile(rules) };
        let worker = worker.filter(|worker| worker.spot == spot).map(|worker| {
            let staff = worker.mode.into();
            (art::staff(staff), tr!("The {} is here.", name::staff(staff)))
        });
        let is_hiring = hire == Some(spot) && building.assistant.is_none();
        let hire =
            is_hiring.then(|| (Art::PeopleAssistant, tr!("An assistant is to be hired here.")));
        for (art, words) in worker.into_iter().chain(hire) {
            tile.people.push(chips::bare(art));
            tile.label = format!("{} {words}", tile.label);
        }
        tile
    })
}

/// A construction slot as anybody may see it, unless the site is full.
pub(crate) fn slot(table: &Table, seat: Seat, owner: &str) -> Option<Tile> {
    let (kind, scene, note, label) = if table.areas[seat].slot_filled {
        let label = tr!("{}'s construction slot holds a card, face down.", owner);
        (TileKind::FaceDown, art::crest(seat), tr!("Being built"), label)
    } else {
        let label = tr!("{}'s construction slot is empty.", owner);
        (TileKind::Slot, Art::MarksHammer, tr!("Construction slot"), label)
    };
    let (spot, face) = (table.site(seat).buildings().len(), Face { scene, ..Face::default() });
    let has_room = (1..table.rules().max_buildings.unwrap_or(Site::CAPACITY)).contains(&spot);
    has_room.then(|| Tile { id: spot as u8, kind, face, note, label, ..Tile::default() })
}

pub(crate) fn token(card: &Card, sun: bool) -> Token {
    Token { art: card.resource().map(art::resource).unwrap_or_default(), suit: suit(card), sun }
}

pub(crate) fn face(card: &Card, rules: &Rules) -> Face {
    let face = Face {
        name: name::card(card),
        short_name: short_name(card),
        scene: art::building(card.blueprint),
        suit: suit(card),
        resource: card.resource().map(art::resource).unwrap_or_default(),
        cost: card.cost,
        vp: card.vp,
        sun: card.sun && rules.printed_suns,
        ..Face::default()
    };
    let (gives, remark) = match card.blueprint {
        Blueprint::Office(Gives::Resource(kind)) => (art::resource(kind), tr!("In your market")),
        Blueprint::Office(Gives::Draw) => {
            (Art::MarksDraw, tr!("If holding 0 to {}", Rules::SMALL_HAND))
        }
        Blueprint::Producer(producer, recipe) => {
            return Face {
                needs: chips::recipe(recipe),
                good: art::good(producer.good()),
                value: producer.good().value(),
                chain: producer.chain().iter().copied().map(art::input).map(chips::bare).collect(),
                takes_card: matches!(producer.chain(), [Input::Hand(_), ..]),
                remark: if producer.chain().is_empty() { tr!("No chain") } else { String::new() },
                ..face
            };
        }
    };
    Face { needs: vec![chips::counted(gives, "+1")], remark, ..face }
}

fn portrait(assistant: &Assistant) -> Face {
    let each = |(kind, count)| vec![chips::bare(art::resource(kind)); usize::from(count)];
    let needs = match assistant.requires.total() {
        // The house says that these are buildings to own, and not a price.
        ..MOST_ICONS => {
            let house = chips::bare(Art::MarksHouse);
            [house].into_iter().chain(assistant.requires.iter().flat_map(each)).collect()
        }
        MOST_ICONS => assistant.requires.iter().flat_map(each).collect(),
        _ => chips::resources(assistant.requires),
    };
    Face {
        name: name::assistant(),
        short_name: name::assistant(),
        scene: art::assistant(assistant),
        portrait: true,
        suit: ASSISTANT,
        cost: assistant.cost,
        vp: assistant.vp,
        needs,
        remark: tr!("Requirement"),
        ..Face::default()
    }
}

fn suit(card: &Card) -> u8 {
    card.resource().map_or(NO_RESOURCE, |resource| resource as u8)
}

/// A name that fits the smallest tile.
fn short_name(card: &Card) -> String {
    match card.producer() {
        None => tr!("Office"),
        Some(Producer::IronSmelter) => tr!("Smelter"),
        Some(Producer::WindowManufacturer) => tr!("Windows"),
        Some(Producer::FoodFactory) => tr!("Food"),
        Some(Producer::BrickManufacturer) => tr!("Bricks"),
        Some(Producer::CattleRanch) => tr!("Ranch"),
        Some(Producer::WeavingMill) => tr!("Weaving"),
        Some(Producer::TailorsShop) => tr!("Tailor"),
        Some(producer) => name::producer(producer),
    }
}
