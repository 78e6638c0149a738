//! Finds the payoff: where the best choice's future gains most over the future of the player's
//! choice.

use std::ops::Range;

use omg_model::{Action, CardName, Producer, Rules, Work};
use omg_reasons::{Cause, Gain, Payoff, Period, Purchase, Store, worth_on_show};

use super::causes::Differences;
use super::ledger::{Ledger, USUALLY};
use crate::Possibilities;

/// A gain is mentioned only if it is worth at least `LEAST_VP`, and at least the share
/// `OF_THE_WHOLE` of the best choice's total gain.
const LEAST_VP: f32 = 0.1;
const OF_THE_WHOLE: f32 = 0.25;
/// The best choice gets credit for a purchase, a chain run or an extra round only if the mean count
/// of those in a deal is at least this much higher.
const MORE_OFTEN: f32 = 0.35;
/// For each period, the least extra coins that a building or the town must earn to be mentioned.
const LEAST_COINS: [u32; 3] = [1, 2, 3];
/// A purchase is a payoff only if the figures shown make its period better by more than this many
/// VP.
const LEAST_ON_SHOW: f64 = 0.5;
/// A gain that names no card or chain teaches less, so it counts for only this share of its VP.
const UNNAMED: f32 = 0.45;

/// A gain and its cause, before checking that the picture's rounded figures show the gain.
#[derive(Clone, Copy)]
pub(super) struct Found {
    pub(super) period: usize,
    pub(super) cause: Cause,
    subject: Subject,
    vp: f32,
}

#[derive(Clone, Copy)]
enum Subject {
    /// The building that earns more, and the building, if any, that the player's own future must
    /// show for comparison.
    Earner(Producer, Option<Producer>),
    Town,
    Bargain,
    Purchase(Option<CardName>),
    MorePurchases,
}

struct Search<'a> {
    best: &'a [Ledger],
    own: &'a [Ledger],
    differences: &'a Differences<'a>,
    /// Every outcome of the player's tabletop plan, if nothing is held back.
    without_holding_back: Option<Possibilities>,
    /// The periods that follow the decision's round. For a hand swap, this is every period.
    later: Range<usize>,
    /// The VP that the best choice gains over the whole game from production. `by_buying` is the
    /// same for purchases.
    by_earning: f32,
    by_buying: f32,
}

/// The gains that could explain the best choice, the most important first. Empty unless the best
/// choice also does better over the whole game.
///
/// A gain's weight is capped at the total gain of its kind, which is earning or buying. The cap is
/// there because coins that are merely earned a round sooner, or at another building, explain
/// little.
pub(super) fn find([best, own]: [&[Ledger]; 2], differences: &Differences) -> Vec<Found> {
    let is_swap = matches!(differences.best.choice.action, Action::SwapHand(_));
    let later = usize::from(!is_swap)..best.len();
    let without_holding_back = differences.without_holding_back();
    let mut search = Search {
        best,
        own,
        differences,
        without_holding_back,
        later,
        by_earning: 0.0,
        by_buying: 0.0,
    };
    search.by_earning = search.more(0..best.len(), earned);
    search.by_buying = search.more(0..best.len(), |it| it.bargains);
    let whole = search.by_earning + search.by_buying;

    let today = [search.earned_today(), search.town_today(), search.bargain()]
        .into_iter()
        .filter(|_| !is_swap);
    let earners = Producer::ALL.into_iter().map(|it| search.earned_later(it));
    let others = [search.purchase(), search.town(), search.more_purchases(), search.longer_game()];
    let mut found = Vec::from_iter(today.chain(earners).chain(others).flatten());
    found.retain(|it| whole > 0.0 && it.vp >= LEAST_VP.max(OF_THE_WHOLE * whole));
    found.sort_by(|a, b| search.weight(b).total_cmp(&search.weight(a)));
    found
}

fn earned(ledger: &Ledger) -> f32 {
    in_vp(ledger.coins())
}

