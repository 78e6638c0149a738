//! What is heard, and when.

use std::mem::take;

use omg_model::{
    Entry, Event, Goods, Idle, MarketCard, Mode, Outcome, Recipe, Resources, Row, Staff, Work,
    Worker,
};
use omg_record::Speed;
use omg_session_actor::Saving;
use omg_sound::Sound;

use crate::prelude::*;

const PEOPLE: [Option<Level>; 2] = [None, None];
const ALONE: [Option<Level>; 2] = [None, Some(Level::Greedy)];
const COMPUTERS: [Option<Level>; 2] = [Some(Level::Greedy); 2];

fn start(rule_set: RuleSet, seats: [Option<Level>; 2], speed: Speed) -> (TempDir, Players) {
    started(rule_set, |settings| {
        settings.speed = speed;
        settings.advice = true;
        settings.players.0.iter_mut().zip(seats).for_each(|(seat, level)| seat.computer = level);
    })
}

/// What is heard as a result of `message`.
fn sounds_of(players: &mut Players, message: Message) -> Vec<Sound> {
    players.heard.clear();
    players.send(message);
    take(&mut players.heard)
}

#[test]
fn each_event_makes_its_sound() {
    let cards = omg_deck::standard_cards(RuleSet::Tabletop, 0);
    let card = *cards.cards().iter().find(|card| card.producer().is_some()).unwrap();
    let producer = card.producer().unwrap();
    let assistant = cards.assistants()[0];
    let seat = Seat::A;
    let spot = Spot(0);
    let staff = Staff::Sloppy;
    let payment = Goods::default;
    let market = Resources::default();
    let hand = Resources::default();
    let revealed = |sun| Event::Revealed(MarketCard { card, sun, row: Row::Sunrise });
    let shown = |worker| Event::PlanShown { seat, worker, moves: Vec::new(), hire: None };
    let worked = |work| Event::Worked { seat, work };
    let idle = |why| worked(Work::Idle { spot, producer, staff, why });
    let bought = |outcome| Event::Purchased { seat, outcome };
    let hired = Outcome::Hired { assistant, spot, at: producer, payment: payment() };
    let started = Work::Started { spot, producer, staff, market, hand, made: 1 };
    let expected: [(Event, &[Sound]); _] = [
        (Event::Seated { seat, charburner: card }, &[Sound::Cards]),
        (Event::Drew { seat, cards: 2, owed: 2 }, &[Sound::Cards]),
        (Event::Drew { seat, cards: 1, owed: 2 }, &[Sound::Card]),
        (Event::Drew { seat, cards: 0, owed: 2 }, &[]),
        (Event::HandSwapped { seat, cards: 5 }, &[Sound::Cards, Sound::Cards]),
        (Event::HandSwapped { seat, cards: 0 }, &[]),
        (Event::Discarded { seat, cards: 3 }, &[Sound::Cards]),
        (Event::Reshuffled { cards: 40 }, &[Sound::Cards]),
        (Event::MarketCleared { cards: 9 }, &[Sound::Cards]),
        (revealed(false), &[Sound::Card]),
        (revealed(true), &[Sound::HalfSun]),
        (Event::SlotFilled { seat }, &[]),
        (Event::Finalised { seat }, &[]),
        (Event::FeePaid { seat, fee: 2, payment: payment() }, &[]),
        (worked(started), &[Sound::Goods]),
        (worked(Work::Chained { spot, producer, runs: 2 }), &[Sound::Goods]),
        (idle(Idle::Short(Recipe::Any(2))), &[Sound::Failure]),
        (idle(Idle::NoCards), &[Sound::Failure]),
        (idle(Idle::Passed), &[]),
        (bought(Outcome::Built { card, payment: payment() }), &[Sound::Coins, Sound::Building]),
        (bought(hired), &[Sound::Coins, Sound::Worker]),
        (bought(Outcome::NotBuilt), &[Sound::Failure]),
        (bought(Outcome::NotHired { assistant }), &[Sound::Failure]),
        (bought(Outcome::Outbid), &[Sound::Failure]),
        (shown(Some(Worker { spot, mode: Mode::Sloppy })), &[]),
        (Event::PhaseBegan(omg_model::Phase::Sunset), &[Sound::Worker]),
    ];

    let (folder, mut players) = start(RuleSet::Tabletop, PEOPLE, Speed::Normal);
    players.wait();
    let table = latest_record(&folder).table().clone();
    for (number, (event, sounds)) in (1000..).zip(expected) {
        players.heard.clear();
        players.send(Message::Event(omg_session_actor::SessionEvent::Advanced {
            entries: vec![Entry { number, event: event.clone(), table: table.clone() }],
            table: table.clone().into(),
            saving: Saving::Off,
        }));
        players.wait();
        if players.see().banner.shows_curtain {
            players.send(PRESS_BANNER);
            players.wait();
        }
        assert_eq!(players.heard, sounds, "{event:?}");
    }
}

