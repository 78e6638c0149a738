//! Train: one person's mistakes, puzzles and deal of the day, and their profile.

pub mod profile;

use chrono::NaiveDate;
use omg_model::{BySeat, Player, Seat, Setup, Skill};
use omg_record::{Deal, GameId};
use omg_session_actor::{DaysTry, Error, Profile, SessionActor, level};
use omg_words::{name, tr};

use crate::effect::{Effects, Pending};
use crate::game::opening::Opening;
use crate::game::seating::Seating;
use crate::options::Calendar;
use crate::parts::{Door, art};

/// So many games are read first, so that there is something to show at once.
const FIRST_GAMES: usize = 48;
/// So many are reviewed between two showings.
const BATCH: usize = 4;

shared_with_slint! {
    train;

    #[derive(Debug)]
    pub enum Message {
        ChooseName { place: usize },
        TurnTo { profile: bool },
        /// The mistakes, the deal of the day, or a code.
        Enter { door: usize },
        Solve { skill: usize },
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub title: String,
        /// None, unless there are two to choose from.
        pub names: Vec<String>,
        pub chosen: usize,
        pub shows_profile: bool,
        pub status: String,
        pub doors: Vec<Door>,
        pub skills: Vec<Door>,
    }
}

pub(crate) struct State {
    /// The chosen one is among them.
    people: Vec<Player>,
    chosen: usize,
    shows_profile: bool,
    calendar: Calendar,
    /// The day that the profile is for.
    today: NaiveDate,
    profile: Option<Profile>,
    /// Each profile tells only of those that have gone since the last.
    gone: usize,
    failure: Option<Error>,
    asking: Option<Pending>,
}

pub(crate) type Reply = Result<Box<Profile>, Error>;

pub(crate) enum Action {
    Mistakes(Vec<(GameId, usize)>),
    Puzzles(Skill),
    OpenGame(Opening),
    EnterCode,
}

impl State {
    /// For the people among the `players`, or else for whoever would take the first seat.
    pub(crate) fn new(
        players: &BySeat<Player>,
        shows_profile: bool,
        calendar: Calendar,
        effects: &mut Effects<Reply>,
    ) -> Self {
        let mut people =
            Vec::from_iter(players.0.iter().filter(|it| it.computer.is_none()).cloned());
        people.dedup_by_key(|person| omg_words::name_key(&person.name));
        if people.is_empty() {
            people.push(Player { name: Player::default_name(Seat::A), computer: None });
        }
        let (chosen, profile, gone, failure, asking) = Default::default();
        let today = calendar.today();
        let mut train =
            Self { people, chosen, shows_profile, calendar, today, profile, gone, failure, asking };
        train.reload(effects);
        train
    }

    pub(crate) fn person(&self) -> &Player {
        &self.people[self.chosen]
    }

    pub(crate) fn reload(&mut self, effects: &mut Effects<Reply>) {
        (self.profile, self.failure) = (None, None);
        self.today = self.calendar.today();
        self.ask(FIRST_GAMES, Vec::new(), effects);
    }

    pub(crate) fn notice_midnight(&mut self, effects: &mut Effects<Reply>) {
        if self.today != self.calendar.today() {
            self.reload(effects);
        }
    }

    /// Leaves the processor to an exercise.
    pub(crate) fn pause(&mut self) {
        self.asking = None;
    }

    pub(crate) fn update(
        &mut self,
        message: Message,
        effects: &mut Effects<Reply>,
    ) -> Option<Action> {
        match message {
            Message::ChooseName { place } => {
                self.chosen = place.min(self.people.len() - 1);
                self.reload(effects);
                None
            }
            Message::TurnTo { profile } => {
                self.shows_profile = profile;
                None
            }
            Message::Enter { door: 0 } => Some(self.profile.as_ref()?.due.clone())
                .filter(|it| !it.is_empty())
                .map(Action::Mistakes),
            Message::Enter { door: 1 } => {
                let today = self.calendar.today();
                Some(Action::OpenGame(match &self.profile.as_ref()?.days_try {
                    Some(DaysTry::Unfinished(id)) if today == self.today => {
                        Opening::Resume(id.clone())
                    }
                    _ => {
                        let players = [self.person().clone(), Player::rival(Deal::DAYS_RIVAL)];
                        Opening::Deal(Deal::of_day(today), BySeat(players))
                    }
                }))
            }
            Message::Enter { .. } => Some(Action::EnterCode),
            Message::Solve { skill } => Skill::ALL.get(skill).copied().map(Action::Puzzles),
        }
    }

