//! The tab's advice. It shows the best choice beside the player's own, and rates the choice on
//! show.

use omg_model::Action;
use omg_reasons::words;
use omg_strategy::Choice;
use omg_strategy::coach::{Candidate, Comparison, Rated, is_mistake};
use omg_words::{decimal, tr};

use super::advice_state::{Advice, Solved};
use super::asking::draft_of;
use super::state::{State as Tab, Task};
use super::{Effects, Open, Reply};
use crate::game::help::Help;
use crate::game::plan::PlanDraft;
use crate::parts::futures::{self, ChoiceHead};
use crate::parts::{Art, Remark, Tone};

pub(super) fn toggle(tab: &mut Tab, effects: &mut Effects) {
    if tab.advice.take().is_none() {
        let about = tab.occasion();
        let asking = effects.ask(async move |session| session.advise(about).await, Reply::Advice);
        tab.advice = Some(Advice::new(None, None, Some(asking)));
    }
}

/// Puts the best choice into the tab, where the player can confirm it or go back to their own.
pub(super) fn lay_out_best(tab: &mut Tab, effects: &mut Effects) -> Option<super::Action> {
    let Choice { build, action } = tab.advice.as_ref()?.best()?.choice.clone();
    tab.advice = None;
    tab.selected = None;
    tab.placing = None;
    match action {
        Action::Finalise(plan) => {
            let planning = tab.planning_mut()?;
            planning.set_aside.get_or_insert_with(|| planning.plan_draft.clone());
            tab.foresee(effects, PlanDraft::complete(plan, build));
        }
        Action::Produce(production) => {
            // Mark the cards that the advice saves as kept, so that no later change spends them.
            let spent_so_far = tab.draft()?.production.cards;
            if let Task::Produce { orders, .. } = &mut tab.task {
                orders.keep = (orders.keep | spent_so_far) - production.cards;
            }
            tab.consult(effects, draft_of(production));
        }
        _ => {}
    }
    None
}

/// Puts the player's own plan back in place of an advised one.
pub(super) fn withdraw(tab: &mut Tab, effects: &mut Effects) {
    if let Some(own) = tab.planning_mut().and_then(|planning| planning.set_aside.take()) {
        tab.selected = None;
        tab.placing = None;
        tab.foresee(effects, own);
    }
}

/// The view of the advice. `None` unless the advice is open.
pub(crate) fn view(open: &Open) -> Option<futures::View> {
    let advice = open.tab.advice.as_ref().filter(|_| open.shows_advice())?;
    let notice = |sentence| futures::View { shown: true, sentence, ..futures::View::default() };
    let rated = open.tab.rating_on_show();
    let best = match &advice.best {
        Some(Err(error)) => return Some(notice(error.to_string())),
        Some(Ok(best)) if rated.is_some() || open.tab.choice().is_none() => best,
        _ => return Some(notice(tr!("Trying out plans…"))),
    };
    let best_head = ChoiceHead::new(tr!("The best"), &best.outline);
    let (title, own, best) = match (rated, &advice.solved) {
        (None, _) => (tr!("Place your worker to compare your plan."), None, best_head),
        (Some(own), solved) if own.gap() > best.gap => {
            let title = match solved {
                Some(_) => tr!("Solved, {} VP behind the best", decimal(own.gap())),
                None => tr!("Yours is {} VP behind the best", decimal(own.gap())),
            };
            (title, Some((ChoiceHead::new(tr!("Yours"), &own.outline), own.gap())), best_head)
        }
        (Some(own), None) => {
            (tr!("Yours is as good as the best"), None, ChoiceHead::new(tr!("Yours"), &own.outline))
        }
        (Some(own), Some(Solved { trap, was_played })) => {
            let name = if *was_played { tr!("In the game") } else { tr!("The obvious plan") };
            let title = tr!("Solved: {} VP better", decimal(trap.gap));
            let own = ChoiceHead::new(tr!("Yours (the best)"), &own.outline);
            (title, Some((ChoiceHead::new(name, &trap.outline), trap.gap)), own)
        }
    };
    let is_current = advice.compared == open.tab.comparison(open.help);
    Some(futures::view(title, own, best, advice.futures.as_ref().filter(|_| is_current)))
}

