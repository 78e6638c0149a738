//! The start screen. It chooses the players and the rules, and offers to continue an unfinished
//! game.

use omg_model::{BySeat, Level, Player, RuleSet, Seat, Setup};
use omg_record::{Deal, FileId, Overview, Settings};
use omg_words::{name, tr};

use crate::action::Action;
use crate::context::Context;
use crate::effect::{Effect, Effects, PATIENCE, Pending, Timer};
use crate::game::opening::GameToOpen;
use crate::game::rivals::{self, RIVALS};
use crate::game::seating::Seating;
use crate::options::Options;
use crate::parts::Art;
use crate::parts::toast::Toast;
use crate::parts::{Control, Item, Tone, art};
use crate::sheets::dialog::Dialog;
use crate::sheets::{self, Sheet, card_sets, games, train};

shared_with_slint! {
    start;

    #[derive(Debug)]
    pub enum Message {
        StartGame,
        ContinueGame,
        Learn,
        EditName { seat: Seat },
        ChooseOpponent { computer: bool },
        ChooseRival { place: usize },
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
        /// The human players. There are two, unless the computer plays.
        pub people: Vec<Person>,
        /// The computer rivals to choose from. The list is empty unless the computer plays.
        pub rivals: Vec<Rival>,
        /// A sentence about the chosen opponent.
        pub caption: String,
        /// The two players' wins against each other, in words.
        pub standing: String,
        /// Whether no game has been played here yet, in which case the screen leads with the
        /// lesson.
        pub is_first_start: bool,
        pub tabletop: bool,
        pub rounds: u8,
        pub fewest_rounds: u8,
        pub most_rounds: u8,
        /// A description of the game that Continue resumes.
        pub unfinished: String,
        pub searching: bool,
        pub may_train: bool,
        pub train_detail: String,
        /// The deal that is set up for the next game, if any. It is shown in place of the rules and
        /// the rounds.
        pub deal: Item,
        pub card_set: String,
        pub is_seeded: bool,
        pub locks: Locks,
    }

    /// The choices that the command line has fixed.
    #[derive(Debug, Default, PartialEq)]
    pub struct Locks {
        pub rounds: bool,
        pub rules: bool,
        pub cards: bool,
        pub rival: bool,
        /// Whether the first human player's name is fixed.
        pub name: bool,
    }

    #[derive(Debug, PartialEq)]
    pub struct Person {
        pub seat: usize,
        pub name: String,
    }

    #[derive(Debug, PartialEq)]
    pub struct Rival {
        pub art: Art,
        pub level: String,
        pub label: String,
        pub on: bool,
    }
}

#[derive(Default)]
pub(crate) struct State {
    /// The latest unfinished game, if there is one. The outer `None` means that the search is
    /// running.
    unfinished: Option<Option<(FileId, Overview)>>,
    looking: Option<Pending>,
    is_slow: bool,
    /// Whether a kiosk may yet resume its last game. The kiosk shows nothing until it knows.
    may_resume: bool,
    resuming: Option<Pending>,
    /// The name of the person who last sat in each seat, to restore when the computer leaves it.
    people: BySeat<Option<String>>,
    /// The deal for the next game, which comes from a deal code.
    pub(crate) deal: Option<Deal>,
    /// The number of mistakes that were missed in training, and are due to be tried again.
    missed: usize,
    counting: Option<Pending>,
    /// The games that each player has won against the other.
    wins: BySeat<u32>,
    /// The players whose wins were last requested, and that request.
    counting_wins: Option<(BySeat<Player>, Pending)>,
    has_no_games: bool,
    counting_games: Option<Pending>,
}

/// An answer about the saved games. If the games cannot be listed, the answer names no game, and
/// the Past games sheet shows the cause.
pub(crate) enum Reply {
    LastUnfinished(Option<(FileId, Overview)>),
    Last(Option<(FileId, Overview)>),
    Missed(usize),
    Wins(BySeat<u32>),
    HasNoGames(bool),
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
            Message::StartGame => Action::OpenGame(GameToOpen::New),
            Message::ContinueGame => {
                let (file, _) = self.unfinished.clone()??;
                Action::OpenGame(GameToOpen::Resume(file))
            }
            Message::Learn => Action::open(ask_how_many()),
            Message::EditName { seat } => Action::open(sheets::name::State(seat)),
            // In a study with a fixed seed, an earlier participant's game would give the deal away.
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
            Message::ChooseOpponent { computer } => Action::change_settings(settings, |it| {
                let seat = rivals_seat(&it.players);
                let level = it.players[seat].computer.unwrap_or(RIVALS[0]);
                self.seat_against(computer.then_some(level), seat, &mut it.players);
            }),
            Message::ChooseRival { place } => {
                let level = *RIVALS.get(place)?;
                Action::change_settings(settings, |it| {
                    self.seat_against(Some(level), rivals_seat(&it.players), &mut it.players)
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
                return Some(Action::OpenGame(GameToOpen::Resume(id)));
            }
            Reply::Last(_) => self.may_resume = false,
            Reply::Missed(count) => self.missed = count,
            Reply::Wins(wins) => self.wins = wins,
            Reply::HasNoGames(has_none) => self.has_no_games = has_none,
        }
        None
    }

