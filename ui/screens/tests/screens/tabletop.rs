//! The questions that a tabletop game asks before a production, and before the final round.

use omg_model::{AssistantId, Table};

use crate::prelude::*;

const ENDS: &str = "the next round is the final one";

fn has_seven(table: &Table, seat: Seat) -> bool {
    table.site(seat).buildings().len() == 7
}

pub(crate) fn with_fate(players: &Players, fate: parts::Fate) -> Vec<parts::Tile> {
    let buy = players.see().buy;
    let cards = buy.wares.into_iter().zip(buy.keep_buttons);
    cards.filter(|(_, held)| held.fate == fate).map(|(card, _)| card.tile).collect()
}

#[test]
fn every_card_that_a_chain_would_take_is_named_first_and_can_be_kept() {
    let (folder, mut players) = open_fixture_at("tabletop-burning", 7, Question::Produce);
    let before = latest_record(&folder).decisions().len();
    let spent = with_fate(&players, parts::Fate::Spent);
    players.send(CONFIRM_TURN);
    let asked = players.see().dialog.text;
    assert!(spent.len() > 1 && spent.iter().all(|card| asked.contains(&card.face.name)), "{asked}");
    assert_eq!(latest_record(&folder).decisions().len(), before);

    players.send_all([BACK, keep(&spent[0]), press(Command::MostCoins)]);
    assert_eq!(with_fate(&players, parts::Fate::Kept)[0].id, spent[0].id);
    players.play_until(|views| views.tab.task == TaskKind::Swap);
    assert!(players.hand().iter().any(|card| card.id == spent[0].id));
}

#[test]
fn the_forecast_and_the_line_that_is_laid_out_respect_the_plans_keeps() {
    let (_folder, mut players) = open_fixture_at("tabletop-burning", 7, Question::Plan);
    let free = players
        .site()
        .into_iter()
        .rfind(|it| it.built && it.people.is_empty() && it.face.good != Art::None);
    players.send(building(free.unwrap().id));
    for tile in players.hand() {
        players.send(keep(&tile));
    }
    assert!(!forecast_text(&players).contains("from your hand"));
    players.send(CONFIRM_TURN);
    players.play_until(|views| views.tab.task == TaskKind::Produce);
    assert_eq!(with_fate(&players, parts::Fate::Kept), players.hand());
}

#[test]
fn advice_that_is_shown_marks_the_cards_that_it_saves() {
    let (_folder, mut players) = open_fixture_at("tabletop-burning", 7, Question::Produce);
    let spent = with_fate(&players, parts::Fate::Spent).len();
    players.send_all([ADVICE, LAY_OUT_BEST]);
    let [kept, still] =
        [parts::Fate::Kept, parts::Fate::Spent].map(|it| with_fate(&players, it).len());
    assert!(kept > 0 && kept + still >= spent, "{kept} kept, and {still} of {spent} spent");
}

#[test]
fn the_charburner_burns_no_wood_unasked() {
    let (_folder, mut players) = started(RuleSet::Tabletop, alone);
    players.play_until(|views| views.tab.task == TaskKind::Plan);
    assert!(players.site()[0].label.contains("Chain is off"));
}

#[test]
fn a_purchase_is_said_to_take_the_coins_that_pay_for_it() {
    let (_folder, mut players) = open_fixture_at("tabletop-burning", 5, Question::Produce);
    players.send(ADVICE);
    let advice = format!("{:?}", players.see().futures);
    assert!(advice.contains("(2 VP for 6 coins, overpaid by 3)"), "{advice}");
}

#[test]
fn a_kept_kind_of_good_is_marked_on_the_purse_in_later_rounds_too() {
    let (_folder, mut players) = started(RuleSet::Digital, alone);
    players.play_until(|views| views.tab.open);
    players.send(Message::Payment(payment::Message::ToggleKeep { good: omg_model::Good::Coal }));
    players.play_until(|views| views.tab.open && views.header.round == "Round 2 of 4");
    let purse = players.see().tab.owner;
    assert!(
        purse.goods[0].art == Art::GoodsCoal && purse.label.ends_with("Kept from payments: coal.")
    );
}

#[test]
fn a_build_that_has_been_cleared_is_marked_as_not_built() {
    let (_folder, mut players) = open_fixture_at("tabletop-60313", 8, Question::Produce);
    let tag = |players: &Players| players.see().buy.wares.remove(0).tag.text;
    assert_eq!(tag(&players), "To be built");
    players.send(press(Command::Clear));
    assert_ne!(tag(&players), "To be built");
    assert!(players.button(Command::BuyNothing).unwrap().on);
}

#[test]
fn the_last_hand_swap_is_asked_only_once_the_final_round_has_been_announced() {
    let folder = fixture_saved_when("tabletop-60313", |table| {
        let is_about_to_end = |seat| has_seven(table, seat) && table.areas[seat].slot_filled;
        asks(table.round, table.first, Question::Produce)(table)
            && Seat::ALL.into_iter().any(is_about_to_end)
    });
    let mut players = continued(options(folder.path(), RuleSet::Tabletop, |_| {}));
    players.play_until(|views| {
        views.tab.task == TaskKind::Swap || views.dialog.title == "The final round"
    });
    assert_eq!(players.see().dialog.title, "The final round");
    players.play_until(|views| views.tab.open);
    assert_eq!(players.see().tab.task, TaskKind::Swap);
}

#[test]
fn an_eighth_building_says_that_it_ends_the_game() {
    for rule_set in [RuleSet::Digital, RuleSet::Tabletop] {
        let folder = tempdir().unwrap();
        let mut options = options(folder.path(), rule_set, |settings| settings.rounds = 10);
        let printed = omg_deck::standard_cards(RuleSet::Tabletop, 0);
        let free = printed.cards().iter().map(|&card| omg_model::Card { cost: 0, ..card });
        options.cards = Some(omg_model::CardSet::new(free.collect(), Vec::new()).unwrap().into());
        let mut players = Players::new(options);
        players.send(START);
        for buildings in [6, 7] {
            players.play_until(|Views { tab, .. }| {
                tab.task == TaskKind::Plan && tab.owner.side.buildings == buildings
            });
            players.send(building(0));
            players.send(card(&players.hand()[0]));
            let prompted = players.see().tab.note.text.contains(ENDS);
            let warns = [forecast_text(&players).contains(ENDS), prompted];
            assert_eq!(warns, [buildings == 7; 2], "{rule_set:?}");
        }
    }
}

#[test]
fn a_tabletop_hire_is_not_lost_without_a_word() {
    let (_folder, mut players) = with_an_assistant_for_anybody(RuleSet::Tabletop);
    for _ in Seat::ALL {
        players.play_until(|views| views.tab.task == TaskKind::Plan);
        players.send_all([building(0), CONFIRM_TURN]);
    }
    players.play_until(|views| views.tab.task == TaskKind::Produce);
    players.send_all([press(Command::Clear), CONFIRM_TURN]);
    assert!(players.see().dialog.text.contains("You can hire an assistant."));
    players.send(BACK);

    let for_hire = players.see().buy.wares.into_iter().find(|it| it.is_assistant && !it.tag.shown);
    let assistant = AssistantId(for_hire.unwrap().tile.id);
    players.send(Message::Buy(buy::Message::ChooseAssistant { assistant }));
    players.send(CONFIRM_TURN);
    let views = players.see();
    assert!(views.tab.open && views.shell.toast.starts_with("Tap a building for the assistant"));
}
