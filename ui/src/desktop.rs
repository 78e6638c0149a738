//! Runs the game in a desktop window, on X11, Wayland, Windows or macOS.

mod dialogs;
mod input;
mod painter;
mod placement;
mod renderer;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use i_slint_backend_winit::Backend;
use omg_slint::AppWindow;
use slint::winit_030::WinitWindowAccessor;
use slint::{ComponentHandle, Timer, TimerMode, Weak};

pub(crate) use self::dialogs::Dialogs;
pub use self::input::Input;
use self::painter::Painter;
use self::renderer::Renderer;
use crate::{Error, Options, Ui};

/// How long to wait for the GPU renderer's window. This must allow for the half second that Slint
/// may wait for the desktop's colours before it creates a window.
const PATIENCE: Duration = Duration::from_millis(1500);

enum Opened {
    Game(Box<Ui>),
    /// The program must restart with this renderer. Nothing has been read or shown yet.
    Wants(Renderer),
}

/// Runs the game until its window is closed.
///
/// # Errors
/// If there is no font, no display, or no thread for the actors.
pub fn run(options: Options) -> Result<(), Error> {
    #[cfg(target_os = "linux")]
    crate::fonts::check()?;
    let renderer = Renderer::first();
    let painter = Painter::default();
    let window = create(renderer, &painter).map_err(no_window)?;

    let opened = Rc::new(RefCell::new(None));
    let outcome = Rc::clone(&opened);
    let weak = window.as_weak();
    let opening = async move {
        let opened = open(window, options, renderer, painter).await;
        if !matches!(opened, Ok(Opened::Game(_))) {
            _ = slint::quit_event_loop();
        }
        outcome.replace(Some(opened));
    };
    slint::spawn_local(opening).map_err(|error| Error::NoDisplay(error.to_string()))?;
    let _watch = (renderer == Renderer::Gpu).then(|| give_up_without(weak));
    let ended = slint::run_event_loop_until_quit();

    let wanted = match opened.take().transpose()? {
        Some(Opened::Wants(other)) => Some(other),
        Some(Opened::Game(ui)) => {
            drop(ui);
            None
        }
        None => (renderer == Renderer::Gpu).then_some(Renderer::Software),
    };
    let has_failed = ended.is_err() && renderer == Renderer::Gpu;
    match wanted.or(has_failed.then_some(Renderer::Software)) {
        Some(other) => Err(Error::NoDisplay(other.restart().to_string())),
        None => Ok(ended?),
    }
}

/// Starts a timer that quits the event loop if no window appears in time. If OpenGL cannot create a
/// window, Slint keeps waiting and reports no error.
fn give_up_without(app: Weak<AppWindow>) -> Timer {
    let watch = Timer::default();
    watch.start(TimerMode::SingleShot, PATIENCE, move || {
        if !app.upgrade().is_some_and(|app| app.window().has_winit_window()) {
            _ = slint::quit_event_loop();
        }
    });
    watch
}

fn create(renderer: Renderer, painter: &Painter) -> Result<AppWindow, slint::PlatformError> {
    let backend = Backend::builder()
        .with_renderer_name(renderer.name())
        .with_custom_application_handler(Box::new(painter.clone()));
    // The default menu's Quit would exit without asking about an unsaved game.
    #[cfg(target_os = "macos")]
    let backend = backend.with_default_menu_bar(false);
    slint::platform::set_platform(Box::new(backend.build()?))
        .map_err(slint::PlatformError::SetPlatformError)?;
    let window = AppWindow::new()?;
    // The desktop uses this id to match the window to its menu entry and icon.
    slint::set_xdg_app_id("oh-my-goods")?;
    Painter::prepare(&window);
    Ok(window)
}

/// Checks that the renderer suits the monitor, and then shows the game. The monitors are known only
/// once a window exists, so this runs while the window is still hidden.
async fn open(
    app: AppWindow,
    options: Options,
    renderer: Renderer,
    painter: Painter,
) -> Result<Opened, Error> {
    let window = app.window().winit_window().await?;
    let monitor = window.current_monitor().or_else(|| window.available_monitors().next());
    let needs_painter = Painter::is_needed(&window);
    let wanted = match &monitor {
        _ if needs_painter => Renderer::Software,
        Some(monitor) => Renderer::for_screen(monitor.size()),
        None => renderer,
    };
    if wanted != renderer {
        return Ok(Opened::Wants(wanted));
    }

    let (ui, wanted) = Ui::fill(app.clone_strong(), options)?;
    let mut input = Input::new(ui.messages());
    let weak = app.as_weak();
    app.window().on_winit_window_event(move |_, event| {
        weak.upgrade()
            .map_or(slint::winit_030::EventResult::Propagate, |app| input.take(&app, event))
    });
    let maximised = placement::restore(app.window(), wanted, monitor.as_ref());
    if needs_painter {
        painter.take_over(&app, window).map_err(|error| Error::NoDisplay(error.to_string()))?;
    } else {
        app.show()?;
    }
    // The window is maximised after it is shown, because a window manager ignores that request for
    // a hidden window. https://github.com/rust-windowing/winit/issues/2360
    app.window().set_maximized(maximised);
    app.invoke_measure();
    Ok(Opened::Game(Box::new(ui)))
}

/// Gives a plain error for the commonest failure, which is that no display is set. Slint's own
/// message for that case is a long list of backends and source files.
fn no_window(error: slint::PlatformError) -> Error {
    let is_set = |variable| std::env::var_os(variable).is_some_and(|value| !value.is_empty());
    if cfg!(target_os = "linux")
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
    {
        return Error::NoDisplay("neither DISPLAY nor WAYLAND_DISPLAY is set".into());
    }
    error.into()
}
