//! Handles the desktop window's events that Slint would drop or get wrong.

use std::collections::HashSet;
use std::time::Duration;

use omg_screens::Message;
use omg_slint::AppWindow;
use slint::winit_030::EventResult;
use slint::winit_030::winit::event::{self, TouchPhase, WindowEvent};
use slint::winit_030::winit::keyboard::PhysicalKey;
use slint::{ComponentHandle, LogicalPosition, Timer, TimerMode};
use tokio::sync::mpsc::UnboundedSender;

use super::placement;
use crate::fingers::{Fingers, Touch};
use crate::keyboard;

/// How long the window's size must stay the same before a resize counts as finished.
const SETTLING: Duration = Duration::from_millis(400);

/// A hook that receives every winit window event before Slint does.
pub struct Input {
    /// Sending fails only while the window is closing.
    messages: UnboundedSender<Message>,
    fingers: Fingers,
    touching: HashSet<u64>,
    settling: Timer,
}

impl Input {
    pub fn new(messages: UnboundedSender<Message>) -> Self {
        Self {
            messages,
            fingers: Default::default(),
            touching: Default::default(),
            settling: Default::default(),
        }
    }

    pub fn take(&mut self, app: &AppWindow, event: &WindowEvent) -> EventResult {
        match event {
            WindowEvent::Touch(finger) => {
                self.touch(app, finger);
                return EventResult::PreventDefault;
            }
            // On X11 the first finger also moves the cursor, which would drag whatever another
            // finger is holding. https://github.com/rust-windowing/winit/pull/3874
            WindowEvent::CursorMoved { .. } if !self.touching.is_empty() => {
                return EventResult::PreventDefault;
            }
            // The end of a touch may never be reported. A mouse button clears the touches, so that
            // the mouse does not stay blocked.
            WindowEvent::MouseInput { .. } => self.touching.clear(),
            // Losing the focus counts as being hidden. Not every system reports that a window is
            // minimised, but every system takes its focus away.
            WindowEvent::Focused(is_focused) => {
                _ = self.messages.send(Message::Hidden(!is_focused))
            }
            WindowEvent::Occluded(is_covered) => {
                _ = self.messages.send(Message::Hidden(*is_covered))
            }
            WindowEvent::KeyboardInput { event, .. } => {
                keyboard::listen(
                    app,
                    place(event.physical_key).filter(|_| event.state.is_pressed()),
                );
            }
            WindowEvent::DroppedFile(path) => {
                _ = self.messages.send(Message::Dropped(path.clone()))
            }
            WindowEvent::Resized(_) => {
                let app = app.as_weak();
                let messages = self.messages.clone();
                self.settling.start(TimerMode::SingleShot, SETTLING, move || {
                    if let Some(placed) = app.upgrade().and_then(|it| placement::of(it.window())) {
                        _ = messages.send(Message::Placed(placed));
                    }
                });
            }
            _ => {}
        }
        EventResult::Propagate
    }

    fn touch(&mut self, app: &AppWindow, finger: &event::Touch) {
        let at = finger.location.to_logical(app.window().scale_factor().into());
        let at = LogicalPosition::new(at.x, at.y);
        let touch = match finger.phase {
            TouchPhase::Started => Touch::Down(at),
            TouchPhase::Moved => Touch::Moved(at),
            TouchPhase::Ended => Touch::Up,
            TouchPhase::Cancelled => Touch::Cancelled,
        };
        match touch {
            Touch::Down(_) | Touch::Moved(_) => self.touching.insert(finger.id),
            Touch::Up | Touch::Cancelled => self.touching.remove(&finger.id),
        };
        self.fingers.deliver(app, finger.id, touch);
    }
}

/// The letter or digit that a key has on a QWERTY keyboard. winit names its key codes as the W3C
/// does, such as `KeyQ` and `Digit7`.
fn place(key: PhysicalKey) -> Option<char> {
    let PhysicalKey::Code(code) = key else { return None };
    let code = format!("{code:?}").to_lowercase();
    code.strip_prefix("key").or(code.strip_prefix("digit"))?.parse().ok()
}
