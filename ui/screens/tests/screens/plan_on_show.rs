//! The tab describes one plan, and that is the plan that is played.

use omg_model::{Action, AssistantId, Mode};
use omg_record::study::{Aids, FixedAids};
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
    players.send(card(&named(&players.hand(), "Brick Manufacturer")));
    assert_eq!(players.see().buy.slot.face.name, "Brick Manufacturer");
    (folder, players)
}

#[test]
fn finalising_with_a_build_on_show_builds_it() {
    let (folder, mut players) = with_a_build_on_show();
    let card = CardId(named(&players.hand(), "Brick Manufacturer").id);
    players.send(CONFIRM_TURN);
    let actions =
        Vec::from_iter(latest_record(&folder).decisions().iter().map(|it| it.action.clone()));
    assert!(matches!(actions[..], [Action::Commit(built), Action::Finalise(_)] if built == card));
}

#[test]
fn a_card_that_is_touched_again_leaves_the_slot_as_it_does_for_buy_nothing() {
    let (_folder, players) = with_a_build_on_show();
    let again = card(&named(&players.hand(), "Brick Manufacturer"));
    for decline in [again, press(Command::BuyNothing)] {
        let (folder, mut players) = with_a_build_on_show();
        players.send(decline);
        assert_eq!(players.see().buy.slot.kind, parts::TileKind::Slot);
        players.send(CONFIRM_TURN);
        assert!(matches!(latest_record(&folder).decisions()[0].action, Action::Finalise(_)));
    }
}

#[test]
fn nothing_in_the_first_step_plans_a_build() {
    let (_folder, mut players) = with_a_build_on_show();
    players.send(Message::Shell(shell::Message::Resized { compact: true }));
    for held in players.see().work.hand.into_iter().filter(|it| it.fate != parts::Fate::Built) {
        players.send(Message::Work(work::Message::ToggleKeep { card: CardId(held.id) }));
    }
    let kept = players.see().work.hand.into_iter().filter(|it| it.fate == parts::Fate::Kept);
    assert_eq!(kept.count(), players.see().work.hand_size - 1);
    assert_eq!(players.button(Command::ToBuy).unwrap().detail, "Bricks: you can afford it");
}

#[test]
fn every_tap_on_a_free_building_moves_the_worker_and_leaves_the_build() {
    let (_folder, mut players) = open_fixture_at("digital-60311", 5, Question::Plan);
    players.send(card(&players.hand()[0]));
    for spot in [1, 3, 0] {
        players.send(building(spot));
        let site = players.site();
        let staffed = site.iter().filter(|tile| tile.label.contains("worker is here"));
        assert_eq!(Vec::from_iter(staffed.map(|tile| tile.id)), [spot]);
        assert_eq!(players.see().buy.slot.id, players.hand()[0].id);
    }
}

#[test]
fn a_build_that_cannot_be_paid_for_has_no_gold_button_and_asks_first() {
    let (folder, mut players) = with_a_build_on_show();
    assert!(players.button(Command::Answer).unwrap().primary);
    players.send_all([card(&named(&players.hand(), "Food Factory")), CONFIRM_TURN]);
    let button = players.button(Command::Answer).unwrap();
    let dialog = players.see().dialog;
    assert!(!button.primary && dialog.text.starts_with("It costs 20 coins"), "{dialog:?}");
    assert_eq!(latest_record(&folder).decisions(), []);
    players.end_turn_anyway();
    assert_eq!(latest_record(&folder).decisions().len(), 2);
}

#[test]
fn a_card_that_is_affordable_only_until_it_leaves_the_hand_is_then_too_costly() {
    // The Butcher costs 12 coins. The town earns 14, but 3 of them by spending the Butcher's wool.
    let folder = fixture_saved_when("digital-needed-card", asks(6, Seat::B, Question::Plan));
    let mut players = continued(options(folder.path(), Default::default(), |_| {}));
    players.send(building(named(&players.site(), "Bakery").id));
    let butcher = named(&players.hand(), "Butcher");
    assert!(!butcher.label.ends_with("Too costly."), "{}", butcher.label);
    players.send(card(&butcher));
    let butcher = named(&players.hand(), "Butcher");
    assert!(butcher.selected && butcher.label.ends_with("Too costly."), "{}", butcher.label);
}

