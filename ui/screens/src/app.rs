//! The window's whole state. The app passes each message to the right screen or sheet, and carries
//! out the [`Action`](crate::action::Action) that comes back.

mod acting;
mod files;
mod leaving;
mod message;
mod naming;
mod navigation;
mod opening;
mod routing;
pub mod shell;
pub(crate) mod trace;
mod view;
mod window;

use omg_model::Seat;
use omg_record::study::FixedAids;
use omg_record::{Settings, Volume};
use omg_words::Language;

pub use self::message::Message;
use self::message::Reply;
use self::navigation::Navigation;
pub use self::view::Views;
pub use self::window::Placement;
use crate::context::Context;
use crate::effect::{Effect, Effects};
use crate::game::help::Help;
use crate::options::Options;
use crate::screens::{Screen, start};

pub struct App {
    options: Options,
    settings: Settings,
    shell: shell::State,
    navigation: Navigation,
    /// The kind of game that has been requested from the session, until that game begins.
    awaited: Option<opening::Awaited>,
    /// Whether the players have agreed to lose the moves that could not be saved.
    accepts_loss: bool,
    effects: Effects<Reply>,
    /// The number of taps so far, which gives each tap its number in the traces.
    taps: u64,
    wait: Option<trace::Wait>,
}

impl App {
    /// Creates the app at the start screen. The returned effects fetch what that screen shows.
    pub fn new(mut options: Options, mut settings: Settings) -> (Self, Vec<Effect<Message>>) {
        let start = start::State::new(&options, &mut settings);
        let file = options.file.take();
        options.impose(&mut settings);
        let mut app = Self {
            options,
            settings,
            shell: shell::State::default(),
            navigation: Navigation::new(start),
            awaited: None,
            accepts_loss: false,
            effects: Effects::new(),
            taps: 0,
            wait: None,
        };
        if let Some(file) = file {
            app.open_file(file);
        }
        let effects = app.catch_up();
        (app, effects)
    }

    pub fn update(&mut self, message: Message) -> Vec<Effect<Message>> {
        if message.is_a_touch() {
            self.touched();
        }
        self.observe(!self.shell.is_hidden);
        let before = self.settings.clone();
        self.language().speak(|| self.route(message));
        if self.settings != before {
            let after = self.settings.clone();
            self.effects.run(
                async |session| session.change_settings(before, after).await,
                Reply::SettingsSaved,
            );
        }
        self.language().speak(|| self.catch_up())
    }

    pub fn language(&self) -> Language {
        self.options.language(&self.settings)
    }

    /// The volume of an [`Effect::Play`], from 0 to 1. The audible settings are 6 dB apart.
    pub fn gain(&self) -> f32 {
        match self.settings.volume {
            Volume::Off => 0.0,
            Volume::Low => 0.25,
            Volume::Medium => 0.5,
            Volume::High => 1.0,
        }
    }

    /// Does the work that the current state calls for, and returns the effects gathered so far.
    /// This runs after every message.
    fn catch_up(&mut self) -> Vec<Effect<Message>> {
        while let Some(action) = self.at_top(Screen::catch_up) {
            self.act(action);
        }
        let context = context(&self.settings, &self.options, &self.shell, &self.navigation);
        if let Some(sheet) = self.navigation.sheets.last_mut() {
            self.effects.lend(Reply::Sheet, |effects| sheet.catch_up(context, effects));
        }
        let top = self.navigation.screens.top_mut();
        if let Some(latest) = top.screen.scene().and_then(|scene| scene.log.last()) {
            top.log.unfold(latest.table.round);
        }
        self.refocus();
        self.observe(!self.shell.is_hidden);
        self.trace_wait();
        self.effects.take(Message::sealing)
    }

    /// Records the time and the help that a player uses for the pending decision. Nothing is
    /// counted unless `is_seen` is true.
    fn observe(&mut self, is_seen: bool) {
        self.at_table(|table, context, effects| table.observe(context.help, is_seen, effects));
    }

    fn screen(&self) -> &Screen {
        &self.navigation.screens.top().screen
    }

    fn context(&self) -> Context<'_> {
        context(&self.settings, &self.options, &self.shell, &self.navigation)
    }
}

/// Builds a `Context` that borrows only the settings and the options, so that a screen can be
/// changed while the context is in use.
fn context<'a>(
    settings: &'a Settings,
    options: &'a Options,
    shell: &shell::State,
    navigation: &Navigation,
) -> Context<'a> {
    Context {
        settings,
        options,
        help: help(settings, options, &navigation.screens.top().screen),
        compact: shell.compact,
        ignores_answers: shell.ignores_answers,
        is_covered: navigation.sheets.on_show().is_some(),
    }
}

/// The help that `screen` may show. If both the command line and the game's record fix the aids,
/// the stricter limit applies.
fn help(settings: &Settings, options: &Options, screen: &Screen) -> Help {
    let fixed = FixedAids::lesser(options.aids, screen.game().and_then(|game| game.terms.aids));
    // A screen that both players can see shows only the aids that both are allowed.
    let viewers = Seat::ALL.into_iter().filter(|&seat| match (screen.game(), screen.open_tab()) {
        (Some(_), Some(tab)) => tab.seat == seat,
        (Some(game), None) => game.seating.is_person(seat),
        (None, _) => true,
    });
    let fixed = fixed.map(|aids| viewers.map(|seat| aids.of(seat)).min().unwrap_or_default());
    let lesson = screen.game().filter(|game| game.lesson.is_some());
    Help::new(settings, fixed, lesson.map(|game| game.playback.table.round))
}
