//! Runs the game full screen on a Linux device that has no window system.

mod devices;
mod glass;
mod keyboard;
mod rotation;

use std::rc::Rc;

use slint::{BackendSelector, ComponentHandle};

use crate::panel::glass::Glass;
use crate::panel::keyboard::Keyboard;
use crate::panel::rotation::Rotation;
use crate::{AppWindow, Error, Options, Ui, fonts};

/// Takes over the display and the input devices, until the game is closed.
///
/// # Errors
/// If there is no font, no display, no input device, or no thread for the actors.
pub fn run(options: Options) -> Result<(), Error> {
    fonts::check()?;
    let _ui = Ui::open_in(open(options.kiosk)?, Options { panel: true, ..options })?;
    Ok(slint::run_event_loop()?)
}

fn open(kiosk: bool) -> Result<AppWindow, Error> {
    let rotation = Rotation::from_environment()?;
    devices::check_display()?;
    devices::check_input()?;

    let backend = BackendSelector::new().backend_name("linuxkms".into());
    // The input hook must be installed before the window can be created, so `Glass` is given the
    // window afterwards.
    let glass = Rc::new(Glass::new(rotation));
    let touched = Rc::clone(&glass);
    let keyboard = Keyboard::default();
    backend
        .with_libinput_event_hook(move |event| {
            touched.take(event) || (kiosk && keyboard.quits(event))
        })
        .select()?;
    let window = AppWindow::new()?;
    glass.aim_at(window.as_weak());
    Ok(window)
}
