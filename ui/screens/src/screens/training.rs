//! The training screen, which runs a course of exercises. The player decides each exercise in the
//! tab, as in a game, with the answer hidden. The decision is then graded.

mod verdict;

use std::collections::BTreeMap;

use omg_reasons::Skill;
use omg_session_actor::Error;
use omg_strategy::coach::Judged;
use omg_training::{Course, Exercise, Origin, Trainer};

use self::verdict::Verdict;
use crate::action::{Action, ExerciseStep};
use crate::context::Context;
use crate::effect::Pending;
use crate::game::help::Help;
use crate::game::scene::Scene;
use crate::game::seating::Seating;
use crate::options::Calendar;
use crate::parts::toast::Toast;
use crate::screens::tab::{self, Solved};

pub(crate) struct State {
    calendar: Calendar,
    /// The part of the course that remains after the `next` exercise.
    course: Course,
    current: OpenExercise,
    /// The next exercise. It is fetched while the player thinks, because a rare kind of puzzle can
    /// take seconds to find.
    next: Next,
    /// Whether the player is waiting for the next exercise.
    wants_next: bool,
    tally: Tally,
}

/// The exercise on show.
struct OpenExercise {
    seating: Seating,
    tab: tab::State,
    exercise: Exercise,
    /// The verdict on the latest try.
    verdict: Option<Verdict>,
    /// Whether a try has been recorded. Only the first try counts.
    is_noted: bool,
    grading: Option<Pending>,
}

enum Next {
    Unasked,
    Coming { _asking: Pending },
    Ready(Box<Exercise>),
    None,
}

/// How the course has gone so far.
#[derive(Default)]
struct Tally {
    tried: usize,
    /// The number of tries that the trainer has recorded. `solved` counts those of them that the
    /// trainer found to be right the first time.
    noted: usize,
    solved: usize,
    /// The VP that the exercises' mistakes had cost, for each skill.
    costs: BTreeMap<Skill, f32>,
}

pub(crate) type Effects = crate::effect::Effects<Reply>;

pub(crate) enum Reply {
    /// The next exercise and the rest of the course, or `None` at the end of the course.
    Next(Result<Option<Box<(Exercise, Course)>>, Error>),
    Graded(Result<Box<Judged>, Error>),
    Noted {
        is_solved: bool,
    },
    Tab(tab::Reply),
}

impl State {
    pub(crate) fn new(
        first: Exercise,
        course: Course,
        calendar: Calendar,
        effects: &mut Effects,
    ) -> Option<Self> {
        let current = OpenExercise::new(first, effects)?;
        Some(Self {
            calendar,
            course,
            current,
            next: Next::Unasked,
            wants_next: false,
            tally: Tally::default(),
        })
    }

    pub(crate) fn update(&mut self, step: ExerciseStep, effects: &mut Effects) -> Option<Action> {
        match step {
            ExerciseStep::TryAgain => {}
            ExerciseStep::Reveal => {
                self.note_first_try(false, effects);
                self.current.show_answer(false);
            }
            ExerciseStep::Puzzles(skill) => {
                self.course = Course::of_puzzles(self.course.person.clone(), Some(skill));
                self.next = Next::Unasked;
                self.wants_next = true;
                self.tally = Tally::default();
            }
            ExerciseStep::Done => return Some(Action::LeaveScreen),
        }
        Some(Action::HideSecrets)
    }

    pub(crate) fn receive(&mut self, reply: Reply, effects: &mut Effects) -> Option<Action> {
        match reply {
            Reply::Next(Ok(Some(next))) => {
                let (exercise, course) = *next;
                self.next = Next::Ready(Box::new(exercise));
                self.course = course;
            }
            Reply::Next(Ok(None)) => self.next = Next::None,
            Reply::Next(Err(error)) => {
                self.next = Next::None;
                return Some(Action::Toast(Toast::Failed(error)));
            }
            Reply::Graded(graded) => {
                self.current.grading = None;
                return match graded {
                    Ok(answer) => self.conclude(answer, effects),
                    Err(error) => Some(Action::Toast(Toast::Failed(error))),
                };
            }
            Reply::Noted { is_solved } => {
                self.tally.noted += 1;
                self.tally.solved += usize::from(is_solved);
            }
            Reply::Tab(reply) => return self.at_tab(effects, |tab, it| tab.receive(reply, it)),
        }
        None
    }

    /// Passes a tap on to the tab. Taps are ignored while a plan is being graded.
    pub(crate) fn tap(
        &mut self,
        tap: tab::Tap,
        context: Context,
        effects: &mut Effects,
    ) -> Option<Action> {
        if self.current.grading.is_some() {
            return None;
        }
        let help = self.current.help(context.help);
        self.at_tab(effects, |tab, effects| tab.update(tap, help, effects))
    }

