//! Walks through every screen, for the screenshots and for the tests of layout.

use omg_model::{Level, Question, RuleSet};
use omg_record::Speed;
use omg_slint::{Beat, SheetKind, Table};
use slint::{ComponentHandle, Model};

use crate::{Desk, FRAME, Player, Sitting, records};

/// Is shown each screen, with its name.
pub type Visitor<'a> = &'a mut dyn FnMut(&str, &Desk);
pub type Tour = fn((u32, u32), Visitor);

pub const TOURS: [(&str, Tour); 7] = [
    ("start", start),
    ("early", early),
    ("middle", middle),
    ("tabletop", tabletop),
    ("crowded", crowded),
    ("past", past),
    ("lesson", lesson),
];

fn sitting(rule_set: RuleSet, seed: u64, size: (u32, u32)) -> Sitting {
    let mut sitting = Sitting::new(rule_set, seed);
    sitting.size = size;
    sitting
}

/// Presses each control in turn, shows the visitor where that led, and closes it again.
fn peek(desk: &Desk, visit: Visitor, name: &str, controls: &[&str]) {
    controls.iter().for_each(|control| desk.press(control));
    visit(name, desk);
    desk.press("Close");
}

fn start(size: (u32, u32), visit: Visitor) {
    let desk = sitting(RuleSet::Digital, 1, size).open();
    visit("screen", &desk);
    peek(&desk, visit, "name", &["Ada"]);
    peek(&desk, visit, "settings", &["Settings"]);
    peek(&desk, visit, "about", &["About"]);
    peek(&desk, visit, "rules", &["Rules", "A round"]);
    peek(&desk, visit, "chains", &["Rules", "Chains"]);
}

fn early(size: (u32, u32), visit: Visitor) {
    let desk = sitting(RuleSet::Digital, 7, size).open();
    let player = Player(&desk);
    desk.press("Start");
    visit("table", &desk);
    peek(&desk, visit, "menu", &["Menu"]);
    player.reach("Finalise plan");
    visit("tab", &desk);
    desk.press("Finalise plan");
    visit("refusal", &desk);
    player.place_worker();
    visit("worker", &desk);
    for control in ["Iron Smelter.", "Keep", "Cooperage.", "Keep"] {
        desk.press(control);
    }
    player.select_building(0);
    visit("gamble", &desk);

    let card = player.tab().get_hand().iter().max_by_key(|card| card.face.cost).expect("a hand");
    let slot = desk.find(&player.empty_slot().expect("a slot").label).centre();
    desk.pull(desk.find(&card.label).centre(), slot);
    visit("drag", &desk);
    desk.let_go(slot);
    visit("commit", &desk);
    desk.press("Not now");
    peek(&desk, visit, "card", &[&card.label, "Enlarge"]);
    desk.press("Finalise plan");
    visit("hand-over", &desk);
    player.play_until(|desk| desk.window().global::<Table>().get_proceed() == "Reveal the sunset");
    desk.key(slint::platform::Key::Shift);
    visit("sunset", &desk);
    player.reach_sheet(SheetKind::Summary);
    visit("summary", &desk);
}

fn middle(size: (u32, u32), visit: Visitor) {
    let mut sitting = sitting(RuleSet::Digital, 0, size);
    (sitting.settings.advice, sitting.settings.speed) = (true, Speed::Normal);
    records::ordinary(&sitting, 12, Some(6));
    let desk = sitting.open();
    let player = Player(&desk);
    visit("continue", &desk);
    desk.press("Continue");
    visit("table", &desk);
    player.reach("Finalise plan");
    desk.press("Advice");
    visit("advice", &desk);
    desk.press("Use this plan");
    if desk.shows("Commit it") {
        desk.press("Commit it");
    }
    player.select_building(1);
    visit("plan", &desk);
    if desk.window().global::<omg_slint::Theme>().get_compact() {
        peek(&desk, visit, "forecast", &["Your plan:"]);
        desk.press("Hire");
    }
    desk.press(&player.tab().get_offer().row_data(0).expect("an offer").label);
    visit("assistant", &desk);
    desk.press("Finalise plan");

    let beat = desk.window().global::<Beat>();
    player.play_until(|_| beat.get_lighting() && beat.get_fliers().row_count() > 2);
    desk.wait(FRAME * 6);
    visit("production", &desk);
    player.play_until(|_| !beat.get_burst_text().is_empty());
    visit("goods", &desk);
    player.reach_sheet(SheetKind::Summary);
    visit("summary", &desk);
    desk.press("Continue");
    player.finish_game();
    visit("results", &desk);
    peek(&desk, visit, "log", &["Game log"]);
    peek(&desk, visit, "review", &["Review the game"]);
}

