//! What a better choice has that "the other" lacks.

use crate::{Price, Reason};

use super::choices::helper;
use omg_words::name::{self, producer};
use omg_words::{coins, decimal, tr};

/// A sentence for each.
pub fn reasons(reasons: &[Reason]) -> String {
    Vec::from_iter(reasons.iter().copied().map(reason)).join(" ")
}

fn reason(reason: Reason) -> String {
    let price = |Price { cost, paid, vp }| match paid > cost.into() {
        true => tr!("{} VP for {} (the price is {}, with no change)", vp, coins(paid), cost),
        false => tr!("{} VP for {}", vp, coins(paid)),
    };
    match reason {
        Reason::Coins { made, by_hand: true, .. } => {
            let [own, other] = counts(made);
            tr!(
                "Makes more coins, {} against {}, if each holds back what is worth keeping.",
                own,
                other
            )
        }
        Reason::Moves { made, fee, by_hand: true } => {
            let [own, other] = counts(made);
            tr!(
                "With its move, for a fee of {}, it makes more coins, {} against {}, if each holds back what is worth keeping.",
                fee,
                own,
                other
            )
        }
        Reason::Coins { made, starts_more_often, .. } => {
            let [own, other] = counts(made);
            match starts_more_often {
                true => tr!("Makes more coins, {} against {}, with a surer worker.", own, other),
                false => tr!("Makes more coins: {} against {}.", own, other),
            }
        }
        Reason::Moves { made, fee, .. } => {
            let [own, other] = counts(made);
            tr!(
                "With its move, for a fee of {}, it makes more coins: {} against {}.",
                fee,
                own,
                other
            )
        }
        Reason::Job { vp, at } => {
            tr!(
                "The other plan would gain {} VP just by working the {} as this one does.",
                decimal(vp),
                producer(at)
            )
        }
        Reason::Bargain(prices) => match prices.map(|it| it.map(price)) {
            [Some(own), Some(other)] => tr!("Buys {}, against {}.", own, other),
            [Some(own), None] => tr!("Buys {}, where the other buys nothing.", own),
            [None, other] => tr!("Passes up a poor bargain: {}.", other.unwrap_or_default()),
        },
        Reason::WorthBuying(bought) => {
            tr!("Buys {}, where the other's card is too dear or best left unbuilt.", price(bought))
        }
        Reason::BuysMoreOften { by_choice: false } => {
            tr!("Is likelier than the other to be paid for.")
        }
        Reason::BuysMoreOften { .. } => {
            tr!("The other's purchase is more often too dear, or not worth making.")
        }
        Reason::Spent(spent) => {
            let [own, other] = counts(spent);
            tr!("Spends fewer hand cards: {} against {}.", own, other)
        }
        Reason::DearerBuilding([own, other]) => tr!(
            "Its {} makes goods worth {}, and the other's {} goods worth {}.",
            producer(own),
            own.good().value(),
            producer(other),
            other.good().value()
        ),
        Reason::Unpaid => tr!("Can pay for its purchase, which the other never can."),
        Reason::Change(lost) => {
            let [own, other] = counts(lost);
            tr!("Loses fewer coins for want of change: {} against {}.", own, other)
        }
        Reason::SavesFee => tr!("Pays less than the other for moving assistants."),
        Reason::LeftOver(spare) => {
            let [own, other] = counts(spare);
            tr!("Leaves fewer odd coins that make no VP: {} against {}.", own, other)
        }
        Reason::Purse(left) => {
            let [own, other] = counts(left);
            tr!("Leaves more coins for the next purchase: {} against {}.", own, other)
        }
        Reason::Goods { good, left, chain } => leaves(name::good(good), producer(chain), left),
        Reason::Resource { resource, left, chain: Some(chain) } => {
            leaves(name::resource(resource), producer(chain), left)
        }
        Reason::Resource { resource, left, chain: None } => {
            let [own, other] = counts(left);
            tr!(
                "Leaves more {} in hand, which your buildings need: {} against {}.",
                name::resource(resource),
                own,
                other
            )
        }
        Reason::Card(card) => {
            tr!("Keeps {} to build later, which the other gives up.", name::card_in_full(card))
        }
        Reason::Orders { vp, keeps: Some(card) } => {
            tr!(
                "The other plan would gain {} VP just by keeping {}.",
                decimal(vp),
                name::card_in_full(card)
            )
        }
        Reason::Orders { vp, .. } => {
            tr!(
                "The other plan would gain {} VP just by what it keeps, and which chains it runs.",
                decimal(vp)
            )
        }
        Reason::Feeds { new, customer } => {
            tr!(
                "Unlike the other, it builds the {}, which feeds your {}.",
                producer(new),
                producer(customer)
            )
        }
        Reason::Takes { new, good } => {
            tr!(
                "Unlike the other, it builds the {}, whose chain takes your {}.",
                producer(new),
                name::good(good)
            )
        }
        Reason::Prepares { new, held } => tr!(
            "Unlike the other, it builds the {}, to chain with the {} in your hand.",
            producer(new),
            producer(held)
        ),
        Reason::Uses { new, resource } => tr!(
            "Unlike the other, it builds the {}, whose chain takes the {} in your hand.",
            producer(new),
            name::resource(resource)
        ),
        Reason::DearerGood([own, other]) => tr!(
            "Lets you make {} at {}, where the other plan's dearest good is {} at {}.",
            name::good(own),
            own.value(),
            name::good(other),
            other.value()
        ),
        Reason::StartsEasier([own, other]) => {
            tr!(
                "The market starts its {} more often than the other's {}.",
                producer(own),
                producer(other)
            )
        }
        Reason::Supplies(kind) => {
            tr!(
                "Unlike the other, it adds {} to your market, which your buildings need.",
                name::resource(kind)
            )
        }
        Reason::DrawsMore => {
            tr!("Unlike the other, it adds a card to the deal, when your hand is small.")
        }
        Reason::Unlocks(who) => tr!("Unlike the other, it unlocks {}.", helper(who)),
        Reason::Nears(who) => {
            tr!("Unlike the other, it brings {} within one building.", helper(who))
        }
        Reason::Staffs(at) => {
            tr!("Unlike the other, it has an assistant work the {} every round.", producer(at))
        }
        Reason::EndsSooner { at_once: true } => {
            tr!("Unlike the other, it makes the next round the last, which suits you.")
        }
        Reason::EndsSooner { .. } => tr!("Brings the end nearer than the other, which suits you."),
        Reason::EndsLater { at_once: true } => {
            tr!("The other makes the next round the last, which is too soon for you.")
        }
        Reason::EndsLater { .. } => {
            tr!("The other brings the end nearer, and you gain more from time.")
        }
        Reason::LeavesRoom => tr!("Unlike the other, it keeps a place free for a better building."),
        Reason::FreshHand => tr!("A fresh hand usually holds better cards to build."),
        Reason::Several => tr!("The coach can name no one cause."),
        Reason::Level => tr!("There is nothing to choose between them."),
    }
}

fn leaves(what: String, chain: String, left: [f32; 2]) -> String {
    let [own, other] = counts(left);
    tr!("Leaves more {} for your {}: {} against {}.", what, chain, own, other)
}

/// Whole numbers if both are, and otherwise to a tenth.
fn counts(both: [f32; 2]) -> [String; 2] {
    let are_whole = both.iter().all(|it| (it - it.round()).abs() < 0.05);
    both.map(|it| if are_whole { format!("{it:.0}") } else { decimal(it) })
}
