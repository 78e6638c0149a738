//! Describes how a game was decided.

use crate::{Decider, Luck, Story};
use omg_model::BySeat;

use super::outline;
use omg_words::{cards, coins, decimal, name, percent, tr};

/// Luck or decisions "mostly" won the game if one part of the lead is over this many times the
/// other.
const MOSTLY: f32 = 3.0;

/// The game's story in two or three lines. `names` must be ready for display.
pub fn story(story: &Story, names: &BySeat<String>) -> Vec<String> {
    let turn = story.turning_round.map(|round| tr!("It turned in round {}.", round));
    [verdict(story, names), margin(story, names)].into_iter().chain(turn).collect()
}

pub fn verdict(story: &Story, names: &BySeat<String>) -> String {
    let winner = &names[story.winner];
    let loser = &names[story.winner.other()];
    let decisions = story.margin.decisions();
    let luck = story.margin.draws + story.margin.sunsets;
    match story.decider {
        Decider::GaveUp(chance) => {
            let chance = percent(chance.into());
            tr!("{name} gave up with a chance of winning of {chance}.", name = loser, chance)
        }
        Decider::Decisions => tr!("On balance, decisions won it for {winner}.", winner),
        Decider::Luck => tr!("On balance, luck won it for {winner}.", winner),
        Decider::Both if luck > MOSTLY * decisions => {
            tr!("Mostly luck won it for {winner}, and decisions helped.", winner)
        }
        Decider::Both if decisions > MOSTLY * luck => {
            tr!("Mostly decisions won it for {winner}, and luck helped.", winner)
        }
        Decider::Both => tr!("Decisions and luck both favoured {winner}.", winner),
        Decider::Nothing => tr!("Neither decisions nor luck clearly favoured a player."),
    }
}

/// Breaks down the final lead, for example "Ada's lead of 4 VP is made up of: decisions +5.2, draws
/// −0.9, sunsets −0.4, other +0.1."
pub fn margin(Story { winner, margin, .. }: &Story, names: &BySeat<String>) -> String {
    let parts = [
        (tr!("decisions"), margin.decisions()),
        (tr!("draws"), margin.draws),
        (tr!("sunsets"), margin.sunsets),
        (tr!("part of a margin" => "other"), margin.other),
    ];
    let parts = parts.map(|(name, vp)| format!("{name} {}", signed(vp))).join(", ");
    tr!("{name}'s lead of {} VP is made up of: {}.", margin.vp, parts, name = names[*winner])
}

pub fn signed(vp: f32) -> String {
    format!("{}{}", if vp <= -0.05 { '−' } else { '+' }, decimal(vp.abs()))
}

/// Describes what a draw or a sunset made possible for one player.
pub fn stroke_of_luck(luck: &Luck) -> String {
    let sentences = match *luck {
        Luck::Draw { cards: ref drawn, ref best, coins: gain } => vec![
            match drawn.is_empty() {
                true => tr!("Drew nothing."),
                false => tr!("Drew {}.", name::cards(drawn.iter().copied())),
            },
            tr!(
                "The hand and the sunrise promised about {}: {}.",
                coins(gain.round() as u32),
                outline(best)
            ),
        ],
        Luck::Sunset { coins: [expected, made], cards: [usual, spent], buys, by_hand } => {
            let made = coins(made.round() as u32);
            let expected = decimal(expected);
            let made = match by_hand {
                true => tr!("The best production made {}, against {} expected.", made, expected),
                false => tr!("Made {}, against {} expected.", made, expected),
            };
            let spent = ((spent - usual).abs() >= 0.3).then(|| {
                tr!(
                    "Spent {} from the hand ({} expected).",
                    cards(spent.round() as u32),
                    decimal(usual)
                )
            });
            let bought = match buys[1] - buys[0] {
                0.15.. => Some(tr!("It allowed a purchase that was in doubt.")),
                ..-0.15 if by_hand => Some(tr!("It left no purchase that was worth making.")),
                ..-0.15 => Some(tr!("The purchase fell through.")),
                _ => None,
            };
            [made].into_iter().chain(spent).chain(bought).collect()
        }
    };
    sentences.join(" ")
}
