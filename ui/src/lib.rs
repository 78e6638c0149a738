//! The window: the thin layer between `omg-screens`, which decides, and Slint, which draws.
//!
//! ```no_run
//! let mut options = omg_ui::Options::default();
//! options.seed = Some(1234);
//! omg_ui::Ui::open(options)?.run()?;
//! # Ok::<(), omg_ui::Error>(())
//! ```

mod art;
mod bind;
mod convert;
#[cfg(feature = "desktop")]
mod desktop;
mod driver;
/// For this workspace's headless tests.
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

pub use omg_screens::Options;
use omg_session_actor::SessionThread;
use omg_slint::{AppWindow, Device, Shell};
use slint::platform::WindowEvent;
use slint::{CloseRequestResponse, ComponentHandle};

use crate::driver::Driver;
use crate::pictures::Pictures;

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
}

impl Ui {
    /// Shows the start screen on a Linux device that has no window system.
    ///
    /// # Errors
    /// If there is no font, no display, no input device, or no thread for the actors.
    #[cfg(feature = "embedded")]
    pub fn open_panel(options: Options) -> Result<Self, Error> {
        fonts::check()?;
        Self::fill(panel::open(options.kiosk)?, options)
    }

    /// Shows the start screen on the current Slint platform.
    ///
    /// # Errors
    /// If there is no font, no display, or no thread for the actors.
    pub fn open(options: Options) -> Result<Self, Error> {
        #[cfg(target_os = "linux")]
        fonts::check()?;
        let window = AppWindow::new().map_err(no_window)?;
        // How a desktop matches the window to its menu entry and icon.
        slint::set_xdg_app_id("oh-my-goods")?;
        #[cfg(feature = "desktop")]
        desktop::take_input(&window);
        Self::fill(window, options)
    }

    fn fill(window: AppWindow, options: Options) -> Result<Self, Error> {
        let pictures = Pictures::set_up(&window);
        supply_keys(&window);
        // The game closes the window, once it has asked about any moves that are not saved.
        let weak = window.as_weak();
        window.window().on_close_requested(move || {
            weak.upgrade().inspect(|window| window.global::<Shell>().invoke_close());
            CloseRequestResponse::KeepWindowShown
        });
        window.window().set_fullscreen(options.fullscreen || options.kiosk);

        let thread = SessionThread::start(options.data_dir.clone()).map_err(Error::NoThread)?;
        let (driver, is_idle) =
            (Driver::new(window.clone_strong(), &thread, options), Rc::default());
        let tasks = [
            slint::spawn_local(driver.run(Rc::clone(&is_idle))),
            slint::spawn_local(Rc::clone(&pictures).run(window.as_weak(), thread.runtime.clone())),
        ];
        let tasks =
            Result::from_iter(tasks).map_err(|error| Error::NoDisplay(error.to_string()))?;
        window.show()?;
        window.invoke_measure();
        Ok(Self { window, thread, pictures, tasks, is_idle })
    }

    /// Runs until the window is closed.
    ///
    /// # Errors
    /// If the display fails.
    pub fn run(self) -> Result<(), Error> {
        Ok(self.window.run()?)
    }

    /// For this workspace's headless tests.
    pub fn parts(&self) -> (&AppWindow, &SessionThread) {
        (&self.window, &self.thread)
    }

    /// Whether every question to the session has had its answer.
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

/// Slint's own account of the commonest cause is a trail of backends and source files.
fn no_window(error: slint::PlatformError) -> Error {
    let is_set = |variable| std::env::var_os(variable).is_some_and(|value| !value.is_empty());
    if cfg!(target_os = "linux")
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
    {
        return Error::NoDisplay("neither DISPLAY nor WAYLAND_DISPLAY is set".into());
    }
    error.into()
}

/// Lets the screens press a key, once the event that asked for it is over.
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
