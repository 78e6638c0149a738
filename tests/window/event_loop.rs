//! The window on an event loop that really sleeps, so that only the actors' thread can wake it.

use std::time::Duration;

use omg_model::{Level, RuleSet};
use omg_slint::{ScreenKind, SheetKind, Sheets, Shell, Start, Summary};
use omg_tests::Launch;
use omg_ui::Ui;
use slint::{ComponentHandle, Timer, TimerMode};

#[test]
fn the_actors_wake_a_sleeping_event_loop_until_two_computers_have_played_a_game() {
    let mut launch = Launch::new(RuleSet::Digital, 7);
    launch.settings.rounds = 4;
    launch.settings.players.0.iter_mut().for_each(|player| player.computer = Some(Level::Easy));
    launch.library().save_settings(&launch.settings).expect("the folder is writable");
    i_slint_backend_testing::init_integration_test_with_system_time();
    let ui = Ui::open(launch.options.clone()).expect("the window opens");
    let window = ui.parts().0.clone_strong();

    // It reads each summary. A timer polls no task, so it cannot stand in for a wake-up.
    let reader = Timer::default();
    let seen = window.clone_strong();
    reader.start(TimerMode::Repeated, Duration::from_millis(200), move || {
        let shell = seen.global::<Shell>();
        match (shell.get_screen(), seen.global::<Sheets>().get_top()) {
            (_, SheetKind::Summary) => seen.global::<Summary>().invoke_proceed(),
            (_, SheetKind::Dialog) => shell.invoke_back(),
            (ScreenKind::Results, _) => slint::quit_event_loop().expect("it is running"),
            _ => {}
        }
    });
    Timer::single_shot(Duration::from_secs(300), || panic!("the window was never woken"));
    window.global::<Start>().invoke_start_game();
    slint::run_event_loop().expect("the event loop runs");
    assert!(crate::records(&launch)[0].results().is_some());
}
