//! Codes, the deal of the day, swapped seats and the rivals.

use std::sync::Arc;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use chrono::NaiveDate;
use omg_record::Deal;
use omg_record::study::{Aids, FixedAids};

use crate::prelude::*;

const AGAIN: Message = Message::Results(results::Message::PlayAgain);

fn enter(code: &str) -> Message {
    Message::from(code::Message::Done { code: code.into() })
}

fn first_hand(players: &mut Players) -> Vec<String> {
    players.play_until(|views| views.tab.open);
    players.hand().into_iter().map(|card| card.label).collect()
}

#[test]
fn a_code_gives_a_second_data_folder_the_same_cards_from_the_same_seat() {
    let here = tempdir().unwrap();
    let there = tempdir().unwrap();
    let second = |it: &mut omg_record::Settings| it.players[Seat::A].computer = Some(Level::Easy);
    let mut players = Players::new(Options {
        seed: None,
        rules_version: None,
        ..options(here.path(), RuleSet::Digital, second)
    });
    players.send(START);
    let hand = first_hand(&mut players);
    players.finish_game();
    let code = players.copies().remove(0);
    assert_eq!(code.len(), 14);

    let mut friend = Players::new(options(there.path(), RuleSet::Tabletop, |_| {}));
    friend.send_all([OPEN_TRAIN, door(2), enter(&code[1..])]);
    assert!(friend.see().code.remark.text.ends_with("this has 11."));
    friend.send(Message::from(code::Message::Edited));
    assert_eq!(friend.see().code.remark.tone, parts::Tone::Plain);
    friend.send(enter(&code.to_lowercase()));
    let start = friend.see();
    assert_eq!(
        (start.sheets.top, start.start.deal.title),
        (SheetKind::None, format!("Deal {code}"))
    );
    friend.send(START);
    assert_eq!(first_hand(&mut friend), hand);
    let [ours, theirs] = [&here, &there].map(latest_record);
    assert_eq!((ours.setup(), friend.see().tab.seat), (theirs.setup(), Seat::B.index()));
    assert_eq!(theirs.players()[Seat::A].computer, Some(Level::Easy), "the code names the rival");
    assert!(theirs.terms().is_fair());

    friend.play_until(|views| is_summary_of(views, 1));
    friend.send(LEAVE);
    assert_eq!(friend.see().start.deal.title, "", "a code is for one game");
    friend.send_all([OPEN_TRAIN, door(2), enter(&code), START]);
    assert!(friend.see().shell.toast.starts_with("You have met these cards"));
}

#[test]
fn only_the_first_try_at_the_days_deal_counts() {
    let folder = tempdir().unwrap();
    let today = NaiveDate::from_ymd_opt(2026, 12, 30).unwrap();
    let mut players = Players::new(Options {
        calendar: Calendar::new(move || today),
        ..options(folder.path(), RuleSet::Tabletop, |_| {})
    });
    players.send_all([OPEN_TRAIN, door(1)]);
    players.play_until(|views| views.tab.open);
    players.send_all([LEAVE, OPEN_TRAIN]);
    assert_eq!(players.see().train.doors[1].detail, "Continue it");
    players.send(door(1));
    players.finish_game();

    let results = players.see().results;
    let deal = Deal::of_day(today);
    let score = results.scores[0].tallies[3].vp;
    let par: u32 =
        results.standing.trim_end_matches('.').rsplit(' ').next().unwrap().parse().unwrap();
    assert!(par > score, "{}", results.standing);
    let line = format!("Oh My Goods! deal of 2026-12-30: {score} VP (expert: {par}). Code {deal}");
    assert_eq!((players.copies().remove(0), all(&folder).len()), (line, 1));

    players.send_all([LEAVE, OPEN_TRAIN, door(1)]);
    assert!(players.see().shell.toast.starts_with("You have met these cards"));
    players.finish_game();
    let results = players.see().results;
    assert!(results.standing.ends_with("This game does not count."));
    assert_eq!(players.copies()[0], deal.to_string());
    players.send_all([LEAVE, OPEN_TRAIN]);
    assert_eq!(players.see().train.doors[1].detail, format!("{score} VP. A new one tomorrow"));
    players.send(Message::from(train::Message::ChooseName { place: 1 }));
    assert_eq!(players.see().train.doors[1].detail, "8 rounds against Marta");
}

