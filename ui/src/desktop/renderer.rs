//! Chooses between Slint's software and GPU renderers. A process can have only one renderer, so the
//! program restarts itself in order to switch.

use std::process::Command;
use std::{env, io};

use slint::winit_030::winit::dpi::PhysicalSize;

/// Slint's own environment variable. The value `winit-software` or `winit-femtovg` forces a
/// renderer.
const VARIABLE: &str = "SLINT_BACKEND";
/// On a screen with more pixels than this, the software renderer drops frames.
const MOST_PIXELS: u64 = 1920 * 1200;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Renderer {
    Software,
    Gpu,
}

impl Renderer {
    /// The renderer to start with. The default is the GPU on macOS, where every frame is repainted
    /// in full, which is too slow in software.
    pub(super) fn first() -> Self {
        Self::chosen().unwrap_or(if cfg!(target_os = "macos") { Self::Gpu } else { Self::Software })
    }

    pub(super) fn for_screen(size: PhysicalSize<u32>) -> Self {
        let is_large = u64::from(size.width) * u64::from(size.height) > MOST_PIXELS;
        if is_large && Self::chosen().is_none() { Self::Gpu } else { Self::first() }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Software => "software",
            Self::Gpu => "femtovg",
        }
    }

    /// Runs the program again with this renderer. Returns only if the restart fails.
    pub(super) fn restart(self) -> io::Error {
        let mut again = match env::current_exe() {
            Ok(program) => Command::new(program),
            Err(error) => return error,
        };
        again.args(env::args_os().skip(1)).env(VARIABLE, format!("winit-{}", self.name()));
        #[cfg(unix)]
        return std::os::unix::process::CommandExt::exec(&mut again);
        #[cfg(not(unix))]
        match again.status() {
            Ok(status) => std::process::exit(status.code().unwrap_or(1)),
            Err(error) => error,
        }
    }

    fn chosen() -> Option<Self> {
        let chosen = env::var(VARIABLE).ok()?.to_lowercase();
        [Self::Software, Self::Gpu].into_iter().find(|it| chosen.ends_with(it.name()))
    }
}
