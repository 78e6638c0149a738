//! Keeps the keyboard alive. Slint gives a key only to the focused control and its parents, so once
//! that control is removed or scrolled away, the shortcuts would hear nothing.

use omg_slint::{AppWindow, Keys};
use slint::ComponentHandle;
use slint::platform::{WindowEvent, WindowEventDispatchResult};

/// To be called before each key is delivered. Shortcuts go by the `place` of a letter or a digit that
/// goes down, which is its sign on a QWERTY keyboard.
pub fn listen(window: &AppWindow, place: Option<char>) {
    window.global::<Keys>().set_place(place.map(Into::into).unwrap_or_default());
    // The window accepts the release of no key at all, if it gets that far.
    let roll_call = WindowEvent::KeyReleased { text: "".into() };
    let answer = window.window().dispatch_event_with_result(roll_call);
    if !matches!(answer, Ok(WindowEventDispatchResult::Accepted)) {
        window.invoke_catch_keys();
    }
}
