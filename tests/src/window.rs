//! Opens the game's window with no display, controls its clock, and reads what it shows.

mod input;
mod inspection;

use std::cell::{Cell, RefCell};
use std::fs::File;
use std::io::{self, BufWriter};
use std::ops::ControlFlow;
use std::path::Path;
use std::rc::Rc;
use std::time::{Duration, Instant};

use i_slint_backend_testing::ElementRoot;
use i_slint_core::lengths::LogicalRect;
use omg_model::{BySeat, Player, RuleSet};
use omg_record::{Library, Settings, Speed, Volume};
use omg_session_actor::SessionThread;
use omg_slint::AppWindow;
use omg_ui::{Calendar, Options, Ui, desktop};
use omg_words::Language;
use slint::platform::WindowEvent;
use slint::platform::software_renderer::{MinimalSoftwareWindow, RepaintBufferType};
use slint::{ComponentHandle, Global, PhysicalSize, Rgb8Pixel, SharedPixelBuffer};
use tempfile::TempDir;

pub use self::input::Input;
pub use self::inspection::Node;
use crate::{Control, platform};

/// The screen sizes, in pixels, that the game is designed for.
pub const SIZES: [(u32, u32); 4] = [(800, 480), (1280, 800), (1920, 1080), (800, 1280)];
pub const FRAME: Duration = Duration::from_millis(16);
/// The timeout for any wait. Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(300);

/// The set-up of a test window. Its data folder outlives the window, so that a test can open
/// another window on the same saved games.
#[derive(Clone)]
pub struct Launch {
    pub size: (u32, u32),
    pub scale: f32,
    pub input: Input,
    /// Which earlier frame, if any, is still in the buffer when a new frame is drawn.
    pub buffers: RepaintBufferType,
    pub options: Options,
    pub settings: Settings,
    folder: Rc<TempDir>,
}

impl Launch {
    /// A set-up for the players Ada and Bo, on a small touch panel with animation and sound off.
    pub fn new(rule_set: RuleSet, seed: u64) -> Self {
        let folder = Rc::new(TempDir::new().expect("a temporary folder"));
        let data_dir = Some(folder.path().into());
        let calendar = Calendar::new(|| "2026-12-30".parse().expect("it is a date"));
        let rules_version = Some(omg_model::RulesVersion::First);
        let options =
            Options { seed: Some(seed), rules_version, calendar, data_dir, ..Options::default() };
        let players =
            BySeat(["Ada", "Bo"].map(|name| Player { name: name.into(), computer: None }));
        let speed = Speed::Off;
        let volume = Volume::Off;
        let settings = Settings { players, rule_set, speed, volume, ..Settings::default() };
        let input = Input::Touch;
        let buffers = RepaintBufferType::ReusedBuffer;
        Self { size: SIZES[0], scale: 1.0, input, buffers, options, settings, folder }
    }

    pub fn library(&self) -> Library {
        let library = Library::new(self.folder.path());
        library.prepare().expect("the folder is writable");
        library
    }

    /// Saves the settings, and opens the window.
    pub fn open(&self) -> TestWindow {
        self.library().save_settings(&self.settings).expect("the folder is writable");
        self.reopen()
    }

    /// Opens the window on the settings and games that an earlier window left in the data folder.
    pub fn reopen(&self) -> TestWindow {
        let surface = platform::prepare_window(self.buffers);
        let [width, height] =
            [self.size.0, self.size.1].map(|side| (side as f32 * self.scale) as u32);
        surface.dispatch_event(WindowEvent::ScaleFactorChanged { scale_factor: self.scale });
        surface.set_size(PhysicalSize::new(width, height));
        let ui = Ui::open(self.options.clone()).expect("the window opens");
        let count = if self.buffers == RepaintBufferType::SwappedBuffers { 2 } else { 1 };
        let buffers = RefCell::new(vec![SharedPixelBuffer::new(width, height); count]);
        let window = TestWindow {
            hook: RefCell::new(desktop::Input::new(ui.messages())),
            ui,
            surface,
            buffers,
            input: Cell::new(self.input),
            first_finger: Cell::default(),
            inputs: Cell::default(),
            longest_wait: Cell::default(),
            camera: RefCell::default(),
            _folder: Rc::clone(&self.folder),
        };
        window.settle();
        window.draw_with_art();
        window
    }
}

