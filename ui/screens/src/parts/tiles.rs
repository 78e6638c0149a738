//! Turns cards, buildings and assistants into tiles and descriptions.

use omg_model::{
    Assistant, Blueprint, Building, Card, Gives, Producer, Recipe, Rules, Seat, Site, Spot, Table,
    Worker,
};
use omg_words::{coins, name, tr};

use crate::parts::{Art, Chip, Face, Tile, TileKind, Token};
use crate::parts::{art, chips};

// Positions in the theme's list of card colours, which the code calls suits. Positions 0 to 4
// belong to the five resources.
const NO_RESOURCE: u8 = 5;
const ASSISTANT: u8 = 6;

/// If an assistant requires up to this many buildings, each building gets an icon. Otherwise the
/// card shows counts.
const MOST_ICONS: u16 = 5;

/// Anything that a player can open to see large.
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
                let people = assistant.iter().map(art::assistant).map(chips::icon).collect();
                let face = face(&card, rules);
                let count = |min_card_width| {
                    chips::counted(face.good, goods).with_prefix(tr!("holds"), min_card_width)
                };
                let each = chips::coins(face.value.into()).with_prefix(tr!("at"), 78);
                // `held` goes on the picture. `stock` replaces it when the picture is too short.
                let held = vec![count(116)];
                let stock = vec![count(140), each];
                Tile { face, built: true, goods, held, stock, people, ..tile }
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

    /// Describes the piece in sentences.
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
                // Skip the first sentence, which describes the card as a resource. A building is
                // not one.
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
            tile.people.push(chips::icon(art));
            tile.label = format!("{} {words}", tile.label);
        }
        tile
    })
}

/// A player's construction slot, as anybody may see it. `None` if the site is empty or full.
pub(crate) fn slot(table: &Table, seat: Seat, owner: &str) -> Option<Tile> {
    let (kind, scene, note, label) = if table.areas[seat].slot_filled {
        let label = tr!("{}'s construction slot holds a card, face down.", owner);
        (TileKind::FaceDown, art::crest(seat), tr!("Being built"), label)
    } else {
        let label = tr!("{}'s construction slot is empty.", owner);
        (TileKind::Slot, Art::MarksHammer, tr!("Construction slot"), label)
    };
    let spot = table.site(seat).buildings().len();
    let face = Face { scene, ..Face::default() };
    let has_room = (1..table.rules().max_buildings.unwrap_or(Site::CAPACITY)).contains(&spot);
    has_room.then(|| Tile { id: spot as u8, kind, face, note, label, ..Tile::default() })
}

/// The tile that replaces the construction slot once a town is full.
pub(crate) fn no_slot() -> Tile {
    let note = tr!("Your town is full");
    Tile { kind: TileKind::Slot, label: note.clone(), note, ..Tile::default() }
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
    // `needs`, `makes` and `chain` are a card's three lines of text, in that order. An office uses
    // the three lines for one sentence, and so does an assistant.
    let line = |words| vec![chips::words(words)];
    match card.blueprint {
        Blueprint::Office(Gives::Resource(kind)) => Face {
            needs: vec![chips::counted(art::resource(kind), "+1")],
            makes: line(tr!("each round,")),
            chain: line(tr!("for its owner")),
            ..face
        },
        Blueprint::Office(Gives::Draw) => Face {
            needs: vec![chips::counted(Art::MarksDraw, "+1")],
            makes: line(tr!("if you hold")),
            chain: line(tr!("0 to {} cards", Rules::SMALL_HAND)),
            ..face
        },
        Blueprint::Producer(producer, recipe) => {
            let good = art::good(producer.good());
            let value = producer.good().value();
            let good_name = name::good(producer.good());
            let min_width_for_name = room_for(&good_name, 52);
            let makes = vec![
                Chip::default()
                    .with_prefix(tr!("makes"), room_for(&tr!("makes"), min_width_for_name)),
                chips::icon(good).with_prefix(good_name, min_width_for_name),
                chips::coins(value.into()).with_prefix("=".into(), 64),
            ];
            Face { good, value, needs: needs(recipe), makes, chain: chain(producer), ..face }
        }
    }
}

/// The least card width at which `word` fits on a line. `rest_width` is the width of everything
/// else on that line.
fn room_for(word: &str, rest_width: u8) -> u8 {
    const LETTER: usize = 8;
    (usize::from(rest_width) + LETTER * word.chars().count()).try_into().unwrap_or(u8::MAX)
}

fn needs(recipe: Recipe) -> Vec<Chip> {
    let mut needs = match recipe {
        Recipe::Any(count) => {
            vec![chips::words(tr!("{} of any", count)), chips::icon(Art::ResourcesAny)]
        }
        Recipe::Exactly(needs) => chips::resources(needs),
    };
    if let Some(first) = needs.first_mut() {
        *first = std::mem::take(first).with_prefix(tr!("needs"), 112);
    }
    needs
}

/// The chain line of a card. A chain makes one good for each thing that it takes.
fn chain(producer: Producer) -> Vec<Chip> {
    let inputs = producer.chain();
    if inputs.is_empty() {
        return vec![chips::words(tr!("no chain"))];
    }
    let taken = inputs.iter().enumerate().map(|(place, &input)| match place {
        0 => chips::icon(art::input(input))
            .with_prefix(tr!("chain"), if inputs.len() > 1 { 120 } else { 94 }),
        _ => chips::icon(art::input(input)).with_prefix("+".into(), 90),
    });
    taken
        .chain([chips::counted(art::good(producer.good()), format!("→{}", inputs.len()))])
        .collect()
}

fn portrait(assistant: &Assistant) -> Face {
    let each = |(kind, count)| vec![chips::icon(art::resource(kind)); usize::from(count)];
    let (condition, buildings) = match assistant.requires.total() {
        0 => (tr!("for anybody"), Vec::new()),
        1..=MOST_ICONS => (tr!("if you built"), assistant.requires.iter().flat_map(each).collect()),
        _ => (tr!("if you built"), chips::resources(assistant.requires)),
    };
    Face {
        name: name::assistant(),
        short_name: name::assistant(),
        scene: art::assistant(assistant),
        portrait: true,
        suit: ASSISTANT,
        cost: assistant.cost,
        vp: assistant.vp,
        needs: vec![chips::words(tr!("extra worker,"))],
        makes: vec![chips::words(condition)],
        chain: buildings,
        ..Face::default()
    }
}

fn suit(card: &Card) -> u8 {
    card.resource().map_or(NO_RESOURCE, |resource| resource as u8)
}

/// A name that fits the smallest tile.
pub(crate) fn short_name(card: &Card) -> String {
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
