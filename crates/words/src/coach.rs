//! What the coach has found, in words.

use omg_model::{Bought, BySeat, Decider, Mode, Moves, Outline, PlanOutline, Post, Reason, Story};

use crate::{cards, coins, decimal, name, percent, resources, tr};

/// Such as "Sloppy at Mill, build Bakery for 9; keep Sawmill".
pub fn outline(outline: &Outline) -> String {
    match *outline {
        Outline::Plan(ref whole) => plan(whole),
        Outline::Production { coins: gain, cards: spent, purchase: bought } => {
            let made = match spent {
                0 => tr!("Make {}", coins(gain)),
                _ => tr!("Make {} with {}", coins(gain), cards(spent)),
            };
            [made, bought.map_or_else(|| tr!("buy nothing"), purchase)].join(", ")
        }
        Outline::Swap(true) => tr!("Swap the hand"),
        Outline::Swap(false) => tr!("Keep the hand"),
    }
}

/// What was `better` than the `chosen`, which stands in for it if nothing was.
pub fn best(chosen: &Outline, better: Option<&Outline>) -> String {
    match better {
        Some(same) if same == chosen => tr!("{}, with other cards or goods", outline(same)),
        _ => outline(better.unwrap_or(chosen)),
    }
}

fn plan(plan: &PlanOutline) -> String {
    let job = match plan.worker.map(|(mode, at)| (mode, post(at))) {
        Some((Mode::Efficient, at)) => tr!("Efficient at {at}", at),
        Some((Mode::Sloppy, at)) => tr!("Sloppy at {at}", at),
        None => tr!("Rest the worker"),
    };
    let moves = match plan.moves {
        Moves::None => None,
        Moves::One { from, to } => Some(tr!("move the {} assistant to {}", post(from), post(to))),
        Moves::Several(count) => Some(tr!("move {n} assistant" | "move {n} assistants" % count)),
    };
    let bought = match plan.purchase {
        Some(hire @ Bought::Assistant { .. }) if !plan.hire_is_planned => {
            tr!("then {}", purchase(hire))
        }
        Some(bought) => purchase(bought),
        None if plan.hire_is_planned => tr!("buy nothing"),
        None => tr!("build nothing"),
    };
    let chains = plan.chains.iter().map(|&(at, is_on)| {
        if is_on { tr!("{} chain on", post(at)) } else { tr!("{} chain off", post(at)) }
    });
    let kept =
        (!plan.kept.is_empty()).then(|| tr!("keep {}", name::cards(plan.kept.iter().copied())));
    let main = Vec::from_iter([job].into_iter().chain(moves).chain([bought])).join(", ");
    Vec::from_iter([main].into_iter().chain(chains).chain(kept)).join("; ")
}

fn purchase(bought: Bought) -> String {
    match bought {
        Bought::Card { name, cost } => tr!("build {} for {}", name::card_in_full(name), cost),
        Bought::Assistant { cost, vp, at } => {
            tr!("hire {who} at {}", post(at), who = assistant(cost, vp))
        }
    }
}

/// By the two figures at the top of their card.
fn assistant(cost: u8, vp: u8) -> String {
    tr!("the {}-coin, {}-VP assistant", cost, vp)
}

/// Of several of one kind, a later one is numbered.
fn post(Post { name, older }: Post) -> String {
    if older == 0 { name::card(name) } else { format!("{} {}", name::card(name), older + 1) }
}

/// A sentence for each.
pub fn reasons(reasons: &[Reason]) -> String {
    Vec::from_iter(reasons.iter().copied().map(reason)).join(" ")
}