type Camera = Box<dyn FnMut(&TestWindow)>;

/// An open window, with methods that use it and inspect it as a player would.
pub struct TestWindow {
    /// The input device that the test's presses use.
    pub input: Cell<Input>,
    ui: Ui,
    surface: Rc<MinimalSoftwareWindow>,
    /// The frame buffers. The first buffer is the one on display.
    buffers: RefCell<Vec<SharedPixelBuffer<Rgb8Pixel>>>,
    hook: RefCell<desktop::Input>,
    first_finger: Cell<Option<u64>>,
    inputs: Cell<usize>,
    longest_wait: Cell<Duration>,
    camera: RefCell<Option<Camera>>,
    _folder: Rc<TempDir>,
}

impl TestWindow {
    pub fn global<'a, T: Global<'a, AppWindow>>(&'a self) -> T {
        self.ui.parts().0.global()
    }

    pub fn element(&self) -> &AppWindow {
        self.ui.parts().0
    }

    /// Switches to `language`, calls `visit` on the same screen, and switches back to English.
    pub fn in_language(&self, language: Language, visit: impl FnOnce()) {
        let choose = |language| {
            let shell = self.global::<omg_slint::Shell>();
            let settings = self.global::<omg_slint::Settings>();
            let sheet = self.sheet();
            let was_armed = shell.get_armed();
            let banner = self.global::<omg_slint::Banner>();
            let was_handing_over = banner.get_opens_a_hand();
            let place = Language::ALL.iter().position(|&each| each == language).unwrap_or(0);
            shell.invoke_open_settings();
            settings.invoke_choose_language(place as i32 + 1);
            self.settle();
            assert_eq!(settings.get_language(), place as i32 + 1, "the language has not changed");
            if sheet != omg_slint::SheetKind::Settings {
                shell.invoke_back();
                self.settle();
            }
            // Opening any sheet dismisses the hand-over curtain, so bring the curtain back.
            if was_handing_over {
                self.wait_until_armed();
                banner.invoke_proceed();
                self.settle();
            }
            if was_armed {
                self.wait_until_armed();
            }
            assert_eq!((self.sheet(), banner.get_opens_a_hand()), (sheet, was_handing_over));
        };
        choose(language);
        visit();
        choose(Language::English);
    }

    pub fn slint(&self) -> &slint::Window {
        self.ui.parts().0.window()
    }

    pub fn actors(&self) -> &SessionThread {
        self.ui.parts().1
    }

    /// From now on, draws every frame and calls `camera` after each one.
    pub fn film(&self, camera: impl FnMut(&Self) + 'static) {
        self.camera.replace(Some(Box::new(camera)));
    }

    /// Waits until the actors have answered and the window has handled the answers. The window's
    /// clock does not advance.
    pub fn settle(&self) {
        let start = Instant::now();
        assert!(self.settles_within(PATIENCE), "the session hangs");
        self.longest_wait.update(|longest| longest.max(start.elapsed()));
    }

    /// The longest time that the window has waited for the actors since the last call of this
    /// method.
    pub fn take_longest_wait(&self) -> Duration {
        self.longest_wait.take()
    }

    /// Handles the actors' answers until `is_there` returns true. More answers may still be on the
    /// way.
    pub fn settle_until(&self, is_there: impl Fn() -> bool) {
        while !is_there() {
            assert!(!self.ui.is_idle(), "the actors have no more to say: {:#?}", self.tree());
            assert!(platform::run_task(PATIENCE), "the session hangs");
        }
    }

    /// Gives the window another size in pixels, as dragging its corner does.
    pub fn resize(&self, width: u32, height: u32) {
        self.surface.set_size(PhysicalSize::new(width, height));
        self.buffers.borrow_mut().fill(SharedPixelBuffer::new(width, height));
        self.settle();
    }

    /// Like [`Self::settle`], but gives up and returns false if the actors are silent for
    /// `patience`.
    pub fn settles_within(&self, patience: Duration) -> bool {
        platform::advance(Duration::ZERO);
        while !self.ui.is_idle() {
            if !platform::run_task(patience) {
                return false;
            }
        }
        platform::advance(Duration::ZERO);
        true
    }

    /// Advances the clock, runs the timers that are due, and handles the answers that have arrived.
    pub fn tick(&self, time: Duration) {
        platform::advance(time);
    }

