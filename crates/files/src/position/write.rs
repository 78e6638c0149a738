//! Writes a position as TOML.

use omg_model::{Blueprint, Gives, Recipe, Resources, Staff, Workplace};

use super::{MAX_CARDS, PositionFile};

/// The text of a position file. The `unseen` cards are not written.
pub fn write_position(PositionFile { position, cost, building, .. }: &PositionFile) -> String {
    let top = [
        Some(format!("market = {}", cards(position.market))),
        Some(format!("hand = {}", cards(position.hand))),
        position.final_round.then(|| "final_round = true".into()),
        position.chain_follows_start.then(|| r#"rules = "tabletop""#.into()),
        (position.supply <= MAX_CARDS).then(|| format!("piles = {}", position.supply)),
        cost.map(|cost| format!("cost = {cost}")),
        building.map(|building| format!("buys = {:?}", building.name())),
    ];
    let paragraphs = [lines(top)].into_iter().chain(position.buildings.iter().map(workplace));
    paragraphs.collect::<Vec<_>>().join("\n")
}

fn workplace(building: &Workplace) -> String {
    let (name, recipe) = match building.blueprint {
        Blueprint::Producer(producer, recipe) => {
            (producer.name(), format!("needs = {{ {} }}", needs(recipe)))
        }
        Blueprint::Office(Gives::Resource(kind)) => {
            ("Market Office", format!("gives = {:?}", kind.name()))
        }
        Blueprint::Office(Gives::Draw) => ("Market Office", r#"gives = "draw""#.into()),
    };
    let staff = building.staff.map(|staff| match staff {
        Staff::Efficient => "efficient",
        Staff::Sloppy => "sloppy",
        Staff::Assistant => "assistant",
    });
    lines([
        Some(format!("[[building]]\nname = {name:?}\n{recipe}")),
        (building.goods > 0).then(|| format!("goods = {}", building.goods)),
        staff.map(|staff| format!("staff = {staff:?}")),
        (!building.chain).then(|| "chain = false".into()),
    ])
}

fn lines<const N: usize>(lines: [Option<String>; N]) -> String {
    lines.into_iter().flatten().map(|line| line + "\n").collect()
}

fn cards(cards: Resources) -> String {
    let names = cards.iter().flat_map(|(kind, count)| vec![kind.name(); count.into()]);
    format!("{:?}", names.collect::<Vec<_>>())
}

fn needs(recipe: Recipe) -> String {
    match recipe {
        Recipe::Any(count) => format!("any = {count}"),
        Recipe::Exactly(needs) => {
            let each = needs.iter().map(|(kind, count)| format!("{} = {count}", kind.name()));
            each.collect::<Vec<_>>().join(", ")
        }
    }
}
