//! Builds the coach's sentence, which says what to do differently and what that gains.

use omg_model::{CardName, Mode};
use omg_words::{coins, decimal, goods, name, percent, tr};

use super::choices::{helper, post, priced};
use super::futures::{price, store};
use crate::{Bought, Cause, Change, Futures, Gain, Payoff, Period, Purchase, Store, When};

/// The sentence compares two chances only if they differ by at least this much.
const NOTABLE_CHANCE: f64 = 0.1;
/// If the best choice earns at least this many fewer coins in this round, the sentence says so.
const NOTABLE_COINS: u32 = 3;

/// Says only how far a choice is behind the best, for when the futures give no explanation.
pub fn gap(vp: f32) -> String {
    match vp {
        0.0 => tr!("As good as the best."),
        _ => tr!("{} VP behind the best.", decimal(vp)),
    }
}

/// The coach's sentence, or `None` if the futures show no clear difference.
pub fn sentence(futures: &Futures) -> Option<String> {
    let changes = futures.changes.iter().map(change);
    let what = changes.reduce(|first, second| tr!("{}, and {}", first, second))?;
    let mut letters = what.chars();
    let what = String::from_iter(letters.next()?.to_uppercase().chain(letters));
    let gain = payoff(futures)?;
    let now = futures.best.first()?;
    let otherwise = futures.own.first()?;
    Some(match now.coins + NOTABLE_COINS <= otherwise.coins {
        true => tr!(
            "{}: {}, although this round brings {} rather than {}.",
            what,
            gain,
            coins(now.coins),
            otherwise.coins
        ),
        false => format!("{what}: {gain}."),
    })
}

fn change(change: &Change) -> String {
    match *change {
        Change::WorkAt(Mode::Efficient, at) => tr!("work at the {}", post(at)),
        Change::WorkAs(Mode::Efficient, at) => tr!("work efficiently at the {}", post(at)),
        Change::WorkAt(Mode::Sloppy, at) | Change::WorkAs(Mode::Sloppy, at) => {
            tr!("work sloppily at the {}", post(at))
        }
        Change::MoveAssistant { from, to, takes_over: true } => {
            tr!("move the assistant to the {} and the worker to the {}", post(to), post(from))
        }
        Change::MoveAssistant { from, to, .. } => {
            tr!("move the assistant from the {} to the {}", post(from), post(to))
        }
        Change::KeepAssistantsInPlace => tr!("leave the assistants where they are"),
        Change::Buy { best: None, only_commits: true, .. } => tr!("leave the slot empty"),
        Change::Buy { best: None, .. } => tr!("buy nothing yet"),
        Change::Buy { best: Some(Bought::Card(card)), only_commits: true, .. } => {
            tr!("put the {} in the slot", priced(card))
        }
        Change::Buy { best: Some(Bought::Card(card)), .. } => tr!("build the {}", priced(card)),
        Change::Buy { best: Some(Bought::Assistant { who, at }), .. } => {
            tr!("hire {} for the {}", helper(who), post(at))
        }
        Change::KeepCards(ref kept) => match kept[..] {
            [card] => tr!("keep the {}", priced(card)),
            [first, second] => tr!("keep the {} and the {}", priced(first), priced(second)),
            _ => tr!("spend fewer hand cards"),
        },
        Change::SpendCards(ref spent) => match spent[..] {
            [card] => tr!("spend the {} as a resource", priced(card)),
            _ => tr!("spend more hand cards"),
        },
        Change::KeepGoods(kinds) => {
            let kinds = Vec::from_iter(Vec::from(kinds).into_iter().map(name::good));
            tr!("keep the {} out of the payment", kinds.join(", "))
        }
        Change::PayWith(payment) => tr!("pay with {}", goods(&payment)),
        Change::Start(at) => tr!("start the {}", post(at)),
        Change::RunChain { at, is_on: true } => tr!("run the chain of the {}", post(at)),
        Change::RunChain { at, is_on: false } => tr!("hold back the chain of the {}", post(at)),
        Change::Swap(true) => tr!("swap the hand"),
        Change::Swap(false) => tr!("keep the hand"),
    }
}