    /// Lets time pass. The steps are short if a camera is filming, and long otherwise.
    pub fn wait(&self, mut time: Duration) {
        let step = if self.camera.borrow().is_some() { FRAME * 2 } else { FRAME * 8 };
        while !time.is_zero() {
            self.tick(step.min(time));
            time = time.saturating_sub(step);
            self.after_event();
        }
    }

    pub(crate) fn after_event(&self) {
        self.settle();
        if let Some(camera) = self.camera.borrow_mut().as_mut() {
            self.draw();
            camera(self);
        }
    }

    /// Draws whatever has changed, and returns whether anything had changed.
    pub fn draw(&self) -> bool {
        let stride = self.slint().size().width as usize;
        self.surface.draw_if_needed(|renderer| {
            let mut buffers = self.buffers.borrow_mut();
            buffers.rotate_left(1);
            renderer.render(buffers[0].make_mut_slice(), stride);
        })
    }

    /// Waits for the pictures that the last frame lacked, and returns whether it lacked any.
    pub fn await_art(&self) -> bool {
        let lacked = self.ui.awaits_art();
        while self.ui.awaits_art() {
            assert!(platform::run_task(PATIENCE), "the art never comes");
        }
        lacked
    }

    /// Draws until no picture is missing.
    pub fn draw_with_art(&self) {
        self.draw();
        while self.await_art() {
            self.draw();
        }
    }

    /// The pixels on the display, as three RGB bytes each.
    pub fn pixels(&self) -> Vec<u8> {
        self.draw_with_art();
        self.buffers.borrow()[0].as_bytes().into()
    }

    pub fn save_png(&self, path: &Path) -> io::Result<()> {
        let size = self.slint().size();
        let mut encoder =
            png::Encoder::new(BufWriter::new(File::create(path)?), size.width, size.height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        Ok(encoder.write_header()?.write_image_data(&self.pixels())?)
    }

    /// The accessibility tree, in order.
    pub fn tree(&self) -> Vec<Control> {
        self.draw();
        self.tick(Duration::ZERO);
        let mut tree = Vec::new();
        self.ui.parts().0.root_element().visit_descendants(|element| {
            tree.extend(Control::of(&element));
            ControlFlow::<()>::Continue(())
        });
        tree
    }

    /// The controls that can be pressed, each with the part of it that is not scrolled out of view.
    pub fn targets(&self) -> Vec<(Control, LogicalRect)> {
        let controls = self.tree().into_iter().filter(Control::is_target);
        let mut targets = Vec::from_iter(controls.map(|it| (it.clone(), rect(it.corner, it.size))));
        let root = self.ui.parts().0.root_element();
        for scroller in root.query_descendants().match_type_name("Flickable").find_all() {
            let frame = rect(scroller.absolute_position(), scroller.size());
            let inside = scroller.query_descendants().find_all();
            let inside = Vec::from_iter(inside.iter().filter_map(Control::of));
            for (_, seen) in targets.iter_mut().filter(|(target, _)| inside.contains(target)) {
                *seen = seen.intersection(&frame).unwrap_or_default();
            }
        }
        targets
    }

    #[track_caller]
    pub fn press_all<'a>(&self, names: impl IntoIterator<Item = &'a str>) {
        for name in names {
            self.press(name);
        }
    }

    /// Whether anything on the screen says `words`.
    pub fn shows(&self, words: &str) -> bool {
        self.tree().iter().any(|control| control.label.contains(words))
    }

    /// Finds the enabled control called `name`, after waiting for the double-tap guard to end.
    #[track_caller]
    pub fn find(&self, name: &str) -> Control {
        self.wait_until_armed();
        let tree = self.tree();
        let found = tree.iter().find(|control| control.is_target() && control.is_called(name));
        found.cloned().unwrap_or_else(|| {
            let labels: Vec<_> =
                tree.iter().map(|control| (&control.label, control.enabled)).collect();
            panic!("there is no {name:?} to press among {labels:#?}")
        })
    }

    pub fn wait_until_armed(&self) {
        while !self.global::<omg_slint::Shell>().get_armed() {
            self.wait(FRAME * 8);
        }
    }
}

fn rect(corner: slint::LogicalPosition, size: slint::LogicalSize) -> LogicalRect {
    LogicalRect::new((corner.x, corner.y).into(), (size.width, size.height).into())
}