#[test]
fn swapped_seats_are_a_rematch_of_the_same_deal() {
    let (folder, mut players) = started(RuleSet::Digital, alone);
    players.finish_game();
    let first = latest_record(&folder);
    let swap = players.look_back_button("Swap seats");
    players.send(swap);
    let second = all(&folder).into_iter().find(|game| game.results().is_none()).unwrap();
    assert_eq!(
        (second.setup(), &second.players()[Seat::B]),
        (first.setup(), &first.players()[Seat::A])
    );
    assert!(second.terms().rematch);
}

#[test]
fn a_win_offers_the_next_rival_and_a_loss_does_not() {
    let mut offers = Vec::new();
    for seed in 7..20 {
        let folder = tempdir().unwrap();
        let options =
            Options { seed: Some(seed), ..options(folder.path(), RuleSet::Digital, alone) };
        let mut players = Players::new(options);
        players.send(START);
        players.finish_game();
        let results = players.see().results;
        let has_won = results.headline.starts_with("Player 1");
        let rival = latest_record(&folder).players()[Seat::B].computer;
        assert_eq!(results.again.label != "New game", has_won);
        offers.push(has_won);
        players.send(AGAIN);
        let next = all(&folder).into_iter().find(|game| game.results().is_none()).unwrap();
        assert_eq!(next.players()[Seat::B].computer != rival, has_won);
        assert!(
            !has_won || results.again.label == format!("Play {}", next.players()[Seat::B].name)
        );
        if offers.contains(&!has_won) {
            return;
        }
    }
    panic!("every game went one way");
}

#[test]
fn the_computer_takes_the_second_seat_and_the_person_comes_back_by_name() {
    let folder = tempdir().unwrap();
    let named = |settings: &mut omg_record::Settings| settings.players[Seat::B].name = "Bo".into();
    let mut players = Players::new(options(folder.path(), RuleSet::Digital, named));
    let opponent = |computer| Message::Start(start::Message::ChooseOpponent { computer });
    assert!(players.see().start.rivals.is_empty());
    players.send(opponent(true));
    for (place, name) in ["Pip", "Marta", "Konrad", "Isolde"].into_iter().enumerate() {
        players.send(Message::Start(start::Message::ChooseRival { place }));
        let start = players.see().start;
        assert!(start.rivals[place].on && start.people.len() == 1);
        assert!(start.caption.starts_with(&format!("{name} is a computer player. The ")));
    }
    players.send(opponent(false));
    let names = players.see().start.people.into_iter().map(|person| person.name);
    assert_eq!(Vec::from_iter(names), ["Player 1", "Bo"]);
}

#[test]
fn two_people_each_get_the_code_of_their_own_seat() {
    let (_folder, mut players) = started(RuleSet::Digital, |_| {});
    players.finish_game();
    let seats =
        players.copies().into_iter().filter_map(|code| Some(code.parse::<Deal>().ok()?.seat));
    assert_eq!(Vec::from_iter(seats), Seat::ALL);
}

#[test]
fn the_standing_counts_fresh_games_from_either_seat_and_the_start_screen_repeats_it() {
    let folder = tempdir().unwrap();
    let mut wins = [0, 0];
    let names = ["Ada", "Bo"];
    for game in 0..3 {
        let seat = |it: &mut omg_record::Settings| {
            it.players[Seat::A].name = names[game % 2].into();
            it.players[Seat::B].name = names[1 - game % 2].into();
        };
        let options = options(folder.path(), RuleSet::Digital, seat);
        let mut players = Players::new(Options { seed: Some(game as u64), ..options });
        players.send(START);
        players.finish_game();
        wins[usize::from(players.see().results.headline.starts_with("Bo wins"))] += 1;
        if game < 2 {
            continue;
        }
        let leader = usize::from(wins[1] > wins[0]);
        let standing = format!(
            "{} leads {} by {} games to {}",
            names[leader],
            names[1 - leader],
            wins[leader],
            wins[1 - leader]
        );
        assert_eq!(players.see().results.standing, format!("{standing}."));
        let swap = players.look_back_button("Swap seats");
        players.send(swap);
        players.finish_game();
        players.send(LEAVE);
        assert_eq!(players.see().start.standing, standing, "known cards do not count");
    }
}