#[test]
fn a_card_that_could_not_be_paid_for_comes_back_kept_if_it_was_kept() {
    for is_kept in [true, false] {
        let (_folder, mut players) = started(RuleSet::Digital, |_| {});
        players.play_until(|views| views.tab.open);
        let dear = named(&players.hand(), "Food Factory");
        let owner = players.see().tab.owner.side.name;
        players.send(building(0));
        players.send_all(is_kept.then(|| keep(&dear)));
        players.send(card(&dear));
        players.end_turn_anyway();
        players.play_until(|views| views.tab.open && views.tab.owner.side.name == owner);
        let held = players.see().buy.keep_buttons.into_iter().find(|it| it.id == dear.id).unwrap();
        assert_eq!(held.fate == parts::Fate::Kept, is_kept);
    }
}

#[test]
fn a_card_that_comes_back_unbuilt_stays_kept_until_the_final_round() {
    let (_folder, mut players) = started(RuleSet::Digital, |settings| settings.rounds = 4);
    players.play_until(|views| views.tab.open);
    let dear = named(&players.hand(), "Food Factory");
    let owner = players.see().tab.owner.side.name;
    players.send(keep(&dear));
    for round in 2..=4 {
        players.send_all([building(0), card(&dear)]);
        players.end_turn_anyway();
        players.play_until(|views| views.tab.open && views.tab.owner.side.name == owner);
        let held = players.see().buy.keep_buttons.into_iter().find(|it| it.id == dear.id).unwrap();
        assert_eq!(held.fate == parts::Fate::Kept, round < 4, "round {round}");
    }
}

#[test]
fn the_final_round_asks_before_sure_points_are_left_unbought() {
    let (folder, mut players) = open_fixture_at("digital-60311", 8, Question::Plan);
    let before = latest_record(&folder).decisions().len();
    players.send_all([building(6), CONFIRM_TURN]);
    let asked = players.see().dialog.text;
    assert!(asked.contains("would add at least"), "{asked:?}");
    assert_eq!(latest_record(&folder).decisions().len(), before);
}

#[test]
fn advice_on_show_keeps_its_build_while_the_player_looks_around_and_can_be_finalised() {
    let (folder, mut players) = open_fixture_at("digital-60311", 4, Question::Plan);
    let before = latest_record(&folder).decisions().len();
    players.send_all([ADVICE, LAY_OUT_BEST]);
    let built =
        players.hand().into_iter().find(|tile| tile.label.ends_with("To be built.")).unwrap().id;
    players.send_all([press(Command::ToBuy), press(Command::Map), BACK, CONFIRM_TURN]);
    assert_eq!(latest_record(&folder).decisions()[before].action, Action::Commit(CardId(built)));
}

#[test]
fn an_advised_plan_that_has_been_changed_is_not_called_the_advised_one() {
    let (_folder, mut players) = open_fixture_at("digital-60311", 4, Question::Plan);
    players.send_all([ADVICE, LAY_OUT_BEST]);
    assert_eq!(players.see().forecast.title, "The advised plan");
    players.send_all([building(0), press(Command::ToggleChain)]);
    assert_ne!(players.see().forecast.title, "The advised plan");
}

#[test]
fn the_warning_of_a_wasted_card_agrees_with_its_strip() {
    let mut seen = [0, 0];
    for (name, rounds) in [("digital-60311", 7), ("digital-9157", 5), ("tabletop-60313", 7)] {
        for round in 1..=rounds {
            let (_folder, mut players) = open_fixture_at(name, round, Question::Plan);
            for spot in 0..players.see().tab.owner.side.buildings {
                players.send(building(spot as u8));
                players.send(press(Command::Efficient));
                let forecast = players.see().forecast;
                let Some(warning) =
                    forecast.remarks.iter().find(|it| it.text.contains(" for little gain."))
                else {
                    continue;
                };
                let is_named = |it: &parts::HandCard| {
                    warning.text.contains(&format!("your {} card ", it.name))
                };
                let held = players.see().buy.keep_buttons.into_iter();
                let [strip] = &Vec::from_iter(held.filter(is_named))[..] else { continue };
                let is_sure = strip.fate == parts::Fate::Spent;
                assert_eq!(!warning.text.contains(" may "), is_sure, "{warning:?}");
                assert!(!warning.text.contains("cards"), "only the list counts them: {warning:?}");
                seen[usize::from(is_sure)] += 1;
            }
        }
    }
    assert!(seen[0] > 0 && seen[1] > 0, "{seen:?}");
}

