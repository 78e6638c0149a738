//! The start screen: who plays, by which rules, and the game to go on with.

use omg_model::{BySeat, Level, Player, RuleSet, Seat, Setup};
use omg_record::{GameId, Overview, Settings};
use omg_words::{name, tr};

use crate::effect::{Effect, Effects, PATIENCE, Pending, Timer};
use crate::game::opening::Opening;
use crate::game::seating::Seating;
use crate::parts::art;
use crate::screens::Action;
use crate::sheets::Sheet;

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
    looking: Option<Pending>,
    is_slow: bool,
    /// A kiosk shows nothing until it knows whether it has a game to go on with.
    resuming: Option<Pending>,
    /// Who sat in each seat before the computer did.
    people: BySeat<Option<String>>,
}

/// If the games cannot be listed there is none, and Past games gives the cause.
pub(crate) enum Reply {
    LastUnfinished(Option<(GameId, Overview)>),
    Last(Option<(GameId, Overview)>),
}

impl State {
    pub(crate) fn update(&mut self, message: Message, settings: &mut Settings) -> Option<Action> {
        match message {
            Message::StartGame => return Some(Action::OpenGame(Opening::New)),
            Message::ContinueGame => {
                let (id, _) = self.unfinished.clone()??;
                return Some(Action::OpenGame(Opening::Resume(id)));
            }
            Message::Learn => return Some(Action::OpenGame(Opening::Lesson)),
            Message::EditName { seat } => return Some(Action::Open(Sheet::Name(seat))),
            Message::OpenGames => return Some(Action::OpenGames),
            Message::OpenAbout => return Some(Action::Open(Sheet::About)),
            Message::CyclePlayer { seat } => self.cycle(seat, &mut settings.players[seat]),
            Message::ChooseRules { tabletop } => {
                settings.rule_set = if tabletop { RuleSet::Tabletop } else { RuleSet::Digital };
            }
            Message::ChooseRounds { rounds } => settings.rounds = rounds,
        }
        None
    }

    pub(crate) fn receive(&mut self, reply: Reply) -> Option<Action> {
        match reply {
            Reply::LastUnfinished(game) => self.unfinished = Some(game),
            Reply::Last(Some((id, game))) if game.result.is_none() => {
                return Some(Action::OpenGame(Opening::Resume(id)));
            }
            Reply::Last(_) => self.resuming = None,
        }
        None
    }

    pub(crate) fn resume_last_game(&mut self, effects: &mut Effects<Reply>) {
        self.resuming = Some(effects.ask(
            async |session| session.latest_game(|_| true).await,
            |found| Reply::Last(found.unwrap_or_default()),
        ));
    }

    pub(crate) fn look_for_unfinished(&mut self, effects: &mut Effects<Reply>) {
        self.looking = Some(effects.ask(
            async |session| session.latest_game(|game| game.result.is_none()).await,
            |found| Reply::LastUnfinished(found.unwrap_or_default()),
        ));
        effects.push(Effect::Start(Timer::Search, PATIENCE));
    }

    pub(crate) fn lose_patience(&mut self) {
        self.is_slow = true;
    }

    pub(crate) fn may_resume(&self) -> bool {
        self.resuming.is_some()
    }

    pub(crate) fn forget_games(&mut self) {
        *self = Self { people: std::mem::take(&mut self.people), ..Self::default() };
    }

    /// A person against the easy computer, under the rules that the lesson taught.
    pub(crate) fn set_up_first_game(&mut self, settings: &mut Settings) {
        settings.rule_set = RuleSet::Digital;
        for (seat, wanted) in [(Seat::A, None), (Seat::B, Some(Level::Easy))] {
            while settings.players[seat].computer != wanted {
                self.cycle(seat, &mut settings.players[seat]);
            }
        }
    }

    fn cycle(&mut self, seat: Seat, Player { name, computer }: &mut Player) {
        let next = match computer {
            None => Some(Level::Easy),
            Some(Level::Easy) => Some(Level::Normal),
            Some(Level::Normal) => Some(Level::Hard),
            Some(Level::Hard) => Some(Level::Expert),
            Some(_) => None,
        };
        if std::mem::replace(computer, next).is_none() {
            self.people[seat] = Some(std::mem::replace(name, omg_words::computer_name()));
        } else if next.is_none() {
            *name = self.people[seat].take().unwrap_or_else(|| Player::default_name(seat));
        }
    }
}

pub(crate) fn view(start: &State, settings: &Settings) -> View {
    let seating = Seating::new(settings.players.clone());
    let seated = |seat| Seated {
        name: seating.names[seat].clone(),
        crest: art::crest(seat),
        kind: settings.players[seat]
            .computer
            .map_or_else(|| tr!("Person"), |it| tr!("Computer: {}", name::level(it))),
    };
    let unfinished = start.unfinished.iter().flatten().next().map(|(_, game)| {
        tr!("Round {}: {}", game.round, Seating::new(game.players.clone()).both())
    });
    View {
        players: Seat::ALL.map(seated).into(),
        tabletop: settings.rule_set == RuleSet::Tabletop,
        rounds: settings.rounds,
        fewest_rounds: *Setup::ROUNDS.start(),
        most_rounds: *Setup::ROUNDS.end(),
        unfinished: unfinished.unwrap_or_default(),
        searching: start.unfinished.is_none() && start.is_slow,
    }
}