fn payoff(futures: &Futures) -> Option<String> {
    let Payoff { period, gain, cause } = futures.payoff?;
    let best = futures.best.get(period)?;
    let at = time(best.when);
    let Some(own) = futures.own.get(period) else {
        return Some(tr!("that puts off the eighth building, so the town has longer to earn"));
    };
    let gain = match gain {
        Gain::Bargain => return bargain(best.purchases.first(), own.purchases.first()),
        Gain::Earner if cause == Cause::Direct => return earned_today(best, own),
        Gain::Earner => return earned_by_cause(futures, cause, best, own),
        Gain::Town => tr!("the town earns {}", rather_than(best.coins, best.when, own.coins)),
        Gain::Purchase(place) => {
            let it = best.purchases.get(place)?;
            match (it.card, cause) {
                (Some(_), Cause::Saves(_)) => {
                    tr!("it is usually built {at}, scoring {}", price(it), at)
                }
                (Some(_), _) => tr!("{} is usually built {at}, scoring {}", the(it), price(it), at),
                (None, _) => tr!("an assistant is usually hired {at}, scoring {}", price(it), at),
            }
        }
        Gain::MorePurchases => tr!(
            "there is usually {n} purchase {at} rather than {fewer}"
                | "there are usually {n} purchases {at} rather than {fewer}"
                    % best.purchases_in_all(),
            at,
            fewer = own.purchases_in_all()
        ),
    };
    Some(match cause {
        Cause::Unlocks => tr!("that meets what an assistant on offer asks for, so {}", gain),
        Cause::Prolongs => {
            tr!("that puts off the eighth building, so the game lasts longer and {}", gain)
        }
        Cause::Saves(card) => saving(futures, card, gain),
        Cause::NothingToBuild => tr!("it has nothing to build soon, and with fresh cards {}", gain),
        Cause::Leaves(_) => tr!("{}, so {}", left(futures)?, gain),
        _ => gain,
    })
}

fn earned_by_cause(futures: &Futures, cause: Cause, best: &Period, own: &Period) -> Option<String> {
    let it = best.earner?;
    let rival = own.earner;
    let building = name::producer(it.producer);
    let has_it_too = rival.filter(|rival| rival.producer == it.producer);
    let amount = match has_it_too {
        Some(rival) => rather_than(it.coins, best.when, rival.coins),
        None => tr!(
            "about {earned} {at}, so that the town earns {all} rather than {fewer}",
            earned = coins(it.coins),
            at = time(best.when),
            fewer = own.coins,
            all = best.coins
        ),
    };
    Some(match cause {
        Cause::Built if has_it_too.is_some() => tr!("built this early, it earns {}", amount),
        Cause::Built => tr!("it earns {}", amount),
        Cause::Saves(card) => saving(futures, card, tr!("once built, it earns {}", amount)),
        Cause::Staffed => tr!("with an assistant, the {building} earns {amount}", building, amount),
        Cause::Frees => {
            tr!(
                "with the worker rather than an assistant, the {building} earns {amount}",
                building,
                amount
            )
        }
        Cause::Feeds(kind) => tr!(
            "that makes {kind} for the chain of the {building}, which earns {amount}",
            kind = name::good(kind),
            building,
            amount
        ),
        Cause::Supplies(kind) => tr!(
            "it gives {kind} to the {building}, which earns {amount}",
            kind = name::resource(kind),
            building,
            amount
        ),
        Cause::Leaves(Store::Coins) => tr!(
            "{left}, so the {building} is built sooner and earns {amount}",
            left = left(futures)?,
            building,
            amount
        ),
        Cause::Leaves(_) => tr!(
            "{left} for the chain of the {building}, which earns {amount}",
            left = left(futures)?,
            building,
            amount
        ),
        Cause::Direct | Cause::Unlocks | Cause::Prolongs | Cause::NothingToBuild => return None,
    })
}

