//! The computer players.

mod expert;
pub(crate) mod greedy;
mod random;

use omg_model::{Action, Dice, Level, Prompt, Question, Stream, View};
use omg_turn::Game;

pub use self::expert::quick_choice;
use crate::Cancel;
use crate::choice::Choice;
use crate::coach::outline;
use crate::learned::evaluator::is_familiar;
use crate::rules_of_thumb::search::Search;
use crate::rules_of_thumb::{Judge, Shortlisted, Weights};

/// The most coins by which `easy` and `normal` misjudge a plan.
const EASY_BLUR: f32 = 150.0;
const NORMAL_BLUR: f32 = 4.0;

/// A computer player. It keeps nothing between decisions, so a saved game resumes alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Computer {
    pub level: Level,
    /// The most games that `hard` plays out for one decision. `expert` has the same limit when it
    /// falls back on that search, which it does for a card set that its network cannot judge.
    pub playouts: u32,
}

impl Computer {
    /// The number of play-outs that `hard` uses in a real game.
    pub const PLAYOUTS: u32 = 5000;

    pub const fn new(level: Level) -> Self {
        Self { level, playouts: Self::PLAYOUTS }
    }

    pub const fn with_playouts(self, playouts: u32) -> Self {
        Self { playouts, ..self }
    }

    /// The answer to the pending question. Returns `None` if the question is for the other player,
    /// or if the search is cancelled. `greedy`, `hard` and `expert` ignore `seed`.
    #[inline]
    pub fn decide(self, view: &View, seed: u64, cancel: &Cancel) -> Option<Action> {
        let prompt = view.table.prompt.filter(|prompt| prompt.seat == view.seat)?;
        if (self.level, prompt.question) == (Level::Random, Question::Plan) {
            return Some(random::plan(view, &mut dice(seed, prompt)));
        }
        self.ponder(view, prompt, seed, cancel)
    }

    /// Makes every decision except a random plan. `decide` makes that one itself, because a random
    /// plan takes less time than entering this function would.
    fn ponder(self, view: &View, prompt: Prompt, seed: u64, cancel: &Cancel) -> Option<Action> {
        let dice = || dice(seed, prompt);
        let judge = || Judge::new(view, &Weights::TUNED);
        let careless =
            |blur| first_of(view, misjudged(judge().shortlist(Question::Plan), blur, &mut dice()));
        let resolver = || Game::redeal(view, 0).suggest();
        match (self.level, prompt.question) {
            (_, Question::PayForMoves { .. } | Question::Discard { .. }) => resolver(),
            (_, Question::Produce) if view.table.rules().automatic => resolver(),
            (Level::Random, Question::SwapHand) => Some(Action::SwapHand(dice().below(2) == 0)),
            (Level::Random, Question::Produce) => random::production(view, &mut dice()),
            (Level::Greedy, Question::SwapHand) => Some(Action::SwapHand(false)),
            (Level::Greedy, Question::Plan) => Some(greedy::plan(view)),
            (Level::Greedy, Question::Produce) => resolver(),
            (Level::Easy, Question::Plan) => careless(EASY_BLUR),
            (Level::Normal, Question::Plan) => careless(NORMAL_BLUR),
            (Level::Expert, question) if is_familiar(view.cards) => {
                first_of(view, expert::choices(view, question, cancel)?)
            }
            (Level::Hard | Level::Expert, question) => self.search(view, question, cancel),
            (_, question) => judge().best_choice(question).map(Choice::first_step),
        }
    }

    fn search(self, view: &View, question: Question, cancel: &Cancel) -> Option<Action> {
        // The purchase matters most in a round, so it gets the full budget. The other questions
        // have few possible answers.
        let is_open = question == Question::Plan && view.own.slot.is_none();
        let playouts = if is_open { self.playouts } else { self.playouts / 4 };
        // Production by hand means more decisions and longer games, so each decision gets less
        // time.
        let playouts = if view.table.rules().automatic { playouts } else { playouts / 3 };
        let shortlist = Judge::new(view, &Weights::TUNED).shortlist(question);
        let ranked = Search::new(view, cancel).rank(shortlist, playouts)?;
        first_of(view, ranked)
    }
}

/// The first step of the best of some `ranked` choices.
fn first_of(view: &View, ranked: Vec<Choice>) -> Option<Action> {
    let wanted = if tracing::enabled!(tracing::Level::TRACE) { 3 } else { 0 };
    let plans = ranked.iter().take(wanted).filter_map(|it| Some((it.plan()?, it.build)));
    for ((plan, build), rank) in plans.zip(1..) {
        let outline = outline::plan(view, plan, build.or(view.own.slot));
        tracing::trace!(rank, plan = omg_reasons::words::plan(&outline), "leading choice");
    }
    ranked.into_iter().next().map(Choice::first_step)
}

/// Calls [`Computer::decide`] with the default number of play-outs.
pub fn decide(level: Level, view: &View, seed: u64, cancel: &Cancel) -> Option<Action> {
    Computer::new(level).decide(view, seed, cancel)
}

#[inline]
fn dice(seed: u64, prompt: Prompt) -> Dice {
    let salt = u64::from(prompt.decision).wrapping_mul(0x9FB2_1C65_1E98_DF25);
    Dice::new(seed ^ salt, Stream::Player(prompt.seat))
}

/// Sorts the plans, best first, after adding a random error of up to `blur` coins to each.
fn misjudged(shortlist: Vec<Shortlisted>, blur: f32, dice: &mut Dice) -> Vec<Choice> {
    let mut error = || blur * dice.below(100) as f32 / 100.0;
    let mut seen: Vec<_> =
        shortlist.into_iter().map(|rated| (rated.worth + error(), rated.choice)).collect();
    seen.sort_by(|a, b| a.0.total_cmp(&b.0));
    seen.into_iter().rev().map(|(_, choice)| choice).collect()
}
