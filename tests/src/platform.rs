//! A Slint platform that draws into memory. Each thread has its own.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use slint::PlatformError;
use slint::platform::software_renderer::{MinimalSoftwareWindow, RepaintBufferType};
use slint::platform::{Platform, WindowAdapter};

thread_local! {
    static CLOCK: Cell<Duration> = const { Cell::new(Duration::ZERO) };
    static NEXT_WINDOW: RefCell<Option<Rc<MinimalSoftwareWindow>>> = const { RefCell::new(None) };
}

struct Headless;

impl Platform for Headless {
    fn create_window_adapter(&self) -> Result<Rc<dyn WindowAdapter>, PlatformError> {
        Ok(NEXT_WINDOW.take().ok_or("no window was prepared")?)
    }

    fn duration_since_start(&self) -> Duration {
        CLOCK.get()
    }
}

/// The surface on which this thread's next window will draw.
pub(crate) fn prepare_window() -> Rc<MinimalSoftwareWindow> {
    // It fails only if this thread has set it already.
    let _ = slint::platform::set_platform(Box::new(Headless));
    let surface = MinimalSoftwareWindow::new(RepaintBufferType::ReusedBuffer);
    NEXT_WINDOW.set(Some(Rc::clone(&surface)));
    surface
}

pub(crate) fn advance(time: Duration) {
    CLOCK.set(CLOCK.get() + time);
    slint::platform::update_timers_and_animations();
}
