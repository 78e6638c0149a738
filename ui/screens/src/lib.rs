//! What the window decides and shows, with no Slint. **Internal:** nothing here is a stable API.
//!
//! [`App::update`] takes a [`Message`], changes plain state and returns [`Effect`]s. [`App::view`]
//! turns that state into plain data. Each screen is a module with its `Message`, `update`, `View`
//! and `view`, and has the `.slint` file and the global of the same name.

/// Declares what a screen has in common with its `.slint` file.
///
/// The items are ordinary Rust. They are also kept in a macro, such as `start_items!`, from which
/// `omg-ui` binds a callback to each variant of `Message` and a property to each field of `View`.
macro_rules! shared_with_slint {
    ($screen:ident; $($items:tt)*) => {
        $($items)*

        pastey::paste! {
            #[doc(hidden)]
            #[macro_export]
            macro_rules! [<$screen _items>] {
                ($bind:ident) => { $bind! { $screen; $($items)* } };
            }
        }
    };
}

mod aids;
pub mod analysis;
mod answers;
pub mod art;
mod chips;
mod connection;
mod effect;
mod lesson;
mod lettering;
mod live_game;
mod options;
pub mod parts;
mod piece;
mod playback;
mod playing;
mod question;
pub mod results;
mod seating;
mod sheets;
pub mod shell;
mod sounds;
pub mod start;
pub mod tab;
mod table;
mod trace;

use omg_model::{Card, Seat};
use omg_record::Settings;
use omg_session_actor::{Error, Event, NewGame, SavedGame};

pub use crate::connection::Connection;
use crate::effect::Effects;
pub use crate::effect::{Effect, Timer};
use crate::live_game::LiveGame;
pub use crate::options::Options;
use crate::piece::Piece;
pub use crate::question::{Answer, Question, Topic};
pub use crate::sheets::{
    analysing, gallery, game_menu, games, name, notice, rivalry, rules, settings, summary, unsaved,
};
pub use crate::tab::{advice, confirm, detail, forecast, payment};
pub use crate::table::{banner, beat, header, log, market, site};
pub use crate::trace::Attention;

/// The window's whole state.
pub struct App {
    options: Options,
    settings: Settings,
    screen: Screen,
    /// The last one is on top.
    sheets: Vec<Sheet>,
    shell: shell::State,
    start: start::State,
    games: games::State,
    log: log::State,
    /// `None` unless an analysis is awaited.
    analysing: Option<analysing::State>,
    effects: Effects,
    /// Counted for the traces.
    taps: u64,
}

enum Screen {
    Start,
    Game(Box<LiveGame>),
    Analysis(Box<analysis::State>),
}

/// What can lie over a screen.
enum Sheet {
    GameMenu,
    Resign,
    TakeBack,
    Settings,
    Rules,
    Keys,
    About,
    Log,
    Name(Seat),
    Games,
    Delete(SavedGame),
    Rivalry(rivalry::State),
    Analysing,
    Summary {
        round: u16,
    },
    Gallery(gallery::State),
    Inspect(Piece),
    Notice(notice::State),
    /// With the way out that was asked for, if one was.
    Unsaved(Option<Exit>),

    // These show secrets.
    Commit {
        card: Card,
        best_case: u32,
    },
    Swap,
    Doubts(Vec<tab::Doubt>),
    Payment,
    Advice,
    Forecast,
}

/// A way out of a game. Each is taken through `App::ask_to_exit`.
enum Exit {
    ToStart,
    ToNewGame,
    ToPractice(Box<NewGame>),
    Close,
}

/// Everything that can happen to the window.
#[derive(Debug)]
pub enum Message {
    Shell(shell::Message),
    Start(start::Message),
    Name(name::Message),
    Settings(settings::Message),
    GameMenu(game_menu::Message),
    Games(games::Message),
    Summary(summary::Message),
    Gallery(gallery::Message),
    Unsaved(unsaved::Message),
    Header(header::Message),
    Market(market::Message),
    Site(site::Message),
    Banner(banner::Message),
    Log(log::Message),
    Analysis(analysis::Message),
    Results(results::Message),
    Tab(tab::Message),
    Detail(detail::Message),
    Forecast(forecast::Message),
    Advice(advice::Message),
    Payment(payment::Message),
    Confirm(confirm::Message),

    Event(Event),
    Answered(Answer),
    Failed(Topic, Error),
    Elapsed(Timer),
}

