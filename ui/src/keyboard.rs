//! Keeps the keyboard shortcuts working when no control has the focus.
//!
//! Slint sends a key only to the focused control and its parents. Once that control is removed or
//! scrolled out of view, keys would no longer reach the shortcuts.

use omg_slint::{AppWindow, Keys};
use slint::ComponentHandle;
use slint::platform::{WindowEvent, WindowEventDispatchResult};

/// Gives the window the focus if no control has it. Call this before delivering each key.
///
/// When a letter or a digit is pressed, `place` is the character that the key has on a QWERTY
/// keyboard. Shortcuts use `place`, so they are on the same keys in every layout.
pub fn listen(window: &AppWindow, place: Option<char>) {
    window.global::<Keys>().set_place(place.map(Into::into).unwrap_or_default());
    // Send the release of an empty key as a test. The window accepts it only if keys still reach
    // it.
    let roll_call = WindowEvent::KeyReleased { text: "".into() };
    let answer = window.window().dispatch_event_with_result(roll_call);
    if !matches!(answer, Ok(WindowEventDispatchResult::Accepted)) {
        window.invoke_catch_keys();
    }
}
