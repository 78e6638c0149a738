//! The resolver actor's log lines, which give each answer and the reasons for it. The hand is
//! logged only at `trace`.

use omg_actor::Stopwatch;
use omg_model::{Account, Goods, Idle, Position, Refusal, Work};
use omg_words::{good, goods, name, recipe, resources};
use tracing::level_filters::LevelFilter;
use tracing::{debug, trace};

/// Who will learn the answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Audience {
    Everybody,
    /// Only the player who asked, because the answer is for a plan or a draft that they are still
    /// making.
    OnePlayer,
}

/// Logs at `debug` if everybody may know the answer, and otherwise at `trace`.
macro_rules! log_for {
    ($audience:expr, $($line:tt)*) => {
        match $audience {
            Audience::Everybody => debug!($($line)*),
            Audience::OnePlayer => trace!($($line)*),
        }
    };
}

pub(crate) fn production(
    ask: &str,
    position: &Position,
    account: Result<&Account, &Refusal>,
    audience: Audience,
    watch: Stopwatch,
) {
    if LevelFilter::current() < LevelFilter::DEBUG {
        return;
    }
    let took_us = watch.micros();
    let with_offices = resources(position.own_market());
    trace!(hand = resources(position.hand), "may spend");
    match account {
        Ok(account) => {
            account.work.iter().for_each(|each| work(position, account, each, audience));
            log_for!(
                audience,
                market_with_offices = with_offices,
                gain = account.gain(),
                took_us,
                "{ask}"
            );
        }
        Err(refusal) => {
            log_for!(
                audience,
                market_with_offices = with_offices,
                refused = true,
                took_us,
                "{ask}"
            );
            trace!(reason = %refusal, "refused");
        }
    }
}

fn work(position: &Position, account: &Account, work: &Work, audience: Audience) {
    let building = name::producer(work.producer());
    let cards = work.hand_cards();
    let made = good(work.producer().good(), work.made().into());
    let from_hand = (!cards.is_empty()).then(|| resources(cards));
    match *work {
        Work::Started { .. } => log_for!(audience, building, from_hand, made, "started"),
        Work::Chained { runs, .. } => {
            log_for!(audience, building, runs, from_hand, made, "chained")
        }
        Work::Idle { why: Idle::NoCards, .. } => {
            log_for!(audience, building, why = "empty piles", "idle")
        }
        Work::Idle { why: Idle::Passed, .. } => {
            log_for!(audience, building, why = "not started", "idle")
        }
        Work::Idle { why: Idle::Short(lacked), staff, .. } => {
            let staff = name::staff(staff);
            log_for!(audience, building, staff, missing = recipe(lacked), "idle");
            trace!(building, missing = recipe(lacked.missing(position.hand)), "with the hand");
            // The spent cards are public. Whether the rest of the hand would have helped is a
            // secret.
            let public = account.rival_of(work, account.hand_spent).map(|it| (it, audience));
            let secret = account.rival_of(work, position.hand).map(|it| (it, Audience::OnePlayer));
            if let Some(((winner, cards), audience)) = public.or(secret) {
                let to = name::producer(winner.producer());
                log_for!(audience, building, cards = resources(cards), to, "lost");
            }
        }
    }
}

/// Logs a payment. A cost that could not be paid is logged only at `trace`, because it would give
/// away the card in the slot.
pub(crate) fn payment(
    purse: &Goods,
    cost: u8,
    payment: Option<&Goods>,
    audience: Audience,
    watch: Stopwatch,
) {
    let coins = purse.coins();
    let took_us = watch.micros();
    match payment {
        Some(paid) => log_for!(audience, coins, cost, with = goods(paid), took_us, "pay"),
        None => {
            log_for!(audience, coins, with = "nothing: too few coins", took_us, "pay");
            trace!(cost, "unpaid");
        }
    }
}
