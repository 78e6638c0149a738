//! Two releases must agree on the codes and on the day's deal, so none of these values may change.

use std::sync::Arc;

use chrono::NaiveDate;
use omg_deck::standard_setup;
use omg_model::{CardSet, RuleSet, Seat, Setup};
use omg_record::{CodeError, Deal};
use omg_turn::Game;
use proptest::prelude::*;

const CODES: [(RuleSet, u8, u64, Seat, &str); 6] = [
    (RuleSet::Digital, 8, 0, Seat::A, "00000-00AZ0"),
    (RuleSet::Digital, 4, 7, Seat::A, "00000-03JN8"),
    (RuleSet::Digital, 10, 68_719_476_735, Seat::B, "ZZZZZ-ZZZRE"),
    (RuleSet::Tabletop, 8, 48_151_623_420, Seat::B, "PDGFE-VY15F"),
    (RuleSet::Digital, 8, 68_719_476_736, Seat::A, "0000-0100-0000-0AQD"),
    (RuleSet::Tabletop, 8, 18_446_744_073_709_551_615, Seat::B, "7ZZZ-ZZZZ-ZZZZ-ZHNZ"),
];

#[test]
fn the_codes_are_as_released() {
    for (rule_set, rounds, seed, seat, code) in CODES {
        let setup = standard_setup(rule_set, rounds, seed);
        assert_eq!(Deal::of(&setup, seat).unwrap().to_string(), code);
        let read: Deal = code.parse().unwrap();
        assert_eq!((read.setup(), read.seat, read.day()), (setup, seat, None));
    }
}

#[test]
fn the_days_deal_is_as_released() {
    let day = NaiveDate::from_ymd_opt(2026, 12, 30).unwrap();
    let deal = Deal::of_day(day);
    assert_eq!((&*deal.to_string(), deal.day()), ("009N5-5QA5V", Some(day)));
    let game = Game::new(&deal.setup());
    let view = game.view(deal.seat);
    assert_eq!(
        omg_words::name::cards(view.cards.faces(view.own.hand)),
        "Brick Manufacturer, Butcher, Cattle Ranch ×2, Market Office, Tailor's Shop ×2"
    );
}

#[test]
fn a_code_is_read_as_people_type_say_and_paste_it() {
    let code = "009N5-5QA5V";
    for text in [
        code.to_lowercase(),
        code.replace('-', ""),
        format!(" {}\n", code.replace('-', " – ")),
        code.replace('0', "O").replace('1', "l"),
        format!("Oh My Goods! deal of 2026-12-30: 21 VP (expert: 27). Code {code}."),
    ] {
        assert_eq!(text.parse::<Deal>().unwrap().to_string(), code, "{text}");
    }
}

#[test]
fn a_bad_code_is_told_why() {
    let fault = |text: &str| text.parse::<Deal>().unwrap_err();
    assert_eq!([fault(""), fault("ABCDE-FGH")], [CodeError::Length(0), CodeError::Length(8)]);
    assert_eq!([fault("ABCDE-FGHJu"), fault("ABCDE-FGHJÄ")], ['U', 'Ä'].map(CodeError::Letter));
    assert_eq!([fault("00000-00000"), fault("Try ZZZZ-ZZZZ-ZZZZ-ZZZZ")], [CodeError::Slip; 2]);
}

#[test]
fn only_the_standard_cards_have_a_code_and_the_tabletop_rules_have_no_rounds() {
    let setup = standard_setup(RuleSet::Tabletop, 5, 1);
    assert_eq!(Deal::of(&setup, Seat::A).unwrap().rounds(), None);
    let cards = Arc::new(CardSet::new(setup.cards.cards().to_vec(), Vec::new()).unwrap());
    assert_eq!(Deal::of(&Setup { cards, ..setup }, Seat::A), None);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn one_wrong_sign_and_two_that_change_places_are_always_noticed(
        seed in prop_oneof![0..Deal::SEEDS, any::<u64>()],
        rounds in Setup::ROUNDS,
    ) {
        let deal = Deal::of(&standard_setup(RuleSet::Digital, rounds, seed), Seat::B).unwrap();
        prop_assert_eq!(deal.to_string().parse(), Ok(deal));
        let signs = deal.to_string().replace('-', "").into_bytes();
        for place in 0..signs.len() {
            let mut swapped = signs.clone();
            swapped.swap(place, place.saturating_sub(1));
            let wrong = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ"
                .map(|sign| [&signs[..place], &[sign], &signs[place + 1..]].concat());
            for slip in wrong.into_iter().chain([swapped]).filter(|slip| *slip != signs) {
                let read = String::from_utf8(slip).unwrap().parse::<Deal>();
                prop_assert_eq!(read, Err(CodeError::Slip));
            }
        }
    }
}
