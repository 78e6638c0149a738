//! Sends the tab's decision. A hand swap, or a turn that looks like a mistake, is confirmed first.

use omg_model::Action::{Commit, SwapHand};
use omg_words::tr;

use super::doubts::{self, Doubt};
use super::state::State;
use super::{Action, Tap};
use crate::action::{self, ToScreen};
use crate::game::help::Help;
use crate::game::plan::{Confirmation, TurnStep};
use crate::parts::toast::Toast;
use crate::parts::{Art, Control};
use crate::sheets::dialog::Dialog;

/// Handles the main button, such as End Turn. If the decision looks like a slip, this asks the
/// player to confirm it.
pub(super) fn answer(tab: &mut State, help: Help) -> Option<Action> {
    let view = tab.view()?;
    if tab.placing.is_some() {
        return Some(Action::toast(Toast::StillPlacing));
    }
    if tab.lacks_worker() {
        let may_rest = view.table.rules().may_rest;
        tab.step = TurnStep::Work;
        return Some(Action::toast(Toast::NoWorker { picks_mode: help.picks_mode, may_rest }));
    }
    let mut doubts = tab.draft().map(|draft| doubts::of_draft(&view, draft)).unwrap_or_default();
    let forecast = tab.planning().and_then(|planning| planning.forecast.as_ref());
    doubts.extend(forecast.filter(|_| help.forecast).into_iter().flat_map(doubts::of_plan));
    doubts.retain(|doubt| help.tips || !matches!(doubt, Doubt::PointsLeft { .. }));
    if doubts.is_empty() || tab.past.is_some() {
        return update(tab, Confirmation::EndTurn);
    }
    Some(ask_about(&doubts))
}

pub(super) fn update(tab: &mut State, confirmation: Confirmation) -> Option<Action> {
    tab.sheets.clear();
    let build = tab.planning().and_then(|planning| planning.plan_draft.build);
    Some(Action::Decide(match (confirmation, build) {
        (Confirmation::Swap, _) => SwapHand(true),
        // The engine treats filling the slot as a separate decision, so the plan is sent
        // afterwards.
        (Confirmation::EndTurn, Some(card)) => {
            tab.deferred.push_front(Tap::Confirm(Confirmation::EndTurn));
            Commit(card)
        }
        (Confirmation::EndTurn, None) => tab.action()?,
    }))
}

pub(super) fn ask_to_swap() -> Action {
    let text = tr!("Every card in your hand is discarded, and you draw as many new ones.");
    let dialog = Dialog::new(Art::MarksCards, tr!("Swap your whole hand?"), text)
        .answer(Control::new(tr!("Swap it")).with_art(Art::GlyphsSwap), || {
            confirm(Confirmation::Swap)
        })
        .dismiss(Control::new(tr!("Not now")).primary());
    Action::Window(action::Action::open(dialog))
}

fn ask_about(doubts: &[Doubt]) -> Action {
    let (title, insist) = match doubts {
        [Doubt::Spends { .. }] => (tr!("Spend these cards?"), tr!("Spend them")),
        [Doubt::Spends { .. }, ..] => (tr!("Spend these cards?"), tr!("End Turn anyway")),
        [Doubt::TooDear { .. }, ..] => (tr!("You cannot pay for it"), tr!("End Turn anyway")),
        _ => (tr!("Buy nothing?"), tr!("Buy nothing")),
    };
    let text = Vec::from_iter(doubts.iter().map(Doubt::words)).join("\n\n");
    let dialog = Dialog::new(Art::GlyphsWarning, title, text)
        .answer(Control::new(insist), || confirm(Confirmation::EndTurn))
        .dismiss(Control::new(tr!("Go back")).primary());
    Action::Window(action::Action::open(dialog))
}

fn confirm(confirmation: Confirmation) -> action::Action {
    action::Action::Tell(ToScreen::Confirm(confirmation))
}
