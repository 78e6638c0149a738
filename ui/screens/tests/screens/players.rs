//! People in front of the views. They send messages, and time passes only when they wait.

use std::collections::HashSet;
use std::path::Path;

use futures_lite::future::block_on;
use omg_model::{Assistant, CardSet, Resources};
use omg_record::{Library, Settings};
use omg_screens::parts::{Control, Tile, TileKind, Tone};
use omg_session_actor::SessionThread;
use omg_sound::Sound;

use crate::prelude::*;

macro_rules! declare_views {
    ($($part:ident),*) => {
        /// What the window's globals would hold: a part that is out of sight is empty.
        #[derive(Debug, PartialEq)]
        pub(crate) struct Views {
            $(pub(crate) $part: omg_screens::$part::View),*
        }

        impl From<omg_screens::Views> for Views {
            fn from(views: omg_screens::Views) -> Self {
                Self { $($part: views.$part.unwrap_or_default()),* }
            }
        }
    };
}

every_view!(declare_views);

impl Views {
    /// Whether the tab is asking if its player means to end their turn like this.
    pub(crate) fn asks_to_confirm(&self) -> bool {
        self.dialog.answers.iter().any(|answer| answer.label == "Go back")
    }
}

pub(crate) struct Players {
    pub(crate) has_closed: bool,
    pub(crate) heard: Vec<Sound>,
    pub(crate) dialog: Option<FileDialog>,
    pub(crate) app: App,
    connection: Connection,
    timers: HashSet<Timer>,
    pub(crate) thread: SessionThread,
}

/// Saves the settings for a short game, and gives the options that open them.
pub(crate) fn options(
    folder: &Path,
    rule_set: RuleSet,
    change: impl FnOnce(&mut Settings),
) -> Options {
    let mut settings = Settings { rule_set, rounds: 4, ..Settings::default() };
    change(&mut settings);
    Library::new(folder).save_settings(&settings).unwrap();
    let rules_version = Some(omg_model::RulesVersion::First);
    Options { data_dir: Some(folder.into()), seed: Some(7), rules_version, ..Options::default() }
}

/// The second seat is the computer's.
pub(crate) fn alone(settings: &mut Settings) {
    settings.players[Seat::B].computer = Some(Level::Easy);
}

/// Such a game, in a folder of its own.
pub(crate) fn started(rule_set: RuleSet, change: impl FnOnce(&mut Settings)) -> (TempDir, Players) {
    let folder = tempdir().unwrap();
    let mut players = Players::new(options(folder.path(), rule_set, change));
    players.send(START);
    (folder, players)
}

pub(crate) fn with_an_assistant_for_anybody(rule_set: RuleSet) -> (TempDir, Players) {
    let folder = tempdir().unwrap();
    let mut options = options(folder.path(), rule_set, |_| {});
    let cards = omg_deck::standard_cards(rule_set, 7).cards().to_vec();
    let anybodys = vec![Assistant::new(2, 2, Resources::NONE)];
    options.cards = Some(CardSet::new(cards, anybodys).unwrap().into());
    let mut players = Players::new(options);
    players.send(START);
    (folder, players)
}

pub(crate) fn forecast_text(players: &Players) -> String {
    let remarks = players.see().forecast.remarks;
    remarks.into_iter().map(|remark| remark.text).collect::<Vec<_>>().join("\n")
}

impl Players {
    /// Nothing has been answered yet.
    pub(crate) fn new(options: Options) -> Self {
        let thread = SessionThread::start(options.data_dir.clone()).unwrap();
        let (connection, settings) = Connection::open(&thread);
        let (app, effects) = App::new(options, settings);
        let mut players = Self {
            has_closed: false,
            heard: Vec::new(),
            dialog: None,
            app,
            connection,
            timers: HashSet::new(),
            thread,
        };
        players.carry_out(effects);
        players
    }

    pub(crate) fn see(&self) -> Views {
        self.app.view().into()
    }

    pub(crate) fn hand(&self) -> Vec<Tile> {
        let wares = self.see().buy.wares.into_iter();
        wares.filter(|it| !it.is_assistant).map(|it| it.tile).collect()
    }

