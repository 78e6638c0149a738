//! Scripted tours that visit every screen, for the screenshots and the layout tests.

use omg_model::{Level, Question, RuleSet};
use omg_record::Speed;
use omg_record::study::{Aids, FixedAids};
use omg_slint::TaskKind;
use omg_slint::{Banner, Beat, SheetKind};
use slint::Model;

use crate::{FRAME, Launch, Player, TestWindow, records};

/// A callback that a tour calls at each screen, with a name for that screen.
pub type Visitor<'a> = &'a mut dyn FnMut(&str, &TestWindow);
pub type Tour = fn((u32, u32), Visitor);

pub const TOURS: [(&str, Tour); 10] = [
    ("start", start),
    ("early", early),
    ("middle", middle),
    ("tabletop", tabletop),
    ("crowded", crowded),
    ("past", past),
    ("train", train),
    ("lesson", lesson),
    ("no-aids", no_aids),
    ("unsaved", unsaved),
];

fn launch(rule_set: RuleSet, seed: u64, size: (u32, u32)) -> Launch {
    let mut launch = Launch::new(rule_set, seed);
    launch.size = size;
    launch
}

/// Presses `controls` in order, calls `visit` on the sheet that they open, and closes the sheet.
fn peek(window: &TestWindow, visit: Visitor, name: &str, controls: &[&str]) {
    controls.iter().for_each(|control| window.press(control));
    visit(name, window);
    window.press("Close");
}

fn start(size: (u32, u32), visit: Visitor) {
    let window = launch(RuleSet::Digital, 1, size).open();
    visit("screen", &window);
    window.press_all(["Against the computer", "Marta,"]);
    visit("computer", &window);
    peek(&window, visit, "name", &["Ada"]);
    peek(&window, visit, "settings", &["Settings"]);
    peek(&window, visit, "card-sets", &["Standard cards"]);
    peek(&window, visit, "about", &["About"]);
    peek(&window, visit, "rules", &["Rules", "A round"]);
    peek(&window, visit, "chains", &["Rules", "Chains"]);
    window.key('?');
    peek(&window, visit, "keys", &[]);
}

fn early(size: (u32, u32), visit: Visitor) {
    let window = launch(RuleSet::Digital, 7, size).open();
    let player = Player(&window);
    window.press("Start");
    visit("table", &window);
    peek(&window, visit, "menu", &["Menu"]);
    player.reach(TaskKind::Plan);
    visit("tab", &window);
    player.end_turn();
    visit("refusal", &window);
    player.place_worker();
    visit("worker", &window);
    window.press_all(["Keep Iron Smelter:", "Keep Cooperage:"]);
    visit("gamble", &window);
    window.press_all(["Explain", "Efficient:"]);
    visit("explained", &window);
    window.key('1');
    peek(&window, visit, "card", &[]);
    window.press("Explain");

    player.go_to_buy();
    visit("buy", &window);
    window.right_click(window.find("Food Factory.").centre());
    visit("enlarged", &window);
    let slot = window.find("Bo's construction slot is empty.").centre();
    window.pull(window.find("Food Factory.").centre(), slot);
    visit("drag", &window);
    window.let_go(slot);
    visit("slot", &window);
    peek(&window, visit, "too-dear", &["End Turn"]);
    window.press_all(["Buy nothing", "End Turn"]);
    visit("hand-over", &window);
    player
        .play_until(|window| window.global::<Banner>().get_proceed_label() == "Reveal the sunset");
    window.key(slint::platform::Key::Shift);
    visit("sunset", &window);
    player.reach_sheet(SheetKind::Summary);
    visit("summary", &window);
}

