//! The window: the thin layer between `omg-screens`, which decides, and Slint, which draws.
//!
//! ```no_run
//! let mut options = omg_ui::Options::default();
//! options.seed = Some(1234);
//! omg_ui::run(options)?;
//! # Ok::<(), omg_ui::Error>(())
//! ```

mod art;
mod bind;
mod convert;
#[cfg(feature = "desktop")]
pub mod desktop;
mod driver;
/// This module is public only for the headless tests.
pub mod fingers;
#[cfg(target_os = "linux")]
mod fonts;
pub mod keyboard;
#[cfg(feature = "embedded")]
mod panel;
mod pictures;

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

pub use omg_screens::{Calendar, Options};
use omg_screens::{Message, Placement};
use omg_session_actor::SessionThread;
use omg_slint::{AppWindow, Device, Shell};
use slint::platform::WindowEvent;
use slint::{CloseRequestResponse, ComponentHandle};
use tokio::sync::mpsc::UnboundedSender;

#[cfg(all(feature = "desktop", not(feature = "embedded")))]
pub use crate::desktop::run;
use crate::driver::Driver;
#[cfg(feature = "embedded")]
pub use crate::panel::run;
use crate::pictures::{Artist, Pictures};

/// Why the game could not be shown.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the game needs a display, and none could be opened ({0})")]
    NoDisplay(String),
    #[error("the game needs an input device, and none could be opened ({0})")]
    NoInput(String),
    #[error("the system has no fonts: install any, such as the package fonts-dejavu-core")]
    NoFont,
    #[error("SLINT_KMS_ROTATION is `{0}`, and must be 0, 90, 180 or 270")]
    BadRotation(String),
    #[error("the game could not start its actors: {0}")]
    NoThread(#[source] std::io::Error),
}

impl From<slint::PlatformError> for Error {
    fn from(error: slint::PlatformError) -> Self {
        Self::NoDisplay(error.to_string())
    }
}

/// The game's window. Dropping it shuts every actor down.
pub struct Ui {
    window: AppWindow,
    thread: SessionThread,
    pictures: Rc<Pictures>,
    tasks: Vec<slint::JoinHandle<()>>,
    is_idle: Rc<Cell<bool>>,
    messages: UnboundedSender<Message>,
}

impl Ui {
    /// Shows the start screen on the current Slint platform. The caller must run the event loop.
    ///
    /// # Errors
    /// If there is no display, or no thread for the actors.
    pub fn open(options: Options) -> Result<Self, Error> {
        Self::open_in(AppWindow::new()?, options)
    }

    fn open_in(window: AppWindow, options: Options) -> Result<Self, Error> {
        let (ui, _) = Self::fill(window, options)?;
        ui.window.show()?;
        ui.window.invoke_measure();
        Ok(ui)
    }

    /// Starts the actors and binds them to `window`, without showing the window. Also returns the
    /// placement that the window should have.
    fn fill(window: AppWindow, options: Options) -> Result<(Self, Placement), Error> {
        let pictures = Pictures::set_up(&window);
        supply_keys(&window);
        // A close request goes to the app, which asks about any unsaved moves before it closes.
        let weak = window.as_weak();
        window.window().on_close_requested(move || {
            weak.upgrade().inspect(|window| window.global::<Shell>().invoke_close());
            CloseRequestResponse::KeepWindowShown
        });

        let thread = SessionThread::start(options.data_dir.clone()).map_err(Error::NoThread)?;
        let artist = Artist::start().map_err(Error::NoThread)?;
        let driver = Driver::new(window.clone_strong(), &thread, options);
        let is_idle = Rc::default();
        let messages = driver.sender.clone();
        let placement = driver.placement;
        let tasks = [
            slint::spawn_local(driver.run(Rc::clone(&is_idle))),
            slint::spawn_local(Rc::clone(&pictures).run(window.as_weak(), artist)),
        ];
        let tasks =
            Result::from_iter(tasks).map_err(|error| Error::NoDisplay(error.to_string()))?;
        Ok((Self { window, thread, pictures, tasks, is_idle, messages }, placement))
    }

    /// A sender for messages that come from the system and not from a control, such as a dropped
    /// file.
    pub fn messages(&self) -> UnboundedSender<Message> {
        self.messages.clone()
    }

    /// The window and the actors' thread, for the headless tests.
    pub fn parts(&self) -> (&AppWindow, &SessionThread) {
        (&self.window, &self.thread)
    }

    /// Whether every question to the session has been answered.
    pub fn is_idle(&self) -> bool {
        self.is_idle.get()
    }

    /// Whether a picture is still being drawn.
    pub fn awaits_art(&self) -> bool {
        self.pictures.is_busy()
    }
}

impl Drop for Ui {
    fn drop(&mut self) {
        self.tasks.drain(..).for_each(slint::JoinHandle::abort);
    }
}

/// Implements `Device.press-key`, through which the `.slint` files simulate a key press. The key is
/// sent after the current event has been handled.
fn supply_keys(window: &AppWindow) {
    let weak = window.as_weak();
    window.global::<Device>().on_press_key(move |text| {
        let weak = weak.clone();
        slint::Timer::single_shot(Duration::ZERO, move || {
            let Some(window) = weak.upgrade() else { return };
            window.window().dispatch_event(WindowEvent::KeyPressed { text: text.clone() });
            window.window().dispatch_event(WindowEvent::KeyReleased { text });
        });
    });
}
