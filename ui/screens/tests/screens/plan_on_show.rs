//! The tab describes one plan, and that is the plan that is played.

use omg_model::{Action, Assistant, AssistantId, CardSet, Mode, Resources};
use omg_record::study::Aids;
use omg_screens::parts::Tile;

use crate::prelude::*;

pub(crate) fn named(tiles: &[Tile], name: &str) -> Tile {
    tiles.iter().find(|tile| tile.face.name == name).expect(name).clone()
}

/// The first tab of a new game, with the worker placed and the Brick Manufacturer on show.
fn with_a_build_on_show() -> (TempDir, Players) {
    let (folder, mut players) = started(RuleSet::Digital, |_| {});
    players.play_until(|views| views.tab.open);
    players.send(building(0));
    players.send(card(&named(&players.see().tab.hand, "Brick Manufacturer")));
    assert_eq!(players.see().forecast.title, "If you build: Brick Manufacturer");
    (folder, players)
}

#[test]
fn finalising_with_a_build_on_show_builds_it() {
    let (folder, mut players) = with_a_build_on_show();
    players.send(ANSWER);
    let Views { shell, confirm, .. } = players.see();
    assert_eq!((shell.sheet, &*confirm.card.face.name), (SheetKind::Commit, "Brick Manufacturer"));

    let card = CardId(confirm.card.id);
    players.send(Message::Confirm(confirm::Message::CommitAndFinalise { card }));
    let actions = Vec::from_iter(latest(&folder).decisions().iter().map(|it| it.action.clone()));
    assert!(matches!(actions[..], [Action::Commit(built), Action::Finalise(_)] if built == card));
}

#[test]
fn a_card_that_is_declined_or_kept_leaves_the_plan() {
    for decline in [vec![ANSWER, BACK], vec![Message::Detail(detail::Message::ToggleKeep)]] {
        let (folder, mut players) = with_a_build_on_show();
        players.send_all(decline);
        assert_eq!(players.see().forecast.title, "Your plan");
        players.send(ANSWER);
        assert!(matches!(latest(&folder).decisions()[0].action, Action::Finalise(_)));
    }
}

#[test]
fn the_final_round_asks_before_sure_points_are_left_unbought() {
    let (folder, mut players) = at("digital-60311", 8, Question::Plan);
    let before = latest(&folder).decisions().len();
    players.send_all([building(6), ANSWER]);
    let asked = players.see().confirm.text;
    assert!(asked.contains("would add at least"), "{asked:?}");
    assert_eq!(latest(&folder).decisions().len(), before);
}

/// What the strips and the forecast say, but for the card that is built.
fn said(players: &Players, built: u8) -> (Vec<String>, Vec<(u8, String)>, String) {
    let tab = players.see().tab;
    let buildings = tab.site.iter().filter(|tile| tile.built).map(|tile| tile.note.clone());
    let hand = tab.hand.iter().filter(|tile| tile.id != built).map(|it| (it.id, it.note.clone()));
    let forecast = remarks(players).lines().filter(|line| !line.contains("best plan")).collect();
    (buildings.collect(), hand.collect(), forecast)
}

#[test]
fn a_build_on_show_is_described_as_it_will_be_once_committed() {
    for round in [4, 6] {
        let (_folder, players) = at("digital-60311", round, Question::Plan);
        for tile in players.see().tab.hand {
            let (_folder, mut players) = at("digital-60311", round, Question::Plan);
            players.send_all([building(3), card(&tile)]);
            let on_show = said(&players, tile.id);
            players.send(Message::Detail(detail::Message::Build));
            players.send(Message::Confirm(confirm::Message::Commit { card: CardId(tile.id) }));
            assert_eq!(on_show, said(&players, tile.id), "{}", tile.face.name);
        }
    }
}

#[test]
fn advice_on_show_keeps_its_build_while_the_player_looks_around() {
    let (_folder, mut players) = at("digital-60311", 4, Question::Plan);
    players.send_all([ADVICE, Message::Advice(advice::Message::Show { rank: 0 })]);
    let built = players.see().tab.hand.into_iter().find(|tile| tile.selected).unwrap().id;
    let on_show = said(&players, built);
    players.send(building(0));
    assert_eq!(said(&players, built), on_show);

    players.send(Message::Forecast(forecast::Message::SettleAdvice { is_taken: true }));
    players.send(Message::Confirm(confirm::Message::Commit { card: CardId(built) }));
    assert_eq!(said(&players, built), on_show);
}

