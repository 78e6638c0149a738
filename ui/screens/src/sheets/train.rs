//! The Train sheet: one person's mistakes, puzzles, deal of the day and profile.

mod profile;
mod reading;

use chrono::NaiveDate;
use omg_model::{BySeat, Player, Seat, Setup};
use omg_reasons::{Skill, words};
use omg_record::{Deal, PersonId};
use omg_training::{Course, DaysTry, Profile};
use omg_words::tr;

use self::reading::{Reading, Reply};
use super::{Behaviour, code, waiting};
use crate::action::Action;
use crate::context::{Beneath, Context};
use crate::effect::Effects;
use crate::game::opening::GameToOpen;
use crate::game::seating::Seating;
use crate::parts::{Art, Chart, Control, Item, art};

shared_with_slint! {
    train;

    #[derive(Debug)]
    pub enum Message {
        ChooseName { place: usize },
        TurnTo { profile: bool },
        /// Presses one of the four main buttons. In order, they are the mistakes, the deal of the
        /// day, a friend's code and mixed puzzles.
        Enter { door: usize },
        Solve { skill: usize },
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub title: String,
        /// The names of the people to choose from. The list is empty unless there are two.
        pub names: Vec<String>,
        pub chosen: usize,
        pub shows_profile: bool,
        pub status: String,
        pub doors: Vec<Control>,
        pub skills: Vec<Control>,
        pub profile: ProfileView,
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct ProfileView {
        pub facts: Vec<Item>,
        pub chart: Chart,
        pub caption: String,
        pub weaknesses: Vec<Weakness>,
    }

    #[derive(Debug, PartialEq)]
    pub struct Weakness {
        pub door: Control,
        /// The index of the weak skill in `View::skills`.
        pub skill: usize,
    }
}

pub(crate) struct State {
    /// The people who can train. The list is never empty, and `chosen` is an index into it.
    people: Vec<Player>,
    chosen: usize,
    shows_profile: bool,
    reading: Reading,
}

impl State {
    /// Creates the sheet for the people among `players`. If both players are computers, the sheet
    /// uses the first seat's default name.
    pub(crate) fn new(players: &BySeat<Player>) -> Self {
        let mut people =
            Vec::from_iter(players.0.iter().filter(|it| it.computer.is_none()).cloned());
        people.dedup_by_key(|person| PersonId::named(&person.name));
        if people.is_empty() {
            people.push(Player { name: Player::default_name(Seat::A), computer: None });
        }
        Self { people, chosen: 0, shows_profile: false, reading: Reading::default() }
    }

    pub(crate) fn at_profile(players: &BySeat<Player>) -> Self {
        Self { shows_profile: true, ..Self::new(players) }
    }

    fn person(&self) -> &Player {
        &self.people[self.chosen]
    }

    fn practise_mistakes(&self) -> Option<Action> {
        let due = Some(self.reading.profile.as_ref()?.due.clone()).filter(|due| !due.is_empty())?;
        Some(begin(Course::of_due(self.person().clone(), due)))
    }

    fn play_days_deal(&self, today: NaiveDate) -> Option<Action> {
        Some(Action::OpenGame(match &self.reading.profile.as_ref()?.days_try {
            Some(DaysTry::Unfinished(file)) if self.reading.day == Some(today) => {
                GameToOpen::Resume(file.clone())
            }
            _ => {
                let players = [self.person().clone(), Player::rival(Deal::DAYS_RIVAL)];
                GameToOpen::Deal(Deal::of_day(today), BySeat(players))
            }
        }))
    }
}

fn begin(course: Course) -> Action {
    Action::open(waiting::State::for_exercise(course))
}

impl Behaviour for State {
    type Message = Message;
    type Reply = Reply;
    type View = View;

    fn catch_up(&mut self, context: Context, effects: &mut Effects<Reply>) {
        let name = self.person().name.clone();
        let today = context.options.calendar.today();
        self.reading.go_on(name, today, effects);
    }

    fn update(
        &mut self,
        message: Message,
        context: Context,
        _: Beneath,
        _: &mut Effects<Reply>,
    ) -> Option<Action> {
        match message {
            Message::ChooseName { place } => {
                self.chosen = place.min(self.people.len() - 1);
                self.forget();
                None
            }
            Message::TurnTo { profile } => {
                self.shows_profile = profile;
                None
            }
            Message::Enter { door: 0 } => self.practise_mistakes(),
            Message::Enter { door: 1 } => self.play_days_deal(context.options.calendar.today()),
            Message::Enter { door: 2 } => Some(Action::open(code::State::default())),
            Message::Enter { .. } => Some(begin(Course::of_puzzles(self.person().clone(), None))),
            Message::Solve { skill } => {
                let kind = Some(*Skill::ALL.get(skill)?);
                Some(begin(Course::of_puzzles(self.person().clone(), kind)))
            }
        }
    }

    fn receive(&mut self, reply: Reply, _: Context) -> Option<Action> {
        self.reading.receive(reply);
        None
    }

    fn forget(&mut self) {
        self.reading = Reading::default();
    }

    fn view(&self, _: Context, _: Beneath) -> View {
        let name = Seating::name_of(self.person());
        let read = self.reading.profile.as_deref();
        let names = self.people.iter().filter(|_| self.people.len() > 1).map(Seating::name_of);
        let shown = read.filter(|_| self.shows_profile);
        View {
            title: if self.shows_profile {
                tr!("Profile: {}", name)
            } else {
                tr!("Train: {}", name)
            },
            names: names.collect(),
            chosen: self.chosen,
            shows_profile: self.shows_profile,
            status: self.reading.status(),
            doors: doors(&self.reading),
            skills: Skill::ALL.map(|skill| puzzles(skill, read)).into(),
            profile: shown.map(|profile| profile::view(name, profile)).unwrap_or_default(),
        }
    }
}

fn doors(reading: &Reading) -> Vec<Control> {
    let unread = Profile::default();
    let profile = reading.profile.as_deref().unwrap_or(&unread);
    let mistakes = match (profile.due.len(), profile.waiting) {
        (0, _) if !reading.is_done() => "…".into(),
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
    let door = |art, label, detail| Control::new(label).with_art(art).with_detail(detail);
    vec![
        door(Art::GlyphsUndo, tr!("Your mistakes"), mistakes).enabled_if(!profile.due.is_empty()),
        door(Art::GlyphsCalendar, tr!("Deal of the day"), day)
            .enabled_if(reading.profile.is_some()),
        door(Art::GlyphsCode, tr!("A friend's deal"), tr!("Enter a code")),
        door(Art::GlyphsPuzzle, tr!("Mixed puzzles"), tr!("Every kind in turn"))
            .enabled_if(reading.profile.is_some()),
    ]
}

fn puzzles(skill: Skill, profile: Option<&Profile>) -> Control {
    let done = profile.and_then(|it| it.puzzles.get(&skill)).copied().unwrap_or_default();
    Control::new(words::skill(skill))
        .with_art(art::skill(skill))
        .with_detail(tr!("Level {} · {} solved", done.level(), done.solved))
        .enabled_if(profile.is_some())
}
