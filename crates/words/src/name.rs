//! The translated names of things, for display. Files use the untranslated names in `omg-model`.

use omg_model::{CardName, Gives, Good, Level, Phase, Producer, Resource, Staff};

use crate::tr;

pub fn card(card: impl Into<CardName>) -> String {
    match card.into() {
        CardName::Producer(kind) => producer(kind),
        CardName::Office(_) => tr!("Market Office"),
    }
}

/// Lists several cards, with a count for each repeated name: "Mill ×2, Sawmill".
pub fn cards(cards: impl IntoIterator<Item: Into<CardName>>) -> String {
    let mut names: Vec<_> = cards.into_iter().map(card).collect();
    names.sort();
    let counted = names.chunk_by(String::eq).map(|same| match same.len() {
        1 => same[0].clone(),
        count => tr!("{} ×{count}", same[0], count),
    });
    counted.collect::<Vec<_>>().join(", ")
}

/// Like [`card`], but an office's name includes what the office gives.
pub fn card_in_full(card: impl Into<CardName>) -> String {
    match card.into() {
        CardName::Producer(kind) => producer(kind),
        CardName::Office(Gives::Resource(kind)) => tr!("Market Office ({})", resource(kind)),
        CardName::Office(Gives::Draw) => tr!("Market Office (extra card)"),
    }
}

pub fn assistant() -> String {
    tr!("Assistant")
}

pub fn producer(producer: Producer) -> String {
    match producer {
        Producer::Charburner => tr!("Charburner"),
        Producer::Sawmill => tr!("Sawmill"),
        Producer::IronSmelter => tr!("Iron Smelter"),
        Producer::Cooperage => tr!("Cooperage"),
        Producer::ToolMaker => tr!("Tool Maker"),
        Producer::Glassmaker => tr!("Glassmaker"),
        Producer::WindowManufacturer => tr!("Window Manufacturer"),
        Producer::Mill => tr!("Mill"),
        Producer::Bakery => tr!("Bakery"),
        Producer::Shoemaker => tr!("Shoemaker"),
        Producer::FoodFactory => tr!("Food Factory"),
        Producer::BrickManufacturer => tr!("Brick Manufacturer"),
        Producer::CattleRanch => tr!("Cattle Ranch"),
        Producer::Tannery => tr!("Tannery"),
        Producer::WeavingMill => tr!("Weaving Mill"),
        Producer::TailorsShop => tr!("Tailor's Shop"),
        Producer::Butcher => tr!("Butcher"),
    }
}

/// The name of a good without a count, such as "barrels".
pub fn good(good: Good) -> String {
    match good {
        Good::Coal => tr!("coal"),
        Good::Planks => tr!("planks"),
        Good::Iron => tr!("iron"),
        Good::Barrel => tr!("barrels"),
        Good::Tools => tr!("tools"),
        Good::Glass => tr!("glass"),
        Good::Windows => tr!("windows"),
        Good::Flour => tr!("flour"),
        Good::Bread => tr!("bread"),
        Good::Shoes => tr!("shoes"),
        Good::Foodstuff => tr!("foodstuffs"),
        Good::Brick => tr!("bricks"),
        Good::Cattle => tr!("cattle"),
        Good::Leather => tr!("leather"),
        Good::Fabric => tr!("fabric"),
        Good::Clothes => tr!("clothes"),
        Good::Meat => tr!("meat"),
    }
}

pub fn resource(resource: Resource) -> String {
    match resource {
        Resource::Wood => tr!("wood"),
        Resource::Stone => tr!("stone"),
        Resource::Clay => tr!("clay"),
        Resource::Grain => tr!("grain"),
        Resource::Wool => tr!("wool"),
    }
}

pub fn phase(phase: Phase) -> String {
    match phase {
        Phase::GameStart => tr!("Game Start"),
        Phase::Preparation => tr!("Phase 1 - Preparation"),
        Phase::Planning => tr!("Phase 2 - Planning"),
        Phase::Sunset => tr!("Phase 3 - Resource Finalisation"),
        Phase::Production => tr!("Phase 4 - Production Resolution"),
        Phase::CleanUp => tr!("Phase 5 - Clean-up"),
        Phase::GameEnd => tr!("Game End"),
    }
}

pub fn staff(staff: Staff) -> String {
    match staff {
        Staff::Efficient => tr!("efficient worker"),
        Staff::Sloppy => tr!("sloppy worker"),
        Staff::Assistant => tr!("assistant"),
    }
}

pub fn level(level: Level) -> String {
    match level {
        Level::Easy => tr!("easy"),
        Level::Normal => tr!("normal"),
        Level::Hard => tr!("hard"),
        Level::Expert => tr!("expert"),
        Level::Random | Level::Greedy => level.name().into(),
    }
}
