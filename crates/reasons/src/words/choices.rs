//! Describes a whole choice in one line of text.

use crate::{Bought, BuildingRef, HandCardName, Helper, Outline, PlanOutline};
use omg_model::{Good, GoodKinds, Mode};

use omg_words::buildings;
use omg_words::{coins, goods, name, recipe, resources, tr};

pub fn outline(outline: &Outline) -> String {
    match *outline {
        Outline::Plan(ref whole) => plan(whole),
        Outline::Production { coins: gain, cards, ref kept, purchase: bought } => {
            let made = match cards.is_empty() {
                true => tr!("Make {}", coins(gain)),
                false => tr!("Make {} with {} from the hand", coins(gain), resources(cards)),
            };
            let paid = |(bought, payment)| tr!("{}, paying {}", purchase(bought), goods(&payment));
            let main = [made, bought.map_or_else(|| tr!("buy nothing"), paid)].join(", ");
            let kept = stores(kept, GoodKinds::NONE).map(|it| tr!("keep {}", it));
            Vec::from_iter([main].into_iter().chain(kept)).join("; ")
        }
        Outline::Swap(true) => tr!("Swap the hand"),
        Outline::Swap(false) => tr!("Keep the hand"),
    }
}

/// Describes the `better` choice, or the `chosen` one if no choice was better.
pub fn best(chosen: &Outline, better: Option<&Outline>) -> String {
    match better {
        Some(same) if same == chosen => tr!("{}, with other cards or goods", outline(same)),
        _ => outline(better.unwrap_or(chosen)),
    }
}

/// Describes a plan, for example "Sloppy at Mill, build Bakery for 9; keep Sawmill".
pub fn plan(plan: &PlanOutline) -> String {
    let job = match plan.worker.map(|(mode, at)| (mode, post(at))) {
        Some((Mode::Efficient, at)) => tr!("Efficient at {at}", at),
        Some((Mode::Sloppy, at)) => tr!("Sloppy at {at}", at),
        None => tr!("Rest the worker"),
    };
    let moves = plan
        .moves
        .iter()
        .map(|&[from, to]| tr!("move the {} assistant to {}", post(from), post(to)));
    let bought = match plan.purchase {
        Some(Bought::Card(card)) if !plan.is_binding => tr!("{} in the slot", priced(card)),
        Some(bought) => purchase(bought),
        None if plan.is_binding => tr!("buy nothing"),
        None => tr!("nothing in the slot"),
    };
    let hire = plan.likely_hire.map(|hire| tr!("then probably {}", purchase(hire)));
    let chains = plan.chains.iter().map(|&(at, is_on)| {
        if is_on { tr!("{} chain on", post(at)) } else { tr!("{} chain off", post(at)) }
    });
    let kept = stores(&plan.kept, plan.kept_goods).map(|it| tr!("keep {}", it));
    let released = stores(&plan.released, plan.released_goods).map(|it| tr!("stop keeping {}", it));
    let main =
        Vec::from_iter([job].into_iter().chain(moves).chain([bought]).chain(hire)).join(", ");
    Vec::from_iter([main].into_iter().chain(chains).chain(kept).chain(released)).join("; ")
}

/// Names an assistant by cost and VP, the two figures at the top of the assistant's card.
pub(super) fn helper(Helper { cost, vp, requires }: Helper) -> String {
    let who = tr!("the {}-coin, {}-VP assistant", cost, vp);
    requires.map_or(who.clone(), |colours| format!("{who} ({})", buildings(colours)))
}

fn purchase(bought: Bought) -> String {
    match bought {
        Bought::Card(card) => tr!("build {}", priced(card)),
        Bought::Assistant { who, at } => tr!("hire {who} at {}", post(at), who = helper(who)),
    }
}

/// Names a card with its figures, for example "Weaving Mill (cost 6, needs 2 stone + 2 wool)".
pub(super) fn priced(card: HandCardName) -> String {
    let name = name::card_in_full(card.name);
    let name = if card.is_the_other { tr!("second {}", name) } else { name };
    let figures = [
        card.cost.map(|cost| tr!("cost {}", cost)),
        card.recipe.map(|needs| tr!("needs {}", recipe(needs))),
        card.vp.map(|vp| tr!("{} VP", vp)),
    ];
    let figures = Vec::from_iter(figures.into_iter().flatten()).join(", ");
    if figures.is_empty() { name } else { format!("{name} ({figures})") }
}

pub(super) fn stores(cards: &[HandCardName], kinds: GoodKinds) -> Option<String> {
    let mut names = Vec::from_iter(cards.iter().copied().map(priced));
    names.sort();
    let goods = Good::ALL.into_iter().filter(|&good| kinds.contains(good));
    names.extend(goods.map(|good| tr!("your {}", name::good(good))));
    (!names.is_empty()).then(|| names.join(", "))
}

/// Names a building. If the town has several of one kind, all but the oldest get a number.
pub(super) fn post(BuildingRef { name, older }: BuildingRef) -> String {
    if older == 0 { name::card(name) } else { format!("{} ({})", name::card(name), older + 1) }
}
