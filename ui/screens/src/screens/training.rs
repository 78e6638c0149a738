//! A run of exercises. Each is decided in the tab as in a game, with the answer hidden, and then graded.

mod course;
mod verdict;

use omg_model::Player;
use omg_session_actor::{Error, Exercise, SessionActor};
use omg_strategy::Choice;
use omg_strategy::coach::Judged;

pub(crate) use self::course::Course;
use self::verdict::{Answer, Verdict};
use crate::effect::Pending;
use crate::game::help::Help;
use crate::game::scene::Scene;
use crate::game::seating::Seating;
use crate::options::Calendar;
use crate::parts::Item;
use crate::parts::toast::Toast;
use crate::screens::{Action, tab};
use crate::sheets::Sheet;

shared_with_slint! {
    training;

    #[derive(Debug)]
    pub enum Message {
        Answer { place: usize },
    }

    /// The verdict. The last of its answers leads on.
    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub title: String,
        pub items: Vec<Item>,
        pub answers: Vec<String>,
    }
}

pub(crate) struct State {
    person: Player,
    calendar: Calendar,
    course: Course,
    /// `None` until the first exercise has come.
    pub(crate) sitting: Option<Sitting>,
    /// It is fetched while the player thinks, since a rare kind of puzzle can take seconds to find.
    next: Next,
    /// The player is waiting for it.
    wants_next: bool,
    /// The exercises that have been graded, and those that passed at the first try.
    tried: usize,
    solved: usize,
}

pub(crate) struct Sitting {
    pub(crate) seating: Seating,
    pub(crate) tab: tab::State,
    exercise: Exercise,
    /// On the latest try.
    verdict: Option<Verdict>,
    grading: Option<Pending>,
}

enum Next {
    Unasked,
    Coming { _asking: Pending },
    Ready(Box<Exercise>),
    None,
}

pub(crate) type Effects = crate::effect::Effects<Reply>;

pub(crate) enum Reply {
    /// `None` for a mistake that is one no longer.
    Exercise(Result<Option<Box<Exercise>>, Error>),
    Graded(Result<Box<Judged>, Error>),
    Tab(tab::Reply),
    /// A failure of the disk is an event.
    Noted,
}

impl State {
    pub(crate) fn new(person: Player, course: Course, calendar: Calendar) -> Self {
        let (sitting, next) = (None, Next::Unasked);
        Self { person, calendar, course, sitting, next, wants_next: true, tried: 0, solved: 0 }
    }

    pub(crate) fn update(
        &mut self,
        Message::Answer { place }: Message,
        effects: &mut Effects,
    ) -> Option<Action> {
        let sitting = self.sitting.as_mut()?;
        match *sitting.verdict.as_ref()?.answers().get(place)? {
            Answer::TryAgain => {}
            Answer::Reveal => {
                sitting.verdict = sitting.verdict.take().map(Verdict::revealed);
                return None;
            }
            Answer::LayOut => {
                let best = sitting.exercise.judged.best().choice.clone();
                sitting.tab = lay(&sitting.exercise, Some(best), effects)?;
            }
            Answer::Next => self.wants_next = true,
            Answer::Puzzles(skill) => {
                *self = Self {
                    sitting: self.sitting.take(),
                    ..Self::new(self.person.clone(), Course::puzzles(skill), self.calendar.clone())
                };
            }
            Answer::Done => return Some(Action::LeaveTraining),
        }
        Some(Action::HideSecrets)
    }

    pub(crate) fn receive(&mut self, reply: Reply, effects: &mut Effects) -> Option<Action> {
        match reply {
            Reply::Exercise(Ok(exercise)) => {
                self.next = exercise.map_or(Next::Unasked, Next::Ready)
            }
            Reply::Exercise(Err(error)) => {
                // Another mistake may do, but another search for a puzzle would fail again.
                self.next = if self.course.length.is_some() { Next::Unasked } else { Next::None };
                return Some(Action::Toast(Toast::Failed(error)));
            }
            Reply::Graded(graded) => {
                self.sitting.as_mut()?.grading = None;
                return match graded {
                    Ok(answer) => self.conclude(answer, effects),
                    Err(error) => Some(Action::Toast(Toast::Failed(error))),
                };
            }
            Reply::Tab(reply) => return self.at_tab(effects, |tab, it| tab.receive(reply, it)),
            Reply::Noted => {}
        }
        None
    }

    /// The plan that is being graded stays as it is.
    pub(crate) fn tap(
        &mut self,
        tap: tab::Tap,
        help: Help,
        effects: &mut Effects,
    ) -> Option<Action> {
        let help = self.sitting.as_ref().filter(|it| it.grading.is_none())?.help(help);
        self.at_tab(effects, |tab, effects| tab.update(tap, help, effects))
    }

