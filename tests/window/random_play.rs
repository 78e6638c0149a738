//! Whole games in which pointer and keys are mixed at random.
//!
//! Each is played twice at once. One window paints only what has changed, as a real display has it
//! do, and the other paints every frame afresh. To repaint the first would mend what it is to show.

use std::collections::BTreeSet;
use std::sync::{Arc, mpsc};
use std::thread;

use omg_model::{Card, CardSet, Dice, RuleSet, Stream};
use omg_record::Speed;
use omg_slint::{
    Buy, Command, Commands, Explain, Fate, Forecast, SheetKind, Shell, TaskKind, Work,
};
use omg_tests::{Control, Input, Launch, Player, SIZES, TestWindow};
use slint::Model;
use slint::platform::Key;
use slint::platform::software_renderer::RepaintBufferType;

const SHORTCUTS: &str = "123123qwertdsdscvbxf";
const KEYS: [Key; 6] =
    [Key::Tab, Key::LeftArrow, Key::RightArrow, Key::UpArrow, Key::DownArrow, Key::Escape];
/// Of 255, and in pixels of a frame.
const FAINT: u8 = 64;
const FEW: usize = 60;
/// These lead out of the game, or out of English.
const SHUNNED: [&str; 3] = ["Leave the game", "Quit", "Settings"];

#[derive(Clone, Copy)]
struct Display {
    size: (u32, u32),
    pointer: Input,
    buffers: RepaintBufferType,
}

const DESKTOP: Display =
    Display { size: SIZES[1], pointer: Input::Mouse, buffers: RepaintBufferType::ReusedBuffer };
const PANEL: Display =
    Display { size: SIZES[0], pointer: Input::Touch, buffers: RepaintBufferType::SwappedBuffers };

/// Does what `play` says in both windows, and gives the number of frames that were compared.
fn compare(display: Display, rule_set: RuleSet, play: fn(&TestWindow)) -> usize {
    let [(patched, one), (whole, other)] =
        [display.buffers, RepaintBufferType::NewBuffer].map(|buffers| {
            let (sender, frames) = mpsc::sync_channel(2);
            let film = move || {
                let mut launch = Launch::new(rule_set, 7);
                launch.size = display.size;
                launch.input = display.pointer;
                launch.buffers = buffers;
                launch.settings.rounds = 4;
                launch.settings.speed = Speed::Off;
                launch.settings.advice = true;
                launch.options.cards = (rule_set == RuleSet::Tabletop).then(cheap_cards);
                let window = launch.open();
                let mut inputs = 0;
                window.film(move |window| {
                    if std::mem::replace(&mut inputs, window.inputs()) != inputs {
                        sender.send(window.pixels()).expect("somebody is comparing");
                        assert!(window.hears_keys(), "the keyboard is dead after input {inputs}");
                        check_strips(window);
                    }
                });
                window.press("Start");
                play(&window);
            };
            (frames, thread::spawn(film))
        });
    let mut frames = 0;
    for (patched, whole) in patched.iter().zip(&whole) {
        frames += 1;
        check_frame(&patched, &whole, display.size.0 as usize, frames);
    }
    assert!(one.join().is_ok() && other.join().is_ok());
    frames
}

/// With these, even random players reach eight buildings.
fn cheap_cards() -> Arc<CardSet> {
    let printed = omg_deck::standard_cards(RuleSet::Tabletop, 0);
    // A few stay dear, or the deck would be too strange to be analysed.
    let cost = |printed: u8| if printed > 13 { 30 } else { printed / 6 };
    let cards = printed.cards().iter().map(|&card| Card { cost: cost(card.cost), ..card });
    Arc::new(CardSet::new(cards.collect(), printed.assistants().to_vec()).expect("a playable set"))
}

/// Where the edge of a repaint cuts a rounded corner, Slint shades a pixel or two differently. Any
/// letter or figure differs by more than that, and a change of colour does so over more pixels.
fn check_frame(patched: &[u8], whole: &[u8], width: usize, frame: usize) {
    let rows = patched.chunks(3 * width).zip(whole.chunks(3 * width)).enumerate();
    let mut shaded = 0;
    for (y, (patched, whole)) in rows.filter(|(_, (patched, whole))| patched != whole) {
        for (x, (patched, whole)) in patched.chunks(3).zip(whole.chunks(3)).enumerate() {
            let shade = patched.iter().zip(whole).map(|(a, b)| a.abs_diff(*b)).max().unwrap_or(0);
            shaded += usize::from(shade > 0);
            assert!(shade <= FAINT && shaded <= FEW, "frame {frame} is stale at {x}, {y}");
        }
    }
}

/// The hand as resources, wherever the screen has it.
fn held(window: &TestWindow) -> Vec<omg_slint::HandCard> {
    let alone = window.global::<Work>().get_hand();
    let keeps = window.global::<Buy>().get_keep_buttons();
    alone.iter().chain(keeps.iter()).collect()
}