#[test]
fn the_best_plan_is_not_said_to_waste_a_card() {
    for (name, rounds) in [("digital-60311", 7), ("digital-9157", 5), ("tabletop-60313", 7)] {
        for round in 1..=rounds {
            let (_folder, mut players) = open_fixture_at(name, round, Question::Plan);
            players.send_all([ADVICE, LAY_OUT_BEST]);
            let remarks = players.see().forecast.remarks;
            let warning = remarks.iter().find(|it| it.text.contains(" for little gain."));
            assert_eq!(warning, None, "{name}, round {round}");
        }
    }
}

fn worker_after_a_tap_on_the_glassmaker(aids: Option<FixedAids>) -> Option<Mode> {
    let folder = fixture_saved_when("digital-9157", |table| {
        asks(2, Seat::A, Question::Plan)(table) && table.areas[Seat::A].slot_filled
    });
    let mut options = options(folder.path(), RuleSet::Digital, |_| {});
    options.aids = aids;
    let mut players = continued(options);
    players.send(building(named(&players.site(), "Glassmaker").id));
    let buttons = [(Mode::Efficient, Command::Efficient), (Mode::Sloppy, Command::Sloppy)];
    let buttons = buttons.map(|(mode, command)| (mode, players.button(command).unwrap()));
    assert_eq!(buttons[0].1.detail, "Sure to earn 8 coins");
    buttons.into_iter().find(|(_, button)| button.on).map(|(mode, _)| mode)
}

#[test]
fn the_worker_starts_in_the_mode_that_is_expected_to_bring_more() {
    assert_eq!(worker_after_a_tap_on_the_glassmaker(None), Some(Mode::Efficient));
}

#[test]
fn in_a_study_the_player_picks_the_mode() {
    assert_eq!(worker_after_a_tap_on_the_glassmaker(Some(FixedAids::Both(Aids::Odds))), None);
}

#[test]
fn only_its_owner_is_told_that_a_chain_was_switched_off() {
    let (_folder, mut players) = open_fixture_at("digital-60311", 7, Question::Plan);
    let notes = Vec::from_iter(players.see().forecast.remarks.into_iter().map(|note| note.text));
    assert!(
        notes.contains(&"Last round the Sawmill's chain was switched off.".into()),
        "{notes:?}"
    );

    players.send_all([BACK, Message::Log(omg_screens::log::Message::OpenSummary { round: 6 })]);
    let public = players.see().summary.spoken;
    assert!(public.contains("2 planks (+4 coins). The hand gave 1 stone. Built"), "{public}");
}

#[test]
fn a_hire_that_the_first_player_could_take_is_not_promised() {
    let (_folder, mut players) = with_an_assistant_for_anybody(RuleSet::Digital);
    for is_second in [false, true] {
        players.play_until(|views| views.tab.open);
        players.send(Message::Buy(buy::Message::ChooseAssistant { assistant: AssistantId(0) }));
        players.send_all([building(0), building(0)]);
        let forecast = forecast_text(&players);
        assert!(forecast.contains("The assistant costs 2 coins"), "{forecast}");
        assert_eq!(forecast.contains("Player 2 goes first, and may hire them"), is_second);
        players.send(CONFIRM_TURN);
    }
}

#[test]
fn no_tab_adds_up_anybodys_victory_points() {
    let (_folder, players) = open_fixture_at("digital-60311", 3, Question::Plan);
    let tab = players.see().tab;
    assert!(tab.open && !format!("{:?}", (tab.owner, tab.rival)).contains("VP"));
}

#[test]
fn the_best_plan_is_still_there_after_a_restart() {
    let (folder, mut players) = open_fixture_at("digital-60311", 4, Question::Plan);
    players.send_all([building(0), ADVICE]);
    let own = players.see().forecast.remarks;
    players.send_all([LAY_OUT_BEST, ADVICE]);
    let advised = players.see().forecast.remarks;
    assert_ne!(advised, own);
    drop(players);

    let players = continued(options(folder.path(), RuleSet::Digital, |it| it.advice = true));
    assert_eq!(players.see().forecast.remarks, advised);
}
