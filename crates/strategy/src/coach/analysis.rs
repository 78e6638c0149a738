//! The analysis of a whole game: how each decision compares with the best choice, and how the
//! chance of winning changed.

mod account;
mod grading;
mod history;
mod story;

use std::sync::Arc;

use omg_model::{Command, Seat, Setup};
use omg_reasons::{Change, Futures, Outline, PlanOutline, Skill, StrokeOfLuck};
use omg_turn::Game;
use serde::Serialize;

pub use self::grading::{Grades, grades, judge};
use self::history::History;
use super::{Candidate, Comparison, is_familiar, is_mistake};
use crate::Cancel;

#[derive(Clone, Debug, Default)]
pub struct Analysis {
    /// The game's draws, decisions and sunsets. Empty if the evaluator cannot judge the card set.
    pub moments: Vec<Moment>,
    /// The first seat's chance of winning after each round.
    pub win_chance: Vec<f64>,
    /// One change of the lead for each moment, and a last one for whatever the moments leave
    /// unexplained. The changes add up to `margin`.
    pub steps: Vec<LeadChange>,
    /// The first seat's final VP minus the second seat's.
    pub margin: i32,
    /// The income of each plan, in the order in which the plans were made.
    pub incomes: Vec<PlanIncome>,
    /// Whether the decisions stop before the game's end, for example because a player resigned.
    pub is_cut_short: bool,
}

/// Something that moved the chance of winning.
#[derive(Clone, Debug)]
pub struct Moment {
    pub round: u16,
    pub cause: Cause,
    /// The number of the log entry that shows the table at this moment.
    pub entry: u32,
    /// The VP that this moment added to the first seat's lead. `chance` is the first seat's chance
    /// of winning afterwards.
    pub swing: f32,
    pub chance: f32,
    /// How much this moment changed the first seat's chance of winning.
    pub shift: f32,
    /// Each player's luck in a draw or a sunset, the larger effect first.
    pub strokes_of_luck: Vec<StrokeOfLuck>,
}

#[derive(Clone, Debug)]
pub enum Cause {
    /// The cards dealt, the sunrise and any new assistant.
    Draw,
    Decision(Box<Judged>),
    Sunset,
}

/// One decision, compared with the best choice given what the player could know.
#[derive(Clone, Debug)]
pub struct Judged {
    pub round: u16,
    pub seat: Seat,
    pub kind: Kind,
    /// What the player chose. Its `gap` is the decision's loss.
    pub chosen: Candidate,
    /// For a mistake, the correction that gains the most VP. `skill` is the skill that it takes.
    pub change: Option<Change>,
    pub skill: Option<Skill>,
    /// The choices that the coach would have advised.
    pub candidates: Vec<Candidate>,
    /// The game just before this decision. `place` is the number of earlier decisions.
    pub game: Arc<Game>,
    pub place: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Plan,
    Swap,
    Production,
    /// A production by hand whose purchase differs from the best production's purchase.
    Purchase,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct LeadChange {
    pub round: u16,
    pub kind: LeadChangeKind,
    pub seat: Option<Seat>,
    /// The VP added to the first seat's lead.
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

/// The coins that a plan was expected to produce, and the coins that it did produce. These figures
/// do not use the evaluator, so they are exact for any card set.
#[derive(Clone, Debug, PartialEq)]
pub struct PlanIncome {
    pub round: u16,
    pub seat: Seat,
    pub plan: PlanOutline,
    pub expected: f64,
    /// The most coins that the sunset allowed, and the coins that the player actually produced.
    /// `None` if the game stopped before the production.
    pub produced: Option<[u32; 2]>,
}

/// Analyses a game, and calls `progress` with each round's number on reaching that round. Returns
/// `None` if the analysis is cancelled or the decisions are not legal.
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
    /// The judged decisions, in the order in which they were made.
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
        // Fold from 0, because `sum` gives -0 for an empty list.
        self.mistakes(seat).fold(0.0, |lost, mistake| lost + f64::from(mistake.loss()))
    }

    /// A player's luck in coins: what the sunsets allowed, minus what the plans were expected to
    /// produce. Coins that the player passed up when producing by hand do not count as bad luck.
    pub fn luck(&self, seat: Seat) -> f64 {
        let own = self.incomes.iter().filter(|income| income.seat == seat);
        own.filter_map(|it| Some(f64::from(it.produced?[0]) - it.expected)).fold(0.0, |a, b| a + b)
    }
}

impl Moment {
    pub fn chance_of(&self, seat: Seat) -> f32 {
        if seat == Seat::A { self.chance } else { 1.0 - self.chance }
    }

    /// Whether this is a draw or a sunset that moved the lead by at least `vp`, or that moved the
    /// chance of winning enough to turn the game.
    pub fn is_lucky(&self, vp: f32) -> bool {
        self.decision().is_none() && (self.swing.abs() >= vp || self.shift.abs() >= story::TURN)
    }

    pub fn decision(&self) -> Option<&Judged> {
        if let Cause::Decision(judged) = &self.cause { Some(judged) } else { None }
    }
}

impl Judged {
    /// The VP of expected lead that this decision gave up.
    pub fn loss(&self) -> f32 {
        self.chosen.gap
    }

    pub fn is_mistake(&self) -> bool {
        is_mistake(self.loss(), self.game.table().rules())
    }

    /// Whether another choice, which is `gap` VP behind the best, is good enough to count as
    /// correcting this decision.
    pub fn is_put_right(&self, gap: f32) -> bool {
        !is_mistake(gap, self.game.table().rules()) && gap <= self.loss() / 2.0
    }

    /// The player's choice paired with the best choice.
    pub fn comparison(&self) -> Comparison {
        let best = self.best().choice.clone();
        let own = Some(self.chosen.choice.clone());
        Comparison { best, own, with_odds: true }
    }

    /// Where the player's choice and the best choice usually lead. This plays out many games.
    pub fn futures(&self, cancel: &Cancel) -> Option<Futures> {
        super::futures(&self.game.view(self.seat), &self.comparison(), cancel)
    }

    /// Whether this is a plan with the same workplace, moves and purchase as the best plan, and
    /// whose main fault is that it does not keep some cards.
    pub fn lacks_only_a_keep(&self) -> bool {
        let (Outline::Plan(own), Outline::Plan(best)) =
            (&self.chosen.outline, &self.best().outline)
        else {
            return false;
        };
        let gist = |it: &PlanOutline| (it.worker, it.moves.clone(), it.purchase);
        gist(own) == gist(best) && matches!(self.change, Some(Change::KeepCards(_)))
    }

    pub fn best(&self) -> &Candidate {
        self.better().unwrap_or(&self.chosen)
    }

    /// The best choice, or `None` if no choice was better than the player's.
    pub fn better(&self) -> Option<&Candidate> {
        self.candidates.first().filter(|_| self.loss() > 0.0)
    }
}
