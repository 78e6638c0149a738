//! What is remembered of the window.

use crate::prelude::*;

const TOGGLE: Message = Message::Shell(shell::Message::ToggleFullscreen);

fn placed(size: [u16; 2], maximised: bool, fullscreen: bool) -> Placement {
    Placement { size: Some(size), maximised, fullscreen }
}

#[test]
fn the_size_outlasts_maximising_and_full_screen_and_all_three_outlast_the_program() {
    let folder = tempdir().unwrap();
    let options = options(folder.path(), RuleSet::Digital, |_| {});
    let mut players = Players::new(options.clone());
    players.send(Message::Placed(placed([900, 600], false, false)));
    players.send(Message::Placed(placed([1920, 1000], true, false)));
    players.send_all([TOGGLE, Message::Placed(placed([1920, 1080], false, true))]);
    assert_eq!(Players::new(options.clone()).app.placement(), placed([900, 600], true, true));

    // By the window manager's own key.
    players.send(Message::Placed(placed([900, 600], false, false)));
    assert_eq!(Players::new(options).app.placement(), placed([900, 600], false, false));
}

#[test]
fn the_flag_is_not_remembered_and_a_kiosk_stays_full_screen() {
    let folder = tempdir().unwrap();
    let options = options(folder.path(), RuleSet::Digital, |_| {});
    for kiosk in [false, true] {
        let mut players = Players::new(Options { fullscreen: true, kiosk, ..options.clone() });
        players.send(Message::Placed(placed([1920, 1080], false, true)));
        assert!(!Players::new(options.clone()).app.placement().fullscreen);
        players.send(TOGGLE);
        assert_eq!(players.app.placement().fullscreen, kiosk);
    }
}
