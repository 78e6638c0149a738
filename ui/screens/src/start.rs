//! The start screen: who plays, by which rules, and opening a game.

use omg_model::{BySeat, Level, Player, RuleSet, Seat, Setup};
use omg_record::{GameId, Overview, Settings};
use omg_session_actor::NewGame;
use omg_words::tr;

use crate::effect::{Effect, PATIENCE, Timer};
use crate::lesson::Lesson;
use crate::question::Question;
use crate::seating::Seating;
use crate::{App, Screen, Sheet, art, notice};

shared_with_slint! {
    start;

    #[derive(Debug)]
    pub enum Message {
        StartGame,
        ContinueGame,
        Learn,
        EditName { seat: Seat },
        CyclePlayer { seat: Seat },
        ChooseRules { tabletop: bool },
        ChooseRounds { rounds: u8 },
        OpenGames,
        OpenAbout,
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub players: Vec<Seated>,
        pub tabletop: bool,
        pub rounds: u8,
        pub fewest_rounds: u8,
        pub most_rounds: u8,
        /// The game that Continue resumes.
        pub unfinished: String,
        pub searching: bool,
    }

    #[derive(Debug, PartialEq)]
    pub struct Seated {
        pub name: String,
        pub crest: String,
        pub kind: String,
    }
}

#[derive(Default)]
pub(crate) struct State {
    /// `None` while it is being looked for.
    unfinished: Option<Option<(GameId, Overview)>>,
    pub(crate) is_slow: bool,
    /// A kiosk shows nothing until it knows whether it has a game to go on with.
    pub(crate) may_resume: bool,
    opening: Option<Opening>,
    /// Who sat in each seat before the computer did.
    people: BySeat<Option<String>>,
}

/// What has been asked for, and has not yet begun.
#[derive(PartialEq)]
enum Opening {
    Game,
    Lesson,
}

impl State {
    /// The lesson, if that is what was being opened.
    pub(crate) fn opened(&mut self) -> Option<Lesson> {
        (self.opening.take() == Some(Opening::Lesson)).then(Lesson::default)
    }

    pub(crate) fn found(&mut self, unfinished: Option<(GameId, Overview)>) {
        self.unfinished = Some(unfinished);
    }

    pub(crate) fn forget(&mut self) {
        (self.unfinished, self.is_slow, self.may_resume) = (None, false, false);
    }
}

pub(crate) fn update(app: &mut App, message: Message) {
    match message {
        Message::StartGame => app.start_game(),
        Message::ContinueGame => {
            if let Some(Some((id, _))) = &app.start.unfinished {
                app.open_game(Question::Resume(id.clone()));
            }
        }
        Message::Learn => {
            let (setup, players) = Lesson::game();
            app.open_as(
                Opening::Lesson,
                Question::NewGame(NewGame { saved: false, ..NewGame::saved(setup, players) }),
            );
        }
        Message::EditName { seat } => app.open(Sheet::Name(seat)),
        Message::CyclePlayer { seat } => cycle_player(app, seat),
        Message::ChooseRules { tabletop } => app.change_settings(|settings| {
            settings.rule_set = if tabletop { RuleSet::Tabletop } else { RuleSet::Digital };
        }),
        Message::ChooseRounds { rounds } => {
            app.change_settings(|settings| settings.rounds = rounds)
        }
        Message::OpenGames => app.open_games(),
        Message::OpenAbout => app.open(Sheet::About),
    }
}

fn cycle_player(app: &mut App, seat: Seat) {
    let Player { mut name, computer } = app.settings.players[seat].clone();
    let next = match computer {
        None => Some(Level::Easy),
        Some(Level::Easy) => Some(Level::Normal),
        Some(Level::Normal) => Some(Level::Hard),
        Some(Level::Hard) => Some(Level::Expert),
        Some(_) => None,
    };
    if computer.is_none() {
        app.start.people[seat] = Some(std::mem::replace(&mut name, omg_words::computer_name()));
    } else if next.is_none() {
        name = app.start.people[seat].take().unwrap_or_else(|| Player::default_name(seat));
    }
    app.change_settings(|settings| settings.players[seat] = Player { name, computer: next });
}

impl App {
    pub(crate) fn start_game(&mut self) {
        let Settings { rule_set, rounds, ref players, .. } = self.settings;
        if let Some(Err(error)) = self.options.cards.as_ref().map(|cards| cards.suits(rule_set)) {
            return self.tell(notice::State::UnsuitableCards(error));
        }
        let seed = self.options.seed.unwrap_or_else(rand::random);
        let standard = || omg_deck::standard_cards(rule_set, seed);
        let setup =
            Setup::new(rule_set, rounds, seed, self.options.cards.clone().unwrap_or_else(standard));
        if self.start.opening.is_none() {
            self.options.seed = self.options.seed.map(|seed| seed.wrapping_add(1));
        }
        let game = NewGame::saved(setup, players.clone()).within(self.options.aids);
        self.open_game(Question::NewGame(game));
    }

    pub(crate) fn open_game(&mut self, question: Question) {
        self.open_as(Opening::Game, question);
    }

    /// The first of two quick taps wins.
    fn open_as(&mut self, opening: Opening, question: Question) {
        if self.start.opening.is_none() {
            self.start.opening = Some(opening);
            self.effects.ask(question);
        }
    }

    pub(crate) fn look_at_saved_games(&mut self) {
        if matches!(self.screen, Screen::Start) {
            self.effects.ask(Question::LastUnfinished);
            self.effects.push(Effect::Start(Timer::Search, PATIENCE));
            self.reload_page();
        }
    }
}

pub(crate) fn view(app: &App) -> View {
    let (settings, seating) = (&app.settings, Seating::new(app.settings.players.clone()));
    let seated = |seat| Seated {
        name: seating.names[seat].clone(),
        crest: art::crest(seat),
        kind: settings.players[seat]
            .computer
            .map_or_else(|| tr!("Person"), |it| tr!("Computer: {}", level(it))),
    };
    let unfinished = app.start.unfinished.iter().flatten().next().map(|(_, game)| {
        tr!("Round {}: {}", game.round, Seating::new(game.players.clone()).both())
    });
    View {
        players: Seat::ALL.map(seated).into(),
        tabletop: settings.rule_set == RuleSet::Tabletop,
        rounds: settings.rounds,
        fewest_rounds: *Setup::ROUNDS.start(),
        most_rounds: *Setup::ROUNDS.end(),
        unfinished: unfinished.unwrap_or_default(),
        searching: app.start.unfinished.is_none() && app.start.is_slow,
    }
}

pub(crate) fn level(level: Level) -> String {
    match level {
        Level::Easy => tr!("easy"),
        Level::Normal => tr!("normal"),
        Level::Hard => tr!("hard"),
        Level::Expert => tr!("expert"),
        _ => level.name().into(),
    }
}
