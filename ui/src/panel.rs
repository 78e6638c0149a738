//! The whole screen of a Linux device that has no window system.

mod devices;
mod rotation;

use std::rc::Rc;

use slint::{BackendSelector, ComponentHandle};

use crate::panel::rotation::{RotatedInput, Rotation};
use crate::{AppWindow, Error};

/// Takes over the display and the input devices.
pub(crate) fn open() -> Result<AppWindow, Error> {
    let rotation = Rotation::from_environment()?;
    devices::check_display()?;
    devices::check_input()?;

    let backend = BackendSelector::new().backend_name("linuxkms".into());
    let Some(rotation) = rotation else {
        backend.select()?;
        return Ok(AppWindow::new()?);
    };
    // The hook has to be in place before there can be a window for it.
    let input = Rc::new(RotatedInput::new(rotation));
    let hook = Rc::clone(&input);
    backend.with_libinput_event_hook(move |event| hook.take(event)).select()?;
    let window = AppWindow::new()?;
    input.aim_at(window.as_weak());
    Ok(window)
}
