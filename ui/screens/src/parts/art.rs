//! The pictures in `ui/art`, and which one stands for each thing in the game.

use omg_model::{
    Assistant, Blueprint, Good, Input, Level, Outcome, Producer, Resource, Seat, Staff,
};
use omg_reasons::Skill;

use super::Tone;

shared_with_slint! {
    art;

    /// A picture. Each variant is named after the picture's folder and file.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub enum Art {
        #[default] None,
        BuildingsBakery, BuildingsBrickManufacturer, BuildingsButcher, BuildingsCattleRanch,
        BuildingsCharburner, BuildingsCooperage, BuildingsFoodFactory, BuildingsGlassmaker,
        BuildingsIronSmelter, BuildingsMarketOffice, BuildingsMill, BuildingsSawmill,
        BuildingsShoemaker, BuildingsTailorsShop, BuildingsTannery, BuildingsToolMaker,
        BuildingsWeavingMill, BuildingsWindowManufacturer,
        GlyphsArrow, GlyphsBack, GlyphsBackspace, GlyphsBook, GlyphsBulb, GlyphsCalendar,
        GlyphsChart, GlyphsCheck, GlyphsClose, GlyphsCode, GlyphsCopy, GlyphsCross, GlyphsDice,
        GlyphsDown, GlyphsEye, GlyphsFirst, GlyphsFlag, GlyphsFolder, GlyphsForward, GlyphsGear,
        GlyphsHistory, GlyphsInfo, GlyphsLast, GlyphsLog, GlyphsMenu, GlyphsMinus, GlyphsPause,
        GlyphsPlay, GlyphsPlus, GlyphsPower, GlyphsPuzzle, GlyphsRest, GlyphsSave, GlyphsShift,
        GlyphsSkip, GlyphsSwap, GlyphsTrash, GlyphsUndo, GlyphsUp, GlyphsWarning,
        GoodsBarrel, GoodsBread, GoodsBrick, GoodsCattle, GoodsClothes, GoodsCoal, GoodsFabric,
        GoodsFlour, GoodsFoodstuff, GoodsGlass, GoodsIron, GoodsLeather, GoodsMeat, GoodsPlanks,
        GoodsShoes, GoodsTools, GoodsWindows,
        MarksAppIcon, MarksCardBack, MarksCards, MarksChain, MarksCoin, MarksCrest1, MarksCrest2,
        MarksCrown, MarksDraw, MarksHalfSun, MarksHalfSunEmpty, MarksHammer, MarksHouse,
        MarksKeep, MarksLinkEnd, MarksLinkEndIdle, MarksPlot, MarksPointer, MarksPrice,
        MarksSlotEmpty, MarksSlotHand, MarksSlotMarket, MarksSlotSpared, MarksSun, MarksUnseen,
        MarksVp,
        PeopleAssistant, PeopleAssistant1, PeopleAssistant2, PeopleAssistant3, PeopleAssistant4,
        PeopleAssistant5, PeopleAssistant6, PeopleAssistant7, PeopleAssistant8, PeopleAssistant9,
        PeopleAssistant10, PeopleAssistant11, PeopleAssistant12, PeopleAssistant13,
        PeopleAssistant14, PeopleAssistant15, PeopleAssistant16, PeopleEfficient, PeopleSloppy,
        ResourcesAny, ResourcesClay, ResourcesGrain, ResourcesStone, ResourcesWood, ResourcesWool,
        RivalsEasy, RivalsExpert, RivalsHard, RivalsNormal, RivalsPerson,
        ScenesDay, ScenesNight, ScenesStart, ScenesSunrise, ScenesSunset,
    }
}

const PORTRAITS: [Art; 16] = [
    Art::PeopleAssistant1,
    Art::PeopleAssistant2,
    Art::PeopleAssistant3,
    Art::PeopleAssistant4,
    Art::PeopleAssistant5,
    Art::PeopleAssistant6,
    Art::PeopleAssistant7,
    Art::PeopleAssistant8,
    Art::PeopleAssistant9,
    Art::PeopleAssistant10,
    Art::PeopleAssistant11,
    Art::PeopleAssistant12,
    Art::PeopleAssistant13,
    Art::PeopleAssistant14,
    Art::PeopleAssistant15,
    Art::PeopleAssistant16,
];

pub fn resource(resource: Resource) -> Art {
    match resource {
        Resource::Wood => Art::ResourcesWood,
        Resource::Clay => Art::ResourcesClay,
        Resource::Stone => Art::ResourcesStone,
        Resource::Grain => Art::ResourcesGrain,
        Resource::Wool => Art::ResourcesWool,
    }
}

