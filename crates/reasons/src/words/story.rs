//! How a game was decided, and what it has to teach.

use crate::{Decider, Lesson, Luck, Margin, Story, Theme};
use omg_model::BySeat;

use super::outline;
use omg_words::{cards, coins, decimal, name, percent, tr};

/// One part of a lead is so many times the other.
const MOSTLY: f32 = 3.0;

/// Two or three lines. `names` are fit to be shown.
pub fn story(story: &Story, names: &BySeat<String>) -> Vec<String> {
    let turn = story.turning_round.map(|round| tr!("It turned in round {}.", round));
    [verdict(story, names), margin(story, names)].into_iter().chain(turn).collect()
}

pub fn verdict(story: &Story, names: &BySeat<String>) -> String {
    let (winner, loser) = (&names[story.winner], &names[story.winner.other()]);
    let (decisions, luck) = (story.margin.decisions, story.margin.draws + story.margin.sunsets);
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

/// Such as "Ada's lead of 4 VP is made up of: decisions +5.2, draws −0.9, sunsets −0.4, other +0.1."
pub fn margin(Story { winner, margin, .. }: &Story, names: &BySeat<String>) -> String {
    let parts = parts(margin).map(|(name, vp)| format!("{name} {}", signed(vp))).join(", ");
    tr!("{name}'s lead of {} VP is made up of: {}.", margin.vp, parts, name = names[*winner])
}

pub fn parts(margin: &Margin) -> [(String, f32); 4] {
    [
        (tr!("decisions"), margin.decisions),
        (tr!("draws"), margin.draws),
        (tr!("sunsets"), margin.sunsets),
        (tr!("part of a margin" => "other"), margin.other),
    ]
}

pub fn signed(vp: f32) -> String {
    format!("{}{}", if vp <= -0.05 { '−' } else { '+' }, decimal(vp.abs()))
}

/// What a draw or a sunset made possible for one player.
pub fn fortune(luck: &Luck) -> String {
    let sentences = match *luck {
        Luck::Draw { cards: ref drawn, ref best, coins: gain } => vec![
            match drawn.is_empty() {
                true => tr!("Drew nothing."),
                false => tr!("Drew {}.", name::cards(drawn.iter().copied())),
            },
            tr!(
                "The hand and the sunrise set up about {}: {}.",
                coins(gain.round() as u32),
                outline(best)
            ),
        ],
        Luck::Sunset { coins: [expected, made], cards: [usual, spent], buys, by_hand } => {
            let (made, expected) = (coins(made.round() as u32), decimal(expected));
            let made = match by_hand {
                true => tr!("The best production made {}, against {} expected.", made, expected),
                false => tr!("Made {}, against {} expected.", made, expected),
            };
            let spent = ((spent - usual).abs() >= 0.3).then(|| {
                tr!(
                    "It took {} from the hand, against {}.",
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

/// What to do next time, and what the decisions that overlooked it lost in all.
pub fn lesson(Lesson { theme, rounds, lost }: &Lesson) -> [String; 2] {
    let list = Vec::from_iter(rounds.iter().map(u16::to_string)).join(", ");
    let cost = tr!(
        "In round {list}, that was part of a loss of {vp} VP."
            | "In rounds {list}, that was part of a loss of {vp} VP." % rounds.len(),
        vp = decimal(*lost),
        list
    );
    [maxim(*theme), cost]
}

/// What to do about a kind of mistake.
pub fn maxim(theme: Theme) -> String {
    let keep =
        |what, chain| tr!("Save {} for a later run of your {}.", what, name::producer(chain));
    match theme {
        Theme::Production => tr!("Compare what each building and way of working would make."),
        Theme::MissedPurchase => {
            tr!("Buy something when you can: a round allows only one purchase.")
        }
        Theme::Bargains => tr!("Weigh a purchase's VP against its price: 5 coins are a VP too."),
        Theme::Overreach => tr!("Plan a purchase that you are likely to be able to pay for."),
        Theme::Change => tr!("Count your coins: there is no change, and odd ones score nothing."),
        Theme::Saving => tr!("Save up for a better purchase."),
        Theme::KeepGoods(good, chain) => keep(name::good(good), chain),
        Theme::KeepResource(resource, chain) => keep(name::resource(resource), chain),
        Theme::KeepCards => tr!("Spend fewer hand cards: they are worth more later."),
        Theme::Orders => tr!("Before you finalise, check what you keep and which chains are on."),
        Theme::Chains => tr!("Build what makes a chain with your town and your hand."),
        Theme::Workplaces => tr!("Build what makes dearer goods, or starts more often."),
        Theme::Assistants => tr!("Plan for the assistants: whom to unlock, and where they work."),
        Theme::Ending => tr!("Each building brings the end nearer: ask whom that suits."),
        Theme::Swap => {
            tr!("Swap a hand that feeds no chain and holds nothing to build, and no other.")
        }
    }
}
