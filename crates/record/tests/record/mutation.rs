//! Whatever happens to a record, the loader neither panics nor hangs.

use std::sync::LazyLock;

use omg_model::{Command, Setup};
use omg_record::Record;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::fixtures::{FIXTURES, path};
use crate::played::resealed;

/// The fixtures, which between them hold every kind of decision.
static GAMES: LazyLock<[(String, Setup, Vec<Command>); FIXTURES.len()]> = LazyLock::new(|| {
    FIXTURES.map(|(name, ..)| {
        let text = std::fs::read_to_string(path(name)).unwrap().replace('\r', "");
        let record = Record::parse(text.as_bytes()).unwrap();
        (text, record.setup().clone(), record.decisions().to_vec())
    })
});

/// Where the runs of letters or digits are in `text`: its keys, names and numbers.
fn tokens(text: &str, is_part: fn(&u8) -> bool) -> Vec<std::ops::Range<usize>> {
    let mut end = 0;
    let runs = text.as_bytes().chunk_by(|a, b| is_part(a) == is_part(b)).filter_map(|run| {
        end += run.len();
        is_part(&run[0]).then_some(end - run.len()..end)
    });
    runs.collect()
}

/// Half of the time the place is among the decisions, which are the smaller part of a record.
fn place(
    text: &str,
    is_part: fn(&u8) -> bool,
    (at, late): (Index, bool),
) -> std::ops::Range<usize> {
    let from = text.find(r#"{"decision""#).filter(|_| late).unwrap_or(0);
    let token = at.get(&tokens(&text[from..], is_part)).clone();
    from + token.start..from + token.end
}

fn number() -> impl Strategy<Value = u64> {
    prop_oneof![0..12_u64, 0..256_u64, select(vec![255, 256, 65_535, u32::MAX.into(), u64::MAX])]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn damaged_bytes_never_make_another_game(
        game in 0..FIXTURES.len(),
        splices in prop::collection::vec((any::<Index>(), 0..200_usize, any::<Vec<u8>>()), 1..4),
    ) {
        let (text, setup, commands) = &GAMES[game];
        let mut bytes = text.clone().into_bytes();
        for (at, lost, gained) in splices {
            let at = at.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + lost), gained);
        }
        if let Ok(record) = Record::parse(&bytes) {
            prop_assert_eq!(record.setup(), setup);
            prop_assert!(commands.starts_with(record.decisions()));
        }
    }

    #[test]
    fn any_changed_bit_is_noticed(game in 0..FIXTURES.len(), at: Index, bit in 0..8_u8) {
        let mut bytes = GAMES[game].0.clone().into_bytes();
        *at.get_mut(&mut bytes) ^= 1 << bit;
        let is_noticed = Record::parse(&bytes).map_or(true, |record| record.is_cut_off());
        prop_assert!(is_noticed);
    }

    /// With its checksums put right, an edit reaches the parser and the rules.
    #[test]
    fn edited_values_give_a_game_or_one_line_of_error(
        game in 0..FIXTURES.len(),
        numbers in prop::collection::vec((any::<(Index, bool)>(), number()), 1..3),
        word in prop::option::weighted(0.3, any::<[(Index, bool); 2]>()),
    ) {
        let mut text = GAMES[game].0.clone();
        for (at, number) in numbers {
            text.replace_range(place(&text, u8::is_ascii_digit, at), &number.to_string());
        }
        if let Some(places) = word {
            let [from, to] = places.map(|at| place(&text, u8::is_ascii_lowercase, at));
            let word = text[from].to_owned();
            text.replace_range(to, &word);
        }
        match Record::parse(resealed(&text).as_bytes()) {
            Ok(record) => prop_assert_eq!(record.decisions().len(), GAMES[game].2.len()),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