/// The cards say what the forecast says.
fn check_strips(window: &TestWindow) {
    let player = Player(window);
    let forecast = window.global::<Forecast>();
    let hand = held(window);
    if player.tab().get_task() != TaskKind::Plan || hand.is_empty() {
        return;
    }
    let remarks = Vec::from_iter(forecast.get_remarks().iter().map(|remark| remark.text));
    let site = window.global::<Work>().get_town().lots;
    for (strip, heading) in
        [(Fate::Spent, "Spends from your hand: "), (Fate::MayBeSpent, "May spend from your hand: ")]
    {
        let marked = hand.iter().filter(|card| card.fate == strip).map(|it| it.name.to_string());
        let listed = remarks.iter().filter_map(|remark| remark.strip_prefix(heading));
        let listed = listed.flat_map(|list| list.trim_end_matches('.').split(", "));
        let listed = listed.map(|entry| entry.split(" ×").next().unwrap_or(entry).to_owned());
        assert_eq!(BTreeSet::from_iter(marked), BTreeSet::from_iter(listed), "{remarks:?}");
    }
    let has_strip =
        |words: &str| site.iter().any(|lot| !lot.band.muted && lot.band.text.contains(words));
    let says = |start: &str, end: &str| {
        remarks.iter().any(|remark| remark.starts_with(start) && remark.ends_with(end))
    };
    let may_make_nothing = says("At worst", "nothing.") || says("This plan makes nothing", "");
    assert!(!(has_strip("Sure") && may_make_nothing), "{remarks:?}");
    assert!(!(has_strip("chance") && says("This plan makes nothing", "")), "{remarks:?}");
}

/// So many random `inputs` come before each decision, and one before each other step.
fn play_at_random(window: &TestWindow, inputs: usize) {
    let mut dice = Dice::new(1, Stream::SetUp);
    let shell = window.global::<Shell>();
    Player(window).finish_watching(|window| {
        let is_in_tab = Player(window).tab().get_open();
        // Or the turn would hardly ever end.
        if window.shows("Go back") {
            return;
        }
        for _ in 0..if is_in_tab { inputs } else { 1 } {
            if shell.get_screen() == omg_slint::ScreenKind::Table {
                fiddle(window, &mut dice);
            }
        }
        while window.sheet() != SheetKind::None {
            window.key(Key::Escape);
        }
        // Or a tab that is lowered at random would hardly ever be answered.
        if is_in_tab && !Player(window).tab().get_open() {
            Player(window).step();
        }
        let commands = window.global::<Commands>();
        if window.global::<Explain>().get_on() {
            commands.invoke_press(Command::Explain);
        }
        commands.invoke_press(Command::CloseAdvice);
        commands.invoke_press(Command::BackToMine);
        commands.invoke_press(Command::Cancel);
        window.settle();
    });
    // The charts' lines, under a sheet that changes and beside a cursor that moves.
    window.press_all(["Look back", "Game log"]);
    [Key::Tab, Key::Tab, Key::Tab, Key::Escape].into_iter().for_each(|key| window.key(key));
    window.press_all(["Analyse", "Step back", "Round back"]);
}

/// One tap or key press.
fn fiddle(window: &TestWindow, dice: &mut Dice) {
    let is_fair = |it: &Control| it.is_target() && !SHUNNED.contains(&&*it.label);
    match dice.below(8) {
        0 => window.key(KEYS[dice.below(KEYS.len())]),
        1..=4 => press_shortcut(window, SHORTCUTS.as_bytes()[dice.below(SHORTCUTS.len())].into()),
        _ => {
            let targets = Vec::from_iter(window.tree().into_iter().filter(is_fair));
            if !targets.is_empty() {
                window.tap(targets[dice.below(targets.len())].centre());
            }
        }
    }
}

/// A hand card's key must reach a card, whatever came before.
fn press_shortcut(window: &TestWindow, key: char) {
    let is_live = window.sheet() == SheetKind::None
        && Player(window).is_planning()
        && !window.global::<Explain>().get_on();
    let is_first_page = !window.shows("More");
    let place = "qwert"
        .find(key)
        .filter(|_| is_live && is_first_page && window.global::<Work>().get_hand_size() > 0);
    let is_kept = || {
        place.and_then(|place| Some(held(window).get(place)?.fate)).map(|fate| fate == Fate::Kept)
    };
    let was_kept = is_kept();
    let is_built =
        place.is_some_and(|it| held(window).get(it).is_some_and(|it| it.fate == Fate::Built));
    window.key(key);
    if was_kept == Some(false) && !is_built {
        assert_eq!(is_kept(), Some(true), "{key} does nothing");
    }
}

#[test]
fn a_heading_follows_the_selection_however_much_text_has_been_drawn() {
    compare(DESKTOP, RuleSet::Digital, |window| {
        Player(window).reach(TaskKind::Plan);
        "1sdsdr".repeat(6).chars().for_each(|key| window.key(key));
    });
}

#[test]
fn on_a_desktop() {
    assert!(compare(DESKTOP, RuleSet::Digital, |window| play_at_random(window, 14)) > 150);
}

#[test]
fn on_a_panel() {
    assert!(compare(PANEL, RuleSet::Tabletop, |window| play_at_random(window, 4)) > 300);
}
