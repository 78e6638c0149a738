//! Handles the panel's input that Slint would get wrong: all touches, keys when no control has the
//! focus, and pointer positions on a rotated display.
//!
//! Rotation is not left to libinput's calibration, because that would be set too late for the first
//! touch. Slint learns of a device only once the device has been touched.

use std::cell::{Cell, RefCell};

use input::Event;
use input::event::pointer::ButtonState;
use input::event::touch::{TouchEventPosition, TouchEventSlot};
use input::event::{PointerEvent, TouchEvent};
use slint::platform::{PointerEventButton, WindowEvent};
use slint::{ComponentHandle, LogicalPosition, LogicalSize, Weak};

use super::rotation::Rotation;
use crate::AppWindow;
use crate::fingers::{Fingers, Touch};

const BTN_LEFT: u32 = 0x110;

pub(super) struct Glass {
    rotation: Rotation,
    window: RefCell<Weak<AppWindow>>,
    fingers: RefCell<Fingers>,
    /// The last position of an absolute pointer, kept because a button event has no position. Many
    /// resistive touch panels appear as such a pointer.
    pointer: Cell<Option<LogicalPosition>>,
}

impl Glass {
    pub(super) fn new(rotation: Rotation) -> Self {
        Self {
            rotation,
            window: Default::default(),
            fingers: Default::default(),
            pointer: Default::default(),
        }
    }

    pub(super) fn aim_at(&self, window: Weak<AppWindow>) {
        self.window.replace(window);
    }

    /// Delivers `event` to the window and returns true, or returns false to leave the event to
    /// Slint.
    pub(super) fn take(&self, event: &Event) -> bool {
        let Some(app) = self.window.borrow().upgrade() else { return false };
        let window = app.window();
        let size = window.size().to_logical(window.scale_factor());
        let delivered = match event {
            Event::Touch(touch) => self.touch(touch, size).map(|(finger, touch)| {
                self.fingers.borrow_mut().deliver(&app, finger.into(), touch);
            }),
            Event::Pointer(pointer) if self.rotation != Rotation::Upright => {
                self.point(pointer, size).map(|event| window.dispatch_event(event))
            }
            Event::Keyboard(key) => {
                crate::keyboard::listen(&app, super::keyboard::place(key));
                None
            }
            _ => None,
        };
        delivered.is_some()
    }

    fn touch(&self, event: &TouchEvent, size: LogicalSize) -> Option<(u32, Touch)> {
        Some(match event {
            TouchEvent::Down(down) => (down.seat_slot(), Touch::Down(self.under(down, size))),
            TouchEvent::Motion(to) => (to.seat_slot(), Touch::Moved(self.under(to, size))),
            TouchEvent::Up(up) => (up.seat_slot(), Touch::Up),
            TouchEvent::Cancel(lost) => (lost.seat_slot(), Touch::Cancelled),
            _ => return None,
        })
    }

    fn under(&self, finger: &impl TouchEventPosition, size: LogicalSize) -> LogicalPosition {
        self.rotation.place(finger.x_transformed(1), finger.y_transformed(1), size)
    }

    fn point(&self, event: &PointerEvent, size: LogicalSize) -> Option<WindowEvent> {
        match event {
            PointerEvent::MotionAbsolute(to) => {
                let x = to.absolute_x_transformed(1);
                let y = to.absolute_y_transformed(1);
                let position = self.rotation.place(x, y, size);
                self.pointer.set(Some(position));
                Some(WindowEvent::PointerMoved { position })
            }
            // A mouse's movement is relative to the picture that its user sees, so it needs no
            // rotation.
            PointerEvent::Motion(_) => {
                self.pointer.set(None);
                None
            }
            PointerEvent::Button(press) if press.button() == BTN_LEFT => {
                let position = self.pointer.get()?;
                let button = PointerEventButton::Left;
                Some(match press.button_state() {
                    ButtonState::Pressed => WindowEvent::PointerPressed { position, button },
                    ButtonState::Released => WindowEvent::PointerReleased { position, button },
                })
            }
            _ => None,
        }
    }
}
