//! Makes one pointer of any number of fingers.
//!
//! Slint takes a second finger for a pinch: it clicks whatever is under the first, and presses again
//! when one is lifted. It also takes a cancelled touch for a click. So touches come here instead.

use slint::platform::{PointerEventButton, WindowEvent};
use slint::{LogicalPosition, Window};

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
    pub fn deliver(&mut self, window: &Window, finger: u64, touch: Touch) {
        let button = PointerEventButton::Left;
        let last_seen = self.latest.filter(|&(latest, _)| latest == finger).map(|(_, at)| at);
        match (touch, last_seen) {
            (Touch::Down(position), _) => {
                self.let_go(window);
                self.latest = Some((finger, position));
                window.dispatch_event(WindowEvent::PointerPressed { position, button });
            }
            (_, None) => {}
            (Touch::Moved(position), Some(_)) => {
                self.latest = Some((finger, position));
                window.dispatch_event(WindowEvent::PointerMoved { position });
            }
            (Touch::Up, Some(position)) => {
                window.dispatch_event(WindowEvent::PointerReleased { position, button });
                self.let_go(window);
            }
            (Touch::Cancelled, Some(_)) => self.let_go(window),
        }
    }

    /// Ends any press without a click.
    fn let_go(&mut self, window: &Window) {
        if self.latest.take().is_some() {
            window.dispatch_event(WindowEvent::PointerExited);
        }
    }
}
