//! Fingers, the mouse and the keyboard.

use i_slint_core::input::TouchPhase;
use i_slint_core::lengths::LogicalPoint;
use i_slint_core::platform::InternalEvent;
use i_slint_core::window::WindowInner;
use slint::platform::{Key, PointerEventButton, WindowEvent};
use slint::{LogicalPosition, SharedString};

use crate::{Control, FRAME, TestWindow};

/// The only device that the players have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Touch,
    Mouse,
    Keyboard,
}

/// More controls than any screen has.
const MOST_TABS: usize = 200;
const DRAG_STEPS: u8 = 6;

impl TestWindow {
    /// Presses the control of that name.
    #[track_caller]
    pub fn press(&self, name: &str) {
        self.press_control(&self.find(name));
    }

    #[track_caller]
    pub fn press_control(&self, control: &Control) {
        if self.input == Input::Keyboard {
            self.focus(control);
            self.key(Key::Return);
        } else {
            self.tap(control.centre());
        }
    }

    pub fn tap(&self, at: LogicalPosition) {
        self.tap_without_waiting(at);
        self.after_event();
    }

    /// The actors are not given time to answer.
    pub fn tap_without_waiting(&self, at: LogicalPosition) {
        self.point(at, TouchPhase::Started);
        self.point(at, TouchPhase::Ended);
        self.tick(std::time::Duration::ZERO);
    }

    pub fn drag(&self, from: LogicalPosition, to: LogicalPosition) {
        self.pull(from, to);
        self.let_go(to);
    }

    /// A drag that is not yet over.
    pub fn pull(&self, from: LogicalPosition, to: LogicalPosition) {
        self.point(from, TouchPhase::Started);
        for step in 1..=DRAG_STEPS {
            let part = f32::from(step) / f32::from(DRAG_STEPS);
            let at = LogicalPosition::new(
                from.x + (to.x - from.x) * part,
                from.y + (to.y - from.y) * part,
            );
            self.point(at, TouchPhase::Moved);
            self.wait(FRAME);
        }
    }

    pub fn let_go(&self, at: LogicalPosition) {
        self.point(at, TouchPhase::Ended);
        self.after_event();
    }

    pub fn key(&self, key: impl Into<SharedString>) {
        self.strike(key.into());
        self.after_event();
    }

    /// Presses Tab until `control` has the focus.
    #[track_caller]
    pub fn focus(&self, control: &Control) {
        for _ in 0..MOST_TABS {
            if self.has_focus(control) {
                return;
            }
            self.strike(Key::Tab.into());
        }
        panic!("the keyboard cannot reach {control:?}");
    }

    pub fn has_focus(&self, control: &Control) -> bool {
        let focused = WindowInner::from_pub(self.slint()).focus_item.borrow().upgrade();
        focused.is_some_and(|item| {
            let (corner, size) = (item.map_to_window(item.geometry().origin), item.geometry().size);
            let offsets = [
                corner.x - control.corner.x,
                corner.y - control.corner.y,
                size.width - control.size.width,
            ];
            offsets.iter().all(|offset| offset.abs() < 1.0)
        })
    }

    fn strike(&self, text: SharedString) {
        self.slint().dispatch_event(WindowEvent::KeyPressed { text: text.clone() });
        self.slint().dispatch_event(WindowEvent::KeyReleased { text });
    }

    fn point(&self, position: LogicalPosition, phase: TouchPhase) {
        let button = PointerEventButton::Left;
        self.slint().dispatch_event(match (self.input, phase) {
            (Input::Keyboard, _) => panic!("this window has only a keyboard"),
            (Input::Touch, _) => {
                let position = LogicalPoint::new(position.x, position.y);
                WindowEvent::internal(InternalEvent::Touch { id: 0, position, phase })
            }
            (Input::Mouse, TouchPhase::Started) => WindowEvent::PointerPressed { position, button },
            (Input::Mouse, TouchPhase::Moved) => WindowEvent::PointerMoved { position },
            (Input::Mouse, _) => WindowEvent::PointerReleased { position, button },
        });
    }
}
