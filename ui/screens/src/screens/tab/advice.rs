//! The three best plans, and how the player's own compares.

use omg_session_actor::Error;
use omg_strategy::coach::Advice;
use omg_words::{coach, decimal, tr};

use super::state::{Planning, State as Tab};
use super::{Effects, Open, Reply, Sheet};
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

/// Lays the plan out on the table, where the player can take it or go back to their own.
pub(super) fn update(
    tab: &mut Tab,
    effects: &mut Effects,
    Message::Show { rank }: Message,
) -> Option<()> {
    let Sheet::Advice(advice) = tab.sheet()? else { return None };
    let Advice { commit, plan, .. } = advice.plans.as_ref()?.as_ref().ok()?.get(rank)?.clone();
    let planning = tab.planning_mut()?;
    let own = planning.set_aside.take().map_or_else(|| planning.intention.clone(), |(own, _)| own);
    let worker = plan.worker.map(|worker| Selection::Building(worker.spot));
    let advised = Intention { forfeits: plan.worker.is_none(), plan, build: commit };
    planning.set_aside = Some((own, advised.clone()));
    tab.selection = commit.map(Selection::Card).or(worker).unwrap_or(Selection::Nothing);
    tab.foresee(effects, advised);
    tab.sheets.pop().map(drop)
}

/// Ends the showing of an advised plan, by taking it or by going back.
pub(super) fn settle(tab: &mut Tab, effects: &mut Effects, is_taken: bool) -> Option<()> {
    let planning = tab.planning_mut()?;
    let ((own, _), build) = (planning.set_aside.take()?, planning.intention.build);
    if is_taken {
        tab.ask_to_commit(effects, build?);
    } else {
        tab.selection = own.build.map_or(Selection::Nothing, Selection::Card);
        tab.foresee(effects, own);
    }
    Some(())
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
    /// How the plan on the table compares with the best, once it has a job for the worker.
    pub(super) fn rating(&self, planning: &Planning) -> Option<Remark> {
        let (rated, gap) =
            planning.gap.as_ref().filter(|_| self.help.advice && self.step.is_none())?;
        let (tone, text) = match *gap {
            _ if *rated != planning.intention => return None,
            ..TRIFLE => (Tone::Good, tr!("As good as the best plan.")),
            gap => (
                if gap < 0.5 { Tone::Plain } else { Tone::Warn },
                tr!("{} VP behind the best plan.", decimal(gap)),
            ),
        };
        Some(Remark::new("glyphs/bulb", tone, text))
    }
}

impl Tab {
    /// Asks for that rating, unless it has been asked for.
    pub(super) fn rate(&mut self, effects: &mut Effects) {
        let decision = self.decision;
        let Some(Planning { intention, coming, rating, .. }) = self.planning_mut() else { return };
        let intention = coming.as_ref().unwrap_or(intention);
        if intention.has_job() && rating.as_ref().is_none_or(|(asked, _)| asked != intention) {
            let (rated, Intention { plan, build, .. }) = (intention.clone(), intention.clone());
            let asking = effects.ask(
                async move |session| session.rate(decision, plan, build).await,
                |gap| Reply::Gap(gap.ok().map(|gap| (rated, gap))),
            );
            *rating = Some((intention.clone(), asking));
        }
    }
}