fn in_vp(coins: f32) -> f32 {
    coins / Rules::COINS_A_VP as f32
}

fn most<T: Copy>(all: impl IntoIterator<Item = T>, figure: impl Fn(T) -> f32) -> Option<T> {
    all.into_iter().max_by(|&a, &b| figure(a).total_cmp(&figure(b)))
}

impl Search<'_> {
    fn weight(&self, found: &Found) -> f32 {
        let later = |figure: fn(&Ledger) -> f32| self.more(self.later.clone(), figure);
        let (most, share) = match found.subject {
            Subject::Earner(..) if found.period < self.later.start => (self.by_earning, 1.0),
            Subject::Earner(..) => (self.by_earning.min(later(earned)), 1.0),
            Subject::Bargain | Subject::Purchase(_) => (self.by_buying, 1.0),
            Subject::Town => (self.by_earning, UNNAMED),
            Subject::MorePurchases => (self.by_buying, UNNAMED),
        };
        // The last term breaks ties between gains with the same cap, in favour of the larger gain.
        share * (found.vp.min(most).max(0.0) + found.vp / 100.0)
    }

    /// The best choice's `figure` minus the player's own, summed over `periods`.
    fn more(&self, periods: Range<usize>, figure: impl Fn(&Ledger) -> f32) -> f32 {
        periods.map(|period| figure(&self.best[period]) - figure(&self.own[period])).sum()
    }

    /// The later period in which the best choice's `figure` is furthest ahead.
    fn widest(&self, figure: impl Fn(&Ledger) -> f32) -> Option<usize> {
        most(self.later.clone(), |period| self.more(period..period + 1, &figure))
    }

    fn earned_today(&self) -> Option<Found> {
        let gain = |producer| self.more(0..1, |it| it.earned_by(producer));
        let producer = most(self.best[0].buildings.keys().copied(), gain)?;
        let [workplace, own_workplace] = self.differences.workplaces();
        // If the worker goes to a different building, compare that building with the one that the
        // player chose.
        let is_instead = workplace == Some(producer) && self.own[0].earned_by(producer) == 0.0;
        let rival = own_workplace.filter(|_| is_instead).unwrap_or(producer);
        let fed = workplace.filter(|&it| Some(it) != own_workplace).map(Producer::good);
        let cause = fed
            .filter(|&good| producer.chain_goods().contains(good))
            .map_or(Cause::Direct, Cause::Feeds);
        // The sentence would be confusing if it praised a building that no change mentions.
        let is_named = workplace.is_none_or(|it| it == producer) || cause != Cause::Direct;
        let subject = Subject::Earner(producer, Some(rival));
        let vp = self.more_earned_today(|it| it == rival);
        is_named.then_some(Found { period: 0, cause, subject, vp })
    }

    /// The VP that the best choice earns beyond the player's in this round. Coins do not count if
    /// the player's `compared` buildings could earn them too, by spending what the coach would save.
    fn more_earned_today(&self, compared: impl Fn(Producer) -> bool) -> f32 {
        let vp = self.more(0..1, earned);
        let Some(possible) = &self.without_holding_back else { return vp };
        let at_most = possible.all.iter().map(|case| {
            let work = case.account.work.iter().filter(|it| compared(it.producer()));
            case.chance as f32 * work.map(Work::gain).sum::<u32>() as f32
        });
        let shown = self.own[0].buildings.iter().filter(|it| compared(*it.0)).map(|it| it.1.coins);
        vp - in_vp(at_most.sum::<f32>() - shown.sum::<f32>()).max(0.0)
    }

    fn town_today(&self) -> Option<Found> {
        let vp = self.more_earned_today(|_| true);
        Some(Found { period: 0, cause: Cause::Direct, subject: Subject::Town, vp })
    }

    fn bargain(&self) -> Option<Found> {
        let vp = self.more(0..1, |it| it.bargains);
        // The picture cannot explain why the coach would pass up a purchase, and a low chance of
        // buying would read as a low chance of affording it.
        (!self.differences.passes_up_purchase()).then_some(Found {
            period: 0,
            cause: Cause::Direct,
            subject: Subject::Bargain,
            vp,
        })
    }

    fn earned_later(&self, producer: Producer) -> Option<Found> {
        let runs = |it: &Ledger| it.buildings.get(&producer).map_or(0.0, |it| it.chain_runs);
        let gain =
            |period: usize, figure: &dyn Fn(&Ledger) -> f32| self.more(period..period + 1, figure);
        let period = most(self.later.clone(), |period| {
            gain(period, &|it| it.earned_by(producer)).min(2.0 * gain(period, &Ledger::coins))
        })?;
        let by_chain = gain(period, &runs) >= MORE_OFTEN;
        let next = self.later.start;
        let built = |it: &Ledger| it.times_bought(Some(CardName::Producer(producer)));
        let is_built_sooner = period > next && self.more(0..next + 1, built) >= MORE_OFTEN;
        let cause = self.differences.cause_of_earning(producer, by_chain, is_built_sooner)?;
        // Include this round, because running the same cards through the same chain in a later
        // round is no real gain.
        let vp = in_vp(self.more(0..self.best.len(), |it| it.earned_by(producer)));
        let is_new = matches!(cause, Cause::Built | Cause::Saves(_))
            && self.own[period].earned_by(producer) < 2.0;
        let subject = Subject::Earner(producer, (!is_new).then_some(producer));
        Some(Found { period, cause, subject, vp })
    }

    /// Finds a hand card or an assistant that is usually bought after the best choice, and much
    /// less often after the player's own.
    fn purchase(&self) -> Option<Found> {
        let usual = self.later.clone().flat_map(|period| {
            self.best[period]
                .known
                .iter()
                .filter(|it| it.times >= USUALLY)
                .map(move |it| (period, it.name))
        });
        let more_often = |name| self.more(0..self.best.len(), |it| it.times_bought(name));
        let explained = usual.filter_map(|(period, name)| {
            Some((period, name, self.differences.cause_of_buying(name)?))
        });
        let (period, name, cause) = most(explained, |(_, name, _)| more_often(name))?;
        let vp = self.more(self.later.clone(), |it| it.bargains);
        (more_often(name) >= MORE_OFTEN).then_some(Found {
            period,
            cause,
            subject: Subject::Purchase(name),
            vp,
        })
    }

    fn town(&self) -> Option<Found> {
        let lasts_longer = self.more(self.later.clone(), |it| it.rounds) >= MORE_OFTEN;
        let cause = (lasts_longer.then_some(Cause::Prolongs))
            .or_else(|| self.differences.leaves(Store::Cards))
            .or_else(|| self.nothing_to_build())?;
        let vp = self.more(self.later.clone(), earned);
        Some(Found { period: self.widest(Ledger::coins)?, cause, subject: Subject::Town, vp })
    }

    fn more_purchases(&self) -> Option<Found> {
        let stores = [Store::Coins, Store::Cards].into_iter();
        let cause = stores
            .filter_map(|it| self.differences.leaves(it))
            .next()
            .or_else(|| self.nothing_to_build())?;
        let vp = self.more(self.later.clone(), |it| it.bargains);
        Some(Found {
            period: self.widest(|it| it.purchases)?,
            cause,
            subject: Subject::MorePurchases,
            vp,
        })
    }

    fn longer_game(&self) -> Option<Found> {
        let is_reached = |ledger: &Ledger| ledger.rounds > USUALLY;
        let period = (self.later.clone())
            .find(|&it| is_reached(&self.best[it]) && !is_reached(&self.own[it]))?;
        Some(Found { period, cause: Cause::Prolongs, subject: Subject::Town, vp: self.by_earning })
    }

    /// Returns the cause `NothingToBuild` if swapping is best, and no card of the kept hand is
    /// usually built in this round or the next.
    fn nothing_to_build(&self) -> Option<Cause> {
        let mut soon = self.own.iter().take(2).flat_map(|ledger| &ledger.known);
        let builds = soon.any(|it| it.name.is_some() && it.times >= USUALLY);
        (self.differences.best.choice.action == Action::SwapHand(true) && !builds)
            .then_some(Cause::NothingToBuild)
    }
}

