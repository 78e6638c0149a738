//! Opening the game where it cannot be shown.

#![cfg(all(feature = "desktop", not(feature = "embedded"), target_os = "linux"))]

use std::process::Command;

/// Gives what the game says as it gives up.
fn refusal(prepare: impl FnOnce(&mut Command, &std::path::Path)) -> String {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let mut game = Command::new(env!("CARGO_BIN_EXE_oh-my-goods"));
    for variable in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        game.env_remove(variable);
    }
    prepare(&mut game, folder.path());
    let output = game.arg("--data-dir").arg(folder.path()).output().expect("it runs");
    assert_eq!(output.status.code(), Some(2));
    String::from_utf8_lossy(&output.stderr).into()
}

#[test]
fn with_no_display_the_game_says_so() {
    let message = refusal(|_, _| {});
    assert!(message.starts_with("error: the game needs a display"), "{message}");
    assert!(message.contains("DISPLAY") && !message.contains(".rs:"), "{message}");
}

#[test]
fn with_no_font_the_game_says_what_to_install() {
    let message = refusal(|game, folder| {
        let fonts = folder.join("fonts.conf");
        std::fs::write(&fonts, "<fontconfig></fontconfig>").expect("a file");
        game.env("FONTCONFIG_FILE", fonts);
    });
    // With no fontconfig at all, the built-in fonts are enough.
    let expected = fontconfig::Fontconfig::new().map_or("a display", |_| "fonts-dejavu-core");
    assert!(message.contains(expected), "{message}");
}
