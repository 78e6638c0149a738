//! `SLINT_KMS_ROTATION` turns the picture. This turns the input to match.
//!
//! Setting libinput's calibration would come too late for the first touch: Slint hears of a
//! device only once it has been touched.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use i_slint_core::input::TouchPhase;
use i_slint_core::lengths::logical_point_from_api;
use i_slint_core::platform::InternalEvent;
use input::Event;
use input::event::pointer::ButtonState;
use input::event::touch::{TouchEventPosition, TouchEventSlot};
use input::event::{PointerEvent, TouchEvent};
use slint::platform::{PointerEventButton, WindowEvent};
use slint::{ComponentHandle, LogicalPosition, LogicalSize, Weak};

use crate::{AppWindow, Error};

const BTN_LEFT: u32 = 0x110;

/// How far the picture is turned, clockwise.
#[derive(Clone, Copy)]
pub(super) enum Rotation {
    Quarter,
    Half,
    ThreeQuarters,
}

impl Rotation {
    /// `None` is upright.
    pub(super) fn from_environment() -> Result<Option<Self>, Error> {
        let Some(degrees) = std::env::var_os("SLINT_KMS_ROTATION") else { return Ok(None) };
        let degrees = degrees.to_string_lossy();
        match degrees.parse::<u16>() {
            Ok(0) => Ok(None),
            Ok(90) => Ok(Some(Self::Quarter)),
            Ok(180) => Ok(Some(Self::Half)),
            Ok(270) => Ok(Some(Self::ThreeQuarters)),
            _ => Err(Error::BadRotation(degrees.into())),
        }
    }

    /// The place in the window under `x` and `y`, which are fractions of the glass.
    fn place(self, x: f64, y: f64, window: LogicalSize) -> LogicalPosition {
        let (x, y) = match self {
            Self::Quarter => (y, 1.0 - x),
            Self::Half => (1.0 - x, 1.0 - y),
            Self::ThreeQuarters => (1.0 - y, x),
        };
        LogicalPosition::new(x as f32 * window.width, y as f32 * window.height)
    }
}

pub(super) struct RotatedInput {
    rotation: Rotation,
    window: RefCell<Weak<AppWindow>>,
    /// A lifted finger does not say where it was.
    fingers: RefCell<BTreeMap<u32, LogicalPosition>>,
    /// Nor does a button. Many resistive panels report as a pointer with absolute positions.
    pointer: Cell<Option<LogicalPosition>>,
}

impl RotatedInput {
    pub(super) fn new(rotation: Rotation) -> Self {
        let (window, fingers, pointer) = Default::default();
        Self { rotation, window, fingers, pointer }
    }

    pub(super) fn aim_at(&self, window: Weak<AppWindow>) {
        self.window.replace(window);
    }

    /// Delivers `event` if it depends on the rotation, and says whether it did.
    pub(super) fn take(&self, event: &Event) -> bool {
        let Some(app) = self.window.borrow().upgrade() else { return false };
        let window = app.window();
        let size = window.size().to_logical(window.scale_factor());
        let turned = match event {
            Event::Touch(touch) => self.touch(touch, size),
            Event::Pointer(pointer) => self.point(pointer, size),
            _ => None,
        };
        turned.map(|event| window.dispatch_event(event)).is_some()
    }

    fn touch(&self, event: &TouchEvent, size: LogicalSize) -> Option<WindowEvent> {
        let (id, position, phase) = match event {
            TouchEvent::Down(down) => (down.seat_slot(), self.put(down, size), TouchPhase::Started),
            TouchEvent::Motion(to) => (to.seat_slot(), self.put(to, size), TouchPhase::Moved),
            TouchEvent::Up(up) => (up.seat_slot(), self.lift(up)?, TouchPhase::Ended),
            TouchEvent::Cancel(lost) => (lost.seat_slot(), self.lift(lost)?, TouchPhase::Cancelled),
            _ => return None,
        };
        let (id, position) = (id.cast_signed(), logical_point_from_api(position));
        Some(WindowEvent::internal(InternalEvent::Touch { id, position, phase }))
    }

    fn put(
        &self,
        finger: &(impl TouchEventSlot + TouchEventPosition),
        size: LogicalSize,
    ) -> LogicalPosition {
        let position = self.rotation.place(finger.x_transformed(1), finger.y_transformed(1), size);
        self.fingers.borrow_mut().insert(finger.seat_slot(), position);
        position
    }

    fn lift(&self, finger: &impl TouchEventSlot) -> Option<LogicalPosition> {
        self.fingers.borrow_mut().remove(&finger.seat_slot())
    }

    fn point(&self, event: &PointerEvent, size: LogicalSize) -> Option<WindowEvent> {
        match event {
            PointerEvent::MotionAbsolute(to) => {
                let (x, y) = (to.absolute_x_transformed(1), to.absolute_y_transformed(1));
                let position = self.rotation.place(x, y, size);
                self.pointer.set(Some(position));
                Some(WindowEvent::PointerMoved { position })
            }
            // A mouse moves as its user sees the picture, so Slint already has it right.
            PointerEvent::Motion(_) => {
                self.pointer.set(None);
                None
            }
            PointerEvent::Button(press) if press.button() == BTN_LEFT => {
                let (position, button) = (self.pointer.get()?, PointerEventButton::Left);
                Some(match press.button_state() {
                    ButtonState::Pressed => WindowEvent::PointerPressed { position, button },
                    ButtonState::Released => WindowEvent::PointerReleased { position, button },
                })
            }
            _ => None,
        }
    }
}
