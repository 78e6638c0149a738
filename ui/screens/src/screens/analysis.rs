//! The analysis board. It graphs the chance of winning over a finished game, and explains each
//! moment that changed that chance.

mod exhibits;
mod notes;

use omg_model::{BySeat, Entry, Event, Resources, Seat, Summary};
use omg_reasons::words as coach;
use omg_reasons::{Futures, Story};
use omg_session_actor::{Analysed, Finished, Held, Occasion, SessionActor};
use omg_strategy::Choice;
use omg_strategy::coach::{Analysis, Cause, Judged, Moment};
use omg_words::{resources, tr};

pub(crate) use self::notes::futures;
use crate::action::Action;
use crate::context::Context;
use crate::effect::Pending;
use crate::game::help::Help;
use crate::game::opening::{Exit, GameToOpen};
use crate::game::scene::Scene;
use crate::game::seating::Seating;
use crate::parts::chart::path;
use crate::parts::tiles::{self, Piece};
use crate::parts::{Chip, Dot, Item, PlayerSide, Tile, Token, Tone, Town, chips};
use crate::screens::tab;
use crate::sheets::gallery::Collection;
use omg_training::Course;

/// A stroke of luck that is worth at least this many VP is marked on the graph.
const LUCKY: f32 = 1.5;
/// The most mistakes that are marked, costliest first. More marks would hide the graph.
const MOST_MARKS: usize = 12;

shared_with_slint! {
    analysis;

    #[derive(Debug)]
    pub enum Message {
        Seek { step: usize },
        /// A touch on the graph. The touch snaps to a marked step if one is next to it.
        Point { step: usize },
        TurnRound { forward: bool },
        NextMistake,
        TryHere,
        TryAgain,
        Practise,
        ToggleTable,
        Inspect { pane: usize, lot: usize },
        OpenHand,
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub open: bool,
        pub headline: String,
        pub verdict: String,
        pub sides: Vec<PlayerSide>,
        /// The graph's line, which shows the first seat's chance of winning.
        pub path: String,
        pub cursor: Dot,
        pub mistakes: Vec<Dot>,
        /// The marks for big strokes of luck at sunset. `draws` has those for drawn cards.
        pub sunsets: Vec<Dot>,
        pub draws: Vec<Dot>,
        /// The point on the graph at which each round begins.
        pub rounds: Vec<Dot>,
        pub step: usize,
        /// The number of steps: one for each moment, and a last one for the lessons.
        pub steps: usize,
        pub title: String,
        pub chance: String,
        pub notes: Vec<Item>,
        /// The player whose market totals and hand are shown at this step.
        pub owner: PlayerSide,
        pub totals: Vec<Chip>,
        pub totals_label: String,
        pub hand: Vec<Token>,
        /// The headings of `towns`, which show the player's town with their plan, or the buildings
        /// that worked after a sunset.
        pub panes: Vec<Pane>,
        pub towns: Vec<Town>,
        /// The player's hand as whole cards.
        pub cards: Vec<Tile>,
        pub shares: Vec<Share>,
        pub shares_caption: String,
        pub may_try: bool,
        /// The words that name the rival whom the player would face if they tried again.
        pub next_rival: String,
        /// The label of the Practise button. It is empty if nobody has mistakes to practise.
        pub practise_label: String,
    }


    #[derive(Debug, PartialEq)]
    pub struct Pane {
        pub title: String,
        pub caption: String,
    }

    /// One part of the final lead, drawn as a bar. `from` and `to` are the bar's ends, and `zero`
    /// is where a lead of 0 lies. All three run from 0 to 1.
    #[derive(Debug, PartialEq)]
    pub struct Share {
        pub label: String,
        pub amount: String,
        pub from: f32,
        pub to: f32,
        pub zero: f32,
        pub tone: Tone,
        pub is_total: bool,
    }
}

pub(crate) struct State {
    pub(crate) seating: Seating,
    /// Whether the whole table is showing, with both hands face up.
    pub(crate) shows_table: bool,
    /// The tab in which the player is trying another choice, if it is open over the board.
    pub(crate) trial: Option<tab::State>,
    pub(crate) game: Finished,
    analysis: Analysis,
    story: Story,
    entries: Vec<Entry>,
    held: Vec<BySeat<Held>>,
    /// The player whom the board follows, whose chance of winning is shown by default.
    followed: Seat,
    step: usize,
    /// The choice that was played at this step, held as a tab so that it can be drawn like one.
    plan: Option<tab::State>,
    /// Where the played choice and the best choice lead, once that has been worked out.
    futures: Option<Futures>,
    asking: Option<Pending>,
}

