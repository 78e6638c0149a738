//! What the tab tells a player, and that what they choose is what is played.

use std::collections::BTreeSet;

use omg_model::{Action, Mode, Plan, RuleSet, Spot};
use omg_slint::TaskKind;
use omg_slint::{Buy, Explain, SheetKind};
use omg_tests::{Launch, Player, SIZES};
use slint::{LogicalPosition, Model};

use crate::{planning, records, usual};

fn last_plan(launch: &Launch) -> Plan {
    let decisions = records(launch)[0].decisions().to_vec();
    let plan = decisions.into_iter().rev().find_map(|command| match command.action {
        Action::Finalise(plan) => Some(plan),
        _ => None,
    });
    plan.expect("a plan was finalised")
}

#[test]
fn finalising_needs_a_worker_or_a_rest() {
    let launch = usual();
    let window = planning(&launch);
    Player(&window).end_turn();
    assert!(window.shows("Place your worker on a building first"));
    window.press("Rest");
    Player(&window).end_turn();
    assert_eq!(last_plan(&launch).worker, None);
}

#[test]
fn a_refusal_gives_its_reason() {
    let window = planning(&usual());
    Player(&window).build("Assistant.");
    assert!(window.shows("To hire this assistant you still need"));
}

/// The first player's tab in the middle of a game.
fn in_round_five(launch: &Launch) -> omg_tests::TestWindow {
    omg_tests::records::ordinary(launch, 12, Some(5));
    let window = launch.open();
    window.press("Continue");
    Player(&window).reach(TaskKind::Plan);
    window
}

#[test]
fn a_drag_moves_the_worker_and_builds_a_card() {
    let launch = usual();
    let window = in_round_five(&launch);
    let player = Player(&window);
    player.select_building(1);
    assert!(player.site()[1].label.contains("worker is here"));
    let [from, to] = [1, 0].map(|spot| window.find(&player.site()[spot].label).centre());
    window.drag(from, to);
    player.go_to_buy();
    let card = player.hand().remove(0);
    let slot = window.global::<Buy>().get_slot();
    window.drag(window.find(&card.label).centre(), window.find(&slot.label).centre());
    assert!(window.shows(&format!("In the slot: {}", card.face.name)));
    player.end_turn();
    while player.is_planning() && window.sheet() == SheetKind::Dialog {
        player.step();
    }
    assert_eq!(last_plan(&launch).worker.map(|worker| worker.spot), Some(Spot::CHARBURNER));
}

#[test]
fn a_plan_is_read_out_whole() {
    let launch = usual();
    let window = in_round_five(&launch);
    let player = Player(&window);
    player.place_worker();
    assert!(window.shows("Market gives: "));
    player.build_by(Some);
    assert!(window.nodes().iter().any(|node| node.is_live && node.name.contains(" costs ")));
}

#[test]
fn every_card_of_a_hoarded_hand_can_be_reached_in_both_steps() {
    for size in SIZES {
        let mut launch = Launch::new(RuleSet::Tabletop, 0);
        launch.size = size;
        omg_tests::records::crowded(&launch);
        let window = launch.open();
        let player = Player(&window);
        window.press("Continue");
        player.reach(TaskKind::Plan);
        let held = player.tab().get_owner().side.hand_size as usize;
        let reached = |is_wanted: &dyn Fn(&str) -> bool| {
            let mut count = 0;
            loop {
                count += window
                    .tree()
                    .iter()
                    .filter(|it| it.is_target() && is_wanted(&it.label))
                    .count();
                if window.shows("More") {
                    window.press("More");
                }
                if !window.shows("More")
                    || window.texts().iter().any(|it| it.starts_with("Page 1 "))
                {
                    return count;
                }
            }
        };
        assert!(held >= 25);
        assert_eq!(reached(&|label| label.starts_with("Keep ")), held, "{size:?}");
        player.go_to_buy();
        assert_eq!(
            reached(&|label| player.hand().iter().any(|it| it.label == label)),
            held,
            "{size:?}"
        );
    }
}

#[test]
fn standing_orders_change_the_preview_and_are_played() {
    let launch = usual();
    let window = planning(&launch);
    let player = Player(&window);
    player.place_worker();
    assert!(
        window.shows("Sure to make 2 coal, +2 coins")
            && window.shows("Keep Iron Smelter: wood may be spent")
    );
    window.press_all(["Chain is off", "Keep Iron Smelter:", "Keep Cooperage:"]);
    assert!(window.shows("Missing: 1 wood") && window.shows("At worst ("));
    window.press("Sloppy:");
    player.end_turn();

    let plan = last_plan(&launch);
    assert_eq!(plan.worker.map(|worker| worker.mode), Some(Mode::Sloppy));
    assert_eq!(
        (plan.orders.keep.len(), plan.orders.chains_off.contains(Spot::CHARBURNER)),
        (2, false)
    );
}

#[test]
fn a_kept_card_can_still_be_built() {
    let launch = usual();
    let window = planning(&launch);
    window.press_all([
        "Keep Brick Manufacturer:",
        "Rest",
        "Next: Buy",
        "Brick Manufacturer.",
        "End Turn",
    ]);
    assert!(last_plan(&launch).orders.keep.is_empty());
}

