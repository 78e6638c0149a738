//! Makes one pointer of any number of fingers.
//!
//! Slint takes a second finger for a pinch: it clicks whatever is under the first, and presses again
//! when one is lifted. It also takes a cancelled touch for a click. So touches come here instead.

use omg_slint::{AppWindow, Device};
use slint::platform::{PointerEventButton, WindowEvent};
use slint::{ComponentHandle, LogicalPosition};

/// What one finger does.
#[derive(Clone, Copy, Debug)]
pub enum Touch {
    Down(LogicalPosition),
    Moved(LogicalPosition),
    Up,
    /// The system has taken it away, as it does for a palm.
    Cancelled,
}

/// Only the finger that came down last counts, so a resting thumb neither blocks nor presses.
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