fn middle(size: (u32, u32), visit: Visitor) {
    let mut launch = launch(RuleSet::Digital, 0, size);
    launch.settings.advice = true;
    launch.settings.speed = Speed::Normal;
    records::ordinary(&launch, 12, Some(6));
    let window = launch.open();
    let player = Player(&window);
    visit("continue", &window);
    window.press("Continue");
    visit("recap", &window);
    window.press("Close");
    visit("table", &window);
    player.reach(TaskKind::Plan);
    visit("standing", &window);
    player.place_worker();
    window.press("Advice");
    visit("advice", &window);
    window.press("Use best plan");
    visit("advised", &window);
    player.select_building(1);
    visit("plan", &window);
    peek(&window, visit, "forecast", &["Details"]);
    peek(&window, visit, "rivals-town", &[&player.tab().get_rival().label]);
    player.go_to_buy();
    visit("buy", &window);
    peek(&window, visit, "map", &["Map of chains"]);
    peek(&window, visit, "goods-kept", &["Your goods:"]);
    player.end_turn();

    let beat = window.global::<Beat>();
    player.play_until(|window| beat.get_turning_market() && window.shows("Resource Finalisation"));
    window.wait(FRAME * 20);
    visit("sunset", &window);
    player.play_until(|_| {
        beat.get_highlights().iter().any(|light| light.on) && beat.get_fliers().row_count() > 0
    });
    window.wait(FRAME * 6);
    visit("production", &window);
    player.play_until(|_| beat.get_popups().row_count() > 0);
    visit("goods", &window);
    player.reach_sheet(SheetKind::Summary);
    visit("summary", &window);
    window.press("Continue");
    player.reach_sheet(SheetKind::Dialog);
    visit("final-round", &window);
    player.finish_game();
    visit("results", &window);
    window.press("Look back");
    visit("look-back", &window);
    window.press("Final table");
    visit("final-table", &window);
    peek(&window, visit, "discards", &["Look at the discards"]);
    window.press("Results");
    peek(&window, visit, "log", &["Look back", "Game log"]);
    window.press("Analyse");
    visit("analysis", &window);
    window.press("Try a plan");
    visit("analysis-trial", &window);
    window.press_all(["Back to the analysis", "Round back"]);
    visit("analysis-draw", &window);
    window.press("Step back");
    visit("analysis-sunset", &window);
    window.press("Lessons");
    visit("analysis-lessons", &window);
}

fn tabletop(size: (u32, u32), visit: Visitor) {
    let first = launch(RuleSet::Tabletop, 5, size);
    let window = first.open();
    let player = Player(&window);
    window.press("Start");
    player.reach(TaskKind::Swap);
    visit("swap", &window);
    player.reach(TaskKind::Produce);
    visit("production", &window);
    player.select_building(0);
    visit("building", &window);
    player.go_to_buy();
    visit("purchase", &window);
    peek(&window, visit, "payment", &["Your goods:"]);
    Player(&window).end_turn();
    visit("next-swap", &window);

    let second = launch(RuleSet::Tabletop, 0, size);
    records::until_asked(&second, 5, |question| matches!(question, Question::Discard { .. }));
    let window = second.open();
    window.press("Continue");
    Player(&window).reach(TaskKind::Discard);
    visit("discard", &window);
}

fn crowded(size: (u32, u32), visit: Visitor) {
    let mut launch = launch(RuleSet::Tabletop, 0, size);
    launch.settings.speed = Speed::Fast;
    records::crowded(&launch);
    let window = launch.open();
    let player = Player(&window);
    window.press("Continue");
    visit("table", &window);
    player.reach(TaskKind::Plan);
    player.place_worker();
    visit("tab", &window);
    player.build_by(Some);
    visit("buy", &window);
    window.press_all(["Buy nothing", "End Turn"]);
    visit("points-left", &window);
    player.step();
    visit("hand-over", &window);
    player.play_until(|window| window.global::<Banner>().get_detail().starts_with("Produce"));
    visit("market", &window);
    peek(&window, visit, "market-cards", &["Market."]);
    player.reach(TaskKind::Produce);
    visit("production", &window);
    player
        .play_until(|window| window.shows("Brick Manufacturer chain:") && !player.tab().get_open());
    visit("stage", &window);
    player.reach_sheet(SheetKind::Summary);
    visit("summary", &window);
    player.finish_game();
    visit("results", &window);
    window.press_all(["Back to Start", "Past games", "Analyse"]);
    window.press("Lessons");
    (0..4).for_each(|_| window.press("Step back"));
    visit("analysis", &window);
    window.press("Whole table");
    visit("whole-table", &window);
}

