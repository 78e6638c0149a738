//! Amounts as text, such as "2 coins", for filling the placeholders of sentences.

use omg_model::{Good, Goods, Input, Producer, Recipe, Resources};

use crate::{name, tr};

/// Such as "1 coin".
pub fn coins(count: u32) -> String {
    tr!("{n} coin" | "{n} coins" % count)
}

/// Such as "2 cards".
pub fn cards(count: u32) -> String {
    tr!("{n} card" | "{n} cards" % count)
}

/// Such as "1 plank" or "3 iron".
pub fn good(good: Good, count: u32) -> String {
    match good {
        Good::Coal => tr!("{n} coal" | "{n} coal" % count),
        Good::Planks => tr!("{n} plank" | "{n} planks" % count),
        Good::Iron => tr!("{n} iron" | "{n} iron" % count),
        Good::Barrel => tr!("{n} barrel" | "{n} barrels" % count),
        Good::Tools => tr!("{n} tool" | "{n} tools" % count),
        Good::Glass => tr!("{n} glass" | "{n} glass" % count),
        Good::Windows => tr!("{n} window" | "{n} windows" % count),
        Good::Flour => tr!("{n} flour" | "{n} flour" % count),
        Good::Bread => tr!("{n} bread" | "{n} bread" % count),
        Good::Shoes => tr!("{n} pair of shoes" | "{n} pairs of shoes" % count),
        Good::Foodstuff => tr!("{n} foodstuff" | "{n} foodstuffs" % count),
        Good::Brick => tr!("{n} brick" | "{n} bricks" % count),
        Good::Cattle => tr!("{n} cattle" | "{n} cattle" % count),
        Good::Leather => tr!("{n} leather" | "{n} leather" % count),
        Good::Fabric => tr!("{n} fabric" | "{n} fabric" % count),
        Good::Clothes => tr!("{n} set of clothes" | "{n} sets of clothes" % count),
        Good::Meat => tr!("{n} meat" | "{n} meat" % count),
    }
}

/// Such as "2 coal + 1 plank", or "nothing".
pub fn goods(goods: &Goods) -> String {
    sum(goods.iter().map(|(kind, count)| good(kind, count.into())))
}

/// Such as "3 grain + 1 wool", or "nothing".
pub fn resources(resources: Resources) -> String {
    sum(resources.iter().map(|(resource, count)| {
        tr!("{count} {resource}", count, resource = name::resource(resource))
    }))
}

/// Such as "3 grain + 1 wool" or "12 resources of any kind".
pub fn recipe(recipe: Recipe) -> String {
    match recipe {
        Recipe::Exactly(needs) => resources(needs),
        Recipe::Any(count) => tr!("{n} resource of any kind" | "{n} resources of any kind" % count),
    }
}

/// A chance as a whole percentage. Only a certainty is shown as 0% or 100%.
pub fn percent(chance: f64) -> String {
    const ROUNDING_ERROR: f64 = 1e-9;
    match (chance * 100.0).round() {
        0.0 if chance > ROUNDING_ERROR => tr!("<{}%", 1),
        100.0 if chance < 1.0 - ROUNDING_ERROR => tr!(">{}%", 99),
        whole => tr!("{}%", whole.abs()),
    }
}

/// A number with one decimal place, using the current language's decimal mark.
pub fn decimal(number: impl Into<f64>) -> String {
    format!("{:.1}", number.into()).replace('.', &tr!("decimal mark" => "."))
}

/// The inputs that `runs` runs of a chain take.
pub fn chain_inputs(producer: Producer, runs: u8) -> String {
    sum(producer.chain().iter().map(|&input| match input {
        Input::Hand(resource) => resources(Resources::of(resource, runs)),
        Input::Stock(kind) => good(kind, runs.into()),
    }))
}

/// Such as "2 wood buildings + 1 clay building".
pub fn buildings(colours: Resources) -> String {
    sum(colours.iter().map(|(colour, count)| {
        let colour = name::resource(colour);
        tr!("{n} {colour} building" | "{n} {colour} buildings" % count, colour)
    }))
}

fn sum(terms: impl Iterator<Item = String>) -> String {
    let terms: Vec<_> = terms.collect();
    if terms.is_empty() { tr!("nothing") } else { terms.join(" + ") }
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
