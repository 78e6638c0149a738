//! A Slint platform that draws into memory. Each thread has its own platform and clock.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use i_slint_core::SlintContext;
use slint::platform::software_renderer::{MinimalSoftwareWindow, RepaintBufferType};
use slint::platform::{Clipboard, EventLoopProxy, Platform, WindowAdapter};
use slint::{EventLoopError, PlatformError};

thread_local! {
    static CLOCK: Cell<Duration> = const { Cell::new(Duration::ZERO) };
    static CLIPBOARD: RefCell<String> = const { RefCell::new(String::new()) };
    static NEXT_WINDOW: RefCell<Option<Rc<MinimalSoftwareWindow>>> = const { RefCell::new(None) };
    /// This thread's event loop. `set_platform` is not used, because it allows only one event loop
    /// in a process.
    static EVENT_LOOP: (Receiver<Task>, SlintContext) = {
        let (sender, tasks) = channel();
        (tasks, SlintContext::new(Box::new(Headless(sender))))
    };
}

type Task = Box<dyn FnOnce() + Send>;

#[derive(Clone)]
struct Headless(Sender<Task>);

impl EventLoopProxy for Headless {
    fn quit_event_loop(&self) -> Result<(), EventLoopError> {
        Ok(())
    }

    fn invoke_from_event_loop(&self, task: Task) -> Result<(), EventLoopError> {
        self.0.send(task).map_err(|_| EventLoopError::EventLoopTerminated)
    }
}

impl Platform for Headless {
    fn create_window_adapter(&self) -> Result<Rc<dyn WindowAdapter>, PlatformError> {
        Ok(NEXT_WINDOW.take().ok_or("no window was prepared")?)
    }

    fn duration_since_start(&self) -> Duration {
        CLOCK.get()
    }

    fn set_clipboard_text(&self, text: &str, clipboard: Clipboard) {
        if clipboard == Clipboard::DefaultClipboard {
            CLIPBOARD.set(text.into());
        }
    }

    fn clipboard_text(&self, _: Clipboard) -> Option<String> {
        Some(CLIPBOARD.with_borrow(String::clone))
    }

    fn new_event_loop_proxy(&self) -> Option<Box<dyn EventLoopProxy>> {
        Some(Box::new(self.clone()))
    }
}

/// Creates the surface on which this thread's next window will draw.
pub(crate) fn prepare_window(buffers: RepaintBufferType) -> Rc<MinimalSoftwareWindow> {
    EVENT_LOOP.with(|_| {});
    let surface = MinimalSoftwareWindow::new(buffers);
    NEXT_WINDOW.set(Some(Rc::clone(&surface)));
    surface
}

pub(crate) fn advance(time: Duration) {
    CLOCK.set(CLOCK.get() + time);
    slint::platform::update_timers_and_animations();
    while run_task(Duration::ZERO) {}
}

/// Runs the event loop's next task. Returns false if no task arrives within `patience`.
pub(crate) fn run_task(patience: Duration) -> bool {
    EVENT_LOOP.with(|(tasks, _)| tasks.recv_timeout(patience)).map(|task| task()).is_ok()
}
