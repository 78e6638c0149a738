//! Plays game after game through one window, and fails if its memory or its tasks grow.

use omg_model::RuleSet;
use omg_record::Speed;
use omg_tests::{Player, Sitting, kilobytes};

const GAMES: usize = 200;
/// By then every picture and glyph has been drawn, and the caches are full.
const WARM: usize = 50;
/// The allocator's own ebb and flow, and the list of saved games.
const SLACK_KB: u64 = 2000;

fn main() {
    let mut sitting = Sitting::new(RuleSet::Digital, 1);
    sitting.settings.speed = Speed::Fast;
    let desk = sitting.open();
    let mut samples = Vec::new();
    for game in 1..=GAMES {
        desk.press(if game % 5 == 0 { "Tabletop rules" } else { "Digital rules" });
        desk.press("Start");
        let tasks = desk.session().tasks();
        Player(&desk).finish_game();
        desk.press("Back to Start");
        let (left, resident) = (desk.session().tasks(), kilobytes("VmRSS").unwrap_or_default());
        assert_eq!((tasks, left), (5, 0), "tasks during and after game {game}");
        if game % 25 == 0 {
            println!(
                "after {game:3} games: {resident} kB resident, {tasks} tasks in play, {left} left"
            );
        }
        samples.push(resident);
    }
    let peak = |games: &[u64]| games.iter().copied().max().unwrap_or_default();
    let (warm, last) = (peak(&samples[..WARM]), peak(&samples[GAMES - WARM..]));
    assert!(last <= warm + SLACK_KB, "memory grew from {warm} kB to {last} kB");
    println!("No growth: at most {warm} kB in the first {WARM} games, and {last} kB in the last.");
}
