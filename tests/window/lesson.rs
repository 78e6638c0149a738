//! Learn to play.

use omg_model::RuleSet;
use omg_slint::{Detail, Forecast, Notice, SheetKind, Shell};
use omg_tests::{Launch, Player, SIZES, TestWindow};
use slint::{Model, SharedString};

use crate::records;

/// The control that has the teacher's outline.
fn hinted(window: &TestWindow) -> Option<SharedString> {
    let player = Player(window);
    let tab = player.tab();
    let tiles = [tab.get_site(), tab.get_hand(), tab.get_offer()];
    let tiles =
        tiles.iter().flat_map(Model::iter).filter(|tile| tile.hinted).map(|tile| tile.label);
    let (detail, forecast) = (window.global::<Detail>(), window.global::<Forecast>());
    let buttons = [
        ("Efficient", detail.get_efficient_button().hinted),
        ("Sloppy", detail.get_sloppy_button().hinted),
        ("Build", detail.get_build_button().hinted),
        ("Hire them", detail.get_hire_button().hinted),
        ("Hire", tab.get_offer_hinted()),
        ("Advice", tab.get_advice_button().hinted),
        ("Finalise plan", forecast.get_answer_hinted()),
    ];
    tiles
        .chain(buttons.into_iter().filter(|&(_, hinted)| hinted).map(|(name, _)| name.into()))
        .next()
}

fn follow_the_teacher(size: (u32, u32)) {
    let mut launch = Launch::new(RuleSet::Digital, 0);
    launch.size = size;
    let window = launch.open();
    let (ui, sheet) = (window.global::<Shell>(), window.global::<Notice>());
    let mut pages = Vec::new();
    window.press("Learn to play");
    Player(&window).finish_watching(|window| {
        loop {
            match (ui.get_sheet(), hinted(window)) {
                (SheetKind::Commit, _) => window.press("Commit it"),
                (SheetKind::Notice, _) => {
                    pages.push(sheet.get_title());
                    window.press("Got it");
                }
                (SheetKind::Advice, _) => window.press_all(["Show it", "Use this plan"]),
                (SheetKind::None, Some(control)) => window.press(&control),
                _ => return,
            }
        }
    });

    assert_eq!(
        pages,
        [
            "Welcome to the market",
            "Half a market",
            "Your private tab",
            "Efficient or sloppy?",
            "Build something",
            "When to be sloppy",
            "Chains are where the money is",
            "Your chain ran",
            "Hire an assistant",
            "No change is given",
            "Goods make dearer goods",
            "The final round",
            "One building fed another",
        ]
    );
    assert!(window.shows("Apprentice, Assistants: 2") || window.shows("Apprentice, Assistants: 4"));
    assert_eq!(sheet.get_title(), "You are ready to play");
    window.press_all(["Got it", "New game"]);
    assert!(window.shows("Learn to play") && records(&launch).is_empty(), "a lesson is not saved");
}

#[test]
fn following_the_teacher_meets_every_idea_on_a_small_panel() {
    follow_the_teacher(SIZES[0]);
}

#[test]
fn and_on_a_laptop() {
    follow_the_teacher(SIZES[1]);
}

#[test]
fn a_pupil_who_forfeits_is_not_sent_to_a_card_beyond_their_purse() {
    let window = Launch::new(RuleSet::Digital, 0).open();
    window.press("Learn to play");
    let player = Player(&window);
    player.reach("Finalise plan");
    window.press_all(["Got it", "Forfeit"]);
    let (hand, coins) = (player.tab().get_hand(), player.tab().get_owner().coins);
    assert!(hinted(&window).is_some());
    assert!(hand.iter().all(|card| !card.hinted || card.face.cost <= coins));
}

#[test]
fn a_pupil_may_ignore_the_teacher() {
    let window = Launch::new(RuleSet::Digital, 0).open();
    window.press("Learn to play");
    Player(&window).finish_watching(|window| {
        while Player(window).tab().get_open() {
            match window.global::<Shell>().get_sheet() {
                SheetKind::None => window.press_all(["Forfeit", "Finalise plan"]),
                _ => Player(window).step(),
            }
        }
    });
    assert!(window.shows("Rival wins"));
}
