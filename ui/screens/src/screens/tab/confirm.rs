//! A swap, and whatever looks like a slip, ask first.

use omg_model::Action::{Commit, SwapHand};
use omg_words::tr;

use super::state::State;
use super::{Action, Doubt, Tap};
use crate::action::{self, ToScreen};
use crate::game::plan::Confirmation;
use crate::parts::{Art, Control};
use crate::sheets::dialog::Dialog;

pub(super) fn update(tab: &mut State, confirmation: Confirmation) -> Option<Action> {
    tab.sheets.clear();
    let build = tab.planning().and_then(|planning| planning.intention.build);
    Some(Action::Decide(match (confirmation, build) {
        (Confirmation::Swap, _) => SwapHand(true),
        // To the game, filling the slot is a decision of its own.
        (Confirmation::Insist, Some(card)) => {
            tab.deferred.push_front(Tap::Confirm(Confirmation::Insist));
            Commit(card)
        }
        (Confirmation::Insist, None) => tab.action()?,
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

pub(super) fn ask_about(doubts: &[Doubt]) -> Action {
    let (title, insist) = match doubts {
        [Doubt::Spends { .. }] => (tr!("Spend these cards?"), tr!("Spend them")),
        [Doubt::Spends { .. }, ..] => (tr!("Spend these cards?"), tr!("Confirm anyway")),
        [Doubt::TooDear { .. }, ..] => (tr!("You cannot pay for it"), tr!("Finalise anyway")),
        _ => (tr!("Buy nothing?"), tr!("Buy nothing")),
    };
    let text = Vec::from_iter(doubts.iter().map(Doubt::words)).join("\n\n");
    let dialog = Dialog::new(Art::GlyphsWarning, title, text)
        .answer(Control::new(insist), || confirm(Confirmation::Insist))
        .dismiss(Control::new(tr!("Go back")).primary());
    Action::Window(action::Action::open(dialog))
}

fn confirm(confirmation: Confirmation) -> action::Action {
    action::Action::Tell(ToScreen::Confirm(confirmation))
}
