//! Times the window on the software renderer, with no display: run it in release.
//!
//! A frame is everything that the UI thread does for it: timers, adapters, layout and drawing.

use std::process::Command;
use std::time::{Duration, Instant};

use omg_model::RuleSet;
use omg_record::Speed;
use omg_slint::{Banner, ScreenKind, SheetKind, Shell};
use omg_tests::{FRAME, Launch, Player, TestWindow, records};
use slint::platform::software_renderer::RepaintBufferType;

/// The logical size, the scale, and whether each frame is painted whole, as on macOS.
type Display = ((u32, u32), u32, bool);

const SIZES: [Display; 5] = [
    ((800, 480), 1, false),
    ((1280, 800), 1, false),
    ((1920, 1080), 1, false),
    ((1280, 800), 2, false),
    ((1280, 800), 2, true),
];

const HAND_TAPS: usize = 16;
const CARDS_IN_VIEW: usize = 6;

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

fn measure((size, scale, is_whole): Display) {
    let mut launch = Launch::new(RuleSet::Tabletop, 0);
    launch.size = size;
    launch.settings.speed = Speed::Normal;
    launch.scale = scale as f32;
    launch.settings.advice = true;
    if is_whole {
        launch.buffers = RepaintBufferType::NewBuffer;
    }
    records::crowded(&launch);
    let started = Instant::now();
    let window = launch.open();
    println!("{}×{}{}", scale * size.0, scale * size.1, if is_whole { ", whole" } else { "" });
    println!("  first frame          {}", millis(started.elapsed()));

    window.press("Continue");
    let mut frames = Vec::new();
    let mut art = Vec::new();
    let mut taps = Vec::new();
    let player = Player(&window);
    let ui = window.global::<Shell>();
    loop {
        animate(&window, &mut frames, &mut art);
        if ui.get_screen() == ScreenKind::Results {
            break;
        } else if player.is_planning() {
            taps.extend(tap_everything(&window));
            window.press_all(["Advice", "Advice"]);
        }
        match window.global::<Banner>().get_proceed_label() {
            proceed
                if window.sheet() != SheetKind::None
                    || player.tab().get_open()
                    || proceed.is_empty() =>
            {
                player.step()
            }
            proceed => window.press(&proceed),
        }
    }
    window.press_all(["Look back", "Analyse"]);
    animate(&window, &mut frames, &mut art);
    report("animation frames", frames);
    report("new art comes after", art);
    report("tap to its frame", taps);

    let idle = (0..600).filter(|_| frame(&window).is_some()).count();
    println!("  redraws in 10 idle s {idle}");
    if let Some(peak) = omg_tests::kilobytes("VmHWM") {
        println!("  peak resident        {:.1} MB", peak as f64 / 1000.0);
    }
}

/// How long the next frame took, if there was anything to draw.
fn frame(window: &TestWindow) -> Option<Duration> {
    let start = Instant::now();
    window.tick(FRAME);
    window.draw().then(|| start.elapsed())
}

/// Times every frame until the window has been still for a while, and each wait for `art`.
fn animate(window: &TestWindow, frames: &mut Vec<Duration>, art: &mut Vec<Duration>) {
    const STILL: usize = 40;
    let mut still = 0;
    while still < STILL {
        let time = frame(window);
        still = if time.is_some() { 0 } else { still + 1 };
        frames.extend(time);
        let start = Instant::now();
        art.extend(window.await_art().then(|| start.elapsed()));
    }
}

/// Keeps cards, puts the worker on each building, and chooses cards to build. The time includes the actors' answer.
fn tap_everything(window: &TestWindow) -> Vec<Duration> {
    let player = Player(window);
    let tap = |label: &str| {
        let at = window.find(label).centre();
        let start = Instant::now();
        window.tap(at);
        window.draw();
        start.elapsed()
    };
    let mut taps = Vec::new();
    for card in 0..HAND_TAPS {
        let keeps = Vec::from_iter(
            window.tree().into_iter().filter(|it| it.is_target() && it.label.starts_with("Keep ")),
        );
        // Each card is kept and then released, so that the plan ends as it began.
        taps.push(tap(&keeps[card / 2 % keeps.len()].label));
    }
    for spot in 0..player.site().len() {
        taps.push(tap(&player.site()[spot].label));
        if window.shows("Sloppy:") {
            taps.push(tap("Sloppy:"));
        }
    }
    player.go_to_buy();
    for card in (0..HAND_TAPS).map(|tap| tap / 2 % CARDS_IN_VIEW) {
        taps.push(tap(&player.hand()[card].label));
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
