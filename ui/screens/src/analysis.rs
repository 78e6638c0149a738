//! The analysis board: a finished game's chance of winning, and each moment that moved it.

mod moment;

use omg_model::{BySeat, Entry, Event, Seat, Spot};
use omg_record::GameId;
use omg_session_actor::{Analysed, Finished, Held};
use omg_strategy::coach::{self, Analysis, Cause, Moment};
use omg_words::{resources, tr};

use crate::gallery::Collection;
use crate::live_game::LiveGame;
use crate::parts::{Chip, Item, Side, Tile, Token};
use crate::piece::{self, Piece};
use crate::results::{Dot, path};
use crate::seating::Seating;
use crate::shell::Toast;
use crate::{App, Exit, Screen, chips, start};

/// Luck of so many VP is marked on the graph.
const LUCKY: f32 = 1.5;
/// Only so many mistakes are marked, the costliest, or the marks would hide the graph.
const MOST_MARKS: usize = 12;

shared_with_slint! {
    analysis;

    #[derive(Debug)]
    pub enum Message {
        Seek { step: usize },
        /// A finger on the graph, which a mark beside it attracts.
        Point { step: usize },
        TurnRound { forward: bool },
        NextMistake,
        TryAgain,
        ToggleTable,
        Inspect { spot: Spot },
        OpenHand,
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub open: bool,
        pub headline: String,
        pub story: String,
        pub sides: Vec<Side>,
        /// The first seat's chance of winning.
        pub path: String,
        pub cursor: Dot,
        pub mistakes: Vec<Dot>,
        /// The big strokes of luck.
        pub sunsets: Vec<Dot>,
        pub draws: Vec<Dot>,
        /// Where each round begins.
        pub rounds: Vec<Dot>,
        pub step: usize,
        pub steps: usize,
        pub title: String,
        pub chance: String,
        /// What was done and what was better, or what luck brought each player.
        pub accounts: Vec<Item>,
        /// The table as one player saw it.
        pub owner: Side,
        pub totals: Vec<Chip>,
        pub totals_label: String,
        pub site: Vec<Tile>,
        pub hand: Vec<Token>,
        pub may_try_again: bool,
        /// Whom that would be against.
        pub next_rival: String,
    }
}

pub(crate) struct State {
    pub(crate) seating: Seating,
    /// The whole table is showing, with both hands open.
    pub(crate) shows_table: bool,
    /// The game whose results it was opened from.
    pub(crate) behind: Option<Box<LiveGame>>,
    /// `None` for the game just played.
    pub(crate) id: Option<GameId>,
    game: Finished,
    analysis: Analysis,
    entries: Vec<Entry>,
    held: Vec<BySeat<Held>>,
    step: usize,
}

pub(crate) fn update(app: &mut App, message: Message) {
    let Screen::Analysis(board) = &mut app.screen else { return };
    let (moments, step, seat) = (&board.analysis.moments, board.step, board.seat());
    let is_mistake = |step: &usize| moments.get(*step).and_then(mistake).is_some();
    let is_lucky = |step: &usize| moments.get(*step).is_some_and(is_lucky);
    match message {
        Message::Seek { step } => board.step = step.min(moments.len() - 1),
        Message::Point { step } => {
            let near = [step, step.saturating_sub(1), step + 1]
                .into_iter()
                .find(|step| is_mistake(step) || is_lucky(step));
            board.step = near.unwrap_or(step).min(moments.len() - 1);
        }
        Message::TurnRound { forward } => {
            let mut starts = Vec::from_iter(board.round_starts()).into_iter();
            let start = if forward {
                starts.find(|&start| start > step)
            } else {
                starts.rfind(|&start| start < step)
            };
            board.step = start.unwrap_or(if forward { moments.len() - 1 } else { 0 });
        }
        Message::NextMistake => {
            let is_persons = |step: &usize| {
                mistake(&moments[*step]).is_some_and(|it| board.seating.is_person(it.seat))
            };
            let mut later = (step + 1..moments.len()).chain(0..=step);
            board.step =
                later.clone().find(is_persons).or_else(|| later.find(is_mistake)).unwrap_or(step);
        }
        Message::ToggleTable => board.shows_table ^= true,
        Message::TryAgain => {
            let Cause::Decision(judged) = &board.moment().cause else { return };
            let game = board.game.again(judged.place, judged.seat).within(app.options.aids);
            app.ask_to_exit(Exit::ToPractice(Box::new(game)));
        }
        Message::Inspect { spot } => {
            let site = board.entry().table.site(seat).iter().map(|(_, it)| Piece::Building(*it));
            let piece =
                site.chain(moment::builds(board).into_iter().map(Piece::Card)).nth(spot.index());
            app.inspect(piece);
        }
        Message::OpenHand => {
            let hand = board.held()[seat].hand.iter().copied().map(Piece::Card).collect();
            app.open_gallery(Collection::Hand(seat), hand);
        }
    }
}

