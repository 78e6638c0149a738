//! The waits that grow with the number of saved games: starting, Past games and Train.

use omg_model::RuleSet;
use omg_tests::{Launch, records};

use crate::playing::launch;
use crate::{Bench, COLLECTIONS, FIRST_SEED, time_tap, timed};

/// A data folder with so many finished games. One in five has the tabletop rules.
pub(crate) fn collection(games: u64) -> Launch {
    let launch = launch(RuleSet::Digital, 0);
    for seed in FIRST_SEED..FIRST_SEED + games {
        let rule_set = if seed % 5 == 0 { RuleSet::Tabletop } else { RuleSet::Digital };
        records::finished(&launch, rule_set, seed);
    }
    launch
}

pub(crate) fn sheets(bench: &mut Bench) {
    for games in COLLECTIONS {
        let launch = collection(games);
        let input = format!("{games} games");
        let mut note = |wait, time| bench.table.add(wait, &input, time);
        for visit in 0..4 {
            let mut window = None;
            note("Starting", timed(|| window = Some(launch.open())));
            let window = window.expect("the window has opened");
            note("Past games", time_tap(&window, "Past games"));
            window.press("Close");
            let wait =
                if visit == 0 { "Train, reviewing every game" } else { "Train, later visits" };
            note(wait, time_tap(&window, "Train"));
        }
    }
}
