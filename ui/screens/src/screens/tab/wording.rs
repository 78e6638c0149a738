//! Puts a plan's forecast into words. A result is called sure only if it holds after every sunset.

use omg_model::{Account, Card, Cards, Goods, Spot};
use omg_strategy::{Contest, Possibilities, Possibility};
use omg_words::{coins, goods, name, percent, resources, tr};

use super::Open;
use super::doubts::gain_from;
use crate::parts::Art;
use crate::parts::{Remark, Tone};

/// The player is warned if a card of at least `VALUABLE_VP` would be spent for at most `PITTANCE`
/// coins.
const VALUABLE_VP: u8 = 3;
const PITTANCE: u32 = 2;

impl Open<'_> {
    pub(super) fn production(&self, possible: &Possibilities) -> Vec<Remark> {
        let gains = || possible.all.iter().map(|case| &case.account);
        let (Some(best), Some(worst)) =
            (gains().max_by_key(|it| it.gain()), gains().min_by_key(|it| it.gain()))
        else {
            return Vec::new();
        };
        if gains().all(|account| account.goods_made() == best.goods_made()) {
            let (tone, text) = match best.gain() {
                0 if best.work.is_empty() => return Vec::new(),
                0 => (Tone::Bad, tr!("This plan makes nothing.")),
                _ if possible.piles_are_low => (Tone::Good, tr!("Should make {}.", brings(best))),
                _ => (Tone::Good, tr!("Sure to make {}.", brings(best))),
            };
            return vec![Remark::new(Art::GlyphsCheck, tone, text)];
        }
        if !self.help.odds {
            return vec![
                Remark::new(Art::MarksSun, Tone::Good, tr!("At best: {}.", brings(best))),
                Remark::new(Art::MarksHalfSun, Tone::Plain, tr!("At worst: {}.", brings(worst))),
            ];
        }
        let chance = |of: &Account| percent(possible.chance(|it| it.account.gain() == of.gain()));
        let expected = omg_words::decimal(possible.expected_gain());
        let at_best = tr!("At best ({}): {}.", chance(best), brings(best));
        let at_worst = tr!("At worst ({}): {}.", chance(worst), brings(worst));
        vec![
            Remark::new(Art::MarksSun, Tone::Good, at_best),
            Remark::new(Art::MarksHalfSun, Tone::Plain, at_worst),
            Remark::new(Art::GlyphsDice, Tone::Plain, tr!("Expected: {} coins.", expected)),
        ]
    }

    /// A warning for each building that may lose the hand cards that it needs to another building.
    /// The warning describes the likeliest case.
    pub(super) fn contests(&self, possible: &Possibilities) -> Vec<Remark> {
        let at = |spot: Spot| name::card(&self.view.site()[spot].card);
        let all = || possible.all.iter().flat_map(|case| &case.contests);
        let each =
            self.view.site().iter().filter_map(|(spot, _)| all().find(|it| it.loser == spot));
        let remark = |&Contest { loser, winner, cards }: &Contest| {
            let chance = possible.chance(|it| it.contests.iter().any(|other| other.loser == loser));
            let winner = at(winner);
            let cards = resources(cards);
            let loser = at(loser);
            let loser = if loser == winner { tr!("other {}", loser) } else { loser };
            let text = match chance {
                1.0 => tr!(
                    "The {winner} and the {loser} both need {cards} from your hand. It goes to the {winner}.",
                    winner,
                    loser,
                    cards
                ),
                _ => tr!(
                    "The {winner} and the {loser} may both need {cards} from your hand. It then goes to the {winner}.",
                    winner,
                    loser,
                    cards
                ),
            };
            Remark::new(Art::GlyphsWarning, Tone::Warn, text)
        };
        each.map(remark).collect()
    }

    /// A sentence about the purchase's price, and the goods that will actually pay for it.
    pub(super) fn purchase(&self, possible: &Possibilities, card: Option<&Card>) -> Option<Remark> {
        let cost = possible.cost?;
        let (art, what) = buying(card);
        let price = coins(cost.into());
        let Some(likeliest) = possible.all.iter().find_map(|case| case.payment) else {
            let best = coins(possible.most_coins());
            return Some(Remark::new(
                art,
                Tone::Bad,
                tr!("{} costs {}, but this plan gives you {} at best.", what, price, best),
            ));
        };
        let paid = pays(&likeliest, cost);
        let chance = possible.chance(|it| it.payment.is_some());
        let text = match chance {
            _ if possible.is_sure(|it| it.payment == Some(likeliest)) => {
                tr!("{} costs {}: you pay {}.", what, price, paid)
            }
            1.0 => tr!("{} costs {}. You can pay, most likely with {}.", what, price, paid),
            _ if self.help.odds => tr!(
                "{} costs {}. {} chance that you can pay, with {}.",
                what,
                price,
                percent(chance),
                paid
            ),
            _ => tr!("{} costs {}. If the sunset helps, you pay {}.", what, price, paid),
        };
        let left = |case: &Possibility| Some(case.account.coins_after - case.payment?.coins());
        let left =
            left(&possible.all[0]).filter(|&it| possible.is_sure(|case| left(case) == Some(it)));
        // A small panel has no room to say how many coins are left.
        let left = left.filter(|_| !self.compact).map(|it| tr!("That leaves {}.", coins(it)));
        let text = Vec::from_iter([text].into_iter().chain(left)).join(" ");
        let is_fair = chance == 1.0 && likeliest.coins() == u32::from(cost);
        Some(Remark::new(art, if is_fair { Tone::Good } else { Tone::Warn }, text))
    }

    /// Sentences that name the hand cards that the plan will or may spend.
    pub(super) fn burning(&self, possible: &Possibilities) -> Vec<Remark> {
        let at_risk = possible.all.iter().fold(Cards::NONE, |all, case| all | case.spent_cards);
        let sure: Cards = at_risk
            .iter()
            .filter(|&card| possible.is_sure(|it| it.spent_cards.contains(card)))
            .collect();
        let names =
            |cards: Cards| (!cards.is_empty()).then(|| name::cards(self.view.cards.faces(cards)));
        let sentences = [
            names(sure).map(|names| tr!("Spends from your hand: {}.", names)),
            names(at_risk - sure).map(|names| tr!("May spend from your hand: {}.", names)),
        ];
        sentences
            .into_iter()
            .flatten()
            .map(|text| Remark::new(Art::MarksCards, Tone::Plain, text))
            .collect()
    }

    /// A warning that a valuable card may be spent for only a coin or two.
    pub(super) fn squandered(&self, possible: &Possibilities) -> Option<String> {
        let all = possible.all.iter().filter(|case| case.chance > 0.0);
        let cheap = all.filter_map(|Possibility { account, spent_cards, .. }| {
            let mut unspent = *spent_cards;
            account.work.iter().find_map(|work| {
                let cards = self.view.cards.first_of(unspent, work.hand_cards());
                unspent -= cards;
                let card = self.view.cards.faces(cards).find(|card| card.vp >= VALUABLE_VP)?;
                let each = gain_from(account, work).div_ceil(cards.len() as u32);
                (each <= PITTANCE).then_some((*card, each))
            })
        });
        let (card, _) = cheap.min_by_key(|&(_, each)| each)?;
        let name = name::card(&card);
        Some(match possible.is_sure(|case| case.spent_cards.contains(card.id)) {
            true => tr!(
                "Your work will spend your {} card for little gain. Tick Keep to save it for building.",
                name
            ),
            false => tr!(
                "Your work may spend your {} card for little gain. Tick Keep to save it for building.",
                name
            ),
        })
    }
}

