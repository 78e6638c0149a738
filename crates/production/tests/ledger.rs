//! Lines of production that a player or a record gives, rather than the search.

use omg_model::Producer::{self, *};
use omg_model::Resource::*;
use omg_model::{
    Blueprint, Gives, Good, Idle, Input, Position, Recipe, Refusal, Resources, Spot, Staff, Step,
    Work, Workplace,
};
use omg_production::account;

const NONE: Resources = Resources::NONE;
const WOOL: Resources = Resources::of(Wool, 1);

/// The market has one wool, and the hand has one wool and two grain.
fn position(buildings: &[(Producer, u8, Option<Staff>)]) -> Position {
    let mut position = Position::new(WOOL, Resources::from_iter([Wool, Grain, Grain]));
    position.buildings.extend(buildings.iter().map(|&(producer, wool, staff)| Workplace {
        blueprint: Blueprint::Producer(producer, Recipe::Exactly(Resources::of(Wool, wool))),
        goods: 0,
        staff,
        chain: true,
    }));
    position
}

fn two_mills() -> Position {
    position(&[(Mill, 1, Some(Staff::Efficient)), (Mill, 1, Some(Staff::Assistant))])
}

fn start(spot: u8, hand: Resources) -> Step {
    Step::Start { spot: Spot(spot), hand }
}

fn chain(spot: u8, runs: u8) -> Step {
    Step::Chain { spot: Spot(spot), runs }
}

fn refusal(position: &Position, steps: &[Step]) -> Option<Refusal> {
    account(position, steps).err()
}

#[test]
fn a_start_takes_exactly_the_cards_that_are_missing() {
    let needing = |wool, staff| position(&[(Mill, wool, Some(staff))]);
    let efficient = needing(2, Staff::Efficient);
    let sloppy = needing(2, Staff::Sloppy);
    let missing = Recipe::Exactly(WOOL);

    assert_eq!(refusal(&efficient, &[start(0, WOOL)]), None);
    assert_eq!(refusal(&efficient, &[start(0, NONE)]), Some(Refusal::CannotStart { missing }));
    assert_eq!(refusal(&efficient, &[start(0, WOOL + WOOL)]), Some(Refusal::NotInHand));
    assert_eq!(refusal(&sloppy, &[start(0, NONE)]), None);
    assert_eq!(refusal(&sloppy, &[start(0, WOOL)]), Some(Refusal::NeedlessCards));
}

#[test]
fn only_a_staffed_production_building_starts_and_only_once() {
    let mut site = position(&[(Mill, 1, Some(Staff::Efficient)), (Mill, 1, None), (Mill, 1, None)]);
    site.buildings[2].blueprint = Blueprint::Office(Gives::Draw);

    let after_the_first = |spot| refusal(&site, &[start(0, NONE), start(spot, NONE)]);
    assert_eq!(after_the_first(0), Some(Refusal::AlreadyWorked));
    assert_eq!(after_the_first(1), Some(Refusal::Unstaffed));
    assert_eq!(after_the_first(2), Some(Refusal::OfficeHoldsNobody));
    assert_eq!(after_the_first(3), Some(Refusal::NoSuchBuilding));
}

#[test]
fn a_chain_needs_a_start_an_order_and_its_inputs() {
    let mut site = two_mills();
    let started = |site: &Position, runs| refusal(site, &[start(0, NONE), chain(0, runs)]);

    assert_eq!(started(&site, 2), None);
    assert_eq!(started(&site, 3), Some(Refusal::ChainLacks { input: Input::Hand(Grain) }));
    assert_eq!(started(&site, 0), Some(Refusal::NoChain));
    assert_eq!(refusal(&site, &[chain(0, 1)]), Some(Refusal::ChainBeforeStart));
    site.buildings[0].chain = false;
    assert_eq!(started(&site, 1), Some(Refusal::ChainOff));

    let alone = |producer| position(&[(producer, 1, Some(Staff::Efficient))]);
    assert_eq!(started(&alone(Glassmaker), 1), Some(Refusal::NoChain));
    let input = Input::Stock(Good::Cattle);
    assert_eq!(started(&alone(Butcher), 1), Some(Refusal::ChainLacks { input }));
}

#[test]
fn where_a_chain_follows_its_start_a_building_works_in_one_go() {
    for (steps, why) in [
        ([start(0, NONE), start(1, NONE), chain(0, 1)], Refusal::ChainTooLate),
        ([start(0, NONE), chain(0, 1), chain(0, 1)], Refusal::AlreadyWorked),
        ([start(1, NONE), chain(0, 1), start(0, NONE)], Refusal::AlreadyWorked),
    ] {
        let mut site = two_mills();
        site.final_round = true;
        assert_eq!(refusal(&site, &steps), None);
        site.chain_follows_start = true;
        assert_eq!(refusal(&site, &steps), Some(why));
    }
}

#[test]
fn the_second_good_is_the_first_to_go_when_cards_run_short() {
    let made = |supply| {
        let mut site = two_mills();
        site.supply = supply;
        let account = account(&site, &[start(0, NONE), start(1, NONE)])?;
        Ok(account.work.iter().map(Work::made).collect())
    };
    assert_eq!([3, 2, 1].map(made), [Ok(vec![2, 1]), Ok(vec![1, 1]), Err(Refusal::NoCardsLeft)]);
}

#[test]
fn each_staffed_building_that_is_idle_says_why() {
    let reasons = |supply| {
        let mut site = position(&[
            (Mill, 1, Some(Staff::Efficient)),
            (Sawmill, 2, Some(Staff::Assistant)),
            (Bakery, 2, Some(Staff::Sloppy)),
            (Tannery, 1, None),
        ]);
        site.supply = supply;
        let idle = |work: &Work| match *work {
            Work::Idle { producer, why, .. } => Some((producer, why)),
            _ => None,
        };
        account(&site, &[start(0, NONE)]).unwrap().work.iter().filter_map(idle).collect::<Vec<_>>()
    };
    let short = (Sawmill, Idle::Short(Recipe::Exactly(WOOL)));
    assert_eq!(reasons(3), [short, (Bakery, Idle::Passed)]);
    assert_eq!(reasons(2), [short, (Bakery, Idle::NoCards)]);
}

#[test]
fn the_account_opens_with_the_coins_already_held() {
    let mut site = two_mills();
    site.buildings[1].goods = 3;
    let account = account(&site, &[start(0, NONE)]).unwrap();
    assert_eq!((account.coins_before, account.coins_after), (6, 10));
}
