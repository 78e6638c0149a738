//! The start screen: who plays, by which rules, and the game to go on with.

use omg_model::{BySeat, Level, Player, RuleSet, Seat, Setup};
use omg_record::{Deal, FileId, Overview, Settings};
use omg_words::{name, tr};

use crate::action::Action;
use crate::context::Context;
use crate::effect::{Effect, Effects, PATIENCE, Pending, Timer};
use crate::game::opening::Opening;
use crate::game::rivals::{self, RIVALS};
use crate::game::seating::Seating;
use crate::options::Options;
use crate::parts::Art;
use crate::parts::toast::Toast;
use crate::parts::{Item, Tone, art};
use crate::sheets::{self, Sheet, card_sets, games, train};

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
        pub art: Art,
        pub label: String,
        pub on: bool,
    }
}

#[derive(Default)]
pub(crate) struct State {
    /// `None` while it is being looked for.
    unfinished: Option<Option<(FileId, Overview)>>,
    looking: Option<Pending>,
    is_slow: bool,
    /// A kiosk shows nothing until it knows whether it has a game to go on with.
    may_resume: bool,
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
    LastUnfinished(Option<(FileId, Overview)>),
    Last(Option<(FileId, Overview)>),
    Missed(usize),
}

impl State {
    pub(crate) fn new(options: &Options, settings: &mut Settings) -> Self {
        let mut start = Self { may_resume: options.kiosk, ..Self::default() };
        if let Some(deal) = options.deal {
            start.set_up_deal(deal, settings);
        }
        start
    }

    pub(crate) fn update(&mut self, message: Message, context: Context) -> Option<Action> {
        let Context { settings, options, help, .. } = context;
        Some(match message {
            Message::StartGame => Action::OpenGame(Opening::New),
            Message::ContinueGame => {
                let (file, _) = self.unfinished.clone()??;
                Action::OpenGame(Opening::Resume(file))
            }
            Message::Learn => Action::OpenGame(Opening::Lesson),
            Message::EditName { seat } => Action::open(sheets::name::State(seat)),
            // An earlier participant's analysis would give the deal away.
            Message::OpenGames if options.aids.is_some() && options.seed.is_some() => {
                Action::Toast(Toast::SameDeal)
            }
            Message::OpenGames => Action::open(games::State::default()),
            Message::OpenAbout => Action::open(Sheet::About),
            Message::OpenTrain if !help.may_train() => return None,
            Message::OpenTrain => Action::open(train::State::new(&settings.players)),
            Message::OpenCardSets => Action::open(card_sets::State::default()),
            Message::ForgetDeal => {
                self.deal = None;
                return None;
            }
            Message::ChoosePlayer { seat, face } => {
                let level = faces().nth(face)?;
                Action::change_settings(settings, |it| {
                    self.choose(seat, level, &mut it.players[seat])
                })
            }
            Message::ChooseRules { tabletop } => {
                let rule_set = if tabletop { RuleSet::Tabletop } else { RuleSet::Digital };
                Action::change_settings(settings, |it| it.rule_set = rule_set)
            }
            Message::ChooseRounds { rounds } => {
                Action::change_settings(settings, |it| it.rounds = rounds)
            }
        })
    }

    pub(crate) fn receive(&mut self, reply: Reply) -> Option<Action> {
        match reply {
            Reply::LastUnfinished(game) => self.unfinished = Some(game),
            Reply::Last(Some((id, game))) if game.result.is_none() => {
                return Some(Action::OpenGame(Opening::Resume(id)));
            }
            Reply::Last(_) => self.may_resume = false,
            Reply::Missed(count) => self.missed = count,
        }
        None
    }

    /// Asks for whatever it has yet to find out about the saved games.
    pub(crate) fn catch_up(&mut self, context: Context, effects: &mut Effects<Reply>) {
        if self.may_resume && self.resuming.is_none() {
            self.resuming = Some(effects.ask(
                async |session| session.latest_game(|_| true).await,
                |found| Reply::Last(found.unwrap_or_default()),
            ));
        }
        if self.looking.is_none() {
            self.looking = Some(effects.ask(
                async |session| session.latest_game(|game| game.result.is_none()).await,
                |found| Reply::LastUnfinished(found.unwrap_or_default()),
            ));
            effects.push(Effect::Start(Timer::Search, PATIENCE));
        }
        if self.counting.is_none() && context.help.may_train() {
            let today = context.options.calendar.today();
            self.counting = Some(effects.ask_trainer(
                async move |trainer| trainer.missed_before(today).await,
                |missed| Reply::Missed(missed.unwrap_or(0)),
            ));
        }
    }

    /// The saved games have changed. What it knows of them stays on show until it knows better.
    pub(crate) fn look_again(&mut self) {
        (self.looking, self.counting) = (None, None);
    }

    pub(crate) fn lose_patience(&mut self) {
        self.is_slow = true;
    }

    pub(crate) fn may_resume(&self) -> bool {
        self.may_resume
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
    Item { art: Art::GlyphsCode, title: tr!("Deal {}", deal), text, tone: Tone::Plain }
}

pub(crate) fn view(start: &State, Context { options, settings, help, .. }: Context) -> View {
    let seating = Seating::new(settings.players.clone());
    let unfinished = start.unfinished.iter().flatten().next().map(|(_, game)| {
        tr!("Round {}: {}", game.round, Seating::new(game.players.clone()).both())
    });
    View {
        players: Seat::ALL.map(|seat| seated(&seating, seat)).into(),
        may_train: help.may_train(),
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
