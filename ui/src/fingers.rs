//! Turns the touches of any number of fingers into a single pointer.
//!
//! Slint treats a second finger as a pinch. It clicks whatever is under the first finger, and
//! presses again when one finger is lifted. Slint also treats a cancelled touch as a click. All
//! touches therefore go through this module instead.

use omg_slint::{AppWindow, Device};
use slint::platform::{PointerEventButton, WindowEvent};
use slint::{ComponentHandle, LogicalPosition};

/// What one finger does.
#[derive(Clone, Copy, Debug)]
pub enum Touch {
    Down(LogicalPosition),
    Moved(LogicalPosition),
    Up,
    /// The system cancelled the touch, as it does when it detects a palm.
    Cancelled,
}

/// Follows only the finger that touched last, so a resting thumb neither blocks nor presses
/// anything.
#[derive(Default)]
pub struct Fingers {
    latest: Option<(u64, LogicalPosition)>,
}

impl Fingers {
    pub fn deliver(&mut self, app: &AppWindow, finger: u64, touch: Touch) {
        let window = app.window();
        let button = PointerEventButton::Left;
        let last_seen = self.latest.filter(|&(latest, _)| latest == finger).map(|(_, at)| at);
        match (touch, last_seen) {
            (Touch::Down(position), _) => {
                self.let_go(app);
                self.latest = Some((finger, position));
                app.global::<Device>().set_using_finger(true);
                window.dispatch_event(WindowEvent::PointerPressed { position, button });
            }
            (_, None) => {}
            (Touch::Moved(position), Some(_)) => {
                self.latest = Some((finger, position));
                window.dispatch_event(WindowEvent::PointerMoved { position });
            }
            (Touch::Up, Some(position)) => {
                window.dispatch_event(WindowEvent::PointerReleased { position, button });
                self.let_go(app);
            }
            (Touch::Cancelled, Some(_)) => self.let_go(app),
        }
    }

    /// Ends any press without a click.
    fn let_go(&mut self, app: &AppWindow) {
        if self.latest.take().is_some() {
            app.window().dispatch_event(WindowEvent::PointerExited);
            app.global::<Device>().set_using_finger(false);
        }
    }
}