pub(crate) type Effects = crate::effect::Effects<Reply>;

pub(crate) enum Reply {
    /// The futures of the decision on show. They are empty if they could not be worked out.
    Futures(Futures),
    Trial(tab::Reply),
}

pub(crate) fn view(board: &State, context: Context) -> View {
    let names = &board.seating.names;
    let moments = &board.analysis.moments;
    let table = &board.entry().table;
    let seat = board.seat();
    let dot = |step: usize, seat: Seat| Dot {
        x: step as f32 / moments.len() as f32,
        y: 1.0 - moments[step.min(moments.len() - 1)].chance,
        seat: seat.index(),
    };
    let headline = board.entries.last().and_then(|last| match &last.event {
        Event::GameEnded(results) => Some(omg_words::ending(&last.table, results, names)),
        _ => None,
    });
    let mut mistakes = Vec::from_iter(
        moments.iter().enumerate().filter_map(|(step, it)| Some((step, mistake(it)?))),
    );
    mistakes.sort_by(|a, b| b.1.loss().total_cmp(&a.1.loss()));
    let luck = |is_sunset: bool| {
        let steps = (0..moments.len()).filter(|&step| {
            is_lucky(&moments[step]) && matches!(moments[step].cause, Cause::Sunset) == is_sunset
        });
        steps.map(|step| dot(step, Seat::A)).collect()
    };
    let market = board.market(seat);
    let mut hand = board.held()[seat].hand.clone();
    hand.sort_by_key(|card| card.resource());
    View {
        open: true,
        headline: headline.unwrap_or_default(),
        verdict: match board.moment() {
            Some(_) => tr!("Press Lessons to see how much was luck and how much was skill."),
            None => coach::verdict(&board.story, names),
        },
        sides: Seat::ALL.map(|seat| board.seating.side(table, seat)).into(),
        path: path(&Vec::from_iter((0..=moments.len()).map(|step| dot(step, Seat::A)))),
        cursor: dot(board.step, seat),
        mistakes: mistakes.iter().take(MOST_MARKS).map(|(step, it)| dot(*step, it.seat)).collect(),
        sunsets: luck(true),
        draws: luck(false),
        rounds: board.round_starts().map(|step| dot(step, Seat::A)).collect(),
        step: board.step,
        steps: moments.len() + 1,
        title: notes::title(board),
        chance: notes::chance(board),
        notes: notes::of(board),
        owner: board.seating.side(table, seat),
        totals: chips::totals(market),
        totals_label: tr!("{}'s market: {}", names[seat], resources(market)),
        hand: hand.iter().map(|card| tiles::token(card, false)).collect(),
        may_try: board.decision().is_some(),
        next_rival: tr!(
            "Against {}",
            Seating::new(board.game.seating_again(seat)).names[seat.other()]
        ),
        practise_label: match board.learner().filter(|_| context.help.may_train()) {
            Some(seat) => {
                let count = board.analysis.mistakes(seat).count();
                tr!("Practise {n} mistake" | "Practise {n} mistakes" % count)
            }
            None => String::new(),
        },
        ..exhibits::view(board, context.compact)
    }
}

fn is_lucky(moment: &Moment) -> bool {
    moment.is_lucky(LUCKY)
}

fn mistake(moment: &Moment) -> Option<&Judged> {
    moment.decision().filter(|judged| judged.is_mistake())
}