impl Found {
    /// The buildings to show in the gain's period: first for the best choice, then for the
    /// player's.
    pub(super) fn featured(self) -> [Option<Producer>; 2] {
        match self.subject {
            Subject::Earner(producer, rival) => [Some(producer), rival],
            _ => [None, None],
        }
    }

    /// Turns this gain into a payoff, or returns `None` if the picture's rounded figures do not
    /// show it.
    pub(super) fn on_show(self, best: &[Period], own: &[Period]) -> Option<Payoff> {
        let then = best.get(self.period)?;
        let Some(otherwise) = own.get(self.period) else {
            let payoff = Payoff { period: self.period, gain: Gain::Town, cause: self.cause };
            return (self.cause == Cause::Prolongs).then_some(payoff);
        };
        let earns_more = then.coins > otherwise.coins;
        // A later gain explains the choice only if it makes up for the coins given up this round.
        let forgone = own.first()?.coins.saturating_sub(best.first()?.coins);
        let (gain, is_shown) = match self.subject {
            Subject::Earner(_, rival) => {
                let to_beat = rival.and(otherwise.earner).map_or(0, |it| it.coins);
                let by_enough =
                    then.earner?.coins >= to_beat + LEAST_COINS[self.period].max(forgone + 1);
                // One building's gain is misleading if the rest of the town loses most of that
                // gain.
                let gain = then.earner?.coins.saturating_sub(to_beat);
                let is_kept = self.cause != Cause::Direct
                    || 2 * then.coins.saturating_sub(otherwise.coins) >= gain;
                (Gain::Earner, earns_more && by_enough && is_kept)
            }
            Subject::Town => {
                let in_all = |future: &[Period]| future.iter().map(|it| it.coins).sum::<u32>();
                (
                    Gain::Town,
                    then.coins >= otherwise.coins + LEAST_COINS[self.period]
                        && in_all(best) > in_all(own),
                )
            }
            Subject::Bargain => {
                let worth = |it: &Period| worth_on_show(&[Period { coins: 0, ..it.clone() }]);
                let is_named = then.other_purchases + otherwise.other_purchases == 0;
                let is_better_round = worth_on_show(&best[..1]) > worth_on_show(&own[..1]);
                // Buying the same two cards in a different order is not a bargain.
                let is_next = |it: &Purchase| {
                    own.get(1).is_some_and(|next| {
                        next.purchases
                            .iter()
                            .any(|later| it.card.is_some() && later.card == it.card)
                    })
                };
                let is_reordered =
                    !otherwise.purchases.is_empty() && then.purchases.iter().any(is_next);
                let is_better = worth(then) > worth(otherwise) && is_better_round;
                (Gain::Bargain, is_named && is_better && !is_reordered)
            }
            Subject::Purchase(name) => {
                let place = then.purchases.iter().position(|it| it.card == name)?;
                (
                    Gain::Purchase(place),
                    own.iter().flat_map(|it| &it.purchases).all(|it| it.card != name)
                        && worth_on_show(std::slice::from_ref(then))
                            > worth_on_show(std::slice::from_ref(otherwise)) + LEAST_ON_SHOW,
                )
            }
            Subject::MorePurchases => {
                let in_all =
                    |future: &[Period]| future.iter().map(Period::purchases_in_all).sum::<u32>();
                let has_more = then.purchases_in_all() > otherwise.purchases_in_all();
                (Gain::MorePurchases, has_more && in_all(best) > in_all(own))
            }
        };
        is_shown.then_some(Payoff { period: self.period, gain, cause: self.cause })
    }
}
