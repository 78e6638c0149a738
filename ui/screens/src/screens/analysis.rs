//! The analysis board: a finished game's chance of winning, and each moment that moved it.

mod moment;

use omg_model::{BySeat, Entry, Event, Seat, Spot};
use omg_session_actor::{Analysed, Finished, Held};
use omg_strategy::coach::{Analysis, Cause, Judged, Moment};
use omg_words::{coach, name, resources, tr};

use crate::game::opening::{Exit, Opening};
use crate::game::scene::Scene;
use crate::game::seating::Seating;
use crate::parts::chart::path;
use crate::parts::tiles::{self, Piece};
use crate::parts::{Chip, Dot, Item, Side, Tile, Token, chips};
use crate::screens::Action;
use crate::sheets::gallery::Collection;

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
    game: Finished,
    analysis: Analysis,
    entries: Vec<Entry>,
    held: Vec<BySeat<Held>>,
    step: usize,
}

pub(crate) fn view(board: Option<&State>) -> View {
    let Some(board) = board else { return View::default() };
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
        story: coach::story(&board.analysis.story(winner), names).join(" "),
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
        hand: hand.iter().map(|card| tiles::token(card, false)).collect(),
        may_try_again: matches!(moment.cause, Cause::Decision(_)),
        next_rival: board.game.seating_again(seat)[seat.other()]
            .computer
            .map(|level| tr!("Computer: {}", name::level(level)))
            .unwrap_or_default(),
    }
}

fn is_lucky(moment: &Moment) -> bool {
    !matches!(moment.cause, Cause::Decision(_)) && moment.swing.abs() >= LUCKY
}

fn mistake(moment: &Moment) -> Option<&Judged> {
    match &moment.cause {
        Cause::Decision(judged) if judged.mistake => Some(judged),
        _ => None,
    }
}

impl State {
    /// It opens at the loser's costliest mistake. `None` for a game in which nothing happened.
    pub(crate) fn new(Analysed { game, frames, analysis }: Analysed) -> Option<Self> {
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
        Some(Self { seating, shows_table: false, game, analysis, entries, held, step })
    }

    pub(crate) fn update(&mut self, message: Message) -> Option<Action> {
        let (moments, step, seat) = (&self.analysis.moments, self.step, self.seat());
        let is_mistake = |step: &usize| moments.get(*step).and_then(mistake).is_some();
        let is_lucky = |step: &usize| moments.get(*step).is_some_and(is_lucky);
        match message {
            Message::Seek { step } => self.step = step.min(moments.len() - 1),
            Message::Point { step } => {
                let near = [step, step.saturating_sub(1), step + 1]
                    .into_iter()
                    .find(|step| is_mistake(step) || is_lucky(step));
                self.step = near.unwrap_or(step).min(moments.len() - 1);
            }
            Message::TurnRound { forward } => {
                let mut starts = Vec::from_iter(self.round_starts()).into_iter();
                let start = if forward {
                    starts.find(|&start| start > step)
                } else {
                    starts.rfind(|&start| start < step)
                };
                self.step = start.unwrap_or(if forward { moments.len() - 1 } else { 0 });
            }
            Message::NextMistake => {
                let is_persons = |step: &usize| {
                    mistake(&moments[*step]).is_some_and(|it| self.seating.is_person(it.seat))
                };
                let mut later = (step + 1..moments.len()).chain(0..=step);
                self.step = later
                    .clone()
                    .find(is_persons)
                    .or_else(|| later.find(is_mistake))
                    .unwrap_or(step);
            }
            Message::ToggleTable => self.shows_table ^= true,
            Message::TryAgain => {
                let Cause::Decision(judged) = &self.moment().cause else { return None };
                let game = self.game.again(judged.place, judged.seat);
                return Some(Action::Exit(Exit::ToGame(Opening::Practice(Box::new(game)))));
            }
            Message::Inspect { spot } => {
                let site = self.entry().table.site(seat).iter().map(|(_, it)| Piece::Building(*it));
                let mut pieces = site.chain(moment::builds(self).into_iter().map(Piece::Card));
                return pieces.nth(spot.index()).map(Action::inspect);
            }
            Message::OpenHand => {
                let hand = self.held()[seat].hand.iter().copied().map(Piece::Card);
                return Some(Action::gallery(Collection::Hand(seat), hand));
            }
        }
        None
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        let (table, log) = (&self.entry().table, self.log());
        Scene {
            seating: &self.seating,
            cards: &self.game.setup.cards,
            table,
            log,
            held: Some(self.held()),
        }
    }

    fn entry(&self) -> &Entry {
        &self.entries[self.frame()]
    }

    fn log(&self) -> &[Entry] {
        &self.entries[..=self.frame()]
    }

    fn held(&self) -> &BySeat<Held> {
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