impl State {
    /// Opens the board at the moment where the followed player lost the most chance of winning. The
    /// board follows `whose` if that is given, or else a person who played the computer, or else
    /// the loser. Returns `None` for a game in which nothing happened.
    pub(crate) fn new(
        Analysed { game, frames, analysis }: Analysed,
        whose: Option<Seat>,
        effects: &mut Effects,
    ) -> Option<Self> {
        analysis.moments.first()?;
        let (entries, held): (Vec<_>, _) = frames.into_iter().map(|it| (it.entry, it.held)).unzip();
        let Event::GameEnded(results) = &entries.last()?.event else { return None };
        let story = analysis.story(results.verdict.winner());
        let seating = Seating::new(game.players.clone());
        let loser = story.winner.other();
        let beat_the_computer = seating.is_person(story.winner) && !seating.is_person(loser);
        let followed = whose.unwrap_or(if beat_the_computer { story.winner } else { loser });
        let step = analysis.key_moment(followed).unwrap_or(analysis.moments.len());
        let mut board = Self {
            seating,
            shows_table: false,
            trial: None,
            game,
            analysis,
            story,
            entries,
            held,
            followed,
            step,
            plan: None,
            futures: None,
            asking: None,
        };
        board.turn_to(step, effects);
        Some(board)
    }

    pub(crate) fn update(
        &mut self,
        message: Message,
        context: Context,
        effects: &mut Effects,
    ) -> Option<Action> {
        match message {
            Message::ToggleTable => self.shows_table ^= true,
            Message::TryHere => {
                let judged = self.decision()?;
                let choice = judged.chosen.choice.clone();
                self.trial = effects
                    .lend(Reply::Trial, |it| tab::State::trying(&judged.game, Some(choice), it));
            }
            Message::TryAgain => return self.play_on(self.decision()?.best().choice.clone()),
            Message::Practise if context.help.may_train() => return self.practise(effects),
            Message::Inspect { pane, lot } => {
                return exhibits::piece(self, context.compact, pane, lot).map(Action::inspect);
            }
            Message::OpenHand => {
                let hand = self.held()[self.seat()].hand.iter().copied().map(Piece::Card);
                return Some(Action::gallery(Collection::Hand(self.seat()), hand));
            }
            _ => self.turn_to(self.destination(&message)?, effects),
        }
        None
    }

    pub(crate) fn receive(&mut self, reply: Reply, effects: &mut Effects) -> Option<Action> {
        match reply {
            Reply::Futures(futures) => self.futures = Some(futures),
            Reply::Trial(reply) => {
                return self.ask_trial(effects, |tab, it| tab.receive(reply, it));
            }
        }
        None
    }

    pub(crate) fn tap(&mut self, tap: tab::Tap, effects: &mut Effects) -> Option<Action> {
        self.ask_trial(effects, |tab, effects| tab.update(tap, Help::ALL, effects))
    }

    pub(crate) fn catch_up(&mut self, effects: &mut Effects) -> Option<Action> {
        self.ask_trial(effects, |tab, effects| tab.catch_up(Help::ALL, effects))
    }

    /// Handles Escape, which goes from the whole table back to the board, or else leaves the board.
    pub(crate) fn go_back(&mut self) -> Option<Action> {
        (!std::mem::take(&mut self.shows_table)).then_some(Action::LeaveScreen)
    }

    /// Starts a course on a person's mistakes in this game. `None` if no person made a mistake.
    fn practise(&self, effects: &mut Effects) -> Option<Action> {
        let (mut course, review) = Course::of_game(&self.game, &self.analysis, self.learner()?);
        if let Some((file, review)) = review {
            // A failure is ignored: if the review cannot be saved, Train reviews the game again.
            effects.tell(|actors| {
                let trainer = actors.trainer.clone();
                async move { trainer.keep_review(file, review).await }
            });
        }
        Some(Action::Train(Box::new((course.take_ready()?, course))))
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        let table = &self.entry().table;
        let log = self.log();
        Scene {
            seating: &self.seating,
            cards: &self.game.setup.cards,
            table,
            log,
            held: Some(self.held()),
        }
    }

    fn ask_trial(
        &mut self,
        effects: &mut Effects,
        step: impl FnOnce(&mut tab::State, &mut tab::Effects) -> Option<tab::Action>,
    ) -> Option<Action> {
        let trial = self.trial.as_mut()?;
        match effects.lend(Reply::Trial, |effects| step(trial, effects))? {
            tab::Action::Window(action) => Some(action),
            tab::Action::Lower => self.trial.take().map(|_| Action::HideSecrets),
            tab::Action::Decide(action) => {
                let choice = self.trial.take()?.decided(action)?;
                self.play_on(choice)
            }
        }
    }