fn past(size: (u32, u32), visit: Visitor) {
    let mut launch = launch(RuleSet::Digital, 0, size);
    records::ordinary(&launch, 21, Some(3));
    launch.settings.players.0[1] =
        omg_model::Player { name: "Computer".into(), computer: Some(Level::Hard) };
    records::ordinary(&launch, 22, None);
    let mut library = launch.library();
    let saved = library.files().expect("a listing").remove(0).id;
    std::fs::write(library.path(&saved).with_file_name("notes.jsonl"), "a shopping list")
        .expect("a file");

    let window = launch.open();
    window.press("Start");
    Player(&window).reach_sheet(SheetKind::Summary);
    window.press("Close");
    window.drop_file(&library.path(&saved));
    peek(&window, visit, "offer", &[]);
    window.press("Menu");
    visit("menu", &window);
    peek(&window, visit, "take-back", &["Take back"]);
    window.press("Resign");
    visit("resign", &window);
    window.press("Resign");
    visit("resigned", &window);
    window.press_all(["Back to Start", "Past games"]);
    visit("games", &window);
    peek(&window, visit, "delete", &["Delete"]);
    window.press_all(["Analyse", "Position in the game"]);
    visit("analysis", &window);
}

fn train(size: (u32, u32), visit: Visitor) {
    let mut launch = launch(RuleSet::Digital, 0, size);
    records::ordinary(&launch, 20, None);
    for (seed, level) in (21..).zip([Level::Easy, Level::Easy, Level::Normal, Level::Expert]) {
        launch.settings.players.0[1] = omg_model::Player::rival(level);
        records::ordinary(&launch, seed, None);
    }
    let window = launch.open();
    let player = Player(&window);
    visit("rivals", &window);
    window.press("Train");
    visit("doors", &window);
    window.press("Profile");
    visit("profile", &window);
    window.press_all(["Practise", "Your mistakes"]);
    visit("mistake", &window);
    window.press("Rest");
    Player(&window).end_turn();
    visit("missed", &window);
    window.press("Show the better plan");
    visit("better", &window);
    window.press("Use best plan");
    visit("laid-out", &window);
    window.press_all(["Stop training", "Feeding a chain"]);
    visit("puzzle", &window);
    window.press_all(["Stop training", "A friend's deal", "7", "Done"]);
    visit("code", &window);
    window.press("Erase");
    "7ZZZ-ZZZZ-ZZZZ-ZVN1".chars().for_each(|sign| window.key(sign));
    window.press("Done");
    visit("deal", &window);
    window.press_all(["Deal other cards", "Train", "Deal of the day"]);
    player.finish_game();
    visit("day", &window);
    window.press("Look back");
    visit("days-code", &window);
}

fn lesson(size: (u32, u32), visit: Visitor) {
    let window = launch(RuleSet::Digital, 0, size).open();
    window.press("Learn to play");
    visit("how-many", &window);
    window.press("Two of us");
    for page in ["welcome", "card", "market"] {
        visit(page, &window);
        window.press("Got it");
    }
    let player = Player(&window);
    player.reach(TaskKind::Plan);
    visit("slots", &window);
    player.select_building(0);
    visit("worker", &window);
    window.press("Efficient:");
    visit("next", &window);
    player.go_to_buy();
    visit("build", &window);
    player.build(&player.hand().into_iter().find(|card| card.hinted).expect("a card").label);
    visit("finalise", &window);
    player.play_until(|window| window.shows("Chains make more"));
    visit("chains", &window);
    player.reach(TaskKind::Plan);
    player.place_worker();
    visit("keep", &window);
    player.play_until(|window| window.shows("Goal: "));
    visit("goal", &window);
    player.finish_game();
    visit("results", &window);
}

fn no_aids(size: (u32, u32), visit: Visitor) {
    let mut launch = launch(RuleSet::Digital, 0, size);
    launch.options.aids = Some(FixedAids::Both(Aids::None));
    records::ordinary(&launch, 12, Some(6));
    let window = launch.open();
    let player = Player(&window);
    window.press("Continue");
    player.reach(TaskKind::Plan);
    player.place_worker();
    visit("work", &window);
    player.build_by(Some);
    visit("buy", &window);
}

fn unsaved(size: (u32, u32), visit: Visitor) {
    let mut launch = launch(RuleSet::Digital, 7, size);
    launch.settings.rounds = 4;
    let window = launch.open();
    let games = launch.library().root().join("games");
    std::fs::remove_dir(&games).and_then(|()| std::fs::write(games, "")).expect("a file");
    window.press("Start");
    peek(&window, visit, "warning", &[]);
    Player(&window).reach_sheet(SheetKind::Summary);
    visit("summary", &window);
    Player(&window).reach(TaskKind::Plan);
    visit("tab", &window);
    peek(&window, visit, "leaving", &["Menu", "Leave the game"]);
    window.press("Close");
    Player(&window).finish_game();
    visit("results", &window);
}
