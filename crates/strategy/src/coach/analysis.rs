//! A whole game: every decision against the best, and the chance of winning as it went.

mod account;
mod grading;
mod history;
mod story;

use std::sync::Arc;

use omg_model::{Command, Seat, Setup};
use omg_reasons::{Change, Futures, Outline, PlanOutline, Skill, StrokeOfLuck};
use omg_turn::Game;
use serde::Serialize;

pub use self::grading::judge;
use self::history::History;
use super::{Candidate, Comparison, is_familiar, is_mistake};
use crate::Cancel;

#[derive(Clone, Debug, Default)]
pub struct Analysis {
    /// There are none with cards that the evaluator cannot judge.
    pub moments: Vec<Moment>,
    /// The first seat's, after each round.
    pub win_chance: Vec<f64>,
    /// The moments and what they leave unexplained. They add up to the `margin`.
    pub steps: Vec<LeadChange>,
    /// The first seat's final VP less the second's.
    pub margin: i32,
    /// One for each plan, in the order made.
    pub incomes: Vec<PlanIncome>,
    /// The decisions stop before the game's end, as when somebody resigned.
    pub is_cut_short: bool,
}

/// Something that moved the chance of winning.
#[derive(Clone, Debug)]
pub struct Moment {
    pub round: u16,
    pub cause: Cause,
    /// The number of the log's entry that shows its table.
    pub entry: u32,
    /// The VP of lead that it gave the first seat, and their chance of winning after it.
    pub swing: f32,
    pub chance: f32,
    /// How far that chance moved.
    pub shift: f32,
    /// Those of a draw or a sunset, the larger first.
    pub strokes_of_luck: Vec<StrokeOfLuck>,
}

#[derive(Clone, Debug)]
pub enum Cause {
    /// The cards dealt, the sunrise and any new assistant.
    Draw,
    Decision(Box<Judged>),
    Sunset,
}

/// One decision, against the best that its player could have known of.
#[derive(Clone, Debug)]
pub struct Judged {
    pub round: u16,
    pub seat: Seat,
    pub kind: Kind,
    /// Its gap is the loss.
    pub chosen: Candidate,
    /// Of a mistake, the weightiest change that puts it right, and the skill that this takes.
    pub change: Option<Change>,
    pub skill: Option<Skill>,
    /// What advice would have offered.
    pub candidates: Vec<Candidate>,
    /// The game as it waited for it, and how many decisions had come before.
    pub game: Arc<Game>,
    pub place: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Plan,
    Swap,
    Production,
    /// A production by hand whose purchase is not the best one's.
    Purchase,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct LeadChange {
    pub round: u16,
    pub kind: LeadChangeKind,
    pub seat: Option<Seat>,
    /// What it did to the first seat's lead.
    pub vp: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum LeadChangeKind {
    Draw,
    Sunset,
    Swap,
    Plan,
    Production,
    Other,
}

/// A plan in coins, which are exact with any cards.
#[derive(Clone, Debug, PartialEq)]
pub struct PlanIncome {
    pub round: u16,
    pub seat: Seat,
    pub plan: PlanOutline,
    pub expected: f64,
    /// The most that its sunset allowed, and what was made of that. `None` if the game stopped first.
    pub produced: Option<[u32; 2]>,
}

/// `progress` is told of each round as it is reached. `None` if it is cancelled, or the decisions
/// are not legal.
pub fn analyse(
    setup: &Setup,
    decisions: &[Command],
    cancel: &Cancel,
    progress: impl Fn(u16),
) -> Option<Analysis> {
    let History { rounds, incomes, end } = History::of(setup, decisions)?;
    let [own, other] = Seat::ALL.map(|seat| omg_scorer::score(end.table().site(seat)).total());
    let margin = own as i32 - other as i32;
    let is_cut_short = end.prompt().is_some();
    let mut account = account::Account::default();
    for round in rounds.iter().filter(|_| is_familiar(&setup.cards)) {
        progress(round.number);
        account.enter(round, cancel)?;
    }
    Some(Analysis { margin, incomes, is_cut_short, ..account.close(&end, margin) })
}

impl Analysis {
    /// In the order made.
    pub fn decisions(&self) -> impl Iterator<Item = &Judged> {
        self.moments.iter().filter_map(Moment::decision)
    }

    pub fn mistakes(&self, seat: Seat) -> impl Iterator<Item = &Judged> {
        self.decisions().filter(move |it| it.is_mistake() && it.seat == seat)
    }

    pub fn plan(&self, round: u16, seat: Seat) -> Option<&Judged> {
        self.decisions().find(|it| (it.round, it.seat, it.kind) == (round, seat, Kind::Plan))
    }

    /// The VP that a player's mistakes cost them.
    pub fn lost(&self, seat: Seat) -> f64 {
        // A sum of nothing would be -0.
        self.mistakes(seat).fold(0.0, |lost, mistake| lost + f64::from(mistake.loss()))
    }

    /// The coins that the sunsets allowed, less those expected. Coins passed up by hand are no bad luck.
    pub fn luck(&self, seat: Seat) -> f64 {
        let own = self.incomes.iter().filter(|income| income.seat == seat);
        own.filter_map(|it| Some(f64::from(it.produced?[0]) - it.expected)).fold(0.0, |a, b| a + b)
    }
}

impl Moment {
    pub fn chance_of(&self, seat: Seat) -> f32 {
        if seat == Seat::A { self.chance } else { 1.0 - self.chance }
    }

    /// A draw or a sunset that was worth so many VP, or that turned a close game.
    pub fn is_lucky(&self, vp: f32) -> bool {
        self.decision().is_none() && (self.swing.abs() >= vp || self.shift.abs() >= story::TURN)
    }

    pub fn decision(&self) -> Option<&Judged> {
        if let Cause::Decision(judged) = &self.cause { Some(judged) } else { None }
    }
}

impl Judged {
    /// The VP of lead that it gave up on average.
    pub fn loss(&self) -> f32 {
        self.chosen.gap
    }

    pub fn is_mistake(&self) -> bool {
        is_mistake(self.loss(), self.game.table().rules())
    }

    /// Whether another choice, which is a `gap` behind the best, is near enough to it.
    pub fn is_put_right(&self, gap: f32) -> bool {
        !is_mistake(gap, self.game.table().rules()) && gap <= self.loss() / 2.0
    }

    /// It beside the best choice.
    pub fn comparison(&self) -> Comparison {
        let best = self.best().choice.clone();
        let own = Some(self.chosen.choice.clone());
        Comparison { best, own, with_odds: true }
    }

    /// Where those two usually lead. That takes about half a second.
    pub fn futures(&self, cancel: &Cancel) -> Option<Futures> {
        super::futures(&self.game.view(self.seat), &self.comparison(), cancel)
    }

    /// It is a plan with the best one's building and purchase, which would be right with its Keeps.
    pub fn lacks_only_a_keep(&self) -> bool {
        let (Outline::Plan(own), Outline::Plan(best)) =
            (&self.chosen.outline, &self.best().outline)
        else {
            return false;
        };
        let gist = |it: &PlanOutline| (it.worker.map(|(_, at)| at), it.moves.clone(), it.purchase);
        gist(own) == gist(best) && matches!(self.change, Some(Change::KeepCards(_)))
    }

    pub fn best(&self) -> &Candidate {
        self.better().unwrap_or(&self.chosen)
    }

    /// `None` if nothing was.
    pub fn better(&self) -> Option<&Candidate> {
        self.candidates.first().filter(|_| self.loss() > 0.0)
    }
}