    /// Fetches the next exercise, and shows it once the player asks for it.
    pub(crate) fn catch_up(&mut self, context: Context, effects: &mut Effects) -> Option<Action> {
        if matches!(self.next, Next::Unasked) {
            self.next = self.fetch_next(effects);
        }
        let has_come = match self.next {
            Next::Ready(_) => true,
            Next::None => self.tally.noted >= self.tally.tried,
            Next::Unasked | Next::Coming { .. } => false,
        };
        if self.wants_next && has_come {
            self.wants_next = false;
            return self.move_on(effects);
        }
        let help = self.current.help(context.help);
        self.at_tab(effects, |tab, effects| tab.catch_up(help, effects))
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        let OpenExercise { seating, exercise: Exercise { log, judged, .. }, .. } = &self.current;
        let view = judged.game.view(judged.seat);
        Scene { seating, cards: view.cards, table: view.table, log, held: None }
    }

    pub(crate) fn tab(&self) -> &tab::State {
        &self.current.tab
    }

    pub(crate) fn open(&self, help: Help, compact: bool) -> Option<tab::Open<'_>> {
        let current = &self.current;
        let task = verdict::task(self);
        tab::Open::as_exercise(&current.tab, &current.seating, current.help(help), task, compact)
    }

    pub(crate) fn reword(&mut self) {
        self.current.seating.reword();
    }

    fn fetch_next(&mut self, effects: &mut Effects) -> Next {
        if let Some(exercise) = self.course.take_ready() {
            return Next::Ready(Box::new(exercise));
        }
        let course = self.course.clone();
        let fetch = async move |trainer: Trainer| Ok(trainer.next(course).await?.map(Box::new));
        Next::Coming { _asking: effects.ask_trainer(fetch, Reply::Next) }
    }

    fn move_on(&mut self, effects: &mut Effects) -> Option<Action> {
        if let Next::Ready(exercise) = std::mem::replace(&mut self.next, Next::Unasked) {
            self.current = OpenExercise::new(*exercise, effects)?;
            return Some(Action::RenewScreen);
        }
        // A course of puzzles has no length, and ends only if no more puzzles can be found.
        if self.course.length.is_none() {
            return Some(Action::LeaveScreen);
        }
        let costliest = self.tally.costs.iter().max_by(|a, b| a.1.total_cmp(b.1));
        self.current.verdict = Some(Verdict::Finished(costliest.map(|(&skill, _)| skill)));
        verdict::dialog(self).map(Action::open)
    }

    fn conclude(&mut self, answer: Box<Judged>, effects: &mut Effects) -> Option<Action> {
        if self.current.exercise.judged.is_put_right(answer.loss()) {
            self.note_first_try(true, effects);
            self.current.show_answer(true);
            return Some(Action::HideSecrets);
        }
        if !answer.lacks_only_a_keep() {
            self.note_first_try(false, effects);
        }
        self.current.verdict = Some(Verdict::Missed(answer));
        verdict::dialog(self).map(Action::open)
    }

    fn note_first_try(&mut self, is_solved: bool, effects: &mut Effects) {
        if std::mem::replace(&mut self.current.is_noted, true) {
            return;
        }
        let Exercise { origin, ref judged, .. } = self.current.exercise;
        let today = self.calendar.today();
        self.tally.tried += 1;
        if let Some(skill) = judged.skill {
            *self.tally.costs.entry(skill).or_default() += judged.loss();
        }
        let name = self.course.person.name.clone();
        effects.run_trainer(
            async move |trainer| trainer.note_try(&name, origin, is_solved, today).await,
            |counts| Reply::Noted { is_solved: counts.unwrap_or(false) },
        );
    }

    fn at_tab(
        &mut self,
        effects: &mut Effects,
        step: impl FnOnce(&mut tab::State, &mut tab::Effects) -> Option<tab::Action>,
    ) -> Option<Action> {
        let current = &mut self.current;
        let decision = match effects.lend(Reply::Tab, |effects| step(&mut current.tab, effects))? {
            tab::Action::Window(action) => return Some(action),
            tab::Action::Lower => return Some(Action::LeaveScreen),
            tab::Action::Decide(decision) => decision,
        };
        let choice = current.tab.decided(decision)?;
        let game = current.exercise.judged.game.clone();
        if current.is_open() {
            self.wants_next = true;
            return Some(Action::HideSecrets);
        }
        let judge = async |trainer: Trainer| trainer.judge(game, choice).await.map(Box::new);
        current.grading = Some(effects.ask_trainer(judge, Reply::Graded));
        None
    }
}

impl OpenExercise {
    fn new(exercise: Exercise, effects: &mut Effects) -> Option<Self> {
        let game = &exercise.judged.game;
        let tab = effects.lend(Reply::Tab, |effects| tab::State::trying(game, None, effects))?;
        let seating = Seating::new(exercise.players.clone());
        Some(Self { seating, tab, exercise, verdict: None, is_noted: false, grading: None })
    }

    fn show_answer(&mut self, is_solved: bool) {
        let Exercise { origin, judged, .. } = &self.exercise;
        let was_played = matches!(origin, Origin::Mistake(_));
        let solved = is_solved.then(|| Solved { trap: judged.chosen.clone(), was_played });
        self.tab.show_answer(judged.best().clone(), solved);
        self.verdict = Some(Verdict::Answered);
    }

    /// Whether the player has found the answer, or has been shown it.
    fn is_open(&self) -> bool {
        self.verdict.as_ref().is_some_and(|verdict| !matches!(verdict, Verdict::Missed(_)))
    }

    fn help(&self, help: Help) -> Help {
        Help { advice: self.is_open(), ..help }
    }
}
