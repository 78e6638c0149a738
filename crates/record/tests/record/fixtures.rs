//! Whole games that every later release must replay to the same result.
//!
//! Never change or regenerate these files: if one fails, so do players' saved games.

use std::fs;
use std::path::{Path, PathBuf};

use omg_model::{Action, Good, Seat, Verdict};
use omg_record::study::{Aids, FixedAids};
use omg_record::{DealId, DealProgress, PersonId, Record, SavedDraft};
use omg_turn::Game;

/// The file, its rounds, each player's VP and coins, and the verdict.
type Fixture = (&'static str, usize, [u32; 2], [u32; 2], Verdict);

pub(crate) const FIXTURES: [Fixture; 5] = [
    ("v1-digital.jsonl", 8, [18, 20], [9, 25], Verdict::Won(Seat::B)),
    ("v1-tabletop.jsonl", 8, [17, 16], [9, 8], Verdict::Won(Seat::A)),
    ("v1-digital-small-deck.jsonl", 8, [16, 13], [8, 6], Verdict::Won(Seat::A)),
    ("v1-tabletop-small-deck.jsonl", 9, [22, 15], [12, 3], Verdict::Won(Seat::A)),
    ("v1-digital-rules-2.jsonl", 8, [22, 17], [20, 5], Verdict::Won(Seat::A)),
];

pub(crate) fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

#[test]
fn each_fixture_replays_to_its_result() {
    for fixture @ (name, ..) in FIXTURES {
        let record = Record::load(&path(name)).unwrap();
        let results = record.results().unwrap();
        let vp = results.standings.0.map(|standing| standing.score.total());
        let coins = results.standings.0.map(|standing| standing.coins);
        assert_eq!((name, results.history.len(), vp, coins, results.verdict), fixture);
    }
}

/// If a game is ever written differently, the format needs a new version number. An older release
/// can then say why it cannot read the file.
#[test]
fn the_same_game_is_still_written_as_the_same_file() {
    for (name, ..) in FIXTURES {
        let record = Record::load(&path(name)).unwrap();
        let mut game = Game::for_replay(record.setup());
        record.decisions().iter().for_each(|command| game.replay(command).unwrap());
        let copy = tempfile::NamedTempFile::new().unwrap().into_temp_path();
        let decisions = game.take_report().decisions;
        Record::write(&copy, record.setup(), record.players(), &decisions).unwrap();
        let [written, original] = [&*copy, &path(name)].map(|f| fs::read_to_string(f).unwrap());
        assert!(written.lines().eq(original.lines()), "{name}");
    }
}

#[test]
fn a_game_with_fixed_aids_and_a_resignation_keeps_them() {
    let record = Record::load(&path("v1-observed.jsonl")).unwrap();
    assert_eq!(
        (record.terms().aids, record.table().resigned),
        (Some(FixedAids::Both(Aids::Advice)), Some(Seat::A))
    );
    assert_eq!(
        (record.table().round, record.results().unwrap().verdict),
        (4, Verdict::Won(Seat::B))
    );
    assert_eq!(record.observed().iter().flatten().filter(|it| it.advice_opened).count(), 1);
}

#[test]
fn a_rematch_keeps_its_mark_and_its_half_made_plan_and_its_place_in_the_list() {
    let (folder, mut library) = crate::played::empty_library();
    for (fixture, place) in [
        ("v1-rematch.jsonl", "games/2026-12-29-120000-01.jsonl"),
        ("v1-unconfirmed.json", "unconfirmed/2026-12-29-120000-01.jsonl.json"),
        ("v1-recent.txt", "recent.txt"),
        ("v1-digital.jsonl", "games/2026-12-30-120000-01.jsonl"),
    ] {
        let place = folder.path().join(place);
        fs::create_dir_all(place.parent().unwrap()).unwrap();
        fs::copy(path(fixture), place).unwrap();
    }
    for file in library.files().unwrap() {
        library.resume(&file.id).unwrap();
    }
    let last_played = library.files().unwrap().remove(0);
    let (record, journal) = library.resume(&last_played.id).unwrap();
    assert!(record.terms().rematch);
    let saved_draft = journal.saved_draft().unwrap();
    assert!(saved_draft.is_due(record.decisions()) && saved_draft.rests);
    assert!(matches!(saved_draft.action, Action::Finalise(plan) if plan.orders.keep.len() == 1));
}

#[test]
fn kept_goods_and_a_half_planned_build_are_read() {
    let record = Record::load(&path("v1-kept-goods.jsonl")).unwrap();
    let keeps_brick = |action: &Action| matches!(action, Action::Finalise(plan) if Vec::from(plan.orders.keep_goods) == [Good::Brick]);
    assert!(record.decisions().iter().any(|command| keeps_brick(&command.action)));

    let json = fs::read(path("v1-unconfirmed-build.json")).unwrap();
    let saved_draft: SavedDraft = serde_json::from_slice(&json).unwrap();
    assert!(keeps_brick(&saved_draft.action) && saved_draft.build.is_some());
}

#[test]
fn a_game_keeps_its_start_and_each_seats_aids() {
    let terms = Record::load(&path("v1-by-seat.jsonl")).unwrap().terms();
    assert_eq!(
        terms.aids.map(|aids| Seat::ALL.map(|it| aids.of(it))),
        Some([Aids::Odds, Aids::None])
    );
    assert_eq!(terms.started.unwrap().date_naive().to_string(), "2026-12-31");
}

#[test]
fn a_game_keeps_who_knew_its_cards_and_what_led_to_a_resignation() {
    let record = Record::load(&path("v1-knew-cards.jsonl")).unwrap();
    assert!(record.terms().shared_seed && record.table().resigned == Some(Seat::A));
    assert_eq!(Seat::ALL.map(|seat| record.knew_cards(seat)), [true, false]);

    let json = fs::read(path("v1-unconfirmed-observed.json")).unwrap();
    let saved_draft: SavedDraft = serde_json::from_slice(&json).unwrap();
    assert!(saved_draft.observed.unwrap().advice_opened);
}

#[test]
fn what_a_person_has_seen_of_a_deal_is_found_under_the_deals_name() {
    let (folder, library) = crate::played::empty_library();
    fs::create_dir(folder.path().join("seen")).unwrap();
    fs::copy(path("v1-seen.json"), folder.path().join("seen/d0412187a2ebd70f7.json")).unwrap();
    let deal = DealId::of(Record::load(&path("v1-knew-cards.jsonl")).unwrap().setup());
    let has_seen =
        |name| library.seen_by(&PersonId::named(name), deal) > DealProgress::FIRST_DECISION;
    assert_eq!(["Ada", "Bo"].map(has_seen), [true, false]);
}