    /// The tab's button for a command, if it is showing.
    pub(crate) fn button(&self, command: Command) -> Option<Control> {
        let commands::View { tools, jobs, buying, footer, advice } = self.see().commands;
        let mut all = [tools, jobs, buying, footer, advice].into_iter().flatten();
        all.find(|button| button.command == command).map(|button| button.control)
    }

    pub(crate) fn site(&self) -> Vec<Tile> {
        self.see().work.town.lots.into_iter().map(|lot| lot.tile).collect()
    }

    /// Settings is opened, and closed again, for a message that is meant for it.
    pub(crate) fn send(&mut self, message: Message) {
        if matches!(message, Message::Sheet(SheetMessage::Settings(_)))
            && self.see().sheets.top != SheetKind::Settings
        {
            return self.send_all([OPEN_SETTINGS, message, BACK]);
        }
        self.send_in_haste(message);
        self.settle();
    }

    pub(crate) fn send_all(&mut self, messages: impl IntoIterator<Item = Message>) {
        for message in messages {
            self.send(message);
        }
    }

    /// Presses a button of the dialog, or of the game's menu.
    #[track_caller]
    pub(crate) fn press(&mut self, label: &str) {
        let Views { dialog, game_menu, .. } = self.see();
        let find = |buttons: &[Control]| buttons.iter().position(|button| button.label == label);
        let answer = find(&dialog.answers).map(|place| dialog::Message::Answer { place }.into());
        let mut rows = game_menu.rows.iter().enumerate();
        let choice = rows
            .find_map(|(row, it)| Some(game_menu::Message::Press { row, place: find(it)? }.into()));
        self.send(
            answer
                .or(choice)
                .unwrap_or_else(|| panic!("no {label} in {dialog:?} or {game_menu:?}")),
        );
    }

    /// The tap on a button in a row of Past games.
    #[track_caller]
    pub(crate) fn button_in_row(&self, row: usize, label: &str) -> Message {
        let buttons = self.see().games.rows.remove(row).buttons;
        let place = buttons.iter().position(|button| button.label == label);
        games::Message::Press {
            row,
            place: place.unwrap_or_else(|| panic!("no {label} in {buttons:?}")),
        }
        .into()
    }

    #[track_caller]
    pub(crate) fn press_in_row(&mut self, row: usize, label: &str) {
        self.send(self.button_in_row(row, label));
    }

    /// Opens Look back from the results, and gives the tap on its first button of that name.
    #[track_caller]
    pub(crate) fn look_back_button(&mut self, label: &str) -> Message {
        self.send(LOOK_BACK);
        let rows = self.see().look_back.rows;
        let found = rows.iter().enumerate().find_map(|(row, it)| {
            let place = it.buttons.iter().position(|button| button.label == label)?;
            Some(look_back::Message::Press { row, place }.into())
        });
        found.unwrap_or_else(|| panic!("no {label} in {rows:?}"))
    }

    /// From the results, for the first person.
    pub(crate) fn analyse(&mut self) {
        self.send_all([LOOK_BACK, look_back::Message::Press { row: 0, place: 0 }.into()]);
    }

    /// What Look back would put on the clipboard for each of its rows. It is then closed again.
    pub(crate) fn copies(&mut self) -> Vec<String> {
        self.send(LOOK_BACK);
        let rows = self.see().look_back.rows;
        self.send(BACK);
        rows.into_iter().map(|row| row.copied_text).collect()
    }

    /// The buttons of the game's menu, which is then closed again.
    pub(crate) fn menu(&mut self) -> Vec<Control> {
        self.send(OPEN_MENU);
        let buttons = self.see().game_menu.rows.concat();
        self.send(BACK);
        buttons
    }

    pub(crate) fn is_in_menu(&mut self, label: &str) -> bool {
        self.menu().iter().any(|button| button.label == label)
    }

    /// Chooses from the game's menu, and says yes if it asks.
    #[track_caller]
    pub(crate) fn choose(&mut self, label: &str) {
        self.send(OPEN_MENU);
        self.press(label);
        if self.see().dialog.answers.iter().any(|answer| answer.label == label) {
            self.press(label);
        }
    }

    /// Ends the turn, in spite of any doubts.
    pub(crate) fn end_turn_anyway(&mut self) {
        if !self.see().asks_to_confirm() {
            self.send(CONFIRM_TURN);
        }
        if self.see().asks_to_confirm() {
            self.send(dialog::Message::Answer { place: 0 }.into());
        }
    }

