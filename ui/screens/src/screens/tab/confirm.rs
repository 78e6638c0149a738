//! A swap, and whatever looks like a slip, ask first.

use omg_model::Action::{Commit, SwapHand};
use omg_words::tr;

use super::state::State;
use super::{Action, Doubt, Open, Sheet, Tap};

shared_with_slint! {
    confirm;

    #[derive(Debug)]
    pub enum Message {
        Swap,
        /// Ends the turn in spite of any doubts.
        Insist,
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub title: String,
        pub text: String,
        pub insist_label: String,
    }
}

pub(super) fn update(tab: &mut State, message: Message) -> Option<Action> {
    tab.sheets.clear();
    let build = tab.planning().and_then(|planning| planning.intention.build);
    Some(Action::Decide(match (message, build) {
        (Message::Swap, _) => SwapHand(true),
        // To the game, filling the slot is a decision of its own.
        (Message::Insist, Some(card)) => {
            tab.deferred.push_front(Tap::Confirm(Message::Insist));
            Commit(card)
        }
        (Message::Insist, None) => tab.action()?,
    }))
}

pub(crate) fn view(open: Option<&Open>) -> View {
    let Some(Sheet::Doubts(doubts)) = open.and_then(|open| open.tab.sheet()) else {
        return View::default();
    };
    let (title, insist_label) = match doubts[..] {
        [Doubt::Spends { .. }] => (tr!("Spend these cards?"), tr!("Spend them")),
        [Doubt::Spends { .. }, ..] => (tr!("Spend these cards?"), tr!("Confirm anyway")),
        [Doubt::TooDear { .. }, ..] => (tr!("You cannot pay for it"), tr!("Finalise anyway")),
        _ => (tr!("Buy nothing?"), tr!("Buy nothing")),
    };
    View { title, insist_label, text: Vec::from_iter(doubts.iter().map(Doubt::words)).join("\n\n") }
}
