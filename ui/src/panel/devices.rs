//! Checks for a display and an input device, and explains what is missing.
//!
//! Without these checks, Slint would blame OpenGL for a missing display, and would run silently
//! with no input at all.

use std::cell::Cell;
use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind};
use std::os::fd::OwnedFd;
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use input::event::EventTrait;
use input::{Device, DeviceCapability, Libinput, LibinputInterface};

use crate::Error;

const KEY_ENTER: u32 = 28;

pub(super) fn check_display() -> Result<(), Error> {
    // Early in a boot, this user may not yet be allowed to open a graphics card. Failing is better
    // than falling back to the card's framebuffer, because the console also draws there.
    let cards = nodes("/dev/dri", "card");
    let displays = if cards.is_empty() { nodes("/dev", "fb") } else { cards };
    let denied = |path: &PathBuf| {
        open(path, 0).is_err_and(|error| error.kind() == ErrorKind::PermissionDenied)
    };
    let cause = match displays.first() {
        None => "there is no /dev/dri/card* or /dev/fb*: is the panel's driver loaded?".into(),
        Some(first) if displays.iter().all(denied) => {
            format!("this user may not open {}: add it to the `video` group", first.display())
        }
        Some(_) => return Ok(()),
    };
    Err(Error::NoDisplay(cause))
}

/// Checks for a usable input device, by searching in the same way that Slint will.
pub(super) fn check_input() -> Result<(), Error> {
    let denied = Rc::new(Cell::new(None));
    let mut libinput = Libinput::new_with_udev(Opener { denied: Rc::clone(&denied) });
    if libinput.udev_assign_seat("seat0").is_ok() && libinput.any(|event| plays(&event.device())) {
        return Ok(());
    }
    Err(Error::NoInput(match denied.take() {
        Some(path) => {
            format!("this user may not open {}: add it to the `input` group", path.display())
        }
        None if !Path::new("/run/udev/data").exists() => "udev is not running".into(),
        None => "no touch screen, pointer or keyboard is connected".into(),
    }))
}

/// Whether the game can be played with `device`. A keyboard must have an Enter key, because
/// libinput also reports a power button as a keyboard.
fn plays(device: &Device) -> bool {
    device.has_capability(DeviceCapability::Touch)
        || device.has_capability(DeviceCapability::Pointer)
        || device.keyboard_has_key(KEY_ENTER) == Ok(true)
}

fn nodes(directory: &str, prefix: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(directory).into_iter().flatten().flatten();
    let named = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(prefix));
    named.map(|entry| entry.path()).collect()
}

fn open(path: &Path, flags: i32) -> io::Result<File> {
    OpenOptions::new().read(true).write(true).custom_flags(flags).open(path)
}

struct Opener {
    denied: Rc<Cell<Option<PathBuf>>>,
}

impl LibinputInterface for Opener {
    fn open_restricted(&mut self, path: &Path, flags: i32) -> Result<OwnedFd, i32> {
        open(path, flags).map(OwnedFd::from).map_err(|error| {
            if error.kind() == ErrorKind::PermissionDenied {
                self.denied.set(Some(path.into()));
            }
            -error.raw_os_error().unwrap_or(1)
        })
    }

    fn close_restricted(&mut self, _: OwnedFd) {}
}