    /// The session is given no time to answer.
    pub(crate) fn send_in_haste(&mut self, message: Message) {
        self.handle(message, None);
    }

    fn handle(&mut self, message: Message, cause: Option<&tracing::Span>) {
        let _handling = self.app.trace(&message, cause);
        let effects = self.app.update(message);
        self.carry_out(effects);
    }

    pub(crate) fn settle(&mut self) {
        self.settle_watching(|_| {});
    }

    /// `watch` is given the chance to look after each answer.
    pub(crate) fn settle_watching(&mut self, mut watch: impl FnMut(&Self)) {
        while !self.connection.is_idle() {
            let Some((message, cause)) = block_on(self.connection.next()) else { continue };
            self.handle(message, Some(&cause));
            watch(self);
        }
    }

    /// No beat is being played.
    pub(crate) fn is_still(&self) -> bool {
        self.app.view().beat.is_none()
    }

    /// Lets every timer run out.
    pub(crate) fn wait(&mut self) {
        while let Some(&timer) = self.timers.iter().next() {
            self.timers.remove(&timer);
            self.send(Message::Elapsed(timer));
        }
    }

    pub(crate) fn finish_game(&mut self) {
        self.finish_watching(|_| {});
    }

    pub(crate) fn finish_watching(&mut self, watch: impl Fn(&Views)) {
        self.play_until(|views| {
            watch(views);
            (views.shell.screen, views.sheets.top) == (ScreenKind::Results, SheetKind::None)
        });
    }

    #[track_caller]
    pub(crate) fn play_until(&mut self, is_far_enough: impl Fn(&Views) -> bool) {
        for _ in 0..2000 {
            self.wait();
            let views = self.see();
            match views.sheets.top {
                _ if is_far_enough(&views) => return,
                SheetKind::None if views.shell.screen == ScreenKind::Results => {
                    panic!("the game ended first")
                }
                SheetKind::None if views.tab.open => self.take_turn(views),
                SheetKind::None => self.send(PRESS_BANNER),
                SheetKind::Summary => self.send(CLOSE_SUMMARY),
                SheetKind::Dialog if views.asks_to_confirm() => self.end_turn_anyway(),
                _ => self.send(BACK),
            }
        }
        panic!("the game goes nowhere: {:#?}", self.see());
    }

    /// Works the newest building that is ready, and builds the cheapest card in reach.
    fn take_turn(&mut self, Views { tab, work, buy, .. }: Views) {
        if tab.task == TaskKind::Plan {
            let workplaces = work.town.lots.iter().filter(|lot| lot.tile.face.good != Art::None);
            let best = workplaces.max_by_key(|lot| lot.band.tone == Tone::Good);
            let spot = Spot(best.unwrap().tile.id);
            self.send_in_haste(Message::Work(work::Message::ChooseBuilding { spot }));
            self.send_in_haste(press(Command::Efficient));
            let has_room = buy.slot.kind == TileKind::Slot && buy.slot.id > 0;
            let cheapest = buy
                .wares
                .iter()
                .filter(|it| !it.is_assistant)
                .map(|it| &it.tile)
                .min_by_key(|card| card.face.cost);
            if let Some(card) = cheapest
                .filter(|card| has_room && u32::from(card.face.cost) <= tab.owner.side.coins)
            {
                self.send(Message::Buy(buy::Message::ChooseCard { card: CardId(card.id) }));
            }
        }
        self.send(CONFIRM_TURN);
    }

    fn carry_out(&mut self, effects: Vec<Effect<Message>>) {
        for effect in effects {
            match effect {
                Effect::Ask(request) => self.connection.ask(request),
                Effect::Start(timer, _) => _ = self.timers.insert(timer),
                Effect::Stop(timer) => _ = self.timers.remove(&timer),
                Effect::Play(sound) => {
                    assert!(!self.see().tab.open, "{sound:?} is heard over an open tab");
                    self.heard.push(sound);
                }
                Effect::Refocus => {}
                Effect::Open(dialog) => self.dialog = Some(dialog),
                Effect::Close => self.has_closed = true,
            }
        }
    }
}
