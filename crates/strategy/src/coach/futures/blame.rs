//! Picks the changes that the coach's sentence names: the change that causes the payoff, and at
//! most one other important change.

use omg_model::{Rules, View};
use omg_reasons::{Cause, Change, Gain, HandCardName, Payoff, Store};

use super::causes::Differences;
use crate::coach::changes::Contrast;
use crate::coach::rated_choice::RatedChoice;
use crate::learned::planner::{Acquired, Ending};

/// A change counts as the cause of an effect if it alone produces this share of the effect.
const MOST_OF_IT: f32 = 0.5;
/// A second change is also named if it is worth this share of the gap between the two choices.
const WORTH_NAMING: f32 = 0.25;

/// The changes to name. The payoff's cause comes last, so that the sentence has it next to the
/// payoff. Returns `None` if no change accounts for the payoff.
pub(super) fn changes_behind(
    payoff: Payoff,
    contrasts: &[Contrast],
    differences: &Differences,
) -> Option<Vec<Change>> {
    let Differences { best, own, ref view } = *differences;
    let effect_of = |with: &RatedChoice, without: &RatedChoice| {
        Some(effect(payoff, with, differences)? - effect(payoff, without, differences)?)
    };
    let cause = match effect_of(best, own) {
        Some(whole) => (contrasts.iter())
            .filter_map(|it| Some((it, effect_of(&it.with, &it.without)?)))
            .filter(|&(_, share)| share >= MOST_OF_IT * whole)
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(it, _)| &it.change),
        None => Some(contrasts.iter().map(|it| &it.change).find(|it| builds_up(it, payoff))?),
    };
    // Orders follow from the rest of a plan, so they are named only as the cause.
    let main = contrasts.iter().filter(|it| !it.change.is_an_order());
    // A sentence that compares two purchases must say which to make.
    let is_needed = |it: &&Contrast| {
        it.vp() >= WORTH_NAMING * (best.lead - own.lead)
            || payoff.gain == Gain::Bargain && matches!(it.change, Change::Buy { .. })
    };
    let changes = match cause {
        Some(cause) => {
            let others = main.filter(is_needed).map(|it| &it.change).filter(|&it| it != cause);
            Vec::from_iter(others.take(1).chain([cause]))
        }
        // Neither the work nor the purchase causes the effect alone, so the sentence names both.
        None => Some(Vec::from_iter(main.map(|it| &it.change))).filter(|both| both.len() == 2)?,
    };
    Some(changes.into_iter().map(|change| narrowed(change, payoff.cause, view)).collect())
}

/// Measures, for this round of `choice`, the quantity on which the payoff depends, such as coins
/// earned or cards left. Returns `None` if the payoff depends on a change to the town instead.
fn effect(payoff: Payoff, choice: &RatedChoice, differences: &Differences) -> Option<f32> {
    Some(match (payoff.cause, payoff.gain) {
        (Cause::Direct, Gain::Bargain) => {
            let price = |it| Some(Acquired::cost_and_vp(it, &differences.view)?.1);
            let vp = choice.mean(|it| it.acquired.and_then(price).map_or(0, u32::from));
            let paid = choice.mean(Ending::paid);
            vp - paid / Rules::COINS_A_VP as f32
        }
        (Cause::Direct, _) => choice.mean(|ending| ending.gain),
        (Cause::Saves(card), _) => differences.chance_of_having(card, choice),
        (Cause::Leaves(store), _) => differences.count(store, choice),
        _ => return None,
    })
}

/// Whether `change` can alter the town or the hand in the way on which the payoff depends.
fn builds_up(change: &Change, payoff: Payoff) -> bool {
    let is_fed_today = payoff.period == 0 && matches!(payoff.cause, Cause::Feeds(_));
    match change {
        Change::WorkAt(..) => is_fed_today,
        Change::Buy { .. } | Change::Swap(_) => !is_fed_today,
        Change::MoveAssistant { .. } | Change::KeepAssistantsInPlace => {
            !is_fed_today && matches!(payoff.cause, Cause::Staffed | Cause::Frees | Cause::Feeds(_))
        }
        _ => false,
    }
}

/// Narrows a change that keeps several cards to the cards that `cause` is about. For a production
/// by hand, the outline does not name the cards that are spent, so those names are dropped here
/// too.
fn narrowed(change: &Change, cause: Cause, view: &View) -> Change {
    let is_by_hand = !view.table.rules().automatic;
    let all = match change {
        Change::KeepCards(all) => all,
        Change::SpendCards(_) if is_by_hand => return Change::SpendCards(Vec::new()),
        _ => return change.clone(),
    };
    if let Cause::Saves(name) = cause
        && all.iter().any(|it| it.name == name)
    {
        let card = HandCardName { name, cost: None, recipe: None, vp: None, is_the_other: false };
        return Change::KeepCards(vec![card]);
    }
    if is_by_hand {
        return Change::KeepCards(Vec::new());
    }
    let is_meant = |it: &&HandCardName| match cause {
        Cause::Leaves(Store::Resource(kind)) => (view.cards.faces(view.own.hand))
            .any(|card| it.name == card.into() && card.resource() == Some(kind)),
        _ => false,
    };
    let meant = Vec::from_iter(all.iter().filter(is_meant).copied());
    Change::KeepCards(if meant.is_empty() { all.clone() } else { meant })
}