macro_rules! views {
    ($($screen:ident),*) => {
        /// What every screen shows. One that is out of sight is empty.
        #[derive(Debug, PartialEq)]
        pub struct Views {
            $(pub $screen: $screen::View),*
        }

        impl App {
            pub fn view(&self) -> Views {
                self.language().speak(|| Views { $($screen: $screen::view(self)),* })
            }
        }

        /// Calls a macro with the name of every screen.
        #[macro_export]
        macro_rules! every_screen {
            ($with:ident) => { $with!($($screen),*); };
        }
    };
}

views!(
    shell, start, name, settings, rules, game_menu, games, rivalry, analysing, summary, gallery,
    notice, unsaved, header, market, site, banner, beat, log, analysis, results, tab, detail,
    forecast, advice, payment, confirm
);

impl App {
    /// The start screen, and what it needs to find out.
    pub fn new(options: Options, mut settings: Settings) -> (Self, Vec<Effect>) {
        settings.rounds = options.rounds.unwrap_or(settings.rounds);
        settings.rule_set = options.rule_set.unwrap_or(settings.rule_set);
        let mut app = Self {
            options,
            settings,
            screen: Screen::Start,
            sheets: Vec::new(),
            shell: shell::State::default(),
            start: start::State::default(),
            games: games::State::default(),
            log: log::State::default(),
            analysing: None,
            effects: Effects::default(),
            taps: 0,
        };
        if app.options.kiosk {
            app.start.may_resume = true;
            app.effects.ask(Question::LastGame);
        }
        app.look_at_saved_games();
        let effects = app.conclude();
        (app, effects)
    }

    pub fn update(&mut self, message: Message) -> Vec<Effect> {
        if message.is_a_touch() {
            self.touched();
        }
        self.observe();
        self.language().speak(|| self.dispatch(message));
        self.conclude()
    }

    fn dispatch(&mut self, message: Message) {
        match message {
            Message::Shell(message) => shell::update(self, message),
            Message::Start(message) => start::update(self, message),
            Message::Name(message) => name::update(self, message),
            Message::Settings(message) => settings::update(self, message),
            Message::GameMenu(message) => game_menu::update(self, message),
            Message::Games(message) => games::update(self, message),
            Message::Summary(message) => summary::update(self, message),
            Message::Gallery(message) => gallery::update(self, message),
            Message::Unsaved(message) => unsaved::update(self, message),
            Message::Header(message) => header::update(self, message),
            Message::Market(message) => market::update(self, message),
            Message::Site(message) => site::update(self, message),
            Message::Banner(message) => banner::update(self, message),
            Message::Log(message) => log::update(self, message),
            Message::Analysis(message) => analysis::update(self, message),
            Message::Results(message) => results::update(self, message),
            Message::Tab(message) => self.tap(tab::Tap::Tab(message)),
            Message::Detail(message) => self.tap(tab::Tap::Detail(message)),
            Message::Forecast(message) => self.tap(tab::Tap::Forecast(message)),
            Message::Advice(message) => self.tap(tab::Tap::Advice(message)),
            Message::Payment(message) => self.tap(tab::Tap::Payment(message)),
            Message::Confirm(message) => self.tap(tab::Tap::Confirm(message)),
            Message::Event(event) => self.hear(event),
            Message::Answered(answer) => self.answered(answer),
            Message::Failed(topic, error) => self.failed(topic, error),
            Message::Elapsed(timer) => self.elapsed(timer),
        }
    }

    /// What follows from the state, however it came about.
    fn conclude(&mut self) -> Vec<Effect> {
        self.play_on();
        self.unfold_log();
        self.notice_new_prompt();
        self.observe();
        self.effects.take()
    }

    fn game(&self) -> Option<&LiveGame> {
        if let Screen::Game(game) = &self.screen { Some(game) } else { None }
    }

    /// The same, or the game that lies behind its analysis.
    fn held_game(&self) -> Option<&LiveGame> {
        self.game().or_else(|| self.analysis()?.behind.as_deref())
    }

    fn held_game_mut(&mut self) -> Option<&mut LiveGame> {
        match &mut self.screen {
            Screen::Start => None,
            Screen::Game(game) => Some(game),
            Screen::Analysis(board) => board.behind.as_deref_mut(),
        }
    }

    fn game_mut(&mut self) -> Option<(&mut LiveGame, &mut Effects)> {
        if let Screen::Game(game) = &mut self.screen {
            Some((game, &mut self.effects))
        } else {
            None
        }
    }
}

impl Message {
    fn is_a_touch(&self) -> bool {
        !matches!(
            self,
            Self::Event(_)
                | Self::Answered(_)
                | Self::Failed(..)
                | Self::Elapsed(_)
                | Self::Shell(shell::Message::Resized { .. })
                | Self::Log(log::Message::Follow { .. })
        )
    }
}