    /// Fetches the next exercise, and lays it out once it is wanted.
    pub(crate) fn catch_up(&mut self, help: Help, effects: &mut Effects) -> Option<Action> {
        if matches!(self.next, Next::Unasked) {
            let latest = self.sitting.as_ref().map(|it| &it.exercise.origin);
            self.next = self.course.next(latest, &self.person, effects);
        }
        if self.wants_next && matches!(self.next, Next::Ready(_) | Next::None) {
            self.wants_next = false;
            return self.move_on(effects);
        }
        let help = self.sitting.as_ref()?.help(help);
        self.at_tab(effects, |tab, effects| tab.catch_up(help, effects))
    }

    pub(crate) fn scene(&self) -> Option<Scene<'_>> {
        let Sitting { seating, exercise: Exercise { log, judged, .. }, .. } =
            self.sitting.as_ref()?;
        let view = judged.game.view(judged.seat);
        Some(Scene { seating, cards: view.cards, table: view.table, log, held: None })
    }

    pub(crate) fn open(&self, help: Help, compact: bool) -> Option<tab::Open<'_>> {
        let sitting = self.sitting.as_ref()?;
        let task = verdict::task(self, sitting);
        tab::Open::as_exercise(&sitting.tab, &sitting.seating, sitting.help(help), task, compact)
    }

    fn move_on(&mut self, effects: &mut Effects) -> Option<Action> {
        if let Next::Ready(exercise) = std::mem::replace(&mut self.next, Next::Unasked) {
            let (tab, seating) =
                (lay(&exercise, None, effects)?, Seating::new(exercise.players.clone()));
            self.sitting =
                Some(Sitting { seating, tab, exercise: *exercise, verdict: None, grading: None });
            return Some(Action::BeginExercise);
        }
        let Some(sitting) = self.sitting.as_mut().filter(|_| self.course.length.is_some()) else {
            return Some(Action::LeaveTraining);
        };
        sitting.verdict = Some(Verdict::Finished(self.course.costliest()));
        Some(Action::Open(Sheet::Verdict))
    }

    /// Only the first try is remembered.
    fn conclude(&mut self, answer: Box<Judged>, effects: &mut Effects) -> Option<Action> {
        let Sitting { exercise, verdict, .. } = self.sitting.as_mut()?;
        let is_solved = exercise.judged.is_put_right(answer.loss());
        let latest = if is_solved { Verdict::Solved(answer) } else { Verdict::Missed(answer) };
        if verdict.replace(latest).is_none() {
            (self.tried, self.solved) = (self.tried + 1, self.solved + usize::from(is_solved));
            let notes = self.course.note(exercise, is_solved, &self.person, self.calendar.today());
            effects.run(async |session| session.take_notes(notes).await, |_| Reply::Noted);
        }
        Some(Action::Open(Sheet::Verdict))
    }

    fn at_tab(
        &mut self,
        effects: &mut Effects,
        step: impl FnOnce(&mut tab::State, &mut tab::Effects) -> Option<tab::Action>,
    ) -> Option<Action> {
        let sitting = self.sitting.as_mut()?;
        match effects.lend(Reply::Tab, |effects| step(&mut sitting.tab, effects))? {
            tab::Action::Toast(toast) => return Some(Action::Toast(toast)),
            tab::Action::Inspect(piece) => return Some(Action::inspect(piece)),
            tab::Action::Lower => return Some(Action::LeaveTraining),
            tab::Action::Decide(action) => {
                let (choice, game) =
                    (sitting.tab.decided(action)?, sitting.exercise.judged.game.clone());
                let ask =
                    async |session: SessionActor| session.judge(game, choice).await.map(Box::new);
                match sitting.is_open() {
                    true => self.wants_next = true,
                    false => sitting.grading = Some(effects.ask(ask, Reply::Graded)),
                }
            }
        }
        self.wants_next.then_some(Action::HideSecrets)
    }
}

impl Sitting {
    /// The answer has been found, or shown.
    fn is_open(&self) -> bool {
        self.verdict.as_ref().is_some_and(|verdict| !matches!(verdict, Verdict::Missed(_)))
    }

    fn help(&self, help: Help) -> Help {
        Help { advice: self.is_open(), ..help }
    }
}

fn lay(exercise: &Exercise, choice: Option<Choice>, effects: &mut Effects) -> Option<tab::State> {
    effects.lend(Reply::Tab, |effects| tab::State::trying(&exercise.judged.game, choice, effects))
}

pub(crate) fn view(training: Option<&State>, top: Option<&Sheet>) -> View {
    training
        .filter(|_| matches!(top, Some(Sheet::Verdict)))
        .and_then(verdict::view)
        .unwrap_or_default()
}
