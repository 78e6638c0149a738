//! The best few choices, and how the player's own compares.

use omg_model::Action;
use omg_reasons::Line;
use omg_reasons::words as coach;
use omg_session_actor::{Error, Occasion, SessionActor};
use omg_strategy::Choice;
use omg_strategy::coach::{Candidate, is_mistake};
use omg_words::{decimal, tr};

use super::asking::draft_of;
use super::state::{State as Tab, Task};
use super::{Effects, Open, Reply, Sheet};
use crate::effect::Pending;
use crate::game::plan::Intention;
use crate::parts::Art;
use crate::parts::{Item, Remark, Tone, art};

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
    plans: Option<Result<Vec<Candidate>, Error>>,
    /// Where the first usually leads. It takes longer, so the plans do not wait for it.
    pub(super) line: Line,
    asking: Pending,
}

impl State {
    pub(super) fn take_in(
        &mut self,
        plans: Result<Vec<Candidate>, Error>,
        about: Occasion,
        effects: &mut Effects,
    ) {
        if let Ok([best, next, ..]) = plans.as_deref() {
            let both = [best.choice.clone(), next.choice.clone()];
            let ask = async move |session: SessionActor| session.line(about, both).await;
            self.asking = effects.ask(ask, |line| Reply::Line(line.unwrap_or_default()));
        }
        self.plans = Some(plans);
    }
}

pub(super) fn ask(tab: &mut Tab, effects: &mut Effects) {
    let about = tab.occasion();
    let asking = effects.ask(async move |session| session.advise(about).await, Reply::Advice);
    tab.open(Sheet::Advice(State { plans: None, line: Line::default(), asking }));
}

/// Lays the choice out on the table, where the player can confirm it or go back to their own.
pub(super) fn update(
    tab: &mut Tab,
    effects: &mut Effects,
    Message::Show { rank }: Message,
) -> Option<super::Action> {
    let Sheet::Advice(advice) = tab.sheet()? else { return None };
    let candidates = advice.plans.as_ref()?.as_ref().ok()?;
    let Choice { commit, action } = candidates.get(rank)?.choice.clone();
    tab.sheets.pop();
    (tab.selected, tab.placing) = (None, None);
    match action {
        Action::Finalise(plan) => {
            let planning = tab.planning_mut()?;
            planning.set_aside.get_or_insert_with(|| planning.intention.clone());
            tab.foresee(effects, Intention::whole(plan, commit));
        }
        Action::Produce(production) => {
            // The cards that the advice saves are marked, so that no later change spends them.
            let spent_so_far = tab.draft()?.production.cards;
            if let Task::Produce { orders, .. } = &mut tab.task {
                orders.keep = (orders.keep | spent_so_far) - production.cards;
            }
            tab.consult(effects, draft_of(production));
        }
        Action::SwapHand(true) => return Some(super::confirm::ask_to_swap()),
        _ => {}
    }
    None
}

/// Puts the player's own plan back in place of an advised one.
pub(super) fn withdraw(tab: &mut Tab, effects: &mut Effects) {
    if let Some(own) = tab.planning_mut().and_then(|planning| planning.set_aside.take()) {
        (tab.selected, tab.placing) = (None, None);
        tab.foresee(effects, own);
    }
}

pub(crate) fn view(open: &Open) -> View {
    let Some(Sheet::Advice(advice)) = open.tab.sheet() else {
        return View::default();
    };
    let candidates = match &advice.plans {
        None => return View { text: tr!("Trying out plans…"), plans: Vec::new() },
        Some(Err(error)) => return View { text: error.to_string(), plans: Vec::new() },
        Some(Ok(candidates)) => candidates,
    };
    let plans = candidates.iter().enumerate().map(|(rank, candidate)| Item {
        art: (candidate.choice.plan().and_then(|plan| plan.worker))
            .map_or(Art::GlyphsBulb, |worker| art::staff(worker.mode.into())),
        title: format!("{}. {}", rank + 1, coach::outline(&candidate.outline)),
        text: standing(rank, candidate, &advice.line),
        tone: if rank == 0 { Tone::Warn } else { Tone::Plain },
    });
    let text = tr!("Each is rated by the final score that it leads to.");
    View { text, plans: plans.collect() }
}

fn standing(rank: usize, &Candidate { gap, ref reasons, .. }: &Candidate, line: &Line) -> String {
    let behind = || tr!("{} VP behind the best.", decimal(gap));
    let sentences = match (rank, gap) {
        (0, 0.0) => [tr!("The best."), coach::line(line, &tr!("No. 2"))],
        (0, _) => [behind(), coach::line(line, &tr!("No. 2"))],
        (_, 0.0) => [tr!("As good as the best."), String::new()],
        _ => [behind(), tr!("Why No. 1 is better: {}", coach::reasons(reasons))],
    };
    sentences.join(" ").trim_end().into()
}

impl Open<'_> {
    /// The VP by which what is on the table is behind the best, once it has been rated.
    pub(super) fn gap(&self) -> Option<f32> {
        let choice = self.tab.choice().filter(|_| self.help.advice && self.lesson.is_none())?;
        self.tab.rated.as_ref().filter(|(rated, _)| *rated == choice).map(|(_, it)| it.gap())
    }

    pub(super) fn rating(&self) -> Option<Remark> {
        let gap = self.gap()?;
        let behind = tr!("{} VP behind the best.", decimal(gap));
        let (tone, text) = match gap {
            0.0 => (Tone::Good, tr!("As good as the best.")),
            _ if is_mistake(gap, self.view.table.rules()) => (Tone::Warn, behind),
            _ => (Tone::Plain, behind),
        };
        Some(Remark::new(Art::GlyphsBulb, tone, text))
    }
}

/// That rating, as short as can be.
pub(super) fn badge(gap: f32) -> String {
    if gap == 0.0 { "✓".into() } else { format!("−{}", decimal(gap)) }
}

impl Tab {
    pub(super) fn advice_mut(&mut self) -> Option<&mut State> {
        if let Sheet::Advice(advice) = self.sheets.last_mut()? { Some(advice) } else { None }
    }

    /// Asks for that rating, unless it has been asked for.
    pub(super) fn rate(&mut self, effects: &mut Effects) {
        let coming = self.planning().and_then(|planning| planning.coming.as_ref());
        let Some(choice) = coming.map_or_else(|| self.choice(), Intention::choice) else { return };
        if self.rating.as_ref().is_none_or(|(asked, _)| *asked != choice) {
            let (about, earlier) = (self.occasion(), self.rated.as_ref().map(|&(_, it)| it));
            let (sent, asked) = (choice.clone(), choice.clone());
            let asking = effects.ask(
                async move |session| session.rate(about, sent, earlier).await,
                |rated| Reply::Rated(rated.ok().map(|rated| (asked, rated))),
            );
            self.rating = Some((choice, asking));
        }
    }
}
