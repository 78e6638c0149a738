//! Two games that differ only in one player's secrets look the same whenever that tab is closed.

use std::sync::{Arc, mpsc};
use std::thread;

use omg_model::{CardSet, RuleSet, Seat};
use omg_record::Speed;
use omg_slint::{
    Act, Banner, Buy, Commands, Explain, Forecast, Map, SheetKind, Stage, TaskKind, Work,
};
use omg_tests::{Control, FRAME, Launch, Player, SIZES, TestWindow};
use slint::Model;

const SEED: u64 = 7;
const OWNER: Seat = Seat::B;

struct Frame {
    shows_owners_tab: bool,
    act: Act,
    pixels: Vec<u8>,
    tree: Vec<Control>,
}

/// The seed's cards, with or without the faces of the owner's hand exchanged for face-down goods.
fn cards(rule_set: RuleSet, exchanged: bool) -> Arc<CardSet> {
    let setup = omg_deck::standard_setup(rule_set, 4, SEED);
    if exchanged { crate::exchange::exchanged(&setup, OWNER).cards } else { setup.cards }
}

/// The owner does all that can be done in secret, and nothing that would show a card.
fn act_in_secret(window: &TestWindow) {
    let player = Player(window);
    if player.is_planning() {
        player.build_by(|cost| (cost > 9).then_some(-cost));
        // The tab goes down with a refusal showing, a card in the slot and a sentence about it.
        window.press_all([
            "Map of chains",
            "Close",
            "Your goods:",
            "Close",
            "Explain",
            "In the slot:",
        ]);
        window.press_all(["Hide", "Hand over", "Start Turn"]);
        player.end_turn();
        assert!(window.shows("Place your worker"));
        window.press_all(["Hide", "Hand over", "Start Turn"]);
        player.select_building(0);
        window.press(if window.shows("Rest") { "Rest" } else { "Sloppy:" });
        player.end_turn();
        window.press("End Turn anyway");
        return;
    }
    if player.tab().get_task() == TaskKind::Produce {
        window.press("Clear");
    }
    player.end_turn();
}

/// Plays the first round, and a look at its summary and log, and sends every frame.
fn film(rule_set: RuleSet, size: (u32, u32), exchanged: bool, frames: mpsc::SyncSender<Frame>) {
    let mut launch = Launch::new(rule_set, SEED);
    launch.size = size;
    launch.settings.speed = Speed::Fast;
    launch.options.cards = Some(cards(rule_set, exchanged));
    let window = launch.open();
    let is_owners = |window: &TestWindow| {
        let player = Player(window);
        player.tab().get_open() && player.tab().get_seat() == OWNER.index() as i32
    };
    window.film(move |window| {
        let shows_owners_tab = is_owners(window);
        let pixels = window.pixels();
        let tree = window.tree();
        let act = window.global::<Stage>().get_act();
        frames.send(Frame { shows_owners_tab, act, pixels, tree }).expect("somebody is comparing");
    });
    window.press("Start");
    let banner = window.global::<Banner>();
    Player(&window).play_until(|window| {
        while is_owners(window) {
            window.wait_until_armed();
            act_in_secret(window);
        }
        window.sheet() == SheetKind::Summary
    });
    window.press("Continue");
    Player(&window).play_until(|_| banner.get_proceed_label() == "Hand over");
    if size == SIZES[0] {
        window.press("Game log");
    }
    window.wait(FRAME * 4);
}

/// The renderer smooths a round corner a little differently where the edge of a repainted area
/// cuts it. That is a few pixels by a shade, and far less than a letter or a picture.
fn look_alike(one: &[u8], other: &[u8]) -> bool {
    const CHANNELS: usize = 4 * 3;
    const SHADE: u8 = 32;
    one == other || {
        let steps = one.iter().zip(other).map(|(one, other)| one.abs_diff(*other));
        let steps = Vec::from_iter(steps.filter(|&step| step > 0));
        steps.len() <= CHANNELS && steps.iter().all(|&step| step <= SHADE)
    }
}

fn compare(rule_set: RuleSet, size: (u32, u32)) {
    let [(one, first), (other, second)] = [false, true].map(|exchanged| {
        let (sender, frames) = mpsc::sync_channel(2);
        (frames, thread::spawn(move || film(rule_set, size, exchanged, sender)))
    });
    let mut closed = 0;
    let mut open_and_different = 0;
    let mut acts = Vec::new();
    let mut summaries = 0;
    for (index, (one, other)) in one.iter().zip(&other).enumerate() {
        assert_eq!(one.shows_owners_tab, other.shows_owners_tab, "frame {index}");
        if one.shows_owners_tab {
            open_and_different += usize::from(one.pixels != other.pixels && one.tree != other.tree);
        } else {
            assert_eq!(one.tree, other.tree, "frame {index}");
            assert!(look_alike(&one.pixels, &other.pixels), "the pixels of frame {index} differ");
            // A tab that has only begun to slide down is blank, and covers everything.
            closed += usize::from(!one.tree.is_empty());
            acts.push(one.act);
            summaries += usize::from(format!("{:?}", one.tree).contains("Production in round"));
        }
    }
    assert!(first.join().is_ok() && second.join().is_ok());
    assert!([Act::Sunset, Act::Production].iter().all(|act| acts.contains(act)) && summaries > 0);
    assert!(closed > 150 && open_and_different > 20, "{closed} closed, {open_and_different} open");
}

#[test]
fn in_a_digital_game_with_the_log_showing() {
    compare(RuleSet::Digital, SIZES[1]);
}

#[test]
fn in_a_tabletop_game_on_a_small_panel() {
    compare(RuleSet::Tabletop, SIZES[0]);
}

/// The comparison skips what is hidden or off the screen, so this looks at what the screens hold.
#[test]
fn a_lowered_tab_holds_nothing() {
    let mut launch = crate::usual();
    launch.size = SIZES[1];
    let window = crate::planning(&launch);
    let player = Player(&window);
    player.place_worker();
    window.press_all(["Brick Manufacturer.", "Map of chains"]);
    let held = || {
        let forecast = window.global::<Forecast>();
        [
            !player.hand().is_empty(),
            !player.site().is_empty(),
            window.global::<Work>().get_town().links.row_count() > 0,
            forecast.get_remarks().row_count() > 0,
            !forecast.get_spoken().is_empty(),
            !window.global::<Buy>().get_slot().label.is_empty(),
            window.global::<Commands>().get_jobs().row_count() > 0,
            !player.tab().get_choices().is_empty(),
            window.global::<Map>().get_stops().row_count() > 0,
        ]
    };
    assert_eq!(held(), [true; 9]);
    window.press_all(["Close", "Explain", "Rest"]);
    assert_ne!(window.global::<Explain>().get_sentence(), "");
    window.press("Hide");
    assert_eq!((held(), window.global::<Explain>().get_sentence()), ([false; 9], "".into()));
}
