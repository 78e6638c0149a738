//! The window itself, on a desktop.

use super::App;

/// How the window lies on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// In logical pixels. `None` until there has been a window.
    pub size: Option<[u16; 2]>,
    pub maximised: bool,
    pub fullscreen: bool,
}

impl App {
    /// As it is wanted. The size is that of a window which fills nothing.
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

    /// The player has resized it, or used the window manager's own buttons.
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
