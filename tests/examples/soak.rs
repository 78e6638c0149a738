//! Plays game after game through one window, and fails if its memory or its tasks grow.
//!
//! A new deal can bring pictures and glyphs that the caches have not met, which would hide a small
//! leak. So the first half of the games are new deals, and the rest are rematches of the last.

use std::thread::sleep;
use std::time::Duration;

use omg_model::RuleSet;
use omg_record::Speed;
use omg_tests::{Launch, Player, kilobytes};

/// The session and the disk.
const STANDING_TASKS: usize = 2;
const GAME_TASKS: usize = 5;
const GAMES: usize = 200;
const NEW_DEALS: usize = GAMES / 2;
/// Memory is compared by its peak over so many games.
const SPAN: usize = 25;
const CACHES_KB: u64 = 2000;
/// The allocator's own ebb and flow.
const SLACK_KB: u64 = 100;

fn main() {
    let mut launch = Launch::new(RuleSet::Digital, 1);
    launch.settings.speed = Speed::Fast;
    launch.options.seed = None;
    let window = launch.open();
    let mut library = launch.library();
    // Tasks end on their own thread, a moment after their answer.
    let alive = |due: usize| {
        let count = || window.actors().runtime.metrics().num_alive_tasks() - STANDING_TASKS;
        (0..1000).take_while(|_| count() > due).for_each(|_| sleep(Duration::from_millis(1)));
        count()
    };
    let mut resident = Vec::new();
    for game in 1..=GAMES {
        let controls = match game {
            _ if game > NEW_DEALS => ["Past games", "Same deal again"],
            _ if game % 5 == 1 => ["Tabletop rules", "Start"],
            _ => ["Digital rules", "Start"],
        };
        controls.iter().for_each(|control| window.press(control));
        let tasks = alive(GAME_TASKS);
        Player(&window).finish_game();
        // The list of saved games is meant to grow, so it is kept to the latest.
        for older in library.files().expect("a listing").iter().skip(1) {
            library.delete(&older.id).expect("the folder is writable");
        }
        window.press("Back to Start");
        assert_eq!((tasks, alive(0)), (GAME_TASKS, 0), "tasks in and after game {game}");
        resident.push(kilobytes("VmRSS").unwrap_or_default());
    }

    let peaks: Vec<_> = resident.chunks(SPAN).filter_map(|games| games.iter().max()).collect();
    println!("Each game ran 5 tasks and left none. Peak kB resident, by {SPAN} games: {peaks:?}");
    let (new_deals, rematches) = peaks.split_at(NEW_DEALS / SPAN);
    for (peaks, allowed) in [(new_deals, CACHES_KB), (rematches, SLACK_KB)] {
        assert!(peaks.iter().all(|&&peak| peak <= peaks[0] + allowed), "memory grew: {peaks:?}");
    }
}
