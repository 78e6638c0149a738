//! A tap in the traces.

use std::fs::{self, File};

use tracing::Level;

use crate::prelude::*;

/// The `debug` lines from one `choice` for the worker until the plan has been finalised and shown.
fn lines(choice: Command) -> Vec<String> {
    lines_of(|players| players.send_all([press(choice), CONFIRM_TURN]))
}

fn lines_of(taps: impl FnOnce(&mut Players)) -> Vec<String> {
    let folder = tempdir().unwrap();
    let log = folder.path().join("log");
    let format =
        tracing_subscriber::fmt().without_time().with_ansi(false).with_max_level(Level::DEBUG);
    // Given only one subscriber, tracing lets another test's thread switch its lines off.
    let _second = tracing::Dispatch::new(tracing::subscriber::NoSubscriber::new());
    let _tracing =
        tracing::subscriber::set_default(format.with_writer(File::create(&log).unwrap()).finish());
    let mut players = Players::new(options(folder.path(), RuleSet::Digital, |_| {}));
    players.send(START);
    players.play_until(|views| views.tab.task == TaskKind::Plan);
    players.send(Message::Work(work::Message::ChooseBuilding { spot: Spot(0) }));
    let before = fs::read_to_string(&log).unwrap().lines().count();
    taps(&mut players);
    let steady = |line: &str| {
        let words = line
            .split([' ', '{', '}'])
            .filter(|word| !word.starts_with("took_us=") && !word.starts_with("game="));
        words.collect::<Vec<_>>().join(" ")
    };
    fs::read_to_string(&log).unwrap().lines().skip(before).map(steady).collect()
}

#[test]
fn one_tap_is_one_tree_from_the_window_to_the_disk_and_back() {
    let lines = lines(Command::Sloppy);
    let tree: Vec<_> = lines.iter().skip_while(|line| !line.contains("Tab.Answer")).collect();
    assert!(
        tree.iter().all(|line| line.contains("window actor=\"window\" name=\"Tab.Answer\" tap=")),
        "{tree:#?}"
    );
    let mut said = tree.iter();
    for step in [
        ": tap on=",
        ": finalised",
        ": play waits_for=",
        ": disk: save",
        ": published",
        "shown what=\"the game\"",
    ] {
        assert!(said.any(|line| line.contains(step)), "{step} in {tree:#?}");
    }
}

#[test]
fn the_choices_in_the_private_tab_look_alike() {
    let [sloppy, efficient] = [Command::Sloppy, Command::Efficient].map(|choice| {
        // The two threads' lines may be in either order.
        let mut lines = lines(choice);
        lines.sort();
        lines
    });
    assert_eq!(sloppy, efficient);
}

#[test]
fn the_window_says_what_it_waits_for_while_the_game_is_a_round_ahead() {
    let lines = lines_of(|players| {
        players.play_until(|views| views.banner.proceed_label == "Reveal the sunset");
    });
    let last = lines.iter().rfind(|line| line.contains("waits_for=")).unwrap();
    assert!(last.ends_with(r#"shown_round=1 waits_for="a tap on Reveal the sunset""#), "{last}");
}

#[test]
fn a_refused_tap_has_its_reason() {
    let lines = lines_of(|players| {
        players.send_all([BACK, PRESS_BANNER]);
        players.wait();
        players
            .send(Message::Banner(banner::Message::SwipeTab { seat: Seat::A, far_enough: true }));
    });
    let reasons =
        Vec::from_iter(lines.iter().filter_map(|it| Some(it.split_once("refused why=")?.1)));
    assert_eq!(
        reasons,
        [
            r#""the prompt has only just appeared""#,
            r#""It is Player 2's turn, so only their tab opens.""#
        ]
    );
}
