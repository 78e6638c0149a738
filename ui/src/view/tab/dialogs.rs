//! The sheets that belong to an open tab.

use omg_model::Card;
use omg_slint::{Choice, Item, Tone, Verb};
use omg_text::coins;

use super::{Aids, Open};
use crate::art;
use crate::intent::{Piece, TurnIntent};
use crate::turn::{Bill, Planning, Turn};
use crate::view::kit::Kit;
use crate::view::sheets::Page;

pub(in crate::view) fn commit(kit: &Kit, card: &Card, best_case: u32) -> Page {
    let (cost, best) = (coins(card.cost.into()), coins(best_case));
    let is_too_dear = best_case < card.cost.into();
    let mut text =
        "The card is locked face down for this round, and is no longer a resource.".into();
    let mut alert = String::new();
    if is_too_dear {
        alert = format!(
            "You cannot pay {cost} this round: even in the best case you will have {best}. \
             Unpaid, it returns to your hand afterwards."
        );
    } else {
        text = format!(
            "You pay {cost} after production. At the very most, with the right worker and \
             every chain on, you will have {best}.\n\n{text}"
        );
    }
    let choices = vec![
        Choice { primary: is_too_dear, ..kit.choice("Not now", "", Verb::Back) },
        Choice {
            primary: !is_too_dear,
            ..kit.choice("Commit it", "", TurnIntent::Commit(card.id))
        },
    ];
    let page = Page::dialog(format!("Build the {}?", card.name()), text, choices);
    Page { alert, tiles: vec![kit.piece(Piece::Card(*card))], ..page }
}

pub(in crate::view) fn swap(kit: &Kit) -> Page {
    let text = "Every card in your hand is discarded, and you draw as many new ones.";
    let choices = vec![
        kit.choice("Swap it", "glyphs/swap", TurnIntent::Swap),
        kit.primary("Not now", Verb::Back),
    ];
    Page { art: "marks/cards", ..Page::dialog("Swap your whole hand?", text.into(), choices) }
}

pub(in crate::view) fn unbuilt(kit: &Kit, card: &Card) -> Page {
    let text = format!(
        "You can pay for the {}. To build it, go back, tap your slot and press Build it.",
        card.name()
    );
    let anyway = kit.choice("Take the card back", "", TurnIntent::AnswerAnyway);
    let choices = vec![anyway, kit.primary("Go back", Verb::Back)];
    Page { art: "marks/hammer", ..Page::dialog("Build nothing?", text, choices) }
}

pub(in crate::view) fn payment(kit: &Kit, Bill { cost, purse, payment }: &Bill) -> Page {
    let items = purse.iter().map(|(good, held)| Item {
        art: art::good(good),
        title: slint::format!(
            "Pay {} of your {}",
            payment[good],
            omg_text::good(good, held.into())
        ),
        text: slint::format!("Worth {} each", coins(good.value().into())),
        tone: if payment[good] > 0 { Tone::Warn } else { Tone::Plain },
        choices: kit.list(vec![
            kit.icon(
                &format!("Pay less {}", good.name()),
                "glyphs/minus",
                TurnIntent::PayLess(good),
            ),
            kit.icon(
                &format!("Pay more {}", good.name()),
                "glyphs/plus",
                TurnIntent::PayMore(good),
            ),
        ]),
    });
    let (paid, cost) = (payment.coins(), u32::from(*cost));
    let title = match paid.checked_sub(cost) {
        None => format!("Paying {paid} of {}: not enough yet", coins(cost)),
        Some(0) => format!("Paying exactly {}", coins(cost)),
        Some(over) => format!("Paying {paid} for {}: {over} lost, with no change", coins(cost)),
    };
    Page {
        items: items.collect(),
        choices: vec![kit.primary("Done", Verb::Back)],
        ..Page::list(title)
    }
}

pub(in crate::view) fn advice(kit: &Kit, planning: &Planning) -> Page {
    let Some(advice) = &planning.advice else {
        return Page { text: "Trying out plans…".into(), ..Page::list("Advice") };
    };
    let items = advice.iter().enumerate().map(|(rank, advice)| Item {
        art: advice
            .plan
            .worker
            .map_or("glyphs/bulb".into(), |worker| art::staff(worker.mode.into())),
        title: slint::format!("{}. {}", rank + 1, advice.title),
        text: advice.reason.as_str().into(),
        tone: if rank == 0 { Tone::Warn } else { Tone::Plain },
        choices: kit.list(vec![kit.choice("Use this plan", "", TurnIntent::TakeAdvice(rank))]),
    });
    let text = "These are ranked by playing out the rest of the game many times, so the cards and \
                buildings that a plan leaves you count as well as this round's coins.";
    Page { text: text.into(), items: items.collect(), ..Page::list("Advice") }
}

pub(in crate::view) fn whole_forecast(kit: &Kit, turn: &Turn, aids: &Aids) -> Option<Page> {
    let forecast = Open::new(kit, turn, aids)?.forecast();
    let items = forecast.lines.into_iter().map(|line| Item {
        art: line.art,
        title: line.text,
        tone: line.tone,
        ..Item::default()
    });
    Some(Page { items: items.collect(), ..Page::list(forecast.title) })
}