    /// It goes on until every game has been read and reviewed.
    pub(crate) fn receive(&mut self, reply: Reply, effects: &mut Effects<Reply>) {
        self.asking = None;
        match reply {
            Ok(profile) => {
                let batch = profile.unreviewed.iter().take(BATCH * usize::from(profile.is_whole));
                if !profile.is_whole || !profile.unreviewed.is_empty() {
                    self.ask(usize::MAX, batch.cloned().collect(), effects);
                }
                self.gone += profile.gone;
                self.profile = Some(*profile);
            }
            Err(error) => {
                self.failure = Some(error);
                self.profile.get_or_insert_default();
            }
        }
    }

    fn ask(&mut self, games: usize, to_review: Vec<GameId>, effects: &mut Effects<Reply>) {
        let (name, today) = (self.person().name.clone(), self.today);
        let ask = async move |session: SessionActor| {
            session.review(to_review).await?;
            session.profile(&name, today, games).await.map(Box::new)
        };
        self.asking = Some(effects.ask(ask, |profile| profile));
    }

    fn status(&self) -> String {
        let left = self.profile.as_ref().filter(|it| it.is_whole).map(|it| it.unreviewed.len());
        match (&self.failure, self.gone, left) {
            (Some(error), ..) => error.to_string(),
            (_, gone @ 1.., _) => {
                tr!("{n} saved game is gone or damaged, so its mistakes are left out."
                    | "{n} saved games are gone or damaged, so their mistakes are left out." % gone)
            }
            (.., None) => tr!("Looking through the saved games…"),
            (.., Some(0)) => String::new(),
            (.., Some(left)) => {
                tr!("Going through your games: {n} to go…"
                    | "Going through your games: {n} to go…" % left)
            }
        }
    }
}

/// `is_fetching` while an exercise that was asked for has yet to come.
pub(crate) fn view(train: Option<&State>, is_fetching: bool) -> View {
    let Some(train) = train else { return View::default() };
    let (unread, name) = (Profile::default(), Seating::name_of(train.person()));
    let (profile, disabled) = (train.profile.as_ref().unwrap_or(&unread), train.profile.is_none());
    let door = |art: &str, label, detail| Door { art: art.into(), label, detail, disabled };
    let mistakes = match (profile.due.len(), profile.waiting) {
        (0, _) if !profile.is_whole || !profile.unreviewed.is_empty() => "…".into(),
        (0, 0) => tr!("None to put right"),
        (0, waiting) => tr!("{n} comes back tomorrow" | "{n} come back tomorrow" % waiting),
        (due, _) => tr!("{n} to put right" | "{n} to put right" % due),
    };
    let day = match profile.days_try {
        None => {
            tr!("{} rounds against {}", Setup::DEFAULT_ROUNDS, Player::rival(Deal::DAYS_RIVAL).name)
        }
        Some(DaysTry::Unfinished(_)) => tr!("Continue it"),
        Some(DaysTry::Scored(vp)) => tr!("{} VP. A new one tomorrow", vp),
        Some(DaysTry::Spent) => tr!("Played. A new one tomorrow"),
    };
    let skill = |skill| {
        let done = profile.puzzles.get(&skill).copied().unwrap_or_default();
        let detail = tr!("Level {} · {} solved", level(done), done.solved);
        door(&art::skill(skill), name::skill(skill), detail)
    };
    View {
        title: if train.shows_profile { tr!("Profile: {}", name) } else { tr!("Train: {}", name) },
        names: train
            .people
            .iter()
            .filter(|_| train.people.len() > 1)
            .map(Seating::name_of)
            .collect(),
        chosen: train.chosen,
        shows_profile: train.shows_profile,
        status: if is_fetching { tr!("Laying out the table…") } else { train.status() },
        doors: vec![
            Door {
                disabled: profile.due.is_empty(),
                ..door("glyphs/undo", tr!("Your mistakes"), mistakes)
            },
            door("glyphs/calendar", tr!("Deal of the day"), day),
            Door {
                disabled: false,
                ..door("glyphs/code", tr!("A friend's deal"), tr!("Enter a code"))
            },
        ],
        skills: Skill::ALL.map(skill).into(),
    }
}
