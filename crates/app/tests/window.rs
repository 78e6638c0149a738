//! Opening the game where it cannot be shown.

#![cfg(all(feature = "desktop", not(feature = "embedded"), target_os = "linux"))]

#[test]
fn with_no_display_the_game_says_so() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let mut game = std::process::Command::new(env!("CARGO_BIN_EXE_oh-my-goods"));
    for variable in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        game.env_remove(variable);
    }
    let output = game.arg("--data-dir").arg(folder.path()).output().expect("it runs");

    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2));
    assert!(message.starts_with("error: the game needs a display"), "{message}");
    assert!(message.contains("DISPLAY") && !message.contains(".rs:"), "{message}");
}
