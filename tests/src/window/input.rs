//! Simulates fingers, the mouse and the keyboard.

use i_slint_core::window::WindowInner;
use omg_ui::fingers::Touch;
use slint::platform::{Key, PointerEventButton, WindowEvent};
use slint::winit_030::EventResult;
use slint::winit_030::winit::dpi;
use slint::winit_030::winit::event::{self as winit, DeviceId, TouchPhase};
use slint::{LogicalPosition, SharedString};

use crate::{Control, FRAME, TestWindow};

/// The device that a test presses controls with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Touch,
    Mouse,
    Keyboard,
}

/// The limit on presses of the Tab key. No screen has this many controls.
const MOST_TABS: usize = 200;
const DRAG_STEPS: u8 = 6;

impl TestWindow {
    /// Presses the control of that name.
    #[track_caller]
    pub fn press(&self, name: &str) {
        self.press_control(&self.find(name));
    }

    #[track_caller]
    fn press_control(&self, control: &Control) {
        if self.input.get() == Input::Keyboard {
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

    /// Taps without giving the actors time to answer.
    pub fn tap_without_waiting(&self, at: LogicalPosition) {
        self.point(at, Touch::Down(at));
        self.point(at, Touch::Up);
        self.tick(std::time::Duration::ZERO);
    }

    pub fn drag(&self, from: LogicalPosition, to: LogicalPosition) {
        self.pull(from, to);
        self.let_go(to);
    }

    /// Drags from `from` to `to`, and does not let go.
    pub fn pull(&self, from: LogicalPosition, to: LogicalPosition) {
        self.point(from, Touch::Down(from));
        for step in 1..=DRAG_STEPS {
            let part = f32::from(step) / f32::from(DRAG_STEPS);
            let at = LogicalPosition::new(
                from.x + (to.x - from.x) * part,
                from.y + (to.y - from.y) * part,
            );
            self.point(at, Touch::Moved(at));
            self.wait(FRAME);
        }
    }

    pub fn let_go(&self, at: LogicalPosition) {
        self.point(at, Touch::Up);
        self.after_event();
    }

    /// Sends one event from one finger, for tests that use several fingers.
    pub fn touch(&self, finger: u64, touch: Touch) {
        self.report(finger, touch);
        self.after_event();
    }

    /// Moves the mouse, with no button down.
    pub fn hover(&self, position: LogicalPosition) {
        self.slint().dispatch_event(WindowEvent::PointerMoved { position });
        self.after_event();
    }

    pub fn right_click(&self, position: LogicalPosition) {
        let button = PointerEventButton::Right;
        self.hover(position);
        self.slint().dispatch_event(WindowEvent::PointerPressed { position, button });
        self.slint().dispatch_event(WindowEvent::PointerReleased { position, button });
        self.after_event();
    }

    pub fn drop_file(&self, path: &std::path::Path) {
        self.hook.borrow_mut().take(self.element(), &winit::WindowEvent::DroppedFile(path.into()));
        self.after_event();
    }

    /// Presses a key on another keyboard layout. The key types `text`, and is where QWERTY has
    /// `place`.
    pub fn key_at(&self, place: char, text: char) {
        self.deliver(text.into(), Some(place));
        self.after_event();
    }

    pub fn key(&self, key: impl Into<SharedString>) {
        self.strike(key.into());
        self.after_event();
    }

    /// Presses `key` while a `modifier` is held.
    pub fn chord(&self, modifier: Key, key: impl Into<SharedString>) {
        self.slint().dispatch_event(WindowEvent::KeyPressed { text: modifier.into() });
        self.strike(key.into());
        self.slint().dispatch_event(WindowEvent::KeyReleased { text: modifier.into() });
        self.after_event();
    }

    /// Whether a key press would reach the shortcuts. The check presses F9, which does nothing.
    pub fn hears_keys(&self) -> bool {
        let device = self.global::<omg_slint::Device>();
        let was_using_keys = device.get_using_keys();
        device.set_using_keys(false);
        self.deliver(Key::F9.into(), None);
        let heard = device.get_using_keys();
        device.set_using_keys(was_using_keys);
        heard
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
            let corner = item.map_to_window(item.geometry().origin);
            let size = item.geometry().size;
            let offsets = [
                corner.x - control.corner.x,
                corner.y - control.corner.y,
                size.width - control.size.width,
            ];
            offsets.iter().all(|offset| offset.abs() < 1.0)
        })
    }

    /// The number of taps, drags and key presses so far.
    pub fn inputs(&self) -> usize {
        self.inputs.get()
    }

    fn strike(&self, text: SharedString) {
        self.inputs.update(|count| count + 1);
        self.deliver(text, None);
    }

    /// Presses and releases a key in the same way as the desktop and panel code.
    fn deliver(&self, text: SharedString, place: Option<char>) {
        omg_ui::keyboard::listen(self.element(), place);
        self.slint().dispatch_event(WindowEvent::KeyPressed { text: text.clone() });
        self.slint().dispatch_event(WindowEvent::KeyReleased { text });
    }

    /// Reports a touch as winit does on X11, where the first finger also moves the cursor.
    fn report(&self, id: u64, touch: Touch) {
        let (phase, at) = match touch {
            Touch::Down(at) => (TouchPhase::Started, Some(at)),
            Touch::Moved(at) => (TouchPhase::Moved, Some(at)),
            Touch::Up => (TouchPhase::Ended, None),
            Touch::Cancelled => (TouchPhase::Cancelled, None),
        };
        let device_id = DeviceId::dummy();
        let position = at.unwrap_or_default();
        let location = dpi::LogicalPosition::new(position.x, position.y)
            .to_physical(self.slint().scale_factor().into());
        let take = |event| self.hook.borrow_mut().take(self.element(), &event);
        if self.first_finger.get().is_none_or(|first| first == id) {
            self.first_finger.set(at.map(|_| id));
            let cursor = winit::WindowEvent::CursorMoved { device_id, position: location };
            if at.is_some() && matches!(take(cursor), EventResult::Propagate) {
                self.slint().dispatch_event(WindowEvent::PointerMoved { position });
            }
        }
        take(winit::WindowEvent::Touch(winit::Touch {
            device_id,
            phase,
            location,
            force: None,
            id,
        }));
    }

    fn point(&self, position: LogicalPosition, touch: Touch) {
        self.inputs.update(|count| count + usize::from(matches!(touch, Touch::Down(_))));
        let button = PointerEventButton::Left;
        let event = match (self.input.get(), touch) {
            (Input::Keyboard, _) => panic!("this window has only a keyboard"),
            (Input::Touch, _) => return self.report(0, touch),
            (Input::Mouse, Touch::Down(_)) => WindowEvent::PointerPressed { position, button },
            (Input::Mouse, Touch::Moved(_)) => WindowEvent::PointerMoved { position },
            (Input::Mouse, _) => WindowEvent::PointerReleased { position, button },
        };
        self.slint().dispatch_event(event);
    }
}