#[test]
fn a_card_that_goes_into_the_slot_is_seen_to_turn_face_down() {
    let mut launch = usual();
    launch.settings.speed = omg_record::Speed::Normal;
    let window = planning(&launch);
    window.press("Next: Buy");
    let faces = || window.texts().iter().filter(|text| *text == "Cooperage").count();
    window.tap(window.find("Cooperage.").centre());
    window.wait(omg_tests::FRAME * 2);
    assert_eq!(faces(), 2);
    window.wait(omg_tests::FRAME * 40);
    assert!(faces() == 1 && window.texts().iter().any(|text| text == "To build: Cooperage"));
}

#[test]
fn with_the_i_on_a_tap_on_any_part_of_a_card_brings_its_own_sentence_and_changes_nothing() {
    let window = planning(&usual());
    let player = Player(&window);
    player.place_worker();
    window.press("Explain");
    let sentences = |name: &str| {
        let card = window.find(name);
        let points =
            (0..40).map(|step| (0.1 + 0.2 * (step % 5) as f32, 0.04 + 0.13 * (step / 5) as f32));
        BTreeSet::from_iter(points.map(|(x, y)| {
            window.tap(LogicalPosition::new(
                card.corner.x + x * card.size.width,
                card.corner.y + y * card.size.height,
            ));
            if window.sheet() == SheetKind::Inspect {
                window.press("Close");
            }
            window.global::<Explain>().get_sentence().to_string()
        }))
    };
    let said = |sentences: BTreeSet<String>, all: &[&str]| {
        for words in all {
            assert!(sentences.iter().any(|it| it.contains(words)), "{words} in {sentences:#?}");
        }
    };
    let before = player.site()[0].label.clone();
    said(
        sentences("Charburner."),
        &[
            "cost 0 coins",
            "victory points",
            "worker works here",
            "holds 7 coal",
            "your hand has",
            "makes coal",
            "its chain",
            "Sure to earn 2 coins",
        ],
    );
    window.press_all(["Sloppy:", "Keep Cooperage:", "Rest"]);
    assert_eq!(player.site()[0].label, before);
    window.press("2. Buy");
    said(
        sentences("Food Factory."),
        &["costs 20 coins to build", "spent as 1 grain", "To start, it needs", "at most"],
    );
    window.press("End Turn");
    assert!(
        player.is_planning() && window.global::<Buy>().get_slot().kind == omg_slint::TileKind::Slot
    );
}

#[test]
fn odds_and_advice_follow_the_settings() {
    let launch = usual();
    let window = planning(&launch);
    Player(&window).select_building(0);
    assert_eq!(window.find("Efficient:").description, "Sure to earn 2 coins");
    assert!(!window.shows("Advice"));
    window.press_all(["Keep Iron Smelter:", "Keep Cooperage:"]);
    assert!(window.find("Efficient:").description.ends_with("% to earn 2 coins"));
    window.press_all(["Menu", "Settings", "Show odds", "Offer advice", "Close", "Close"]);
    assert_eq!(window.find("Efficient:").description, "May earn 2 coins");

    window.press("Advice");
    assert!(window.shows("VP behind the best") && window.shows("This round: "));
    window.press("Use best plan");
    Player(&window).end_turn();
    assert!(last_plan(&launch).worker.is_some());
}

#[test]
fn an_assistant_is_moved_and_the_move_is_paid_for() {
    for rule_set in [RuleSet::Digital, RuleSet::Tabletop] {
        let launch = Launch::new(rule_set, 0);
        match rule_set {
            RuleSet::Digital => omg_tests::records::with_an_assistant(&launch),
            _ => omg_tests::records::crowded(&launch),
        }
        let window = launch.open();
        let player = Player(&window);
        window.press("Continue");
        player.reach(TaskKind::Plan);
        let site = player.site();
        let from = site.iter().position(|tile| tile.people.row_count() > 0).expect("an assistant");
        let is_free = |tile: &omg_slint::Tile| {
            tile.people.row_count() == 0 && tile.face.good != omg_slint::Art::None
        };
        let to = site.iter().position(is_free).expect("a free building");
        player.select_building(from);
        window.press("Move assistant");
        player.select_building(to);
        player.place_worker();
        Player(&window).end_turn();
        if window.shows("This is the final round") {
            window.press("Buy nothing");
        }

        let moves = last_plan(&launch).moves;
        assert_eq!((moves.len(), moves[0].from.index(), moves[0].to.index()), (1, from, to));
        assert_eq!(player.answer() == "Pay", rule_set == RuleSet::Tabletop);
        player.reach_sheet(SheetKind::Summary);
        assert!(window.shows("Moved assistants"));
    }
}

#[test]
fn a_player_chooses_which_half_of_the_hand_to_discard() {
    let launch = Launch::new(RuleSet::Tabletop, 0);
    omg_tests::records::until_asked(&launch, 5, |asked| {
        matches!(asked, omg_model::Question::Discard { .. })
    });
    let window = launch.open();
    let player = Player(&window);
    window.press("Continue");
    player.reach(TaskKind::Discard);
    let [marked, spared] = [true, false].map(|is_marked| {
        player.hand().into_iter().find(|card| card.selected == is_marked).expect("such a card")
    });
    let before = records(&launch)[0].decisions().len();

    player.press_card(&marked.label);
    window.press("Discard them");
    assert!(window.shows("Choose exactly"));
    player.press_card(&spared.label);
    window.press("Discard them");
    assert_eq!(records(&launch)[0].decisions().len(), before + 1);
}
