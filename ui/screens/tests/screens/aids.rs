//! What players are shown can be fixed, and the record says what they were.

use std::cell::RefCell;

use std::time::{Duration, Instant};

use omg_model::Action;
use omg_record::study::{Aids, FixedAids};

use crate::prelude::*;

const FORECASTS: [&str; 7] =
    ["At best", "Sure to", "Will make", "To be spent", "Market gives", "at best", "fill: Empty"];

fn is_planning(views: &Views) -> bool {
    views.tab.task == TaskKind::Plan && views.sheets.top == SheetKind::None
}

/// All that the screens say while somebody taps around their plans in a whole game.
fn seen(mut players: Players) -> String {
    let mut seen = String::new();
    players.send(START);
    let round = RefCell::new(String::new());
    loop {
        players.play_until(|views| {
            views.shell.screen == ScreenKind::Results
                || is_planning(views)
                    && round.replace(views.header.round.clone()) != views.header.round
        });
        let Some(card) = players.hand().last().map(|card| CardId(card.id)) else { return seen };
        let taps = [
            building(0),
            Message::Buy(buy::Message::ChooseCard { card }),
            press(Command::Explain),
            explain::Message::PointAt {
                owner: explain::Owner::Town,
                id: 0,
                part: parts::CardPart::Tag,
            }
            .into(),
            explain::Message::PointAt {
                owner: explain::Owner::Town,
                id: 1,
                part: parts::CardPart::Tag,
            }
            .into(),
            press(Command::Explain),
            Message::Buy(buy::Message::ChooseCard { card }),
            ADVICE,
        ];
        for tap in taps {
            players.send(tap);
            seen += &format!("{:?}", players.see());
            if players.see().sheets.top != SheetKind::None || players.see().futures.shown {
                players.send(BACK);
            }
        }
    }
}

#[test]
fn no_screen_gives_more_than_the_aids_that_are_fixed() {
    for aids in Aids::ALL {
        let folder = tempdir().unwrap();
        let mut options = options(folder.path(), RuleSet::Digital, |settings| {
            settings.odds = aids < Aids::Odds;
            settings.advice = aids < Aids::Advice;
        });
        options.aids = Some(FixedAids::Both(aids));
        let seen = seen(Players::new(options));
        let shown = [
            FORECASTS.iter().any(|words| seen.contains(words)),
            seen.contains('%'),
            seen.contains("PeriodRow"),
        ];
        assert_eq!(
            shown,
            [Aids::Forecast, Aids::Odds, Aids::Advice].map(|each| aids >= each),
            "{aids:?}"
        );
        let record = latest_record(&folder);
        assert_eq!(record.terms().aids, Some(FixedAids::Both(aids)));
        assert!(record.observed().iter().flatten().all(|observed| observed.aids == aids));
    }
}

#[test]
fn advice_quotes_no_percentage_with_the_odds_off() {
    let folder = tempdir().unwrap();
    let seen = seen(Players::new(options(folder.path(), RuleSet::Digital, |settings| {
        (settings.odds, settings.advice) = (false, true)
    })));
    assert!(seen.contains("PeriodRow") && !seen.contains('%'));
}

#[test]
fn a_game_keeps_its_aids_when_it_is_continued_without_the_flag() {
    let folder = tempdir().unwrap();
    let free = options(folder.path(), RuleSet::Digital, |settings| settings.odds = true);
    let mut fixed = free.clone();
    fixed.aids = Some(FixedAids::Both(Aids::Forecast));
    let mut players = Players::new(fixed);
    players.send_all([START, LEAVE]);

    let mut later = Players::new(free);
    later.settle();
    later.send(CONTINUE);
    later.send_all([OPEN_SETTINGS, settings::Message::ToggleAdvice.into()]);
    let shown = later.see().settings;
    assert_eq!((shown.aids_are_fixed, shown.odds, shown.advice), (true, false, false));
}

#[test]
fn each_of_a_persons_decisions_says_whether_advice_was_opened() {
    let folder = tempdir().unwrap();
    let mut options = options(folder.path(), RuleSet::Digital, alone);
    options.aids = Some(FixedAids::Both(Aids::Advice));
    let mut players = Players::new(options);
    players.send(START);
    players.play_until(|views| is_planning(views) && views.header.round.starts_with("Round 2"));
    players.send(ADVICE);
    players.play_until(|views| is_planning(views) && views.header.round.starts_with("Final"));

    let record = latest_record(&folder);
    for (command, observed) in record.decisions().iter().zip(record.observed()) {
        let is_persons = command.seat == Seat::A && !matches!(command.action, Action::Produce(_));
        assert_eq!(observed.is_some(), is_persons);
    }
    assert_eq!(
        record.observed().iter().flatten().filter(|observed| observed.advice_opened).count(),
        1
    );
}

#[test]
fn each_seat_has_its_own_aids_and_the_shared_screens_the_lesser() {
    let folder = tempdir().unwrap();
    let mut options = options(folder.path(), RuleSet::Digital, |_| {});
    let aids = omg_model::BySeat([Aids::None, Aids::Odds]);
    options.aids = Some(aids.into());
    let mut players = Players::new(options);
    players.send(START);
    let with_odds = std::cell::RefCell::new(std::collections::BTreeSet::new());
    players.finish_watching(|views| {
        if format!(
            "{:?}",
            (&views.tab, &views.work, &views.buy, &views.commands, &views.stage, &views.summary)
        )
        .contains('%')
        {
            with_odds
                .borrow_mut()
                .insert(views.tab.open.then(|| views.tab.owner.side.name.clone()));
        }
    });
    assert_eq!(Vec::from_iter(with_odds.take()), [Some("Player 2".into())]);
    let record = latest_record(&folder);
    let observed = record.decisions().iter().zip(record.observed());
    assert!(
        observed
            .filter_map(|(it, how)| Some((it.seat, (*how)?)))
            .all(|(seat, how)| how.aids == aids[seat])
    );
}