    fn play_on(&self, choice: Choice) -> Option<Action> {
        let game = self.game.again(self.decision()?, choice);
        Some(Action::Exit(Exit::ToGame(GameToOpen::Practice(Box::new(game)))))
    }

    /// The person whose mistakes can be practised. The player on show has priority over the other.
    fn learner(&self) -> Option<Seat> {
        let shown = self.decision().map_or(self.followed, |judged| judged.seat);
        let has_mistakes = |seat| self.analysis.mistakes(seat).next().is_some();
        [shown, shown.other()]
            .into_iter()
            .find(|&it| self.seating.is_person(it) && has_mistakes(it))
    }

    /// The step that a message leads to.
    fn destination(&self, message: &Message) -> Option<usize> {
        let moments = &self.analysis.moments;
        let step = self.step;
        let mistake = |step: &usize| moments.get(*step).and_then(mistake);
        match *message {
            Message::Seek { step } => Some(step),
            Message::Point { step } => {
                let is_marked = |step: &usize| {
                    mistake(step).is_some() || moments.get(*step).is_some_and(is_lucky)
                };
                [step, step.saturating_sub(1), step + 1].into_iter().find(is_marked).or(Some(step))
            }
            Message::TurnRound { forward: true } => {
                self.round_starts().find(|&start| start > step).or(Some(moments.len()))
            }
            Message::TurnRound { .. } => self.round_starts().filter(|&start| start < step).last(),
            Message::NextMistake => {
                let is_persons =
                    |step: &usize| mistake(step).is_some_and(|it| self.seating.is_person(it.seat));
                let mut later = (step + 1..moments.len()).chain(0..step);
                later
                    .clone()
                    .find(is_persons)
                    .or_else(|| later.find(|step| mistake(step).is_some()))
            }
            _ => None,
        }
    }

    fn turn_to(&mut self, step: usize, effects: &mut Effects) {
        self.step = step.min(self.analysis.moments.len());
        self.futures = None;
        self.plan = self.decision().and_then(|it| tab::State::showing(&it.game, &it.chosen));
        self.asking = self.decision().map(|judged| {
            let about = Occasion::Past(judged.game.clone());
            let comparison = judged.comparison();
            let ask = async move |session: SessionActor| session.futures(about, comparison).await;
            effects.ask(ask, |futures| Reply::Futures(futures.unwrap_or_default()))
        });
    }

    fn entry(&self) -> &Entry {
        &self.entries[self.frame()]
    }

    fn log(&self) -> &[Entry] {
        &self.entries[..=self.frame()]
    }

    /// The market's resources for `seat`, with their offices. An office counts from the round after
    /// it is built.
    fn market(&self, seat: Seat) -> Resources {
        let dawn = self.log().iter().rfind(|it| matches!(it.event, Event::RoundBegan));
        let offices = dawn.unwrap_or(self.entry()).table.site(seat).office_resources();
        self.entry().table.market_totals + offices
    }

    fn held(&self) -> &BySeat<Held> {
        &self.held[self.frame()]
    }

    fn frame(&self) -> usize {
        self.moment().map_or(self.entries.len() - 1, |moment| moment.entry as usize)
    }

    /// The moment on show. `None` at the last step, which shows the lessons.
    fn moment(&self) -> Option<&Moment> {
        self.analysis.moments.get(self.step)
    }

    fn decision(&self) -> Option<&Judged> {
        self.moment()?.decision()
    }

    /// The player whom this step is about: the one who decides, or the one most affected by luck.
    fn seat(&self) -> Seat {
        let touched =
            self.moment().and_then(|moment| moment.strokes_of_luck.first()).map(|it| it.seat);
        self.decision().map(|judged| judged.seat).or(touched).unwrap_or(self.followed)
    }

    fn round_starts(&self) -> impl Iterator<Item = usize> + use<'_> {
        let moments = &self.analysis.moments;
        (0..moments.len())
            .filter(|&step| step == 0 || moments[step - 1].round != moments[step].round)
    }

    /// The summary of a player's production in `round`, if the game got that far.
    fn produced(&self, round: u16, seat: Seat) -> Option<&Summary> {
        self.entries.iter().filter(|it| it.table.round == round).find_map(|entry| {
            match &entry.event {
                Event::Produced { seat: whose, summary } if *whose == seat => Some(&**summary),
                _ => None,
            }
        })
    }
}
