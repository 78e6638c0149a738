//! Dealing by key: one seed gives different players the same cards, and every draw is still fair.

use omg_deck::standard_setup;
use omg_model::{CardId, Cards, Event, Level, Resource, Row, RuleSet, RulesVersion, Seat, Setup};
use omg_strategy::{Cancel, decide};
use omg_turn::Game;

use crate::bots::{Match, Style, boxes};

const ROUNDS: u8 = 8;

/// The resources of each round's market, in order.
fn markets(setup: &Setup, level: Level) -> Vec<Vec<Option<Resource>>> {
    let mut game = Game::logged(setup);
    while let Some(prompt) = game.prompt() {
        let action = decide(level, &game.view(prompt.seat), setup.seed, &Cancel::default());
        game.play(&prompt.answer(action.expect("it is their turn"))).expect("it is legal");
    }
    let mut markets = vec![Vec::new(); ROUNDS.into()];
    for entry in game.take_report().entries {
        if let Event::Revealed(shown) = entry.event {
            markets[usize::from(entry.table.round) - 1].push(shown.card.resource());
        }
    }
    markets
}

/// In each round, the percentage of the market's places that hold the same resource for two
/// `easy` players as for two `normal` ones.
fn agreement(version: RulesVersion) -> [usize; ROUNDS as usize] {
    let mut counts = [(0, 0); ROUNDS as usize];
    for seed in 0..300 {
        let setup = standard_setup(RuleSet::Digital, ROUNDS, seed).in_version(version);
        let [one, other] = [Level::Easy, Level::Normal].map(|level| markets(&setup, level));
        for ((same, all), (one, other)) in counts.iter_mut().zip(one.iter().zip(&other)) {
            *same += one.iter().zip(other).filter(|(one, other)| one == other).count();
            *all += one.len().min(other.len());
        }
    }
    counts.map(|(same, all)| 100 * same / all)
}

#[test]
fn different_players_meet_much_the_same_markets() {
    assert_eq!(agreement(RulesVersion::First), [100, 61, 42, 37, 33, 24, 25, 24]);
    assert_eq!(agreement(RulesVersion::Second), [100, 100, 100, 98, 89, 85, 83, 75]);
}

/// Where a card stands among some, from 0 to 1. The `jitter` spreads it evenly over its share.
fn rank(card: CardId, among: Cards, jitter: f64) -> f64 {
    let place = among.iter().position(|it| it == card).expect("no card that was seen is drawn");
    (place as f64 + jitter) / among.len() as f64
}

/// For each sunset with no reshuffle in it, the ranks of its first two cards among those that
/// neither player has seen.
fn sunset_ranks(setup: &Setup, styles: [Style; 2], ranks: &mut Vec<[f64; 2]>) {
    let mut bout = Match::new(setup, styles);
    let mut dice = omg_model::Dice::new(setup.seed, omg_model::Stream::Redeal);
    loop {
        let [own, rivals] = Seat::ALL.map(|seat| bout.game.view(seat).unseen());
        let unseen = own & rivals;
        let pile = bout.game.table().piles.draw;
        bout.game.take_report();
        if bout.step().is_none() {
            return;
        }
        let entries = bout.game.take_report().entries;
        let mut sunset = entries.iter().filter_map(|entry| match entry.event {
            Event::Revealed(shown) if shown.row == Row::Sunset => Some(shown.card.id),
            _ => None,
        });
        if let Some((first, second)) = sunset.next().zip(sunset.next()).filter(|_| pile >= 2) {
            let mut jitter = || dice.below(1000) as f64 / 1000.0;
            let rest = unseen - Cards::of(first);
            ranks.push([rank(first, unseen, jitter()), rank(second, rest, jitter())]);
        }
    }
}

/// The odds take each unseen card to be as likely as any other, whatever has been turned up before.
#[test]
fn no_view_can_tell_a_later_draw_even_with_the_smallest_deck() {
    /// What chance exceeds one time in a thousand, with 24 degrees of freedom.
    const CRITICAL: f64 = 51.18;
    for dealer in [boxes::standard, boxes::thin] {
        let mut ranks = Vec::new();
        for seed in 0..600 {
            let styles = [Style::Busy, [Style::Busy, Style::Miser][seed as usize % 2]];
            sunset_ranks(&dealer(RuleSet::Digital, seed), styles, &mut ranks);
        }
        let mut counts = [0.0; 25];
        for [first, second] in &ranks {
            counts[5 * (5.0 * first) as usize + (5.0 * second) as usize] += 1.0;
        }
        let expected = ranks.len() as f64 / 25.0;
        let misfit: f64 = counts.iter().map(|count| (count - expected).powi(2) / expected).sum();
        assert!(expected > 40.0 && misfit < CRITICAL, "{misfit} from {counts:?}");
    }
}
