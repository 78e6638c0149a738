//! The window: adapters between a running game and its screens.
//!
//! It holds no rule. Taps and the session's updates change a plain state (`app`, `game`, `turn`),
//! and after each change the adapters in `view` redraw the screens from that state.
//!
//! ```no_run
//! let mut options = omg_ui::Options::default();
//! options.seed = Some(1234);
//! omg_ui::Ui::open(options)?.run()?;
//! # Ok::<(), omg_ui::Error>(())
//! ```

mod app;
mod art;
mod game;
mod intent;
mod lesson;
mod mailbox;
#[cfg(feature = "embedded")]
mod panel;
mod sheet;
mod turn;
mod view;
mod viewer;

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use omg_model::{CardSet, RuleSet};
use omg_session::Session;
use omg_slint::AppWindow;
use slint::{CloseRequestResponse, ComponentHandle};

use crate::app::App;
use crate::mailbox::{Mailbox, Message};

/// What the command line can ask of the window. Whatever is `None` comes from the settings.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Deals the first game. Each later one takes the next number.
    pub seed: Option<u64>,
    pub rounds: Option<u8>,
    pub rule_set: Option<RuleSet>,
    pub cards: Option<Arc<CardSet>>,
    pub fullscreen: bool,
    /// For a panel left running: it fills the screen, cannot be closed, resumes the last game by
    /// itself, and lowers a tab that has been left open.
    pub kiosk: bool,
    pub data_dir: Option<PathBuf>,
}

/// Why the game could not be shown.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("the game needs a display, and none could be opened ({0})")]
    NoDisplay(String),
    #[error("the game needs an input device, and none could be opened ({0})")]
    NoInput(String),
    #[error("SLINT_KMS_ROTATION is `{0}`, and must be 0, 90, 180 or 270")]
    BadRotation(String),
    #[error("the game could not start its actors: {0}")]
    NoThread(#[source] std::io::Error),
}

impl From<slint::PlatformError> for Error {
    fn from(error: slint::PlatformError) -> Self {
        // The cause comes after a trail of backends and a place in winit's source.
        let trail = error.to_string();
        let cause = trail.rsplit_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
        let cause = cause.map_or(trail.as_str(), |(_, cause)| cause);
        let cause = cause.trim_end().trim_end_matches("No backends configured.");
        Self::NoDisplay(cause.split_whitespace().collect::<Vec<_>>().join(" "))
    }
}

/// The game's window. Dropping it shuts every actor down.
pub struct Ui {
    window: AppWindow,
    session: Rc<Session>,
    mailbox: Mailbox,
    app: Rc<RefCell<App>>,
}

impl Ui {
    /// Shows the start screen on a Linux device that has no window system.
    ///
    /// # Errors
    /// If there is no display, no input device, or no thread for the actors.
    #[cfg(feature = "embedded")]
    pub fn open_panel(options: Options) -> Result<Self, Error> {
        Self::fill(panel::open()?, options)
    }

    /// Shows the start screen on the current Slint platform.
    ///
    /// # Errors
    /// If there is no display, or no thread for the actors.
    pub fn open(options: Options) -> Result<Self, Error> {
        let window = AppWindow::new()?;
        // How a desktop matches the window to its menu entry and icon.
        slint::set_xdg_app_id("oh-my-goods")?;
        Self::fill(window, options)
    }

    fn fill(window: AppWindow, options: Options) -> Result<Self, Error> {
        art::supply(&window);

        let weak = window.as_weak();
        let wake = move || {
            // A platform with no event loop calls `pump` instead.
            let _ = weak.upgrade_in_event_loop(|window| {
                window.global::<omg_slint::Ui>().invoke_wake();
            });
        };
        let session = Session::start(options.data_dir.clone(), wake).map_err(Error::NoThread)?;
        let session = Rc::new(session);

        window.window().set_fullscreen(options.fullscreen || options.kiosk);
        if options.kiosk {
            window.global::<omg_slint::Ui>().set_kiosk(true);
            window.window().on_close_requested(|| CloseRequestResponse::KeepWindowShown);
        }
        let (app, mailbox) = Mailbox::around(|mailbox| {
            App::new(window.clone_strong(), Rc::clone(&session), mailbox, options)
        });
        mailbox.listen_to(&window);
        window.show()?;
        window.invoke_measure();
        Ok(Self { window, session, mailbox, app })
    }

    /// Runs until the window is closed.
    ///
    /// # Errors
    /// If the display fails.
    pub fn run(self) -> Result<(), Error> {
        Ok(self.window.run()?)
    }

    /// For this workspace's headless tests; not part of the stable API.
    #[doc(hidden)]
    pub fn parts(&self) -> (&AppWindow, &Session) {
        (&self.window, &self.session)
    }

    /// Takes in the session's updates, on a platform that has no event loop to do it, and says
    /// whether there were any.
    #[doc(hidden)]
    pub fn pump(&self) -> bool {
        let before = self.app.borrow().updates_taken;
        self.mailbox.post(Message::Wake);
        self.app.borrow().updates_taken != before
    }
}
