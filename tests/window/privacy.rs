//! Two games that differ only in one player's secrets look the same whenever that tab is closed.

use std::sync::{Arc, mpsc};
use std::thread;

use omg_model::{CardSet, RuleSet, Seat};
use omg_record::Speed;
use omg_slint::{Banner, Detail, Forecast, SheetKind};
use omg_tests::{Control, FRAME, Launch, Player, SIZES, TestWindow};
use slint::Model;

const SEED: u64 = 7;
const OWNER: Seat = Seat::B;

struct Frame {
    shows_owners_tab: bool,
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
    let dearest =
        || player.tab().get_hand().iter().max_by_key(|card| card.face.cost).expect("a hand");
    let answer = player.answer();
    if answer == "Finalise plan" {
        assert!(dearest().face.cost > 9, "it must not get built");
        player.commit(&dearest());
        // The tab goes down with a refusal showing, and with a card selected.
        window.press(&dearest().label);
        window.press("Build");
        assert!(window.shows("already filled"));
        window.press_all(["Lower tab", "Start Turn"]);
        player.select_building(0);
        window.press(if window.shows("Forfeit") { "Forfeit" } else { "Sloppy" });
    } else if answer == "Confirm" {
        window.press("Clear");
    }
    window.press(&answer);
}

/// Plays the first round, and a look at its summary and log, and sends every frame.
fn film(rule_set: RuleSet, size: (u32, u32), exchanged: bool, frames: mpsc::SyncSender<Frame>) {
    let mut launch = Launch::new(rule_set, SEED);
    (launch.size, launch.settings.speed) = (size, Speed::Fast);
    launch.options.cards = Some(cards(rule_set, exchanged));
    let window = launch.open();
    let is_owners = |window: &TestWindow| {
        let player = Player(window);
        player.tab().get_open() && player.tab().get_seat() == OWNER.index() as i32
    };
    window.film(move |window| {
        let (shows_owners_tab, pixels, tree) = (is_owners(window), window.pixels(), window.tree());
        frames.send(Frame { shows_owners_tab, pixels, tree }).expect("somebody is comparing");
    });
    window.press("Start");
    let banner = window.global::<Banner>();
    Player(&window).play_until(|window| {
        while is_owners(window) {
            window.wait_until_armed();
            act_in_secret(window);
        }
        window.global::<omg_slint::Shell>().get_sheet() == SheetKind::Summary
    });
    window.press("Continue");
    Player(&window).play_until(|_| banner.get_proceed_label() == "Start Turn");
    if size == SIZES[0] {
        window.press("Game log");
    }
    window.wait(FRAME * 4);
}

fn compare(rule_set: RuleSet, size: (u32, u32)) {
    let [(one, first), (other, second)] = [false, true].map(|exchanged| {
        let (sender, frames) = mpsc::sync_channel(2);
        (frames, thread::spawn(move || film(rule_set, size, exchanged, sender)))
    });
    let (mut closed, mut open_and_different) = (0, 0);
    for (index, (one, other)) in one.iter().zip(&other).enumerate() {
        assert_eq!(one.shows_owners_tab, other.shows_owners_tab, "frame {index}");
        if one.shows_owners_tab {
            open_and_different += usize::from(one.pixels != other.pixels && one.tree != other.tree);
        } else {
            assert!(
                one.tree.iter().any(|node| node.label == "Menu"),
                "the tree of frame {index} is there to compare"
            );
            assert_eq!(one.tree, other.tree, "frame {index}");
            assert!(one.pixels == other.pixels, "the pixels of frame {index} differ");
            closed += 1;
        }
    }
    assert!(first.join().is_ok() && second.join().is_ok());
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
    let window = crate::planning(&crate::usual());
    let player = Player(&window);
    let held = || {
        let (tab, detail, forecast) =
            (player.tab(), window.global::<Detail>(), window.global::<Forecast>());
        let lists = [
            tab.get_hand().row_count(),
            tab.get_site().row_count(),
            forecast.get_remarks().row_count(),
        ];
        (
            lists.map(|rows| rows > 0),
            !detail.get_title().is_empty(),
            !forecast.get_brief().is_empty(),
        )
    };
    assert!(window.shows("Food Factory"));
    assert_eq!(held(), ([true; 3], true, true));
    window.press("Lower tab");
    assert_eq!(held(), ([false; 3], false, false));
}
