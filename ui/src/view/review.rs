//! The review of a finished game: luck first, then the biggest mistakes, then every round.

use omg_model::{BySeat, Seat};
use omg_slint::{Item, Tone};
use omg_strategy::{Review, RoundReview};

use crate::art;

pub(super) fn items(names: &BySeat<String>, review: &Review) -> Vec<Item> {
    let biggest = review.biggest_mistakes().into_iter().map(|round| Item {
        art: "glyphs/warning".into(),
        title: slint::format!(
            "Costly: {} gave up about {:.1} VP in round {}",
            names[round.seat],
            round.loss,
            round.round
        ),
        text: slint::format!("Better: {}", round.best),
        tone: Tone::Bad,
        ..Item::default()
    });
    let totals = Seat::ALL.map(|seat| Item {
        art: art::crest(seat),
        title: names[seat].as_str().into(),
        text: slint::format!("{}\n{}", luck(review.luck[seat]), judgement(review.lost[seat])),
        tone: Tone::Warn,
        ..Item::default()
    });
    totals
        .into_iter()
        .chain(biggest)
        .chain(review.rounds.iter().map(|round| item(names, round)))
        .collect()
}

fn luck(surplus: f64) -> String {
    let coins = omg_text::coins(surplus.abs().round() as u32);
    match surplus {
        1.0.. => format!("Good luck: the plans brought {coins} more than expected."),
        ..-1.0 => format!("Bad luck: the plans brought {coins} less than expected."),
        _ => "Average luck: the plans brought what was expected.".into(),
    }
}

fn judgement(lost: f64) -> String {
    match lost {
        0.5.. => format!("Judgement: better plans could have earned about {lost:.0} more VP."),
        _ => "Judgement: no clear mistakes.".into(),
    }
}

fn item(names: &BySeat<String>, round: &RoundReview) -> Item {
    let RoundReview { chosen, best, reason, expected_coins, produced_coins, .. } = round;
    let luck = format!("Expected {expected_coins:.1} coins, and produced {produced_coins:.0}.");
    let (verdict, tone, advice) = match round.mistake {
        true => ("a mistake", Tone::Bad, format!("Better: {best}\n{reason}")),
        false if chosen == best => ("the best plan", Tone::Good, reason.clone()),
        false => ("a sound plan", Tone::Good, format!("Too close to call against: {best}")),
    };
    Item {
        art: art::crest(round.seat),
        title: slint::format!("Round {}, {}: {verdict}", round.round, names[round.seat]),
        text: slint::format!("Chosen: {chosen}\n{advice}\n{luck}"),
        tone,
        ..Item::default()
    }
}
