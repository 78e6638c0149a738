//! The window's whole state: which screen is showing, and which one each message is for.

mod files;
mod leaving;
mod message;
mod opening;
mod practising;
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
pub use self::view::Views;
pub use self::window::Placement;
use crate::effect::{Effect, Effects};
use crate::game::Game;
use crate::game::help::Help;
use crate::game::scene::Scene;
use crate::options::Options;
use crate::screens::table::{self, log};
use crate::screens::{Action, analysis, results, start, training};
use crate::sheets::{Sheet, analysing, games, train};

pub struct App {
    options: Options,
    settings: Settings,
    shell: shell::State,
    start: start::State,
    /// It lies over the start screen.
    table: Option<table::State>,
    /// It lies over both.
    board: Option<analysis::State>,
    /// The board that the game in progress was begun from, and goes back to.
    board_behind: Option<analysis::State>,
    /// It lies over all three, once its first exercise has come.
    training: Option<training::State>,
    /// The sheet that it was begun from, and goes back to.
    train_behind: Option<train::State>,
    /// That of the table's game, once it is over.
    deal: Option<results::deal::State>,
    /// They lie over everything, the last one on top.
    sheets: Vec<Sheet>,
    games: games::State,
    log: log::State,
    analysing: Option<analysing::State>,
    /// A game has been asked for, and has not yet begun.
    awaited: Option<opening::Awaited>,
    /// The players have agreed to lose the moves that the disk refused.
    accepts_loss: bool,
    effects: Effects<Reply>,
    /// Counted for the traces.
    taps: u64,
    wait: Option<trace::Wait>,
}

impl App {
    /// The start screen, and what it needs to find out.
    pub fn new(options: Options, mut settings: Settings) -> (Self, Vec<Effect<Message>>) {
        settings.rounds = options.rounds.unwrap_or(settings.rounds);
        settings.rule_set = options.rule_set.unwrap_or(settings.rule_set);
        let mut app = Self {
            options,
            settings,
            shell: shell::State::default(),
            start: start::State::default(),
            table: None,
            board: None,
            board_behind: None,
            training: None,
            train_behind: None,
            deal: None,
            sheets: Vec::new(),
            games: games::State::default(),
            log: log::State::default(),
            analysing: None,
            awaited: None,
            accepts_loss: false,
            effects: Effects::new(),
            taps: 0,
            wait: None,
        };
        if let Some(deal) = app.options.deal {
            app.start.set_up_deal(deal, &mut app.settings);
        }
        if app.options.kiosk {
            app.effects.lend(Reply::Start, |effects| app.start.resume_last_game(effects));
        }
        if let Some(file) = app.options.file.take() {
            app.open_file(file);
        }
        app.look_at_saved_games();
        let effects = app.move_on();
        (app, effects)
    }

    pub fn update(&mut self, message: Message) -> Vec<Effect<Message>> {
        if message.is_a_touch() {
            self.touched();
        }
        self.observe();
        let (before, spoken) = (self.settings.clone(), self.language());
        spoken.speak(|| self.route(message));
        if self.settings != before {
            let after = self.settings.clone();
            self.effects.run(
                async |session| session.change_settings(before, after).await,
                Reply::SettingsSaved,
            );
        }
        if self.language() != spoken {
            let playing = self.table.as_mut().map(|table| &mut table.game.seating);
            let boards = self.board.iter_mut().chain(&mut self.board_behind);
            for seating in playing.into_iter().chain(boards.map(|it| &mut it.seating)) {
                self.options.language(&self.settings).speak(|| seating.reword());
            }
        }
        self.move_on()
    }

    pub fn language(&self) -> Language {
        self.options.language(&self.settings)
    }

    /// How loud an [`Effect::Play`] is, from 0 to 1. Each step is 6 dB.
    pub fn gain(&self) -> f32 {
        match self.settings.volume {
            Volume::Off => 0.0,
            Volume::Low => 0.25,
            Volume::Medium => 0.5,
            Volume::High => 1.0,
        }
    }

    /// Does what follows from the state, however it came about.
    fn move_on(&mut self) -> Vec<Effect<Message>> {
        while let Some(action) =
            self.at_table(|table, context, effects| table.catch_up(context.help, effects)).flatten()
        {
            self.act(action);
        }
        while let Some(action) = self.at_board(analysis::State::catch_up) {
            self.act(action);
        }
        while let Some(action) = self.at_training(training::State::catch_up) {
            self.act(action);
        }
        for sheet in self.at_table(table::State::play_on).unwrap_or_default() {
            self.open(sheet);
        }
        let is_over = |game: &Game| game.is_over() && game.lesson.is_none();
        if self.deal.is_none() && self.game().is_some_and(is_over) && self.help().may_train() {
            self.deal = Some(self.effects.lend(Reply::Deal, results::deal::State::new));
        }
        if let Some(latest) = self.scene().and_then(|scene| scene.log.last()) {
            self.log.unfold(latest.table.round);
        }
        self.keep_train_up_to_date();
        self.refocus();
        self.observe();
        self.trace_wait();
        self.effects.take(Message::sealing)
    }

    fn observe(&mut self) {
        let is_seen = !self.shell.is_hidden;
        self.at_table(|table, context, effects| table.observe(context.help, is_seen, effects));
    }

    /// Saves the time that has gone into the pending decision, as its game is about to be left.
    fn stop_observing(&mut self) {
        self.at_table(|table, context, effects| table.observe(context.help, false, effects));
    }

    /// The table, unless its analysis lies over it.
    fn table(&self) -> Option<&table::State> {
        self.table.as_ref().filter(|_| self.board.is_none())
    }

    /// Lets that table take a step.
    fn at_table<T>(
        &mut self,
        step: impl FnOnce(&mut table::State, table::Context, &mut Effects<table::Reply>) -> T,
    ) -> Option<T> {
        let context = table::Context {
            help: self.help(),
            speed: self.settings.speed,
            is_arming: self.shell.is_arming,
            is_covered: !self.sheets.is_empty(),
        };
        let table = self.table.as_mut().filter(|_| self.board.is_none())?;
        Some(self.effects.lend(Reply::Table, |effects| step(table, context, effects)))
    }

    fn at_board(
        &mut self,
        step: impl FnOnce(&mut analysis::State, &mut analysis::Effects) -> Option<Action>,
    ) -> Option<Action> {
        let board = self.board.as_mut()?;
        self.effects.lend(Reply::Board, |effects| step(board, effects))
    }

    fn game(&self) -> Option<&Game> {
        self.table().map(|table| &table.game)
    }

    fn scene(&self) -> Option<Scene<'_>> {
        (self.training.as_ref().and_then(training::State::scene))
            .or_else(|| self.board.as_ref().map(analysis::State::scene))
            .or_else(|| self.game().map(Game::scene))
    }

    /// Aids are fixed at the lesser of what the command line and the game's record ask for.
    fn help(&self) -> Help {
        let recorded = self.game().and_then(|game| game.terms.aids);
        let fixed = FixedAids::lesser(self.options.aids, recorded);
        // What both can see has no more than either may have.
        let viewers = Seat::ALL.into_iter().filter(|&seat| match self.table() {
            Some(table) => match table.open_tab() {
                Some(tab) => tab.seat == seat,
                None => table.game.seating.is_person(seat),
            },
            None => true,
        });
        let fixed = fixed.map(|aids| viewers.map(|seat| aids.of(seat)).min().unwrap_or_default());
        let lesson = self.game().filter(|game| game.lesson.is_some());
        Help::new(&self.settings, fixed, lesson.map(|game| game.playback.table.round))
    }
}
