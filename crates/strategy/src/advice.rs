use omg_model::{CardId, Plan, Prompt, Question, View};

use crate::judgement::{Judge, Weights};
use crate::search::Search;
use crate::{Cancel, Computer, words};

const PLANS: usize = 3;

/// A whole plan, and what speaks for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The card to put in the construction slot first. `None` if the slot is already filled.
    pub commit: Option<CardId>,
    pub plan: Plan,
    /// Such as "Sloppy at Mill, build Bakery".
    pub title: String,
    pub reason: String,
}

/// The three best plans, best first, or as many different ones as there are.
///
/// There are none if it is not the player's turn to plan, or the search is cancelled.
pub fn advise(view: &View, cancel: &Cancel) -> Vec<Advice> {
    let is_planning =
        |prompt: Prompt| prompt.seat == view.seat && prompt.question == Question::Plan;
    if !view.table.prompt.is_some_and(is_planning) {
        return Vec::new();
    }
    let shortlist = Judge::new(view, &Weights::TUNED).shortlist(Question::Plan);

    // One more finalist than is shown, since two may differ only in their standing orders.
    let ranked = Search::new(view, cancel).rank(shortlist, Computer::PLAYOUTS, PLANS + 1);

    let mut advice: Vec<Advice> = Vec::new();
    for choice in ranked.unwrap_or_default() {
        let title = words::title(view, &choice);
        if let Some(plan) = choice.plan().cloned()
            && advice.len() < PLANS
            && advice.iter().all(|earlier| earlier.title != title)
        {
            let reason = words::reason(view, &choice);
            advice.push(Advice { commit: choice.commit, plan, title, reason });
        }
    }
    advice
}
