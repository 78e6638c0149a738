//! No game has a second worker, but a written position may.

use omg_model::Producer::{self, *};
use omg_model::Resource::*;
use omg_model::{Blueprint, Position, Recipe, Resources, Staff, Workplace};
use omg_production::resolve;

fn staffed(producer: Producer, needs: Resources, staff: Staff) -> Workplace {
    let blueprint = Blueprint::Producer(producer, Recipe::Exactly(needs));
    Workplace { blueprint, goods: 0, staff: Some(staff), chain: true }
}

#[test]
fn sloppy_workers_both_spare_the_cards_that_a_chain_can_use() {
    let needs = Resources::from_iter([Wood, Grain]);
    for producer in [Mill, Sawmill] {
        let mut position = Position::new(Resources::NONE, needs + needs);
        position.buildings.extend([staffed(producer, needs, Staff::Sloppy); 2]);
        assert_eq!(resolve(&position).account.goods[producer.good()], 4, "{producer:?}");
    }
}

#[test]
fn efficient_workers_cannot_both_count_on_the_last_card() {
    let wool = Resources::of(Wool, 1);
    let mut position = Position::new(wool, Resources::NONE);
    position.supply = 3;
    position.buildings.extend([Mill, Tannery].map(|kind| staffed(kind, wool, Staff::Efficient)));
    // Two leather, rather than two flour and one leather.
    assert!(resolve(&position).account.coins_after >= 2 * u32::from(Tannery.good().value()));
}