#[test]
fn a_sound_comes_with_the_beat_that_shows_it() {
    for rule_set in [RuleSet::Digital, RuleSet::Tabletop] {
        let (_folder, mut players) = start(rule_set, COMPUTERS, Speed::Normal);
        let mut all = Vec::new();
        while !all.contains(&Sound::Result) {
            let message = match players.see().sheets.top {
                SheetKind::None => NEXT_BEAT,
                SheetKind::Summary => CLOSE_SUMMARY,
                _ => BACK,
            };
            let heard = sounds_of(&mut players, message);
            let Views { beat, shell, .. } = players.see();
            let has_coins = beat.popups.iter().any(|popup| popup.chips[0].art == Art::MarksCoin);
            let is_turning = beat.highlights.iter().any(|highlight| highlight.turning);
            assert_eq!(heard.contains(&Sound::Goods), has_coins);
            assert!(!heard.contains(&Sound::HalfSun) || !beat.turning_market, "it rings once seen");
            assert!(!heard.contains(&Sound::Building) || is_turning);
            assert_eq!(
                heard.contains(&Sound::Result),
                shell.screen == ScreenKind::Results && players.is_still()
            );
            all.extend(heard);
        }
        for sound in [Sound::Goods, Sound::HalfSun, Sound::Building] {
            assert!(all.contains(&sound), "{sound:?}");
        }
        assert!(!all.contains(&Sound::HandOver), "there is nobody to hand over to");
    }
}

/// Ways to spend a turn in one's tab.
const PLANS: [fn(&mut Players); 4] = [
    |players| players.send(press(Command::Rest)),
    work,
    |players| commit(players, 0),
    |players| {
        players.send(CONFIRM_TURN);
        assert_ne!(players.see().shell.toast, "", "a plan with no worker is refused");
        players.send_all([ADVICE, BACK]);
        commit(players, 1);
        players.send(press(Command::Sloppy));
    },
];

fn work(players: &mut Players) {
    players.send(Message::Work(work::Message::ChooseBuilding { spot: Spot::CHARBURNER }));
}

fn commit(players: &mut Players, place: usize) {
    let card = CardId(players.hand()[place].id);
    players.send(Message::Buy(buy::Message::ChooseCard { card }));
    work(players);
}

#[test]
fn whatever_is_planned_the_other_player_hears_only_the_hand_over() {
    for (speed, plan) in
        PLANS.into_iter().flat_map(|plan| [(Speed::Normal, plan), (Speed::Off, plan)])
    {
        let (_folder, mut players) = start(RuleSet::Digital, PEOPLE, speed);
        players.wait();
        for curtain in ["Pass to", "Both players"] {
            players.heard.clear();
            players.play_until(|views| views.tab.open);
            plan(&mut players);
            players.wait();
            assert_eq!(players.heard, []);
            players.send(CONFIRM_TURN);
            if players.see().asks_to_confirm() {
                players.end_turn_anyway();
            }
            players.wait();
            assert!(players.see().banner.title.starts_with(curtain));
            assert_eq!(players.heard, [Sound::HandOver]);
        }
    }
}

/// The assertion is in `Players`, which fails on any sound that plays while a tab is open.
#[test]
fn nothing_is_heard_over_an_open_tab_in_a_whole_game() {
    for rule_set in [RuleSet::Digital, RuleSet::Tabletop] {
        for (seats, speed) in [(PEOPLE, Speed::Normal), (PEOPLE, Speed::Off), (ALONE, Speed::Fast)]
        {
            let (_folder, mut players) = start(rule_set, seats, speed);
            players.finish_game();
            assert_eq!(players.heard.last(), Some(&Sound::Result));
        }
    }
}

#[test]
fn with_no_animation_each_stop_has_the_one_sound_that_matters_most() {
    for rule_set in [RuleSet::Digital, RuleSet::Tabletop] {
        let (_folder, mut players) = start(rule_set, COMPUTERS, Speed::Off);
        let (_folder, mut watchers) = start(rule_set, COMPUTERS, Speed::Normal);
        while players.see().shell.screen != ScreenKind::Results {
            for each in [&mut players, &mut watchers] {
                each.wait();
                while each.see().sheets.top == SheetKind::Dialog {
                    each.send(BACK);
                    each.wait();
                }
            }
            let most = take(&mut watchers.heard).into_iter().max().unwrap();
            assert_eq!(take(&mut players.heard), [most]);
            players.send(CLOSE_SUMMARY);
            watchers.send(CLOSE_SUMMARY);
        }
        assert_eq!(players.heard, [Sound::Result]);
    }
}

#[test]
fn what_is_skipped_is_not_heard() {
    let (_folder, mut players) = start(RuleSet::Digital, PEOPLE, Speed::Normal);
    assert_eq!(sounds_of(&mut players, SKIP), []);
    players.play_until(|views| views.banner.title.starts_with("Both players"));
    players.send(PRESS_BANNER);
    assert_eq!(sounds_of(&mut players, SKIP), []);
    assert_eq!(players.see().sheets.top, SheetKind::Summary);
}

#[test]
fn a_game_resumes_in_silence() {
    let moments: [fn(&Views) -> bool; 2] =
        [|views| is_summary_of(views, 2), |views| views.banner.title.starts_with("Pass to")];
    for (speed, moment) in
        moments.into_iter().flat_map(|at| [(Speed::Normal, at), (Speed::Off, at)])
    {
        let (_folder, mut players) = start(RuleSet::Digital, PEOPLE, speed);
        players.play_until(moment);
        players.send(LEAVE);
        players.heard.clear();
        players.send(CONTINUE);
        players.wait();
        assert_eq!(players.see().shell.screen, ScreenKind::Table);
        assert_eq!(players.heard, []);
    }
}

#[test]
fn resigning_sounds_the_result_alone_and_once() {
    let (_folder, mut players) = start(RuleSet::Digital, ALONE, Speed::Normal);
    players.heard.clear();
    players.choose("Resign");
    assert_eq!(players.heard, [Sound::Result]);
    let analyse = players.look_back_button("Analyse");
    assert_eq!(sounds_of(&mut players, analyse), []);
    assert_eq!(sounds_of(&mut players, BACK), []);
    assert_eq!(players.see().shell.screen, ScreenKind::Results);
}
