//! The waits for the coach: advice, the analysis board, and puzzles.

use omg_model::RuleSet;
use omg_reasons::{Skill, words};
use omg_slint::{Futures, ScreenKind, Shell, TaskKind};
use omg_tests::{Player, records};
use serde_json::json;
use slint::Model;

use crate::playing::{SavedGame, launch};
use crate::{Bench, seeds, time_tap, time_tap_until, timed};

pub(crate) fn advice(bench: &mut Bench) {
    for (game, seed) in
        SavedGame::ALL.into_iter().flat_map(|it| seeds().map(move |seed| (it, seed)))
    {
        let mut launch = launch(RuleSet::Digital, seed);
        launch.settings.advice = true;
        game.save(&launch, seed);
        let window = launch.open();
        let player = Player(&window);
        let futures = window.global::<Futures>();
        let mut note = |wait, time| bench.table.add(wait, game.name(), time);

        window.press("Continue");
        player.reach(TaskKind::Plan);
        player.place_worker();
        note("Rating after a tap", time_tap(&window, "Sloppy:"));
        let best_plan = time_tap_until(&window, "Advice", || futures.get_choices().row_count() > 0);
        note("Advice", best_plan);
        note("Advice with its futures", best_plan + timed(|| window.settle()));
    }
}

pub(crate) fn board(bench: &mut Bench) {
    for rule_set in [RuleSet::Digital, RuleSet::Tabletop] {
        for seed in seeds() {
            let launch = launch(rule_set, seed);
            records::finished(&launch, rule_set, seed);
            let window = launch.open();
            window.press("Past games");
            let is_open = || window.global::<Shell>().get_screen() == ScreenKind::Analysis;
            let board = time_tap_until(&window, "Analyse", is_open);
            let futures = timed(|| window.settle());
            bench.table.add("Analysis board", rule_set.name(), board);
            bench.table.add("Analysis board with its futures", rule_set.name(), board + futures);
        }
    }
}

/// The first puzzle of a visit, at the easiest level and at the hardest.
pub(crate) fn puzzles(bench: &mut Bench) {
    for (level, solved) in [("level 1", 0), ("level 5", 100)] {
        for (skill, tried) in Skill::ALL.into_iter().flat_map(|it| seeds().map(move |n| (it, n))) {
            let launch = launch(RuleSet::Digital, 0);
            let progress = std::collections::BTreeMap::from([(
                skill,
                json!({"tried": tried, "solved": solved}),
            )]);
            let notebook = json!({"version": 2, "puzzles": {"ada": progress}});
            std::fs::write(launch.library().root().join("training.json"), notebook.to_string())
                .expect("the folder is writable");
            let window = launch.open();
            window.press("Train");
            let name = words::skill(skill);
            let time = time_tap_until(&window, &name, || Player(&window).tab().get_open());
            assert!(window.shows(level), "the puzzle is not of {level}: {:#?}", window.tree());
            bench.table.add(&format!("Puzzle: {name}"), level, time);
        }
    }
}