#[test]
fn no_time_passes_in_a_hidden_window() {
    let began = Instant::now();
    let (folder, mut players) = started(RuleSet::Digital, alone);
    players.play_until(is_planning);
    players.send(Message::Hidden(true));
    let away = Duration::from_secs(1);
    std::thread::sleep(away);
    players.send(Message::Hidden(false));
    players.play_until(|views| is_summary_of(views, 1));
    let seconds: f64 =
        latest_record(&folder).observed().iter().flatten().map(|it| it.seconds).sum();
    let rounding = 0.1;
    assert!(seconds <= (began.elapsed() - away).as_secs_f64() + rounding, "{seconds}");
}

#[test]
fn a_seed_deals_every_pair_the_same_game_and_marks_somebody_who_comes_again() {
    let (folder, mut players) = started(RuleSet::Digital, |_| {});
    for name in ["Player 1", "P01", "P02", "p01"] {
        let name = Message::from(name::Message::Done { name: name.into() });
        let edit = Message::Start(start::Message::EditName { seat: Seat::A });
        players.play_until(|views| is_summary_of(views, 1));
        players.send_all([LEAVE, edit, name, START]);
    }
    players.play_until(|views| is_summary_of(views, 1));
    let games = all(&folder).into_iter().rev().map(|it| (it.setup().seed, it.knew_cards(Seat::A)));
    assert_eq!(Vec::from_iter(games), [false, false, false, false, true].map(|it| (7, it)));
}

#[test]
fn leaving_a_game_keeps_that_advice_was_read_and_the_time_spent() {
    let pause = Duration::from_millis(300);
    for (rule_set, way_out) in [(RuleSet::Digital, LEAVE), (RuleSet::Tabletop, CLOSE)] {
        let (folder, mut players) = started(rule_set, |settings| {
            settings.advice = true;
            alone(settings);
        });
        players.play_until(|views| views.tab.open);
        players.send_all([ADVICE, BACK]);
        std::thread::sleep(pause);
        players.send(way_out);
        drop(players);

        let mut players = continued(options(folder.path(), rule_set, alone));
        players.play_until(|views| is_summary_of(views, 1));
        let record = latest_record(&folder);
        let first = record.observed().iter().flatten().next().unwrap();
        assert!(first.advice_opened && first.aids == Aids::Advice, "{rule_set:?}");
        assert!(first.seconds >= pause.as_secs_f64(), "{first:?}");
    }
}

#[test]
fn advice_that_was_read_just_before_resigning_counts() {
    let (folder, mut players) = started(RuleSet::Digital, |settings| {
        settings.advice = true;
        alone(settings);
    });
    players.play_until(|views| views.tab.open);
    players.send(ADVICE);
    players.choose("Resign");
    assert!(latest_record(&folder).was_advised(Seat::A));
}

#[test]
fn fixed_aids_give_no_tip_on_what_to_buy() {
    for aids in [None, Some(FixedAids::Both(Aids::Odds))] {
        let folder = tempdir().unwrap();
        let mut players =
            Players::new(Options { aids, ..options(folder.path(), RuleSet::Digital, alone) });
        players.send(START);
        let is_due = |views: &Views| views.header.round == "Final Round" && is_planning(views);
        while !is_due(&players.see()) {
            players.play_until(is_planning);
            if !is_due(&players.see()) {
                players.send_all([press(Command::Rest), CONFIRM_TURN]);
            }
        }
        assert_eq!(forecast_text(&players).contains("Every chain may run now"), aids.is_none());
        players.send_all([press(Command::Rest), CONFIRM_TURN]);
        assert_eq!(players.see().dialog.text.contains("would add at least"), aids.is_none());
    }
}

#[test]
fn what_a_flag_fixes_is_locked_and_holds_for_every_game() {
    let folder = tempdir().unwrap();
    let mut players = Players::new(Options {
        rounds: Some(5),
        rule_set: Some(RuleSet::Digital),
        rival: Some(Level::Normal),
        participant: Some("P01".into()),
        ..options(folder.path(), RuleSet::Tabletop, |_| {})
    });
    let locks = start::Locks { rounds: true, rules: true, cards: false, rival: true, name: true };
    assert_eq!(players.see().start.locks, locks);
    let changes = [
        start::Message::ChooseRounds { rounds: 9 },
        start::Message::ChooseRules { tabletop: true },
        start::Message::ChooseOpponent { computer: false },
    ];
    changes.into_iter().for_each(|change| players.send(Message::Start(change)));
    players.send(START);
    let record = latest_record(&folder);
    let setup = record.setup();
    let [person, rival] = &record.players().0;
    assert_eq!((setup.rounds, setup.rule_set), (5, RuleSet::Digital));
    assert_eq!((&*person.name, rival.computer), ("P01", Some(Level::Normal)));
}

#[test]
fn a_participant_never_resumes_another_participants_game() {
    let folder = tempdir().unwrap();
    let kiosk_for = |id: &str| {
        let usual = options(folder.path(), RuleSet::Digital, |_| {});
        let mut players =
            Players::new(Options { participant: Some(id.into()), kiosk: true, ..usual });
        players.settle();
        players
    };
    kiosk_for("P01").send(START);

    let mut next = kiosk_for("P02");
    next.send(Message::Start(start::Message::ContinueGame));
    assert_eq!(next.see().shell.screen, ScreenKind::Start);
    next.send(OPEN_GAMES);
    assert_eq!(next.see().games.rows[0].buttons, []);
    assert_eq!(kiosk_for("P01").see().shell.screen, ScreenKind::Table);
}
