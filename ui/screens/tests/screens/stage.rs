//! Who turns the sunset's cards, and whose turn it is in production.

use omg_screens::beat::PlaceKind;
use omg_screens::stage::Act;

use crate::prelude::*;

const TURN_CARD: Message = Message::Banner(banner::Message::TurnCard);

/// Two people, who have just asked for this round's sunset.
fn at_sunset(players: &mut Players) {
    players.play_until(|views| views.banner.proceed_label == "Reveal the sunset");
    players.send(PRESS_BANNER);
}

/// Each frame from here to the summary.
fn film(players: &mut Players) -> Vec<Views> {
    let mut frames = vec![players.see()];
    while frames.last().unwrap().sheets.top != SheetKind::Summary {
        players.send(NEXT_BEAT);
        frames.push(players.see());
    }
    frames
}

#[test]
fn a_tap_turns_the_waiting_card_and_the_sunrise_stays_in_view() {
    let (_folder, mut players) = started(RuleSet::Digital, |_| {});
    let sunrise = {
        players.play_until(|views| views.banner.proceed_label == "Hand over");
        players.see().market.sunrise
    };
    at_sunset(&mut players);
    players.send(NEXT_BEAT);
    for turned in 1.. {
        let waiting = players.see();
        assert!(!waiting.beat.turning_market && waiting.market.sunset.len() == turned - 1);
        players.send(TURN_CARD);
        let views = players.see();
        assert!(views.beat.turning_market && views.market.sunset.len() == turned);
        assert_eq!((views.stage.act, &views.market.sunrise), (Act::Sunset, &sunrise));
        // The card lands and is counted, and then the next one waits.
        while players.see().market.totals == waiting.market.totals {
            players.send(NEXT_BEAT);
        }
        players.send(NEXT_BEAT);
        if players.see().stage.act == Act::Production {
            return assert!(turned >= 2);
        }
    }
}

#[test]
fn the_players_take_turns_and_every_card_on_the_stage_has_room() {
    let (_folder, mut players) = started(RuleSet::Digital, |it| it.rounds = 6);
    let mut longest = 0;
    for _ in 1..=6 {
        at_sunset(&mut players);
        let frames = film(&mut players);
        let production = frames.iter().filter(|it| it.stage.act == Act::Production);
        let mut turns = Vec::from_iter(production.map(|Views { stage, beat, .. }| {
            let seat = usize::from(stage.wings[1].is_at_work);
            assert!(stage.wings[seat].is_at_work && !stage.wings[1 - seat].is_at_work);
            assert!(!beat.highlights[1 - seat].on && stage.towns.iter().all(|town| town.size <= 4));
            seat
        }));
        turns.dedup();
        longest = turns.len().max(longest);
        players.send(CLOSE_SUMMARY);
    }
    assert!(longest >= 4, "both worked and then both bought, in turn");
}

#[test]
fn a_reshuffle_in_the_sunset_or_in_production_is_shown_between_the_piles() {
    let (_folder, mut players) = started(RuleSet::Digital, |it| it.rounds = 10);
    let mut shown = 0;
    for round in 1..=8 {
        at_sunset(&mut players);
        let frames = film(&mut players);
        let is_reshuffle = |it: &&Views| {
            it.beat.fliers.iter().any(|it| {
                (it.from.kind, it.to.kind) == (PlaceKind::DiscardPile, PlaceKind::DrawPile)
            })
        };
        let discards = Vec::from_iter(frames.iter().map(|it| it.market.discard_pile));
        let was_emptied = discards.windows(2).any(|pair| pair[1] < pair[0]);
        assert_eq!(frames.iter().any(|it| is_reshuffle(&it)), was_emptied, "round {round}");
        shown += usize::from(was_emptied);
        players.send(CLOSE_SUMMARY);
    }
    assert!(shown > 0);
}
