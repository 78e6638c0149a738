//! Restores the window's size at start-up, centres the window, and reads its placement for saving.

use omg_screens::Placement;
use slint::winit_030::WinitWindowAccessor;
use slint::winit_030::winit::monitor::MonitorHandle;
use slint::winit_030::winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use slint::{LogicalSize, PhysicalPosition, Window};

const FIRST_SIZE: [u16; 2] = [1200, 720];
/// The height allowed for a task bar and the title bar, because winit does not report a monitor's
/// work area. <https://github.com/rust-windowing/winit/issues/2494>
const BARS: f32 = 100.0;

/// Sizes and positions a hidden window. Returns whether the window should be maximised once shown.
pub(super) fn restore(window: &Window, wanted: Placement, monitor: Option<&MonitorHandle>) -> bool {
    let [width, height] = wanted.size.unwrap_or(FIRST_SIZE).map(f32::from);
    // Wayland rounds a monitor's scale up to a whole number, so the monitor would seem far too
    // small. The monitor is ignored there, because the compositor places the window and tells it
    // how much room there is. https://github.com/rust-windowing/winit/issues/3183
    let is_wayland = matches!(handle(window), Some(RawWindowHandle::Wayland(_)));
    let Some(monitor) = monitor.filter(|_| !is_wayland) else {
        window.set_size(LogicalSize::new(width, height));
        return wanted.maximised;
    };
    let scale = window.scale_factor().max(monitor.scale_factor() as f32);
    let screen = monitor.size().to_logical::<f32>(scale.into());
    let fit = Fit::new([width, height], [screen.width, screen.height]);
    let [x, y] = fit.corner.map(|it| (it * scale) as i32);
    let corner = monitor.position();
    window.set_size(LogicalSize::new(fit.size[0], fit.size[1]));
    window.set_position(PhysicalPosition::new(corner.x + x, corner.y + y));
    wanted.maximised || fit.is_cramped
}

pub(super) fn of(window: &Window) -> Option<Placement> {
    let size = window.size().to_logical(window.scale_factor());
    (!window.is_minimized()).then(|| Placement {
        size: Some([size.width, size.height].map(|side| side.round() as u16)),
        maximised: window.is_maximized(),
        fullscreen: is_fullscreen_on_x11(window).unwrap_or_else(|| window.is_fullscreen()),
    })
}

fn handle(window: &Window) -> Option<RawWindowHandle> {
    window.with_winit_window(|window| Some(window.window_handle().ok()?.as_raw()))?
}

#[cfg(not(target_os = "linux"))]
fn is_fullscreen_on_x11(_: &Window) -> Option<bool> {
    None
}

/// Asks the X server whether the window is full screen. On X11, winit knows only about its own
/// requests, and misses changes that the window manager makes.
#[cfg(target_os = "linux")]
fn is_fullscreen_on_x11(window: &Window) -> Option<bool> {
    use x11rb::protocol::xproto::{AtomEnum, ConnectionExt};

    let RawWindowHandle::Xlib(handle) = handle(window)? else { return None };
    let (server, _) = x11rb::connect(None).ok()?;
    let atom =
        |name: &str| Some(server.intern_atom(true, name.as_bytes()).ok()?.reply().ok()?.atom);
    let state = atom("_NET_WM_STATE")?;
    let fullscreen = atom("_NET_WM_STATE_FULLSCREEN")?;
    let states =
        server.get_property(false, handle.window.try_into().ok()?, state, AtomEnum::ATOM, 0, 64);
    Some(states.ok()?.reply().ok()?.value32()?.any(|state| state == fullscreen))
}

#[derive(Debug, PartialEq)]
struct Fit {
    size: [f32; 2],
    corner: [f32; 2],
    /// Whether the wanted size is too large. The window is then maximised, to fit the work area
    /// exactly.
    is_cramped: bool,
}

impl Fit {
    fn new(wanted: [f32; 2], [width, height]: [f32; 2]) -> Self {
        let room = [width, height - BARS];
        let size = [0, 1].map(|side| wanted[side].min(room[side]).max(1.0));
        let corner = [0, 1].map(|side| (room[side] - size[side]) / 2.0);
        Self { size, corner, is_cramped: wanted[0] > room[0] || wanted[1] > room[1] }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_window_is_clear_of_a_laptops_task_bar_at_every_scale() {
        let title = 32.0;
        let task_bar = 48.0;
        for (scale, is_cramped) in [(1.0, false), (1.25, false), (1.5, true), (1.75, true)] {
            let screen = [1920.0 / scale, 1080.0 / scale];
            let fit = Fit::new(FIRST_SIZE.map(f32::from), screen);
            assert_eq!(fit.is_cramped, is_cramped, "at {scale}");
            assert!(fit.corner[0] + fit.size[0] <= screen[0], "at {scale}");
            assert!(fit.corner[1] + title + fit.size[1] <= screen[1] - task_bar, "at {scale}");
        }
    }
}
