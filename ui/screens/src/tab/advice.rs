//! The three best plans.

use omg_words::tr;

use super::Reaction;
use super::state::{Intention, Selection, State};
use crate::effect::Effects;
use crate::parts::{Item, Tone};
use crate::question::Question;
use crate::{App, Sheet, art};

shared_with_slint! {
    advice;

    #[derive(Debug)]
    pub enum Message {
        Take { rank: usize },
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub text: String,
        pub plans: Vec<Item>,
    }
}

pub(super) fn ask(tab: &mut State, effects: &mut Effects) -> Option<Reaction> {
    tab.planning_mut()?.advice = None;
    effects.ask(Question::Advise { decision: tab.decision });
    Some(Reaction::Open(Sheet::Advice))
}

pub(super) fn update(
    tab: &mut State,
    effects: &mut Effects,
    Message::Take { rank }: Message,
) -> Option<Reaction> {
    let advice = tab.planning()?.advice.as_ref()?.as_ref().ok()?.get(rank)?.clone();
    let worker = advice.plan.worker;
    tab.selection = worker.map_or(Selection::Nothing, |worker| Selection::Building(worker.spot));
    tab.preview(
        effects,
        Intention { plan: advice.plan, forfeits: worker.is_none() },
        advice.commit,
    );
    Some(Reaction::CloseSheet)
}

pub(crate) fn view(app: &App) -> View {
    let planning = app.game().and_then(|game| game.open_tab()?.planning());
    let (Some(Sheet::Advice), Some(planning)) = (app.sheets.last(), planning) else {
        return View::default();
    };
    let advice = match &planning.advice {
        None => return View { text: tr!("Trying out plans…"), plans: Vec::new() },
        Some(Err(error)) => return View { text: error.to_string(), plans: Vec::new() },
        Some(Ok(advice)) => advice,
    };
    let plans = advice.iter().enumerate().map(|(rank, advice)| Item {
        art: advice
            .plan
            .worker
            .map_or("glyphs/bulb".into(), |worker| art::staff(worker.mode.into())),
        title: format!("{}. {}", rank + 1, advice.title),
        text: advice
            .reason
            .split_inclusive(". ")
            .filter(|it| app.allowed().odds || !it.contains('%'))
            .collect(),
        tone: if rank == 0 { Tone::Warn } else { Tone::Plain },
    });
    let text =
        tr!("These are ranked by playing out the rest of the game many times, so the cards and \
                buildings that a plan leaves you count as well as this round's coins.");
    View { text, plans: plans.collect() }
}