pub(crate) fn view(app: &App) -> View {
    let Some(board) = app.analysis() else { return View::default() };
    let (names, moments, moment) = (&board.seating.names, &board.analysis.moments, board.moment());
    let (table, seat) = (&board.entry().table, board.seat());
    let dot = |step: usize, seat: Seat| Dot {
        x: step as f32 / (moments.len().max(2) - 1) as f32,
        y: 1.0 - moments[step].chance,
        seat: seat.index(),
    };
    let ending = board.entries.last().and_then(|last| match &last.event {
        Event::GameEnded(results) => {
            Some((omg_words::ending(&last.table, results, names), results.verdict.winner()))
        }
        _ => None,
    });
    let (headline, winner) = ending.unwrap_or_default();
    let mut mistakes = Vec::from_iter(
        moments.iter().enumerate().filter_map(|(step, it)| Some((step, mistake(it)?))),
    );
    mistakes.sort_by(|a, b| b.1.loss.total_cmp(&a.1.loss));
    let luck = |cause: Cause| {
        let steps = (0..moments.len())
            .filter(|&step| moments[step].cause == cause && is_lucky(&moments[step]));
        steps.map(|step| dot(step, Seat::A)).collect()
    };
    let market = table.market_totals + table.site(seat).office_resources();
    let mut hand = board.held()[seat].hand.clone();
    hand.sort_by_key(|card| card.resource());
    View {
        open: true,
        headline,
        story: coach::story(&board.analysis, winner, names).join(" "),
        sides: Seat::ALL.map(|seat| board.seating.side(table, seat)).into(),
        path: path(&Vec::from_iter((0..moments.len()).map(|step| dot(step, Seat::A)))),
        cursor: dot(board.step, seat),
        mistakes: mistakes.iter().take(MOST_MARKS).map(|(step, it)| dot(*step, it.seat)).collect(),
        sunsets: luck(Cause::Sunset),
        draws: luck(Cause::Draw),
        rounds: board.round_starts().map(|step| dot(step, Seat::A)).collect(),
        step: board.step,
        steps: moments.len(),
        title: moment::title(board),
        chance: moment::chance(board),
        accounts: moment::accounts(board).into(),
        owner: board.seating.side(table, seat),
        totals: chips::totals(market),
        totals_label: tr!("{}'s market: {}", names[seat], resources(market)),
        site: moment::site(board),
        hand: hand.iter().map(|card| piece::token(card, false)).collect(),
        may_try_again: matches!(moment.cause, Cause::Decision(_)),
        next_rival: board.game.seating_again(seat)[seat.other()]
            .computer
            .map(|level| tr!("Computer: {}", start::level(level)))
            .unwrap_or_default(),
    }
}

fn is_lucky(moment: &Moment) -> bool {
    !matches!(moment.cause, Cause::Decision(_)) && moment.swing.abs() >= LUCKY
}

fn mistake(moment: &Moment) -> Option<&coach::Judged> {
    match &moment.cause {
        Cause::Decision(judged) if judged.mistake => Some(judged),
        _ => None,
    }
}

impl App {
    pub(crate) fn open_analysis(&mut self, id: Option<GameId>, analysed: Analysed) {
        self.stop_analysing();
        if let Screen::Analysis(board) = &mut self.screen {
            // It is the same game, in another language.
            return board.analysis = analysed.analysis;
        }
        let Some(mut board) = State::new(id, analysed) else {
            return self.refuse(Toast::NothingHere);
        };
        if let Screen::Game(game) = std::mem::replace(&mut self.screen, Screen::Start) {
            board.behind = Some(game);
        }
        self.show(Screen::Analysis(Box::new(board)));
    }

    /// Goes back to the results, if that is where it was opened from, and says whether it was.
    pub(crate) fn return_to_results(&mut self) -> bool {
        let Screen::Analysis(board) = &mut self.screen else { return false };
        board.behind.take().map(|game| self.show(Screen::Game(game))).is_some()
    }

    pub(crate) fn analysis(&self) -> Option<&State> {
        if let Screen::Analysis(board) = &self.screen { Some(board) } else { None }
    }
}

impl State {
    /// It opens at the loser's costliest mistake. `None` for a game in which nothing happened.
    fn new(id: Option<GameId>, Analysed { game, frames, analysis }: Analysed) -> Option<Self> {
        let (entries, held) = frames.into_iter().map(|frame| (frame.entry, frame.held)).unzip();
        let loser = game.resigned.unwrap_or(if analysis.moments.last()?.chance >= 0.5 {
            Seat::B
        } else {
            Seat::A
        });
        let losses = analysis
            .moments
            .iter()
            .map(|moment| mistake(moment).filter(|it| it.seat == loser).map(|it| it.loss));
        let costliest = losses
            .enumerate()
            .filter_map(|(step, loss)| Some((step, loss?)))
            .max_by(|a, b| a.1.total_cmp(&b.1));
        let (seating, step) =
            (Seating::new(game.players.clone()), costliest.map_or(0, |(step, _)| step));
        Some(Self {
            seating,
            shows_table: false,
            behind: None,
            id,
            game,
            analysis,
            entries,
            held,
            step,
        })
    }

    pub(crate) fn entry(&self) -> &Entry {
        &self.entries[self.frame()]
    }

    pub(crate) fn log(&self) -> &[Entry] {
        &self.entries[..=self.frame()]
    }

    pub(crate) fn held(&self) -> &BySeat<Held> {
        &self.held[self.frame()]
    }

    fn frame(&self) -> usize {
        self.moment().entry as usize
    }

    fn moment(&self) -> &Moment {
        &self.analysis.moments[self.step]
    }

    /// Whose decision it is, or whom luck favoured.
    fn seat(&self) -> Seat {
        match self.moment() {
            Moment { cause: Cause::Decision(judged), .. } => judged.seat,
            moment if moment.swing >= 0.0 => Seat::A,
            _ => Seat::B,
        }
    }

    fn round_starts(&self) -> impl Iterator<Item = usize> + use<'_> {
        let moments = &self.analysis.moments;
        (0..moments.len())
            .filter(|&step| step == 0 || moments[step - 1].round != moments[step].round)
    }
}
