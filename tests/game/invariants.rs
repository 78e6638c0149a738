//! Random games under both rule sets, audited after every command, legal or not.

mod audit;
mod referee;

use std::collections::BTreeSet;

use omg_model::{Command, Dice, Event, Idle, Outcome, Refusal, Setup, Stream, Work};
use omg_turn::{Game, Report};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use self::referee::Referee;
use crate::bots::boxes::{self, BOTH, Dealer};
use crate::bots::nonsense::Nonsense;
use crate::bots::{Match, Style, mover};

const BOXES: [Dealer; 4] = [boxes::standard, boxes::cheap, boxes::thin, boxes::timber];
const PAIRINGS: [[Style; 2]; 5] = [
    [Style::Busy; 2],
    [Style::Busy; 2],
    [Style::Busy, Style::Hoarder],
    [Style::Hoarder; 2],
    [Style::Miser; 2],
];

/// Plays a game with nonsense before every command, and returns its reports.
fn audited(setup: &Setup, styles: [Style; 2]) -> Vec<Report> {
    let mut bout = Match::new(setup, styles);
    let mut dice = Dice::new(setup.seed, Stream::Redeal);
    let mut referee = Referee::default();
    let mut reports = Vec::new();
    loop {
        let report = bout.game.take_report();
        report.entries.iter().for_each(|entry| referee.watch(entry));
        reports.push(report);
        audit::game(&bout.game);
        audit::game(&Game::redeal(&mover(&bout.game), dice.seed()));

        let Some(command) = bout.choose() else { return reports };
        let stale = Command { decision: command.decision.wrapping_sub(1), ..command.clone() };
        let usurped = Command { seat: command.seat.other(), ..command.clone() };
        assert_eq!(bout.game.play(&stale), Err(Refusal::Stale));
        assert_eq!(bout.game.play(&usurped), Err(Refusal::NotYourTurn));

        let before = mover(&bout.game).snapshot();
        let action = Nonsense { dice: &mut dice, view: before.view() }.action();
        // Nonsense that happens to be legal would stop a hoarder from hoarding.
        if styles[command.seat.index()] == Style::Hoarder
            || bout.game.play(&Command { action, ..command.clone() }).is_err()
        {
            let was = before.view();
            let is = mover(&bout.game);
            assert_eq!((was.table, was.own), (is.table, is.own), "a refusal changed the game");
            bout.play(&command);
        }
    }
}

/// A game that never saw the refused commands must be the same game, dice and all.
fn assert_replays(setup: &Setup, reports: &[Report]) {
    let mut replay = Game::for_replay(setup);
    for report in reports {
        for decision in &report.decisions {
            assert_eq!(replay.replay(&decision.command), Ok(()));
        }
        assert!(replay.take_report() == *report, "the replay differs");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 16,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_invariants_hold_after_every_command(
        seed: u64,
        rounds in Setup::ROUNDS,
        rule_set in select(&BOTH),
        dealer in select(&BOXES),
        styles in select(&PAIRINGS),
    ) {
        let setup = Setup::new(rule_set, rounds, seed, dealer(rule_set, seed).cards);
        assert_replays(&setup, &audited(&setup, styles));
    }
}

/// The rarer things that can happen.
fn rarity(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::Reshuffled { .. } => "reshuffle",
        Event::Discarded { .. } => "halved hand",
        Event::Drew { cards, owed, .. } if cards < owed => "short deal",
        Event::MarketClosedEarly(_) => "closed market",
        Event::Worked { work: Work::Idle { why: Idle::NoCards, .. }, .. } => "no card for a good",
        Event::Worked { work: Work::Chained { .. }, .. } => "chain",
        Event::FeePaid { .. } => "move",
        Event::Purchased { outcome: Outcome::Hired { .. }, .. } => "hire",
        Event::Purchased { outcome: Outcome::NotBuilt, .. } => "failed build",
        Event::EndTriggered { .. } => "eighth building",
        _ => return None,
    })
}

#[test]
fn the_audited_games_reach_every_rare_event() {
    for rule_set in BOTH {
        let mut seen = BTreeSet::new();
        for seed in 0..200 {
            let dealer = BOXES[seed as usize % BOXES.len()];
            let reports =
                audited(&dealer(rule_set, seed), PAIRINGS[seed as usize % PAIRINGS.len()]);
            let entries = reports.iter().flat_map(|report| &report.entries);
            seen.extend(entries.filter_map(|entry| rarity(&entry.event)));
        }
        assert_eq!(seen.len(), 10, "{rule_set:?} saw only {seen:?}");
    }
}

#[test]
fn hoarders_empty_both_piles_of_the_real_deck() {
    for rule_set in BOTH {
        let games =
            (0..5).map(|seed| audited(&boxes::standard(rule_set, seed), [Style::Hoarder; 2]));
        let mut entries = games.flatten().flat_map(|report| report.entries);
        assert!(entries.any(|e| e.event == Event::PilesRanLow && e.table.piles.total() == 0));
    }
}