pub fn good(good: Good) -> Art {
    match good {
        Good::Coal => Art::GoodsCoal,
        Good::Planks => Art::GoodsPlanks,
        Good::Iron => Art::GoodsIron,
        Good::Barrel => Art::GoodsBarrel,
        Good::Tools => Art::GoodsTools,
        Good::Glass => Art::GoodsGlass,
        Good::Windows => Art::GoodsWindows,
        Good::Flour => Art::GoodsFlour,
        Good::Bread => Art::GoodsBread,
        Good::Shoes => Art::GoodsShoes,
        Good::Foodstuff => Art::GoodsFoodstuff,
        Good::Brick => Art::GoodsBrick,
        Good::Cattle => Art::GoodsCattle,
        Good::Leather => Art::GoodsLeather,
        Good::Fabric => Art::GoodsFabric,
        Good::Clothes => Art::GoodsClothes,
        Good::Meat => Art::GoodsMeat,
    }
}

pub fn input(input: Input) -> Art {
    match input {
        Input::Hand(kind) => resource(kind),
        Input::Stock(kind) => good(kind),
    }
}

pub fn building(blueprint: Blueprint) -> Art {
    blueprint.producer().map_or(Art::BuildingsMarketOffice, producer)
}

pub fn producer(producer: Producer) -> Art {
    match producer {
        Producer::Charburner => Art::BuildingsCharburner,
        Producer::Sawmill => Art::BuildingsSawmill,
        Producer::IronSmelter => Art::BuildingsIronSmelter,
        Producer::Cooperage => Art::BuildingsCooperage,
        Producer::ToolMaker => Art::BuildingsToolMaker,
        Producer::Glassmaker => Art::BuildingsGlassmaker,
        Producer::WindowManufacturer => Art::BuildingsWindowManufacturer,
        Producer::Mill => Art::BuildingsMill,
        Producer::Bakery => Art::BuildingsBakery,
        Producer::Shoemaker => Art::BuildingsShoemaker,
        Producer::FoodFactory => Art::BuildingsFoodFactory,
        Producer::BrickManufacturer => Art::BuildingsBrickManufacturer,
        Producer::CattleRanch => Art::BuildingsCattleRanch,
        Producer::Tannery => Art::BuildingsTannery,
        Producer::WeavingMill => Art::BuildingsWeavingMill,
        Producer::TailorsShop => Art::BuildingsTailorsShop,
        Producer::Butcher => Art::BuildingsButcher,
    }
}

pub fn staff(staff: Staff) -> Art {
    match staff {
        Staff::Efficient => Art::PeopleEfficient,
        Staff::Sloppy => Art::PeopleSloppy,
        Staff::Assistant => Art::PeopleAssistant,
    }
}

pub fn assistant(assistant: &Assistant) -> Art {
    PORTRAITS[usize::from(assistant.id.0) % PORTRAITS.len()]
}

pub fn crest(seat: Seat) -> Art {
    match seat {
        Seat::A => Art::MarksCrest1,
        Seat::B => Art::MarksCrest2,
    }
}

/// The face of a computer rival. A person gets a plain face, as do the levels that exist only for
/// measurements.
pub fn face(level: Option<Level>) -> Art {
    match level {
        Some(Level::Easy) => Art::RivalsEasy,
        Some(Level::Normal) => Art::RivalsNormal,
        Some(Level::Hard) => Art::RivalsHard,
        Some(Level::Expert) => Art::RivalsExpert,
        Some(Level::Random | Level::Greedy) | None => Art::RivalsPerson,
    }
}

pub fn skill(skill: Skill) -> Art {
    match skill {
        Skill::Workplace => Art::PeopleEfficient,
        Skill::Mode => Art::PeopleSloppy,
        Skill::Buying => Art::MarksHammer,
        Skill::Paying => Art::MarksCoin,
        Skill::Chains => Art::MarksChain,
        Skill::Keeping => Art::MarksCards,
        Skill::Assistants => Art::PeopleAssistant,
        Skill::Ending => Art::MarksCrown,
    }
}

pub(crate) fn outcome(outcome: &Outcome) -> (Art, Tone) {
    match outcome {
        Outcome::Built { .. } => (Art::MarksHammer, Tone::Warn),
        Outcome::Hired { assistant: hired, .. } => (assistant(hired), Tone::Warn),
        _ => (Art::GlyphsCross, Tone::Bad),
    }
}
