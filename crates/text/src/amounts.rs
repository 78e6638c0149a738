//! Counted things, which sentences take as placeholders.

use omg_model::{Good, Goods, Input, Producer, Recipe, Resources};

/// Such as "1 coin".
pub fn coins(count: u32) -> String {
    counted(count, "coin", "coins")
}

/// Such as "2 cards".
pub fn cards(count: u32) -> String {
    counted(count, "card", "cards")
}

/// Such as "1 plank" or "3 iron".
pub fn good(good: Good, count: u32) -> String {
    let (one, many) = good_names(good);
    counted(count, one, many)
}

/// One of a good, and several.
pub(crate) fn good_names(good: Good) -> (&'static str, &'static str) {
    match good {
        Good::Planks => ("plank", "planks"),
        Good::Barrel => ("barrel", "barrels"),
        Good::Tools => ("tool", "tools"),
        Good::Windows => ("window", "windows"),
        Good::Shoes => ("pair of shoes", "pairs of shoes"),
        Good::Foodstuff => ("foodstuff", "foodstuffs"),
        Good::Brick => ("brick", "bricks"),
        Good::Clothes => ("set of clothes", "sets of clothes"),
        _ => (good.name(), good.name()),
    }
}

/// Such as "2 coal + 1 plank", or "nothing".
pub fn goods(goods: &Goods) -> String {
    sum(goods.iter().map(|(kind, count)| good(kind, count.into())))
}

/// Such as "3 grain + 1 wool", or "nothing".
pub fn resources(resources: Resources) -> String {
    sum(resources.iter().map(|(resource, count)| format!("{count} {}", resource.name())))
}

/// Such as "3 grain + 1 wool" or "12 resources of any kind".
pub fn recipe(recipe: Recipe) -> String {
    match recipe {
        Recipe::Exactly(needs) => resources(needs),
        Recipe::Any(count) => {
            counted(count.into(), "resource of any kind", "resources of any kind")
        }
    }
}

/// A chance as a whole percentage, which says 0 or 100 only of a certainty.
pub fn percent(chance: f64) -> String {
    const ROUNDING_ERROR: f64 = 1e-9;
    match (chance * 100.0).round() {
        0.0 if chance > ROUNDING_ERROR => "<1%".into(),
        100.0 if chance < 1.0 - ROUNDING_ERROR => ">99%".into(),
        whole => format!("{}%", whole.abs()),
    }
}

/// What so many runs of a chain take.
pub(crate) fn chain_inputs(producer: Producer, runs: u8) -> String {
    sum(producer.chain().iter().map(|&input| match input {
        Input::Hand(resource) => resources(Resources::of(resource, runs)),
        Input::Stock(kind) => good(kind, runs.into()),
    }))
}

/// Such as "2 wood buildings + 1 clay building".
pub(crate) fn buildings(colours: Resources) -> String {
    sum(colours.iter().map(|(colour, count)| match (colour.name(), count) {
        (colour, 1) => format!("1 {colour} building"),
        (colour, _) => format!("{count} {colour} buildings"),
    }))
}

fn counted(count: u32, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

fn sum(terms: impl Iterator<Item = String>) -> String {
    let terms: Vec<_> = terms.collect();
    if terms.is_empty() { "nothing".into() } else { terms.join(" + ") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_one_of_a_thing_is_singular() {
        assert_eq!([0, 1, 2].map(coins), ["0 coins", "1 coin", "2 coins"]);
        assert_eq!([1, 2].map(|count| good(Good::Planks, count)), ["1 plank", "2 planks"]);
        assert_eq!([1, 2].map(|count| good(Good::Iron, count)), ["1 iron", "2 iron"]);
        assert_eq!(recipe(Recipe::Any(1)), "1 resource of any kind");
    }

    #[test]
    fn only_a_certainty_reads_as_one() {
        let shown = [0.0, 0.001, 0.504, 0.999, 1.0].map(percent);
        assert_eq!(shown, ["0%", "<1%", "50%", ">99%", "100%"]);
    }

    #[test]
    fn an_empty_sum_is_still_a_word() {
        assert_eq!(resources(Resources::NONE), "nothing");
        assert_eq!(goods(&Goods::default()), "nothing");
    }
}