#[test]
fn the_gold_button_deals_fresh_cards_to_the_same_two() {
    let folder = tempdir().unwrap();
    let mut players =
        Players::new(Options { seed: None, ..options(folder.path(), RuleSet::Digital, |_| {}) });
    players.send(START);
    players.finish_game();
    assert_eq!(players.see().results.again.detail, "with fresh cards");
    players.send(AGAIN);
    let [one, other] = &all(&folder)[..] else { panic!("there are two games") };
    assert!(one.setup().seed != other.setup().seed && one.players() == other.players());
}

#[test]
fn fixed_aids_offer_none_of_it() {
    let folder = tempdir().unwrap();
    let aids = Some(FixedAids::Both(Aids::Advice));
    let mut players =
        Players::new(Options { aids, ..options(folder.path(), RuleSet::Digital, alone) });
    players.send(OPEN_TRAIN);
    assert!(!players.see().start.may_train && players.see().sheets.top == SheetKind::None);
    players.send(START);
    players.finish_game();
    let results = players.see().results;
    assert_eq!((&*results.standing, &*results.again.label), ("", "New game"));
    assert_eq!(players.copies(), ["", ""], "there is no code, and no row for swapping seats");
    players.analyse();
    assert_eq!(players.see().analysis.practise_label, "");
    players.send_all([LEAVE, LEAVE, OPEN_GAMES]);
    assert_eq!(players.see().sheets.top, SheetKind::None, "the next pair would see the deal");

    let unseeded = Options { aids, seed: None, ..options(folder.path(), RuleSet::Digital, alone) };
    let mut players = Players::new(unseeded);
    players.send(OPEN_GAMES);
    let row = players.see().games.rows.remove(0);
    assert!(
        row.buttons.iter().all(|it| it.label != "Profile") && row.item.text.ends_with("seed 7")
    );
}

#[test]
fn the_code_of_a_day_seats_that_days_rival() {
    let folder = tempdir().unwrap();
    let deal = "009N5-5QA5V".parse().ok();
    let players = Players::new(Options { deal, ..options(folder.path(), RuleSet::Digital, alone) });
    let start = players.see().start;
    assert!(
        start.deal.title == "Deal 009N5-5QA5V"
            && start.caption.starts_with("Marta is a computer player.")
    );
}

#[test]
fn train_left_open_past_midnight_starts_the_new_days_deal() {
    let day = Arc::new(AtomicU32::new(30));
    let calendar = {
        let day = Arc::clone(&day);
        Calendar::new(move || NaiveDate::from_ymd_opt(2026, 12, day.load(Relaxed)).unwrap())
    };
    let folder = tempdir().unwrap();
    let mut players =
        Players::new(Options { calendar, ..options(folder.path(), RuleSet::Digital, alone) });
    players.send_all([OPEN_TRAIN, door(1), LEAVE, OPEN_TRAIN]);
    day.store(31, Relaxed);
    players.send(door(1));
    assert_eq!(latest_record(&folder).setup().seed, 20261231);
}

#[test]
fn after_the_days_deal_the_experts_game_can_be_analysed_and_the_profile_lists_the_day() {
    let folder = tempdir().unwrap();
    let mut players = crate::training::on_day(&folder, 0);
    players.send_all([OPEN_TRAIN, door(1)]);
    players.finish_game();
    let results = players.see().results;
    let par = results.standing.trim_end_matches('.').rsplit(' ').next().unwrap();
    let her_game = players.look_back_button("See her game");
    players.send(her_game);
    let board = players.see().analysis;
    assert!(board.sides[0].name == "Isolde" && board.headline.contains(par), "{}", board.headline);

    let mut players = crate::training::on_day(&folder, 3);
    players.send_all([OPEN_TRAIN, crate::training::PROFILE]);
    let [own, rivals] = [0, 1].map(|seat| results.scores[seat].tallies[3].vp);
    let days =
        players.see().train.profile.facts.into_iter().find(|it| it.title == "Deals of the day");
    assert_eq!(days.unwrap().text, format!("2026-12-30: {own} VP to {rivals}"));
}
