//! What the tab tells a player, and that what they choose is what is played.

use omg_model::{Action, Mode, Plan, RuleSet, Spot};
use omg_slint::{SheetKind, Tone};
use omg_tests::{Player, Sitting};
use slint::Model;

use crate::{planning, records, usual};

fn last_plan(sitting: &Sitting) -> Plan {
    let decisions = records(sitting)[0].decisions().to_vec();
    let plan = decisions.into_iter().rev().find_map(|command| match command.action {
        Action::Finalise(plan) => Some(plan),
        _ => None,
    });
    plan.expect("a plan was finalised")
}

#[test]
fn finalising_needs_a_worker_or_a_forfeit() {
    let sitting = usual();
    let desk = planning(&sitting);
    desk.press("Finalise plan");
    assert!(desk.shows("Place your worker on a building first"));
    desk.press("Forfeit");
    desk.press("Finalise plan");
    assert_eq!(last_plan(&sitting).worker, None);
}

#[test]
fn a_refusal_gives_its_reason() {
    let desk = planning(&usual());
    desk.press("Hire");
    desk.press("Assistant.");
    desk.press("Hire them");
    assert!(desk.shows("To hire this assistant you still need"));
}

#[test]
fn committing_warns_only_of_a_card_that_can_never_be_paid_for() {
    let desk = planning(&usual());
    for (card, warns) in [("Food Factory.", true), ("Brick Manufacturer.", false)] {
        desk.press(card);
        desk.press("Build");
        assert_eq!(desk.shows("even in the best case"), warns);
        desk.press(if warns { "Not now" } else { "Commit it" });
    }
    assert!(desk.shows("In the slot: Brick Manufacturer"));
    desk.press("Food Factory.");
    desk.press("Build");
    assert!(desk.shows("already filled"));
}

#[test]
fn standing_orders_change_the_preview_and_are_played() {
    let sitting = usual();
    let desk = planning(&sitting);
    let player = Player(&desk);
    player.place_worker();
    assert!(
        desk.shows("Sure to bring 2 coins")
            && desk.find("Iron Smelter.").label.ends_with("Maybe spent.")
    );
    desk.press("Chain is off");
    for wood in ["Iron Smelter.", "Cooperage."] {
        desk.press(wood);
        desk.press("Keep");
    }
    player.select_building(0);
    assert!(desk.shows("Missing: 1 wood") && desk.shows("If the sunset adds nothing: +0"));
    desk.press("Sloppy");
    desk.press("Finalise plan");

    let plan = last_plan(&sitting);
    assert_eq!(plan.worker.map(|worker| worker.mode), Some(Mode::Sloppy));
    assert_eq!(
        (plan.orders.keep.len(), plan.orders.chains_off.contains(Spot::CHARBURNER)),
        (2, false)
    );
}

#[test]
fn a_kept_card_can_still_be_built() {
    let sitting = usual();
    let desk = planning(&sitting);
    for control in ["Brick Manufacturer.", "Keep", "Build", "Commit it", "Forfeit", "Finalise plan"]
    {
        desk.press(control);
    }
    assert!(last_plan(&sitting).orders.keep.is_empty());
}

#[test]
fn odds_and_advice_follow_the_settings() {
    let sitting = usual();
    let desk = planning(&sitting);
    Player(&desk).select_building(0);
    assert_eq!(desk.find("Efficient").description, "100% to make 2");
    assert!(!desk.shows("Advice"));
    for control in ["Menu", "Settings", "Show odds", "Offer advice", "Close", "Close"] {
        desk.press(control);
    }
    assert_eq!(desk.find("Efficient").description, "Makes 2");

    desk.press("Advice");
    assert!(desk.shows("1. ") && desk.shows("2. ") && desk.shows("3. "));
    desk.press("Use this plan");
    desk.press("Commit it");
    desk.press("Finalise plan");
    assert!(last_plan(&sitting).worker.is_some());
}

#[test]
fn an_assistant_is_moved_and_the_move_is_paid_for() {
    for rule_set in [RuleSet::Digital, RuleSet::Tabletop] {
        let sitting = Sitting::new(rule_set, 0);
        match rule_set {
            RuleSet::Digital => omg_tests::records::with_an_assistant(&sitting),
            _ => omg_tests::records::crowded(&sitting),
        }
        let desk = sitting.open();
        let player = Player(&desk);
        desk.press("Continue");
        player.reach("Finalise plan");
        let site: Vec<_> = player.tab().get_site().iter().collect();
        let from = site.iter().position(|tile| tile.people.row_count() > 0).expect("an assistant");
        let is_free =
            |tile: &omg_slint::Tile| tile.people.row_count() == 0 && !tile.face.good.is_empty();
        let to = site.iter().position(is_free).expect("a free building");
        player.select_building(from);
        desk.press("Move assistant");
        player.select_building(to);
        player.place_worker();
        desk.press("Finalise plan");

        let moves = last_plan(&sitting).moves;
        assert_eq!((moves.len(), moves[0].from.index(), moves[0].to.index()), (1, from, to));
        assert_eq!(player.tab().get_answer().label == "Pay", rule_set == RuleSet::Tabletop);
        player.reach_sheet(SheetKind::Summary);
        assert!(desk.shows("to move assistants"));
    }
}

#[test]
fn a_player_chooses_which_half_of_the_hand_to_discard() {
    let sitting = Sitting::new(RuleSet::Tabletop, 0);
    omg_tests::records::until_asked(&sitting, 5, |asked| {
        matches!(asked, omg_model::Question::Discard { .. })
    });
    let desk = sitting.open();
    let player = Player(&desk);
    desk.press("Continue");
    player.reach("Discard them");
    let hand = || player.tab().get_hand().iter().collect::<Vec<_>>();
    let [marked, spared] = [true, false].map(|is_marked| {
        hand().into_iter().find(|card| (card.tone == Tone::Bad) == is_marked).expect("such a card")
    });
    let before = records(&sitting)[0].decisions().len();

    desk.press(&marked.label);
    desk.press("Discard");
    desk.press("Discard them");
    assert!(desk.shows("Choose exactly"));
    desk.press(&spared.label);
    desk.press("Discard");
    desk.press("Discard them");
    assert_eq!(records(&sitting)[0].decisions().len(), before + 1);
}
