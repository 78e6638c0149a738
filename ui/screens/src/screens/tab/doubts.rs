//! Finds the likely slips in a turn, which the player is asked to confirm before the turn ends.

use omg_model::{Account, Assistant, Card, Draft, View, Work};
use omg_strategy::{Forecast, SurePoints};
use omg_words::{coins, name, tr};

/// The fewest coins that a hand card earns in any chain but the Charburner's.
const FAIR_PRICE: u32 = 2;

pub(crate) enum Doubt {
    /// The production draft spends these hand `cards`, which earn `coins`.
    Spends {
        cards: Vec<Card>,
        coins: u32,
    },
    /// The plan cannot pay for its purchase, whatever the sunset brings.
    TooDear {
        cost: u8,
        at_best: u32,
    },
    Unbuilt(Card),
    Unhired,
    /// The plan buys nothing in the final round, although a purchase would add VP.
    PointsLeft {
        points: SurePoints,
        is_sure: bool,
    },
}

pub(super) fn of_plan(forecast: &Forecast) -> Vec<Doubt> {
    let plan = &forecast.plan;
    let is_sure = !forecast.plan.piles_are_low;
    let at_best = plan.most_coins();
    let too_dear = plan.cost.filter(|&cost| at_best < cost.into());
    let too_dear = too_dear.map(|cost| Doubt::TooDear { cost, at_best });
    Vec::from_iter(
        too_dear.or(forecast.unbought.map(|points| Doubt::PointsLeft { points, is_sure })),
    )
}

pub(super) fn of_draft(view: &View, Draft { production, account, .. }: &Draft) -> Vec<Doubt> {
    let takers = || account.work.iter().filter(|work| !work.hand_cards().is_empty());
    let feeds_a_chain = takers().any(|work| matches!(work, Work::Chained { .. }));
    let is_cheap =
        |work: &&Work| gain_from(account, work) < FAIR_PRICE * u32::from(work.hand_cards().total());
    // Cards are worth nothing after the final round, so spending them then is no waste.
    let wastes_cards = !view.table.is_final_round()
        && takers().filter(is_cheap).map(|work| work.hand_cards().total()).sum::<u16>() > 1;
    let spending = (feeds_a_chain || wastes_cards).then(|| Doubt::Spends {
        cards: view.cards.faces(production.cards).copied().collect(),
        coins: takers().map(Work::gain).sum(),
    });

    let can_pay = |cost: u8| production.purchase.is_none() && account.coins_after >= cost.into();
    let card = view.own.slot.map(|card| view.cards[card]).filter(|card| can_pay(card.cost));
    let is_for_hire =
        |it: &Assistant| can_pay(it.cost) && omg_turn::may_employ(view, it.id).is_ok();
    let could_hire =
        !view.site().vacancies(&[]).is_empty() && view.table.offer.iter().any(is_for_hire);
    let purchase = card.map(Doubt::Unbuilt).or(could_hire.then_some(Doubt::Unhired));
    spending.into_iter().chain(purchase).collect()
}

/// The coins that the hand cards spent on `work` earn. Cards that start a building are also
/// credited with the chain that the start allows.
pub(super) fn gain_from(account: &Account, work: &Work) -> u32 {
    let is_due_to_it = |other: &&Work| match work {
        Work::Started { spot, .. } => other.spot() == *spot,
        _ => *other == work,
    };
    account.work.iter().filter(is_due_to_it).map(Work::gain).sum()
}

impl Doubt {
    pub(super) fn words(&self) -> String {
        match *self {
            Self::Spends { ref cards, coins: gain } => tr!(
                "These cards from your hand make {}: {}. To save one, go back and tick Keep under it.",
                coins(gain),
                name::cards(cards)
            ),
            Self::TooDear { cost, at_best } => tr!(
                "It costs {}, and this plan gives you {} at best. You would buy nothing this round.",
                coins(cost.into()),
                coins(at_best)
            ),
            Self::Unbuilt(card) => tr!(
                "You can pay for the {}. To build it, go back and tap it under Buy.",
                name::card(&card)
            ),
            Self::Unhired => {
                tr!("You can hire an assistant. To do so, go back and tap one under Buy.")
            }
            Self::PointsLeft { points: SurePoints { card, vp }, is_sure } => {
                let what = card.map_or_else(
                    || tr!("Hiring an assistant"),
                    |card| tr!("Building the {}", name::card(&card)),
                );
                if is_sure {
                    tr!("This is the final round. {} would add at least {} VP.", what, vp)
                } else {
                    tr!("This is the final round. {} should add at least {} VP.", what, vp)
                }
            }
        }
    }
}
