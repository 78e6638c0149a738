//! Learn to play.

use omg_model::RuleSet;
use omg_slint::{Sheet, SheetKind, Ui};
use omg_tests::{Desk, Player, SIZES, Sitting};
use slint::{ComponentHandle, Model, SharedString};

use crate::records;

/// The control that has the teacher's outline.
fn hinted(desk: &Desk) -> Option<SharedString> {
    let player = Player(desk);
    let tab = player.tab();
    let tiles = [tab.get_site(), tab.get_hand(), tab.get_offer()];
    let tiles =
        tiles.iter().flat_map(Model::iter).filter(|tile| tile.hinted).map(|tile| tile.label);
    let choices = [tab.get_main(), tab.get_tools()];
    let choices = choices.iter().flat_map(Model::iter).chain([tab.get_answer()]);
    tiles.chain(choices.filter(|choice| choice.hinted).map(|choice| choice.label)).next()
}

fn follow_the_teacher(size: (u32, u32)) {
    let mut sitting = Sitting::new(RuleSet::Digital, 0);
    sitting.size = size;
    let desk = sitting.open();
    let (ui, sheet) = (desk.window().global::<Ui>(), desk.window().global::<Sheet>());
    let mut pages = Vec::new();
    desk.press("Learn to play");
    Player(&desk).play_until(|desk| {
        loop {
            match (ui.get_sheet(), hinted(desk)) {
                (SheetKind::Dialog, _) if desk.shows("Commit it") => desk.press("Commit it"),
                (SheetKind::Dialog, _) => {
                    pages.push(sheet.get_title());
                    desk.press("Got it");
                }
                (SheetKind::List, _) => desk.press("Use this plan"),
                (SheetKind::None, Some(control)) => desk.press(&control),
                _ => return false,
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
            "The final round",
        ]
    );
    assert!(desk.shows("Apprentice, Assistants: 2") || desk.shows("Apprentice, Assistants: 4"));
    assert!(records(&sitting).is_empty(), "a lesson is not saved");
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
fn a_pupil_may_ignore_the_teacher() {
    let desk = Sitting::new(RuleSet::Digital, 0).open();
    desk.press("Learn to play");
    Player(&desk).play_until(|desk| {
        while Player(desk).tab().get_open() {
            let steps: &[_] =
                if desk.shows("Got it") { &["Got it"] } else { &["Forfeit", "Finalise plan"] };
            steps.iter().for_each(|control| desk.press(control));
        }
        false
    });
    assert!(desk.shows("Rival wins"));
}
