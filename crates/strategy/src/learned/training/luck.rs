//! Measures how lucky a round's cards were. The fitting subtracts this luck from its targets, to
//! make them less noisy.

use omg_model::{Blueprint, Card, Input, Resource, Resources, Rules, View};

/// The mean size of a sunrise.
const SUNRISE: f32 =
    Rules::HALF_SUNS_PER_HALF_MARKET as f32 * Rules::SUN_ODDS.1 as f32 / Rules::SUN_ODDS.0 as f32;

/// The number of measures of luck. Each measure is 0 on average, so it explains only noise.
pub(super) const LUCKS: usize = 4;

/// Measures the sunrise's size, how well the sunrise suits the buildings, and how well the new hand
/// cards suit the chains and the player's coins.
pub(super) fn luck(view: &View) -> [f32; LUCKS] {
    let table = view.table;
    let site = view.site();
    let pile = view.unseen()
        | view.own.new_cards
        | table.market.iter().map(|shown| shown.card.id).collect();
    let mean = |measure: &dyn Fn(&Card) -> f32| {
        view.cards.faces(pile).map(measure).sum::<f32>() / pile.len() as f32
    };
    let recipes = || {
        site.buildings().iter().skip(1).filter_map(|building| match building.card.blueprint {
            Blueprint::Producer(producer, recipe) => {
                Some((producer, recipe, building.assistant.is_some()))
            }
            Blueprint::Office(_) => None,
        })
    };
    let need = Resource::ALL.map(|resource| {
        let each = recipes().map(|(_, recipe, assisted)| {
            f32::from(recipe.served_by(Resources::of(resource, 4)).total())
                * if assisted { 0.2 } else { 0.1 }
        });
        each.sum::<f32>()
    });
    let fodder = Resource::ALL.map(|resource| {
        let takers =
            recipes().filter(|(producer, ..)| producer.chain().contains(&Input::Hand(resource)));
        takers.map(|(producer, ..)| f32::from(producer.chain_gain()) / 3.0).fold(0.0, f32::max)
    });
    let by = |table: [f32; 5]| {
        move |card: &Card| card.resource().map_or(0.0, |resource| table[resource as usize])
    };
    let links = |card: &Card| {
        f32::from(card.producer().is_some_and(|kind| {
            !site.has(kind)
                && (site.chain_goods().contains(kind.good())
                    || recipes().any(|(own, ..)| kind.chain_goods().contains(own.good())))
        }))
    };
    let surplus = |cards: &mut dyn Iterator<Item = &Card>, measure: &dyn Fn(&Card) -> f32| {
        let usual = mean(measure);
        cards.map(|card| measure(card) - usual).sum::<f32>()
    };
    [
        table.market.len() as f32 - SUNRISE,
        surplus(&mut table.market.iter().map(|shown| &shown.card), &by(need)),
        surplus(&mut view.cards.faces(view.own.new_cards), &by(fodder)),
        surplus(&mut view.cards.faces(view.own.new_cards), &links),
    ]
}