fn rather_than(earned: u32, when: When, fewer: u32) -> String {
    tr!("about {earned} {at} rather than {fewer}", earned = coins(earned), at = time(when), fewer)
}

/// The text `gain` calls the card "it", so this function names the card first, unless the sentence
/// has just named it.
fn saving(futures: &Futures, card: CardName, gain: String) -> String {
    match futures.changes.last() {
        Some(Change::KeepCards(kept)) if matches!(kept[..], [it] if it.name == card) => gain,
        _ => tr!("that saves the {}, and {}", name::card_in_full(card), gain),
    }
}

fn left(Futures { best, own, .. }: &Futures) -> Option<String> {
    let more = best.first()?.left?;
    let fewer = own.first()?.left?.count;
    Some(match more.is_dealt {
        true => tr!("that means {} rather than {}", store(more), fewer),
        false => tr!("that leaves {} rather than {}", store(more), fewer),
    })
}

fn earned_today(best: &Period, own: &Period) -> Option<String> {
    let it = best.earner?;
    let building = name::producer(it.producer);
    let earned = coins(it.coins);
    let rival = own.earner?;
    let fewer = rival.coins;
    let chances = it.chance.zip(rival.chance);
    let surer = chances.filter(|(best, own)| *best >= own + NOTABLE_CHANCE);
    let other = name::producer(rival.producer);
    let surer = surer.map(|(best, own)| [best, own].map(percent));
    Some(match (rival.producer == it.producer, surer) {
        (true, Some([chance, less])) => tr!(
            "the {building} then starts {chance} of the time rather than {less}, and earns about {earned} rather than {fewer}",
            building,
            chance,
            less,
            earned,
            fewer
        ),
        (true, None) => tr!(
            "the {building} then earns about {earned} this round rather than {fewer}",
            building,
            earned,
            fewer
        ),
        (false, Some([chance, less])) => tr!(
            "the {building} starts {chance} of the time and earns about {earned}, against {less} and {fewer} at the {other}",
            building,
            chance,
            earned,
            less,
            fewer,
            other
        ),
        (false, None) => tr!(
            "the {building} earns about {earned} this round, against {fewer} at the {other}",
            building,
            earned,
            fewer,
            other
        ),
    })
}

fn bargain(best: Option<&Purchase>, own: Option<&Purchase>) -> Option<String> {
    let chance = |it: &Purchase| it.chance.unwrap_or(1.0);
    let often = |it: &Purchase| percent(chance(it));
    Some(match (best, own) {
        (Some(best), Some(own)) => {
            let is_surer = chance(best) >= chance(own) + NOTABLE_CHANCE;
            let is_same = best.card == own.card;
            match (is_same, is_surer) {
                (true, true) => tr!(
                    "{} is then bought {} of the time rather than {}",
                    the(best),
                    often(best),
                    often(own)
                ),
                (false, true) => tr!(
                    "{} is then bought {} of the time, and {} would be only {} of the time",
                    the(best),
                    often(best),
                    the(own),
                    often(own)
                ),
                _ if (best.cost, best.vp) == (own.cost, own.vp) => tr!(
                    "you overpay less, since {} then takes {} rather than {}",
                    the(best),
                    coins(best.paid),
                    own.paid
                ),
                _ => tr!(
                    "{} scores {}, against {} for {}",
                    the(best),
                    price(best),
                    price(own),
                    the(own)
                ),
            }
        }
        (Some(best), None) => {
            tr!("{} scores {}, and the round's one purchase is not wasted", the(best), price(best))
        }
        (None, own) => {
            tr!("{} scores only {}, less than those coins would score", the(own?), price(own?))
        }
    })
}

fn the(purchase: &Purchase) -> String {
    purchase
        .card
        .map_or_else(|| tr!("the assistant"), |card| tr!("the {}", name::card_in_full(card)))
}

fn time(when: When) -> String {
    match when {
        When::ThisRound => tr!("this round"),
        When::NextRound => tr!("next round"),
        When::Later => tr!("in the later rounds"),
        When::FinalRound => tr!("in the final round"),
    }
}
