//! The waits of a game in progress: continuing it, each kind of tap, and each rival's move.

use omg_model::{Level, RuleSet};
use omg_slint::{ScreenKind, SheetKind, Shell, TaskKind};
use omg_tests::{Launch, Player, TestWindow, records};

use crate::{Bench, seeds, time_tap, timed};

/// A game that is saved while a player is to plan.
#[derive(Clone, Copy)]
pub(crate) enum SavedGame {
    /// Round 5 of a digital game.
    Usual,
    /// The last round of a long tabletop game, with 25 cards in each hand.
    Crowded,
}

impl SavedGame {
    pub(crate) const ALL: [Self; 2] = [Self::Usual, Self::Crowded];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Usual => "usual game",
            Self::Crowded => "crowded game",
        }
    }

    pub(crate) fn save(self, launch: &Launch, seed: u64) {
        match self {
            Self::Usual => records::ordinary(launch, seed, Some(5)),
            Self::Crowded => records::crowded(launch),
        }
    }
}

/// The window as people get it, with no rules version fixed.
pub(crate) fn launch(rule_set: RuleSet, seed: u64) -> Launch {
    let mut launch = Launch::new(rule_set, seed);
    launch.options.rules_version = None;
    launch
}

pub(crate) fn taps(bench: &mut Bench) {
    for (game, seed) in
        SavedGame::ALL.into_iter().flat_map(|it| seeds().map(move |seed| (it, seed)))
    {
        let launch = launch(RuleSet::Digital, seed);
        game.save(&launch, seed);
        let window = launch.open();
        let player = Player(&window);
        let mut note = |wait, time| bench.table.add(wait, game.name(), time);

        note("Continue", time_tap(&window, "Continue"));
        player.reach(TaskKind::Plan);
        player.place_worker();
        note("Tap: Keep", time_tap(&window, &label_starting(&window, "Keep ")));
        note("Tap: sloppy work", time_tap(&window, "Sloppy:"));
        note("Tap: a building", time_tap(&window, &player.site()[0].label));
        note("Tap: Next", time_tap(&window, "Next: Buy"));
        note("Tap: a card to build", time_tap(&window, &player.hand()[0].label));
        window.press("Buy nothing");
        note("Tap: End Turn", time_tap(&window, "End Turn"));

        player.reach_sheet(SheetKind::Summary);
        window.press("Close");
        window.press_all(["Menu", "Settings"]);
        note("Change of language", time_tap(&window, "Deutsch"));
        window.key(slint::platform::Key::Escape);
        let resize = || {
            window.resize(1280, 800);
            window.draw_with_art();
        };
        note("Resize to 1280×800", timed(resize));
    }
}

/// The longest wait in each whole game against the rival.
pub(crate) fn rivals(bench: &mut Bench) {
    for level in [Level::Easy, Level::Normal, Level::Hard, Level::Expert] {
        for rule_set in [RuleSet::Digital, RuleSet::Tabletop] {
            for seed in seeds().take(2) {
                let mut launch = launch(rule_set, seed);
                launch.settings.players.0[1] = omg_model::Player::rival(level);
                let window = launch.open();
                window.press("Start");
                window.take_longest_wait();
                Player(&window).play_until(|window| {
                    window.global::<Shell>().get_screen() == ScreenKind::Results
                });
                let wait = format!("Longest move of `{}`", level.name());
                bench.table.add(&wait, rule_set.name(), window.take_longest_wait());
            }
        }
    }
}

fn label_starting(window: &TestWindow, start: &str) -> String {
    let mut targets = window.tree().into_iter().filter(|it| it.is_target());
    targets.find(|it| it.label.starts_with(start)).expect("the screen has such a control").label
}
