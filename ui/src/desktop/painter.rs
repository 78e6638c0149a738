//! Paints the window in Slint's place, when a monitor's refresh rate is unknown.
//!
//! Slint 1.18 divides by the refresh rate whenever it requests a frame, and Windows may report a
//! rate of 0. Slint makes no new request while a frame is pending, and it never draws that frame in
//! a window that it believes is hidden. So this module leaves a frame pending, shows the window
//! without telling Slint, and paints the window from snapshots.

use std::cell::RefCell;
use std::num::NonZero;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use omg_slint::AppWindow;
use slint::winit_030::winit::event::WindowEvent;
use slint::winit_030::winit::event_loop::ActiveEventLoop;
use slint::winit_030::winit::window::{Window, WindowId};
use slint::winit_030::{CustomApplicationHandler, EventResult};
use slint::{ComponentHandle, Rgba8Pixel, SharedPixelBuffer, Timer, TimerMode, Weak};
use softbuffer::{Context, SoftBufferError, Surface};

const FRAME: Duration = Duration::from_millis(30);
/// Windows reports 0 or 1 Hz when it does not know the refresh rate.
const UNKNOWN_MILLIHERTZ: u32 = 1000;

/// A hook in winit's event loop that paints the window. It does nothing until `take_over` is
/// called.
#[derive(Clone, Default)]
pub(super) struct Painter(Rc<RefCell<Option<Canvas>>>);

struct Canvas {
    app: Weak<AppWindow>,
    surface: Surface<Arc<Window>, Arc<Window>>,
    shown: Option<SharedPixelBuffer<Rgba8Pixel>>,
    due: Instant,
    /// Wakes the event loop when the next frame is due.
    alarm: Timer,
}

impl Painter {
    /// Leaves a frame pending. Call this before the window has a monitor, when the request is safe.
    pub(super) fn prepare(app: &AppWindow) {
        app.window().request_redraw();
    }

    pub(super) fn is_needed(window: &Window) -> bool {
        let mut rates = window.available_monitors().filter_map(|it| it.refresh_rate_millihertz());
        cfg!(windows) && rates.any(|rate| rate <= UNKNOWN_MILLIHERTZ)
    }

    pub(super) fn take_over(
        &self,
        app: &AppWindow,
        window: Arc<Window>,
    ) -> Result<(), SoftBufferError> {
        window.set_visible(true);
        let surface = Surface::new(&Context::new(Arc::clone(&window))?, window)?;
        let app = app.as_weak();
        let due = Instant::now();
        let alarm = Timer::default();
        self.0.replace(Some(Canvas { app, surface, shown: None, due, alarm }));
        Ok(())
    }
}

impl CustomApplicationHandler for Painter {
    fn window_event(
        &mut self,
        _: &ActiveEventLoop,
        _: WindowId,
        _: Option<&Window>,
        _: Option<&slint::Window>,
        event: &WindowEvent,
    ) -> EventResult {
        if let (WindowEvent::RedrawRequested, Some(canvas)) = (event, &mut *self.0.borrow_mut()) {
            canvas.shown = None;
        }
        EventResult::Propagate
    }

    /// Paints before the event loop sleeps, because any event may have changed the picture.
    fn about_to_wait(&mut self, _: &ActiveEventLoop) -> EventResult {
        if let Some(canvas) = &mut *self.0.borrow_mut()
            && let Some(app) = canvas.app.upgrade()
        {
            let is_early = Instant::now() < canvas.due;
            if !is_early {
                canvas.due = Instant::now() + FRAME;
                canvas.paint(app.window());
            }
            if is_early || app.window().has_active_animations() {
                let wait = canvas.due.saturating_duration_since(Instant::now());
                canvas.alarm.start(TimerMode::SingleShot, wait, || {});
            }
        }
        EventResult::Propagate
    }
}

impl Canvas {
    /// Paints one frame. The frame is skipped if a step fails, as it does in a minimised window.
    fn paint(&mut self, window: &slint::Window) -> Option<()> {
        let picture = window.take_snapshot().ok()?;
        // An unchanged frame is skipped. Presenting a frame wakes the event loop, so the loop would
        // otherwise never sleep.
        let before = self.shown.replace(picture.clone());
        if before.is_some_and(|before| before.as_bytes() == picture.as_bytes()) {
            return None;
        }
        self.surface
            .resize(NonZero::new(picture.width())?, NonZero::new(picture.height())?)
            .ok()?;
        let mut buffer = self.surface.buffer_mut().ok()?;
        for (to, from) in buffer.iter_mut().zip(picture.as_slice()) {
            *to = u32::from_be_bytes([0, from.r, from.g, from.b]);
        }
        buffer.present().ok()
    }
}