fn tabletop(size: (u32, u32), visit: Visitor) {
    let first = sitting(RuleSet::Tabletop, 5, size);
    let desk = first.open();
    let player = Player(&desk);
    desk.press("Start");
    player.reach("Keep hand");
    visit("swap", &desk);
    player.reach("Confirm");
    visit("production", &desk);
    player.select_building(0);
    visit("building", &desk);
    desk.press(&player.tab().get_site().iter().last().expect("a slot").label);
    visit("purchase", &desk);
    peek(&desk, visit, "payment", &["Payment"]);
    desk.press("Confirm");
    visit("next-swap", &desk);

    let second = sitting(RuleSet::Tabletop, 0, size);
    records::until_asked(&second, 5, |question| matches!(question, Question::Discard { .. }));
    let desk = second.open();
    desk.press("Continue");
    Player(&desk).reach("Discard them");
    visit("discard", &desk);
}

fn crowded(size: (u32, u32), visit: Visitor) {
    let sitting = sitting(RuleSet::Tabletop, 0, size);
    records::crowded(&sitting);
    let desk = sitting.open();
    let player = Player(&desk);
    desk.press("Continue");
    visit("table", &desk);
    player.reach("Finalise plan");
    player.place_worker();
    visit("tab", &desk);
    player.step();
    visit("hand-over", &desk);
    player.play_until(|desk| {
        desk.window().global::<Table>().get_banner_detail().starts_with("Produce")
    });
    visit("market", &desk);
    peek(&desk, visit, "market-cards", &["Market."]);
    player.reach("Confirm");
    visit("production", &desk);
    player.reach_sheet(SheetKind::Summary);
    visit("summary", &desk);
    player.finish_game();
    visit("results", &desk);
    desk.press("Back to Start");
    desk.press("Past games");
    desk.press("Watch");
    let mut end = desk.find("Position in the game");
    end.corner.x += end.size.width / 2.0 - 1.0;
    desk.tap(end.centre());
    (0..3).for_each(|_| desk.press("Step back"));
    visit("viewer", &desk);
}

fn past(size: (u32, u32), visit: Visitor) {
    let mut sitting = sitting(RuleSet::Digital, 0, size);
    records::ordinary(&sitting, 21, Some(3));
    sitting.settings.players.0[1] =
        omg_model::Player { name: "Computer".into(), computer: Some(Level::Hard) };
    records::ordinary(&sitting, 22, None);
    let mut library = sitting.library();
    let saved = library.list().expect("a listing").remove(0).id;
    std::fs::write(library.path(&saved).with_file_name("notes.jsonl"), "a shopping list")
        .expect("a file");

    let desk = sitting.open();
    desk.press("Past games");
    visit("games", &desk);
    peek(&desk, visit, "delete", &["Delete"]);
    desk.press("Watch");
    desk.press("Position in the game");
    visit("viewer", &desk);
    peek(&desk, visit, "hand", &["Ada's hand"]);
}

fn lesson(size: (u32, u32), visit: Visitor) {
    let desk = sitting(RuleSet::Digital, 0, size).open();
    desk.press("Learn to play");
    visit("welcome", &desk);
    Player(&desk).reach("Finalise plan");
    desk.press("Got it");
    visit("step", &desk);
    Player(&desk).select_building(0);
    visit("worker", &desk);
}