impl Open<'_> {
    pub(super) fn shows_advice(&self) -> bool {
        self.help.advice && self.tab.shows_advice()
    }

    /// The VP by which the choice on show is behind the best, once the coach has rated it.
    pub(super) fn gap(&self) -> Option<f32> {
        self.tab
            .rating_on_show()
            .filter(|_| self.help.advice && self.lesson.is_none())
            .map(Rated::gap)
    }

    pub(super) fn rating(&self) -> Option<Remark> {
        let gap = self.gap()?;
        let tone = match gap {
            0.0 => Tone::Good,
            _ if is_mistake(gap, self.view.table.rules()) => Tone::Warn,
            _ => Tone::Plain,
        };
        Some(Remark::new(Art::GlyphsBulb, tone, words::gap(gap)))
    }
}

/// A gap in VP, in its shortest form: a tick for the best choice, or else a negative number.
pub(super) fn badge(gap: f32) -> String {
    if gap == 0.0 { "✓".into() } else { format!("−{}", decimal(gap)) }
}

impl Tab {
    /// Opens the advice for an exercise, whose `best` choice is already known.
    pub(crate) fn show_answer(&mut self, best: Candidate, solved: Option<Solved>) {
        self.advice = Some(Advice::new(Some(best), solved, None));
    }

    fn rating_on_show(&self) -> Option<&Rated> {
        let choice = self.choice()?;
        self.rated.as_ref().filter(|(rated, _)| *rated == choice).map(|(_, it)| it)
    }

    /// The choices that the open advice compares. `None` until the best choice is known and the
    /// plan on show has been rated.
    fn comparison(&self, help: Help) -> Option<Comparison> {
        let advice = self.advice.as_ref()?;
        let best = advice.best()?;
        let (best, own) = match self.choice() {
            None => (best.choice.clone(), None),
            Some(own) if self.rating_on_show()?.gap() > best.gap => {
                (best.choice.clone(), Some(own))
            }
            Some(own) => (own, advice.solved.as_ref().map(|it| it.trap.choice.clone())),
        };
        Some(Comparison { best, own, with_odds: help.odds })
    }

    /// While the advice is open, asks for new futures whenever the plan on show has changed.
    pub(super) fn follow_with_advice(&mut self, help: Help, effects: &mut Effects) {
        let (about, Some(comparison)) = (self.occasion(), self.comparison(help)) else { return };
        let Some(advice) = &mut self.advice else { return };
        if advice.compared.as_ref() != Some(&comparison) {
            advice.compared = Some(comparison.clone());
            advice.futures = None;
            advice.asking = Some(effects.ask(
                async move |session| session.futures(about, comparison).await,
                |futures| Reply::Futures(futures.unwrap_or_default()),
            ));
        }
    }

    /// Asks the coach to rate the current choice, unless that rating has already been requested.
    pub(super) fn rate(&mut self, effects: &mut Effects) {
        let coming = self.planning().and_then(|planning| planning.coming.as_ref());
        let Some(choice) = coming.map_or_else(|| self.choice(), PlanDraft::choice) else { return };
        if self.rating.as_ref().is_none_or(|(asked, _)| *asked != choice) {
            let about = self.occasion();
            let earlier = self.rated.as_ref().map(|(_, it)| it.clone());
            let sent = choice.clone();
            let asked = choice.clone();
            let asking = effects.ask(
                async move |session| session.rate(about, sent, earlier).await,
                |rated| Reply::Rated(rated.ok().map(|rated| Box::new((asked, rated)))),
            );
            self.rating = Some((choice, asking));
        }
    }
}
