//! One player's production, without their name.

use omg_model::{Goods, Idle, Outcome, Producer, Recipe, Staff, Summary, Work};

use crate::amounts::chain_inputs;
use crate::{cards, coins, good, goods, recipe, resources, staff};

/// What one building did, such as "Iron Smelter chain: 1 stone + 1 coal → 2 iron".
pub fn work(work: &Work) -> String {
    let (building, made) = (work.producer().name(), made(work));
    match *work {
        Work::Started { producer, staff: who, market, hand, .. } => {
            let (who, used) = (staff(who), market + hand);
            let used = match (producer, used.total()) {
                (Producer::Glassmaker, count @ 2..) => format!("{count} resources"),
                _ => resources(used),
            };
            if hand.is_empty() {
                format!("{building}, {who}: {used} → {made}")
            } else {
                format!("{building}, {who}: {used} → {made} ({} from the hand)", resources(hand))
            }
        }
        Work::Chained { producer, runs, .. } => {
            format!("{building} chain: {} → {made}", chain_inputs(producer, runs))
        }
        Work::Idle { staff: who, why, .. } => {
            format!("{building}, {}: nothing made. {}", staff(who), idle(why, who))
        }
    }
}

/// Why a staffed building made nothing.
pub fn idle(why: Idle, staff: Staff) -> String {
    match (why, staff) {
        (Idle::Short(missing), Staff::Sloppy) => {
            format!("The market lacked {}, and only 1 may be missing.", recipe(missing))
        }
        (Idle::Short(Recipe::Any(1)), _) => "The market was 1 resource short.".into(),
        (Idle::Short(Recipe::Any(count)), _) => format!("The market was {count} resources short."),
        (Idle::Short(missing), _) => format!("The market lacked {}.", recipe(missing)),
        (Idle::NoCards, _) => "No card was left to become a good.".into(),
        (Idle::Passed, _) => "It was not started.".into(),
    }
}

/// How a purchase ended.
pub fn outcome(outcome: &Outcome) -> String {
    match outcome {
        Outcome::Built { card, payment } => {
            let (cost, payment) = (coins(card.cost.into()), goods(payment));
            format!("Built {} for {cost}, paying {payment}.", card.name())
        }
        Outcome::Hired { assistant, at, payment, .. } => {
            let (cost, payment) = (coins(assistant.cost.into()), goods(payment));
            format!("Hired an assistant at {} for {cost}, paying {payment}.", at.name())
        }
        Outcome::NotBuilt => "Nothing was built, and the card went back to the hand.".into(),
        Outcome::NotHired { assistant } => {
            format!("Could not pay {} for the assistant.", coins(assistant.cost.into()))
        }
        Outcome::Outbid => "The first player hired that assistant, so nothing was paid.".into(),
    }
}

/// How a bare cost was met, or that it could not be.
pub fn payment(cost: u8, payment: Option<&Goods>) -> String {
    let cost = coins(cost.into());
    match payment {
        Some(paid) => {
            format!("Paid a cost of {cost} with {}, worth {}.", goods(paid), coins(paid.coins()))
        }
        None => format!("Could not pay {cost}, so nothing was paid."),
    }
}

/// A whole production phase, a line for each thing that happened.
pub fn summary(summary: &Summary) -> Vec<String> {
    let account = &summary.account;
    let mut lines = Vec::new();
    lines.extend(summary.fee.map(|fee| format!("Paid {} to move assistants.", goods(&fee))));
    lines.extend(account.work.iter().map(work));
    if account.work.is_empty() {
        lines.push("No building was worked.".into());
    }
    if !account.hand_spent.is_empty() {
        let count = cards(account.hand_spent.total().into());
        lines.push(format!("Spent {count} from the hand: {}.", resources(account.hand_spent)));
    }
    lines.push(format!("Coins: {} → {}", account.coins_before, account.coins_after));
    if let Some(purchase) = &summary.purchase {
        lines.push(outcome(purchase));
        if purchase.payment().is_some() {
            lines.push(format!("That leaves {}.", coins(summary.coins_left())));
        }
    }
    lines
}

pub(crate) fn made(work: &Work) -> String {
    good(work.producer().good(), work.made().into())
}
