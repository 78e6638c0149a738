//! What production by hand and the end of the game ask first.

use omg_model::{AssistantId, Table};
use omg_screens::parts::Tone;

use crate::prelude::*;

const ENDS: &str = "the next round is the final one";

fn has_seven(table: &Table, seat: Seat) -> bool {
    table.site(seat).buildings().len() == 7
}

#[test]
fn a_line_that_burns_the_hand_for_little_asks_first() {
    let (folder, mut players) = at("tabletop-60313", 4, Question::Produce);
    let before = latest(&folder).decisions().len();
    players.send(ANSWER);
    let asked = players.see().confirm.text;
    assert!(asked.starts_with("This spends 7 cards from your hand for just 8 coins."), "{asked:?}");
    assert_eq!(latest(&folder).decisions().len(), before);
}

#[test]
fn a_build_that_has_been_cleared_is_marked_as_not_built() {
    let (_folder, mut players) = at("tabletop-60313", 8, Question::Produce);
    let mark = |players: &Players| players.see().tab.town.lots.pop().unwrap().band.art;
    assert_eq!(mark(&players), "");
    players.send(Message::Forecast(forecast::Message::Clear));
    assert_eq!(mark(&players), "glyphs/cross");
}

#[test]
fn the_last_hand_swap_is_asked_only_once_the_final_round_has_been_announced() {
    let folder = saved("tabletop-60313", |table| {
        let is_about_to_end = |seat| has_seven(table, seat) && table.areas[seat].slot_filled;
        asks(table.round, table.first, Question::Produce)(table)
            && Seat::ALL.into_iter().any(is_about_to_end)
    });
    let mut players = continued(options(folder.path(), RuleSet::Tabletop, |_| {}));
    players.play_until(|views| {
        views.forecast.task == TaskKind::Swap || views.notice.title == "The final round"
    });
    assert_eq!(players.see().notice.title, "The final round");
    players.play_until(|views| views.tab.open);
    assert_eq!(players.see().forecast.task, TaskKind::Swap);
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
            players.play_until(|Views { tab, forecast, .. }| {
                forecast.task == TaskKind::Plan && tab.owner.buildings == buildings
            });
            players.send(building(0));
            players.send(card(&players.hand()[0]));
            let prompted = players.see().tab.prompt.text.contains(ENDS);
            let warns = [remarks(&players).contains(ENDS), prompted];
            assert_eq!(warns, [buildings == 7; 2], "{rule_set:?}");
        }
    }
}

#[test]
fn a_tabletop_hire_is_not_lost_without_a_word() {
    let (_folder, mut players) = with_an_assistant_for_anybody(RuleSet::Tabletop);
    for _ in Seat::ALL {
        players.play_until(|views| views.forecast.task == TaskKind::Plan);
        players.send_all([building(0), ANSWER]);
    }
    players.play_until(|views| views.forecast.task == TaskKind::Produce);
    players.send_all([Message::Forecast(forecast::Message::Clear), ANSWER]);
    assert!(players.see().confirm.text.contains("You can hire an assistant."));
    players.send(BACK);

    let for_hire = players.see().tab.offer.into_iter().find(|tile| tile.tone == Tone::Good);
    let assistant = AssistantId(for_hire.unwrap().id);
    players.send(Message::Tab(tab::Message::SelectAssistant { assistant }));
    players.send(Message::Actions(actions::Message::ToggleHire));
    players.send(ANSWER);
    let views = players.see();
    assert!(views.tab.open && views.shell.toast.starts_with("Tap a building for the assistant"));
}