fn reason(reason: Reason) -> String {
    match reason {
        Reason::Unpaid => {
            tr!("The card in the slot cannot be paid for, and will go back to the hand.")
        }
        Reason::MoreCoins(more) => tr!("Makes about {} more.", coins(more)),
        Reason::StartsMoreOften => tr!("The worker starts more often."),
        Reason::Scores { vp, cost } => tr!("Scores {} VP for {}.", vp, coins(cost.into())),
        Reason::PaidMoreOften => tr!("Its purchase is paid for more often."),
        Reason::WastesNoChange => tr!("Wastes no change."),
        Reason::EndsTheGame => tr!("Ends the game while you lead."),
        Reason::Feeds(customer) => tr!("Feeds your {}.", name::producer(customer)),
        Reason::Takes(good) => tr!("The new building's chain takes your {}.", name::good(good)),
        Reason::Unlocks(who) => tr!("Unlocks {}.", assistant(who.cost, who.vp)),
        Reason::Staffs(post) => {
            tr!("An assistant then works the {} every round.", name::producer(post))
        }
        Reason::Supplies(kind) => {
            tr!("Adds {} to your market, which your buildings need.", name::resource(kind))
        }
        Reason::DearerGood(good) => tr!(
            "Brings your dearest good yet: {}, at {}.",
            name::good(good),
            coins(good.value().into())
        ),
        Reason::Keeps { cards, coins: worth } => {
            tr!("Keeps {} for the final round, worth {}.", resources(cards), coins(worth))
        }
        Reason::Hoards(more) => {
            tr!("Leaves about {} more for the final round's chains.", coins(more))
        }
        Reason::SparesCards(count) => tr!("Spends about {} fewer.", cards(count)),
        Reason::Saves(cost) => tr!("Saves {} for a later purchase.", coins(cost.into())),
        Reason::Later => tr!("Leaves cards and goods that are worth more in the rounds to come."),
        Reason::Now => tr!("Scores more in this round, all told."),
        Reason::Level => tr!("It has no clear edge."),
        Reason::FreshHandIsBetter(vp) => {
            tr!("A fresh hand is worth {} VP more than this one, on average.", decimal(vp))
        }
        Reason::ThisHandIsBetter(vp) => {
            tr!("This hand is worth {} VP more than a fresh one, on average.", decimal(vp))
        }
        Reason::HandsAreAlike => tr!("This hand is as good as a fresh one."),
    }
}

/// Two or three lines. `names` are fit to be shown.
pub fn story(story: &Story, names: &BySeat<String>) -> Vec<String> {
    let (name, rival) = (&names[story.loser], &names[story.loser.other()]);
    let cause = match story.decider {
        Decider::GaveUp { chance } => {
            let chance = percent(chance.into());
            tr!("{name} gave up with a chance of winning of {chance}.", name, chance)
        }
        Decider::Nothing => tr!("Neither decisions nor luck clearly favoured a player."),
        Decider::MissedPurchases { count, lost } => tr!(
            "A missed purchase lost the game: it cost {name} about {vp} VP."
                | "Missed purchases lost the game: {n} of them cost {name} about {vp} VP." % count,
            name,
            vp = vp(lost)
        ),
        Decider::Decisions { lost, rival_lost } => tr!(
            "Decisions settled it: mistakes cost {name} about {} VP, and {rival} {}.",
            vp(lost),
            vp(rival_lost),
            name,
            rival
        ),
        Decider::Sunsets(luck) => {
            tr!("Luck settled it: the sunsets favoured {rival} by about {} VP.", vp(luck), rival)
        }
        Decider::Draws(luck) => tr!(
            "Luck settled it: the cards and sunrises favoured {rival} by about {} VP.",
            vp(luck),
            rival
        ),
    };
    let lesson = match story.costliest {
        Some((round, loss)) => tr!(
            "{name}'s costliest mistake was in round {round}, worth {} VP.",
            decimal(loss),
            name,
            round
        ),
        None => tr!("{name} made no clear mistake.", name),
    };
    let turn = story.turning_round.map(|round| tr!("It turned in round {}.", round));
    [cause, lesson].into_iter().chain(turn).collect()
}

fn vp(vp: f64) -> String {
    if vp < 3.0 && vp > 0.0 { decimal(vp) } else { format!("{vp:.0}") }
}
