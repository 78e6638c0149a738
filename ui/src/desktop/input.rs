//! The events of a desktop window that Slint would drop or get wrong.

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

/// A window that has kept its size for so long is no longer being dragged or animated.
const SETTLING: Duration = Duration::from_millis(400);

/// It sees every event before Slint does.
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
            // On X11 the first finger is also the cursor, and would drag what another holds.
            WindowEvent::CursorMoved { .. } if !self.touching.is_empty() => {
                return EventResult::PreventDefault;
            }
            // A touch may end unheard of, and the mouse must not stay dead.
            WindowEvent::MouseInput { .. } => self.touching.clear(),
            // Not every system tells of a window that is minimised, but each takes its focus away.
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

/// The codes are the W3C's, such as `KeyQ` and `Digit7`.
fn place(key: PhysicalKey) -> Option<char> {
    let PhysicalKey::Code(code) = key else { return None };
    let code = format!("{code:?}").to_lowercase();
    code.strip_prefix("key").or(code.strip_prefix("digit"))?.parse().ok()
}
