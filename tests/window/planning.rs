//! What the tab tells a player, and that what they choose is what is played.

use omg_model::{Action, Mode, Plan, RuleSet, Spot};
use omg_slint::{SheetKind, Tone};
use omg_tests::{Launch, Player};
use slint::Model;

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
fn finalising_needs_a_worker_or_a_forfeit() {
    let launch = usual();
    let window = planning(&launch);
    window.press("Finalise plan");
    assert!(window.shows("Place your worker on a building first"));
    window.press_all(["Rest", "Finalise plan"]);
    assert_eq!(last_plan(&launch).worker, None);
}

#[test]
fn a_refusal_gives_its_reason() {
    let window = planning(&usual());
    window.press_all(["Hire", "Assistant.", "Hire them"]);
    assert!(window.shows("To hire this assistant you still need"));
}

#[test]
fn a_drag_moves_the_worker_and_builds_a_card() {
    let launch = usual();
    omg_tests::records::ordinary(&launch, 12, Some(5));
    let window = launch.open();
    let player = Player(&window);
    window.press("Continue");
    player.reach("Finalise plan");
    let prompt = window.tree().into_iter().find(|node| node.label == "Tap a building").unwrap();
    let token = slint::LogicalPosition::new(prompt.corner.x - 28.0, prompt.centre().y);
    window.drag(token, window.find(&player.site()[1].label).centre());
    assert!(player.site()[1].label.contains("worker is here"));
    let [from, to] = [1, 0].map(|spot| window.find(&player.site()[spot].label).centre());
    window.drag(from, to);
    let card = player.hand().into_iter().min_by_key(|card| card.face.cost).unwrap();
    window.drag(window.find(&card.label).centre(), to);
    assert!(window.shows(&format!("In the slot: {}", card.face.name)));
    window.press("Build and finalise");
    assert_eq!(last_plan(&launch).worker.map(|worker| worker.spot), Some(Spot::CHARBURNER));
}

#[test]
fn a_plan_in_round_five_is_a_picture_with_few_words_and_is_read_out_whole() {
    for seed in [12, 21, 22] {
        let launch = usual();
        omg_tests::records::ordinary(&launch, seed, Some(5));
        let window = launch.open();
        let player = Player(&window);
        window.press("Continue");
        player.reach("Finalise plan");
        window.press(&player.hand()[0].label);
        player.place_worker();
        let tiles = [player.site(), player.hand()].concat();
        let is_name = |text: &String| {
            player.tab().get_owner().name == text
                || tiles.iter().any(|it| it.face.name == text || it.face.short_name == text)
        };
        let texts = Vec::from_iter(window.texts().into_iter().filter(|text| !is_name(text)));
        let words = texts.iter().flat_map(|text| text.split(' '));
        let words = Vec::from_iter(words.filter(|word| word.contains(char::is_alphabetic)));
        assert!((8..=15).contains(&words.len()), "{words:?}");
        assert!(texts.iter().all(|text| !text.ends_with('.')), "{texts:?}");
        let said = |node: &omg_tests::Node| node.is_live && node.name.contains(" costs ");
        assert!(window.nodes().iter().any(said) && window.shows("Market gives: "));
    }
}

#[test]
fn the_whole_of_a_hoarded_hand_is_in_view() {
    let launch = Launch::new(RuleSet::Tabletop, 0);
    omg_tests::records::crowded(&launch);
    let window = launch.open();
    let player = Player(&window);
    window.press("Continue");
    player.reach("Finalise plan");
    let (hand, targets) = (player.hand(), window.targets());
    let shown =
        targets.iter().filter(|(target, _)| hand.iter().any(|card| card.label == target.label));
    assert!(hand.len() >= 25 && shown.count() == hand.len());
}

#[test]
fn standing_orders_change_the_preview_and_are_played() {
    let launch = usual();
    let window = planning(&launch);
    let player = Player(&window);
    player.place_worker();
    assert!(
        window.shows("Sure to make 2 coal, +2 coins")
            && window.find("Iron Smelter.").label.ends_with("May spend.")
    );
    window.press("Chain is off");
    for wood in ["Iron Smelter.", "Cooperage."] {
        window.press(wood);
        window.press("Keep");
    }
    player.select_building(0);
    assert!(window.shows("Missing: 1 wood") && window.shows("At worst ("));
    window.press_all(["Sloppy", "Finalise plan"]);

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
    window.press_all(["Brick Manufacturer.", "Keep", "Build", "Rest", "Build and finalise"]);
    assert!(last_plan(&launch).orders.keep.is_empty());
}

#[test]
fn odds_and_advice_follow_the_settings() {
    let launch = usual();
    let window = planning(&launch);
    Player(&window).select_building(0);
    assert_eq!(window.find("Efficient").description, "100% · +2");
    assert!(!window.shows("Advice"));
    window.press_all(["Menu", "Settings", "Show odds", "Offer advice", "Close", "Close"]);
    assert_eq!(window.find("Efficient").description, "+2");

    window.press("Advice");
    assert!(window.shows("1. ") && window.shows("2. ") && window.shows("3. "));
    window.press_all(["Show it", "Build and finalise"]);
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
        player.reach("Finalise plan");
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
        window.press("Finalise plan");
        if window.shows("This is the final round") {
            window.press("Buy nothing");
        }

        let moves = last_plan(&launch).moves;
        assert_eq!((moves.len(), moves[0].from.index(), moves[0].to.index()), (1, from, to));
        assert_eq!(player.answer() == "Pay", rule_set == RuleSet::Tabletop);
        player.reach_sheet(SheetKind::Summary);
        assert!(window.shows("to move assistants"));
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
    player.reach("Discard them");
    let hand = || player.hand();
    let [marked, spared] = [true, false].map(|is_marked| {
        hand().into_iter().find(|card| (card.tone == Tone::Bad) == is_marked).expect("such a card")
    });
    let before = records(&launch)[0].decisions().len();

    window.press(&marked.label);
    window.press_all(["Discard", "Discard them"]);
    assert!(window.shows("Choose exactly"));
    window.press(&spared.label);
    window.press_all(["Discard", "Discard them"]);
    assert_eq!(records(&launch)[0].decisions().len(), before + 1);
}

#[test]
fn a_ghost_that_takes_the_place_of_another_shows_its_own_recipe() {
    let window = planning(&usual());
    let player = Player(&window);
    player.place_worker();
    window.press_all(["Brick Manufacturer.", "Cooperage.", "Food Factory."]);
    let town = || {
        window.wait_until_armed();
        window.pixels()[3 * 800 * 60..3 * 800 * 250].to_vec()
    };
    let changed_in_place = town();
    window.press_all(["Lower tab", "Hand over", "Start Turn"]);
    // The edge of a partial repaint can shade a corner differently. A wrong picture has hundreds.
    let differing =
        changed_in_place.iter().zip(town()).filter(|(one, other)| *one != other).count();
    assert!(differing < 150, "{differing}");
}
