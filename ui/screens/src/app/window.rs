//! The desktop window's size, and whether the window is maximised or fullscreen.

use super::App;

/// The size and state of the desktop window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// The size in logical pixels. `None` until a window has first been opened.
    pub size: Option<[u16; 2]>,
    pub maximised: bool,
    pub fullscreen: bool,
}

impl App {
    /// The placement that the settings and options ask for. The size applies when the window is
    /// neither maximised nor fullscreen.
    pub fn placement(&self) -> Placement {
        Placement {
            size: self.settings.window_size,
            maximised: self.settings.maximised,
            fullscreen: self.options.is_fullscreen(&self.settings),
        }
    }

    pub(super) fn toggle_fullscreen(&mut self) {
        if self.options.has_desktop() {
            self.settings.fullscreen = !self.placement().fullscreen;
            self.options.fullscreen = false;
        }
    }

    /// Stores the placement after the player has resized the window, or has used the window
    /// manager's own buttons.
    pub(super) fn placed(&mut self, Placement { size, maximised, fullscreen }: Placement) {
        if fullscreen != self.placement().fullscreen {
            self.toggle_fullscreen();
        }
        if !fullscreen && self.options.has_desktop() {
            self.settings.maximised = maximised;
            if !maximised {
                self.settings.window_size = size;
            }
        }
    }
}