    /// Asks for whatever the screen does not yet know about the saved games.
    pub(crate) fn catch_up(&mut self, context: Context, effects: &mut Effects<Reply>) {
        if self.may_resume && self.resuming.is_none() {
            let is_own = context.options.own_games();
            self.resuming = Some(effects.ask(
                async move |session| session.latest_game(is_own).await,
                |found| Reply::Last(found.unwrap_or_default()),
            ));
        }
        if self.looking.is_none() {
            let is_own = context.options.own_games();
            let is_wanted = move |game: &Overview| game.result.is_none() && is_own(game);
            self.looking = Some(effects.ask(
                async move |session| session.latest_game(is_wanted).await,
                |found| Reply::LastUnfinished(found.unwrap_or_default()),
            ));
            effects.push(Effect::Start(Timer::Search, PATIENCE));
        }
        if self.counting_games.is_none() && context.help.may_train() {
            self.counting_games = Some(effects.ask(
                async |session| session.saved_games(0..0).await,
                |page| Reply::HasNoGames(page.is_ok_and(|page| page.total == 0)),
            ));
        }
        let players = &context.settings.players;
        if self.counting_wins.as_ref().is_none_or(|(asked, _)| asked != players)
            && context.help.may_train()
        {
            let both = players.clone();
            let asking = effects.ask_trainer(
                async |trainer| trainer.wins(both).await,
                |wins| Reply::Wins(wins.unwrap_or_default()),
            );
            self.wins = BySeat::default();
            self.counting_wins = Some((players.clone(), asking));
        }
        if self.counting.is_none() && context.help.may_train() {
            let today = context.options.calendar.today();
            self.counting = Some(effects.ask_trainer(
                async move |trainer| trainer.missed_before(today).await,
                |missed| Reply::Missed(missed.unwrap_or(0)),
            ));
        }
    }

    /// Makes the screen ask about the saved games again, because they have changed. The old answers
    /// stay on show until the new ones arrive.
    pub(crate) fn look_again(&mut self) {
        self.looking = None;
        self.counting = None;
        self.counting_wins = None;
        self.counting_games = None;
    }

    pub(crate) fn lose_patience(&mut self) {
        self.is_slow = true;
    }

    pub(crate) fn may_resume(&self) -> bool {
        self.may_resume
    }

    pub(crate) fn reset(&mut self) {
        let people = std::mem::take(&mut self.people);
        let deal = self.deal;
        *self = Self { people, deal, ..Self::default() };
    }

    /// Sets up the game that follows the lesson, under the rules that the lesson taught. The game
    /// is between two people, or against the easy computer.
    pub(crate) fn set_up_first_game(&mut self, is_for_two: bool, settings: &mut Settings) {
        settings.rule_set = RuleSet::Digital;
        let seat = rivals_seat(&settings.players);
        self.seat_against((!is_for_two).then_some(Level::Easy), seat, &mut settings.players);
    }

    /// Sets up `deal` for the next game, and seats the deal's rival if it has one. A deal of the
    /// day always has a rival.
    pub(crate) fn set_up_deal(&mut self, deal: Deal, settings: &mut Settings) {
        self.deal = Some(deal);
        if let Some(rival) = deal.rival.or(deal.day().map(|_| Deal::DAYS_RIVAL)) {
            let seat = rivals_seat(&settings.players);
            self.choose(seat, Some(rival), &mut settings.players[seat]);
        }
    }

    /// Gives `seat` to `rival`, or to a person if `rival` is `None`. The other seat goes to a
    /// person.
    fn seat_against(&mut self, rival: Option<Level>, seat: Seat, players: &mut BySeat<Player>) {
        self.choose(seat, rival, &mut players[seat]);
        self.choose(seat.other(), None, &mut players[seat.other()]);
    }

