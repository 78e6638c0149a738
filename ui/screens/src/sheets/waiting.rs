//! The sheet that waits for an analysis or for the first exercise of a course. The sheet is drawn
//! only if the wait is long, and closing it cancels the work.

use omg_model::Seat;
use omg_record::Deal;
use omg_session_actor::{Analysed, Error, Source};
use omg_training::{Course, Exercise};
use omg_words::tr;

use super::Behaviour;
use super::dialog::notices;
use crate::action::Action;
use crate::context::{Beneath, Context};
use crate::effect::{Effect, Effects, PATIENCE, Pending, Timer};
use crate::parts::toast::Toast;

shared_with_slint! {
    waiting;

    #[derive(Debug)]
    pub enum Message {}

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub title: String,
        pub text: String,
        /// The progress, from 0 to 1.
        pub done: f32,
    }
}

pub(crate) struct State {
    task: Task,
    /// Whether the wait has lasted long enough for the sheet to be drawn.
    pub(crate) is_slow: bool,
    /// The round that the analysis has reached, and the number of rounds. `None` until it has
    /// begun.
    pub(crate) progress: Option<(u16, u16)>,
    asking: Option<Pending>,
}

enum Task {
    /// Analysing a game. If `whose` is `None`, the board chooses which player to follow.
    Analysis {
        source: Source,
        whose: Option<Seat>,
        then_practise: bool,
    },
    Exercise(Course),
}

pub(crate) enum Reply {
    Analysed(Box<Analysed>),
    Exercise(Option<Box<(Exercise, Course)>>),
    Failed(Error),
}

impl State {
    pub(crate) fn for_analysis(source: Source) -> Self {
        Self::new(Task::Analysis { source, whose: None, then_practise: false })
    }

    /// Waits for the analysis of the game just played, following `seat`. With `then_practise`, the
    /// player retries their mistakes before the board has shown any answer.
    pub(crate) fn for_player(seat: Seat, then_practise: bool) -> Self {
        Self::new(Task::Analysis { source: Source::JustPlayed, whose: Some(seat), then_practise })
    }

    /// Waits for the analysis of the expert's game of `deal`, following the expert.
    pub(crate) fn for_expert(deal: Deal) -> Self {
        let source = Source::Expert(deal);
        let whose = Some(deal.seat);
        Self::new(Task::Analysis { source, whose, then_practise: false })
    }

    pub(crate) fn for_exercise(course: Course) -> Self {
        Self::new(Task::Exercise(course))
    }

    fn new(task: Task) -> Self {
        Self { task, is_slow: false, progress: None, asking: None }
    }
}

impl Behaviour for State {
    type Message = Message;
    type Reply = Reply;
    type View = View;

    fn catch_up(&mut self, context: Context, effects: &mut Effects<Reply>) {
        if self.asking.is_some() {
            return;
        }
        self.asking = Some(match &self.task {
            Task::Analysis { source, .. } => {
                let source = source.clone();
                let seated = context.settings.players.clone();
                effects.ask(
                    async move |session| session.analyse(source, seated).await,
                    |analysed| analysed.map(Box::new).map_or_else(Reply::Failed, Reply::Analysed),
                )
            }
            Task::Exercise(course) => {
                let course = course.clone();
                effects.ask_trainer(
                    async move |trainer| Ok(trainer.next(course).await?.map(Box::new)),
                    |first| first.map_or_else(Reply::Failed, Reply::Exercise),
                )
            }
        });
        effects.push(Effect::Start(Timer::Search, PATIENCE));
    }

    fn receive(&mut self, reply: Reply, _: Context) -> Option<Action> {
        let (whose, then_practise) = match self.task {
            Task::Analysis { whose, then_practise, .. } => (whose, then_practise),
            Task::Exercise(_) => (None, false),
        };
        Some(Action::EndWait.then(match reply {
            Reply::Analysed(analysed) => Action::ShowBoard { analysed, whose, then_practise },
            Reply::Exercise(Some(first)) => Action::Train(first),
            Reply::Exercise(None) => Action::Toast(Toast::NothingHere),
            Reply::Failed(error) => Action::open(notices::failure(&error)),
        }))
    }

    fn view(&self, _: Context, _: Beneath) -> View {
        let title = match self.task {
            Task::Analysis { .. } => tr!("Analysing the game"),
            Task::Exercise(_) => tr!("Laying out the table…"),
        };
        let Some((round @ 1.., rounds)) = self.progress else {
            return View { title, ..View::default() };
        };
        View {
            title,
            text: tr!("Round {} of {}…", round, rounds),
            done: f32::from(round - 1) / f32::from(rounds),
        }
    }
}
