//! The three best plans, and how the player's own compares.

use omg_session_actor::Error;
use omg_strategy::coach::Advice;
use omg_words::{coach, decimal, tr};

use super::state::{Planning, State as Tab};
use super::{Drawer, Effects, Open, Reply, Sheet};
use crate::effect::Pending;
use crate::game::plan::{Intention, Selection};
use crate::parts::{Item, Remark, Tone, art};

/// A smaller gap, in VP, would be shown as 0.0.
const TRIFLE: f32 = 0.05;

shared_with_slint! {
    advice;

    #[derive(Debug)]
    pub enum Message {
        Show { rank: usize },
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub text: String,
        pub plans: Vec<Item>,
    }
}

pub(crate) struct State {
    /// `None` while they are being worked out.
    pub(super) plans: Option<Result<Vec<Advice>, Error>>,
    _asking: Pending,
}

pub(super) fn ask(tab: &mut Tab, effects: &mut Effects) {
    let decision = tab.decision;
    let _asking = effects.ask(async move |session| session.advise(decision).await, Reply::Advice);
    tab.open(Sheet::Advice(State { plans: None, _asking }));
}

/// Lays the plan out on the table, where the player can finalise it or go back to their own.
pub(super) fn update(
    tab: &mut Tab,
    effects: &mut Effects,
    Message::Show { rank }: Message,
) -> Option<()> {
    let Sheet::Advice(advice) = tab.sheet()? else { return None };
    let Advice { commit, plan, .. } = advice.plans.as_ref()?.as_ref().ok()?.get(rank)?.clone();
    let planning = tab.planning_mut()?;
    let own = planning.set_aside.take().unwrap_or_else(|| planning.intention.clone());
    let advised = Intention { forfeits: plan.worker.is_none(), plan, build: commit };
    planning.set_aside = Some(own);
    tab.select(Selection::Nothing);
    tab.drawer = Drawer::Own;
    tab.foresee(effects, advised);
    tab.sheets.pop().map(drop)
}

/// Puts the player's own plan back in place of an advised one.
pub(super) fn withdraw(tab: &mut Tab, effects: &mut Effects) {
    if let Some(own) = tab.planning_mut().and_then(|planning| planning.set_aside.take()) {
        tab.select(Selection::Nothing);
        tab.foresee(effects, own);
    }
}

pub(crate) fn view(open: Option<&Open>) -> View {
    let Some(Sheet::Advice(advice)) = open.and_then(|open| open.tab.sheet()) else {
        return View::default();
    };
    let advised = match &advice.plans {
        None => return View { text: tr!("Trying out plans…"), plans: Vec::new() },
        Some(Err(error)) => return View { text: error.to_string(), plans: Vec::new() },
        Some(Ok(advised)) => advised,
    };
    let plans = advised.iter().enumerate().map(|(rank, advice)| Item {
        art: advice
            .plan
            .worker
            .map_or("glyphs/bulb".into(), |worker| art::staff(worker.mode.into())),
        title: format!("{}. {}", rank + 1, coach::outline(&advice.outline)),
        text: [
            standing(rank, advice.gap),
            edge(rank, advised.len(), &coach::reasons(&advice.reasons)),
        ]
        .join(" "),
        tone: if rank == 0 { Tone::Warn } else { Tone::Plain },
    });
    let text = tr!("Each is rated by the final score that it leads to.");
    View { text, plans: plans.collect() }
}

fn standing(rank: usize, gap: f32) -> String {
    match rank {
        0 => tr!("The best."),
        _ if gap < TRIFLE => tr!("As good as the best."),
        _ => tr!("{} VP behind the best.", decimal(gap)),
    }
}

fn edge(rank: usize, plans: usize, reason: &str) -> String {
    match rank + 2 {
        next if next <= plans => tr!("Against plan {}: {}", next, reason),
        _ => tr!("Against the next best: {}", reason),
    }
}

impl Open<'_> {
    /// The VP by which the plan on the table is behind the best, once it has a job for the worker.
    pub(super) fn gap(&self) -> Option<f32> {
        let planning = self.tab.planning().filter(|_| self.help.advice && self.step.is_none())?;
        planning
            .rated
            .as_ref()
            .filter(|(plan, _)| *plan == planning.intention)
            .map(|(_, rated)| rated.gap())
    }
}

pub(super) fn rating(gap: f32) -> Remark {
    let (tone, text) = match gap {
        ..TRIFLE => (Tone::Good, tr!("As good as the best plan.")),
        _ => (
            if gap < 0.5 { Tone::Plain } else { Tone::Warn },
            tr!("{} VP behind the best plan.", decimal(gap)),
        ),
    };
    Remark::new("glyphs/bulb", tone, text)
}

/// That rating, as short as can be.
pub(super) fn badge(gap: f32) -> String {
    if gap < TRIFLE { "✓".into() } else { format!("−{}", decimal(gap)) }
}

impl Tab {
    /// Asks for that rating, unless it has been asked for.
    pub(super) fn rate(&mut self, effects: &mut Effects) {
        let decision = self.decision;
        let Some(Planning { intention, coming, rating, rated, .. }) = self.planning_mut() else {
            return;
        };
        let intention = coming.as_ref().unwrap_or(intention);
        if intention.has_job() && rating.as_ref().is_none_or(|(asked, _)| asked != intention) {
            let earlier = rated.as_ref().map(|&(_, rated)| rated);
            let (asked, Intention { plan, build, .. }) = (intention.clone(), intention.clone());
            let asking = effects.ask(
                async move |session| session.rate(decision, plan, build, earlier).await,
                |rated| Reply::Rated(rated.ok().map(|rated| (asked, rated))),
            );
            *rating = Some((intention.clone(), asking));
        }
    }
}
