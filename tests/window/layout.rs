//! Every screen, at every size and in every language.

use std::collections::BTreeMap;

use i_slint_core::items::AccessibleRole;
use i_slint_core::lengths::LogicalRect;
use omg_slint::SheetKind;
use omg_slint::TaskKind;
use omg_tests::records::LONG_NAME;
use omg_tests::tours::TOURS;
use omg_tests::{Control, Player, SIZES, TestWindow};
use omg_words::Language;

use crate::{planning, usual};

const FINGER: f32 = 44.0;
const ROUNDING: f32 = 1.0;

fn overlap(a: &LogicalRect, b: &LogicalRect) -> bool {
    a.intersection(b).is_some_and(|shared| shared.width().min(shared.height()) > ROUNDING)
}

fn check(screen: &str, window: &TestWindow, (width, height): (u32, u32)) {
    window.wait_until_armed();
    let targets = window.targets();
    assert!(!targets.is_empty(), "{screen} has nothing to press");
    for (index, (target, seen)) in targets.iter().enumerate() {
        let Control { corner, size, label, .. } = target;
        assert!(!label.is_empty(), "{screen}: {target:?} has no label");
        let pixels = size.width.min(size.height) * window.slint().scale_factor();
        assert!(pixels.round() >= FINGER, "{screen}: {target:?} is too small");
        // A row that scrolls ends where its list does.
        let is_scrolled = seen.max_y() < height as f32 - ROUNDING;
        let margins = [
            corner.x,
            corner.y,
            width as f32 - corner.x - size.width,
            height as f32 - if is_scrolled { seen.max_y() } else { corner.y + size.height },
        ];
        assert!(
            margins.iter().all(|&margin| margin > -ROUNDING),
            "{screen}: {target:?} is cut off"
        );
        let covered = targets[..index].iter().find(|(_, other)| overlap(seen, other));
        assert_eq!(covered, None, "{screen}: {target:?} overlaps another control");
    }
}

/// What is wrong with the words: cut off on the screen, or junk to a screen reader.
fn flaws(window: &TestWindow) -> Vec<String> {
    let nodes = window.nodes();
    assert!(!nodes.is_empty());
    let junk = nodes
        .iter()
        .filter(|node| node.role == AccessibleRole::None || node.name.trim().is_empty());
    // The longest name that can be typed is elided where it stands alone.
    let is_name = |cut: &String| cut.starts_with(&format!("{LONG_NAME} ("));
    let cut = window.cut_texts().into_iter().filter(|cut| !is_name(cut));
    junk.map(|node| format!("{node:?}")).chain(cut).collect()
}

fn check_every_screen(size: (u32, u32), languages: &[Language]) {
    let mut found = BTreeMap::new();
    for (tour, take) in TOURS {
        take(size, &mut |name, window| {
            let mut look = || {
                let screen = format!("{tour}-{name}");
                check(&screen, window, size);
                found.extend(flaws(window).into_iter().map(|flaw| (flaw, screen.clone())));
            };
            look();
            languages.iter().for_each(|&language| window.in_language(language, &mut look));
        });
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn on_a_small_panel() {
    check_every_screen(SIZES[0], &Language::ALL[1..]);
}

#[test]
fn on_a_laptop() {
    check_every_screen(SIZES[1], &Language::ALL[1..]);
}

#[test]
fn on_a_desktop() {
    check_every_screen(SIZES[2], &[]);
}

#[test]
fn upright() {
    check_every_screen(SIZES[3], &Language::ALL[1..]);
}

#[test]
fn a_small_panel_fits_at_any_scale_factor() {
    for scale in [1.0_f32, 1.25, 1.4167, 1.75, 2.0] {
        let mut launch = usual();
        let [width, height] = [800.0, 480.0].map(|pixels| (pixels / scale).ceil() as u32);
        launch.scale = scale;
        launch.size = (width, height);
        let window = launch.open();
        let check = |screen| check(&format!("{screen} at {scale}"), &window, launch.size);
        check("the start");
        window.press("Start");
        check("the table");
        Player(&window).reach(TaskKind::Plan);
        Player(&window).place_worker();
        check("the tab");
        Player(&window).reach_sheet(SheetKind::Summary);
        check("the summary");
    }
}

#[test]
fn twice_the_density_is_the_same_layout() {
    let [normal, dense] = [1.0, 2.0].map(|scale| {
        let mut launch = usual();
        launch.scale = scale;
        let window = planning(&launch);
        Player(&window).place_worker();
        check("the tab", &window, launch.size);
        (window.find("Keep Food Factory:"), window.pixels().len())
    });
    assert_eq!((normal.0, normal.1 * 4), dense);
}
