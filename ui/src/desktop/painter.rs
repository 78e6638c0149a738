//! Slint 1.18 divides by the monitor's refresh rate whenever it asks for a frame, and Windows may give 0.
//!
//! It does not ask again while a frame is pending, and draws none in a window that it takes for hidden.
//! So on such a monitor the window is shown behind its back, and painted from snapshots.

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
/// Windows gives 0 or 1 Hz for a rate that it does not know.
const UNKNOWN_MILLIHERTZ: u32 = 1000;

/// It does nothing until it has taken over.
#[derive(Clone, Default)]
pub(super) struct Painter(Rc<RefCell<Option<Canvas>>>);

struct Canvas {
    app: Weak<AppWindow>,
    surface: Surface<Arc<Window>, Arc<Window>>,
    shown: Option<SharedPixelBuffer<Rgba8Pixel>>,
    due: Instant,
    /// Wakes the event loop.
    alarm: Timer,
}

impl Painter {
    /// Leaves a frame pending, while there is still no monitor to ask.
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

    /// Whatever woke the loop may have changed the picture.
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
    /// A frame that fails, as in a minimised window, is left out.
    fn paint(&mut self, window: &slint::Window) -> Option<()> {
        let picture = window.take_snapshot().ok()?;
        // Showing it wakes the event loop, which would then never rest.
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
