//! The three best plans, and how the player's own compares.

use omg_strategy::Advice;
use omg_strategy::coach::Counsel;
use omg_words::{Language, decimal, tr};

use super::state::{Intention, Planning, Selection, State};
use super::{Open, Reaction};
use crate::effect::Effects;
use crate::parts::{Item, Remark, Tone};
use crate::question::Question;
use crate::{App, Sheet, art};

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

pub(super) fn ask(tab: &mut State, effects: &mut Effects) -> Option<Reaction> {
    tab.planning_mut()?.advice = None;
    effects.ask(Question::Advise { decision: tab.decision, language: Language::spoken() });
    Some(Reaction::Open(Sheet::Advice))
}

/// Lays the plan out on the table, where the player can take it or go back to their own.
pub(super) fn update(
    tab: &mut State,
    effects: &mut Effects,
    Message::Show { rank }: Message,
) -> Option<Reaction> {
    let planning = tab.planning_mut()?;
    let Advice { commit, plan, .. } =
        planning.advice.as_ref()?.as_ref().ok()?.get(rank)?.advice.clone();
    let own = planning.set_aside.take().map_or_else(|| planning.intention.clone(), |(own, _)| own);
    let worker = plan.worker.map(|worker| Selection::Building(worker.spot));
    let advised = Intention { forfeits: plan.worker.is_none(), plan, build: commit };
    planning.set_aside = Some((own, advised.clone()));
    tab.selection = commit.map(Selection::Card).or(worker).unwrap_or(Selection::Nothing);
    tab.foresee(effects, advised);
    Some(Reaction::CloseSheet)
}

/// Ends the showing of an advised plan, by taking it or by going back.
pub(super) fn settle(tab: &mut State, effects: &mut Effects, is_taken: bool) -> Option<()> {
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

pub(crate) fn view(app: &App) -> View {
    let planning = app.game().and_then(|game| game.open_tab()?.planning());
    let (Some(Sheet::Advice), Some(planning)) = (app.sheets.last(), planning) else {
        return View::default();
    };
    let counsel = match &planning.advice {
        None => return View { text: tr!("Trying out plans…"), plans: Vec::new() },
        Some(Err(error)) => return View { text: error.to_string(), plans: Vec::new() },
        Some(Ok(counsel)) => counsel,
    };
    let plans = counsel.iter().enumerate().map(|(rank, Counsel { advice, gap })| Item {
        art: advice
            .plan
            .worker
            .map_or("glyphs/bulb".into(), |worker| art::staff(worker.mode.into())),
        title: format!("{}. {}", rank + 1, advice.title),
        text: [standing(rank, *gap), edge(rank, counsel.len(), &advice.reason)].join(" "),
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
        let (plan, build, gap) =
            planning.gap.as_ref().filter(|_| self.aids.advice && self.aids.step.is_none())?;
        let (tone, text) = match *gap {
            _ if (plan, *build) != (&planning.intention.plan, planning.intention.build) => {
                return None;
            }
            ..TRIFLE => (Tone::Good, tr!("As good as the best plan.")),
            gap => (
                if gap < 0.5 { Tone::Plain } else { Tone::Warn },
                tr!("{} VP behind the best plan.", decimal(gap)),
            ),
        };
        Some(Remark::new("glyphs/bulb", tone, text))
    }
}

impl State {
    /// Asks for that rating, unless it is known.
    pub(super) fn rate(&mut self, effects: &mut Effects) {
        let decision = self.decision;
        let Some(Planning { intention, rated, .. }) = self.planning_mut() else { return };
        let (plan, build) = (intention.plan.clone(), intention.build);
        if intention.has_job()
            && rated.replace((plan.clone(), build)) != Some((plan.clone(), build))
        {
            effects.ask(Question::Rate { decision, plan, build });
        }
    }
}
