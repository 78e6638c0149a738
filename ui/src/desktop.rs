//! The input of a desktop window that Slint would get wrong: every touch, and a key with no focus.

use omg_slint::AppWindow;
use slint::winit_030::winit::event::{TouchPhase, WindowEvent};
use slint::winit_030::{EventResult, WinitWindowAccessor};
use slint::{ComponentHandle, LogicalPosition};

use crate::fingers::{Fingers, Touch};
use crate::keyboard;

pub(crate) fn take_input(app: &AppWindow) {
    let (mut fingers, weak) = (Fingers::default(), app.as_weak());
    app.window().on_winit_window_event(move |window, event| {
        if let (WindowEvent::KeyboardInput { .. }, Some(app)) = (event, weak.upgrade()) {
            keyboard::listen(&app);
        }
        let WindowEvent::Touch(finger) = event else { return EventResult::Propagate };
        let at = finger.location.to_logical(window.scale_factor().into());
        let at = LogicalPosition::new(at.x, at.y);
        let touch = match finger.phase {
            TouchPhase::Started => Touch::Down(at),
            TouchPhase::Moved => Touch::Moved(at),
            TouchPhase::Ended => Touch::Up,
            TouchPhase::Cancelled => Touch::Cancelled,
        };
        fingers.deliver(window, finger.id, touch);
        EventResult::PreventDefault
    });
}
