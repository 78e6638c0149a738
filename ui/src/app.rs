//! The window's whole state, and the one place where it changes.

mod lobby;
mod playing;
mod saved;
mod updates;
mod verbs;

use std::rc::Rc;
use std::time::Duration;

use omg_model::{BySeat, Entry};
use omg_record::{Listing, Settings};
use omg_session::{Request, Session};
use omg_slint::AppWindow;
use slint::Timer;

use crate::Options;
use crate::game::{Folds, Game, Seating};
use crate::intent::Intent;
use crate::lesson::Lesson;
use crate::mailbox::{Mailbox, Message};
use crate::sheet::Sheet;
use crate::view::{Painter, Scene};
use crate::viewer::Viewer;

/// Longer than the gap within a double tap.
const ARMING: Duration = Duration::from_millis(450);
/// Long enough to think over a plan.
const IDLE: Duration = Duration::from_secs(120);
const TOAST: Duration = Duration::from_secs(5);

/// Everything that the screens are drawn from.
pub(crate) struct State {
    pub(crate) screen: Screen,
    /// The last one is on top.
    pub(crate) sheets: Vec<Sheet>,
    pub(crate) settings: Settings,
    /// Newest first.
    pub(crate) games: Vec<Listing>,
    pub(crate) toast: Option<String>,
    /// False for a moment after each new prompt.
    pub(crate) armed: bool,
}

pub(crate) enum Screen {
    Start,
    Game(Box<Game>),
    Viewer(Box<Viewer>),
}

pub(crate) struct App {
    pub(crate) updates_taken: u64,
    state: State,
    window: AppWindow,
    painter: Painter,
    session: Rc<Session>,
    mailbox: Mailbox,
    options: Options,
    scene: Option<Scene>,
    /// A kiosk has just started, and will go on with the last game if that is unfinished.
    resuming: bool,
    /// A game has been asked for, and has not yet begun.
    dealing: bool,
    /// The lesson for the game that is being dealt.
    lesson: Option<Lesson>,
    /// Who sat in each seat before the computer did.
    people: BySeat<Option<String>>,
    /// Each is shown once.
    warnings: Vec<String>,
    beat_timer: Timer,
    arming_timer: Timer,
    toast_timer: Timer,
    idle_timer: Timer,
}

impl State {
    pub(crate) fn game(&self) -> Option<&Game> {
        if let Screen::Game(game) = &self.screen { Some(game) } else { None }
    }

    /// Who plays, and the log as far as it has been shown.
    pub(crate) fn story(&self) -> Option<(&Seating, &[Entry], &Folds)> {
        match &self.screen {
            Screen::Start => None,
            Screen::Game(game) => Some((&game.seating, &game.stage.log, &game.folds)),
            Screen::Viewer(viewer) => Some((&viewer.seating, viewer.log(), &viewer.folds)),
        }
    }

    fn game_mut(&mut self) -> Option<&mut Game> {
        if let Screen::Game(game) = &mut self.screen { Some(game) } else { None }
    }

    fn folds_mut(&mut self) -> Option<&mut Folds> {
        match &mut self.screen {
            Screen::Start => None,
            Screen::Game(game) => Some(&mut game.folds),
            Screen::Viewer(viewer) => Some(&mut viewer.folds),
        }
    }
}

impl App {
    pub(crate) fn new(
        window: AppWindow,
        session: Rc<Session>,
        mailbox: Mailbox,
        options: Options,
    ) -> Self {
        let mut settings = session.settings();
        settings.rounds = options.rounds.unwrap_or(settings.rounds);
        settings.rule_set = options.rule_set.unwrap_or(settings.rule_set);
        session.send(Request::ListGames);
        let state = State {
            screen: Screen::Start,
            sheets: Vec::new(),
            settings,
            games: Vec::new(),
            toast: None,
            armed: true,
        };
        Self {
            updates_taken: 0,
            state,
            window,
            painter: Painter::default(),
            session,
            mailbox,
            resuming: options.kiosk,
            options,
            scene: None,
            dealing: false,
            lesson: None,
            people: BySeat::default(),
            warnings: Vec::new(),
            beat_timer: Timer::default(),
            arming_timer: Timer::default(),
            toast_timer: Timer::default(),
            idle_timer: Timer::default(),
        }
    }

    pub(crate) fn handle(&mut self, message: Message) {
        match message {
            Message::Verb(verb, index) => {
                self.touched();
                self.act(verb, index);
            }
            Message::Chosen(number) => {
                self.touched();
                if let Some(intent) = self.painter.intent(number) {
                    self.choose(intent);
                }
            }
            Message::Typed(text) => self.edit_name(|name| name.push_str(&text)),
            Message::Resized => {}
            Message::Wake => {
                if !self.take_updates() {
                    return;
                }
            }
            Message::BeatOver => self.end_beat(),
            Message::Armed => self.state.armed = true,
            Message::ToastOver => self.state.toast = None,
            Message::Idle if self.state.game().and_then(Game::open_turn).is_some() => {
                self.lower_tab()
            }
            Message::Idle => return,
        }
        self.play_on();
        self.paint();
    }

    fn touched(&mut self) {
        self.state.toast = None;
        if self.options.kiosk {
            self.mailbox.post_after(&self.idle_timer, IDLE, Message::Idle);
        }
    }

    fn choose(&mut self, intent: Intent) {
        match intent {
            Intent::Verb(verb) => self.act(verb, 0),
            Intent::Inspect(piece) => self.open(Sheet::Inspect(piece)),
            Intent::ToggleRound(round) => {
                self.state.folds_mut().into_iter().for_each(|folds| folds.toggle(round))
            }
            Intent::OpenSummary(round) => self.open(Sheet::Summary { round }),
            Intent::PickName(name) => {
                self.edit_name(|typed| *typed = name);
                self.finish_name();
            }
            Intent::Saved(saved) => self.use_saved(saved),
            Intent::Turn(intent) => self.take_turn(intent),
        }
    }

    fn paint(&mut self) {
        let round = self.state.story().and_then(|(_, log, _)| Some(log.last()?.table.round));
        if let Some((round, folds)) = round.zip(self.state.folds_mut()) {
            folds.reach(round, Painter::is_following_log(&self.window));
        }

        let scene = Scene::of(&self.state);
        let is_new = self.scene.as_ref() != Some(&scene);
        if is_new && self.scene.replace(scene).is_some() {
            self.state.armed = false;
            self.mailbox.post_after(&self.arming_timer, ARMING, Message::Armed);
        }
        self.painter.paint(&self.window, &self.state);
        if is_new {
            Painter::refocus(&self.window);
        }
    }

    fn open(&mut self, sheet: Sheet) {
        let kind = std::mem::discriminant;
        if self.state.sheets.last().map(kind) != Some(kind(&sheet)) {
            self.state.sheets.push(sheet);
        }
    }

    /// Says why something is not allowed.
    fn refuse(&mut self, reason: String) {
        self.state.toast = Some(reason);
        self.mailbox.post_after(&self.toast_timer, TOAST, Message::ToastOver);
    }

    /// Nothing of the last screen is left over.
    fn show(&mut self, screen: Screen) {
        self.end_beat();
        self.hide_secrets();
        self.state.screen = screen;
    }
}
