//! Draws a round from its plan to its summary, ten frames to a second: `film FOLDER SEED ROUND`.

use std::error::Error;
use std::path::Path;
use std::time::Duration;

use omg_model::{Level, RuleSet};
use omg_record::Speed;
use omg_slint::SheetKind;
use omg_tests::{Launch, Player, records};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, folder, seed, round] = &Vec::from_iter(std::env::args())[..] else {
        return Err("name a folder, a seed and a round".into());
    };
    let mut launch = Launch::new(RuleSet::Digital, 0);
    launch.settings.speed = Speed::Normal;
    launch.settings.advice = true;
    launch.settings.players.0[1].computer = Some(Level::Hard);
    records::ordinary(&launch, seed.parse()?, Some(round.parse()?));
    let window = launch.open();
    let player = Player(&window);
    window.press("Continue");
    player.play_until(|_| player.is_planning());
    window.press_all(["Advice", "Use best plan"]);
    window.wait_until_armed();

    std::fs::create_dir_all(folder)?;
    for frame in 0.. {
        window.save_png(&Path::new(folder).join(format!("{frame:03}.png")))?;
        match window.sheet() {
            SheetKind::Summary => break,
            SheetKind::None if frame == 0 => player.end_turn(),
            SheetKind::None => (0..5).for_each(|_| window.wait(Duration::from_millis(20))),
            _ => player.step(),
        }
    }
    Ok(())
}
