//! One player's production, without their name.

use omg_model::{Account, Goods, Idle, Input, Outcome, Producer, Recipe, Staff, Work};

use crate::amounts::chain_inputs;
use crate::{coins, good, goods, name, recipe, resources, tr};

/// What one building did, such as "Iron Smelter chain: 1 stone + 1 coal → 2 iron".
pub fn work(work: &Work) -> String {
    let (building, made) = (name::producer(work.producer()), made(work));
    match *work {
        Work::Started { producer, staff: who, market, hand, .. } => {
            let (who, used) = (name::staff(who), market + hand);
            let used = match (producer, used.total()) {
                (Producer::Glassmaker, count @ 2..) => {
                    tr!("{n} resource" | "{n} resources" % count)
                }
                _ => resources(used),
            };
            if hand.is_empty() {
                tr!("{building}, {who}: {used} → {made}", building, who, used, made)
            } else {
                tr!(
                    "{building}, {who}: {used} → {made} ({} from the hand)",
                    resources(hand),
                    building,
                    who,
                    used,
                    made
                )
            }
        }
        Work::Chained { producer, runs, .. } => {
            let (used, hand) = (chain_inputs(producer, runs), work.hand_cards());
            match producer.chain() {
                [Input::Hand(_)] => tr!(
                    "{building} chain: {} from the hand → {made}",
                    resources(hand),
                    building,
                    made
                ),
                _ => tr!("{building} chain: {used} → {made}", building, used, made),
            }
        }
        Work::Idle { staff: who, why, .. } => {
            tr!("{building}, {}: nothing made. {}", name::staff(who), idle(why, who), building)
        }
    }
}

/// The same, with the causes that only the whole `account` shows.
pub fn work_in(account: &Account, each: &Work) -> String {
    match (each, unchained(account, each), diverted(account, each)) {
        (Work::Started { .. }, Some(cause), _) => tr!("{}. {cause}", work(each), cause),
        (_, _, cause) => sentences([Some(work(each)), cause]),
    }
}

/// The causes among what [`work_in`] tells.
pub fn aside(account: &Account, each: &Work) -> String {
    let own = match *each {
        Work::Idle { why, staff, .. } => Some(idle(why, staff)),
        _ => None,
    };
    sentences([own, diverted(account, each), unchained(account, each)])
}

fn sentences<const N: usize>(parts: [Option<String>; N]) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// That a building which `started` ran no chain. The hand and the standing orders are secret, so the
/// only cause that can be given is a good that the player never had.
fn unchained(account: &Account, started: &Work) -> Option<String> {
    let lacking = account.skipped_chain(started)?.iter().find_map(|input| match *input {
        Input::Stock(good) => (!account.ever_had(good)).then_some(good),
        Input::Hand(_) => None,
    });
    Some(match lacking {
        Some(good) => tr!("Its chain had no {}.", name::good(good)),
        None => tr!("Its chain did not run."),
    })
}

/// Where the cards went that would have started an `idle` building. All of that is public.
fn diverted(account: &Account, idle: &Work) -> Option<String> {
    let (rival, cards) = account.rival_of(idle, account.hand_spent)?;
    Some(tr!(
        "The hand's {} went to the {} instead.",
        resources(cards),
        name::producer(rival.producer())
    ))
}

/// Why a staffed building made nothing.
pub fn idle(why: Idle, staff: Staff) -> String {
    match (why, staff) {
        (Idle::Short(missing), Staff::Sloppy) => {
            tr!("The market lacked {}, and only 1 may be missing.", recipe(missing))
        }
        (Idle::Short(Recipe::Any(count)), _) => {
            tr!("The market was {n} resource short."
                | "The market was {n} resources short." % count)
        }
        (Idle::Short(missing), _) => tr!("The market lacked {}.", recipe(missing)),
        (Idle::NoCards, _) => tr!("No card was left to become a good."),
        (Idle::Passed, _) => tr!("It was not started."),
    }
}

/// How a purchase ended.
pub fn outcome(outcome: &Outcome) -> String {
    match outcome {
        Outcome::Built { card, payment } => {
            let (cost, payment) = (coins(card.cost.into()), goods(payment));
            tr!("Built {} for {cost}, paying {payment}.", name::card_in_full(card), cost, payment)
        }
        Outcome::Hired { assistant, at, payment, .. } => {
            let (cost, payment) = (coins(assistant.cost.into()), goods(payment));
            tr!(
                "Hired an assistant at {} for {cost}, paying {payment}.",
                name::producer(*at),
                cost,
                payment
            )
        }
        Outcome::NotBuilt => tr!("Nothing was built, and the card went back to the hand."),
        Outcome::NotHired { assistant } => {
            tr!("Could not pay {} for the assistant.", coins(assistant.cost.into()))
        }
        Outcome::Outbid => tr!("The first player hired that assistant, so nothing was paid."),
    }
}

/// How a bare cost was met, or that it could not be.
pub fn payment(cost: u8, payment: Option<&Goods>) -> String {
    let cost = coins(cost.into());
    match payment {
        Some(paid) => {
            tr!("Paid a cost of {cost} with {}, worth {}.", goods(paid), coins(paid.coins()), cost)
        }
        None => tr!("Could not pay {cost}, so nothing was paid.", cost),
    }
}

pub(crate) fn made(work: &Work) -> String {
    good(work.producer().good(), work.made().into())
}