    fn choose(&mut self, seat: Seat, level: Option<Level>, player: &mut Player) {
        if player.computer.is_none() {
            self.people[seat] = Some(player.name.clone());
        }
        let name = self.people[seat].clone().unwrap_or_else(|| Player::default_name(seat));
        *player = level.map_or(Player { name, computer: None }, Player::rival);
    }
}

/// The seat that the computer has, or would take.
fn rivals_seat(players: &BySeat<Player>) -> Seat {
    Player::first_person(players).other()
}

fn ask_how_many() -> Dialog {
    let text = tr!("The lesson is a short game of five rounds. Two people can take it together.");
    let lesson = |is_for_two| move || Action::OpenGame(GameToOpen::Lesson { is_for_two });
    Dialog::new(Art::GlyphsBulb, tr!("How many are learning?"), text)
        .answer(Control::new(tr!("Just me")), lesson(false))
        .answer(Control::new(tr!("Two of us")), lesson(true))
}

fn rival(level: Level, chosen: Level) -> Rival {
    Rival {
        art: art::face(Some(level)),
        level: name::level(level),
        label: tr!("{}, the {} computer player", Player::rival(level).name, name::level(level)),
        on: level == chosen,
    }
}

/// A sentence about the opponent. It also covers two computers, which the settings file can seat
/// although this screen cannot.
fn caption(seating: &Seating) -> String {
    let seat = rivals_seat(&seating.players);
    match seating.players[seat].computer {
        None => tr!("You share this screen, and pass it to each other to plan in secret."),
        Some(_) if !seating.is_person(seat.other()) => {
            tr!("The computer plays both {}.", seating.both_names())
        }
        Some(level) => {
            let who = tr!("{} is a computer player.", seating.names[seat]);
            [Some(who), rivals::manner(level)].into_iter().flatten().collect::<Vec<_>>().join(" ")
        }
    }
}

fn deal(deal: Deal, seating: &Seating) -> Item {
    let who = &seating.names[Player::first_person(&seating.players)];
    let seat = deal.seat.index() + 1;
    let text = match deal.rounds() {
        Some(rounds) => {
            tr!("Digital rules, {} rounds. {} gets the cards of seat {}.", rounds, who, seat)
        }
        None => tr!(
            "Tabletop rules, under which a code fixes only the opening. {} gets seat {}.",
            who,
            seat
        ),
    };
    Item { art: Art::GlyphsCode, title: tr!("Deal {}", deal), text, tone: Tone::Plain }
}

pub(crate) fn view(start: &State, Context { options, settings, help, .. }: Context) -> View {
    let seating = Seating::new(settings.players.clone());
    let unfinished = start.unfinished.iter().flatten().next().map(|(_, game)| {
        tr!("Round {}: {}", game.round, Seating::new(game.players.clone()).both_names())
    });
    let chosen = settings.players[rivals_seat(&settings.players)].computer;
    View {
        people: (Seat::ALL.into_iter().filter(|&seat| seating.is_person(seat)))
            .map(|seat| Person { seat: seat.index(), name: seating.names[seat].clone() })
            .collect(),
        rivals: chosen.into_iter().flat_map(|it| RIVALS.map(|level| rival(level, it))).collect(),
        caption: caption(&seating),
        standing: seating.standing(start.wins),
        is_first_start: start.has_no_games && start.deal.is_none(),
        may_train: help.may_train(),
        train_detail: match start.missed {
            0 => tr!("Puzzles, the deal of the day, a friend's code"),
            count => tr!("{n} missed mistake is back" | "{n} missed mistakes are back" % count),
        },
        deal: start.deal.map(|it| deal(it, &seating)).unwrap_or_default(),
        card_set: card_sets::chosen(options, settings),
        is_seeded: options.seed.is_some() && start.deal.is_none(),
        locks: Locks {
            rounds: options.rounds.is_some(),
            rules: options.rule_set.is_some(),
            cards: options.cards.is_some(),
            rival: options.rival.is_some(),
            name: options.participant.is_some(),
        },
        tabletop: settings.rule_set == RuleSet::Tabletop,
        rounds: settings.rounds,
        fewest_rounds: *Setup::ROUNDS.start(),
        most_rounds: *Setup::ROUNDS.end(),
        unfinished: unfinished.unwrap_or_default(),
        searching: start.unfinished.is_none() && start.is_slow,
    }
}