/// The goods that a production makes and uses, and its gain in coins, in words.
pub(super) fn brings(account: &Account) -> String {
    let made = account.goods_made();
    let used = account.goods_used();
    let gain = coins(account.gain());
    match (made.coins(), used.coins()) {
        (0, _) => goods(&made),
        (_, 0) => tr!("{}, +{}", goods(&made), gain),
        _ => tr!("{}, using {}, +{}", goods(&made), goods(&used), gain),
    }
}

/// A sentence about a payment that has been chosen.
pub(super) fn paying(art: Art, what: &str, cost: u8, payment: &Goods) -> Remark {
    let tone = if payment.coins() >= cost.into() { Tone::Plain } else { Tone::Bad };
    Remark::new(
        art,
        tone,
        tr!("{} costs {}: you pay {}.", what, coins(cost.into()), pays(payment, cost)),
    )
}

/// The goods of a payment in words, with any coins that are lost because there is no change.
fn pays(payment: &Goods, cost: u8) -> String {
    match payment.coins().saturating_sub(cost.into()) {
        0 => goods(payment),
        lost => tr!("{} ({} lost, as there is no change)", goods(payment), coins(lost)),
    }
}

/// The picture and the name of a purchase: `card`, or else an assistant.
pub(super) fn buying(card: Option<&Card>) -> (Art, String) {
    card.map_or_else(
        || (Art::PeopleAssistant, tr!("The assistant")),
        |card| (Art::MarksHammer, name::card(card)),
    )
}
