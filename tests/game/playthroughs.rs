//! Whole games in words. Saved games rely on the dice, so a change to these snapshots that is not
//! one of wording breaks every game that anybody has saved.

use std::fmt::Write;
use std::sync::Arc;

use omg_deck::{Deck, standard_cards, standard_setup};
use omg_model::{BySeat, CardSet, Dice, RuleSet, Setup, Stream};

use crate::bots::{Match, boxes};

fn log(setup: &Setup) -> String {
    let names = BySeat(["North".into(), "South".into()]);
    let entries = Match::busy(setup).finish().take_report().entries;
    let lines: Vec<_> = entries.iter().filter_map(|e| omg_words::log_line(e, &names)).collect();
    lines.join("\n")
}

#[test]
fn a_digital_game() {
    let mut setup = boxes::standard(RuleSet::Digital, 7);
    setup.rounds = 5;
    insta::assert_snapshot!(log(&setup));
}

#[test]
fn a_tabletop_game() {
    insta::assert_snapshot!(log(&boxes::cheap(RuleSet::Tabletop, 7)));
}

#[test]
fn the_generated_deck() {
    let cards = standard_cards(RuleSet::Digital, 1234).cards().to_vec();
    insta::assert_snapshot!(omg_files::write_card_set(&CardSet::new(cards, Vec::new()).unwrap()));
}

#[test]
fn the_dice_and_the_shuffle() {
    let mut text = String::new();
    for stream in
        [Stream::Generation, Stream::SetUp, Stream::Draws, Stream::Suns, Stream::Assistants]
    {
        let mut dice = Dice::new(1234, stream);
        let mut order = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        dice.shuffle(&mut order);
        writeln!(text, "{stream:?}: {order:?}, then {:#018x}", dice.seed()).unwrap();
    }
    let mut deck = Deck::new(
        &standard_setup(RuleSet::Digital, 8, 1234).in_version(omg_model::RulesVersion::First),
    );
    let opening = deck.open();
    writeln!(text, "First: {:?}\nHands: {:?}", opening.first, opening.hands.0).unwrap();
    let draws = |deck: &mut Deck| {
        std::iter::from_fn(|| Some(deck.draw(omg_deck::Purpose::Good).card?.0)).collect::<Vec<_>>()
    };
    writeln!(text, "Draws: {:?}", draws(&mut deck)).unwrap();
    deck.discard(opening.hands.0[0] | opening.hands.0[1]);
    writeln!(text, "Recycled: {:?}", draws(&mut deck)).unwrap();
    insta::assert_snapshot!(text);
}

#[test]
fn an_exported_set_deals_identical_games() {
    for rule_set in boxes::BOTH {
        for seed in 0..10 {
            let setup = standard_setup(rule_set, 8, seed);
            let csv = omg_files::write_card_set(&setup.cards);
            let cards = omg_files::parse_card_set(csv.as_bytes(), rule_set).unwrap();
            let loaded = Setup::new(rule_set, 8, seed, Arc::new(cards));
            let [own, loaded] = [setup, loaded].map(|s| Match::busy(&s).finish().take_report());
            assert!(own == loaded, "{rule_set:?} {seed}");
        }
    }
}
