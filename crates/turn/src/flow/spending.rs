//! Which hand cards a plan puts at the resolver's disposal.

use omg_model::{Blueprint, Good, Input, Position, Recipe, Resource, Resources, Workplace};

/// No sunset makes the resolver spend more of any resource than this.
pub(super) fn most_spent(position: &Position) -> Resources {
    let (market, mut most) = (position.own_market(), Resources::NONE);
    for building in &position.buildings {
        let Blueprint::Producer(_, recipe) = building.blueprint else { continue };
        if let Some(staff) = building.staff {
            let shortfall = recipe.missing(market);
            let cards = shortfall.total().saturating_sub(staff.slack()) as u8;
            let any_kind = Resources::new([cards; Resource::ALL.len()]);
            most += match shortfall {
                Recipe::Exactly(needs) => needs.overlap(any_kind),
                Recipe::Any(_) => any_kind,
            };
        }
        for input in chain(position, building) {
            if let Input::Hand(resource) = *input {
                most += Resources::of(resource, most_runs(position, building));
            }
        }
    }
    most.overlap(position.hand)
}

/// The inputs of a building's chain, or none if it cannot run this round.
fn chain(position: &Position, building: &Workplace) -> &'static [Input] {
    let may_run = building.chain && (building.staff.is_some() || position.final_round);
    building.blueprint.producer().filter(|_| may_run).map_or(&[], |producer| producer.chain())
}

fn most_runs(position: &Position, building: &Workplace) -> u8 {
    let most = |input: &Input| match *input {
        Input::Hand(resource) => position.hand[resource],
        Input::Stock(good) => most_held(position, good),
    };
    chain(position, building).iter().map(most).min().unwrap_or(0)
}

fn most_held(position: &Position, good: Good) -> u8 {
    let makes_it = |b: &&Workplace| b.blueprint.producer().is_some_and(|p| p.good() == good);
    let heap = |building: &Workplace| {
        let inputs = chain(position, building).len() as u8;
        let chained = most_runs(position, building).saturating_mul(inputs);
        let started = building.staff.map_or(0, |staff| staff.output());
        building.goods.saturating_add(started).saturating_add(chained)
    };
    position.buildings.iter().filter(makes_it).map(heap).fold(0, u8::saturating_add)
}
