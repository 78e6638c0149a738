//! The start screen: who plays, by which rules, and the game to go on with.

use chrono::NaiveDate;
use omg_model::{BySeat, Level, Player, RuleSet, Seat, Setup};
use omg_record::{Deal, GameId, Overview, Settings};
use omg_words::{name, tr};

use crate::effect::{Effect, Effects, PATIENCE, Pending, Timer};
use crate::game::opening::Opening;
use crate::game::rivals::{self, RIVALS};
use crate::game::seating::Seating;
use crate::options::Options;
use crate::parts::{Item, Tone, art};
use crate::screens::Action;
use crate::sheets::{Sheet, card_sets};

shared_with_slint! {
    start;

    #[derive(Debug)]
    pub enum Message {
        StartGame,
        ContinueGame,
        Learn,
        EditName { seat: Seat },
        ChoosePlayer { seat: Seat, face: usize },
        ChooseRules { tabletop: bool },
        ChooseRounds { rounds: u8 },
        ForgetDeal,
        OpenCardSets,
        OpenTrain,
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
        pub may_train: bool,
        pub train_detail: String,
        /// The one that the next game has, in place of the rules and the rounds.
        pub deal: Item,
        pub card_set: String,
        pub is_seeded: bool,
    }

    #[derive(Debug, PartialEq)]
    pub struct Seated {
        pub name: String,
        pub is_person: bool,
        pub detail: String,
        /// How a rival plays.
        pub manner: String,
        pub faces: Vec<Candidate>,
    }

    /// A person, or one of the rivals.
    #[derive(Debug, PartialEq)]
    pub struct Candidate {
        pub art: String,
        pub label: String,
        pub on: bool,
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
    /// From a code, for the next game.
    pub(crate) deal: Option<Deal>,
    /// The missed mistakes that have come back.
    missed: usize,
    counting: Option<Pending>,
}

/// If the games cannot be listed there is none, and Past games gives the cause.
pub(crate) enum Reply {
    LastUnfinished(Option<(GameId, Overview)>),
    Last(Option<(GameId, Overview)>),
    Missed(usize),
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
            Message::OpenTrain => return Some(Action::OpenTrain),
            Message::OpenCardSets => return Some(Action::OpenCardSets),
            Message::ForgetDeal => self.deal = None,
            Message::ChoosePlayer { seat, face } => {
                self.choose(seat, faces().nth(face)?, &mut settings.players[seat]);
            }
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
            Reply::Missed(count) => self.missed = count,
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

    pub(crate) fn count_missed(&mut self, today: NaiveDate, effects: &mut Effects<Reply>) {
        self.counting = Some(effects.ask(
            async |session| session.take_notes(Vec::new()).await,
            move |notebook| Reply::Missed(notebook.map_or(0, |it| it.missed_before(today))),
        ));
    }

    pub(crate) fn lose_patience(&mut self) {
        self.is_slow = true;
    }

    pub(crate) fn may_resume(&self) -> bool {
        self.resuming.is_some()
    }

    pub(crate) fn forget_games(&mut self) {
        let (people, deal) = (std::mem::take(&mut self.people), self.deal);
        *self = Self { people, deal, ..Self::default() };
    }

    /// A person against the easy computer, under the rules that the lesson taught.
    pub(crate) fn set_up_first_game(&mut self, settings: &mut Settings) {
        settings.rule_set = RuleSet::Digital;
        for (seat, wanted) in [(Seat::A, None), (Seat::B, Some(Level::Easy))] {
            self.choose(seat, wanted, &mut settings.players[seat]);
        }
    }

    /// A day's deal comes with its rival.
    pub(crate) fn set_up_deal(&mut self, deal: Deal, settings: &mut Settings) {
        self.deal = Some(deal);
        if deal.day().is_some() {
            let seat = Player::first_person(&settings.players).other();
            self.choose(seat, Some(Deal::DAYS_RIVAL), &mut settings.players[seat]);
        }
    }

    fn choose(&mut self, seat: Seat, level: Option<Level>, player: &mut Player) {
        if player.computer.is_none() {
            self.people[seat] = Some(player.name.clone());
        }
        let name = self.people[seat].clone().unwrap_or_else(|| Player::default_name(seat));
        *player = level.map_or(Player { name, computer: None }, Player::rival);
    }
}

fn faces() -> impl Iterator<Item = Option<Level>> {
    [None].into_iter().chain(RIVALS.map(Some))
}

fn seated(seating: &Seating, seat: Seat) -> Seated {
    let (computer, number) = (seating.players[seat].computer, seat.index() + 1);
    let face = |level: Option<Level>| Candidate {
        art: art::face(level),
        label: match level {
            None => tr!("Seat {}: a person", number),
            Some(it) => tr!("Seat {}: {}, {}", number, Player::rival(it).name, name::level(it)),
        },
        on: level == computer,
    };
    Seated {
        name: seating.names[seat].clone(),
        is_person: computer.is_none(),
        detail: computer.map_or_else(|| tr!("Change name"), name::level),
        manner: computer.and_then(rivals::manner).unwrap_or_default(),
        faces: faces().map(face).collect(),
    }
}

fn deal(deal: Deal, seating: &Seating) -> Item {
    let (who, seat) =
        (&seating.names[Player::first_person(&seating.players)], deal.seat.index() + 1);
    let text = match deal.rounds() {
        Some(rounds) => {
            tr!("Digital rules, {} rounds. {} gets the cards of seat {}.", rounds, who, seat)
        }
        None => tr!("Tabletop rules. {} gets the cards of seat {}.", who, seat),
    };
    Item { art: "glyphs/code".into(), title: tr!("Deal {}", deal), text, tone: Tone::Plain }
}

pub(crate) fn view(start: &State, options: &Options, settings: &Settings, may_train: bool) -> View {
    let seating = Seating::new(settings.players.clone());
    let unfinished = start.unfinished.iter().flatten().next().map(|(_, game)| {
        tr!("Round {}: {}", game.round, Seating::new(game.players.clone()).both())
    });
    View {
        players: Seat::ALL.map(|seat| seated(&seating, seat)).into(),
        may_train,
        train_detail: match start.missed {
            0 => tr!("Puzzles, the deal of the day, a friend's code"),
            count => tr!("{n} missed mistake is back" | "{n} missed mistakes are back" % count),
        },
        deal: start.deal.map(|it| deal(it, &seating)).unwrap_or_default(),
        card_set: card_sets::chosen(options, settings),
        is_seeded: options.seed.is_some() && start.deal.is_none(),
        tabletop: settings.rule_set == RuleSet::Tabletop,
        rounds: settings.rounds,
        fewest_rounds: *Setup::ROUNDS.start(),
        most_rounds: *Setup::ROUNDS.end(),
        unfinished: unfinished.unwrap_or_default(),
        searching: start.unfinished.is_none() && start.is_slow,
    }
}
