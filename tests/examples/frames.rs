//! Times the window on the software renderer, with no display: run it in release.
//!
//! A frame is everything that the UI thread does for it: timers, adapters, layout and drawing.

use std::process::Command;
use std::time::{Duration, Instant};

use omg_model::RuleSet;
use omg_record::Speed;
use omg_slint::{Screen, SheetKind, Table, Ui};
use omg_tests::{Desk, FRAME, Player, Sitting, records};
use slint::{ComponentHandle, Model};

const SIZES: [(u32, u32); 2] = [(800, 480), (1280, 800)];

fn main() -> std::io::Result<()> {
    // Each size has a process of its own, so that it starts cold and its memory is its own.
    match std::env::args().nth(1).and_then(|index| SIZES.get(index.parse::<usize>().ok()?)) {
        Some(&size) => measure(size),
        None => {
            for index in 0..SIZES.len() {
                let status =
                    Command::new(std::env::current_exe()?).arg(index.to_string()).status()?;
                status
                    .success()
                    .then_some(())
                    .ok_or(std::io::Error::other("the benchmark failed"))?;
            }
        }
    }
    Ok(())
}

fn measure(size: (u32, u32)) {
    let mut sitting = Sitting::new(RuleSet::Tabletop, 0);
    (sitting.size, sitting.settings.speed) = (size, Speed::Normal);
    records::crowded(&sitting);
    let launch = Instant::now();
    let desk = sitting.open();
    println!("{}×{}", size.0, size.1);
    println!("  first frame          {}", millis(launch.elapsed()));

    desk.press("Continue");
    let (mut frames, mut taps) = (Vec::new(), Vec::new());
    let (player, ui) = (Player(&desk), desk.window().global::<Ui>());
    loop {
        frames.extend(animate(&desk));
        if ui.get_screen() == Screen::Results {
            break;
        } else if player.tab().get_answer().label == "Finalise plan" {
            taps.extend(tap_everything(&desk));
        }
        match desk.window().global::<Table>().get_proceed() {
            proceed
                if ui.get_sheet() != SheetKind::None
                    || player.tab().get_open()
                    || proceed.is_empty() =>
            {
                player.step()
            }
            proceed => desk.press(&proceed),
        }
    }
    report("animation frames", frames);
    report("tap to its frame", taps);

    let idle = (0..600).filter(|_| frame(&desk).is_some()).count();
    println!("  redraws in 10 idle s {idle}");
    if let Some(peak) = omg_tests::kilobytes("VmHWM") {
        println!("  peak resident        {:.1} MB", peak as f64 / 1000.0);
    }
}

/// How long the next frame took, if there was anything to draw.
fn frame(desk: &Desk) -> Option<Duration> {
    let start = Instant::now();
    desk.tick(FRAME);
    desk.pump();
    desk.draw().then(|| start.elapsed())
}

/// Every frame until the window has been still for a while.
fn animate(desk: &Desk) -> Vec<Duration> {
    const STILL: usize = 40;
    let (mut frames, mut still) = (Vec::new(), 0);
    while still < STILL {
        let time = frame(desk);
        still = if time.is_some() { 0 } else { still + 1 };
        frames.extend(time);
    }
    frames
}

/// Selects each card, and puts the worker on each building. The time includes the actors' answer.
fn tap_everything(desk: &Desk) -> Vec<Duration> {
    let player = Player(desk);
    let tap = |label: &str| {
        let at = desk.find(label).centre();
        let start = Instant::now();
        desk.tap(at);
        desk.draw();
        start.elapsed()
    };
    let mut taps = Vec::new();
    for card in 0..player.tab().get_hand().row_count() {
        taps.extend(player.tab().get_hand().row_data(card).map(|card| tap(&card.label)));
    }
    for spot in 0..player.tab().get_site().row_count() {
        taps.extend(player.tab().get_site().row_data(spot).map(|building| tap(&building.label)));
        if desk.shows("Sloppy") {
            taps.push(tap("Sloppy"));
        }
    }
    taps
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let [median, high, worst] =
        [50, 95, 100].map(|part| millis(times[(times.len() - 1) * part / 100]));
    println!("  {what:20} median {median}, 95% {high}, worst {worst}, of {}", times.len());
}

fn millis(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1000.0)
}