#[test]
fn an_advised_plan_that_has_been_changed_is_not_called_the_advised_one() {
    let (_folder, mut players) = at("digital-60311", 4, Question::Plan);
    players.send_all([ADVICE, Message::Advice(advice::Message::Show { rank: 0 })]);
    assert_eq!(players.see().forecast.title, "The advised plan");
    players.send_all([building(0), Message::Detail(detail::Message::ToggleChain)]);
    assert_ne!(players.see().forecast.title, "The advised plan");
}

#[test]
fn the_warning_of_a_wasted_card_agrees_with_its_strip() {
    let mut seen = [0, 0];
    for (name, rounds) in [("digital-60311", 7), ("digital-9157", 5), ("tabletop-60313", 7)] {
        for round in 1..=rounds {
            let (_folder, mut players) = at(name, round, Question::Plan);
            for spot in 0..players.see().tab.owner.buildings {
                players.send(building(spot as u8));
                players.send(Message::Detail(detail::Message::WorkEfficiently));
                let Views { tab, forecast, .. } = players.see();
                let Some(warning) = forecast.remarks.iter().find(|it| it.text.contains(" VP) "))
                else {
                    continue;
                };
                let strip = &tab.hand.iter().find(|it| it.id == forecast.keep_card);
                let Some(strip) = strip.filter(|_| forecast.keep_button.shown) else { continue };
                let is_sure = strip.note == "To be spent";
                assert_eq!(!warning.text.contains(" may "), is_sure, "{warning:?}");
                assert!(!warning.text.contains("cards"), "only the list counts them: {warning:?}");
                seen[usize::from(is_sure)] += 1;
            }
        }
    }
    assert!(seen[0] > 0 && seen[1] > 0, "{seen:?}");
}

fn worker_after_a_tap_on_the_glassmaker(aids: Option<Aids>) -> Option<Mode> {
    let folder = saved("digital-9157", |table| {
        asks(2, Seat::A, Question::Plan)(table) && table.areas[Seat::A].slot_filled
    });
    let mut options = options(folder.path(), RuleSet::Digital, |_| {});
    options.aids = aids;
    let mut players = continued(options);
    players.send(building(named(&players.see().tab.site, "Glassmaker").id));
    let detail = players.see().detail;
    assert_eq!(detail.efficient_button.detail, "100% to make 2");
    let buttons =
        [(Mode::Efficient, detail.efficient_button), (Mode::Sloppy, detail.sloppy_button)];
    buttons.into_iter().find(|(_, button)| button.on).map(|(mode, _)| mode)
}

#[test]
fn the_worker_starts_in_the_mode_that_is_expected_to_bring_more() {
    assert_eq!(worker_after_a_tap_on_the_glassmaker(None), Some(Mode::Efficient));
}

#[test]
fn in_a_study_the_player_picks_the_mode() {
    assert_eq!(worker_after_a_tap_on_the_glassmaker(Some(Aids::Odds)), None);
}

#[test]
fn only_its_owner_is_told_that_a_chain_was_switched_off() {
    let (_folder, mut players) = at("digital-60311", 7, Question::Plan);
    let notes = Vec::from_iter(players.see().detail.notes.into_iter().map(|note| note.text));
    assert!(
        notes.contains(&"Last round the Sawmill's chain was switched off.".into()),
        "{notes:?}"
    );

    players.send_all([BACK, Message::Log(omg_screens::log::Message::OpenSummary { round: 6 })]);
    let public = players.see().summary.spoken;
    assert!(public.contains("from the hand). Its chain did not run."), "{public}");
}

#[test]
fn a_hire_that_the_first_player_could_take_is_not_promised() {
    let folder = tempdir().unwrap();
    let mut options = options(folder.path(), RuleSet::Digital, |_| {});
    let cards = omg_deck::standard_cards(RuleSet::Digital, 7).cards().to_vec();
    let anybodys = vec![Assistant::new(2, 2, Resources::NONE)];
    options.cards = Some(CardSet::new(cards, anybodys).unwrap().into());
    let mut players = Players::new(options);
    players.send(START);
    for is_second in [false, true] {
        players.play_until(|views| views.tab.open);
        players.send(Message::Tab(tab::Message::SelectAssistant { assistant: AssistantId(0) }));
        players.send(Message::Detail(detail::Message::ToggleHire));
        players.send_all([building(0), building(0)]);
        let forecast = remarks(&players);
        assert!(forecast.contains("The assistant costs 2 coins"), "{forecast}");
        assert_eq!(forecast.contains("Player 2 goes first, and may hire them"), is_second);
        players.send(ANSWER);
    }
}
