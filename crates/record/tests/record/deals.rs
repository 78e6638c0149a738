//! Two releases must agree on the codes and on the day's deal, so none of these values may change.

use std::sync::Arc;

use chrono::NaiveDate;
use omg_deck::standard_setup;
use omg_model::{BySeat, CardSet, Level, Player, RuleSet, RulesVersion, Seat, Setup};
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

/// With the version of the rules, and the rival.
const FULL_CODES: [(RuleSet, RulesVersion, u64, Option<Level>, &str); 5] = [
    (RuleSet::Digital, RulesVersion::Second, 7, None, "0000-0007-P8V2"),
    (RuleSet::Digital, RulesVersion::Second, 68_719_476_735, Some(Level::Expert), "1ZZZ-ZZZZ-PCNH"),
    (RuleSet::Digital, RulesVersion::Second, u64::MAX, Some(Level::Easy), "0FZZZZ-ZZZZZZ-ZZP935"),
    (RuleSet::Digital, RulesVersion::First, 7, Some(Level::Hard), "0000-0007-P3VH"),
    (RuleSet::Tabletop, RulesVersion::First, 48_151_623_420, Some(Level::Normal), "1CV0-YXQW-22WT"),
];

fn deal_of(setup: &Setup, seat: Seat, rival: Option<Level>) -> Option<Deal> {
    let players = BySeat::from_fn(|_| Player { name: String::new(), computer: rival });
    Deal::of(setup, seat, &players)
}

/// The first hand, and the resources of the first sunrise.
fn opening(deal: Deal) -> String {
    let game = Game::new(&deal.setup());
    let view = game.view(deal.seat);
    let hand = omg_words::name::cards(view.cards.faces(view.own.hand));
    format!("{hand}; {}", omg_words::resources(view.table.market_totals))
}

#[test]
fn the_codes_are_as_released() {
    for (rule_set, rounds, seed, seat, code) in CODES {
        let setup = standard_setup(rule_set, rounds, seed).in_version(RulesVersion::First);
        assert_eq!(deal_of(&setup, seat, None).unwrap().to_string(), code);
        let read: Deal = code.parse().unwrap();
        assert_eq!((read.setup(), read.seat, read.day()), (setup, seat, None));
    }
    let written = FULL_CODES.map(|(rule_set, version, seed, rival, _)| {
        let setup = standard_setup(rule_set, 8, seed).in_version(version);
        let code = deal_of(&setup, Seat::B, rival).unwrap().to_string();
        let read: Deal = code.parse().unwrap();
        assert_eq!((read.setup(), read.seat, read.rival), (setup, Seat::B, rival));
        code
    });
    assert_eq!(written, FULL_CODES.map(|(.., code)| code));
}

#[test]
fn the_days_deal_is_as_released_and_changes_over_on_its_date() {
    let day =
        |month, day| NaiveDate::from_ymd_opt(2026 + i32::from(month < 12), month, day).unwrap();
    let given_out: Deal = "009N5-5QA5V".parse().unwrap();
    assert_eq!(given_out.day(), Some(day(12, 30)));
    assert!(given_out.has_cards_of(Deal::of_day(day(12, 30))));
    let hand = "Brick Manufacturer, Butcher, Cattle Ranch ×2, Market Office, Tailor's Shop ×2;";
    assert!(opening(given_out).starts_with(hand));

    let [last, first] = [day(1, 31), day(2, 1)].map(Deal::of_day);
    let versions = [last, first].map(|deal| deal.setup().rules_version);
    assert_eq!(versions, [RulesVersion::First, RulesVersion::Second]);
    assert_eq!(
        (&*first.to_string(), &*opening(first)),
        (
            "000K-AK3S-MAHN",
            "Glassmaker, Mill, Sawmill, Tailor's Shop, Tannery, Weaving Mill ×2; 4 wood + 1 grain + 1 wool"
        )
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
    assert_eq!(deal_of(&setup, Seat::A, None).unwrap().rounds(), None);
    let cards = Arc::new(CardSet::new(setup.cards.cards().to_vec(), Vec::new()).unwrap());
    assert_eq!(deal_of(&Setup { cards, ..setup }, Seat::A, None), None);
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
        version in proptest::sample::select(&RulesVersion::ALL),
    ) {
        let setup = standard_setup(RuleSet::Digital, rounds, seed).in_version(version);
        let deal = deal_of(&setup, Seat::B, None).unwrap();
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
